//! What can be measured of a puzzle that bears on how hard people find it.

use oakboard_human::{MoveChance, Rating, predict, predict_at_a_glance};
use oakboard_practice::{Pattern, Puzzle};
use oakboard_rules::{Game, Move, Position, Role};
use oakboard_search::{Engine, Limits, Report, Stop, internals::exchange_at_least};

/// The players whose first glance is asked for.
const RATINGS: [f64; 3] = [800.0, 1500.0, 2200.0];
/// The depth, in half-moves, to which a plain search looks for the first move.
const DEEPEST: u8 = 6;

pub(super) fn features(puzzle: &Puzzle) -> Vec<f64> {
    let mut features = of_the_line(puzzle);
    for rating in RATINGS.map(Rating::nearest) {
        features.extend(of_people(puzzle, |game| predict_at_a_glance(game, rating)));
    }
    features.extend(of_people(puzzle, |game| predict(game, Rating::nearest(RATINGS[1]))));
    features.extend(of_the_search(puzzle));
    features
}

/// How likely a model of people's moves finds the solution, and the replies that the solver must foresee.
fn of_people(puzzle: &Puzzle, model: impl Fn(&Game) -> Vec<MoveChance>) -> [f64; 10] {
    let mut game = Game::new(*puzzle.line.start());
    let [mut own, mut replies, mut ranks, mut doubts] = [const { Vec::new() }; 4];
    for (ply, &mv) in puzzle.line.moves().iter().enumerate() {
        if ply % 2 == 1 {
            let chances = model(&game);
            let is_right = |it: &MoveChance| puzzle.accepts(ply, it.mv);
            own.push(surprise(chances.iter().filter(|it| is_right(it)).map(|it| it.chance).sum()));
            ranks.push(chances.iter().position(is_right).unwrap_or(0) as f64);
            doubts.push(chances.iter().map(|it| f64::from(it.chance) * surprise(it.chance)).sum());
        } else {
            let chances = predict_at_a_glance(&game, Rating::nearest(RATINGS[1]));
            replies.push(surprise(chances.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.chance)));
        }
        game.play(mv);
    }
    let sum = |values: &[f64]| values.iter().sum::<f64>();
    let most = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let (first, later) = (own[0], &own[1..]);
    [
        first,
        sum(&own),
        most(&own),
        sum(later),
        ranks[0],
        sum(&ranks),
        doubts[0],
        sum(&doubts),
        replies[0],
        sum(&replies[1..]),
    ]
}

fn surprise(chance: f32) -> f64 {
    -f64::from(chance.max(1e-5)).ln()
}

/// The depth from which on a plain search has the first move, and how it and the next best score.
fn of_the_search(puzzle: &Puzzle) -> [f64; 4] {
    let mut last_miss = 0;
    let note = |report: &Report| {
        if report.best().is_some_and(|best| !puzzle.accepts(1, best.first)) {
            last_miss = report.depth;
        }
    };
    let mut engine = Engine::calibrated(128 << 10);
    engine.set_lines(2);
    let report = engine.search(&Game::new(puzzle.line.positions()[1]), &Limits::depth(DEEPEST), &Stop::default(), note);
    let [best, next] =
        [0, 1].map(|rank| report.lines.get(rank).map_or(-2000, |it| it.score.centipawns().clamp(-2000, 2000)));
    [last_miss.into(), best, next, best - next].map(f64::from)
}

fn of_the_line(puzzle: &Puzzle) -> Vec<f64> {
    let line = &puzzle.line;
    let solver = puzzle.solver();
    let start = &line.positions()[1];
    let first = line.moves()[1];
    let facts = start.facts(first);
    let count = |is: fn(&Position, Move) -> bool| puzzle.solution().filter(|&(at, mv)| is(at, mv)).count();
    let is_quiet = |at: &Position, mv| at.captured(mv).is_none() && !at.after(mv).in_check();
    let is_sacrifice = |at: &Position, mv| !exchange_at_least(at, mv, 0);
    let moves = start.legal_moves();
    let move_pairs = puzzle.solution().zip(puzzle.solution().skip(1));
    let defender_turns = line.turns().skip(2).step_by(2);
    let amounts = [
        line.moves().len() / 2,
        count(is_quiet),
        count(is_sacrifice),
        count(|at, mv| at.after(mv).in_check()),
        count(|at, mv| at.captured(mv).is_some()),
        moves.len(),
        moves.iter().filter(|&&mv| start.after(mv).in_check()).count(),
        moves.iter().filter(|&&mv| start.captured(mv).is_some()).count(),
        start.after(first).legal_moves().len(),
        start.board().occupied().count() as usize,
        start.board().points(solver) as usize,
        // A capture that seems to win something tempts the solver away from the answer.
        moves.iter().filter(|&&mv| mv != first && exchange_at_least(start, mv, 1)).count(),
        first.from().distance(first.to()).into(),
        move_pairs.filter(|((_, one), (_, next))| next.from() != one.to()).count(),
        defender_turns.map(|(at, _)| at.legal_moves().len().ilog2() as usize).sum(),
        facts.piece.role.index(),
        facts.captured.map_or(0, |taken| taken.role.points() as usize),
        facts.to.relative_to(solver).rank().into(),
        start.king(!solver).relative_to(!solver).rank().into(),
    ];
    let marks = [
        puzzle.is_mate(),
        is_quiet(start, first),
        is_sacrifice(start, first),
        facts.check,
        facts.to == line.moves()[0].to(),
        facts.to.relative_to(solver).rank() < facts.from.relative_to(solver).rank(),
        facts.piece.role == Role::Knight,
        start.in_check(),
    ];
    let lead = |at: &Position| f64::from(at.board().points(solver)) - f64::from(at.board().points(!solver));
    let material = [lead(start), lead(line.position()), lead(line.position()) - lead(start)];
    let marks = marks.into_iter().chain(Pattern::ALL.map(|pattern| puzzle.is_tagged(pattern)));
    amounts.map(|amount| amount as f64).into_iter().chain(material).chain(marks.map(f64::from)).collect()
}
