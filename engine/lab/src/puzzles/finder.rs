//! Makes a puzzle of a move, if exactly one line punishes it or exactly one move meets its threat.

use std::iter;

use oakboard_coach::{Evaluation, internals::decisive_part};
use oakboard_human::MoveChance;
use oakboard_practice::{Pattern, Puzzle};
use oakboard_rules::{Game, Move, Position};
use oakboard_search::{Engine, Limits, Line, Stop};

use super::alternatives;

/// The most half-moves of a puzzle, the mistake included.
const LONGEST_PUZZLE: usize = 8;
const QUICK_NODES: u64 = 250;
const FULL_NODES: u64 = 5_000;
/// The centipawns, on the coach's scale, that a solution must reach. This and the next three leave room for another
/// engine to see things a little differently.
const WINNING: i32 = 230;
const NOT_WINNING: i32 = 130;
const HOLDING: i32 = -40;
const LOSING: i32 = -280;
/// The chance that a move must have with a person, for its threat to be made a puzzle.
const LIKELY_THREAT: f32 = 0.03;
/// In moves: the longest mate by checks that is looked for where a quick search sees nothing.
const LONGEST_MATE: u8 = 3;

pub(super) struct Finder<'a> {
    engine: Engine,
    wanted: &'a [Pattern],
}

impl<'a> Finder<'a> {
    pub(super) fn new(wanted: &'a [Pattern]) -> Self {
        Self { engine: Engine::new(1), wanted }
    }

    pub(super) fn clear(&mut self) {
        self.engine.clear();
    }

    /// Returns a sound move, and the lead of the side that is to make it.
    pub(super) fn glance(&mut self, position: &Position) -> Option<(Move, i32)> {
        self.search(position, 2 * QUICK_NODES, Vec::new()).map(|line| (line.first, lead(&line)))
    }

    /// `lead_before` is the mover's. A puzzle whose answer is that of an `earlier` one would be much the same.
    pub(super) fn puzzle(
        &mut self,
        before: &Position,
        lead_before: i32,
        MoveChance { mv, chance }: MoveChance,
        earlier: &[Puzzle],
    ) -> Option<Puzzle> {
        let is_new = |answer: Move| earlier.iter().all(|old| old.line.moves()[1] != answer);
        let after = before.after(mv);
        let quick = self.search(&after, QUICK_NODES, Vec::new())?;
        let is_mistake = -lead_before <= NOT_WINNING && lead(&quick) >= WINNING && is_new(quick.first);
        // A short line may not yet show what it wins.
        let may_be_wanted = |finder: &Self| winning_line(before, mv, &quick).is_none_or(|it| finder.is_wanted(&it));
        let puzzle = if is_mistake && may_be_wanted(self)
            || lead(&quick) < WINNING && mates_by_checks(&after, LONGEST_MATE)
        {
            self.attack(before, mv)
        } else if chance >= LIKELY_THREAT && (HOLDING..=NOT_WINNING).contains(&lead(&quick)) && is_new(quick.first) {
            self.defence(before, mv, quick.first)
        } else {
            None
        };
        puzzle.filter(|puzzle| is_new(puzzle.line.moves()[1]))
    }

    /// Returns the puzzle that a mistake makes if it allows a mate by checks in three moves, and in no fewer.
    pub(super) fn longer_mate(&mut self, before: &Position, mistake: Move) -> Option<Puzzle> {
        let after = before.after(mistake);
        let is_longer_mate = mates_by_checks(&after, LONGEST_MATE) && !mates_by_checks(&after, LONGEST_MATE - 1);
        is_longer_mate.then(|| self.attack(before, mistake))?
    }

    fn is_wanted(&self, puzzle: &Puzzle) -> bool {
        puzzle.patterns().next().is_some_and(|pattern| self.wanted.contains(&pattern))
    }

    fn attack(&mut self, before: &Position, mistake: Move) -> Option<Puzzle> {
        let after = before.after(mistake);
        let best = self.search(&after, FULL_NODES, Vec::new()).filter(|best| lead(best) >= WINNING)?;
        let puzzle = winning_line(before, mistake, &best).filter(|puzzle| self.is_wanted(puzzle))?;
        let is_whole =
            puzzle.line.moves().len() <= LONGEST_PUZZLE && puzzle.is_mate() == best.score.mate_in().is_some();
        let is_sound = is_whole
            && after.legal_moves().len() > 1
            && puzzle.solution().all(|(at, mv)| self.others_stay_under(at, mv, NOT_WINNING));
        is_sound.then_some(puzzle)
    }

