//! Links to the passages that teach what is practised.

use oakboard_book::Target;
use oakboard_practice::{Drill, Pattern};

use crate::{coaching, learn::passage, route};

pub(super) fn of_pattern(pattern: Pattern) -> String {
    route::link_to(&coaching::passage_on(pattern))
}

pub(super) fn of_drill(drill: Drill) -> String {
    route::link_to(&Target::parse(match drill {
        Drill::TwoRooks => passage!("basic-mates#two-rooks"),
        Drill::Queen => passage!("basic-mates#king-and-queen"),
        Drill::Rook => passage!("basic-mates#king-and-rook"),
        Drill::PawnWin => passage!("king-and-pawn#winning"),
        Drill::PawnHold => passage!("king-and-pawn#holding-the-draw"),
    }))
}
