//! What is wrong with a move when material does not account for its cost. Each flaw is something that the refutation
//! shows and the best line does not.

use oakboard_rules::{Bitboard, Board, Color, Game, MoveFacts, Placed, Position, Role};
use oakboard_search::internals::Assets;

use super::BadMove;
use crate::{
    Coach, Reason,
    features::{self, Stage},
    motifs::{attacked_by, worth},
    principle::Flaw,
    tactic::ThreatKind,
};

/// In centipawns. A lesser flaw never accounts for more.
const MOST_LESSER_LOSS: i32 = 280;
/// The same for a flaw that lasts only for a while, such as a loss of time.
const MOST_SMALL_LOSS: i32 = 180;
/// The half-moves of each line in which a pawn's or a king's march is followed.
const MARCH: usize = 9;
/// The half-moves in which a trade, or an attack on the king, has to show.
const SOON: usize = 6;

/// A flaw, and after how many moves of the refutation it shows.
type Found = Option<(Flaw, usize)>;

/// The two lines, both from the position before the move.
struct Lines<'a> {
    us: Color,
    stage: Stage,
    played: Game,
    best: &'a Game,
    loss: i32,
}

impl Coach {
    /// Finds a flaw that can account for a lost game.
    pub(super) fn grave_flaw(&mut self, bad_move: &BadMove) -> Option<Reason> {
        let lines = Lines::of(bad_move);
        let found = (self.allowed_threat(bad_move, |kind| matches!(kind, ThreatKind::Mate(_))))
            .or_else(|| lines.king_hunt())
            .or_else(|| lines.in_a_pawn_ending())
            .or_else(|| lines.passed_pawn(5))
            .or_else(|| lines.pawn_ending())
            .or_else(|| lines.king_in_danger());
        found.map(|(flaw, plies)| Reason::Flawed { flaw, plies })
    }

    pub(super) fn lesser_flaw(&mut self, bad_move: &BadMove) -> Option<Reason> {
        let lines = Lines::of(bad_move);
        let is_small = lines.loss <= MOST_SMALL_LOSS;
        let lasting = || {
            lines
                .open_to_check()
                .or_else(|| lines.bad_trade())
                .or_else(|| lines.weak_pawns())
                .or_else(|| lines.passed_pawn(4))
                .or_else(|| lines.passive_king())
        };
        let passing = || {
            lines
                .lost_castling()
                .or_else(|| lines.shut_in())
                .or_else(|| lines.slow_opening())
                .or_else(|| lines.ground_given())
        };
        let (flaw, plies) = (self.allowed_threat(bad_move, |kind| kind != ThreatKind::Capture))
            .or_else(|| (lines.loss <= MOST_LESSER_LOSS).then(lasting)?)
            .or_else(|| is_small.then(|| lines.lost_time())?)
            .or_else(|| self.allowed_threat(bad_move, |_| true))
            .or_else(|| is_small.then(passing)?)?;
        Some(Reason::Flawed { flaw, plies })
    }

    /// Finds a threat by the reply, or by the move after a check.
    fn allowed_threat(&mut self, bad_move: &BadMove, is_wanted: fn(ThreatKind) -> bool) -> Found {
        let line = bad_move.refutation;
        let is_forcing = line.positions().get(1)?.in_check();
        let index_of_threat = |index| Some((self.new_threat(line, index, 1).filter(|it| is_wanted(it.kind))?, index));
        let (threat, index) = [0, 2].into_iter().take(1 + usize::from(is_forcing)).find_map(index_of_threat)?;
        Some((Flaw::AllowsThreat(threat), index + 1))
    }
}

/// Returns the position after so many moves of a line, or at its end.
fn at(line: &Game, plies: usize) -> &Position {
    line.positions().get(plies).unwrap_or(line.position())
}

fn facts(line: &Game, index: usize) -> Option<MoveFacts> {
    Some(line.positions()[index.min(line.moves().len())].facts(*line.moves().get(index)?))
}

