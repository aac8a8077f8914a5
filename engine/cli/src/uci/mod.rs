//! The Universal Chess Interface. A line that makes no sense gets an `info string` and changes nothing.

mod searcher;

use std::{io::BufRead, thread};

use oakboard_cli::dialogue::{Dialogue, Options, Order};
use oakboard_rules::{Position, perft};
use searcher::Searcher;

/// A GUI that has gone away is noticed at the end of its input, so a failed write needs no handling.
fn say(line: &str) {
    let _ = crate::print(line);
}

pub(crate) fn serve(input: impl BufRead) -> Result<(), String> {
    thread::spawn(oakboard_search::prepare_tables);
    let mut searcher = Searcher::start().map_err(|error| format!("cannot start the search thread: {error}"))?;
    let mut dialogue = Dialogue::default();
    'reading: for bytes in input.split(b'\n') {
        let bytes = bytes.map_err(|error| format!("cannot read standard input: {error}"))?;
        for line in String::from_utf8_lossy(&bytes).split(['\r', '\u{feff}']) {
            match dialogue.hear(line) {
                Ok(Some(Order::Quit)) => {
                    searcher.stop();
                    break 'reading;
                }
                Ok(order) => order.into_iter().for_each(|order| obey(order, &dialogue, &mut searcher)),
                Err(complaint) => say(&format!("info string {complaint}")),
            }
        }
    }
    searcher.wait();
    Ok(())
}

fn obey(order: Order, Dialogue { options, game }: &Dialogue, searcher: &mut Searcher) {
    match order {
        Order::Identify => {
            say(concat!("id name Oakboard ", env!("CARGO_PKG_VERSION"), "\nid author the Oakboard project"));
            say(&Options::describe());
            say("uciok");
        }
        Order::BeReady => {
            searcher.settle(options);
            say("readyok");
        }
        Order::NewGame => searcher.new_game(),
        Order::Search(go) => {
            go.garbled.iter().for_each(|name| say(&format!("info string {name} needs a whole number")));
            searcher.search(game.clone(), go, options);
        }
        Order::Perft(depth) => {
            searcher.wait();
            divide(game.position(), depth);
        }
        Order::Stop | Order::Quit => searcher.stop(),
        Order::Bench => {
            searcher.wait();
            say(&crate::bench_line());
        }
    }
}

fn divide(position: &Position, depth: u8) {
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let nodes = perft(&position.after(mv), depth - 1);
        say(&format!("{}: {nodes}", position.uci(mv)));
        total += nodes;
    }
    say(&format!("\nNodes searched: {total}"));
}
