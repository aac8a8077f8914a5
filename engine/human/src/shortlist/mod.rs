//! The few moves that a person would think about, and what a short search says of each.

mod facts;

use std::cmp::Reverse;

use oakboard_rules::{Game, Move};
use oakboard_search::{Engine, Limits, Line, Report, Score, Stop, internals::Techniques};

use crate::{
    MoveChance,
    features::{Features, History, Player},
    network::{HIDDEN, Input, Policy, softmax},
};

const MOST_MOVES: usize = 8;
/// A move that the policy gives less is on the list only if it is the engine's choice.
const LEAST_CHANCE: f32 = 0.015;
pub(crate) const DEPTH: usize = 5;
/// Each search ends here even if it has not reached the depth.
const MOST_NODES: u64 = 7000;

/// A move on the shortlist.
pub struct Entry {
    /// The move itself.
    pub mv: Move,
    /// Its chance by the policy.
    pub chance: f32,
    /// Its score at the full depth.
    pub score: Score,
    /// What the reranker is told about it.
    pub inputs: Vec<Input>,
}

/// A position's legal moves, parted into those that are searched and the others.
pub struct Shortlist {
    /// The player's [skill](Player::skill).
    pub skill: f32,
    /// The likeliest first.
    pub entries: Vec<Entry>,
    /// The likeliest first.
    pub others: Vec<MoveChance>,
}

/// What the policy made of a move.
pub(crate) struct Glance {
    mv: Move,
    chance: f32,
    layer: [f32; HIDDEN],
}

impl Glance {
    pub(crate) fn move_chance(&self) -> MoveChance {
        MoveChance { mv: self.mv, chance: self.chance }
    }
}

impl Shortlist {
    /// Lists the moves at the end of a game. It is empty if there is none.
    pub fn new(policy: &Policy, game: &Game, player: Player) -> Self {
        let mut glances = glance(policy, game, player);
        let mut engine = new_engine();
        let best = search(&mut engine, game, Vec::new()).pop().and_then(|mut lines| lines.pop());
        let is_best = |glance: &Glance| best.as_ref().is_some_and(|line| line.first == glance.mv);
        let likely = glances.iter().take(MOST_MOVES).filter(|glance| glance.chance >= LEAST_CHANCE).count();
        let mut others = glances.split_off(likely);
        if let Some(index) = others.iter().position(is_best) {
            glances.push(others.remove(index));
        }

        // What the first search has learnt would let the shallow depths see further than they should.
        let depths = search(&mut new_engine(), game, glances.iter().map(|glance| glance.mv).collect());
        let entry = |(rank, glance): (usize, &Glance)| Entry {
            mv: glance.mv,
            chance: glance.chance,
            score: line_of(&depths[DEPTH - 1], glance.mv).score,
            inputs: facts::describe(game.position(), &glances, rank, &depths, player.skill()).0,
        };
        Self {
            skill: player.skill(),
            entries: glances.iter().enumerate().map(entry).collect(),
            others: others.iter().map(Glance::move_chance).collect(),
        }
    }

    /// Returns how many different inputs an entry can have.
    pub(crate) fn rows() -> usize {
        let game = Game::default();
        let mv = game.position().legal_moves()[0];
        let depths = search(&mut new_engine(), &game, vec![mv]);
        facts::describe(game.position(), &[Glance { mv, chance: 1.0, layer: [0.0; HIDDEN] }], 0, &depths, 0.0).1
    }
}

/// Returns every legal move, the likeliest first.
pub(crate) fn glance(policy: &Policy, game: &Game, player: Player) -> Vec<Glance> {
    let moves = game.position().legal_moves();
    let (_, activations) = policy.run(&Features::new(History::until(game, usize::MAX), &moves, player));
    let mut chances: Vec<f32> = activations.iter().map(|activation| activation.score).collect();
    softmax(&mut chances);
    let mut glances = Vec::new();
    for ((mv, activation), chance) in moves.into_iter().zip(activations).zip(chances) {
        glances.push(Glance { mv, chance: chance.max(f32::MIN_POSITIVE), layer: activation.second });
    }
    glances.sort_by_key(|glance| Reverse(glance.chance.to_bits()));
    glances
}

/// Returns an engine that gives the same scores on every device, and takes any repetition for a draw, as people do.
pub(crate) fn new_engine() -> Engine {
    let mut engine = Engine::calibrated(128 << 10);
    engine.leave_out(Techniques::ENDGAME_TABLES | Techniques::THREEFOLD);
    engine
}

/// Returns the lines of each depth: one for each of `moves`, or with none given, only the best.
fn search(engine: &mut Engine, game: &Game, moves: Vec<Move>) -> Vec<Vec<Line>> {
    engine.set_lines(moves.len());
    let mut limits = Limits::depth(DEPTH as u8);
    limits.nodes = Some(MOST_NODES);
    limits.only = moves;
    let mut depths = Vec::new();
    let last = engine.search(game, &limits, &Stop::default(), |report: &Report| depths.push(report.lines.clone()));
    depths.resize(DEPTH, depths.last().cloned().unwrap_or(last.lines));
    depths
}

fn line_of(lines: &[Line], mv: Move) -> &Line {
    lines.iter().find(|line| line.first == mv).expect("a search has a line for each move that it is given")
}

/// Returns a score on a scale on which like differences feel alike: a pawn is 0.4 in a level game, and less in a won one.
/// Unlike winning chances it never flattens out, so a lost game still has better and worse moves.
pub(crate) fn advantage(score: Score) -> f32 {
    match score.mate_in() {
        Some(moves) => (6.0 - 0.15 * moves.abs().min(8) as f32).copysign(moves as f32),
        None => (score.centipawns() as f32 / 250.0).asinh(),
    }
}
