//! Reads what a UCI program is told, and does none of it.

mod go;
mod options;

pub use go::Go;
use oakboard_rules::{Game, Position, Variant};
pub use options::Options;

const NULL_MOVE: &str = "0000";

/// What a line asks for, beyond a change of options or position.
pub enum UciCommand {
    Identify,
    BeReady,
    NewGame,
    Search(Go),
    Perft(u8),
    PonderHit,
    Stop,
    Bench,
    Quit,
}

#[derive(Default)]
pub struct UciParser {
    pub options: Options,
    /// The last position that was accepted.
    pub game: Game,
    /// Whether the GUI has asked for another since, which could not be read.
    pub position_is_refused: bool,
}

pub fn variant(chess960: bool) -> Variant {
    if chess960 { Variant::Chess960 } else { Variant::Standard }
}

impl UciParser {
    /// A line that makes no sense is an error, and changes neither the options nor the game.
    pub fn parse(&mut self, line: &str) -> Result<Option<UciCommand>, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        // The protocol asks that unknown words before a command are skipped.
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Ok(Some(match (word, rest) {
                ("uci", _) => UciCommand::Identify,
                ("isready", _) => UciCommand::BeReady,
                ("setoption", _) => return self.options.set(rest).map(|()| None),
                ("ucinewgame", _) => {
                    self.game = Game::default();
                    self.position_is_refused = false;
                    UciCommand::NewGame
                }
                ("position", _) => {
                    let game = self.read_position(rest);
                    self.position_is_refused = game.is_err();
                    self.game = game?;
                    return Ok(None);
                }
                ("go", ["perft", depth @ ..]) => UciCommand::Perft(
                    depth.first().and_then(|depth| depth.parse().ok()).ok_or("perft needs a depth from 0 to 255")?,
                ),
                ("go", _) => UciCommand::Search(Go::read(rest, &self.game, &self.options)),
                ("ponderhit", _) => UciCommand::PonderHit,
                ("stop", _) => UciCommand::Stop,
                ("bench", _) => UciCommand::Bench,
                ("quit", _) if index == 0 => UciCommand::Quit,
                ("debug" | "register", _) => return Ok(None),
                _ => continue,
            }));
        }
        words.first().map_or(Ok(None), |word| Err(format!("unknown command {word:.40}")))
    }

    fn read_position(&self, words: &[&str]) -> Result<Game, String> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let fen = match start {
            ["startpos"] => Position::default().fen(),
            ["fen", fields @ ..] => fields.join(" "),
            _ => return Err("position needs startpos or fen".into()),
        };
        let start = Position::from_fen(&fen, variant(self.options.chess960));
        let mut game = Game::new(start.map_err(|error| format!("bad FEN: {error}"))?);
        for &text in moves.iter().skip(1) {
            if text == NULL_MOVE {
                game = Game::new(game.position().after_pass().ok_or("0000 passes while the king is in check")?);
                continue;
            }
            game.play(game.read_move(text).map_err(|refusal| format!("{text:.40} is refused. {refusal}"))?);
        }
        Ok(game)
    }
}
