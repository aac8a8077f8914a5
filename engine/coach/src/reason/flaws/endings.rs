//! The flaws of the ending.

use oakboard_rules::{Game, Position, Role};

use super::{Found, Lines, MARCH, at, facts};
use crate::{
    features::{self, Stage},
    principle::Flaw,
};

impl Lines<'_> {
    pub(super) fn in_a_pawn_ending(&self) -> Found {
        if !features::is_pawn_ending(self.start().board()) {
            return None;
        }
        let after = at(&self.played, 1);
        let catches = |position: &Position, pawn| features::is_in_square(position.king(self.us), pawn);
        let mut runners = features::passed_pawns(after.board(), !self.us);
        if let Some(pawn) = runners.find(|&pawn| !catches(after, pawn) && catches(at(self.best, 1), pawn)) {
            return Some((Flaw::LeavesSquare(pawn), 1));
        }
        if facts(&self.played, 1)?.piece.role == Role::King && features::are_kings_opposed(at(&self.played, 2)) {
            return Some((Flaw::LosesOpposition, 1));
        }
        self.passed_pawn(4).or_else(|| self.passive_king())
    }

    pub(super) fn pawn_ending(&self) -> Found {
        Some((Flaw::PawnEnding, self.first_shows(4, |position| features::is_pawn_ending(position.board()))?))
    }

    /// Finds a passed pawn of the opponent's that gets to `row` or beyond, and further than in the best line.
    pub(super) fn passed_pawn(&self, row: u8) -> Found {
        let them = !self.us;
        let furthest = |position: &Position| {
            features::passed_pawns(position.board(), them)
                .map(|pawn| pawn.square)
                .max_by_key(|&it| features::row(it, them))
        };
        let row_of = |position: &Position| furthest(position).map_or(0, |square| features::row(square, them));
        let otherwise = (0..=MARCH).map(|plies| row_of(at(self.best, plies))).max()?;
        let last = row_of(at(&self.played, MARCH));
        if last < row || last <= otherwise {
            return None;
        }
        let plies = (1..=MARCH).find(|&plies| row_of(at(&self.played, plies)) == last)?;
        Some((Flaw::PassedPawn(furthest(at(&self.played, plies))?), plies - 1))
    }

    pub(super) fn passive_king(&self) -> Found {
        let them = !self.us;
        let row_in = |line: &Game| features::row(at(line, MARCH).king(them), them);
        let square = at(&self.played, MARCH).king(them);
        let pawns = at(&self.played, MARCH).board().pieces(self.us, Role::Pawn);
        let is_among_pawns = pawns.into_iter().any(|pawn| pawn.distance(square) <= 2);
        let has_come = row_in(&self.played) > row_in(self.best).max(features::row(self.start().king(them), them));
        let plies = (1..=MARCH).find(|&plies| at(&self.played, plies).king(them) == square)?;
        let leads = facts(&self.played, 1)?.piece.role == Role::King;
        (self.stage == Stage::Ending && has_come && is_among_pawns && leads)
            .then_some((Flaw::PassiveKing(square), plies - 1))
    }
}
