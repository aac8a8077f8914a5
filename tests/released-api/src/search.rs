//! The released API of `oakboard-search`.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    time::Duration,
};

use oakboard_rules::{Game, Move, Position, Variant};
use oakboard_search::{
    Book, BookLine, Clock, Engine, Horizon, Level, Limits, Line, Means, Report, Score, Stop, Style, bench, choose_move,
    hint, prepare_tables,
};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    checks::{Auto, Data},
    rules::game_of,
};

implements! {
    Book: [Auto + Debug + Default];
    BookLine: [Auto + Clone + Debug];
    Clock: [Data + Copy];
    Engine: [Auto];
    Horizon: [Data + Copy];
    Level: [Data + Copy + Ord + Hash + Display];
    Limits: [Auto + Clone + Debug + Default];
    Line: [Data];
    Means: [Auto + Clone + Debug + Default];
    Report: [Auto + Clone + Debug + Default];
    Score: [Data + Copy + Default + Ord];
    Stop: [Auto + Clone + Debug + Default];
    Style: [Auto + Copy + Debug + PartialEq];
}

fields!(exhaustive Clock { remaining: Duration, increment: Duration, moves_to_go: Option<u32> });
fields!(BookLine { name: &'static str, moves: Vec<Move> });
fields!(Line { first: Move, continuation: Vec<Move>, score: Score });
fields!(Means { threads: usize, stop: Stop, clock: Option<Clock>, book: bool });
fields!(Report { lines: Vec<Line>, depth: u8, selective_depth: u8, nodes: u64, elapsed: Duration });
fields!(Style { horizon: Horizon, quiescence: bool, misses: f64, forgets: f64, tolerance: i32, book: bool });
fields!(Limits {
    depth: Option<u8>,
    nodes: Option<u64>,
    move_time: Option<Duration>,
    node_floor: u64,
    clock: Option<Clock>,
    mate: Option<u8>,
    only: Vec<Move>,
});

variants!(exhaustive Horizon { Plies { 0: u8 }, Nodes { 0: u64 }, Time { time: Duration, floor: u64 } });

items! {
    bench => fn() -> Report;
    prepare_tables => fn();
    choose_move => fn(Level, &Game, &Means, &mut StdRng) -> Report;
    hint => fn(&Game, &Means) -> Report;

    Book::built_in => fn() -> &'static Book;
    Book::lines => fn(&Book) -> &[BookLine];
    Book::openings => fn(&Book) -> Vec<&BookLine>;
    Book::pick => fn(&Book, &Position, &mut StdRng) -> Option<Move>;
    Book::opening => fn(&Book, &Game) -> Option<&'static str>;

    Engine::THREAD_STACK => usize;
    Engine::new => fn(usize) -> Engine;
    Engine::set_hash => fn(&mut Engine, usize);
    Engine::set_threads => fn(&mut Engine, usize);
    Engine::set_lines => fn(&mut Engine, usize);
    Engine::clear => fn(&mut Engine);
    // The callback needs no trait but `FnMut`.
    Engine::search => fn(&mut Engine, &Game, &Limits, &Stop, Box<dyn FnMut(&Report)>) -> Report;

    [Level::BEGINNER, Level::EASY, Level::MEDIUM, Level::HARD, Level::EXPERT] => [Level; 5];
    Level::NAMED => [(Level, &str); 5];
    Level::new => fn(u8) -> Option<Level>;
    Level::parse => fn(&str) -> Option<Level>;
    || Box::new(Level::all()) => fn() -> Box<dyn Iterator<Item = Level>>;
    Level::step => fn(Level) -> u8;
    Level::name => fn(Level) -> Option<&'static str>;
    Level::style => fn(Level) -> Style;

    Limits::depth => fn(u8) -> Limits;
    Limits::nodes => fn(u64) -> Limits;
    Limits::move_time => fn(Duration) -> Limits;
    Limits::clock => fn(Clock) -> Limits;

    Report::best => fn(&Report) -> Option<&Line>;
    Report::nodes_per_second => fn(&Report) -> u64;

    Score::centipawns => fn(Score) -> i32;
    Score::mate_in => fn(Score) -> Option<i32>;

    Stop::raise => fn(&Stop);
    Stop::is_raised => fn(&Stop) -> bool;
}

#[test]
fn the_engine_and_a_hint_find_a_mate() {
    let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w", Variant::Standard).unwrap());
    let mate = game.read_move("Ra8").unwrap();
    let mut engine = Engine::new(1);
    engine.set_lines(2);
    let mut depths = Vec::new();
    let report = engine.search(&game, &Limits::depth(3), &Stop::default(), |report| depths.push(report.depth));
    assert_eq!(depths, [1, 2, 3]);
    assert_eq!(report.lines.len(), 2);
    assert_eq!(report.best().unwrap().first, mate);
    assert_eq!(report.best().unwrap().score.mate_in(), Some(1));
    assert_eq!(hint(&game, &Means::default()).best().unwrap().first, mate);
}

#[test]
fn a_level_plays_with_the_book_or_without() {
    let level = Level::parse("medium").unwrap();
    assert_eq!(level, Level::MEDIUM);
    assert_eq!(Level::NAMED.map(|(level, _)| level.step()), [1, 4, 8, 12, 20]);
    assert_eq!(level.to_string(), "Medium");

    let game = game_of("e4 c5");
    assert!(Book::built_in().opening(&game).unwrap().starts_with("Sicilian"));
    let mut rng = StdRng::seed_from_u64(1);
    let mut means = Means::default();
    assert_eq!(choose_move(level, &game, &means, &mut rng).depth, 0);
    means.book = false;
    let report = choose_move(level, &game, &means, &mut rng);
    assert!(report.depth > 0);
    assert!(game.position().legal_moves().contains(&report.best().unwrap().first));
}
