//! Another program, spoken to over UCI.

use std::{
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use oakboard_rules::{Game, Move, Position};
use rand::rngs::StdRng;

use super::{HASH_MEGABYTES, MoveLimit, Player, Reply};

/// A program that is silent for this long has hung.
const TIMEOUT: Duration = Duration::from_secs(60);

pub(crate) struct UciEngine {
    path: PathBuf,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl UciEngine {
    /// The score of any mate.
    pub(crate) const MATE: i32 = 30_000;

    /// Starts the program with one thread, our own hash size, no book, and no time held back for a slow connection.
    pub(crate) fn start(path: &Path) -> Result<Self> {
        let mut command = Command::new(path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().with_context(|| format!("cannot start {}", path.display()))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("the program has no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            for line in BufReader::new(stdout).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });

        let mut program = Self { path: path.into(), child, input, output };
        let greeting = program.ask("uci", "uciok")?;
        let hash = HASH_MEGABYTES.to_string();
        let settings = [
            ("Hash", &*hash),
            ("Threads", "1"),
            ("OwnBook", "false"),
            ("Ponder", "false"),
            ("Move Overhead", "0"),
            ("MoveOverhead", "0"),
        ];
        for (name, value) in settings {
            if greeting.iter().any(|line| line.starts_with(&format!("option name {name} type"))) {
                writeln!(program.input, "setoption name {name} value {value}")?;
            }
        }
        Ok(program)
    }

    /// Starts it with the smallest hash, which is cleared the soonest between short searches.
    pub(crate) fn start_small(path: &Path) -> Result<Self> {
        let mut program = Self::start(path)?;
        program.ask("setoption name Hash value 1\nisready", "readyok")?;
        Ok(program)
    }

    /// Returns the score in centipawns for the side to move, from a search that remembers no other.
    pub(crate) fn score(&mut self, position: &Position, nodes: u64) -> Result<i32> {
        self.score_among(position, &[], nodes)
    }

    /// Returns the score with the best of `moves`, or of all moves if it is empty.
    pub(crate) fn score_among(&mut self, position: &Position, moves: &[Move], nodes: u64) -> Result<i32> {
        Ok(self.line_among(position, moves, nodes)?.0)
    }

    /// Returns the score with the best of `moves`, or of all moves if it is empty, and the line that it expects.
    pub(crate) fn line_among(&mut self, position: &Position, moves: &[Move], nodes: u64) -> Result<(i32, Game)> {
        self.new_game()?;
        let only: String = moves.iter().flat_map(|&mv| [" ".into(), position.uci(mv)]).collect();
        let only = if moves.is_empty() { only } else { format!(" searchmoves{only}") };
        let lines = self.ask(&format!("position fen {}\ngo nodes {nodes}{only}", position.fen()), "bestmove")?;
        let score = lines.iter().rev().find_map(|line| read_score(line)).context("the program gave no score")?;
        // A depth that was cut short has only a move or two.
        let whole = lines.iter().rev().filter(|line| !line.contains("bound")).find_map(|line| line.split_once(" pv "));
        let mut line = Game::new(*position);
        for uci in whole.map_or("", |(_, moves)| moves).split_whitespace() {
            line.play(line.read_move(uci).with_context(|| format!("the move {uci:?} is illegal"))?);
        }
        Ok((score, line))
    }

    /// Returns the answer's lines, up to the one that starts with `last`.
    fn ask(&mut self, command: &str, last: &str) -> Result<Vec<String>> {
        let failed = || format!("{} stopped answering", self.path.display());
        // One write, since some programs poll their input and lose half a line.
        self.input.write_all(format!("{command}\n").as_bytes()).with_context(failed)?;
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.output.recv_timeout(TIMEOUT).with_context(failed)?);
        }
        Ok(lines)
    }
}

impl Player for UciEngine {
    fn new_game(&mut self) -> Result<()> {
        if self.child.try_wait()?.is_some() {
            *self = Self::start(&self.path)?;
        }
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn reply(&mut self, game: &Game, limit: MoveLimit, _: &mut StdRng) -> Result<Reply> {
        let moves: Vec<String> = game.turns().map(|(position, mv)| position.uci(mv)).collect();
        let limits = match limit {
            MoveLimit::Nodes(nodes) => format!("nodes {nodes}"),
            MoveLimit::Clocks { remaining, increment } => {
                let [white, black] = remaining.map(|time| time.as_millis());
                let increment = increment.as_millis();
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
        };
        let moves = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        let lines = self.ask(&format!("position startpos{moves}\ngo {limits}"), "bestmove")?;
        let text = lines.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        let mv = game.read_move(text).with_context(|| format!("the move {text:?} is illegal"))?;
        Ok(Reply { mv, score: lines.iter().rev().find_map(|line| read_score(line)) })
    }
}

fn read_score(line: &str) -> Option<i32> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    let unit = words.next()?;
    let value: i32 = words.next()?.parse().ok()?;
    Some(if unit == "mate" { UciEngine::MATE * value.signum() } else { value })
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
