use std::{fs, sync::atomic::Ordering};

use oakboard_human::{Character, Estimate, Rating};
use oakboard_protocol::{
    AddName, BackUp, Change, ClearRecord, DeleteGames, Ending, EstimateFromGames, Event, GameResult, ImportFiles,
    Leaving, ListRatings, Opponent, OpponentId, PlayRequest, RatingView, Selection, SetStart, Status, Step,
};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::testing::{Device, Table};

const START: Estimate = Estimate { rating: 1000, deviation: 200 };
const MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

fn matched() -> Table {
    let mut table = Table::new();
    table.record.set_start(START);
    table.change(Change::Opponent(Opponent::Matched));
    table
}

fn rating(table: &Table) -> RatingView {
    table.record().rating.unwrap()
}

fn opponent(table: &Table) -> u16 {
    table.view().game.computer.unwrap().opponent.rating()
}

#[test]
fn a_win_raises_the_rating_and_match_me_follows_it_after_a_restart_too() {
    let mut table = matched();
    assert_eq!(opponent(&table), START.rating);
    let game = table.play(MATE).id;
    let after = rating(&table);
    let gain = i32::from(after.estimate.rating) - i32::from(START.rating);
    assert!(gain > 40 && after.estimate.deviation < START.deviation, "{after:?}");
    assert_eq!((after.games, after.last_change), (1, Some((game, gain))));

    let mut table = table.reopen();
    assert_eq!(rating(&table), after);
    table.ask(PlayRequest::PlayAgain);
    assert!(opponent(&table).abs_diff(after.estimate.rating) <= 25);
}

#[test]
fn an_undo_a_hint_or_a_stop_takes_a_game_out_of_the_rating_and_leaves_it_in_the_record() {
    let helps: [fn(&mut Table); 3] = [
        |table| _ = table.ask(PlayRequest::Undo),
        |table| {
            table.ask(PlayRequest::Hint);
            table.think();
        },
        |table| {
            table.change(Change::StopAfterBlunder(true));
            table.play("Qxf7+");
            assert_eq!(table.think().status, Status::Halted);
        },
    ];
    for help in helps {
        let mut table = matched();
        assert!(table.play("e4 e5 Qh5 Nc6").is_rated);
        help(&mut table);
        let mut table = table.reopen();
        assert!(!table.ask(PlayRequest::Resign).is_rated);
        assert_eq!((rating(&table).estimate, table.record().marks.len()), (START, 1));
    }
}

#[test]
fn an_undo_after_the_end_leaves_the_rating_as_the_end_made_it() {
    let mut table = matched();
    table.play("f3 e5 g4 Qh4#");
    let lost = rating(&table);
    assert!(table.ask(PlayRequest::Undo).is_rated && lost.estimate.rating < START.rating);
    table.new_game(Leaving::Keep);
    assert_eq!(rating(&table.reopen()), lost);
}

#[test]
fn a_game_that_is_set_aside_is_a_loss_until_it_is_taken_up_and_then_counts_once() {
    let mut table = matched();
    let game = table.play("e4 e5 Bc4 Nc6").id;
    table.new_game(Leaving::Keep);
    let mut table = table.reopen();
    let meanwhile = rating(&table);
    assert!(meanwhile.estimate.rating < START.rating && table.record().marks.is_empty());
    assert_eq!((meanwhile.games, meanwhile.set_aside), (1, 1));

    table.ask(PlayRequest::Resume(game));
    assert_eq!(rating(&table).estimate, START);
    assert_eq!(table.play("Qh5 Nf6 Qxf7#").recorded, Some(GameResult::Won));
    let table = table.reopen();
    assert!(rating(&table).estimate.rating > START.rating);
    assert_eq!((rating(&table).games, rating(&table).set_aside, table.notices()), (1, 0, Vec::new()));
}

