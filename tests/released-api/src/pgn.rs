//! The released API of `oakboard-pgn`.

use std::{
    error::Error,
    fmt::Display,
    fs::File,
    io::{self, Read},
};

use oakboard_pgn::{Fault, Reader, Record};
use oakboard_rules::{Game, Move, Position};

use crate::{checks::Data, rules::game_of};

implements! {
    Fault: [Error + Send + Sync + Unpin];
    Reader<File>: [Send + Sync + Unpin + Iterator<Item = Result<Record, Fault>>];
    Record: [Data + Display];
}

items! {
    Fault::reason => fn(&Fault) -> String;

    // The input needs no trait but `Read`.
    Reader::new => fn(Box<dyn Read>) -> io::Result<Reader<Box<dyn Read>>>;

    |game, tags| Record::new(game, tags) => fn(&Game, Vec<(&str, String)>) -> Record;
    |record| Box::new(record.tags()) => fn(&Record) -> Box<dyn Iterator<Item = (&str, &str)> + '_>;
    Record::tag => for<'a> fn(&'a Record, &str) -> Option<&'a str>;
    Record::main_line => fn(&Record) -> (Vec<Position>, Vec<Option<Move>>);
    Record::final_position => fn(&Record) -> Position;
}

#[test]
fn a_game_is_written_and_read_back() {
    let game = game_of("f3 e5 g4 Qh4");
    let record = Record::new(&game, [("White", "Ada".into()), ("Result", "0-1".into())]);
    let text = record.to_string();
    assert!(text.contains("[White \"Ada\"]\n"), "{text}");
    assert!(text.ends_with("[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"), "{text}");

    let read = Reader::new(text.as_bytes()).unwrap().next().unwrap().unwrap();
    assert_eq!(read, record);
    assert_eq!(read.tag("White"), Some("Ada"));
    assert_eq!(read.tags().count(), 7);
    assert_eq!(read.main_line().0, game.positions());
    assert_eq!(&read.final_position(), game.position());
}

#[test]
fn the_reader_goes_on_after_a_fault() {
    let mut games = Reader::new("1. e5 *\n\n1. d4 *".as_bytes()).unwrap();
    let fault = games.next().unwrap().unwrap_err();
    assert!(fault.reason().starts_with("1. e5 is refused."), "{fault}");
    assert_eq!(fault.to_string(), format!("game 1, line 1: {}", fault.reason()));
    assert_eq!(&games.next().unwrap().unwrap().final_position(), game_of("d4").position());
    assert!(games.next().is_none());
}
