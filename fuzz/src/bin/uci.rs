//! A line that is refused changes nothing, and any search that is ordered gives a legal move.

#![no_main]

use std::cell::RefCell;

use oakboard_cli::parser::{UciCommand, UciParser};
use oakboard_search::{Engine, Stop};

/// The search is cut this short, so that the time goes to the reader.
const NODES: u64 = 20;

thread_local!(static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(1)));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parser = UciParser::default();
    let mut last_search = None;
    for line in String::from_utf8_lossy(bytes).lines() {
        let before = (parser.options, parser.game.clone());
        match parser.parse(line) {
            Err(_) => assert!(before == (parser.options, parser.game.clone()), "{line}"),
            Ok(Some(UciCommand::Search(go))) => last_search = Some((before.1, go.limits)),
            Ok(_) => {}
        }
    }
    if let Some((game, mut limits)) = last_search {
        limits.nodes = Some(limits.nodes.map_or(NODES, |nodes| nodes.min(NODES)));
        let report = ENGINE.with_borrow_mut(|engine| engine.search(&game, &limits, &Stop::default(), |_| {}));
        let legal = game.position().legal_moves();
        assert!(report.best().map_or(legal.is_empty(), |line| legal.contains(&line.first)));
    }
});
