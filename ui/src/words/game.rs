//! The status of the game in play, and the line under it.

use oakboard_coach::Voice;
use oakboard_protocol::{Computer, Ending, GameView, Note, Status, Trap};
use oakboard_rules::{Color, MoveFacts, Names, Placed};
use oakboard_text::{Message, Value, message, text};

use super::players::{level, player};

pub(crate) fn status(game: &GameView, names: Names) -> String {
    let opponent = || game.computer.map_or(Value::from(""), |computer| level(computer.step).into());
    match game.status {
        Status::ToMove(_) if game.computer.is_some() => text!(status_your_move),
        Status::ToMove(side) => text!(status_to_move, player = player(side, None, names)),
        Status::Confirming => text!(status_confirming),
        Status::Halted => text!(status_blunder),
        Status::Thinking => text!(status_thinking, player = opponent()),
        Status::FindingHint => text!(status_finding_hint),
        Status::WeighingDraw => text!(status_weighing_draw, player = opponent()),
        Status::Over(ending) => result(ending, game.computer, names),
    }
}

fn result(ending: Ending, computer: Option<Computer>, names: Names) -> String {
    let is_checkmate = matches!(ending, Ending::Checkmate { .. });
    match (ending.winner(), computer) {
        (None, _) if matches!(ending, Ending::Stalemate { .. }) => text!(status_stalemate),
        (None, _) => text!(status_draw),
        (Some(winner), Some(computer)) if winner == computer.color => text!(status_lost, is_checkmate),
        (Some(_), Some(_)) => text!(status_you_won, is_checkmate),
        (Some(winner), None) => text!(status_side_won, is_checkmate, side = names.side(winner)),
    }
}

/// Returns what resigning now would mean.
pub(crate) fn resigning(game: &GameView, names: Names) -> String {
    match (game.computer, game.status) {
        (None, Status::ToMove(side)) => text!(resign_two_players, loser = names.side(side), winner = names.side(!side)),
        _ if game.counts => text!(resign_counts),
        _ => text!(resign_does_not_count),
    }
}

/// Returns a note's sentences.
pub(crate) fn note(note: &Note, computer: Option<Computer>, names: Names) -> Vec<Message> {
    let voice = Voice::to_mover(names);
    let victim = |facts: &MoveFacts| facts.captured.map_or(facts.to, |victim| victim.square);
    match note {
        Note::Refused(refusal) => vec![names.refusal_message(refusal)],
        Note::PremoveRefused(refusal) => vec![message!(note_premove_refused), names.refusal_message(refusal)],
        &Note::Premove { from, to } => vec![message!(note_premove, from, to)],
        Note::Proposed(facts) => vec![message!(note_proposed, action = names.action_message(facts))],
        Note::Hint(facts, purpose) => {
            let mut sentences = vec![message!(note_hint, action = names.action_message(facts))];
            sentences.extend(purpose.as_ref().map(|purpose| voice.purpose_message(purpose, facts.piece.color)));
            sentences
        }
        Note::Blunder(explanation) => voice.explanation_messages(explanation),
        Note::Attacks(pairs) => attacks(pairs),
        Note::DrawDeclined => vec![message!(note_draw_declined)],
        Note::NotYourTurn => vec![message!(note_not_your_turn)],
        &Note::Check { checker, .. } => vec![message!(note_check, checker)],
        Note::RepeatedOnce => vec![message!(note_repeated_once)],
        &Note::MovesUntilDraw(count) => vec![message!(note_moves_until_draw, count)],
        Note::EnPassantOpen(facts) => {
            vec![message!(note_en_passant_open, from = facts.from, victim = victim(facts), to = facts.to)]
        }
        Note::EnPassantPlayed(facts) => vec![message!(note_en_passant_played, victim = victim(facts), to = facts.to)],
        Note::Ended { ending, trap } => vec![ended(*ending, trap.as_ref(), computer, names)],
        Note::LookingBack => vec![message!(note_looking_back)],
    }
}

/// Returns a sentence for each attacker, with all that it attacks.
fn attacks(pairs: &[(Placed, Placed)]) -> Vec<Message> {
    let sentence = |pairs: &[(Placed, Placed)]| {
        let targets: Vec<Placed> = pairs.iter().map(|&(_, target)| target).collect();
        message!(note_attack, attacker = pairs[0].0, targets)
    };
    pairs.chunk_by(|one, other| one.0 == other.0).map(sentence).collect()
}

fn ended(ending: Ending, trap: Option<&Trap>, computer: Option<Computer>, names: Names) -> Message {
    let name = |side: Color| match computer {
        Some(computer) if computer.color != side => message!(side_you),
        _ => names.side(side),
    };
    match ending {
        Ending::Checkmate { loser } => {
            let checkers = trap.map(|trap| trap.checkers.clone()).unwrap_or_default();
            message!(ending_checkmate, loser = name(loser), checkers)
        }
        Ending::Stalemate { stuck } => message!(ending_stalemate, stuck = name(stuck)),
        Ending::InsufficientMaterial => message!(ending_insufficient_material),
        Ending::Repetition => message!(ending_repetition),
        Ending::FiftyMoves => message!(ending_fifty_moves),
        Ending::Resignation { loser } => message!(ending_resignation, loser = name(loser)),
        Ending::Agreement => message!(ending_agreement),
        Ending::OutOfTime { loser } => message!(ending_out_of_time, flagged = name(loser), opponent = name(!loser)),
        Ending::OutOfTimeDrawn { flagged } => {
            message!(ending_out_of_time_drawn, flagged = name(flagged), opponent = name(!flagged))
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, Ending, Step, Trap};
    use oakboard_rules::{Color, Names, Placed, Role, Square};

    use super::{attacks, ended, result};
    use crate::words::paragraph;

    const COMPUTER: Option<Computer> = Some(Computer { step: Step::EASY, color: Color::Black });

    fn placed(role: Role, file: u8) -> Placed {
        role.of(Color::Black).on(Square::new(file, 3))
    }

    #[test]
    fn the_result_is_the_players_own_against_the_computer() {
        let mated = |loser| Ending::Checkmate { loser };
        assert_eq!(result(mated(Color::White), COMPUTER, Names::RED), "Checkmate. You lost");
        assert_eq!(result(mated(Color::White), None, Names::RED), "Checkmate. Red won");
        assert_eq!(result(Ending::Resignation { loser: Color::Black }, COMPUTER, Names::RED), "You won");
        assert_eq!(result(Ending::Stalemate { stuck: Color::Black }, None, Names::RED), "Stalemate. Draw");
    }

    #[test]
    fn a_mate_names_every_checker() {
        let checkers = vec![placed(Role::Rook, 0), placed(Role::Knight, 1)];
        let trap = Trap { king: Square::new(0, 1), checkers, flights: Vec::new() };
        let said = |computer| ended(Ending::Checkmate { loser: Color::White }, Some(&trap), computer, Names::RED);
        let rest = "king is attacked by the rook on a4 and the knight on b4, and no move can save it.";
        assert_eq!(said(COMPUTER).english(), format!("Your {rest}"));
        assert_eq!(said(None).english(), format!("The white {rest}"));
    }

    #[test]
    fn each_attacker_gets_one_sentence() {
        let [knight, bishop] = [placed(Role::Knight, 0), placed(Role::Bishop, 1)];
        let [queen, rook] = [placed(Role::Queen, 2), placed(Role::Rook, 3)];
        assert_eq!(
            paragraph(attacks(&[(knight, queen), (knight, rook), (bishop, rook)])),
            "The knight on a4 attacks your queen on c4 and rook on d4. The bishop on b4 attacks your rook on d4."
        );
    }
}
