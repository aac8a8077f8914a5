//! The coach on threads of its own. Each position is searched by itself, so their number changes nothing.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use oakboard_pgn::Record;
use oakboard_rules::{Color, Move, Position};
use oakboard_search::{Engine, Stop};

use crate::{Coach, Explanation, Review, Searches};

/// Its calls fail with [`io::ErrorKind::Interrupted`] once it is stopped, and otherwise only if the system has no
/// thread to give.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reviewer {
    /// Zero means as many as there are cores.
    pub threads: usize,
    pub stop: Stop,
    /// It uses what is here, and adds what it finds.
    pub searches: Searches,
}

impl Reviewer {
    /// Reviews the main line. `on_progress` hears how many positions of how many are done.
    pub fn review(&self, record: &Record, on_progress: impl Fn(usize, usize) + Sync) -> io::Result<Review> {
        let ((positions, moves), done) = (record.main_line(), AtomicUsize::new(0));
        let evaluations = self.in_parallel(positions.len(), |coach, index| {
            let evaluation = coach.appraise(&positions[index]).evaluation;
            on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, positions.len());
            if positions[index].turn() == Color::White { evaluation } else { -evaluation }
        })?;
        let moves =
            self.in_parallel(moves.len(), |coach, index| moves[index].map(|mv| coach.explain(&positions[index], mv)))?;
        Ok(Review { evaluations, moves })
    }

    /// Judges one of the position's legal moves.
    pub fn explain(&self, position: &Position, mv: Move) -> io::Result<Explanation> {
        Ok(self.in_parallel(1, |coach, _| coach.explain(position, mv))?.remove(0))
    }

    fn in_parallel<T: Send>(&self, tasks: usize, work: impl Fn(&mut Coach, usize) -> T + Sync) -> io::Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let take_tasks = || {
            let mut coach = Coach::new(self.searches.clone(), self.stop.clone());
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices
                .take_while(|&index| index < tasks && !self.stop.is_raised())
                .map(|index| (index, work(&mut coach, index)))
                .collect::<Vec<_>>()
        };
        let threads =
            if self.threads == 0 { thread::available_parallelism().map_or(1, usize::from) } else { self.threads };
        let mut done: Vec<_> = thread::scope(|scope| {
            let spawn = |_| {
                thread::Builder::new()
                    .name("search".into())
                    .stack_size(Engine::THREAD_STACK)
                    .spawn_scoped(scope, take_tasks)
            };
            let workers = (0..threads.min(tasks)).map(spawn).collect::<io::Result<Vec<_>>>()?;
            io::Result::Ok(
                workers
                    .into_iter()
                    .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                    .collect(),
            )
        })?;
        if self.stop.is_raised() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}
