use oakboard_openings::Starter;
use oakboard_protocol::{
    AddStarter, CardCounts, CountCards, ExerciseView, GameConfig, GetDeparture, Leaving, Phase, PlayRequest,
    PracticeRequest, Start, Step, Topic,
};
use oakboard_rules::{
    Attempt,
    Color::{Black, White},
};

use crate::{
    context::time::now,
    notation::read_fen,
    testing::{Device, attempt},
};

const ITALIAN: &str = "1. e4 {Centre.} e5 2. Nf3 (2. Bc4) Nc6 3. Bc4 {At f7.} *";

fn cards(device: &Device) -> CardCounts {
    device.run(CountCards)[0]
}

/// Has the other side reply, if it is to.
fn settled(device: &Device, view: ExerciseView) -> ExerciseView {
    if view.phase == Phase::Replying { device.practise(PracticeRequest::Proceed) } else { view }
}

fn open(device: &Device, topic: Topic) -> ExerciseView {
    settled(device, device.practise(PracticeRequest::Open(topic)))
}

fn answer(device: &Device, uci: &str) -> ExerciseView {
    settled(device, device.practise(PracticeRequest::Move(attempt(uci))))
}

fn shown(view: &ExerciseView) -> Option<(&str, &str)> {
    view.info.line()?.answer.as_ref().map(|answer| (answer.label.san.as_str(), answer.words.as_str()))
}

/// Returns a device whose player has been shown the line, and has played it from memory.
fn having_learnt() -> Device {
    let device = Device::new();
    device.import_repertoire(White, ITALIAN);
    for _ in 0..2 {
        open(&device, Topic::Lines(White));
        for uci in ["e2e4", "g1f3", "f1c4"] {
            answer(&device, uci);
        }
    }
    device
}

#[test]
fn a_new_line_is_shown_with_its_words_then_asked_for_and_then_rests_a_day() {
    let device = Device::new();
    device.import_repertoire(White, ITALIAN);
    assert_eq!(shown(&open(&device, Topic::Lines(White))), Some(("e4", "Centre.")));
    answer(&device, "e2e4");
    assert_eq!(shown(&answer(&device, "g1f3")), Some(("Bc4", "At f7.")));
    let end = answer(&device, "f1c4");
    let Start::Line { moves, .. } = &end.info.line().unwrap().start else { panic!() };
    assert_eq!((&end.phase, moves.len(), cards(&device).due), (&Phase::Done(None), 5, 3));
    assert_eq!(shown(&device.practise(PracticeRequest::Next)), None);

    let device = having_learnt().reopen();
    let CardCounts { new, due, next_due_in, .. } = cards(&device);
    assert!(new + due == 0 && next_due_in.is_some_and(|wait| (19 * 3600..=24 * 3600).contains(&wait)));
    assert_eq!(device.run(PracticeRequest::Open(Topic::Lines(White))), None);
    let tomorrow = device.app.features().repertoire.with_deck(White, now() + 24 * 3600, |deck| deck.counts());
    assert_eq!(tomorrow.unwrap().due, 3);
}

#[test]
fn a_miss_shows_the_move_and_brings_its_card_back_even_in_free_practice() {
    let device = having_learnt();
    open(&device, Topic::AllLines(White));
    answer(&device, "e2e4");
    assert_eq!(answer(&device, "d2d4").phase, Phase::Wrong(None));
    assert_eq!(shown(&device.practise(PracticeRequest::Retry)), Some(("Nf3", "")));
    answer(&device, "g1f3");
    device.practise(PracticeRequest::Hint);
    assert_eq!((answer(&device, "f1c4").info.line().unwrap().missed, cards(&device).due), (2, 2));

    let next = open(&device, Topic::Lines(White));
    assert_eq!(next.info.line().unwrap().written, "1.\u{a0}e4 e5");
    assert_eq!((answer(&device, "f1c4").phase, cards(&device).due), (Phase::Done(None), 1));
}

#[test]
fn leaving_it_in_a_game_makes_that_position_due_until_it_is_drilled() {
    let device = having_learnt();
    let start =
        Start::Line { fen: oakboard_rules::Position::default().fen(), moves: vec!["e2e4".into(), "e7e5".into()] };
    let config = GameConfig {
        opponent: Some(Step::BEGINNER.into()),
        color: Some(White),
        clock: None,
        start,
        is_blindfold: false,
        partner: None,
    };
    device.run(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
    device.play("Ke2");
    assert_eq!(cards(&device).due, 0);
    device.run(PlayRequest::Resign);
    let departure = || device.run(GetDeparture::Played(device.view().game.id)).unwrap();
    assert_eq!((departure().ply, departure().is_due, cards(&device).due), (2, true, 1));

    open(&device, Topic::Lines(White));
    answer(&device, "g1f3");
    assert_eq!((departure().is_due, cards(&device.reopen()).due), (false, 0));
}

#[test]
fn what_is_learnt_is_in_the_backup_and_the_later_review_stands() {
    let here = having_learnt();
    let there = Device::new();
    there.restore_from(&here);
    assert_eq!((cards(&there).all, cards(&there).new, cards(&there).due), (3, 0, 0));

    let repertoires = &there.app.features().repertoire;
    let first = repertoires.graph(White).unwrap().cards().next().unwrap();
    repertoires.review(White, first, false, now() + 5).unwrap();
    there.restore_from(&here);
    here.restore_from(&there);
    assert_eq!([&here, &there].map(|device| cards(device).due), [1, 1]);
}

#[test]
fn a_whole_starter_is_learnt_a_few_cards_at_a_time_and_the_drill_then_ends() {
    let device = Device::new();
    device.run(AddStarter(Starter::AgainstE4));
    let graph = device.app.features().repertoire.graph(Black).unwrap();
    let mut moves_made = 0;
    let mut lines = 0;
    let mut next = device.run(PracticeRequest::Open(Topic::Lines(Black)));
    while let Some(view) = next {
        let view = settled(&device, view);
        assert!(view.info.line().unwrap().cards.due <= 10 && moves_made < 1000);
        next = device.run(if view.phase == Phase::Done(None) {
            lines += 1;
            PracticeRequest::Next
        } else {
            moves_made += 1;
            let mv = graph.moves(&read_fen(&view.fen).unwrap())[0];
            PracticeRequest::Move(Attempt { from: mv.from(), to: mv.to(), promotion: mv.promotion() })
        });
    }
    let counts = device.run(CountCards)[1];
    assert_eq!((counts.new, counts.due), (0, 0));
    // Each is shown once and asked for once, and a line seldom passes through a card that is known.
    assert!((2 * counts.all..5 * counts.all / 2).contains(&moves_made), "{moves_made}");
    assert!(lines < counts.all + 10, "{lines} lines are too many short ones");
}
