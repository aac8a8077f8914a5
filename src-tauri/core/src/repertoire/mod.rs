//! The player's two repertoires: their chapters, the schedule of their cards, and where games have left them.

mod chapter;
mod deck;
mod departures;
mod editing;
mod tables;
#[cfg(test)]
mod tests;
mod transfer;
mod view;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use chapter::ChapterSource;
pub(crate) use chapter::{StoredChapter, chapter_name, rename_chapter};
pub(crate) use deck::{Deck, Round};
use departures::OwnGames;
use oakboard_human::Rating;
use oakboard_openings::{CardKey, Repertoire};
use oakboard_protocol::{Chapter, Error, Event, StoredFile};
use oakboard_rules::Color;
use tables::{RepertoireTables, SaveChapter, SaveSchedule};
pub(crate) use transfer::ChapterBatch;

use crate::{
    context::{Context, lock},
    games::{Games, parse},
    record::Record,
    schedule::Schedule,
};

pub(crate) struct Repertoires {
    context: Arc<Context>,
    games: Games,
    record: Arc<Record>,
    cache: Mutex<Cache>,
    /// Grows whenever a game may have come, ended or gone.
    games_revision: AtomicU64,
}

/// What has been read of the file. It has the changes that wait to be saved too.
#[derive(Default)]
struct Cache {
    /// White's and black's.
    sides: [Option<Side>; 2],
    schedules: Option<HashMap<CardKey, Schedule>>,
}

struct Side {
    chapters: Vec<Chapter>,
    graph: Arc<Repertoire>,
    own_games: Option<OwnGames>,
}

impl Repertoires {
    pub(crate) fn new(context: Arc<Context>, games: Games, record: Arc<Record>) -> Arc<Self> {
        let repertoires = Arc::new(Self { context, games, record, cache: Mutex::default(), games_revision: 0.into() });
        repertoires.context.events.listen(&repertoires, Self::hear);
        repertoires
    }

    fn hear(&self, event: &Event) {
        // A game that has just ended changes the record, unless it does not count there.
        if matches!(event, Event::GamesChanged | Event::RecordChanged(_) | Event::PlayChanged(_)) {
            self.games_revision.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn with<T>(&self, work: impl Fn(RepertoireTables) -> rusqlite::Result<T>) -> Result<T, Error> {
        let done = self.context.store.repertoire.with(|connection| work(RepertoireTables(connection)));
        done.map_err(|fault| Error::Repertoire(fault.message()))
    }

    /// Has the file read again, and tells the page.
    fn announce_change(&self) {
        lock(&self.cache).sides = Default::default();
        self.context.events.publish(Event::RepertoireChanged);
    }

    /// Returns why a change waits to be saved, if one does.
    pub(crate) fn failure(&self) -> Option<Error> {
        self.context.store.failure(StoredFile::Repertoire).map(Error::Repertoire)
    }

    /// Returns the rating whose replies the player is prepared for.
    pub(crate) fn rating(&self) -> Rating {
        Rating::matched_to(self.record.view().strength())
    }

    /// Returns one side's chapters joined. It is the same `Arc` for as long as they stay as they are.
    pub(crate) fn graph(&self, side: Color) -> Result<Arc<Repertoire>, Error> {
        Ok(self.side(&mut lock(&self.cache).sides, side)?.graph.clone())
    }

    /// Returns one side's chapters in their order, with the changes that wait to be saved.
    pub(crate) fn chapters(&self, side: Color) -> Result<Vec<StoredChapter>, Error> {
        let unsaved = self.context.store.waiting();
        let mut chapters = self.with(|tables| tables.chapters(side))?;
        for SaveChapter(changed) in unsaved.into_iter().filter(|SaveChapter(it)| it.side == side) {
            match chapters.iter_mut().find(|stored| stored.id == changed.id) {
                Some(stored) => *stored = changed,
                None => chapters.push(changed),
            }
        }
        Ok(chapters)
    }

    /// Returns every schedule, with those that wait to be saved.
    pub(crate) fn schedules(&self) -> Result<HashMap<CardKey, Schedule>, Error> {
        let unsaved = self.context.store.waiting().into_iter().map(|SaveSchedule(schedule)| schedule);
        let all = self.with(|tables| tables.schedules())?.into_iter().chain(unsaved);
        Ok(all.map(|schedule| (schedule.card, schedule)).collect())
    }

    fn side<'a>(&self, sides: &'a mut [Option<Side>; 2], side: Color) -> Result<&'a mut Side, Error> {
        let place = &mut sides[side.index()];
        let read = match place.take() {
            Some(read) => read,
            None => self.read_side(side)?,
        };
        Ok(place.insert(read))
    }

    fn read_side(&self, side: Color) -> Result<Side, Error> {
        let mut chapters = Vec::new();
        let mut games = Vec::new();
        for stored in self.chapters(side)? {
            // One that no longer reads is still listed, and opening it says what is wrong.
            let pgn = parse(&stored.pgn).ok();
            chapters.push(chapter::describe(stored.id, pgn.as_ref()));
            games.extend(pgn);
        }
        Ok(Side { chapters, graph: Arc::new(Repertoire::new(side, &games)), own_games: None })
    }
}
