//! Sets and judges the drills, from the exact tables wherever they reach.

use oakboard_rules::{Color, Game, Move, Outcome, Position, Role, Square, Variant};
use oakboard_search::{Score, internals::exact_score};
use rand::Rng;

use crate::{
    Drill, Slip,
    slip::{lost_draw, lost_win, unguarded},
};

/// A draw that has been held for this many moves is proved.
const MOVES_TO_HOLD: usize = 20;

/// How many moves the side to move needs to mate, where the tables know.
pub fn moves_to_mate(position: &Position) -> Option<u32> {
    exact_score(position)?.mate_in()?.try_into().ok()
}

/// For the side that makes the move. Whatever leaves the tables from one of their endings is a dead draw.
pub(crate) fn worth(position: &Position, mv: Move) -> i32 {
    -exact_score(&position.after(mv)).map_or(0, Score::centipawns)
}

pub(crate) fn count_moves(position: &Position, matches: impl Fn(i32) -> bool) -> usize {
    position.legal_moves().iter().filter(|&&mv| matches(worth(position, mv))).count()
}

pub(crate) fn pawn(position: &Position) -> Option<Square> {
    position.board().by_role(Role::Pawn).first()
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
            // One rook would still win, but the drill is about two.
            (Self::TwoRooks, None) if score.is_none() => unguarded(position),
            (_, None) => (score == Some(0)).then(|| lost_win(position)),
        }
    }
}
