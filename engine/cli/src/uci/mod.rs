//! The Universal Chess Interface. A line that makes no sense gets an `info string` and changes nothing.

mod go;
mod options;
mod searcher;

use std::{io::BufRead, thread};

use go::Go;
use oakboard_rules::{Game, Position, perft};
use options::Options;
use searcher::Searcher;

/// A GUI that has gone away is noticed at the end of its input, so a failed write needs no handling.
fn say(line: &str) {
    let _ = crate::print(line);
}

struct Session {
    options: Options,
    game: Game,
    searcher: Searcher,
}

pub(crate) fn serve(input: impl BufRead) -> Result<(), String> {
    thread::spawn(oakboard_search::prepare_tables);
    let searcher = Searcher::start().map_err(|error| format!("cannot start the search thread: {error}"))?;
    let mut session = Session { options: Options::default(), game: Game::default(), searcher };
    'reading: for bytes in input.split(b'\n') {
        let bytes = bytes.map_err(|error| format!("cannot read standard input: {error}"))?;
        for line in String::from_utf8_lossy(&bytes).split(['\r', '\u{feff}']) {
            let words: Vec<&str> = line.split_whitespace().collect();
            if words.first() == Some(&"quit") {
                session.searcher.stop();
                break 'reading;
            }
            if let Err(complaint) = session.obey(&words) {
                say(&format!("info string {complaint}"));
            }
        }
    }
    session.searcher.wait();
    Ok(())
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        // The protocol asks that unknown words before a command are skipped.
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            match word {
                "uci" => {
                    say(concat!("id name Oakboard ", env!("CARGO_PKG_VERSION"), "\nid author the Oakboard project"));
                    say(&Options::describe());
                    say("uciok");
                }
                "isready" => {
                    self.searcher.settle(&self.options);
                    say("readyok");
                }
                "setoption" => self.options.set(rest)?,
                "ucinewgame" => {
                    self.game = Game::default();
                    self.searcher.new_game();
                }
                "position" => self.game = self.read_position(rest)?,
                "go" => self.go(rest)?,
                "stop" => self.searcher.stop(),
                "bench" => {
                    self.searcher.wait();
                    say(&crate::bench_line());
                }
                "debug" | "register" | "ponderhit" => {}
                _ => continue,
            }
            return Ok(());
        }
        words.first().map_or(Ok(()), |word| Err(format!("unknown command {word:.40}")))
    }

    fn read_position(&self, words: &[&str]) -> Result<Game, String> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let fen = match start {
            ["startpos"] => Position::default().fen(),
            ["fen", fields @ ..] => fields.join(" "),
            _ => return Err("position needs startpos or fen".into()),
        };
        let start = Position::from_fen(&fen, crate::variant(self.options.chess960));
        let mut game = Game::new(start.map_err(|error| format!("bad FEN: {error}"))?);
        for text in moves.iter().skip(1) {
            game.play(game.read_move(text).map_err(|refusal| format!("{text:.40} is refused. {refusal}"))?);
        }
        Ok(game)
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        let ["perft", depth @ ..] = words else {
            self.searcher.search(self.game.clone(), Go::read(words, &self.game), &self.options);
            return Ok(());
        };
        let depth: u8 =
            depth.first().and_then(|depth| depth.parse().ok()).ok_or("perft needs a depth from 0 to 255")?;
        self.searcher.wait();
        let position = self.game.position();
        let mut total = u64::from(depth == 0);
        for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
            let nodes = perft(&position.after(mv), depth - 1);
            say(&format!("{}: {nodes}", position.uci(mv)));
            total += nodes;
        }
        say(&format!("\nNodes searched: {total}"));
        Ok(())
    }
}
