//! What is wrong with a move when material does not account for its cost. Each flaw is something that the refutation
//! shows and the best line does not.

mod activity;
mod endings;
mod king;

use oakboard_rules::{Bitboard, Board, Color, Game, MoveFacts, Position, Role};
use oakboard_search::internals::{Assets, exchange_at_least};

use super::BadMove;
use crate::{
    Coach, Reason,
    features::{self, Stage},
    motifs::A_PIECE,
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
    takes_the_same: bool,
}

impl Coach {
    /// Finds a flaw that can account for a lost game.
    pub(super) fn grave_flaw(&mut self, bad_move: &BadMove) -> Option<Reason> {
        let lines = Lines::of(bad_move);
        let found = (self.allowed_threat(bad_move, |kind| matches!(kind, ThreatKind::Mate(_))))
            .or_else(|| lines.wrong_taker())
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
                .or_else(|| lines.open_diagonal())
                .or_else(|| lines.stranded())
                .or_else(|| lines.bad_trade())
                .or_else(|| lines.weak_pawns())
                .or_else(|| lines.passed_pawn(4).filter(|_| lines.stage == Stage::Ending))
                .or_else(|| lines.passive_king())
        };
        let passing = || {
            lines
                .lost_castling()
                .or_else(|| lines.shut_in())
                .or_else(|| lines.slow_opening())
                .or_else(|| lines.ground_given())
        };
        let is_lesser = lines.loss <= MOST_LESSER_LOSS;
        let is_serious = |kind| !matches!(kind, ThreatKind::Capture | ThreatKind::Material(None));
        let (flaw, plies) = (self.allowed_threat(bad_move, is_serious))
            .or_else(|| is_lesser.then(lasting)?)
            .or_else(|| is_lesser.then(|| lines.pinned())?)
            .or_else(|| is_small.then(|| lines.lost_time())?)
            .or_else(|| lines.square_given_up())
            .or_else(|| is_lesser.then(|| lines.driven_away())?)
            .or_else(|| self.allowed_threat(bad_move, |kind| kind == ThreatKind::Capture))
            .or_else(|| lines.invasion())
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
            takes_the_same: bad_move.takes_the_same(),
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

    /// Finds a piece that is lost because another made the capture.
    fn wrong_taker(&self) -> Found {
        let victim = facts(&self.played, 1)?.captured?;
        let is_won = exchange_at_least(at(&self.played, 1), self.played.moves()[1], A_PIECE);
        let is_lost_anyway = facts(self.best, 1).is_some_and(|it| it.captured.is_some_and(|it| it.role >= victim.role));
        (self.takes_the_same && is_won && !is_lost_anyway && victim.square != self.played.moves()[0].to())
            .then_some((Flaw::WrongTaker(victim), 1))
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

    fn weak_pawns(&self) -> Found {
        let us = self.us;
        if !self.takes_the_same && 5 * self.worse_by(|ours, _| ours.pawn_structure + ours.king_cover) < self.loss {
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
}
