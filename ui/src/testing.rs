//! Values that the unit tests share.

use oakboard_coach::{Evaluation, Explanation, Reason, Verdict};
use oakboard_protocol::{Chip, GameId, GameView, PlayView, Scene, Status};
use oakboard_rules::{Bitboard, Color, Game, MoveFacts, Position, Square};
use serde_json::json;

use crate::backend::State;

pub(crate) fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// Returns the facts of the last of these moves, which are played from the usual start.
pub(crate) fn last_move(moves: &str) -> MoveFacts {
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.play(game.read_move(san).unwrap());
    }
    let (position, mv) = game.turns().next_back().unwrap();
    position.facts(mv)
}

/// Returns the usual start, with white to move and no targets.
pub(crate) fn scene() -> Scene {
    let position = Position::default();
    let pieces = (0..).zip(position.board().placed(Bitboard::ALL));
    let chips = pieces.map(|(id, placed)| Chip { id, piece: placed.piece(), square: Some(placed.square) });
    Scene { chips: chips.collect(), movable: Some(Color::White), ..Scene::default() }
}

/// Returns a game between two people that has not begun.
pub(crate) fn play_view(revision: u64, id: u64) -> PlayView {
    let game = GameView {
        id: GameId(id),
        computer: None,
        pairing: None,
        scene: scene(),
        shown: 0,
        moves: Vec::new(),
        opening: None,
        status: Status::ToMove(Color::White),
        notes: Vec::new(),
        clocks: None,
        in_progress: false,
        can_undo: false,
        counts: false,
        is_rated: false,
        recorded: None,
        is_blindfold: false,
        offers_to_stop: false,
    };
    PlayView { revision, game, kept: Vec::new() }
}

pub(crate) fn state() -> State {
    State::new(play_view(1, 1))
}

/// Returns a judgement of 1. f3, where 1. e4 was best. Only the coach can build one directly.
pub(crate) fn explanation(verdict: Verdict, reason: Option<&Reason>) -> Explanation {
    let explanation = json!({
        "played": { "uci": "f2f3", "facts": last_move("f3") },
        "verdict": verdict,
        "with_best": Evaluation::Centipawns(30),
        "with_played": Evaluation::Centipawns(-70),
        "best_line": [{ "uci": "e2e4", "facts": last_move("e4") }],
        "refutation": [],
        "motifs": [],
        "reason": reason,
    });
    serde_json::from_value(explanation).unwrap()
}
