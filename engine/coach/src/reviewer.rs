//! The coach on threads of its own. Each position is searched by itself, so their number changes nothing.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use oakboard_human::Rating;
use oakboard_pgn::PgnGame;
use oakboard_rules::{Color, Game, Move, Position};
use oakboard_search::{Engine, Stop};

use crate::{Coach, Explanation, Review, SearchCache, cache::Effort};

/// A [`Coach`] on threads of its own, which judges a move or a whole game while the caller waits.
///
/// Its calls fail with [`io::ErrorKind::Interrupted`] once it is stopped, and otherwise only if the system has no
/// thread to give. [`Review`] and [`Explanation`] have examples of their results.
///
/// ```
/// use std::io::ErrorKind;
///
/// use oakboard_coach::Reviewer;
/// use oakboard_pgn::PgnGame;
/// use oakboard_rules::Game;
///
/// let mut reviewer = Reviewer::default();
/// reviewer.threads = 2;
/// reviewer.stop.raise();
/// let stopped = reviewer.review(&PgnGame::new(&Game::default(), []), |_done, _total| {});
/// assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Interrupted);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reviewer {
    /// The number of threads to search on, or zero for as many as there are cores.
    pub threads: usize,
    /// The flag that interrupts its calls. Raise a clone of it from another thread.
    pub stop: Stop,
    /// The results of earlier searches, which it uses and adds to.
    pub searches: SearchCache,
    /// White's and black's strength, to which it suits what it says about their moves.
    #[doc(hidden)]
    pub ratings: [Option<Rating>; 2],
}

impl Reviewer {
    /// Reviews the main line. The searching threads call `on_progress` with the number of positions done, and their
    /// total.
    pub fn review(&self, pgn_game: &PgnGame, on_progress: impl Fn(usize, usize) + Sync) -> io::Result<Review> {
        let (positions, moves) = pgn_game.main_line();
        let done = AtomicUsize::new(0);
        // A position takes two steps of about the same length: its search, and its move's explanation.
        let advance = || {
            let steps = done.fetch_add(1, Ordering::Relaxed);
            if steps.is_multiple_of(2) {
                on_progress(steps / 2 + 1, positions.len());
            }
        };
        let evaluations = self.in_parallel(positions.len(), |coach, index| {
            // This is the search that says that the cache covers the position.
            coach.searcher.position(&positions[index], Effort::Usual);
            let evaluation = coach.evaluate(&recent_moves(&positions, &moves, index));
            advance();
            if positions[index].turn() == Color::White { evaluation } else { -evaluation }
        })?;
        let moves = self.in_parallel(moves.len(), |coach, index| {
            let game = recent_moves(&positions, &moves, index);
            let explanation = moves[index].map(|mv| coach.explain_in(&game, mv, self.rating_in(&positions[index])));
            advance();
            explanation
        })?;
        Ok(Review { evaluations, moves })
    }

    /// Judges one of the position's legal moves.
    pub fn explain(&self, position: &Position, mv: Move) -> io::Result<Explanation> {
        Ok(self
            .in_parallel(1, |coach, _| coach.explain_in(&Game::new(*position), mv, self.rating_in(position)))?
            .remove(0))
    }

    fn rating_in(&self, position: &Position) -> Option<Rating> {
        self.ratings[position.turn().index()]
    }

    fn in_parallel<T: Send>(&self, tasks: usize, work: impl Fn(&mut Coach, usize) -> T + Sync) -> io::Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let take_tasks = || {
            let mut coach = Coach::new(self.searches.clone(), self.stop.clone());
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= tasks || self.stop.is_raised() {
                    return results;
                }
                results.push((index, work(&mut coach, index)));
            }
        };
        let threads =
            if self.threads == 0 { thread::available_parallelism().map_or(1, usize::from) } else { self.threads };
        let mut done = Vec::new();
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for _ in 0..threads.min(tasks) {
                let builder = thread::Builder::new().name("search".into()).stack_size(Engine::THREAD_STACK);
                workers.push(builder.spawn_scoped(scope, take_tasks)?);
            }
            for worker in workers {
                done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            io::Result::Ok(())
        })?;
        if self.stop.is_raised() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}

/// Returns the part of a main line that bears on the position at `index`: what can be repeated, and the last few moves.
pub fn recent_moves(positions: &[Position], moves: &[Option<Move>], index: usize) -> Game {
    const LAST_FEW: usize = 4;
    let wanted = usize::from(positions[index].halfmove_clock()).max(LAST_FEW);
    let length = moves[..index].iter().rev().take(wanted).take_while(|mv| mv.is_some()).count();
    let mut game = Game::new(positions[index - length]);
    for &mv in moves[index - length..index].iter().flatten() {
        game.play(mv);
    }
    game
}
