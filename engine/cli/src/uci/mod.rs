//! The Universal Chess Interface. A line that makes no sense gets an `info string`.

mod input;
mod perft;
mod searcher;

use input::Input;
use oakboard_cli::dialogue::{Dialogue, Go, Options, Order};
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
    let mut dialogue = Dialogue::default();
    while let Some(line) = input.next() {
        let line = line.map_err(|error| format!("cannot read standard input: {error}"))?;
        match dialogue.hear(&line.text) {
            Ok(None) => {}
            Ok(Some(Order::Identify)) => {
                say(concat!("id name Oakboard ", env!("CARGO_PKG_VERSION"), "\nid author the Oakboard project"));
                say(&Options::describe());
                say("uciok");
            }
            Ok(Some(Order::BeReady)) => {
                searcher.settle(&dialogue.options);
                say("readyok");
            }
            Ok(Some(Order::NewGame)) => searcher.new_game(),
            Ok(Some(Order::Search(go))) => search(go, &dialogue, &mut searcher),
            Ok(Some(Order::Perft(depth))) => {
                searcher.wait(|| input.asks_for_an_end(line.arrived, true));
                if dialogue.position_is_refused {
                    say("info string the last position was refused, so this counts from the one before it");
                }
                perft::divide(dialogue.game.position(), depth, line.arrived, &mut input);
            }
            Ok(Some(Order::PonderHit)) => searcher.ponder_hit(),
            Ok(Some(Order::Stop)) => searcher.stop(),
            Ok(Some(Order::Bench)) => {
                searcher.wait(|| input.asks_for_an_end(line.arrived, true));
                say(&crate::bench_line());
            }
            Ok(Some(Order::Quit)) => {
                searcher.stop();
                break;
            }
            Err(complaint) => say(&format!("info string {complaint}")),
        }
    }
    searcher.wait(|| false);
    Ok(())
}

fn search(go: Go, dialogue: &Dialogue, searcher: &mut Searcher) {
    for name in &go.garbled {
        say(&format!("info string {name} needs a whole number"));
    }
    // A move for the position before might be legal in the GUI's too, and be played.
    if dialogue.position_is_refused {
        say("info string the last position was refused, so there is nothing to search");
    }
    let game = (!dialogue.position_is_refused).then(|| dialogue.game.clone());
    searcher.search(game, go, &dialogue.options);
}
