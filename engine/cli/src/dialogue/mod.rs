//! Reads what a UCI program is told, and does none of it.

mod go;
mod options;

pub use go::Go;
use oakboard_rules::{Game, Position, Variant};
pub use options::Options;

/// What a line asks for, beyond a change of options or position.
pub enum Order {
    Identify,
    BeReady,
    NewGame,
    Search(Go),
    Perft(u8),
    Stop,
    Bench,
    Quit,
}

#[derive(Default)]
pub struct Dialogue {
    pub options: Options,
    pub game: Game,
}

pub fn variant(chess960: bool) -> Variant {
    if chess960 { Variant::Chess960 } else { Variant::Standard }
}

impl Dialogue {
    /// A line that makes no sense gets a complaint, and changes nothing.
    pub fn hear(&mut self, line: &str) -> Result<Option<Order>, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        // The protocol asks that unknown words before a command are skipped.
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Ok(Some(match (word, rest) {
                ("uci", _) => Order::Identify,
                ("isready", _) => Order::BeReady,
                ("setoption", _) => return self.options.set(rest).map(|()| None),
                ("ucinewgame", _) => {
                    self.game = Game::default();
                    Order::NewGame
                }
                ("position", _) => {
                    self.game = self.read_position(rest)?;
                    return Ok(None);
                }
                ("go", ["perft", depth @ ..]) => Order::Perft(
                    depth.first().and_then(|depth| depth.parse().ok()).ok_or("perft needs a depth from 0 to 255")?,
                ),
                ("go", _) => Order::Search(Go::read(rest, &self.game)),
                ("stop", _) => Order::Stop,
                ("bench", _) => Order::Bench,
                ("quit", _) if index == 0 => Order::Quit,
                ("debug" | "register" | "ponderhit", _) => return Ok(None),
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
        for text in moves.iter().skip(1) {
            game.play(game.read_move(text).map_err(|refusal| format!("{text:.40} is refused. {refusal}"))?);
        }
        Ok(game)
    }
}
