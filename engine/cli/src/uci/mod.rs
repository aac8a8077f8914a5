//! The Universal Chess Interface. A line that makes no sense gets an `info string`.

mod input;
mod perft;
mod searcher;

use input::Input;
use oakboard_cli::parser::{Go, Options, UciCommand, UciParser};
use searcher::Searcher;

/// A GUI that has gone away is noticed at the end of its input, so a failed write needs no handling.
fn say(line: &str) {
    let _ = crate::print(line);
}

pub(crate) fn serve() -> Result<(), String> {
    std::thread::spawn(oakboard_search::prepare_tables);
    let cannot_start = |error| format!("cannot start a thread: {error}");
    let mut searcher = Searcher::start().map_err(cannot_start)?;
    let mut input = Input::start().map_err(cannot_start)?;
    let mut parser = UciParser::default();
    while let Some(line) = input.next() {
        let line = line.map_err(|error| format!("cannot read standard input: {error}"))?;
        match parser.parse(&line.text) {
            Ok(None) => {}
            Ok(Some(UciCommand::Identify)) => {
                say(concat!("id name Oakboard ", env!("CARGO_PKG_VERSION"), "\nid author the Oakboard project"));
                say(&Options::describe());
                say("uciok");
            }
            Ok(Some(UciCommand::BeReady)) => {
                searcher.prepare(&parser.options);
                say("readyok");
            }
            Ok(Some(UciCommand::NewGame)) => searcher.new_game(),
            Ok(Some(UciCommand::Search(go))) => search(go, &parser, &mut searcher),
            Ok(Some(UciCommand::Perft(depth))) => {
                searcher.wait(|| input.has_cancellation(line.arrived, true));
                if parser.position_is_refused {
                    say("info string the last position was refused, so this counts from the one before it");
                }
                perft::divide(parser.game.position(), depth, line.arrived, &mut input);
            }
            Ok(Some(UciCommand::PonderHit)) => searcher.ponder_hit(),
            Ok(Some(UciCommand::Stop)) => searcher.stop(),
            Ok(Some(UciCommand::Bench)) => {
                searcher.wait(|| input.has_cancellation(line.arrived, true));
                say(&crate::bench_line());
            }
            Ok(Some(UciCommand::Quit)) => {
                searcher.stop();
                break;
            }
            Err(error) => say(&format!("info string {error}")),
        }
    }
    searcher.wait(|| false);
    Ok(())
}

fn search(go: Go, parser: &UciParser, searcher: &mut Searcher) {
    for name in &go.malformed {
        say(&format!("info string {name} needs a whole number"));
    }
    // A move for the position before might be legal in the GUI's too, and be played.
    if parser.position_is_refused {
        say("info string the last position was refused, so there is nothing to search");
    }
    let game = (!parser.position_is_refused).then(|| parser.game.clone());
    searcher.search(game, go, &parser.options);
}
