//! The flaws that put the king in danger.

use oakboard_rules::{Game, Move, Position, Role, Square};
use oakboard_search::internals::exchange_at_least;

use super::{Found, Lines, MOST_SMALL_LOSS, SOON, at, facts};
use crate::{
    features::{self, Stage},
    principle::Flaw,
};

impl Lines<'_> {
    /// Finds a run of checks that drives the king about, while there are pieces enough to mate it.
    pub(super) fn king_hunt(&self) -> Found {
        let last = Self::checks(&self.played).take_while(|&index| index < SOON).last()?;
        let has_queen = at(&self.played, SOON).board().pieces(!self.us, Role::Queen).any();
        let is_driven = at(&self.played, SOON + 1).king(self.us) != at(&self.played, 1).king(self.us);
        let is_early = Self::checks(&self.played).next()? <= 3;
        (self.more_checks() >= 2 && has_queen && is_driven && is_early && self.loss > MOST_SMALL_LOSS)
            .then_some((Flaw::KingAttacked, last))
    }

    pub(super) fn king_in_danger(&self) -> Found {
        let us = self.us;
        let board = self.start().board();
        let army = board.by_color(!us) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        if army.count() < 4 && board.pieces(!us, Role::Queen).is_empty() {
            return None;
        }
        let danger =
            self.worse_by(|ours, theirs| ours.king_cover - theirs.attack_on_king) + 35 * self.more_checks() as i32;
        if 4 * danger < self.loss {
            return None;
        }
        let cover = features::king_cover(self.start(), us);
        let reply = facts(&self.played, 1)?;
        let is_aimed = reply.check || features::pieces_at_king(at(&self.played, 2), !us, us).contains(reply.to);
        if cover.contains(self.played.moves()[0].from()) && is_aimed {
            return Some((Flaw::WeakensKing, 1));
        }
        let is_opened = |position: &Position| (cover & !position.board().pieces(us, Role::Pawn)).any();
        if let Some(plies) = self.first_shows(4, is_opened)
            && facts(&self.played, plies)?.captured.is_some()
        {
            return Some((Flaw::KingOpened, plies));
        }
        let [before, after] = [1, 2].map(|plies| features::pieces_at_king(at(&self.played, plies), !us, us));
        let joins =
            reply.captured.is_none() && after.contains(reply.to) && !before.contains(reply.from) && after.has_several();
        joins.then_some((Flaw::KingAttacked, 1))
    }

    /// Finds a pawn's move on the king's wing, after which the queen checks where a pawn could have blocked.
    pub(super) fn open_to_check(&self) -> Found {
        let mv = facts(&self.played, 0)?;
        let is_near =
            mv.piece.role == Role::Pawn && mv.from.distance(self.start().king(self.us)) <= 2 && mv.from.file() >= 5;
        let checks = |index| {
            facts(&self.played, index).is_some_and(|it| {
                it.check && it.piece.role == Role::Queen && it.captured.is_none_or(|victim| victim.role == Role::Pawn)
            })
        };
        let plies = [1, 3].into_iter().find(|&index| checks(index))?;
        (is_near && self.stage != Stage::Ending).then_some((Flaw::WeakensKing, plies))
    }

    /// Finds that an uncastled king has lost both pawns that could close the short diagonal to the queen.
    pub(super) fn open_diagonal(&self) -> Found {
        let us = self.us;
        let [king, f_pawn, g_pawn, far_end] =
            [(4, 0), (5, 1), (6, 1), (7, 3)].map(|(file, row)| Square::new(file, us.rank(row)));
        let passed = at(&self.played, 2).after_pass()?;
        let checks = |mv: Move| mv.to() == far_end && passed.moved(mv) == Role::Queen && passed.facts(mv).check;
        let is_open = passed.king(us) == king && passed.board().piece_at(f_pawn).is_none();
        let is_safe = |mv| checks(mv) && exchange_at_least(&passed, mv, 0);
        (self.played.moves()[0].from() == g_pawn && is_open && passed.legal_moves().into_iter().any(is_safe))
            .then_some((Flaw::OpenToCheck(far_end), 1))
    }

    pub(super) fn lost_castling(&self) -> Found {
        let us = self.us;
        let has_queen = self.start().board().pieces(!us, Role::Queen).any();
        if !features::can_castle(self.start(), us) || !has_queen {
            return None;
        }
        let walks = |line: &Game| {
            let first_king_move =
                [0, 2].into_iter().find(|&it| facts(line, it).is_some_and(|it| it.piece.role == Role::King));
            first_king_move.filter(|&index| facts(line, index).is_some_and(|it| it.castling.is_none()))
        };
        match walks(&self.played) {
            Some(index) if walks(self.best).is_none() => Some((Flaw::LosesCastling, index)),
            _ => {
                let stays = at(&self.played, SOON).king(us) == self.start().king(us);
                (facts(self.best, 0)?.castling.is_some() && stays).then_some((Flaw::KingInTheMiddle, 0))
            }
        }
    }

    /// Returns the indices of the opponent's checks among a line's first moves.
    fn checks(line: &Game) -> impl Iterator<Item = usize> {
        (1..=SOON + 1).step_by(2).filter(|&index| facts(line, index).is_some_and(|it| it.check))
    }

    fn more_checks(&self) -> usize {
        Self::checks(&self.played).count().saturating_sub(Self::checks(self.best).count())
    }
}
