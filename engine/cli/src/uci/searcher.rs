//! The thread that searches, so that the session can go on reading commands.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use oakboard_cli::dialogue::{Go, Options};
use oakboard_rules::Game;
use oakboard_search::{Book, Engine, Means, Report, Stop, choose_move};
use rand::{SeedableRng, rngs::StdRng};

use super::say;

const LOOK_EVERY: Duration = Duration::from_millis(10);

type Task = Box<dyn FnOnce(&mut Mind) + Send>;

/// What lives on the search thread.
struct Mind {
    engine: Engine,
    rng: StdRng,
    applied: Options,
}

struct Running {
    stop: Stop,
    endless: bool,
    /// Raised once the search is not, or no longer, a guess at the opponent's move.
    confirmed: Stop,
    /// Closes when the search has given its move.
    done: Receiver<()>,
}

impl Running {
    /// Whether it would never give its move if nobody said anything.
    fn waits_for_the_gui(&self) -> bool {
        self.endless || !self.confirmed.is_raised()
    }
}

pub(super) struct Searcher {
    tasks: Sender<Task>,
    thread: JoinHandle<()>,
    running: Vec<Running>,
}

impl Searcher {
    pub(super) fn start() -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let thread = thread::Builder::new().stack_size(Engine::THREAD_STACK).spawn(move || {
            let applied = Options::default();
            let mut mind = Mind { engine: Engine::new(applied.hash_megabytes), rng: StdRng::from_os_rng(), applied };
            queue.into_iter().for_each(|task| task(&mut mind));
        })?;
        Ok(Self { tasks, thread, running: Vec::new() })
    }

    /// Queues a task, and returns a channel that closes when it is done.
    fn queue(&self, task: impl FnOnce(&mut Mind) + Send + 'static) -> Receiver<()> {
        let (alive, done) = mpsc::channel();
        // The thread takes tasks for as long as this sender lives.
        let _ = self.tasks.send(Box::new(move |mind| {
            task(mind);
            drop::<Sender<()>>(alive);
        }));
        done
    }

    /// Starts a search after any that are under way. With no game, its answer is the null move.
    pub(super) fn search(&mut self, game: Option<Game>, go: Go, options: &Options) {
        self.stop_where(Running::waits_for_the_gui);
        let stop = Stop::default();
        let confirmed = Stop::default();
        if !go.ponder {
            confirmed.raise();
        }
        let endless = go.is_endless();
        let done = self.queue({
            let stop = stop.clone();
            let confirmed = confirmed.clone();
            let options = *options;
            move |mind| {
                mind.apply(options);
                let best = game.and_then(|game| mind.best_move(&game, &go, &stop));
                while !stop.is_raised() && (go.infinite || !confirmed.is_raised()) {
                    thread::park();
                }
                say(&format!("bestmove {}", best.as_deref().unwrap_or("0000")));
            }
        });
        self.running.push(Running { stop, endless, confirmed, done });
    }

    pub(super) fn ponder_hit(&mut self) {
        for search in &self.running {
            search.confirmed.raise();
        }
        self.thread.thread().unpark();
    }

    pub(super) fn stop(&mut self) {
        self.stop_where(|_| true);
    }

    fn stop_where(&mut self, chosen: impl Fn(&Running) -> bool) {
        self.running.retain(|search| search.done.try_recv() == Err(mpsc::TryRecvError::Empty));
        self.running.iter().filter(|search| chosen(search)).for_each(|search| search.stop.raise());
        self.thread.thread().unpark();
    }

    /// Lets the searches with a limit finish, unless they are called off meanwhile, and stops the others.
    pub(super) fn wait(&mut self, mut is_called_off: impl FnMut() -> bool) {
        self.stop_where(Running::waits_for_the_gui);
        while let Some(last) = self.running.last()
            && last.done.recv_timeout(LOOK_EVERY) == Err(mpsc::RecvTimeoutError::Timeout)
        {
            if is_called_off() {
                self.stop();
            }
        }
        self.running.clear();
    }

    /// Does the slow part of setting up now, unless a search is under way, which must not hold up `readyok`.
    pub(super) fn settle(&mut self, options: &Options) {
        self.stop_where(|search| search.stop.is_raised());
        if self.running.iter().all(|search| search.stop.is_raised()) {
            let options = *options;
            self.queue(move |mind| mind.apply(options)).into_iter().for_each(drop);
            oakboard_search::prepare_tables();
        }
    }

    pub(super) fn new_game(&self) {
        self.queue(|mind| mind.engine.clear());
    }
}

impl Mind {
    fn apply(&mut self, options: Options) {
        if options.hash_megabytes != self.applied.hash_megabytes {
            self.engine.set_hash(options.hash_megabytes);
        }
        if let Some(seed) = options.seed.filter(|_| options.seed != self.applied.seed) {
            self.rng = StdRng::seed_from_u64(seed);
        }
        self.engine.set_threads(options.threads);
        self.engine.set_lines(options.lines);
        self.applied = options;
    }

    /// Returns it in UCI's notation.
    fn best_move(&mut self, game: &Game, go: &Go, stop: &Stop) -> Option<String> {
        let options = self.applied;
        let position = game.position();
        let wants_book =
            options.level.is_none() && options.own_book == Some(true) && !go.infinite && go.limits.only.is_empty();
        let best = wants_book.then(|| Book::built_in().pick(position, &mut self.rng)).flatten().or_else(|| {
            let report = match options.level {
                None => self.engine.search(game, &go.limits, stop, |report| inform(game, report)),
                Some(level) => {
                    let mut means = Means::default();
                    (means.threads, means.stop, means.clock) = (options.threads, stop.clone(), go.limits.clock);
                    means.book = options.own_book != Some(false);
                    choose_move(level, game, &means, &mut self.rng)
                }
            };
            inform(game, &report);
            report.best().map(|line| line.first)
        });
        best.map(|mv| position.uci(mv))
    }
}

fn inform(game: &Game, report: &Report) {
    if report.lines.is_empty() {
        say(if game.position().in_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    for (rank, line) in (1..).zip(&report.lines).filter(|_| report.depth > 0) {
        let score =
            line.score.mate_in().map_or(format!("cp {}", line.score.centipawns()), |moves| format!("mate {moves}"));
        let mut position = *game.position();
        let mut moves = String::new();
        for &mv in std::iter::once(&line.first).chain(&line.continuation) {
            moves.extend([" ", &position.uci(mv)]);
            position = position.after(mv);
        }
        say(&format!(
            "info depth {} seldepth {} multipv {rank} score {score} nodes {} nps {} time {} pv{moves}",
            report.depth,
            report.selective_depth,
            report.nodes,
            report.nodes_per_second(),
            report.elapsed.as_millis(),
        ));
    }
}
