//! A chapter: one PGN game of a repertoire.

use oakboard_openings::Starter;
use oakboard_pgn::PgnGame;
use oakboard_protocol::{Chapter, ChapterId};
use oakboard_rules::{Color, Position};
use serde::{Deserialize, Serialize};

use crate::{
    digest::Digest,
    games::{Edits, known},
    notation::written,
};

/// The tag by which a Lichess study names a chapter, beside the event, which has the study's name too.
const NAME_TAG: &str = "ChapterName";
const HALF_MOVES_SHOWN: usize = 8;

/// A backup has it in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredChapter {
    pub(crate) id: ChapterId,
    pub(crate) side: Color,
    pub(crate) pgn: String,
    pub(crate) edits: Edits,
}

/// What a chapter's id follows from. The ids are stored, so this must never change.
pub(super) enum ChapterSource<'a> {
    /// The lines that the player has played in on the board, from this position.
    OwnLines(&'a Position),
    /// That of a chapter of a study, which stays the same as the chapter grows.
    Address(&'a str),
    /// The one that it was imported with.
    Text(&'a str),
    Starter(Starter),
}

impl<'a> ChapterSource<'a> {
    pub(super) fn of_imported(pgn: &'a PgnGame, text: &'a str) -> Self {
        let names_a_chapter =
            |address: &&str| address.split_once("/study/").is_some_and(|(_, path)| path.contains('/'));
        let mut addresses = ["ChapterURL", "Site"].into_iter().filter_map(|tag| pgn.tag(tag));
        addresses.find(names_a_chapter).map_or(Self::Text(text), Self::Address)
    }

    pub(super) fn id(&self, side: Color) -> ChapterId {
        let source = match self {
            Self::OwnLines(start) => format!("own {}", start.key()),
            Self::Address(address) => format!("address {address}"),
            Self::Text(text) => format!("text {text}"),
            Self::Starter(starter) => format!("starter {}", serde_json::json!(starter)),
        };
        ChapterId(Digest::of(&format!("{} {source}", side.choose("white", "black"))).game_id().0)
    }
}

pub(crate) fn rename_chapter(pgn: &mut PgnGame, name: &str) {
    pgn.set_tag(NAME_TAG, name);
}

/// Returns a chapter's name. Courses put theirs where the players' would be.
pub(crate) fn chapter_name(pgn: &PgnGame) -> String {
    let players: Vec<_> = ["White", "Black"].iter().map(|tag| known(pgn, tag)).filter(|it| !it.is_empty()).collect();
    let names = [known(pgn, NAME_TAG), players.join(" – "), known(pgn, "Event")];
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

pub(super) fn describe(id: ChapterId, pgn: Option<&PgnGame>) -> Chapter {
    let beginning = |pgn: &PgnGame| {
        let (positions, moves) = pgn.main_line();
        written(positions[0], moves.into_iter().map_while(|mv| mv).take(HALF_MOVES_SHOWN))
    };
    Chapter { id, name: pgn.map(chapter_name).unwrap_or_default(), beginning: pgn.map(beginning).unwrap_or_default() }
}
