//! The clocks of the game in play.

use oakboard_protocol::{Change, Ending, FirstMove, Opponent, PlayRequest, Status, TimeControl};
use oakboard_rules::Color;

use crate::{games::Games, testing::Table};

const ONE_MINUTE: Change = Change::Clock(Some(TimeControl::new(60, 2)));

/// Returns white's and black's.
fn seconds(table: &Table) -> [u64; 2] {
    table.view().game.clocks.unwrap().remaining_ms.map(|left| left / 1000)
}

fn pgn(table: &Table) -> String {
    Games::new(table.context.clone()).played(table.view().game.id).unwrap().to_pgn(0).to_string()
}

#[test]
fn suspending_stops_the_clocks_whatever_the_page_says() {
    let mut table = Table::with(&[Change::Clock(Some(TimeControl::new(300, 0)))]);
    table.play("e4");
    table.wait(2);
    table.session.set_suspended(true, table.now);
    table.ask(PlayRequest::Visible(true));
    let asleep = table.wait(3600);
    assert_eq!(asleep.status, Status::Thinking);
    assert_eq!(asleep.clocks.map(|clocks| (clocks.remaining_ms[1], clocks.running)), Some((298_000, None)));

    table.session.set_suspended(false, table.now);
    assert_eq!(table.wait(1).clocks.map(|clocks| clocks.remaining_ms[1]), Some(297_000));
    assert_eq!(table.think().moves.len(), 2);
}

#[test]
fn clocks_run_only_in_sight_and_undo_gives_the_time_back() {
    let mut table = Table::with(&[ONE_MINUTE]);
    table.wait(500);
    table.play("e4 e5");
    table.wait(10);
    assert_eq!(seconds(&table), [52, 62]);
    table.ask(PlayRequest::Visible(false));
    table.wait(500);
    let mut table = table.reopen();
    table.play("Nf3");
    table.wait(5);
    assert_eq!(seconds(&table), [54, 57]);
    table.ask(PlayRequest::Undo);
    assert_eq!(seconds(&table), [62, 62]);
}

#[test]
fn running_out_of_time_loses_unless_the_other_side_cannot_mate() {
    let loser = Color::White;
    let flagged = Color::White;
    for (fen, ending) in [
        ("4k3/p7/8/8/8/8/8/R3K3 w", Ending::OutOfTime { loser }),
        ("4k3/8/8/8/8/8/8/R3K3 w", Ending::OutOfTimeDrawn { flagged }),
    ] {
        let mut table = Table::with(&[ONE_MINUTE]).set_up(fen);
        table.play("Ra2 Ke7");
        assert_eq!(table.wait(61).status, Status::ToMove(Color::White));
        assert_eq!(table.wait(1).status, Status::Over(ending));
        assert_eq!(table.reopen().view().game.status, Status::Over(ending));
    }
}

#[test]
fn a_delay_passes_before_the_clock_runs_and_is_never_saved_up() {
    let clock = TimeControl { is_delay: true, ..TimeControl::new(60, 5) };
    let mut table = Table::with(&[Change::Opponent(Opponent::Friend), Change::Clock(Some(clock))]);
    table.play("e4");
    assert_eq!(table.wait(3).clocks.unwrap().delay_ms, 2000);
    table.play("e5");
    assert_eq!(seconds(&table), [60, 60]);
    table.wait(3);
    table.ask(PlayRequest::Visible(false));
    let mut table = table.reopen();
    table.wait(61);
    assert_eq!(seconds(&table), [1, 60]);
    assert_eq!(table.wait(1).status, Status::Over(Ending::OutOfTime { loser: Color::White }));
    assert!(["[TimeControl \"60+0\"]", "[Delay \"5\"]"].iter().all(|tag| pgn(&table).contains(tag)));
}

#[test]
fn the_player_has_their_own_time_on_either_side_and_from_any_position() {
    let clock = Change::Clock(Some(TimeControl { opponent_seconds: Some(60), ..TimeControl::new(600, 0) }));
    assert_eq!(seconds(&Table::with(&[clock])), [600, 60]);
    assert_eq!(seconds(&Table::with(&[clock]).set_up("4k3/p7/8/8/8/8/P7/4K3 b").reopen()), [60, 600]);

    let mut table = Table::with(&[clock, Change::FirstMove(FirstMove::Computer)]);
    for san in ["e4", "e5", "Nf3"] {
        table.play(san);
        table = table.reopen();
        assert_eq!(seconds(&table), [60, 600], "after {san}");
    }
    assert!(
        ["[WhiteTimeControl \"60+0\"]", "[BlackTimeControl \"600+0\"]"].iter().all(|tag| pgn(&table).contains(tag))
    );
}
