use oakboard_coach::{
    Purpose,
    internals::{Principle, Remark},
};
use oakboard_protocol::{Change, Note, PlayRequest};

use crate::testing::Table;

/// Lets the computer answer each of the moves for real, and returns what the coach says after each.
fn remarks(table: &mut Table, moves: &str) -> Vec<Option<Remark>> {
    let mut said = Vec::new();
    for mv in moves.split(' ') {
        table.play(mv);
        let remark = |note| if let Note::Coach(_, remark) = note { Some(*remark) } else { None };
        said.push(table.think().notes.into_iter().find_map(remark));
    }
    said
}

#[test]
fn the_coach_speaks_to_a_newcomer_on_at_most_one_move_in_three_until_it_is_turned_off() {
    let mut table = Table::new();
    let said = remarks(&mut table, "e4 Nc3 Nf3");
    assert!(matches!(said[..], [Some(_), None, None]), "{said:?}");
    assert!(table.view().game.is_rated);

    let mut table = Table::with(&[Change::CoachSpeaks(Some(false))]);
    assert_eq!(remarks(&mut table, "e4"), [None]);
}

#[test]
fn a_hint_has_a_reason_in_a_quiet_position_too() {
    let mut table = Table::new().set_up("4k3/8/8/8/8/8/4P3/4K3 w");
    table.ask(PlayRequest::Hint);
    let notes = table.think().notes;
    assert!(
        matches!(&notes[..], [Note::HintIdea(_, purpose)] if **purpose == Purpose::Follows(Principle::ActivatesKing)),
        "{notes:?}"
    );
}
