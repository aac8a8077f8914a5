//! The best move in a drill, for either side. Among the opponent's equal moves, it is the most testing.

use std::cmp::Reverse;

use oakboard_rules::{Color, Game, Move, Position, Role};
use oakboard_search::{Engine, Limits, Stop, internals::exact_score};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Drill,
    endgame::{count_moves, pawn, worth},
    slip::falls_within,
};

/// Two rooks have no table. Their mates are short, and this many nodes see far into them.
const NODES: u64 = 200_000;
/// In half-moves: how long the pawn's side tries with its king before it pushes the pawn.
const PATIENCE: u16 = 8;
/// In moves: how far ahead the pawn's side sees that its pawn would be caught, and that the player may go wrong.
const PAWN_LOOKAHEAD: u8 = 4;
const TRAP_LOOKAHEAD: u8 = 2;
/// Shares and chances are counted in thousandths, so that they can be ranked.
const WHOLE: usize = 1000;

impl Drill {
    /// Returns the best move for whoever is to make one, and draws lots among those that nothing tells apart.
    pub fn best_move(self, game: &Game, rng: &mut impl Rng, stop: &Stop) -> Option<Move> {
        let position = game.position();
        let moves = position.legal_moves().into_iter();
        let best = match (self, position.turn()) {
            (_, Color::White) if exact_score(position).is_none() => return attack_with_two_rooks(game, stop),
            (_, Color::Black) if exact_score(position).is_none() => defences_against_two_rooks(game, stop),
            (Self::PawnHold, Color::White) => highest(moves, |&mv| rank_holding(position, mv)),
            (Self::PawnHold, Color::Black) => highest(moves, |&mv| rank_pressing(game, mv)),
            (_, Color::White) => highest(moves, |&mv| rank_winning(game, mv)),
            (_, Color::Black) => highest(moves, |&mv| rank_resisting(game, mv)),
        };
        best.choose(rng).copied()
    }
}

/// Returns all the items of the highest rank.
fn highest<T, R: Ord>(items: impl Iterator<Item = T>, rank: impl Fn(&T) -> R) -> Vec<T> {
    let mut ranked: Vec<_> = items.map(|item| (rank(&item), item)).collect();
    ranked.sort_by(|(one, _), (other, _)| other.cmp(one));
    let equals = ranked.partition_point(|(rank, _)| *rank == ranked[0].0);
    ranked.into_iter().take(equals).map(|(_, item)| item).collect()
}

fn times_seen(game: &Game, position: &Position) -> usize {
    game.positions().iter().filter(|earlier| earlier.key() == position.key()).count()
}

/// Ranks a move of the player's in a won ending. The tables know nothing of repetition.
fn rank_winning(game: &Game, mv: Move) -> impl Ord + use<> {
    let after = game.position().after(mv);
    let is_third = |next: &Position| times_seen(game, next) >= 2;
    let allows_a_draw = is_third(&after) || after.legal_moves().iter().any(|&reply| is_third(&after.after(reply)));
    let worth = worth(game.position(), mv);
    (if allows_a_draw { worth.min(0) } else { worth }, times_seen(game, &after) == 0)
}

/// Ranks a move of the lone king: the longest defence, and then the fewest replies that win, or that win as fast.
fn rank_resisting(game: &Game, mv: Move) -> impl Ord + use<> {
    let after = game.position().after(mv);
    let worth_of_best = after.legal_moves().iter().map(|&reply| worth(&after, reply)).max();
    let winning = share_of_moves(&after, |worth| worth > 0);
    let fastest = share_of_moves(&after, |worth| Some(worth) == worth_of_best);
    let draws = times_seen(game, &after) >= 2;
    (if draws { 0 } else { worth(game.position(), mv) }, Reverse(winning), Reverse(fastest))
}

fn share_of_moves(position: &Position, matches: impl Fn(i32) -> bool) -> usize {
    (WHOLE * count_moves(position, matches)).checked_div(position.legal_moves().len()).unwrap_or(WHOLE)
}

/// Ranks a move of the player's against a pawn. Of those that draw, the plainest takes it or stays in its way.
fn rank_holding(position: &Position, mv: Move) -> impl Ord + use<> {
    let ahead = pawn(position).and_then(|pawn| pawn.offset(0, -1));
    (worth(position, mv), position.captured(mv).is_some(), Reverse(ahead.map(|ahead| ahead.distance(mv.to()))))
}

/// Ranks a move of the pawn's side in a drawn ending. It keeps its pawn, makes headway and sets traps.
fn rank_pressing(game: &Game, mv: Move) -> impl Ord + use<> {
    let position = game.position();
    let after = position.after(mv);
    let keeps_the_pawn = !falls_within(&after, PAWN_LOOKAHEAD);
    let gets_on = position.halfmove_clock() < PATIENCE || position.moved(mv) == Role::Pawn;
    let goes_on = !after.legal_moves().is_empty();
    let king = after.king(Color::Black);
    let stays_close = pawn(&after).is_some_and(|pawn| pawn.distance(king) == 1);
    let is_new = times_seen(game, &after) == 0;
    let chance = chance_to_hold(&after, TRAP_LOOKAHEAD);
    (worth(position, mv), keeps_the_pawn, gets_on, goes_on, stays_close, is_new, Reverse((chance, king.rank())))
}

/// Returns the chance that a player who moves at random still has the draw after so many moves.
fn chance_to_hold(position: &Position, moves: u8) -> usize {
    let chance_after = |&mv: &Move| {
        if worth(position, mv) < 0 {
            return 0;
        }
        if moves == 1 {
            return WHOLE;
        }
        let after = position.after(mv);
        after.legal_moves().iter().map(|&reply| chance_to_hold(&after.after(reply), moves - 1)).min().unwrap_or(WHOLE)
    };
    let choices = position.legal_moves();
    choices.iter().map(chance_after).sum::<usize>().checked_div(choices.len()).unwrap_or(WHOLE)
}

/// Returns the moves with two rooks that neither stalemate nor leave one to be taken.
fn sound_moves(position: &Position) -> Vec<Move> {
    let is_sound = |&mv: &Move| Drill::TwoRooks.slip(&Game::new(position.after(mv))).is_none();
    position.legal_moves().into_iter().filter(is_sound).collect()
}

/// A net has no say against a bare king, and a drill should stay as hard as it was made.
fn drill_engine() -> Engine {
    Engine::calibrated(4 << 20)
}

fn attack_with_two_rooks(game: &Game, stop: &Stop) -> Option<Move> {
    let mut limits = Limits::nodes(NODES);
    limits.only = sound_moves(game.position());
    Some(drill_engine().search(game, &limits, stop, |_| {}).best()?.first)
}

/// Returns the moves that put mate off longest as far as a search sees, and of those the ones that go for the rooks.
fn defences_against_two_rooks(game: &Game, stop: &Stop) -> Vec<Move> {
    let position = game.position();
    let mut engine = drill_engine();
    engine.set_lines(position.legal_moves().len());
    let lines = engine.search(game, &Limits::nodes(2 * NODES), stop, |_| {}).lines;
    let best = highest(lines.into_iter(), |line| {
        let after = position.after(line.first);
        let moves_to_mate = line.score.mate_in().map_or(u32::MAX, i32::unsigned_abs);
        let sound = (WHOLE * sound_moves(&after).len()).checked_div(after.legal_moves().len());
        (times_seen(game, &after) >= 2, moves_to_mate, Reverse(sound), line.score)
    });
    best.into_iter().map(|line| line.first).collect()
}
