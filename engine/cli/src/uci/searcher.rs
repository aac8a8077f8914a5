//! The thread that searches, so that the session can go on reading commands.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use oakboard_cli::parser::{Go, Options};
use oakboard_human::Opponent;
use oakboard_rules::Game;
use oakboard_search::{Book, Engine, Report, SearchOptions, Stop, choose_move};
use rand::{SeedableRng, rngs::StdRng};

use super::say;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

type Task = Box<dyn FnOnce(&mut SearchState) + Send>;

/// What lives on the search thread.
struct SearchState {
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
            let mut state =
                SearchState { engine: Engine::new(applied.hash_megabytes), rng: StdRng::from_os_rng(), applied };
            for task in queue {
                task(&mut state);
            }
        })?;
        Ok(Self { tasks, thread, running: Vec::new() })
    }

    /// Queues a task, and returns a channel that closes when it is done.
    fn queue(&self, task: impl FnOnce(&mut SearchState) + Send + 'static) -> Receiver<()> {
        let (alive, done) = mpsc::channel();
        // The thread takes tasks for as long as this sender lives.
        let _ = self.tasks.send(Box::new(move |state| {
            task(state);
            drop::<Sender<()>>(alive);
        }));
        done
    }

    /// Starts a search after any that are under way. With no game, its answer is the null move.
    pub(super) fn search(&mut self, game: Option<Game>, mut go: Go, options: &Options) {
        self.stop_where(Running::waits_for_the_gui);
        let stop = Stop::default();
        let confirmed = Stop::default();
        if !go.ponder {
            confirmed.raise();
        }
        go.limits.ponder_hit = Some(confirmed.clone());
        let endless = go.is_endless();
        let done = self.queue({
            let stop = stop.clone();
            let confirmed = confirmed.clone();
            let options = *options;
            move |state| {
                state.apply(options);
                let best = game.and_then(|game| state.best_move(&game, &go, &stop));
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
        for search in &self.running {
            if chosen(search) {
                search.stop.raise();
            }
        }
        self.thread.thread().unpark();
    }

    /// Lets the searches with a limit finish, unless they are cancelled meanwhile, and stops the others.
    pub(super) fn wait(&mut self, mut is_cancelled: impl FnMut() -> bool) {
        self.stop_where(Running::waits_for_the_gui);
        while let Some(last) = self.running.last()
            && last.done.recv_timeout(POLL_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout)
        {
            if is_cancelled() {
                self.stop();
            }
        }
        self.running.clear();
    }

    /// Does the slow part of setting up now, unless a search is under way, which must not hold up `readyok`.
    pub(super) fn prepare(&mut self, options: &Options) {
        self.stop_where(|search| search.stop.is_raised());
        if self.running.iter().all(|search| search.stop.is_raised()) {
            let options = *options;
            let done = self.queue(move |state| state.apply(options));
            // Nothing is sent, so this returns when the channel closes.
            let _ = done.recv();
            oakboard_search::prepare_tables();
        }
    }

    pub(super) fn new_game(&self) {
        self.queue(|state| state.engine.clear());
    }
}

impl SearchState {
    fn apply(&mut self, options: Options) {
        if options.hash_megabytes != self.applied.hash_megabytes {
            self.engine.set_hash(options.hash_megabytes);
        }
        if let Some(seed) = options.seed
            && options.seed != self.applied.seed
        {
            self.rng = StdRng::seed_from_u64(seed);
        }
        self.engine.set_threads(options.threads);
        self.engine.set_lines(options.lines);
        self.applied = options;
    }

    /// Returns what follows `bestmove`.
    fn best_move(&mut self, game: &Game, go: &Go, stop: &Stop) -> Option<String> {
        let options = self.applied;
        let position = game.position();
        if options.limits_strength
            && go.limits.only.is_empty()
            && let Some(reply) = Opponent::from(options.rating).reply(game, None, &mut self.rng)
        {
            return Some(position.uci(reply.mv));
        }
        let wants_book =
            options.level.is_none() && options.own_book == Some(true) && !go.infinite && go.limits.only.is_empty();
        if wants_book && let Some(mv) = Book::built_in().pick(position, &mut self.rng) {
            return Some(position.uci(mv));
        }
        let report = match options.level {
            None => self.engine.search(game, &go.limits, stop, |report| print_info(game, report)),
            Some(level) => {
                let mut search_options = SearchOptions::default();
                search_options.threads = options.threads;
                search_options.stop = stop.clone();
                search_options.clock = go.limits.clock;
                search_options.book = options.own_book != Some(false);
                choose_move(level, game, &search_options, &mut self.rng)
            }
        };
        print_info(game, &report);
        let line = report.best()?;
        let reply = line.continuation.first().filter(|_| options.ponder);
        let ponder = reply.map(|&reply| format!(" ponder {}", position.after(line.first).uci(reply)));
        Some(position.uci(line.first) + &ponder.unwrap_or_default())
    }
}

fn print_info(game: &Game, report: &Report) {
    if report.lines.is_empty() {
        say(if game.position().in_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    if report.depth == 0 {
        return;
    }
    for (rank, line) in (1..).zip(&report.lines) {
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
