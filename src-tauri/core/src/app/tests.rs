use oakboard_protocol::{Change, Ending, Error, Event, PlayRequest, SetPage, Status, TimeControl};
use serde_json::json;
use tempfile::TempDir;

use crate::testing::Device;

fn reopened_on(device: &Device) -> Option<String> {
    device.latest(|event| if let Event::Reopened(address) = event { Some(address) } else { None })
}

#[test]
fn an_app_that_is_killed_in_its_sleep_reopens_on_the_same_page_once() {
    let device = Device::new();
    device.run(SetPage("#/learn/fork".into()));
    device.app.suspend();
    let device = Device::open(device.killed());
    assert_eq!(reopened_on(&device).as_deref(), Some("#/learn/fork"));
    assert_eq!(reopened_on(&Device::open(device.killed())), None);

    device.run(SetPage("#/games".into()));
    device.app.suspend();
    device.app.resume();
    assert_eq!(reopened_on(&Device::open(device.killed())), None);
    assert_eq!(reopened_on(&device.reopen()), None);
}

#[test]
fn the_computer_replies_only_once_the_app_is_resumed() {
    let device = Device::open(TempDir::new().unwrap());
    device.app.suspend();
    let view = device.run(PlayRequest::TypeMove { text: "e4".into(), ply: 0 });
    assert_eq!(view.game.status, Status::Thinking);
    assert_eq!(Device::open(device.killed()).view().game.moves[0].san, "e4");
    assert_eq!(device.view().game.moves.len(), 1);
    device.app.resume();
    device.wait_for(|event| matches!(event, Event::PlayChanged(view) if view.game.moves.len() == 2).then_some(()));
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let device = Device::new();
    device.run(Change::Clock(Some(TimeControl::new(1, 0))));
    device.run(PlayRequest::Visible(true));
    device.play("e4");
    let status = device.wait_for(|event| match event {
        Event::PlayChanged(view) if !view.game.in_progress && !view.game.moves.is_empty() => Some(view.game.status),
        _ => None,
    });
    assert!(matches!(status, Status::Over(Ending::OutOfTime { .. })), "{status:?}");
}

#[test]
fn a_command_from_the_page_is_answered_or_refused_by_name() {
    let app = &Device::new().app;
    let view = app.call("PlayRequest", json!({"type_move": {"text": "e4", "ply": 0}})).unwrap();
    assert_eq!(view["game"]["moves"][0]["san"], "e4");
    assert_eq!(app.call("Nonsense", json!(null)), Err(Error::Malformed("Nonsense".into())));
    assert!(matches!(app.call("PlayRequest", json!(7)), Err(Error::Malformed(_))));
}

#[test]
fn a_touch_resumes_an_app_that_the_system_has_not() {
    let device = Device::open(TempDir::new().unwrap());
    device.app.suspend();
    assert_eq!(
        device.latest(|event| if let Event::SuspendedChanged(it) = event { Some(it) } else { None }),
        Some(true)
    );
    device.run(oakboard_protocol::Wake);
    device.play("e4");
    device.wait_for(|event| matches!(event, Event::PlayChanged(view) if view.game.moves.len() == 2).then_some(()));

    device.app.shut_down();
    device.run(oakboard_protocol::Wake);
    assert!(device.app.features().context.tasks.is_suspended(), "an app that is ending stays at rest");
}

#[test]
fn an_app_that_the_system_ends_in_its_sleep_reopens_on_the_same_page() {
    let device = Device::new();
    device.run(SetPage("#/games".into()));
    device.app.suspend();
    assert_eq!(reopened_on(&device.reopen()).as_deref(), Some("#/games"));
}

#[test]
fn every_database_syncs_through_the_drives_cache() {
    let device = Device::new();
    let features = device.app.features();
    let store = &features.context.store;
    for database in [&store.games, &store.practice, &store.repertoire] {
        assert!(database.with(|it| it.query_row("PRAGMA fullfsync", [], |row| row.get::<_, bool>(0))).unwrap());
    }
}

#[test]
fn the_shells_configuration_has_the_crates_version() {
    let configuration: serde_json::Value = serde_json::from_str(include_str!("../../../tauri.conf.json")).unwrap();
    assert_eq!(configuration["version"], env!("CARGO_PKG_VERSION"));
}
