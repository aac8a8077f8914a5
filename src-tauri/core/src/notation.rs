//! Positions and moves as they are stored, sent and shown.

use oakboard_openings::Opening;
use oakboard_protocol::{MoveLabel, OpeningName};
use oakboard_rules::{Game, Move, Names, Position};
use oakboard_text::{Message, message};

/// Reads a FEN of either variant.
pub(crate) fn read_fen(fen: &str) -> Result<Position, Message> {
    Position::from_fen_of_either_variant(fen).map_err(|error| Names::CLASSIC.fen_error_message(&error))
}

/// Plays written moves. The error names the first that is refused.
pub(crate) fn replay(start: Position, moves: impl IntoIterator<Item: AsRef<str>>) -> Result<Game, Message> {
    let mut game = Game::new(start);
    for text in moves {
        game.play(read_move(&game, text.as_ref())?);
    }
    Ok(game)
}

pub(crate) fn read_move(game: &Game, text: &str) -> Result<Move, Message> {
    game.read_move(text).map_err(|_| message!(cause_bad_move, written = format!("{text:.12}")))
}

/// Returns moves in SAN, with their numbers.
pub(crate) fn written(mut position: Position, moves: impl Iterator<Item = Move>) -> String {
    let mut words = Vec::new();
    for mv in moves {
        let label = MoveLabel::new(&position, Some(mv));
        // The number stays on one line with its move.
        words.push(label.label(!words.is_empty()).map_or(String::new(), |number| number + "\u{a0}") + &label.san);
        position = position.after(mv);
    }
    words.join(" ")
}

pub(crate) fn opening(game: &Game) -> Option<OpeningName> {
    Opening::of(game).map(|opening| OpeningName { eco: opening.eco.into(), name: opening.name.into() })
}