/// Returns the piece that an even trade by the line's first three moves takes off, and after how many it is over.
fn trade(line: &Game) -> Option<(Role, usize)> {
    (0..2).find_map(|index| {
        let [taken, taken_back] = [facts(line, index)?.captured?, facts(line, index + 1)?.captured?];
        let is_even = taken.square == taken_back.square && taken.role.points() == taken_back.role.points();
        let is_ours = index == 0 || taken.square == line.moves()[0].to();
        (is_even && is_ours && taken.role != Role::Pawn).then_some((taken.role, index + 2))
    })
}

impl<'a> Lines<'a> {
    fn of(bad_move: &BadMove<'a>) -> Self {
        let position = bad_move.position();
        let played = bad_move.played_line();
        Self {
            us: position.turn(),
            stage: Stage::of(position),
            played,
            best: bad_move.best_line,
            loss: bad_move.loss(),
        }
    }

    fn start(&self) -> &Position {
        self.played.start()
    }

    /// Returns after how many moves of the refutation something holds that does not in as many of the best line.
    fn first_shows(&self, within: usize, holds: impl Fn(&Position) -> bool) -> Option<usize> {
        if (0..=within).any(|plies| holds(at(self.best, plies))) {
            return None;
        }
        (0..within.min(self.played.moves().len())).find(|&plies| holds(at(&self.played, plies + 1)))
    }

    /// Returns by how many centipawns a part of the evaluation is worse after the move than after the best.
    fn worse_by(&self, part: impl Fn(&Assets, &Assets) -> i32) -> i32 {
        let weigh = |line: &Game| {
            let sum = |plies| {
                let assets = Assets::of(at(line, plies));
                part(&assets[self.us.index()], &assets[(!self.us).index()])
            };
            (sum(SOON - 2) + sum(SOON)) / 2
        };
        weigh(self.best) - weigh(&self.played)
    }

