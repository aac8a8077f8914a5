//! Plays and judges the drills, from the exact tables wherever they reach.

use std::cmp::Reverse;

use oakboard_rules::{Bitboard, Color, Game, Move, Outcome, Position, Role, Square, Variant};
use oakboard_search::{Engine, Limits, Score, Stop, internals::exact_score};
use rand::{Rng, seq::IndexedRandom};

use crate::{Drill, Slip};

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
fn worth(position: &Position, mv: Move) -> i32 {
    -exact_score(&position.after(mv)).map_or(0, Score::centipawns)
}

fn count_moves(position: &Position, matches: fn(i32) -> bool) -> usize {
    position.legal_moves().iter().filter(|&&mv| matches(worth(position, mv))).count()
}

fn pawn(position: &Position) -> Option<Square> {
    position.board().by_role(Role::Pawn).first()
}

/// The tables' best play.
fn best_play(start: Position) -> impl Iterator<Item = (Position, Move)> {
    let with_move = |position: Position| {
        Some((position, position.legal_moves().into_iter().max_by_key(|&mv| worth(&position, mv))?))
    };
    std::iter::successors(with_move(start), move |(position, mv)| with_move(position.after(*mv)))
}

impl Drill {
    /// A random position that has something to teach.
    pub fn start(self, rng: &mut impl Rng) -> Position {
        let letters = ["KkRR", "KkQ", "KkR", "KkP", "Kkp"][self as usize];
        loop {
            let mut cells = ['1'; 64];
            letters.chars().for_each(|letter| cells[rng.random_range(0..64)] = letter);
            let rows: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
            let is_complete = |position: &Position| position.board().occupied().count() as usize == letters.len();
            let position = Position::from_fen(&rows.join("/"), Variant::Standard).ok().filter(is_complete);
            if let Some(position) = position.filter(|position| !position.in_check() && self.is_instructive(position)) {
                return position;
            }
        }
    }

    fn is_instructive(self, position: &Position) -> bool {
        let ([ours, theirs], mate) = (Color::ALL.map(|side| position.king(side)), moves_to_mate(position));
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
                return (worth(position, mv), true, true, is_new, Reverse(0));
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

/// Black is to move, and draws.
fn lost_win(position: &Position) -> Slip {
    let moves = position.legal_moves();
    if let Some(victim) = moves.iter().find_map(|&mv| position.facts(mv).captured) {
        return Slip::Unguarded(victim);
    }
    let Some(pawn) = pawn(position) else { return Slip::TooSlow };
    if falls_within(position, 6) {
        return Slip::PawnIsCaught;
    }
    if matches!(pawn.file(), 0 | 7) {
        return Slip::EdgePawn;
    }
    let king = position.king(Color::White);
    let saving: Vec<_> = moves.iter().filter(|&&mv| worth(position, mv) == 0).map(|mv| mv.to()).collect();
    let faces = |to: &&Square| to.distance(king) == 2 && (to.file() == king.file() || to.rank() == king.rank());
    let ahead = Square::new(pawn.file(), pawn.rank() + 1);
    let nearest = saving.iter().min_by_key(|to| to.distance(ahead)).copied().unwrap_or(ahead);
    saving.iter().find(faces).map_or(Slip::Blockade(nearest), |&to| Slip::Opposition(to))
}

/// Whether black, who is to move, takes white's one piece in so many moves, whatever white does.
fn falls_within(position: &Position, moves: u8) -> bool {
    let Some(piece) = (position.board().by_color(Color::White) ^ position.king(Color::White).bit()).first() else {
        return true;
    };
    let falls_after = |mv: &Move| {
        let after = position.after(*mv);
        let is_hopeless = || after.legal_moves().iter().all(|&reply| falls_within(&after.after(reply), moves - 1));
        mv.to() == piece || mv.to().distance(piece) < moves && worth(position, *mv) == 0 && is_hopeless()
    };
    position.legal_moves().iter().any(falls_after)
}

/// Black is to move, and wins with the pawn.
fn lost_draw(position: &Position) -> Slip {
    if pawn_runs(position) {
        return Slip::PawnRuns;
    }
    let until_promotion = best_play(*position).map_while(|(position, mv)| Some((position, mv, pawn(&position)?)));
    let mut own_moves = until_promotion.step_by(2);
    let arrival = own_moves
        .find(|(position, mv, pawn)| position.moved(*mv) == Role::King && key_squares(*pawn).contains(mv.to()));
    arrival.map_or(Slip::Squeezed, |(_, mv, _)| Slip::KeySquare(mv.to()))
}

/// Whether black wins by moving only the pawn, whatever white does.
fn pawn_runs(position: &Position) -> bool {
    let wins = |&mv: &Move| {
        let after = position.after(mv);
        let is_unstoppable = || after.legal_moves().iter().all(|&reply| pawn_runs(&after.after(reply)));
        position.moved(mv) == Role::Pawn && worth(position, mv) > 0 && (mv.promotion().is_some() || is_unstoppable())
    };
    position.legal_moves().iter().any(wins)
}

/// Of a black pawn: the three squares two rows ahead of it, and past the middle those one row ahead too.
fn key_squares(pawn: Square) -> Bitboard {
    let one = pawn.bit().forward(Color::Black);
    let centres = one.forward(Color::Black) | if pawn.rank() <= 3 { one } else { Bitboard::EMPTY };
    centres | centres.beside()
}
