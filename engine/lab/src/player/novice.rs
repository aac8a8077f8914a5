//! A stand-in for someone who has just learnt the moves.

use anyhow::{Context, Result};
use oakboard_rules::{Game, Move, Position, Role, Square};
use oakboard_search::internals::exchange_at_least;
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use super::{MoveLimit, Player, Reply};

const NOTICES_A_THREAT: f64 = 0.7;

/// Takes a free piece, which is any capture that wins material, sometimes moves a threatened one, and otherwise
/// moves at random. It mates only by accident.
pub(super) struct Novice;

impl Player for Novice {
    fn reply(&mut self, game: &Game, _: MoveLimit, rng: &mut StdRng) -> Result<Reply> {
        let position = game.position();
        let mut moves = position.legal_moves();
        moves.retain(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
        let lands_safely = |mv: &Move| !is_attacked(&position.after(*mv), mv.landing());
        let free =
            moves.iter().copied().filter(|&mv| position.captured(mv).is_some() && exchange_at_least(position, mv, 1));
        let mv = free.max_by_key(|&mv| position.captured(mv)).or_else(|| {
            let threatened = |mv: &Move| position.moved(*mv) != Role::Pawn && is_attacked(position, mv.from());
            let escapes: Vec<Move> = moves.iter().copied().filter(threatened).filter(lands_safely).collect();
            let flees = !escapes.is_empty() && rng.random_bool(NOTICES_A_THREAT);
            if flees { &escapes[..] } else { &moves[..] }.choose(rng).copied()
        });
        Ok(Reply { mv: mv.context("no move")?, score: None })
    }
}

fn is_attacked(position: &Position, square: Square) -> bool {
    let board = position.board();
    board
        .piece_at(square)
        .is_some_and(|piece| (board.attackers(square, board.occupied()) & board.by_color(!piece.color)).any())
}