#[test]
fn leaving_a_game_either_way_already_lowers_the_next_opponent() {
    for (leaving, set_aside) in [(Leaving::Resign, 0), (Leaving::Keep, 1)] {
        let mut table = matched();
        table.play("a3 e5");
        table.new_game(leaving);
        assert!(opponent(&table) < START.rating && rating(&table).set_aside == set_aside);
    }
}

#[test]
fn trying_the_strongest_opponent_earns_no_high_rating_and_the_question_is_still_asked() {
    let mut table = Table::with(&[Change::Level(Step::EXPERT.into())]);
    table.play("e4 f6");
    table.ask(PlayRequest::OfferDraw);
    assert_eq!((table.think().recorded, table.record().rating), (Some(GameResult::Drawn), None));
    table.ask(PlayRequest::PlayAgain);
    table.play("e4 e5");
    table.ask(PlayRequest::Resign);
    assert!(rating(&table).estimate.rating < 1400 && table.record().wants_start());
    table.record.set_start(START);
    assert!(!table.record().wants_start());
}

#[test]
fn restoring_a_backup_does_not_make_a_helped_game_rated_again() {
    let device = Device::open(TempDir::new().unwrap());
    device.play("a3");
    device.wait_for(|event| matches!(event, Event::PlayChanged(view) if view.game.moves.len() == 2).then_some(()));
    device.play("h3");
    let backup = device.folder.path().join("backup.oakboard");
    device.report_with(&backup, BackUp);
    assert!(!device.run(PlayRequest::Undo).game.is_rated);
    device.report_with(&backup, ImportFiles::Backups);
    assert!(device.view().game.moves.len() > 2 && !device.view().game.is_rated);
}

#[test]
fn deleting_a_rated_game_keeps_its_loss_and_a_backup_brings_the_rating_along() {
    let device = Device::open(TempDir::new().unwrap());
    device.run(SetStart(START));
    device.play("a3");
    device.run(DeleteGames(Selection::These(vec![device.games()[0].0])));
    let ratings = device.run(ListRatings);
    assert!(matches!(ratings[..], [START, after] if after.rating < START.rating), "{ratings:?}");

    let backup = device.folder.path().join("backup.oakboard");
    device.report_with(&backup, BackUp);
    let other = Device::open(TempDir::new().unwrap());
    for _ in 0..2 {
        other.report_with(&backup, ImportFiles::Backups);
        assert_eq!(other.run(ListRatings), ratings);
    }
    other.run(ClearRecord);
    assert_eq!(other.reopen().record().rating, None);
}

#[test]
fn a_rated_result_that_the_record_could_not_save_is_rated_at_the_next_start() {
    let mut table = matched();
    let copy = table.path("record.last-good.json");
    let before = fs::read(&copy).unwrap();
    table.store.broken.store(true, Ordering::Relaxed);
    table.play(MATE);
    let folder = table.close();
    fs::write(copy, before).unwrap();
    assert_eq!(rating(&Table::open(folder, None)).games, 1);
}

#[test]
fn only_games_with_the_players_own_name_give_an_estimate() {
    let device = Device::new();
    device.import(&format!("[White \"Ann\"] [Black \"Bob\"] {MATE} 1-0\n\n[White \"Cy\"] [Black \"Di\"] d4 d5 c4 *"));
    assert_eq!(device.run(EstimateFromGames), None);
    device.run(AddName("Bob".into()));
    assert_eq!(device.run(EstimateFromGames).unwrap().games, 1);
}

#[test]
fn from_1200_up_a_hopeless_game_is_resigned_unless_the_player_wants_the_mate() {
    let strong = OpponentId::Character(Character::Fox);
    let weak = OpponentId::Rated(Rating::nearest(1190.0));
    for (level, to_mate, resigns) in [(strong, false, true), (strong, true, false), (weak, false, false)] {
        let table = Table::with(&[Change::Level(level), Change::PlayToMate(to_mate)]);
        let mut table = table.set_up("4k3/pppp4/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1");
        table.play("a3 a6 b3");
        assert_eq!(table.think().status == Status::Over(Ending::Resignation { loser: Color::Black }), resigns);
    }
}
