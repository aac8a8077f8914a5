//! The player's results against the computer. The marks, the totals, the chart and the rating all come from here.
//!
//! The key-value store writes a file whole, so the record is in parts, and a new result rewrites only the last.

mod rating;
mod results;
#[cfg(test)]
mod tests;
mod totals;

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex},
};

use oakboard_human::{Estimate, Rating};
use oakboard_protocol::{ClearRecord, DatedResult, Error, Event, GameId, Handle, ListResults, RecordView, StoredFile};
use oakboard_rules::Color;
use rating::RatingHistory;
pub(crate) use results::{CountedGame, DatedGame, Rated, Results};
use totals::Totals;

use crate::context::{
    Context, lock,
    store::{Document, files},
};

pub(crate) const FILE_NAME: &str = "record.json";
const RESULTS_PER_PART: usize = 250;
/// So many parts in a row may be lost. A file whose number lies further on, such as a year, is not one of ours.
const LONGEST_GAP: usize = 5;

pub(crate) struct Record {
    context: Arc<Context>,
    state: Mutex<State>,
}

struct State {
    /// The oldest first. There is always one.
    parts: Vec<Document<Results>>,
    totals: Totals,
    history: RatingHistory,
}

impl State {
    fn rate_again(&mut self) {
        self.history = RatingHistory::of(self.parts.iter().map(Document::value));
    }

    fn view(&self) -> RecordView {
        RecordView { rating: self.history.view(), ..self.totals.view.clone() }
    }
}

/// Returns the name of a part's file. Parts count from 1.
fn part_name(number: usize) -> String {
    if number == 1 { FILE_NAME.into() } else { format!("record-{number}.json") }
}

/// Returns the number of the last part that has a file or a copy.
fn last_part(folder: &Path) -> usize {
    let exists = |number: &usize| files::has_existed(&folder.join(part_name(*number)));
    let mut last = 1;
    while let Some(next) = (last + 1..).take(LONGEST_GAP + 1).find(exists) {
        last = next;
    }
    last
}

impl Record {
    pub(crate) fn open(context: Arc<Context>) -> Arc<Self> {
        let count = context.store.profile.as_deref().map_or(1, last_part);
        let parts: Vec<_> = (1..=count).map(|number| open_part(&context, number)).collect();
        let totals = Totals::of(parts.iter().map(Document::value));
        let history = RatingHistory::of(parts.iter().map(Document::value));
        let record = Self { context, state: Mutex::new(State { parts, totals, history }) };
        record.save(&mut lock(&record.state));
        Arc::new(record)
    }

    /// Adds a result. A game counts once, however often it is entered.
    pub(crate) fn enter(&self, game: impl Into<DatedGame>) {
        let dated = game.into();
        let mut state = lock(&self.state);
        if !state.totals.has(dated.counted.game) {
            state.totals.add(dated.counted);
            self.add(&mut state, dated, false);
        }
    }

    /// Rates an unfinished game as a loss, until it is taken up again.
    pub(crate) fn set_aside(&self, game: CountedGame) {
        let mut state = lock(&self.state);
        if !state.totals.has(game.game) && !state.history.is_set_aside(game.game) {
            self.add(&mut state, game.into(), true);
        }
    }

    pub(crate) fn take_up(&self, game: GameId) {
        let mut state = lock(&self.state);
        if state.history.is_set_aside(game) {
            for part in &mut state.parts {
                part.edit(|part| part.set_aside.retain(|dated| dated.counted.game != game));
            }
            state.rate_again();
            self.save(&mut state);
        }
    }

    fn add(&self, state: &mut State, dated: DatedGame, is_set_aside: bool) {
        self.edit_last_part(
            state,
            |part| if is_set_aside { part.set_aside.push(dated) } else { part.results.push(dated) },
        );
        if state.history.goes_on_with(&dated, is_set_aside) {
            state.history.add(&dated, is_set_aside);
        } else {
            state.rate_again();
        }
        self.save(state);
    }

    pub(crate) fn set_start(&self, start: Estimate) {
        let mut state = lock(&self.state);
        state.parts[0].edit(|part| part.start = Some(start));
        state.rate_again();
        self.save(&mut state);
    }

    /// Returns the rating at its start and after each rated game.
    pub(crate) fn ratings(&self) -> Vec<Estimate> {
        lock(&self.state).history.estimates.clone()
    }

