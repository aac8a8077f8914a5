//! What the game in play tells the page: its notes, its endings and its board.

use oakboard_coach::{Motif, Purpose, Reason};
use oakboard_protocol::{
    Change, Ending, FirstMove, GameConfig, GameView, Leaving, Note, Opponent, PlayRequest, Start, Status, Step, Trap,
};
use oakboard_rules::{Color, Position, Refusal, Role, Square, Variant};

use crate::testing::{Table, square};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w";
/// The queen on d4 is attacked by the knight on c6.
const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";

fn two_players() -> Table {
    Table::with(&[Change::Opponent(Opponent::Friend)])
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(square).collect()
}

fn hint(fen: &str) -> Purpose {
    let mut table = Table::new().set_up(fen);
    table.ask(PlayRequest::Hint);
    let notes = table.think().notes;
    let [Note::HintIdea(_, purpose)] = &notes[..] else { panic!("{notes:?}") };
    *purpose.clone()
}

fn assert_ended(game: &GameView, ending: Ending, trap: Option<Trap>) {
    assert_eq!(game.status, Status::Over(ending));
    assert_eq!(game.notes, [Note::Ended { ending, trap }]);
}

#[test]
fn a_refused_move_is_a_note_and_changes_nothing() {
    let mut table = Table::new().set_up("4kr2/8/8/b7/8/8/P2N4/R3K2R w KQ - 0 1");
    let scene = table.view().game.scene;
    let mut refusal = |uci: &str| {
        let game = table.drag(uci);
        assert_eq!(game.scene, scene);
        let [Note::Refused(refusal)] = game.notes[..] else { panic!("{:?}", game.notes) };
        refusal
    };
    assert!(matches!(refusal("e1g1"), Refusal::CastleThroughCheck { .. }));
    assert!(matches!(refusal("d2c4"), Refusal::Pinned { .. }));
    assert!(matches!(refusal("a1a4"), Refusal::Blocked { .. }));
    assert!(matches!(refusal("a2b3"), Refusal::PawnNothingToTake { .. }));
    assert!(matches!(refusal("f8f5"), Refusal::NotYourPiece { .. }));
}

#[test]
fn the_third_repetition_ends_the_game() {
    let mut table = two_players();
    assert_eq!(table.play("Nf3 Nf6 Ng1 Ng8").notes, [Note::RepeatedOnce]);
    assert_ended(&table.play("Nf3 Nf6 Ng1 Ng8"), Ending::Repetition, None);
}

#[test]
fn the_last_of_the_fifty_moves_are_counted_down() {
    let mut table = Table::new().set_up("4k3/8/8/8/8/8/8/R3K3 w - - 96 80");
    assert_eq!(table.view().game.notes, [Note::MovesUntilDraw(2)]);
    assert_eq!(table.play("Ra2 Ke7").notes, [Note::MovesUntilDraw(1)]);
    assert_ended(&table.play("Ra3 Ke6"), Ending::FiftyMoves, None);
}

#[test]
fn a_mate_or_a_stalemate_shows_how_the_king_is_trapped() {
    let rook = Role::Rook.of(Color::White).on(square("a8"));
    let mated = Trap { king: square("g8"), checkers: vec![rook], flights: squares("f8 h8") };
    assert_ended(&Table::new().set_up(BACK_RANK).play("Ra8#"), Ending::Checkmate { loser: Color::Black }, Some(mated));

    let stuck = Trap { king: square("h8"), checkers: Vec::new(), flights: squares("g7 h7 g8") };
    let game = Table::new().set_up("7k/8/8/6Q1/8/8/8/K7 w").play("Qg6");
    assert_ended(&game, Ending::Stalemate { stuck: Color::Black }, Some(stuck));
}

#[test]
fn en_passant_is_offered_to_either_of_two_players_and_explained_when_the_computer_plays_it() {
    let notes = two_players().play("a3 e5 a4 e4 d4").notes;
    assert!(matches!(notes[..], [Note::EnPassantOpen(facts)] if facts.from == square("e4")), "{notes:?}");

    // Taking en passant is the computer's only legal move.
    let mut table = Table::new().set_up("k7/2K5/1P6/8/3p4/3P4/4P3/8 w");
    table.play("e4");
    let notes = table.think().notes;
    assert!(matches!(notes[..], [Note::EnPassantPlayed(facts)] if facts.to == square("e3")), "{notes:?}");
}

