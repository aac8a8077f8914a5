//! The `pgn` command, and the reading of files that `review` shares with it.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    ops::ControlFlow,
    path::Path,
};

use oakboard_input::{Contents, Member, Source, Unreadable, unpack};
use oakboard_pgn::{PgnGame, Reader};
use oakboard_text::{Message, message, text};

pub(crate) fn run(path: &Path) -> Result<(), String> {
    for_each_game(path, |game, out| writeln!(out, "{game}"))
}

/// Gives `write` each game that can be kept and standard output, and reports whatever is not read whole.
pub(crate) fn for_each_game(
    path: &Path,
    write: impl FnMut(&PgnGame, &mut dyn Write) -> io::Result<()>,
) -> Result<(), String> {
    let name = path.display().to_string();
    let mut file = open(path).map_err(|error| text!(cli_cannot_read, name = &name, cause = error.to_string()))?;
    let mut reading = Reading { write, out: BufWriter::new(io::stdout().lock()), tally: Tally::default() };
    let mut written = Ok(());
    unpack(&name, &mut *file, |member| {
        written = reading.member(member);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written.and_then(|()| reading.out.flush()).map_err(|error| text!(cli_cannot_write, cause = error.to_string()))?;
    reading.tally.verdict(&name)
}

fn open(path: &Path) -> io::Result<Box<dyn Source>> {
    Ok(if path == Path::new("-") { Box::new(StandardInput) } else { Box::new(File::open(path)?) })
}

struct StandardInput;

impl Read for StandardInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

impl Seek for StandardInput {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}

struct Reading<F, W> {
    write: F,
    out: W,
    tally: Tally,
}

impl<F: FnMut(&PgnGame, &mut dyn Write) -> io::Result<()>, W: Write> Reading<F, W> {
    fn member(&mut self, Member { name, text }: Member) -> io::Result<()> {
        let games = match text {
            Ok((Contents::Games, text)) => Reader::new(text).map_err(Unreadable::from),
            Ok((Contents::Puzzles, _)) => return self.skip_member(name, message!(cli_holds_puzzles)),
            Ok((Contents::Backup, _)) => return self.skip_member(name, message!(cli_is_backup)),
            Err(cause) => Err(cause),
        };
        let games = match games {
            Ok(games) => games,
            Err(cause) => {
                self.tally.unread_files += usize::from(!cause.rules_out_games());
                return self.skip_member(name, cause.verbatim_message());
            }
        };
        let games_before = self.tally.games;
        for game in games {
            self.tally.games += 1;
            match game {
                Ok(game) => (self.write)(&game, &mut self.out)?,
                Err(fault) => {
                    let report = match name {
                        Some(name) => message!(cli_fault_in_file, name, fault = fault.message()),
                        None => fault.message(),
                    };
                    writeln!(io::stderr(), "{report}")?;
                    if let Some(game) = fault.kept() {
                        self.tally.in_doubt += 1;
                        (self.write)(game, &mut self.out)?;
                    } else {
                        self.tally.left_out += 1;
                    }
                }
            }
        }
        match name {
            Some(name) if self.tally.games == games_before => writeln!(io::stderr(), "{}", text!(cli_no_games, name)),
            _ => Ok(()),
        }
    }

    fn skip_member(&mut self, member: Option<&str>, cause: Message) -> io::Result<()> {
        match member {
            Some(name) => writeln!(io::stderr(), "{}", text!(cli_cannot_read, name, cause))?,
            None => self.tally.refusal = Some(cause),
        }
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    games: usize,
    left_out: usize,
    /// Kept, and reported all the same.
    in_doubt: usize,
    /// Files in an archive that may have held games.
    unread_files: usize,
    /// Why the file as a whole was not read.
    refusal: Option<Message>,
}

impl Tally {
    fn verdict(self, name: &str) -> Result<(), String> {
        let Self { games, left_out, in_doubt, unread_files, refusal } = self;
        Err(match refusal {
            Some(cause) => text!(cli_cannot_read, name, cause),
            None if games == 0 => text!(cli_no_games, name),
            None if left_out > 0 => text!(cli_left_out, count = left_out, games),
            None if in_doubt > 0 => text!(cli_in_doubt, count = in_doubt, games),
            None if unread_files > 0 => text!(cli_unread_files, name),
            None => return Ok(()),
        })
    }
}
