//! The rating that the record's games come to.

use std::{collections::HashSet, time::Duration};

use oakboard_human::{Estimate, PlayerRating};
use oakboard_protocol::{GameId, GameResult, RatingView};

use super::{DatedGame, Results};
use crate::context::time::now;

/// Anybody may try the strongest opponent, so with no answer a rating starts no higher than this.
const HIGHEST_ASSUMED: u16 = 1200;

#[derive(Default)]
pub(super) struct RatingHistory {
    /// Nothing before the start.
    rating: Option<PlayerRating>,
    has_start: bool,
    /// At the start, and after each game.
    pub(super) estimates: Vec<Estimate>,
    /// The latest game, and when it was played.
    last: Option<(GameId, u32)>,
    set_aside: HashSet<GameId>,
}

impl RatingHistory {
    pub(super) fn of<'a>(parts: impl Iterator<Item = &'a Results> + Clone) -> Self {
        let mut history = Self::default();
        if let Some(start) = parts.clone().find_map(|part| part.start) {
            history.start(start);
            history.has_start = true;
        }
        let finished = parts.clone().flat_map(|part| &part.results).map(|dated| (dated, false));
        let set_aside = parts.flat_map(|part| &part.set_aside).map(|dated| (dated, true));
        let mut known = HashSet::new();
        let mut games: Vec<_> =
            finished.chain(set_aside).filter(|(dated, _)| known.insert(dated.counted.game)).collect();
        games.sort_by_key(|&(dated, is_set_aside)| (dated.played_at, is_set_aside));
        for (dated, is_set_aside) in games {
            history.add(dated, is_set_aside);
        }
        history
    }

    fn start(&mut self, start: Estimate) {
        let rating = PlayerRating::starting_at(start);
        self.estimates.push(rating.estimate());
        self.rating = Some(rating);
    }

    /// Returns whether a game can simply be added, since it is new and later than all others.
    pub(super) fn goes_on_with(&self, dated: &DatedGame, is_set_aside: bool) -> bool {
        let is_later =
            |(last, played_at)| (dated.played_at, is_set_aside) >= (Some(played_at), self.is_set_aside(last));
        !self.is_set_aside(dated.counted.game) && self.last.is_none_or(is_later)
    }

    /// Counts a game, if it is rated.
    pub(super) fn add(&mut self, DatedGame { counted, played_at }: &DatedGame, is_set_aside: bool) {
        let Some(rated) = counted.rated else { return };
        if self.rating.is_none() {
            // Whom somebody chooses to play is the only word that they have given on their strength.
            self.start(Estimate { rating: rated.opponent.min(HIGHEST_ASSUMED), ..Estimate::KNOWS_THE_MOVES });
        }
        let played_at = played_at.unwrap_or_default();
        let Some(mut rating) = self.rested_until(played_at) else { return };
        let half_points = match counted.result {
            GameResult::Won => 2,
            GameResult::Drawn => 1,
            GameResult::Lost => 0,
        };
        rating.add_game(rated.opponent, half_points, rated.moves);
        self.estimates.push(rating.estimate());
        self.rating = Some(rating);
        self.last = Some((counted.game, played_at));
        if is_set_aside {
            self.set_aside.insert(counted.game);
        }
    }

    fn rested_until(&self, time: u32) -> Option<PlayerRating> {
        let mut rating = self.rating?;
        if let Some((_, last)) = self.last {
            rating.rest(Duration::from_secs(time.saturating_sub(last).into()));
        }
        Some(rating)
    }

    pub(super) fn is_set_aside(&self, game: GameId) -> bool {
        self.set_aside.contains(&game)
    }

    pub(super) fn view(&self) -> Option<RatingView> {
        let rating = self.rested_until(now())?;
        let change =
            self.estimates.last_chunk().map(|[before, after]| i32::from(after.rating) - i32::from(before.rating));
        Some(RatingView {
            estimate: rating.estimate(),
            games: rating.games(),
            set_aside: self.set_aside.len() as u32,
            has_start: self.has_start,
            is_provisional: rating.is_provisional(),
            last_change: self.last.map(|(game, _)| game).zip(change),
        })
    }
}
