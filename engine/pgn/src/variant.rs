//! Which rules a game is played by, and from which position.

use oakboard_rules::{Position, Variant};

use crate::{fault::Cause, tags};

/// Parts of the names of variants with other rules, whose moves may be legal here and yet mean another game.
const OTHER_RULES: [&str; 32] = [
    "3check",
    "4player",
    "5check",
    "antichess",
    "atomic",
    "bughouse",
    "capablanca",
    "checkless",
    "crazyhouse",
    "dark",
    "duck",
    "extinction",
    "fivecheck",
    "fogofwar",
    "giveaway",
    "gothic",
    "horde",
    "kingofthehill",
    "koth",
    "kriegspiel",
    "loser",
    "losing",
    "makruk",
    "racingkings",
    "seirawan",
    "shatranj",
    "shogi",
    "spell",
    "suicide",
    "threecheck",
    "torpedo",
    "xiangqi",
];
const CHESS960: [&str; 5] = ["960", "fischer", "frc", "freestyle", "9lx"];

/// Any other name, such as `Odds Chess` or `From Position`, is taken to describe the start and not the rules.
pub(crate) fn start(tags: &[(String, String)]) -> Result<Position, Cause> {
    let named = tags::value(tags, "Variant").unwrap_or_default();
    let name = named.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_among = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if is_among(&OTHER_RULES) {
        return Err(Cause::Variant(named.into()));
    }
    Ok(match (tags::value(tags, "FEN"), is_among(&CHESS960)) {
        (Some(fen), true) => Position::from_fen(fen, Variant::Chess960)?,
        (Some(fen), false) => Position::from_fen_of_either_variant(fen)?,
        (None, true) => Position::from_fen(&Position::default().fen(), Variant::Chess960)?,
        (None, false) => Position::default(),
    })
}
