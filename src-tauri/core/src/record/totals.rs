//! What the record comes to, kept up as results arrive.

use std::collections::{HashMap, HashSet};

use oakboard_protocol::{GameId, GameResult, Mark, RecordView, Total};

use super::{CountedGame, Results};

#[derive(Default)]
pub(super) struct Totals {
    pub(super) view: RecordView,
    games: HashSet<GameId>,
    hints: HashMap<GameId, u32>,
}

impl Totals {
    pub(super) fn of<'a>(parts: impl Iterator<Item = &'a Results>) -> Self {
        let mut totals = Self::default();
        for part in parts {
            for dated in &part.results {
                totals.add(dated.counted);
            }
            for (&game, &count) in &part.hints {
                totals.raise_hints(game, count);
            }
        }
        totals
    }

    pub(super) fn has(&self, game: GameId) -> bool {
        self.games.contains(&game)
    }

    /// Counts a game, unless it has been counted.
    pub(super) fn add(&mut self, CountedGame { game, opponent, result, .. }: CountedGame) {
        if !self.games.insert(game) {
            return;
        }
        let RecordView { marks, totals, .. } = &mut self.view;
        if marks.len() == RecordView::MOST_MARKS {
            marks.remove(0);
        }
        marks.push(Mark { opponent, result });

        let index = totals.partition_point(|total| total.opponent < opponent);
        if totals.get(index).is_none_or(|total| total.opponent != opponent) {
            totals.insert(index, Total { opponent, won: 0, drawn: 0, lost: 0 });
        }
        match result {
            GameResult::Won => totals[index].won += 1,
            GameResult::Drawn => totals[index].drawn += 1,
            GameResult::Lost => totals[index].lost += 1,
        }
    }

    pub(super) fn hints_in(&self, game: GameId) -> u32 {
        self.hints.get(&game).copied().unwrap_or(0)
    }

    /// Notes that a game has had at least so many hints.
    pub(super) fn raise_hints(&mut self, game: GameId, count: u32) {
        let more = count.saturating_sub(self.hints_in(game));
        *self.hints.entry(game).or_default() += more;
        self.view.hints = self.view.hints.saturating_add(more);
    }
}