    fn defence(&mut self, before: &Position, threat: Move, answer: Move) -> Option<Puzzle> {
        let after = before.after(threat);
        // Taking back, or getting out of check, asks the solver to see no threat.
        let is_quiet = before.captured(threat).is_none() && after.captured(answer).is_none();
        let passed = after.after_pass().filter(|_| is_quiet && self.wanted.contains(&Pattern::Defence))?;
        let is_sound = lead(&self.search(&passed, QUICK_NODES, Vec::new())?) >= -LOSING
            && lead(&self.search(&after, QUICK_NODES, alternatives(&after, answer))?) <= LOSING
            && self.others_stay_under(&after, answer, LOSING)
            && lead(&self.search(&after, FULL_NODES, vec![answer])?) >= HOLDING;
        is_sound.then(|| unrated(game_of(before, [threat, answer]), Pattern::Defence.themes()[0].into()))
    }

    fn others_stay_under(&mut self, position: &Position, mv: Move, most: i32) -> bool {
        let alternatives = alternatives(position, mv);
        alternatives.is_empty()
            || self.search(position, FULL_NODES / 2, alternatives).is_none_or(|second| lead(&second) <= most)
    }

    fn search(&mut self, position: &Position, nodes: u64, only: Vec<Move>) -> Option<Line> {
        let mut limits = Limits::nodes(nodes);
        limits.only = only;
        self.engine.search(&Game::new(*position), &limits, &Stop::default(), |_| {}).lines.into_iter().next()
    }
}

fn lead(line: &Line) -> i32 {
    match Evaluation::from(line.score) {
        Evaluation::Centipawns(lead) => lead,
        Evaluation::Mates(_) => i32::MAX,
        Evaluation::IsMated(_) => -i32::MAX,
    }
}

fn game_of(start: &Position, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new(*start);
    for mv in moves {
        game.play(mv);
    }
    game
}

fn unrated(line: Game, themes: String) -> Puzzle {
    Puzzle { id: String::new(), line, rating: 1500, themes }
}

/// Returns the puzzle that the best answer to a mistake makes, as far as it takes to mate or to win material.
fn winning_line(before: &Position, mistake: Move, best: &Line) -> Option<Puzzle> {
    let answer = game_of(&before.after(mistake), iter::once(best.first).chain(best.continuation.iter().copied()));
    let (length, mut themes) = decisive_part(&answer, best.score.into(), before.facts(mistake))?;
    // A puzzle ends with the solver's move, before any taking back.
    let solution = &answer.moves()[..(length - 1) | 1];
    let line = game_of(before, iter::once(mistake).chain(solution.iter().copied()));
    if line.position().is_checkmate() {
        themes.push("mate".into());
    }
    Some(unrated(line, themes.join(" ")))
}

/// Returns whether the side to move mates in so many moves, each of them a check. A quick search misses those that
/// begin with a sacrifice.
fn mates_by_checks(position: &Position, moves: u8) -> bool {
    let mut checks = position.legal_moves().into_iter().map(|mv| position.after(mv)).filter(Position::in_check);
    checks.any(|checked| {
        checked.legal_moves().iter().all(|&reply| moves > 1 && mates_by_checks(&checked.after(reply), moves - 1))
    })
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Variant;

    use super::*;

    fn found(fen: &str, san: &str, wanted: &[Pattern]) -> Option<String> {
        let game = Game::new(Position::from_fen(fen, Variant::Standard).unwrap());
        let likely = MoveChance { mv: game.read_move(san).unwrap(), chance: 0.5 };
        let puzzle = Finder::new(wanted).puzzle(game.position(), 0, likely, &[])?;
        Some(format!("{} {:?}", puzzle.moves(), puzzle.patterns().next()?))
    }

    #[test]
    fn a_mistake_makes_a_puzzle_only_if_its_pattern_is_wanted() {
        let fen = "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b";
        assert_eq!(found(fen, "Rd2", &Pattern::ALL).unwrap(), "d8d2 e1e8 BackRankMate");
        assert_eq!(found(fen, "Rd2", &[Pattern::Fork]), None);
        assert_eq!(found(fen, "h6", &Pattern::ALL), None);
    }

    #[test]
    fn a_mate_that_begins_with_a_sacrifice_is_seen() {
        let smothered = Position::from_fen("r6k/6pp/7N/8/8/1Q6/6PP/6K1 w", Variant::Standard).unwrap();
        assert_eq!([1, 2].map(|moves| mates_by_checks(&smothered, moves)), [false, true]);
    }
}
