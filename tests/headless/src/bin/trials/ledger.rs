//! What the app has acknowledged before it was killed, and whether it still has all that, once.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{
    Filter, GameId, ImportText, Notice, OpponentId, ResultFilter, Settings, Source, Status, StoredFile, StoredGameId,
    Subject,
};
use serde::{Deserialize, Serialize};

use crate::{
    player::Player,
    workload::{GAMES_PER_FILE, event, file_of_games},
};

#[derive(Serialize, Deserialize)]
pub(crate) enum Ack {
    Game {
        id: GameId,
        moves: Vec<String>,
        is_over: bool,
        counts: bool,
    },
    /// Not acknowledged yet.
    ChoosingLevel(OpponentId),
    Level(OpponentId),
    Comment(StoredGameId, u32),
    /// A round, and how many of its games.
    Imported(u64, usize),
    Reviewed(StoredGameId),
    PuzzleTried,
    Notice(Notice),
}

/// The store writes in place, so a kill or a full disk can tear one of its files. That is what the copy is for.
pub(crate) fn is_mended_tear(notice: &Notice) -> bool {
    matches!(notice, Notice::Recovered { file: StoredFile::Settings | StoredFile::Record, from_copy: true, .. })
}

#[derive(Default)]
pub(crate) struct Totals {
    pub(crate) moves: usize,
    pub(crate) games: usize,
    pub(crate) results: usize,
    pub(crate) imported: usize,
    pub(crate) reviews: usize,
    pub(crate) tries: usize,
}

struct Played {
    moves: Vec<String>,
    is_over: bool,
    counts: bool,
}

#[derive(Default)]
pub(crate) struct Ledger {
    games: BTreeMap<GameId, Played>,
    /// The last that was acknowledged, and those that were asked for since.
    levels: Vec<OpponentId>,
    comments: BTreeMap<StoredGameId, u32>,
    imports: BTreeMap<u64, usize>,
    reviews: Vec<StoredGameId>,
    tries: usize,
    /// Each may have caught one try between its saving and its acknowledgement.
    pub(crate) kills_in_practice: usize,
}

impl Ledger {
    pub(crate) fn new() -> Self {
        Self { levels: vec![Settings::default().level], ..Self::default() }
    }

    pub(crate) fn enter(&mut self, ack: Ack) -> Result<()> {
        match ack {
            Ack::Game { moves, .. } if moves.is_empty() => {}
            Ack::Game { id, moves, is_over, counts } => {
                let goes_on = |old: &Played| moves.starts_with(&old.moves) && (is_over || !old.is_over);
                ensure!(self.games.get(&id).is_none_or(goes_on), "{id:?} has gone backward");
                self.games.insert(id, Played { moves, is_over, counts });
            }
            Ack::ChoosingLevel(level) => self.levels.push(level),
            Ack::Level(level) => self.levels = vec![level],
            Ack::Comment(game, number) => _ = self.comments.insert(game, number),
            Ack::Imported(round, games) => _ = self.imports.insert(round, games),
            Ack::Reviewed(game) => self.reviews.push(game),
            Ack::PuzzleTried => self.tries += 1,
            Ack::Notice(notice) => ensure!(is_mended_tear(&notice), "the app says {notice:?}"),
        }
        Ok(())
    }

    pub(crate) fn add_to(&self, totals: &mut Totals) {
        totals.moves += self.games.values().map(|game| game.moves.len()).sum::<usize>();
        totals.games += self.games.len();
        totals.results += self.results();
        totals.imported += self.imports.values().sum::<usize>();
        totals.reviews += self.reviews.len();
        totals.tries += self.tries;
    }

    fn results(&self) -> usize {
        self.games.values().filter(|game| game.is_over && game.counts).count()
    }

    pub(crate) fn check(&mut self, player: &Player) -> Result<()> {
        self.check_play(player)?;
        for (&game, &number) in &self.comments {
            let stored: u32 = player.look_at(Subject::Stored(game))?.comment.parse().context("a comment is lost")?;
            ensure!((number..=number + 1).contains(&stored), "comment {number} has become {stored}");
        }
        for &game in &self.reviews {
            ensure!(
                player.look_at(Subject::Stored(game))?.move_text.and_then(|it| it.review).is_some(),
                "a review is lost"
            );
        }
        for (&round, &games) in &self.imports {
            let (stored, _) = player.find(&event(round))?;
            ensure!(stored >= games, "{stored} of {games} imported games are left");
            if stored < GAMES_PER_FILE {
                player.run(ImportText(file_of_games(round, GAMES_PER_FILE)))?;
            }
            ensure!(player.find(&event(round))?.0 == GAMES_PER_FILE, "importing again did not give each game once");
        }
        let tried = player.overview()?.puzzles_tried;
        ensure!(
            (self.tries..=self.tries + self.kills_in_practice).contains(&tried),
            "{} tries have become {tried}",
            self.tries
        );
        for notice in player.view()?.notices {
            self.enter(Ack::Notice(notice))?;
        }
        Ok(())
    }

    fn check_play(&self, player: &Player) -> Result<()> {
        let view = player.view_when(|view| view.game.status != Status::Thinking)?;
        ensure!(self.levels.contains(&view.settings.level), "the level that was chosen is lost");
        for (&id, game) in &self.games {
            ensure!(player.moves_of(Subject::Played(id))?.starts_with(&game.moves), "{id:?} has lost moves");
            let is_open = view.kept.iter().any(|kept| kept.id == id) || view.game.id == id && view.game.in_progress;
            ensure!(!(game.is_over && is_open), "{id:?} has lost its ending");
        }
        let count = |filter: Filter| player.list(filter).map(|page| page.matching);
        let listed = count(Filter { source: Some(Source::Played), ..Filter::default() })?;
        // Every game but the last has been seen by the next round, even if its own was killed too soon to say so.
        ensure!((self.games.len()..=self.games.len() + 1).contains(&listed), "{} games are {listed}", self.games.len());

        let with_result = |result| count(Filter { result: Some(result), ..Filter::default() });
        let decided = with_result(ResultFilter::PlayerWon)? + with_result(ResultFilter::PlayerLost)?;
        let totals = &view.record.totals;
        let recorded: usize = totals.iter().map(|total| total.won + total.lost).sum();
        let drawn: usize = totals.iter().map(|total| total.drawn).sum();
        ensure!(recorded == decided, "the record has {recorded} results for {decided} games");
        ensure!(
            (self.results()..=self.results() + 1).contains(&(recorded + drawn)),
            "the record is not as acknowledged"
        );
        Ok(())
    }
}
