//! The days that were practised, and the milestones that have been reached.

use std::collections::HashSet;

use chrono::{Datelike, Days, Weekday};
use oakboard_protocol::{
    Calendar, Day, Error, GetCalendar, Grade, Handle, ListResults, Milestone, OpponentId, StoredGameId,
};
use oakboard_rules::Color;
use oakboard_text::message;

use super::{Today, milestones};
use crate::{
    context::time::{DAY, local_date, now},
    practice::Item,
};

const WEEKS: u32 = 5;
/// For each colour. The plan looks after every game, so only an import brings more at once.
const GAMES_LOOKED_AT: usize = 10;

impl Handle<GetCalendar> for Today {
    fn handle(&self, _: GetCalendar) -> Result<Calendar, Error> {
        let now = now();
        self.note_milestones(now);
        let tries = self.practice.journal.tries_since(now.saturating_sub(WEEKS * 7 * DAY), now);
        let tried = tries.iter().filter(|attempt| !matches!(attempt.of, Item::Milestone(_))).map(|attempt| attempt.at);
        let results = self.record.handle(ListResults)?;
        let played = results.iter().filter_map(|result| u32::try_from(result.played_at?).ok());
        let practised: HashSet<_> = tried.chain(played).map(local_date).collect();

        let today = local_date(now);
        let first_weekday = message!(first_weekday).setting(self.context.language()).parse().unwrap_or(Weekday::Mon);
        let first = today - Days::new((today.weekday().days_since(first_weekday) + (WEEKS - 1) * 7).into());
        let days = first.iter_days().take_while(|&date| date <= today).map(|date| Day {
            month: date.month() as u8,
            day: date.day() as u8,
            was_practised: practised.contains(&date),
        });
        let beaten = self.record.view().totals.into_iter().filter_map(|total| match total.opponent {
            OpponentId::Character(character) if total.won > 0 => Some(character),
            _ => None,
        });
        Ok(Calendar {
            first_weekday: first_weekday.number_from_monday() as u8,
            days: days.collect(),
            milestones: self.practice.journal.milestones(),
            beaten: beaten.collect(),
        })
    }
}

impl Today {
    /// Looks in the player's latest games for the milestones that are still to come, and keeps those that it finds.
    pub(super) fn note_milestones(&self, now: u32) {
        let reached = self.practice.journal.milestones();
        let mut open: Vec<_> = Milestone::ALL.into_iter().filter(|milestone| !reached.contains(milestone)).collect();
        for side in Color::ALL {
            for game in self.games.latest_own(side, GAMES_LOOKED_AT).unwrap_or_default() {
                for milestone in self.milestones_in(game, side, &open) {
                    self.practice.journal.add(Item::Milestone(milestone), Grade::Solved, now);
                    open.retain(|&other| other != milestone);
                }
            }
        }
    }

    /// A game that began from a given position or line reaches none.
    fn milestones_in(&self, id: StoredGameId, side: Color, wanted: &[Milestone]) -> Vec<Milestone> {
        let Some((game, pgn)) = wanted.first().and_then(|_| self.games.open(id).ok()) else { return Vec::new() };
        let (positions, moves) = pgn.main_line();
        let is_whole = game.summary(&pgn).given_moves == 0 && positions[0].board().occupied().count() == 32;
        let turns: Vec<_> =
            positions.into_iter().zip(moves).map_while(|(position, mv)| Some((position, mv?))).collect();
        wanted.iter().copied().filter(|&milestone| is_whole && milestones::reaches(milestone, &turns, side)).collect()
    }
}
