//! What is kept with a game besides its moves: shapes, comments, a name and the place.

use oakboard_protocol::{
    AnalysisRequest, AnalysisView, DrawnShape, Navigation, PlayRequest, Presentation, Retry, ShapeColor, Source,
    Subject,
};
use oakboard_rules::Position;

use super::tests::{FOOLS_MATE, moved, opened, reviewed};
use crate::testing::{Device, square};

fn shape(color: ShapeColor, from: &str, to: &str) -> DrawnShape {
    DrawnShape { from: square(from), to: square(to), color }
}

fn new_analysis(device: &Device, moves: &str) -> AnalysisView {
    device.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen())));
    moved(device, moves)
}

#[test]
fn a_shape_is_kept_with_its_position_and_drawing_it_again_rubs_it_out() {
    let device = Device::new();
    let id = new_analysis(&device, "e2e4").id.unwrap();
    let arrow = shape(ShapeColor::Green, "g1", "f3");
    let ring = shape(ShapeColor::Blue, "e5", "e5");
    let spare = shape(ShapeColor::Green, "d2", "d4");
    for drawn in [DrawnShape { color: ShapeColor::Red, ..arrow }, spare, arrow, ring, spare] {
        device.run(AnalysisRequest::Draw(drawn));
    }
    assert_eq!(device.run(AnalysisRequest::Navigate(Navigation::Back)).shapes, Some(Vec::new()));

    let device = device.reopen();
    assert_eq!(device.movetext(id), "1. e4 {[%csl Be5] [%cal Gg1f3]} *");
    assert_eq!(device.run(AnalysisRequest::ClearShapes).shapes, Some(Vec::new()));
    device.run(AnalysisRequest::GoToPly(1));
    assert_eq!(device.run(AnalysisRequest::ClearShapes).shapes, Some(Vec::new()));
    assert_eq!(device.run(AnalysisRequest::Undo).shapes, Some(vec![ring, arrow]));
}

#[test]
fn imported_shapes_show_and_a_change_leaves_all_else_as_it_came() {
    let device = opened(
        "[Event \"{a}\"] {[%csl Ra1]} 1. e4 {Go [%clk 0:05:00][%cal Yd2d4, Ob1c3,é] on} (1. d4 {[%csl Ra1]}) {Late} e5 *",
    );
    let view = device.run(AnalysisRequest::GoToPly(1));
    assert_eq!(view.shapes.unwrap(), [shape(ShapeColor::Yellow, "d2", "d4"), shape(ShapeColor::Green, "b1", "c3")]);
    device.run(AnalysisRequest::Draw(shape(ShapeColor::Red, "f7", "f7")));
    assert_eq!(
        device.movetext(view.id.unwrap()),
        "{[%csl Ra1]} 1. e4 {Go [%clk 0:05:00] on} {[%csl Rf7] [%cal Yd2d4,Ob1c3,é]} (1. d4 {[%csl Ra1]}) {Late} 1... e5 *"
    );
}

#[test]
fn a_played_game_keeps_its_shapes_through_a_comment_and_loses_them_when_they_are_cleared() {
    let device = Device::new();
    device.play("e4");
    let subject = Subject::Played(device.run(PlayRequest::Resign).game.id);
    let at_the_first_move = || {
        device.run(AnalysisRequest::Open(subject.clone()));
        device.run(AnalysisRequest::GoToPly(1))
    };
    let arrow = shape(ShapeColor::Green, "d7", "d5");
    at_the_first_move();
    device.run(AnalysisRequest::Draw(arrow));
    device.run(AnalysisRequest::Comment("Words".into()));
    assert_eq!(at_the_first_move().shapes, Some(vec![arrow]));
    device.run(AnalysisRequest::ClearShapes);
    let view = at_the_first_move();
    assert_eq!((view.shapes, view.comment.as_str()), (Some(Vec::new()), "Words"));
}

#[test]
fn a_comment_keeps_its_line_breaks_also_through_an_export() {
    let device = opened("1. e4 *");
    let typed = "Plans:\n- castle\n[then] push d4\n\nNothing else";
    let id = device.run(AnalysisRequest::Comment(typed.into())).id.unwrap();
    let elsewhere = opened(&device.pgn(id));
    assert_eq!(elsewhere.run(AnalysisRequest::Refresh).comment, typed);
    assert_eq!(device.reopen().analyse(id).comment, typed);
}

