//! The tags that name a game's opening. A game that lacks them is listed and exported with ours, and stored without.

use oakboard_openings::Opening;
use oakboard_pgn::PgnGame;

use super::tags::known;

/// Returns the tags `ECO` and `Opening` as the game's main line gives them.
pub(super) fn derived(pgn: &PgnGame) -> Option<[(&'static str, &'static str); 2]> {
    Opening::last_among(&pgn.main_line().0).map(|opening| [("ECO", opening.eco), ("Opening", opening.name)])
}

/// Returns its code and its name: each its own if it has one, and empty if there is none to be had.
pub(super) fn code_and_name(pgn: &PgnGame) -> [String; 2] {
    let mut values = ["ECO", "Opening"].map(|name| known(pgn, name));
    if values.iter().any(String::is_empty) {
        for (value, (_, ours)) in values.iter_mut().zip(derived(pgn).into_iter().flatten()) {
            if value.is_empty() {
                *value = ours.into();
            }
        }
    }
    values
}

/// Returns a game with whichever of the two tags it lacked.
pub(crate) fn with_opening_tags(mut pgn: PgnGame) -> PgnGame {
    for (name, value) in derived(&pgn).into_iter().flatten() {
        if known(&pgn, name).is_empty() {
            pgn.set_tag(name, value);
        }
    }
    pgn
}
