use oakboard_protocol::{
    Change, ClearRecord, Ending, FirstMove, GameConfig, GameResult, Handle, Leaving, Note, Opponent, PlayRequest,
    Status, Step, TimeControl,
};
use oakboard_rules::{Color, Refusal, Variant};
use oakboard_search::{Level, Stop};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::testing::{Table, attempt, square};

const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";
const ONE_MINUTE: Change = Change::Clock(Some(TimeControl::new(60, 2)));

fn results(table: &Table) -> Vec<GameResult> {
    table.record().marks.iter().map(|mark| mark.result).collect()
}

#[test]
fn the_page_and_the_engine_name_the_same_steps() {
    let steps = [Step::BEGINNER, Step::EASY, Step::MEDIUM, Step::HARD, Step::EXPERT];
    assert_eq!(steps.map(Step::number), Level::NAMED.map(|(level, _)| level.step()));
}

#[test]
fn undo_stops_the_search_and_drops_its_result() {
    let mut table = Table::new();
    assert_eq!(table.drag("e2e4").status, Status::Thinking);
    let stale = table.session.take_job().unwrap();
    let (finding, _) = stale.run(&Stop::default(), 1).unwrap();
    table.ask(PlayRequest::Undo);
    assert_eq!(table.session.awaited_job(), None);
    table.drag("d2d4");
    table.session.deliver(stale.id, finding, table.now);
    assert_eq!(table.moves(), "d4");
    assert_eq!(table.think().moves.len(), 2);
}

#[test]
fn undo_never_takes_back_the_computers_opening_move() {
    let mut table = Table::with(&[Change::FirstMove(FirstMove::Computer)]);
    assert!(!table.play("e4").can_undo);
    table.play("e5 Nf3");
    table.ask(PlayRequest::Undo);
    table.ask(PlayRequest::Undo);
    assert_eq!(table.moves(), "e4");
}

#[test]
fn a_game_counts_once_with_its_first_result() {
    let mut table = Table::new();
    assert_eq!(table.play(FOOLS_MATE).status, Status::Over(Ending::Checkmate { loser: Color::White }));
    assert!(!table.ask(PlayRequest::Undo).counts);
    table.play("e4 f6 d4 g5 a3 a6 f4 a5 Qh5+ Ke7");
    table.ask(PlayRequest::Resign);
    assert_eq!(results(&table), [GameResult::Lost]);
    table.record.handle(ClearRecord).unwrap();
    table.ask(PlayRequest::Undo);
    table.new_game(Leaving::Keep);
    table.ask(PlayRequest::Resume(table.view().kept[0].id));
    assert_eq!(results(&table.reopen()), []);
}

#[test]
fn only_normal_games_against_the_computer_count() {
    let mut tables = [
        Table::with(&[Change::Opponent(Opponent::Friend)]),
        Table::with(&[Change::Variant(Variant::Chess960)]),
        Table::new().set_up("4k3/p7/8/8/8/8/P7/4K3 w"),
    ];
    for table in &mut tables {
        table.play("a3");
        assert!(matches!(table.ask(PlayRequest::Resign).status, Status::Over(_)));
        assert_eq!(results(table), []);
    }
}

#[test]
fn a_game_that_is_left_is_resigned_or_kept() {
    let mut table = Table::new();
    table.new_game(Leaving::Resign);
    let kept = table.play("e4 e5").id;
    table.new_game(Leaving::Keep);
    table.play("d4");
    table.new_game(Leaving::Resign);
    assert_eq!(results(&table), [GameResult::Lost]);
    assert_eq!(table.view().kept.iter().map(|game| game.id).collect::<Vec<_>>(), [kept]);
    table.ask(PlayRequest::Resume(kept));
    assert_eq!((table.moves().as_str(), table.view().kept.len()), ("e4 e5", 0));
}

#[test]
fn settings_change_only_an_untouched_game_from_the_usual_start() {
    let mut table = Table::with(&[Change::Level(Step::HARD.into())]);
    table.play("e4");
    assert_eq!(table.change(Change::Level(Step::BEGINNER.into())).computer.unwrap().opponent, Step::HARD.into());
    assert_eq!(table.new_game(Leaving::Keep).computer.unwrap().opponent, Step::BEGINNER.into());
    let mut table = table.set_up("4k3/p7/8/8/8/8/P7/4K3 w");
    let id = table.view().game.id;
    assert_eq!(table.change(Change::Level(Step::HARD.into())).id, id);
}

