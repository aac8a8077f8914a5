//! Hands out a node's moves, the most promising first, and generates no more of them than are asked for.

use arrayvec::ArrayVec;
use oakboard_rules::{Bitboard, Move, MoveList, Position, Role, Selection, attacks};

use super::{
    exchange::{exchange_at_least, value},
    history::{Context, History, QuietMove},
};

/// How much a victim's value outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 16;
const KILLER_BONUS: i32 = 1 << 16;
/// For a piece that leaves a square that a cheaper one attacks, and against one that goes to such a square.
const THREAT_BONUS: i32 = 8000;
const SAFE_CHECK_BONUS: i32 = 10_000;

#[inline]
pub(super) fn is_noisy(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_some() || mv.promotion().is_some()
}

/// Whether the moving piece itself gives check.
#[inline]
pub(super) fn checks_directly(position: &Position, mv: Move) -> bool {
    let them = !position.turn();
    let occupied = position.board().occupied();
    attacks::of(position.moved(mv).of(them), position.king(them), occupied).contains(mv.to())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    ListNoisy,
    WinningNoisy,
    Quiet,
    LosingNoisy,
}

pub(super) struct Picker {
    stage: Stage,
    movers: Bitboard,
    table_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    wants_quiet: bool,
    /// The moves of the current stage that are still to come, and their ranks.
    moves: MoveList,
    ranks: ArrayVec<i32, 320>,
    losing: MoveList,
    losing_given: usize,
}

impl Picker {
    #[inline]
    pub(super) fn new(movers: Bitboard, table_move: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        Self {
            stage: Stage::TableMove,
            movers,
            table_move: table_move.filter(|mv| movers.contains(mv.from())),
            killer,
            context,
            wants_quiet: true,
            moves: MoveList::new(),
            ranks: ArrayVec::new(),
            losing: MoveList::new(),
            losing_given: 0,
        }
    }

    pub(super) fn skip_quiet_moves(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether only captures that lose material are left.
    pub(super) fn is_at_losing_moves(&self) -> bool {
        self.stage == Stage::LosingNoisy
    }

    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::ListNoisy;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::ListNoisy => {
                    self.stage = Stage::WinningNoisy;
                    self.list_noisy(position, history);
                }
                Stage::WinningNoisy => match self.take_best() {
                    Some(mv) if is_sound(position, mv) => return Some(mv),
                    Some(mv) => self.losing.push(mv),
                    None if self.wants_quiet => {
                        self.stage = Stage::Quiet;
                        self.list_quiet(position, history);
                    }
                    None => self.stage = Stage::LosingNoisy,
                },
                Stage::Quiet => {
                    if self.wants_quiet
                        && let Some(mv) = self.take_best()
                    {
                        return Some(mv);
                    }
                    self.stage = Stage::LosingNoisy;
                }
                Stage::LosingNoisy => {
                    self.losing_given += 1;
                    return self.losing.get(self.losing_given - 1).copied();
                }
            }
        }
    }

    fn list_noisy(&mut self, position: &Position, history: &History) {
        position.push_moves(Selection::Noisy, self.movers, &mut self.moves);
        for &mv in &self.moves {
            let gain = position.captured(mv).map_or(0, value) + mv.promotion().map_or(0, value);
            self.ranks.push(VICTIM_WEIGHT * gain - position.moved(mv) as i32 + history.of_noisy(position, mv) / 2);
        }
    }

    fn list_quiet(&mut self, position: &Position, history: &History) {
        position.push_moves(Selection::Quiet, self.movers, &mut self.moves);
        let them = !position.turn();
        let by_cheaper = self.context.threats.by_cheaper();
        let checking =
            Role::ALL.map(|role| attacks::of(role.of(them), position.king(them), position.board().occupied()));
        for &mv in &self.moves {
            let safe_check =
                checking[position.moved(mv).index()].contains(mv.to()) && exchange_at_least(position, mv, 0);
            let attacked = by_cheaper[position.moved(mv).index()];
            let escape = i32::from(attacked.contains(mv.from())) - i32::from(attacked.contains(mv.to()));
            self.ranks.push(
                history.of_quiet(QuietMove::new(position, self.context, mv))
                    + SAFE_CHECK_BONUS * i32::from(safe_check)
                    + KILLER_BONUS * i32::from(Some(mv) == self.killer)
                    + THREAT_BONUS * escape,
            );
        }
    }

    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        loop {
            // With the index in the low bits, the search for the best is a plain maximum that needs no branch.
            let best = (0..).zip(&self.ranks).map(|(index, &rank)| rank << 9 | index).max()?;
            let index = (best & 511) as usize;
            self.ranks.swap_remove(index);
            let mv = self.moves.swap_remove(index);
            if Some(mv) != self.table_move {
                return Some(mv);
            }
        }
    }
}

#[inline]
fn is_sound(position: &Position, mv: Move) -> bool {
    mv.promotion().is_none_or(|role| role == Role::Queen) && exchange_at_least(position, mv, 0)
}
