//! The facts about a position as a whole.

use oakboard_rules::Role;

use super::{
    Player,
    inputs::{Inputs, band, up_to},
    situation::{Situation, gain_band, role_on},
};

pub(super) fn describe(now: &Situation, player: Player, legal_moves: usize, inputs: &mut Inputs) {
    let Situation { position, board, us, survey, .. } = *now;
    let skill = player.skill();
    inputs.add_rated(player.is_bullet);
    inputs.add_numbers([(skill - 1.0).max(0.0), (-skill - 1.0).max(0.0), skill.abs()]);

    let piece = |square| (now.is_ours(square), role_on(board, square));
    inputs.add_all(board.occupied().into_iter().map(|square| (piece(square), now.seen(square))));
    let attacked = survey.ours.attacks & board.by_color(!us) | survey.theirs.attacks & board.by_color(us);
    let hangs = |square| survey.hanging().contains(square);
    inputs.add_all(attacked.into_iter().map(|square| (now.is_ours(square), now.seen(square), hangs(square))));
    inputs.add_all(attacked.into_iter().map(|square| (piece(square), hangs(square))));
    let loose = board.by_color(us) & !survey.ours.attacks | board.by_color(!us) & !survey.theirs.attacks;
    inputs.add_all(loose.into_iter().map(piece));
    inputs.add_all(now.passed_pawns.into_iter().map(|square| (now.is_ours(square), now.seen(square))));

    for past in &now.past[..3] {
        inputs.add_all(past.map(|past| (past.role, now.seen(past.to))));
        inputs.add_all(past.map(|past| now.seen(past.from)));
        inputs.add(past.map(|past| past.captured));
    }

    for side in [us, !us] {
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            inputs.add(up_to::<2>(board.pieces(side, role).count()));
        }
        inputs.add(up_to::<8>(board.pieces(side, Role::Pawn).count()));
    }
    inputs.add_all(position.castling_rooks().into_iter().map(|rook| (now.is_ours(rook), rook.file() >= 4)));
    inputs.add_rated((now.lead_band(), now.phase));
    inputs.add_rated(band(position.move_number().into(), [2, 3, 4, 6, 8, 11, 15, 20, 30, 45]));
    inputs.add((us.choose(true, false), now.phase));
    inputs.add(band(position.halfmove_clock().into(), [1, 3, 6, 12, 24, 48]));
    inputs.add((position.in_check(), band(legal_moves as i32, [3, 6, 12, 20, 30, 40])));
    inputs.add((gain_band(survey.ours.gain), gain_band(survey.theirs.gain)));
    inputs.add((up_to::<5>(survey.ours.king_attacks), up_to::<5>(survey.theirs.king_attacks)));
}