#[test]
fn playing_again_draws_lots_only_for_the_game_that_the_settings_describe() {
    let mut table = Table::with(&[Change::FirstMove(FirstMove::Random)]);
    let colors = |table: &mut Table| {
        let drawn: Vec<_> = (0..12).map(|_| table.ask(PlayRequest::PlayAgain).computer.unwrap().color).collect();
        Color::ALL.map(|color| drawn.contains(&color))
    };
    assert_eq!(colors(&mut table), [true, true]);
    let usual = GameConfig::new(&table.settings.get(), 0);
    let config = GameConfig { opponent: Some(Step::BEGINNER.into()), color: Some(Color::White), ..usual };
    table.ask(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
    assert_eq!(colors(&mut table), [false, true]);
}

#[test]
fn playing_again_keeps_the_games_own_opponent_and_blindfold() {
    let mut table = Table::with(&[Change::Level(Step::HARD.into())]);
    let usual = GameConfig::new(&table.settings.get(), 0);
    let config = GameConfig { opponent: Some(Step::BEGINNER.into()), is_blindfold: true, ..usual };
    table.ask(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
    table.play(FOOLS_MATE);
    let mut table = table.reopen();
    let again = table.ask(PlayRequest::PlayAgain);
    assert_eq!((again.computer.unwrap().opponent, again.is_blindfold), (Step::BEGINNER.into(), true));
    assert!(!table.ask(PlayRequest::Blindfold(false)).is_blindfold);
}

#[test]
fn nothing_ends_a_game_before_the_players_first_move() {
    let mut table = Table::with(&[Change::FirstMove(FirstMove::Computer)]);
    let before = table.play("e4");
    for request in [PlayRequest::Resign, PlayRequest::ResignFor(Color::Black), PlayRequest::OfferDraw] {
        assert_eq!(table.ask(request), before);
    }
    assert_eq!(results(&table), []);
}

#[test]
fn either_of_two_people_can_resign_but_nobody_for_the_computer() {
    for (opponent, loser) in [(Opponent::Friend, Color::Black), (Opponent::Computer, Color::White)] {
        let mut table = Table::with(&[Change::Opponent(opponent)]);
        table.play("e4 e5");
        assert_eq!(table.ask(PlayRequest::ResignFor(Color::Black)).status, Status::Over(Ending::Resignation { loser }));
    }
}

#[test]
fn a_game_that_goes_on_after_its_end_says_that_the_first_result_stands() {
    let stands = Note::FirstResultStands(GameResult::Lost);
    let mut table = Table::new();
    table.play("e4 f6");
    assert!(!table.ask(PlayRequest::Resign).notes.contains(&stands));
    assert_eq!(table.ask(PlayRequest::Undo).notes, std::slice::from_ref(&stands));
    let won = table.play("d4 g5 Qh5#");
    assert_eq!((won.notes.last(), won.recorded), (Some(&stands), Some(GameResult::Lost)));
}

#[test]
fn a_typed_move_waits_for_the_reply_and_is_not_played_from_the_past() {
    let type_move = |table: &mut Table, text: &str| {
        table.ask(PlayRequest::TypeMove { text: text.into(), ply: table.view().game.moves.len() })
    };
    let mut table = Table::new();
    table.play("e4");
    assert_eq!(type_move(&mut table, " exd5").notes, [Note::TypedPremove("exd5".into())]);
    table.play("d5");
    type_move(&mut table, "Ke3");
    assert!(matches!(table.play("Qxd5").notes[..], [Note::PremoveRefused(_)]));
    table.ask(PlayRequest::Show { ply: 0 });
    let game = type_move(&mut table, "d4");
    assert_eq!((game.shown, game.notes), (4, vec![Note::TypedInThePast]));
    assert_eq!(table.moves(), "e4 d5 exd5 Qxd5");
}

#[test]
fn playing_again_repeats_the_kind_of_game_that_was_resumed() {
    let mut table = Table::with(&[Change::Opponent(Opponent::Friend), Change::Variant(Variant::Chess960), ONE_MINUTE]);
    let kept = table.play("a3").id;
    for change in [Change::Opponent(Opponent::Computer), Change::Variant(Variant::Standard), Change::Clock(None)] {
        table.change(change);
    }
    let standard = table.new_game(Leaving::Keep).scene.chips;
    table.ask(PlayRequest::Resume(kept));
    table.ask(PlayRequest::Resign);
    let again = table.ask(PlayRequest::PlayAgain);
    assert_eq!((again.computer, again.clocks.is_some(), again.moves.len()), (None, true, 0));
    assert_ne!(again.scene.chips, standard);
}

#[test]
fn a_setting_that_is_not_about_the_game_never_replaces_it() {
    let mut table = Table::new();
    let id = table.play("e4 e5").id;
    table.change(Change::FirstMove(FirstMove::Computer));
    table.ask(PlayRequest::Undo);
    assert_eq!(table.change(Change::Sound(false)).id, id);
}

#[test]
fn undo_only_closes_the_choice_of_a_promotion() {
    let mut table = Table::new().set_up("7k/P7/8/8/8/8/8/K7 w");
    table.play("Kb1 Kh7");
    table.drag("a7a8");
    assert_eq!(table.ask(PlayRequest::Undo).notes, []);
    assert_eq!(table.moves(), "Kb1 Kh7");
}

#[test]
fn a_draw_that_is_offered_while_looking_back_is_answered_in_sight() {
    let mut table = Table::new().set_up("r3k3/pp6/8/8/8/8/PP6/4K3 w");
    table.play("a3 a6");
    table.ask(PlayRequest::Show { ply: 1 });
    table.ask(PlayRequest::OfferDraw);
    assert_eq!(table.think().notes, [Note::DrawDeclined]);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let mut table = Table::with(&[Change::Opponent(Opponent::Friend)]);
    for uci in ["e2e4", "e7e5"] {
        table.ask(PlayRequest::Move { attempt: attempt(uci), ply: 0 });
    }
    assert_eq!(table.moves(), "e4");
}

#[test]
fn a_premove_is_played_if_it_is_legal_and_explained_if_not() {
    let mut table = Table::new();
    table.play("d4");
    assert_eq!(table.drag("c2c4").notes, [Note::Premove { from: square("c2"), to: square("c4") }]);
    table.play("e6");
    table.drag("a2a3");
    let game = table.play("Bb4+");
    assert_eq!(table.moves(), "d4 e6 c4 Bb4+");
    assert!(matches!(game.notes[..], [Note::PremoveRefused(Refusal::StillInCheck { .. })]));
}

#[test]
fn a_move_can_wait_for_confirmation_and_a_pawn_for_its_promotion() {
    let mut table = Table::with(&[Change::ConfirmMoves(true)]).set_up("7k/P7/8/8/8/8/8/K7 w");
    assert!(matches!(table.drag("a7a8").notes[..], [Note::Refused(Refusal::PromotionMissing { .. })]));
    assert_eq!(table.drag("a7a8r").status, Status::Confirming);
    assert_eq!(table.drag("a8a8").status, Status::Confirming);
    table.ask(PlayRequest::Cancel);
    table.ask(PlayRequest::Confirm);
    table.change(Change::AlwaysQueen(true));
    table.drag("a7a8");
    table.ask(PlayRequest::Confirm);
    assert_eq!(table.moves(), "a8=Q+");
}

#[test]
fn looking_back_leaves_the_game_alone() {
    let mut table = Table::new();
    let present = table.play("e4 d5 exd5 Qxd5");
    table.ask(PlayRequest::Show { ply: 1 });
    let past = table.ask(PlayRequest::Browse { by: 2 });
    assert_eq!((past.shown, past.scene.points, past.scene.movable), (3, [39, 38], None));
    assert_eq!(table.drag("a2a3"), present);
}

#[test]
fn a_hint_gives_its_idea_its_piece_and_its_move_and_is_counted_once_however_often_it_is_asked_for() {
    let mut table = Table::new().set_up("6k1/5ppp/8/8/8/8/8/R3K3 w");
    table.ask(PlayRequest::Hint);
    assert!(matches!(table.think().notes[..], [Note::HintIdea(..)]));
    assert!(matches!(table.ask(PlayRequest::Hint).notes[..], [Note::HintPiece(..)]));
    for _ in 0..2 {
        assert!(matches!(table.ask(PlayRequest::Hint).notes[..], [Note::Hint(facts, _)] if facts.to == square("a8")));
    }
    assert!(table.session.take_job().is_none());
    assert_eq!(table.reopen().record().hints, 1);
}

#[test]
fn the_computer_takes_a_draw_unless_it_stands_better() {
    for (fen, accepted) in [("r3k3/pp6/8/8/8/8/PP6/4K3 w", false), ("4k3/pp6/8/8/8/8/PP6/R3K3 w", true)] {
        for moves in ["a3 a6", "a3"] {
            let mut table = Table::new().set_up(fen);
            table.play(moves);
            // The computer makes its move first, so that no offer can run its clock down.
            if table.ask(PlayRequest::OfferDraw).status == Status::Thinking {
                assert_eq!(table.think().moves.len(), 2);
            }
            let game = table.think();
            assert_eq!(game.status == Status::Over(Ending::Agreement), accepted);
            assert_eq!(game.notes.contains(&Note::DrawDeclined), !accepted);
        }
    }
}

#[test]
fn the_note_warns_of_draws_and_tells_of_en_passant() {
    assert_eq!(Table::new().play("Nf3 Nf6 Ng1 Ng8").notes, [Note::RepeatedOnce]);
    let mut table = Table::new().set_up("k7/8/8/8/8/8/8/1R2K3 w - - 78 90");
    assert_eq!(table.play("Rb2").notes, []);
    assert_eq!(table.play("Ka7").notes, [Note::MovesUntilDraw(10)]);
    assert!(matches!(Table::new().play("e4 a6 e5 d5").notes[..], [Note::EnPassantOpen(_)]));
    assert!(matches!(Table::new().play("a3 e5 a4 e4 d4 exd3").notes[..], [Note::EnPassantPlayed(_)]));
}

#[test]
fn after_any_requests_the_stored_game_is_the_one_on_the_board() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut table = Table::with(&[Change::Level(Step::BEGINNER.into())]);
    for _ in 0..40 {
        for _ in 0..30 {
            let view = table.view();
            let changes = [
                Change::FirstMove(FirstMove::Random),
                Change::Variant(*[Variant::Standard, Variant::Chess960].choose(&mut rng).unwrap()),
                Change::ConfirmMoves(rng.random_ratio(1, 4)),
                ONE_MINUTE,
            ];
            let others = [
                PlayRequest::Undo,
                PlayRequest::Confirm,
                PlayRequest::Cancel,
                PlayRequest::Resign,
                PlayRequest::Browse { by: -1 },
                PlayRequest::NewGame { config: None, leaving: Leaving::Keep },
                view.kept.choose(&mut rng).map_or(PlayRequest::Undo, |kept| PlayRequest::Resume(kept.id)),
            ];
            match view.game.scene.targets.choose(&mut rng) {
                _ if rng.random_ratio(1, 30) => table.change(*changes.choose(&mut rng).unwrap()),
                _ if rng.random_ratio(1, 4) => table.ask(others.choose(&mut rng).unwrap().clone()),
                _ if view.game.status == Status::Thinking => table.think(),
                Some((from, to)) => table.drag(&format!("{from}{to}")),
                None => table.wait(1),
            };
        }
        let before = table.view();
        let moves = table.moves();
        let record = table.record();
        table = table.reopen();
        let after = table.view();
        assert_eq!((table.moves(), after.game.id, table.record()), (moves, before.game.id, record));
        assert_eq!((after.kept.len(), table.notices()), (before.kept.len(), Vec::new()));
    }
}

#[test]
fn a_blunder_stops_the_game_and_its_clock_and_counts_as_a_hint() {
    let clock = Change::Clock(Some(TimeControl::new(60, 0)));
    let mut table = Table::with(&[Change::StopAfterBlunder(true), clock]);
    table.play("e4 e5 Qh5 Nc6 Qxf7+");
    let halted = table.think();
    assert!(matches!((halted.status, &halted.notes[..]), (Status::Halted, [Note::Blunder(_)])));
    assert_eq!((table.wait(100).clocks, table.drag("d2d4").moves.len()), (halted.clocks, 5));
    table.ask(PlayRequest::Undo);
    table.play("Bc4");
    assert_eq!((table.think().moves.len(), table.record().hints), (6, 1));

    table.ask(PlayRequest::Undo);
    table.play("Qxf7+");
    table.think();
    table.ask(PlayRequest::Confirm);
    assert_eq!((table.think().moves[5].san.as_str(), table.record().hints), ("Kxf7", 2));
}

#[test]
fn the_stop_after_a_blunder_outlasts_a_restart_and_an_offer_of_a_draw() {
    let mut table = Table::with(&[Change::StopAfterBlunder(true)]);
    table.play("e4 e5 Qh5 Nc6 Qxf7+");
    table.think();
    let mut table = table.reopen();
    assert_eq!((table.think().status, table.record().hints), (Status::Halted, 1));
    table.ask(PlayRequest::OfferDraw);
    let game = table.think();
    assert!(matches!((game.status, &game.notes[..]), (Status::Halted, [Note::DrawDeclined, Note::Blunder(_)])));
}

#[test]
fn stopping_is_offered_once_after_a_loss_at_a_low_level() {
    let mut table = Table::with(&[Change::Level(Step::MEDIUM.into())]);
    for (level, offers) in [(Step::MEDIUM, false), (Step::EASY, true), (Step::EASY, false)] {
        table.change(Change::Level(level.into()));
        assert!(!table.play("f3 e5").offers_to_stop);
        assert_eq!(table.play("g4 Qh4#").offers_to_stop, offers);
        assert_eq!(table.new_game(Leaving::Keep).offers_to_stop, offers);
    }
}

#[test]
fn the_attacks_of_the_computers_move_are_shown_only_on_request() {
    let mut table = Table::new();
    assert_eq!(table.play("e4 e5 Nf3 Nf6").notes, []);
    let notes = table.change(Change::ShowAttacks(true)).notes;
    assert!(matches!(&notes[..], [Note::Attacks(pairs)] if pairs.len() == 1 && pairs[0].1.square == square("e4")));
}