#[test]
fn a_hint_knows_what_its_move_is_for() {
    let Purpose::Wins(win) = hint(BACK_RANK) else { panic!("the mate is not seen") };
    assert!(matches!(win.motif, Motif::Mate { moves: 1, .. }));
    let Purpose::Parries(threat) = hint(QUEEN_ATTACKED) else { panic!("the threat is not seen") };
    assert!(matches!(
        threat.motif,
        Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. } if victim.square == square("d4")
    ));
}

#[test]
fn a_blunder_comes_with_the_tactic_that_it_allows() {
    let mut table = Table::with(&[Change::StopAfterBlunder(true)]).set_up(QUEEN_ATTACKED);
    table.play("a3");
    let notes = table.think().notes;
    let [Note::Blunder(explanation)] = &notes[..] else { panic!("{notes:?}") };
    assert!(matches!(&explanation.reason, Some(Reason::Allowed { tactic, .. }) if tactic.line[0].uci == "c6d4"));
}

#[test]
fn a_fork_of_king_and_rook_is_a_check_and_an_attack_on_the_rook() {
    let mut table = Table::with(&[Change::ShowAttacks(true)]).set_up("7k/6pp/8/8/1n6/8/4p3/R3K3 w");
    let knight = Role::Knight.of(Color::Black).on(square("c2"));
    let rook = Role::Rook.of(Color::White).on(square("a3"));
    assert_eq!(
        table.play("Ra3 Nc2+").notes,
        [Note::Check { checker: knight, king: square("e1") }, Note::Attacks(vec![(knight, rook)])]
    );
}

#[test]
fn the_computer_opens_from_its_book_and_undo_takes_back_a_pair_of_moves() {
    let mut table = Table::with(&[Change::Level(Step::MEDIUM.into()), Change::FirstMove(FirstMove::Computer)]);
    assert!(table.think().opening.is_some());
    table.play("e6");
    assert_eq!(table.think().moves.len(), 3);
    let game = table.ask(PlayRequest::Undo);
    assert_eq!(game.moves.len(), 1);
    assert!(!game.can_undo);
}

#[test]
fn a_random_colour_gives_both_sides() {
    let mut table = Table::with(&[Change::FirstMove(FirstMove::Random)]);
    let mut colors = Vec::new();
    for _ in 0..20 {
        table.new_game(Leaving::Keep);
        colors.push(table.view().game.computer.unwrap().color);
    }
    assert!(Color::ALL.iter().all(|color| colors.contains(color)), "{colors:?}");
}

#[test]
fn an_agreed_draw_stays_out_of_the_record_between_two_players_or_from_a_set_up_position() {
    let mut table = Table::with(&[Change::Opponent(Opponent::Friend), Change::Variant(Variant::Chess960)]);
    table.play("e4");
    assert_ended(&table.ask(PlayRequest::OfferDraw), Ending::Agreement, None);
    assert_eq!(table.record().marks, []);

    let mut table = Table::new().set_up(BACK_RANK);
    table.play("Ra2 h6");
    table.ask(PlayRequest::OfferDraw);
    assert_ended(&table.think(), Ending::Agreement, None);
    assert_eq!(table.record().marks, []);
}

#[test]
fn a_position_at_launch_keeps_the_game_in_progress_for_later() {
    let mut table = Table::new();
    let id = table.play("Nc3 d5").id;
    let mut table = table.set_up(BACK_RANK);
    table.ask(PlayRequest::Resume(id));
    assert_eq!(table.moves(), "Nc3 d5");
}

#[test]
fn a_game_with_its_own_config_leaves_the_next_one_to_the_settings() {
    let mut table = Table::new();
    let usual = table.view().game.computer;
    let config = GameConfig {
        opponent: Some(Step::BEGINNER.into()),
        color: Some(Color::Black),
        clock: None,
        start: Start::Line { fen: Position::default().fen(), moves: vec!["e2e4".into()] },
        is_blindfold: false,
        partner: None,
    };
    let game = table.ask(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
    assert_eq!(game.computer.unwrap().opponent, Step::BEGINNER.into());
    assert_eq!(game.status, Status::ToMove(Color::Black));
    table.new_game(Leaving::Keep);
    assert_eq!(table.view().game.computer, usual);
}