    pub(crate) fn view(&self) -> RecordView {
        lock(&self.state).view()
    }

    /// Returns the ratings for a review, in which the player has `side`. Rounding lets its stored searches serve for long.
    pub(crate) fn ratings_for_review(&self, side: Option<Color>) -> [Option<Rating>; 2] {
        let rating =
            self.view().rating.map(|it| Rating::nearest((f64::from(it.estimate.rating) / 200.0).round() * 200.0));
        Color::ALL.map(|color| rating.filter(|_| side == Some(color)))
    }

    pub(crate) fn count_hint(&self, game: GameId) {
        let mut state = lock(&self.state);
        let count = state.totals.hints_in(game).saturating_add(1);
        state.totals.raise_hints(game, count);
        self.edit_last_part(&mut state, |part| _ = part.hints.insert(game, count));
        self.save(&mut state);
    }

    /// Takes in another device's results, as the older ones.
    pub(crate) fn merge(&self, mut other: Results) {
        let mut state = lock(&self.state);
        other.results.retain(|dated| !state.totals.has(dated.counted.game));
        state.parts[0].edit(|part| part.merge(&other));
        state.totals = Totals::of(state.parts.iter().map(Document::value));
        state.rate_again();
        self.save(&mut state);
    }

    /// Returns the games whose results have no date.
    pub(crate) fn undated(&self) -> Vec<GameId> {
        let state = lock(&self.state);
        let results = state.parts.iter().flat_map(|part| &part.value().results);
        results.filter(|dated| dated.played_at.is_none()).map(|dated| dated.counted.game).collect()
    }

    pub(crate) fn set_dates(&self, dates: &HashMap<GameId, u32>) {
        let mut state = lock(&self.state);
        for part in &mut state.parts {
            part.edit(|part| {
                for dated in &mut part.results {
                    dated.played_at = dates.get(&dated.counted.game).copied().or(dated.played_at);
                }
            });
        }
        self.save(&mut state);
    }

    /// Returns all of it, for a backup.
    pub(crate) fn whole(&self) -> Results {
        let mut whole = Results::default();
        for part in lock(&self.state).parts.iter().rev() {
            whole.merge(part.value());
        }
        whole
    }

    pub(crate) fn is_saved(&self) -> bool {
        let is_in_use = lock(&self.state).parts.iter().all(Document::is_in_use);
        is_in_use && self.context.store.failure(StoredFile::Record).is_none()
    }

    fn edit_last_part(&self, state: &mut State, change: impl FnOnce(&mut Results)) {
        if state.parts.last().is_some_and(|part| part.value().len() >= RESULTS_PER_PART) {
            state.parts.push(open_part(&self.context, state.parts.len() + 1));
        }
        if let Some(part) = state.parts.last_mut() {
            part.edit(change);
        }
    }

    fn save(&self, state: &mut State) {
        for part in &mut state.parts {
            part.save(&self.context.store);
        }
        self.context.events.publish(Event::RecordChanged(state.view()));
    }
}

fn open_part(context: &Context, number: usize) -> Document<Results> {
    Document::open(&context.store, context.store.profile.as_ref().map(|folder| folder.join(part_name(number))))
}

impl Handle<ListResults> for Record {
    fn handle(&self, _: ListResults) -> Result<Vec<DatedResult>, Error> {
        let mut results = Vec::new();
        for DatedGame { counted, played_at } in self.whole().results {
            let CountedGame { opponent, result, .. } = counted;
            results.push(DatedResult { played_at: played_at.map(u64::from), opponent, result });
        }
        results.sort_by_key(|dated| dated.played_at);
        Ok(results)
    }
}

impl Handle<ClearRecord> for Record {
    fn handle(&self, _: ClearRecord) -> Result<(), Error> {
        let mut state = lock(&self.state);
        for part in &mut state.parts {
            part.edit(|results| *results = Results::default());
        }
        state.totals = Totals::default();
        state.history = RatingHistory::default();
        self.save(&mut state);

        // An empty part that stays does no harm.
        let store = &self.context.store;
        while let [_, .., last] = &state.parts[..]
            && last.is_in_use()
            && store.failure(StoredFile::Record).is_none()
            && let Some(folder) = &store.profile
            && files::remove_with_copies(&folder.join(part_name(state.parts.len()))).is_ok()
        {
            state.parts.pop();
        }
        Ok(())
    }
}
