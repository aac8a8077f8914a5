//! Looks through games between the levels for mistakes that exactly one line punishes.

use std::{
    collections::{HashMap, HashSet},
    iter,
    ops::{ControlFlow, RangeInclusive},
    path::PathBuf,
};

use anyhow::{Context, Result};
use oakboard_coach::{Evaluation, internals::decisive_part};
use oakboard_practice::{Pattern, Puzzle};
use oakboard_rules::{Color, Game, Move, Position, Role};
use oakboard_search::{Engine, Level, Limits, Line, SearchOptions, Stop, choose_move, internals::Techniques};
use rand::{Rng, rngs::StdRng};

use super::alternatives;
use crate::parallel::Pool;

/// The steps that play the games. They open from the book and count their trades, and fall for tactics as learners do.
const STEPS: RangeInclusive<u8> = 6..=9;
const LONGEST_GAME: usize = 120;
/// The half-moves before which no puzzle is taken, since the games are too much alike there.
const EARLIEST: usize = 14;
/// The most half-moves of a puzzle, the mistake included.
const LONGEST_PUZZLE: usize = 8;
const QUICK_NODES: u64 = 250;
const FULL_NODES: u64 = 5_000;
/// The centipawns, on the coach's scale, that a solution must reach. This and the next leave room for another engine to
/// see things a little differently.
const WINNING: i32 = 230;
const NOT_WINNING: i32 = 130;
/// A move that loses this much is taken back.
const BLUNDER: i32 = 160;
/// A side that is this far behind resigns.
const RESIGN: i32 = 520;
/// The most moves to try as mistakes, and within how many centipawns of the one that looks best.
const TEMPTING: (usize, i32) = (12, 90);
const TEMPTING_NEAR_PROMOTION: (usize, i32) = (30, 900);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Where to write the puzzles, which have no ratings yet
    out: PathBuf,
    #[arg(long, default_value_t = 6000)]
    games: usize,
    /// Take no more than this many that are chiefly of one pattern
    #[arg(long, default_value_t = 560)]
    each: usize,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    let mut counts = HashMap::new();
    let mine_game = |miner: &mut Miner, _, rng: &mut StdRng| miner.mine_game(rng);
    options.pool.run(
        options.games,
        || Ok(Miner::new()),
        mine_game,
        |found, bar| {
            for puzzle in found {
                let is_rare = puzzle.is_tagged(Pattern::Promotion);
                let count = counts.entry(puzzle.patterns().next()).or_insert(0);
                if (is_rare || *count < options.each) && seen.insert(puzzle.line.positions()[1].key()) {
                    *count += 1;
                    puzzles.push(Puzzle { id: format!("oak{:04}", puzzles.len() + 1), ..puzzle });
                }
            }
            bar.set_message(format!("{} puzzles", puzzles.len()));
            Ok(ControlFlow::Continue(()))
        },
    )?;
    super::write(&puzzles, &options.out)
}

fn lead(line: &Line) -> i32 {
    match Evaluation::from(line.score) {
        Evaluation::Centipawns(lead) => lead,
        Evaluation::Mates(_) => i32::MAX,
        Evaluation::IsMated(_) => -i32::MAX,
    }
}

struct Miner {
    engine: Engine,
    /// The engine that scores several moves at once, and never sees what the other has found.
    shallow: Engine,
}

impl Miner {
    fn new() -> Self {
        let mut shallow = Engine::new(1);
        shallow.set_techniques(Techniques::QUIESCENCE);
        Self { engine: Engine::new(1), shallow }
    }

    fn search(&mut self, position: &Position, nodes: u64, only: Vec<Move>) -> Option<Line> {
        let mut limits = Limits::nodes(nodes);
        limits.only = only;
        self.engine.search(&Game::new(*position), &limits, &Stop::default(), |_| {}).lines.into_iter().next()
    }

