//! Runs numbered tasks on several threads, with a progress bar.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use oakboard_search::Engine;
use rand::{SeedableRng, rngs::StdRng};

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Pool {
    /// How many games to play at once
    #[arg(long, short, default_value_t = thread::available_parallelism().map_or(1, usize::from))]
    pub(crate) jobs: usize,
    /// The seed of every chance. The same seed gives the same games, unless a player goes by time
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
}

impl Pool {
    /// Returns what `work` makes of each item, in their order.
    pub(crate) fn map<Item: Sync, Done: Send>(
        self,
        items: &[Item],
        work: impl Fn(&Item, &mut StdRng) -> Result<Done> + Sync,
    ) -> Result<Vec<Done>> {
        let mut all = Vec::new();
        let collect = |done, _: &ProgressBar| {
            all.push(done);
            Ok(ControlFlow::Continue(()))
        };
        self.run(items.len(), || Ok(()), |(), number, rng| work(&items[number], rng), collect)?;
        Ok(all)
    }

    /// Runs `work` for each number below `tasks`. Each thread makes its own state and takes the next task. Every task
    /// has a generator of its own and results reach `collect` in order, so the number of threads changes nothing.
    pub(crate) fn run<State, Done: Send>(
        self,
        tasks: usize,
        make_state: impl Fn() -> Result<State> + Sync,
        work: impl Fn(&mut State, usize, &mut StdRng) -> Result<Done> + Sync,
        mut collect: impl FnMut(Done, &ProgressBar) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let bar = ProgressBar::new(tasks as u64)
            .with_style(ProgressStyle::with_template("{bar:24} {pos}/{len} {eta} {msg}")?);
        let next_task = AtomicUsize::new(0);
        let outcome = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..self.jobs.clamp(1, tasks.max(1)) {
                let sender = sender.clone();
                let next_task = &next_task;
                let make_state = &make_state;
                let work = &work;
                thread::Builder::new().stack_size(Engine::THREAD_STACK).spawn_scoped(scope, move || {
                    let mut state = match make_state() {
                        Ok(state) => state,
                        Err(error) => return drop(sender.send(Err(error))),
                    };
                    while let task = next_task.fetch_add(1, Ordering::Relaxed)
                        && task < tasks
                    {
                        let mut rng = StdRng::seed_from_u64(self.seed << 32 ^ task as u64);
                        if sender.send(work(&mut state, task, &mut rng).map(|done| (task, done))).is_err() {
                            break;
                        }
                    }
                })?;
            }
            drop(sender);
            let mut early = BTreeMap::new();
            for finished in receiver {
                let (task, done) = finished?;
                early.insert(task, done);
                while let Some(done) = early.remove(&(bar.position() as usize)) {
                    bar.inc(1);
                    if collect(done, &bar)?.is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        });
        bar.finish_and_clear();
        outcome
    }
}
