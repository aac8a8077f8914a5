//! When two texts are the same game.
//!
//! Sites and programs add and drop clocks, evaluations, openings and other tags, and rename events. They leave the
//! moves, the players, the date and the round alone, so those make a game's identity. Since friends can play the same
//! trap twice in a day, games with one identity are still told apart by any time, link or rating that both give.

use oakboard_pgn::PgnGame;
use oakboard_rules::Color;

use super::tags::{TIMES, date, fold, known, player};
use crate::digest::Digest;

/// In half-moves. A shorter game is played so often that its event and site must agree too.
const DISTINCTIVE_LENGTH: usize = 20;
const RATINGS: [&str; 2] = ["WhiteElo", "BlackElo"];
const LABELS: [&str; 3] = ["Link", "GameId", "Board"];

/// It is stored, so what it is made from must never change. The default is that of a text that cannot be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Identity(pub(super) i64);

impl Identity {
    /// Returns its identity as a game, and as an analysis, whose event is a name that the player can change.
    pub(super) fn as_game_and_analysis(pgn: &PgnGame) -> [Self; 2] {
        let (line, half_moves) = main_line(pgn);
        let essentials = [line, value(pgn, "White"), value(pgn, "Black"), date(pgn), value(pgn, "Round")].join("\n");
        let has_both_names = Color::ALL.into_iter().all(|side| !player(pgn, side).is_empty());
        let mut occasion = Vec::new();
        if half_moves < DISTINCTIVE_LENGTH || !has_both_names {
            let event = if address(pgn).is_some() { String::new() } else { value(pgn, "Event") };
            occasion.extend([event, value(pgn, "Site"), value(pgn, "Board")]);
        }
        if !has_both_names {
            occasion.extend(RATINGS.map(|name| value(pgn, name)));
        }
        let of = |rest: &str| Self(Digest::of(&format!("{essentials}\n{rest}")).short().cast_signed());
        [of(&occasion.join("\n")), of("analysis")]
    }
}

/// Returns the start and the moves as a text, and the number of half-moves.
fn main_line(pgn: &PgnGame) -> (String, usize) {
    let (positions, moves) = pgn.main_line();
    let mut line = positions[0].unambiguous_fen();
    for (position, mv) in positions.iter().zip(&moves) {
        line.push(' ');
        line += &mv.map_or_else(|| "0000".into(), |mv| position.uci(mv));
    }
    (line, moves.len())
}

fn value(pgn: &PgnGame, name: &str) -> String {
    fold(&known(pgn, name))
}

/// Returns the site if it is a web address, as Lichess gives each game.
fn address(pgn: &PgnGame) -> Option<String> {
    known(pgn, "Site").split_once("://").map(|(_, address)| address.into())
}

/// Returns whether two texts with one identity are different games all the same.
pub(super) fn are_told_apart(ours: &PgnGame, theirs: &PgnGame) -> bool {
    let differ_in = |name: &str| {
        let values = [ours, theirs].map(|pgn| known(pgn, name));
        values.iter().all(|value| !matches!(value.as_str(), "" | "*")) && values[0] != values[1]
    };
    let differ_in_address = address(ours).zip(address(theirs)).is_some_and(|(ours, theirs)| ours != theirs);
    differ_in_address || TIMES.into_iter().chain(RATINGS).chain(LABELS).chain(["Result"]).any(differ_in)
}
