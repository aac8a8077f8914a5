//! All that the app shows of what it has stored.

use std::fmt::Debug;

use anyhow::{Context, Result, ensure};
use oakboard_practice::Drill;
use oakboard_protocol::{
    AnalysisRequest, Computer, DatedResult, DrillRecord, Filter, GameId, ListResults, Mark, Settings, Source,
    StoredFile, Subject, Token,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::player::Player;

#[derive(Debug, Deserialize)]
pub(super) struct Inventory {
    settings: Settings,
    record: Record,
    pub(super) play: Play,
    pub(super) games: Vec<Game>,
    pub(super) practice: Practice,
    puzzles: usize,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Record {
    marks: Vec<Mark>,
    hints: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
pub(super) struct Play {
    /// Nothing until somebody has moved.
    id: Option<GameId>,
    moves: Vec<String>,
    /// Black is to move in the sample, so only this clock stands still.
    white_ms: Option<u64>,
    kept: Vec<Kept>,
    results: Vec<DatedResult>,
}

/// What the release told of a game that is kept for later.
#[derive(Debug, PartialEq, Deserialize)]
struct Kept {
    id: GameId,
    computer: Option<Computer>,
    half_moves: usize,
    played_at: u64,
}

/// What the release told of a game in the list, but for its clock, which the tags have, and its opening's name, which
/// follows from the moves.
#[derive(Debug, PartialEq, Deserialize)]
pub(super) struct Summary {
    pub(super) source: Source,
    players: [String; 2],
    computer: Option<Computer>,
    result: String,
    date: String,
    event: String,
    half_moves: usize,
    hints: u32,
    resumable: Option<GameId>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Game {
    pub(super) summary: Summary,
    is_deleted: bool,
    tags: Vec<(String, String)>,
    pub(super) tokens: Vec<Token>,
    /// After each move.
    clocks: Vec<[Option<String>; 2]>,
    is_reviewed: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
pub(super) struct Practice {
    pub(super) cards: usize,
    rating: u16,
    puzzles_tried: usize,
    puzzles_solved: usize,
    drills: Vec<(Drill, DrillRecord)>,
}

impl Game {
    /// A played game's tags are written from its moves, so they name its opening as today's list does.
    pub(super) fn own_tags(&self) -> impl Iterator<Item = &(String, String)> {
        let is_played = self.summary.source == Source::Played;
        self.tags.iter().filter(move |(name, _)| !is_played || name != "ECO" && name != "Opening")
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let [one, other_one] =
            [self, other].map(|it| (&it.summary, it.is_deleted, &it.tokens, &it.clocks, it.is_reviewed));
        one == other_one && self.own_tags().eq(other.own_tags())
    }
}

impl Play {
    fn ensure_same_board(&self, expected: &Self) -> Result<()> {
        let [found, expected] = [self, expected].map(|play| (play.id, &play.moves, play.white_ms, &play.kept));
        ensure_equal(&found, &expected)
    }
}

impl Inventory {
    pub(super) fn of(player: &Player) -> Result<Self> {
        let view = player.view()?;
        let overview = player.overview()?;
        Ok(Self {
            settings: view.settings,
            record: Record { marks: view.record.marks, hints: view.record.hints },
            play: Play {
                id: (!view.game.moves.is_empty()).then_some(view.game.id),
                moves: view.game.moves.into_iter().map(|played| played.san).collect(),
                white_ms: view.game.clocks.map(|clocks| clocks.remaining_ms[0]),
                kept: as_released(view.kept)?,
                results: player.run(ListResults)?,
            },
            games: games(player)?,
            practice: Practice {
                cards: overview.cards,
                rating: overview.rating,
                puzzles_tried: overview.puzzles_tried,
                puzzles_solved: overview.puzzles_solved,
                drills: overview.drills,
            },
            puzzles: overview.imported,
        })
    }

    pub(super) fn ensure_same(&self, expected: &Self) -> Result<()> {
        self.ensure_same_but_for(None, expected)
    }

    /// Compares all that does not come from one kind of file.
    pub(super) fn ensure_same_but_for(&self, excused: Option<StoredFile>, expected: &Self) -> Result<()> {
        if excused != Some(StoredFile::Settings) {
            ensure_equal(&self.settings, &expected.settings)?;
        }
        if excused != Some(StoredFile::Record) {
            ensure_equal(&self.record, &expected.record)?;
        }
        if excused != Some(StoredFile::Games) {
            // The results are the record's, and have the dates of their games.
            if excused == Some(StoredFile::Record) {
                self.play.ensure_same_board(&expected.play)?;
            } else {
                ensure_equal(&self.play, &expected.play)?;
            }
            self.ensure_has_once(&expected.games)?;
            ensure!(
                self.games.len() == expected.games.len(),
                "{} games are {}",
                expected.games.len(),
                self.games.len()
            );
        }
        if excused != Some(StoredFile::Practice) {
            ensure_equal(&self.practice, &expected.practice)?;
        }
        if excused != Some(StoredFile::Puzzles) {
            ensure!(self.puzzles == expected.puzzles, "{} puzzles are {}", expected.puzzles, self.puzzles);
        }
        Ok(())
    }

    pub(super) fn ensure_has_once(&self, games: &[Game]) -> Result<()> {
        for wanted in games {
            let count = self.games.iter().filter(|game| *game == wanted).count();
            let alike = self.games.iter().find(|game| game.tokens == wanted.tokens);
            ensure!(count == 1, "it has {count} of {wanted:?}, and with the same moves {alike:?}");
        }
        Ok(())
    }
}

pub(super) fn ensure_equal<T: Debug + PartialEq>(found: &T, expected: &T) -> Result<()> {
    ensure!(found == expected, "it has {found:?} in place of {expected:?}");
    Ok(())
}

/// Returns the fields of a value that the release had too.
fn as_released<T: DeserializeOwned>(value: impl Serialize) -> Result<T> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}

fn games(player: &Player) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for is_deleted in [false, true] {
        let page = player.list(Filter { deleted: is_deleted, ..Filter::default() })?;
        ensure!(page.games.len() == page.matching, "{} games are listed of {}", page.games.len(), page.matching);
        for (id, summary) in page.games {
            let text = player.look_at(Subject::Stored(id))?.move_text.context("a game has no text")?;
            let mut clocks = Vec::new();
            for ply in 1..=summary.half_moves {
                clocks.push(player.run(AnalysisRequest::GoToPly(ply))?.clocks);
            }
            let summary = as_released(summary)?;
            let is_reviewed = text.review.is_some();
            games.push(Game { summary, is_deleted, tags: text.tags, tokens: text.tokens, clocks, is_reviewed });
        }
    }
    Ok(games)
}
