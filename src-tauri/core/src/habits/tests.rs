use std::{thread, time::Duration};

use oakboard_insights::Habit;
use oakboard_protocol::{AddName, Change, CountOwnGames, Event, GetInsights, OwnGames, RefuseName};

use crate::testing::Device;

/// Returns games in which Ann gives her queen away, one a day in March.
fn careless_games(days: impl Iterator<Item = u32>) -> String {
    let game = |day| {
        format!("[White \"Ann\"] [Black \"Bo\"] [Date \"2025.03.{day:02}\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1\n")
    };
    days.map(game).collect()
}

fn wait_until_done(device: &Device, done: usize) {
    device.wait_for(|event| (event == Event::InsightsChanged && device.run(CountOwnGames).done >= done).then_some(()));
}

#[test]
fn the_players_games_are_reviewed_once_that_is_asked_for_and_name_a_habit_with_its_latest_positions() {
    let device = Device::new();
    device.import(&careless_games(1..=22));
    assert_eq!(device.run(CountOwnGames).all, 0);
    device.run(AddName("Ann".into()));
    assert_eq!(device.run(CountOwnGames), OwnGames { all: 22, done: 0, unreadable: 0 });
    assert_eq!(device.run(GetInsights).games_needed, 20);

    device.run(Change::ReviewsOwnGames(true));
    wait_until_done(&device, 22);
    let finding = device.run(GetInsights).findings.remove(0);
    assert_eq!((finding.habit, finding.is_habit, finding.examples[0].1.ply), (Habit::LoosePiece, true, 5));
    assert!(device.pgn(finding.examples[0].0).contains("2025.03.22"));
}

#[test]
fn it_pauses_carries_on_after_a_restart_and_starts_over_for_another_side() {
    let device = Device::new();
    device.run(AddName("Ann".into()));
    device.run(Change::ReviewsOwnGames(true));
    device.import(&careless_games(1..=2));
    wait_until_done(&device, 2);

    device.run(Change::ReviewsOwnGames(false));
    device.import(&careless_games(3..=31));
    thread::sleep(Duration::from_millis(400));
    assert_eq!(device.run(CountOwnGames), OwnGames { all: 31, done: 2, unreadable: 0 });

    device.run(Change::ReviewsOwnGames(true));
    let device = device.reopen();
    wait_until_done(&device, 31);

    device.run(Change::ReviewsOwnGames(false));
    device.run(RefuseName("Ann".into()));
    device.run(AddName("Bo".into()));
    assert_eq!(device.run(CountOwnGames), OwnGames { all: 31, done: 0, unreadable: 0 });
}
