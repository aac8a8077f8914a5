//! Plays and judges the drills, from the exact tables wherever they reach.

use std::cmp::Reverse;

use oakboard_rules::{Color, Game, Move, Outcome, Position, Role, Square, Variant};
use oakboard_search::{Engine, Limits, Score, Stop, internals::exact_score};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Drill, Slip,
    slip::{lost_draw, lost_win},
};

/// Two rooks have no table. Their mates are short, and this many nodes see far into them.
const NODES: u64 = 200_000;
/// A draw that has been held for this many moves is proved.
const MOVES_TO_HOLD: usize = 20;
/// In half-moves: how long the pawn's side tries with its king before it pushes the pawn.
const PATIENCE: u16 = 8;

/// How many moves the side to move needs to mate, where the tables know.
pub fn moves_to_mate(position: &Position) -> Option<u32> {
    exact_score(position)?.mate_in()?.try_into().ok()
}

/// For the side that makes the move. Whatever leaves the tables from one of their endings is a dead draw.
pub(crate) fn worth(position: &Position, mv: Move) -> i32 {
    -exact_score(&position.after(mv)).map_or(0, Score::centipawns)
}

fn count_moves(position: &Position, matches: fn(i32) -> bool) -> usize {
    position.legal_moves().iter().filter(|&&mv| matches(worth(position, mv))).count()
}

pub(crate) fn pawn(position: &Position) -> Option<Square> {
    position.board().by_role(Role::Pawn).first()
}

/// Whether `after` would stand for the third time, or a reply to it would.
fn allows_repetition(game: &Game, after: &Position) -> bool {
    let is_third = |next: &Position| game.positions().iter().filter(|earlier| earlier.key() == next.key()).count() >= 2;
    is_third(after) || after.legal_moves().iter().any(|&reply| is_third(&after.after(reply)))
}

impl Drill {
    /// A random position that has something to teach.
    pub fn start(self, rng: &mut impl Rng) -> Position {
        let letters = ["KkRR", "KkQ", "KkR", "KkP", "Kkp"][self as usize];
        loop {
            let mut cells = ['1'; 64];
            for letter in letters.chars() {
                cells[rng.random_range(0..64)] = letter;
            }
            let rows: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
            let is_complete = |position: &Position| position.board().occupied().count() as usize == letters.len();
            let position = Position::from_fen(&rows.join("/"), Variant::Standard).ok().filter(is_complete);
            if let Some(position) = position.filter(|position| !position.in_check() && self.is_instructive(position)) {
                return position;
            }
        }
    }

    fn is_instructive(self, position: &Position) -> bool {
        let [ours, theirs] = Color::ALL.map(|side| position.king(side));
        let mate = moves_to_mate(position);
        let is_central = [theirs.file(), theirs.rank()].iter().all(|line| (2..6).contains(line));
        match (self, pawn(position)) {
            (Self::PawnWin, Some(pawn)) => {
                let is_in_the_way = theirs.rank() > pawn.rank() && theirs.file().abs_diff(pawn.file()) <= 2;
                mate.is_some() && is_in_the_way && pawn.rank() <= 4 && count_moves(position, |it| it > 0) <= 3
            }
            (Self::PawnHold, Some(pawn)) => {
                let is_supported = theirs.distance(pawn) <= 1 && (1..7).contains(&pawn.file());
                let saving = count_moves(position, |it| it == 0);
                is_supported && pawn.rank() >= 3 && ours.distance(pawn) <= 4 && (1..=3).contains(&saving)
            }
            _ => is_central && mate.is_none_or(|moves| moves >= 6),
        }
    }

    /// Whether the player has done what the drill asks.
    pub fn is_done(self, game: &Game) -> bool {
        match self {
            Self::PawnHold => game.outcome().is_some() || game.moves().len() >= 2 * MOVES_TO_HOLD,
            _ => game.outcome() == Some(Outcome::Checkmate),
        }
    }

    /// The best move for either side. Where the game is drawn, the one that leaves most ways to go wrong.
    pub fn best_move(self, game: &Game, rng: &mut impl Rng, stop: &Stop) -> Option<Move> {
        let position = game.position();
        if exact_score(position).is_none() {
            return Some(Engine::new(4).search(game, &Limits::nodes(NODES), stop, |_| {}).best()?.first);
        }
        let rank = |mv: Move| {
            let after = position.after(mv);
            let is_new = game.positions().iter().all(|earlier| earlier.key() != after.key());
            if self != Self::PawnHold || position.turn() == Color::White {
                // The tables know nothing of repetition.
                let worth = worth(position, mv);
                return (
                    if allows_repetition(game, &after) { worth.min(0) } else { worth },
                    true,
                    true,
                    is_new,
                    Reverse(0),
                );
            }
            let replies = after.legal_moves();
            let keeps_the_pawn = replies.iter().all(|&reply| after.captured(reply).is_none());
            let gets_on = position.halfmove_clock() < PATIENCE || position.moved(mv) == Role::Pawn;
            // A stalemate leaves no way to go wrong at all.
            let safe_share = (100 * count_moves(&after, |it| it == 0)).checked_div(replies.len()).unwrap_or(101);
            (worth(position, mv), keeps_the_pawn, gets_on, is_new, Reverse(safe_share))
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| (rank(mv), mv)).collect();
        let best = moves.iter().map(|&(rank, _)| rank).max()?;
        moves.retain(|&(rank, _)| rank == best);
        moves.choose(rng).map(|&(_, mv)| mv)
    }

    /// What the last move has thrown away, in a game that was on course before it.
    pub fn slip(self, game: &Game) -> Option<Slip> {
        let position = game.position();
        let score = exact_score(position).map(Score::centipawns);
        match (self, game.outcome()) {
            (Self::PawnHold, None) if score > Some(0) && position.turn() == Color::Black => Some(lost_draw(position)),
            (Self::PawnHold, _) | (_, Some(Outcome::Checkmate)) => None,
            (_, Some(Outcome::Stalemate)) => Some(Slip::Stalemate),
            (_, Some(Outcome::InsufficientMaterial)) => Some(Slip::TooLittle),
            (_, Some(Outcome::Repetition)) => Some(Slip::Repetition),
            (_, Some(Outcome::FiftyMoves)) => Some(Slip::TooSlow),
            (_, None) => (score == Some(0)).then(|| lost_win(position)),
        }
    }
}
