//! The `pgn` command.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use oakboard_pgn::{Reader, Record};

pub(crate) fn run(path: &Path) -> Result<(), String> {
    for_each_game(path, |game, out| writeln!(out, "{game}"))
}

/// Gives `write` each readable game and standard output, and reports the others.
pub(crate) fn for_each_game(
    path: &Path,
    mut write: impl FnMut(Record, &mut dyn Write) -> io::Result<()>,
) -> Result<(), String> {
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == Path::new("-") { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) })
    };
    let games = open().and_then(Reader::new).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let cannot_write = |error| format!("cannot write the games: {error}");
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut total, mut left_out) = (0, 0);
    for game in games {
        total += 1;
        match game {
            Ok(game) => write(game, &mut out).map_err(cannot_write)?,
            Err(fault) => {
                left_out += 1;
                writeln!(io::stderr(), "{fault}").map_err(cannot_write)?;
            }
        }
    }
    out.flush().map_err(cannot_write)?;
    match (total, left_out) {
        (0, _) => Err(format!("there is no game in {}", path.display())),
        (_, 0) => Ok(()),
        _ => Err(format!("{left_out} of {total} games could not be read")),
    }
}
