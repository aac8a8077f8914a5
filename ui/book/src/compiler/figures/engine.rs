//! Figures that the engine knows about itself.

use oakboard_rules::Role;
use oakboard_search::{
    Book, Horizon, Level,
    internals::{MATERIAL, TERMS, Weights},
};

use super::{Fault, table};
use crate::Block;

pub(super) fn book_lines() -> usize {
    Book::built_in().lines().len()
}

pub(super) fn steps() -> usize {
    Level::all().count()
}

pub(super) fn expert_seconds() -> Result<String, Fault> {
    let Horizon::Time { time, .. } = Level::EXPERT.style().horizon else {
        return Err(Fault::MissingFigure("Expert's thinking time".into()));
    };
    Ok(match time.as_millis() {
        500 => "half a second".into(),
        1000 => "one second".into(),
        2000 => "two seconds".into(),
        _ => format!("{} seconds", time.as_secs_f64()),
    })
}

/// Returns the table of named levels. One that thinks by the clock has no set depth, so it shows the depth that the lab
/// measured.
pub(super) fn levels_table() -> Block {
    let rows = Level::NAMED.map(|(level, name)| {
        let style = level.style();
        let depth = match style.horizon {
            Horizon::Plies(plies) => plies.to_string(),
            Horizon::Nodes(_) => "Varies".into(),
            Horizon::Time { .. } => "About {depth_middlegame}".into(),
        };
        [name.into(), depth, odds(style.misses), odds(style.forgets), if style.book { "Yes" } else { "No" }.into()]
    });
    table(["Level", "Depth", "Misses", "Forgets", "Book"], rows)
}

pub(super) fn values_table() -> Result<Block, Fault> {
    let pair = TERMS.iter().find(|term| term.name == "BISHOP_PAIR");
    let pair = pair.ok_or_else(|| Fault::MissingFigure("the engine's bonus for the bishop pair".into()))?;
    let [middlegame, endgame] = Weights::built_in().get(pair.start).map(f64::from);
    let in_pawns = |centipawns: f64| centipawns / f64::from(MATERIAL[Role::Pawn.index()]);
    let pieces = Role::ALL.into_iter().filter(|&role| role != Role::King).map(|role| {
        let (initial, rest) = role.name().split_at(1);
        [initial.to_uppercase() + rest, format!("{:.1}", in_pawns(MATERIAL[role.index()].into()))]
    });
    let bonus = ["Both bishops".into(), format!("{:+.1}", in_pawns(middlegame.midpoint(endgame)))];
    Ok(table(["Piece", "Value in pawns"], pieces.chain([bonus])))
}

/// Returns a chance in its lowest terms, such as "2 in 3", or else to the nearest hundredth.
fn odds(chance: f64) -> String {
    if chance <= 0.0 {
        return "Never".into();
    }
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
    let tries = (1..100).map(f64::from).find(|tries| is_whole(chance * tries)).unwrap_or(100.0);
    format!("{:.0} in {tries}", chance * tries)
}
