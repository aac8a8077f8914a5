#![allow(clippy::unwrap_used)]

use std::{
    io::{self, Cursor, Read, Seek, SeekFrom, Write},
    ops::ControlFlow,
};

use flate2::{Compression, write::GzEncoder};
use oakboard_input::{Contents, Source, unpack};
use zip::{ZipWriter, write::SimpleFileOptions};

const GAME: &[u8] = b"[Event \"Club night\"]\n\n1. e4 e5 *\n";
const ROW: &str = "a1,7k/8/8/8/8/8/8/1R1R2K1 b - - 0 1,h8h7 d1d7,800";

struct Pipe<'a>(&'a [u8]);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Pipe<'_> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

fn zstandard(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

/// With each size after its data, as a program writes that cannot seek.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new_stream(Vec::new());
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each member's name with its kind and length, or with what is wrong. A file and a pipe must agree.
fn members(name: &str, bytes: &[u8]) -> Vec<String> {
    let list = |file: &mut dyn Source| {
        let mut found = Vec::new();
        unpack(name, file, |member| {
            let about = member.text.map_err(|cause| cause.to_string()).and_then(|(contents, text)| {
                let length = io::copy(text, &mut io::sink()).map_err(|error| error.to_string())?;
                Ok(format!("{contents:?} {length}"))
            });
            found.push(format!("{}: {}", member.name.unwrap_or(name), about.unwrap_or_else(|cause| cause)));
            ControlFlow::Continue(())
        });
        found
    };
    let found = list(&mut Cursor::new(bytes));
    assert_eq!(list(&mut Pipe(bytes)), found);
    found
}

#[test]
fn a_text_is_the_same_however_it_is_packed() {
    let frame_to_skip = b"\x50\x2a\x4d\x18\x04\0\0\0abcd".to_vec();
    for packed in [
        GAME.to_vec(),
        gzip(GAME),
        [gzip(&GAME[..9]), gzip(&GAME[9..])].concat(),
        zstandard(GAME),
        [frame_to_skip.clone(), zstandard(&GAME[..9]), frame_to_skip, zstandard(&GAME[9..])].concat(),
        zip(&[("file", GAME)]),
        gzip(&zip(&[("file", &zstandard(GAME))])),
    ] {
        assert_eq!(members("file", &packed), [format!("file: Games {}", GAME.len())]);
    }
}

#[test]
fn each_file_of_an_archive_is_told_apart_by_its_contents() {
    let backup = gzip(b"{\"oakboard_backup\":2}\n");
    let archive = zip(&[
        ("week/a.csv", GAME),
        ("__MACOSX/week/._a.csv", &[0, 5, 22, 7]),
        ("b.pgn", ROW.as_bytes()),
        ("c.txt", &backup),
        ("d.CBH", &[0, 0, 44, 0, 46, 1]),
    ]);
    assert_eq!(
        members("week.zip", &archive),
        [
            "week/a.csv: Games 33",
            "b.pgn: Puzzles 49",
            "c.txt: Backup 22",
            "d.CBH: it is a ChessBase file. Export its games from there as PGN",
        ]
    );
}

#[test]
fn puzzles_are_known_with_or_without_a_header_and_positions_are_not_puzzles() {
    let utf_16: Vec<u8> = "\u{feff}Moves\tFEN\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for puzzles in [ROW.as_bytes(), b"My list\n\n\"PuzzleId\";\"FEN\";\"Moves\"", &utf_16] {
        assert_eq!(Contents::of(puzzles), Contents::Puzzles);
    }
    for games in [
        "7k/8/8/8/8/8/8/1R1R2K1 w - - bm Rd7; id 1; c0 a;",
        "1. e4, e5, 2. d4, d5",
        "Openings, FEN, and notes",
        "[Event \"a,fen,b\"]",
        "",
    ] {
        assert_eq!(Contents::of(games.as_bytes()), Contents::Games, "{games}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let mut tar = vec![0; 1024];
    tar[257..262].copy_from_slice(b"ustar");
    let utf_16: Vec<u8> = "1. e4 e5 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cut = |packed: Vec<u8>| packed[..packed.len() - 5].to_vec();
    for (bytes, cause) in [
        (b"7z\xbc\xaf\x27\x1c\0\x04".to_vec(), "a .7z file"),
        (b"Rar!\x1a\x07\x01\0".to_vec(), "a .rar file"),
        (b"BZh91AY&SY".to_vec(), "a .bz2 file"),
        (b"\xfd7zXZ\0\0".to_vec(), "a .xz file"),
        (gzip(&tar), "a .tar file"),
        (utf_16, "not text"),
        (gzip(&gzip(&gzip(&gzip(GAME)))), "more than 3 archives"),
        (zip(&[(".DS_Store", b"")]), "is empty"),
        (cut(gzip(GAME)), "damaged or cut short"),
        (cut(zstandard(GAME)), "damaged or cut short"),
        (cut(zip(&[("a", GAME)])), "damaged or cut short"),
    ] {
        let found = members("file", &bytes);
        assert!(found.len() == 1 && found[0].contains(cause), "{cause}: {found:?}");
    }
}