    /// Plays one game, and returns its puzzles. A move that would lose it is taken back, so that it stays a fight.
    fn mine_game(&mut self, rng: &mut StdRng) -> Result<Vec<Puzzle>> {
        self.engine.clear();
        self.shallow.clear();
        let level = Level::new(rng.random_range(STEPS)).context("there is no such step")?;
        let mut game = Game::default();
        let mut found = Vec::<Puzzle>::new();
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let before = *game.position();
            let sound = self.search(&before, 2 * QUICK_NODES, Vec::new()).context("no move")?;
            let lead_before = lead(&sound);
            if lead_before.abs() >= RESIGN {
                break;
            }
            let chosen = choose_move(level, &game, &SearchOptions::default(), rng).best().context("no move")?.first;
            let is_open = -lead_before <= NOT_WINNING && game.moves().len() >= EARLIEST && looks_real(&before);
            for mistake in if is_open { self.tempting_moves(&before, chosen) } else { Vec::new() } {
                // A chance that several moves allow would give much the same puzzle again.
                let is_new = |answer| found.iter().all(|old| old.line.moves()[1] != answer);
                let quick = self.search(&before.after(mistake), QUICK_NODES, Vec::new());
                if quick.is_some_and(|quick| lead(&quick) >= WINNING && is_new(quick.first)) {
                    found.extend(self.puzzle(&before, mistake, rng));
                }
            }
            let lead_after =
                self.search(&before.after(chosen), QUICK_NODES, Vec::new()).map_or(0, |reply| -lead(&reply));
            game.play(if lead_before.saturating_sub(lead_after) >= BLUNDER { sound.first } else { chosen });
        }
        Ok(found)
    }

    /// Returns the level's own move, and those that look about as good as any when only the captures are counted.
    fn tempting_moves(&mut self, position: &Position, chosen: Move) -> Vec<Move> {
        // Sound puzzles about promotion are rare, so with a pawn close to it many more moves are looked at.
        let them = !position.turn();
        let board = position.board();
        let is_close = board.pieces(them, Role::Pawn).into_iter().any(|pawn| pawn.relative_to(them).rank() >= 5);
        let (most, margin) = if is_close { TEMPTING_NEAR_PROMOTION } else { TEMPTING };
        self.shallow.set_lines(most);
        let lines = self.shallow.search(&Game::new(*position), &Limits::depth(1), &Stop::default(), |_| {}).lines;
        let best = lines.first().map_or(0, |line| line.score.centipawns());
        let near = lines.iter().filter(|line| line.first != chosen && line.score.centipawns() >= best - margin);
        iter::once(chosen).chain(near.map(|line| line.first)).collect()
    }

    fn puzzle(&mut self, before: &Position, mistake: Move, rng: &mut StdRng) -> Option<Puzzle> {
        let after = before.after(mistake);
        let best = self.search(&after, FULL_NODES, Vec::new()).filter(|best| lead(best) >= WINNING)?;
        let mut answer = Game::new(after);
        answer.play(best.first);
        for mv in best.continuation {
            answer.play(mv);
        }
        let (length, mut themes) = decisive_part(&answer, best.score.into(), before.facts(mistake))?;
        // A puzzle ends with the solver's move, before any taking back.
        let length = (length - 1) | 1;
        let mut line = Game::new(*before);
        line.play(mistake);
        for &mv in &answer.moves()[..length] {
            line.play(mv);
        }

        let mates = line.position().is_checkmate();
        if mates {
            themes.push("mate".into());
        }
        let puzzle = Puzzle { id: String::new(), line, rating: 1500, themes: themes.join(" ") };
        // There are far more of these than are wanted.
        let is_common = matches!(puzzle.patterns().next(), Some(Pattern::HangingPiece) | None);
        let is_wanted = !is_common || rng.random_ratio(1, 20);
        let is_whole = length < LONGEST_PUZZLE && mates == best.score.mate_in().is_some();
        let has_a_choice = answer.start().legal_moves().len() > 1;
        let is_sound =
            is_wanted && is_whole && has_a_choice && puzzle.solution().all(|(at, mv)| self.is_only_win(at, mv));
        is_sound.then_some(puzzle)
    }

    fn is_only_win(&mut self, position: &Position, mv: Move) -> bool {
        let alternatives = alternatives(position, mv);
        alternatives.is_empty()
            || self.search(position, FULL_NODES / 2, alternatives).is_none_or(|second| lead(&second) <= NOT_WINNING)
    }
}

/// Returns whether people would still be playing. They resign long before the material is very uneven.
fn looks_real(position: &Position) -> bool {
    let board = position.board();
    let has_one_queen_at_most = Color::ALL.into_iter().all(|side| !board.pieces(side, Role::Queen).has_several());
    has_one_queen_at_most && board.points(Color::White).abs_diff(board.points(Color::Black)) <= 9
}
