//! The flaws that cost time, room or squares.

use oakboard_rules::{MoveFacts, Placed, Role};

use super::{Found, Lines, MOST_LESSER_LOSS, SOON, at, facts};
use crate::{
    features::{self, Stage},
    motifs::{attacked_by, behind, worth},
    principle::Flaw,
};

impl Lines<'_> {
    pub(super) fn lost_time(&self) -> Found {
        let [mv, reply, next] = [facts(&self.played, 0)?, facts(&self.played, 1)?, facts(&self.played, 2)?];
        let chased = next.piece.on(next.from);
        let attacks = attacked_by(at(&self.played, 2).board(), reply.piece.on(reply.to)).contains(chased.square);
        let flees = attacks && worth(reply.piece.role) < worth(chased.role) && next.captured.is_none() && !reply.check;
        (flees && chased.square == mv.to).then_some((Flaw::LosesTime(chased), 2))
    }

    pub(super) fn driven_away(&self) -> Found {
        let [reply, flight] = [facts(&self.played, 1)?, facts(&self.played, 2)?];
        let driven = flight.piece.on(flight.from);
        let is_advance = reply.piece.role == Role::Pawn && reply.captured.is_none();
        let attacks = attacked_by(at(&self.played, 2).board(), reply.piece.on(reply.to)).contains(driven.square);
        let is_aside = features::row(flight.to, self.us) < features::row(flight.from, self.us)
            || [0, 7].contains(&flight.to.file());
        let flees = flight.captured.is_none() && !matches!(driven.role, Role::Pawn | Role::King);
        (is_advance && attacks && flees && is_aside).then_some((Flaw::DrivenAway(driven), 2))
    }

    /// Finds a reply that puts a piece on an advanced square, which the piece that moved was guarding.
    pub(super) fn square_given_up(&self) -> Found {
        let [mv, reply] = [facts(&self.played, 0)?, self.piece_come_to(3)?];
        let guards =
            |plies: usize, square| attacked_by(at(&self.played, plies).board(), mv.piece.on(square)).contains(reply.to);
        let is_left = guards(0, mv.from) && !guards(1, mv.to) && reply.to != mv.from;
        let behind = features::ahead(reply.to, !self.us).beside();
        let is_outpost = reply.piece.role == Role::Knight
            && (behind & at(&self.played, 2).board().pieces(self.us, Role::Pawn)).is_empty();
        (is_left && (reply.check && self.piece_come_to(4).is_some() || is_outpost && self.loss <= MOST_LESSER_LOSS))
            .then_some((Flaw::GivesUpSquare { square: reply.to, is_outpost }, 1))
    }

    /// Finds a reply that pins a knight to the king or queen, where it stays.
    pub(super) fn pinned(&self) -> Found {
        let reply = self.new_quiet_reply().filter(|reply| reply.piece.role == Role::Bishop)?;
        let board = at(&self.played, 2).board();
        let bishop = reply.piece.on(reply.to);
        let mut knights = board.placed(attacked_by(board, bishop) & board.pieces(self.us, Role::Knight));
        let stays = facts(&self.played, 2)?.to != reply.to;
        knights.find_map(|pinned| {
            let behind =
                behind(board, bishop, pinned.square).filter(|it| it.color == self.us && it.role >= Role::Queen)?;
            stays.then_some((Flaw::AllowsPin { pinned, behind }, 1))
        })
    }

    /// Finds a piece that comes in with check.
    pub(super) fn invasion(&self) -> Found {
        self.piece_come_to(4).filter(|reply| reply.check).map(|_| (Flaw::LetsPieceIn, 1))
    }

    pub(super) fn shut_in(&self) -> Found {
        let after = at(&self.played, 2).board();
        let pieces = after.by_color(self.us)
            & (after.by_role(Role::Knight) | after.by_role(Role::Bishop) | after.by_role(Role::Rook));
        let from = |piece: Placed| {
            let mv = self.played.moves()[0];
            piece.piece().on(if piece.square == mv.to() { mv.from() } else { piece.square })
        };
        let mut shut = after.placed(pieces).filter(|&piece| features::safe_squares(after, piece) <= 1);
        let piece = shut.find(|&piece| {
            features::safe_squares(self.start().board(), from(piece)) >= 4
                && at(&self.played, SOON).board().piece_at(piece.square) == Some(piece.piece())
        })?;
        Some((Flaw::ShutsIn(piece), 1))
    }

    /// Finds that the piece which took a pawn has its way back cut off by another.
    pub(super) fn stranded(&self) -> Found {
        let mv = facts(&self.played, 0).filter(|mv| mv.captured.is_some() && mv.piece.role > Role::Pawn)?;
        let piece = mv.piece.on(mv.to);
        let room = |plies| features::safe_squares(at(&self.played, plies).board(), piece);
        let shuts = |&index: &usize| {
            let stays = at(&self.played, SOON).board().piece_at(piece.square) == Some(mv.piece);
            let by_a_pawn = facts(&self.played, index).is_some_and(|it| it.piece.role == Role::Pawn);
            stays && by_a_pawn && room(index) > 2 && room(index + 1) <= 1
        };
        Some((Flaw::ShutsIn(piece), [1, 3].into_iter().find(shuts)?))
    }

    pub(super) fn slow_opening(&self) -> Found {
        let at_home = features::undeveloped(self.start().board(), self.us);
        let [mv, best] = [facts(&self.played, 0)?, facts(self.best, 0)?];
        let helps = |it: MoveFacts| {
            at_home.contains(it.from)
                || it.castling.is_some()
                || it.piece.role == Role::Pawn && (3..=4).contains(&it.from.file())
        };
        let is_forcing = self.start().in_check() || best.captured.is_some() || mv.captured.is_some() || mv.check;
        if self.stage != Stage::Opening || at_home.count() < 2 || helps(mv) || !helps(best) || is_forcing {
            return None;
        }
        let is_out = mv.piece.role == Role::Queen && features::row(mv.to, self.us) >= 2;
        Some((if is_out { Flaw::EarlyQueen } else { Flaw::SlowDevelopment(at_home.count()) }, 0))
    }

    pub(super) fn ground_given(&self) -> Found {
        let reply = self.new_quiet_reply()?;
        if reply.piece.role == Role::Pawn && features::is_central(reply.to) && self.stage != Stage::Ending {
            return Some((Flaw::GivesUpCentre, 1));
        }
        self.piece_come_to(4).map(|_| (Flaw::LetsPieceIn, 1))
    }

    /// Returns the reply, if it brings a piece from its own half to that row or beyond for good, and is not played after the best move too.
    fn piece_come_to(&self, row: u8) -> Option<MoveFacts> {
        let reply = self.new_quiet_reply().filter(|reply| !matches!(reply.piece.role, Role::Pawn | Role::King))?;
        let stays = facts(&self.played, 2)?.to != reply.to;
        (features::row(reply.to, !self.us) >= row && features::row(reply.from, !self.us) < 4 && stays).then_some(reply)
    }

    fn new_quiet_reply(&self) -> Option<MoveFacts> {
        let otherwise = facts(self.best, 1).map(|other| (other.from, other.to));
        facts(&self.played, 1).filter(|reply| reply.captured.is_none() && otherwise != Some((reply.from, reply.to)))
    }
}