    fn in_a_pawn_ending(&self) -> Found {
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

    fn pawn_ending(&self) -> Found {
        Some((Flaw::PawnEnding, self.first_shows(4, |position| features::is_pawn_ending(position.board()))?))
    }

    /// Finds a passed pawn of the opponent's that gets to `row` or beyond, and further than in the best line.
    fn passed_pawn(&self, row: u8) -> Found {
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

    fn passive_king(&self) -> Found {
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

    /// Returns the indices of the opponent's checks among a line's first moves.
    fn checks(line: &Game) -> impl Iterator<Item = usize> {
        (1..=SOON + 1).step_by(2).filter(|&index| facts(line, index).is_some_and(|it| it.check))
    }

    fn more_checks(&self) -> usize {
        Self::checks(&self.played).count().saturating_sub(Self::checks(self.best).count())
    }

    /// Finds a run of checks that drives the king about, while there are pieces enough to mate it.
    fn king_hunt(&self) -> Found {
        let last = Self::checks(&self.played).take_while(|&index| index < SOON).last()?;
        let has_queen = at(&self.played, SOON).board().pieces(!self.us, Role::Queen).any();
        let is_driven = at(&self.played, SOON + 1).king(self.us) != at(&self.played, 1).king(self.us);
        let is_early = Self::checks(&self.played).next()? <= 3;
        (self.more_checks() >= 2 && has_queen && is_driven && is_early && self.loss > MOST_SMALL_LOSS)
            .then_some((Flaw::KingAttacked, last))
    }

    fn king_in_danger(&self) -> Found {
        let us = self.us;
        let board = self.start().board();
        let army = board.by_color(!us) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        if army.count() < 3 && board.pieces(!us, Role::Queen).is_empty() {
            return None;
        }
        let danger =
            self.worse_by(|ours, theirs| ours.king_cover - theirs.attack_on_king) + 35 * self.more_checks() as i32;
        if 4 * danger < self.loss {
            return None;
        }
        let cover = features::king_cover(self.start(), us);
        if cover.contains(self.played.moves()[0].from()) {
            return Some((Flaw::WeakensKing, 1));
        }
        let is_opened = |position: &Position| (cover & !position.board().pieces(us, Role::Pawn)).any();
        if let Some(plies) = self.first_shows(4, is_opened)
            && facts(&self.played, plies)?.captured.is_some()
        {
            return Some((Flaw::KingOpened, plies));
        }
        let reply = facts(&self.played, 1).filter(|reply| reply.captured.is_none())?;
        let [before, after] = [1, 2].map(|plies| features::pieces_at_king(at(&self.played, plies), !us, us));
        let joins = after.contains(reply.to) && !before.contains(reply.from) && after.has_several();
        joins.then_some((Flaw::KingAttacked, 1))
    }

    /// Finds a pawn's move on the king's wing, after which the queen checks where a pawn could have blocked.
    fn open_to_check(&self) -> Found {
        let mv = facts(&self.played, 0)?;
        let is_near =
            mv.piece.role == Role::Pawn && mv.from.distance(self.start().king(self.us)) <= 2 && mv.from.file() >= 5;
        let checks = |index| facts(&self.played, index).is_some_and(|it| it.check && it.piece.role == Role::Queen);
        let plies = [1, 3].into_iter().find(|&index| checks(index))?;
        (is_near && self.stage != Stage::Ending).then_some((Flaw::WeakensKing, plies))
    }

    fn lost_castling(&self) -> Found {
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

    fn bad_trade(&self) -> Found {
        let (role, plies) = trade(&self.played).filter(|_| trade(self.best).is_none())?;
        if features::lead(self.start().board(), self.us) <= -2 {
            Some((Flaw::TradesWhenBehind, plies - 1))
        } else {
            let attack = self.worse_by(|ours, _| ours.attack_on_king);
            (role == Role::Queen && 4 * attack >= self.loss).then_some((Flaw::TradesAttackAway, plies - 1))
        }
    }

    fn lost_time(&self) -> Found {
        let [mv, reply, next] = [facts(&self.played, 0)?, facts(&self.played, 1)?, facts(&self.played, 2)?];
        let chased = next.piece.on(next.from);
        let attacks = attacked_by(at(&self.played, 2).board(), reply.piece.on(reply.to)).contains(chased.square);
        let flees = attacks && worth(reply.piece.role) < worth(chased.role) && next.captured.is_none() && !reply.check;
        (flees && chased.square == mv.to).then_some((Flaw::LosesTime(chased), 2))
    }

    fn weak_pawns(&self) -> Found {
        let us = self.us;
        if 5 * self.worse_by(|ours, _| ours.pawn_structure + ours.king_cover) < self.loss {
            return None;
        }
        let new = |weak: fn(&Board, Color) -> Bitboard| {
            let before = weak(self.start().board(), us);
            let plies = self.first_shows(2, |position| weak(position.board(), us).count() > before.count())?;
            let square = (weak(at(&self.played, plies + 1).board(), us) & !before).first()?;
            weak(at(&self.played, SOON).board(), us).contains(square).then_some((square, plies))
        };
        (new(features::doubled_pawns).map(|(square, plies)| (Flaw::DoubledPawns(square), plies)))
            .or_else(|| new(features::isolated_pawns).map(|(square, plies)| (Flaw::IsolatedPawn(square), plies)))
    }

    fn shut_in(&self) -> Found {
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

    fn slow_opening(&self) -> Found {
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

    fn ground_given(&self) -> Found {
        let reply = facts(&self.played, 1).filter(|reply| reply.captured.is_none())?;
        if facts(self.best, 1).is_some_and(|other| (other.from, other.to) == (reply.from, reply.to)) {
            return None;
        }
        let stays = facts(&self.played, 2)?.to != reply.to;
        match reply.piece.role {
            Role::Pawn if features::is_central(reply.to) && self.stage != Stage::Ending => {
                Some((Flaw::GivesUpCentre, 1))
            }
            Role::Pawn | Role::King => None,
            _ => (features::row(reply.to, !self.us) >= 4 && stays).then_some((Flaw::LetsPieceIn, 1)),
        }
    }
}