#[test]
fn analyses_get_names_of_their_own_which_can_be_changed() {
    let device = Device::new();
    let name = |view: AnalysisView| view.move_text.unwrap().summary.event;
    let first = name(new_analysis(&device, "e2e4"));
    let second = name(new_analysis(&device, "e2e4"));
    assert!(first.starts_with("Analysis, ") && second.starts_with("Analysis, "), "{first} {second}");
    assert_ne!(first, second);
    assert_eq!(name(device.run(AnalysisRequest::Rename(" My \"best\"\nline ".into()))), "My \"best\" line");
    assert!(device.games().iter().any(|(_, summary)| summary.event == "My \"best\" line"));
    assert!(name(device.run(AnalysisRequest::Rename(" ".into()))).starts_with("Analysis, "));
}

#[test]
fn an_analysis_that_is_imported_elsewhere_is_still_one() {
    let device = Device::new();
    let id = new_analysis(&device, "e2e4").id.unwrap();
    device.run(AnalysisRequest::Rename("Open games".into()));
    for (pgn, name) in [(device.pgn(id), "Open games"), ("[Event \"Analysis\"] 1. e4 *".into(), "Analysis")] {
        let elsewhere = opened(&pgn);
        assert_eq!(elsewhere.games()[0].1.source, Source::Analysis);
        elsewhere.run(AnalysisRequest::Navigate(Navigation::End));
        let view = moved(&elsewhere, "e7e5");
        let summary = view.move_text.unwrap().summary;
        assert_eq!((summary.source, summary.event.as_str(), view.ply), (Source::Analysis, name, Some(2)));
    }
}

#[test]
fn coming_back_finds_the_variation_and_the_flip_of_each_game() {
    let device = opened("1. e4 e5 (1... c5 2. Nf3) *");
    let left = device.run(AnalysisRequest::GoTo(4));
    let flipped = Presentation { flipped: true, ..Presentation::default() };
    device.run(AnalysisRequest::Leave(flipped));
    let other = device.run(AnalysisRequest::Return(Subject::Fen(Position::default().fen())));
    assert_eq!(other.left_as, None);
    device.run(AnalysisRequest::Leave(Presentation::default()));

    let view = device.run(AnalysisRequest::Return(Subject::Stored(left.id.unwrap())));
    assert_eq!((view.at, view.ply, view.fen, view.left_as), (Some(4), None, left.fen, Some(flipped)));
}

#[test]
fn coming_back_finds_the_try_and_gives_up_a_place_that_has_gone() {
    let device = opened(FOOLS_MATE);
    let subject = Subject::Stored(reviewed(&device).id.unwrap());
    device.run(AnalysisRequest::TryAgain(3));
    device.run(AnalysisRequest::Leave(Presentation::default()));
    assert_eq!(device.run(AnalysisRequest::Return(subject.clone())).feedback.unwrap().retry, Some(Retry::Waiting));

    device.run(AnalysisRequest::GoToPly(0));
    moved(&device, "d2d4");
    device.run(AnalysisRequest::Leave(Presentation::default()));
    device.run(AnalysisRequest::Open(subject.clone()));
    moved(&device, "d2d4");
    device.run(AnalysisRequest::Remove);
    assert_eq!(device.run(AnalysisRequest::Return(subject)).ply, Some(0));
}

#[test]
fn coming_back_gives_up_the_try_at_a_move_that_has_been_taken_back() {
    let device = Device::new();
    device.play("f3 e5 g4");
    let subject = Subject::Stored(device.games()[0].0);
    device.run(AnalysisRequest::Open(subject.clone()));
    reviewed(&device);
    assert!(device.run(AnalysisRequest::TryAgain(3)).feedback.unwrap().retry.is_some());
    device.run(AnalysisRequest::Leave(Presentation::default()));
    device.run(PlayRequest::Undo);
    assert_eq!(device.run(AnalysisRequest::Return(subject)).feedback.unwrap().retry, None);
    assert_eq!(device.run(AnalysisRequest::Comment("Here".into())).ply, Some(2));
}
