//! The tags of an analysis: its name, and the mark by which it is known wherever its PGN is imported.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{Filter, Handle, ListGames, Source, Subject};

use crate::{
    context::time::{local_time, now},
    games::{ANALYSIS, Games, KIND_TAG},
};

pub(super) fn set(pgn: &mut PgnGame, name: &str) {
    pgn.set_tag("Event", name);
    pgn.set_tag(KIND_TAG, ANALYSIS);
}

/// Returns a name such as `Analysis, 9 Mar 14:05`, with a number after it if a recent analysis has that one.
pub(super) fn unused(subject: &Subject, games: &Games) -> String {
    let topic = if let Subject::Opening(opening) = subject { opening } else { ANALYSIS };
    let plain = format!("{topic}, {}", local_time(now(), "%-d %b %H:%M"));
    let filter = Filter { source: Some(Source::Analysis), ..Filter::default() };
    // The board opens even if the list cannot be read.
    let recent = games.handle(ListGames { filter, ..ListGames::default() }).unwrap_or_default().games;
    let mut name = plain.clone();
    let mut number = 1;
    while recent.iter().any(|(_, summary)| summary.event == name) {
        number += 1;
        name = format!("{plain} ({number})");
    }
    name
}
