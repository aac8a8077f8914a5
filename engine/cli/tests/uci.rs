use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

struct Gui {
    engine: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Gui {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oakboard-cli"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
        let output = BufReader::new(engine.stdout.take().expect("it has a pipe")).lines();
        Self { engine, output }
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        let input = self.engine.stdin.as_mut().expect("its input is open");
        input.write_all(&[bytes.as_ref(), b"\n"].concat()).expect("it listens");
    }

    /// Everything that it says up to and with the line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        self.send(commands);
        let mut said = String::new();
        for line in self.output.by_ref().map_while(Result::ok) {
            said.extend([&line, "\n"]);
            if line.starts_with(last) {
                return said;
            }
        }
        panic!("it ended before {last:?}:\n{said}");
    }

    fn best_move(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").split_whitespace().last().unwrap_or_default().into()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        let _ = self.engine.wait();
    }
}

#[test]
fn it_introduces_its_options() {
    let said = Gui::start().ask("uci", "uciok");
    for option in ["Threads", "Hash", "MultiPV", "Move Overhead", "UCI_Chess960", "OwnBook", "Seed", "Level"] {
        assert!(said.contains(&format!("option name {option} type")), "{option}");
    }
    assert!(
        said.contains("var full var beginner") && said.contains("var expert var 1 var 2") && said.contains("var 20\n")
    );
}

#[test]
fn every_form_of_go_ends_in_a_move() {
    let mut gui = Gui::start();
    gui.send("setoption name Threads value 2\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    for limits in [
        "depth 3",
        "nodes 1",
        "movetime 1",
        "mate 1",
        "wtime -5 btime 9",
        "wtime 900 winc 5 movestogo 2",
        "depth x",
        "btime 100",
    ] {
        assert_eq!(gui.best_move(&format!("go {limits}")), "a1a8", "{limits}");
    }
    assert_eq!(gui.best_move("go searchmoves e1e2 depth 3"), "e1e2");
    assert_eq!(gui.best_move("position fen R5k1/5ppp/8/8/8/8/8/4K3 b\ngo depth 2"), "0000");
}

#[test]
fn an_infinite_search_answers_isready_and_moves_only_after_stop() {
    let mut gui = Gui::start();
    let said = gui.ask("position fen R5k1/5ppp/8/8/8/8/8/4K3 b\ngo infinite", "info") + &gui.ask("isready", "readyok");
    assert!(!said.contains("bestmove"));
    assert_eq!(gui.best_move("stop"), "0000");
    gui.ask("position startpos\ngo infinite\nisready", "readyok");
    assert_eq!(gui.best_move("stop").len(), 4);
}

#[test]
fn several_lines_come_with_mate_scores() {
    let commands = "setoption name MultiPV value 3\nposition fen 7k/8/8/8/8/8/R7/1R2K3 w\ngo depth 6";
    let said = Gui::start().ask(commands, "bestmove");
    let last_depth: Vec<&str> = said.lines().rev().skip(1).take(3).collect();
    for (line, expected) in
        last_depth.iter().zip(["multipv 3 score mate 3", "multipv 2 score mate 2", "multipv 1 score mate 2"])
    {
        assert!(line.contains(expected), "{said}");
    }
}

#[test]
fn castling_is_read_both_ways_and_written_as_the_variant_asks() {
    let mut gui = Gui::start();
    let position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert_eq!(gui.best_move(&format!("{position}\ngo depth 1 searchmoves e1h1")), "e1g1");
    gui.send("setoption name UCI_Chess960 value true");
    assert_eq!(gui.best_move(&format!("{position}\ngo depth 1 searchmoves e1g1")), "e1h1");
}

#[test]
fn bad_lines_change_nothing() {
    let mut gui = Gui::start();
    gui.send("position startpos moves e2e4");
    gui.send(b"\xff\xfe\x00 nonsense");
    for line in [
        "position",
        "position fen 9/9",
        "position startpos moves e2e5",
        "setoption",
        "setoption name Hash value é",
        "go perft",
    ] {
        assert!(gui.ask(&format!("{line}\nisready"), "readyok").contains("info string"), "{line}");
    }
    assert!(gui.ask("please go perft 2", "Nodes").ends_with("Nodes searched: 600\n"));
}

#[test]
fn any_line_ending_will_do() {
    let said = Gui::start().ask("\u{feff}position startpos moves e2e4\rgo perft 2\r", "Nodes");
    assert!(said.ends_with("Nodes searched: 600\n"), "{said}");
}

#[test]
fn a_seed_makes_a_level_repeat_itself() {
    let moves = |seed: u32| -> Vec<String> {
        let mut gui = Gui::start();
        gui.send(format!("setoption name Level value beginner\nsetoption name Seed value {seed}"));
        (0..8).map(|_| gui.best_move("go")).collect()
    };
    assert_eq!(moves(7), moves(7));
    assert_ne!(moves(7), moves(8));
}

#[test]
fn the_end_of_input_lets_a_limited_search_finish() {
    let mut gui = Gui::start();
    gui.send("go depth 7");
    drop(gui.engine.stdin.take());
    let said: Vec<String> = gui.output.by_ref().map_while(Result::ok).collect();
    assert!(said.iter().any(|line| line.starts_with("info depth 7 ")) && said.last().unwrap().starts_with("bestmove"));
}

#[test]
fn a_null_move_passes_and_a_refused_position_is_never_answered_for_the_one_before() {
    let mut gui = Gui::start();
    assert_eq!(gui.best_move("position startpos moves d2d4 d7d5 0000\ngo depth 2 searchmoves g8f6"), "g8f6");
    for refused in ["startpos moves e2e5", "startpos moves e2e4 f7f6 d1h5 0000", "fen 8/8"] {
        assert_eq!(gui.best_move(&format!("position {refused}\ngo depth 2")), "0000", "{refused}");
    }
    assert_eq!(gui.best_move("position startpos\ngo depth 2 searchmoves e2e4"), "e2e4");
}

#[test]
fn a_pondering_search_moves_only_after_ponderhit_or_stop() {
    let mut gui = Gui::start();
    for release in ["ponderhit", "stop"] {
        // With no legal move the search is over once it has said anything.
        let said = gui.ask("position fen R5k1/5ppp/8/8/8/8/8/4K3 b\ngo ponder wtime 50 btime 50", "info");
        assert!(!(said + &gui.ask("isready", "readyok") + &gui.ask("uci", "uciok")).contains("bestmove"));
        assert_eq!(gui.best_move(release), "0000");
    }
    assert_eq!(gui.best_move("position startpos\ngo ponder wtime 50 btime 50\nponderhit").len(), 4);
}

#[test]
fn pondering_is_not_ended_by_the_clock_and_the_move_comes_with_a_reply_to_ponder_on() {
    let mut gui = Gui::start();
    // With no time to use, any other search would end at its first depth.
    gui.ask("setoption name Ponder value true\nposition startpos\ngo ponder wtime 1 btime 1", "info depth 7 ");
    let said = gui.ask("ponderhit", "bestmove");
    let words: Vec<_> = said.lines().last().unwrap().split(' ').collect();
    let ["bestmove", best, "ponder", reply] = words[..] else { panic!("{said}") };
    assert_ne!(gui.best_move(&format!("position startpos moves {best} {reply}\ngo depth 1")), "0000");
}

#[test]
fn perft_heeds_stop_and_quit_and_still_serves_a_script() {
    let mut gui = Gui::start();
    assert_eq!(gui.ask("go perft 20\nisready\nstop", "readyok"), "info string perft was stopped\nreadyok\n");
    assert!(gui.ask("go perft 5\nisready", "readyok").ends_with("Nodes searched: 4865609\nreadyok\n"));
    assert!(Gui::start().ask("go perft 5\nquit", "Nodes").ends_with("Nodes searched: 4865609\n"));
    assert!(gui.ask("go depth 90\ngo perft 2\nstop", "Nodes").contains("bestmove"));
    gui.send("go perft 20\nquit");
    assert!(gui.engine.wait().unwrap().success());
}

#[test]
fn a_limited_strength_opens_as_people_do_and_repeats_with_a_seed() {
    let first_moves = |seed: u32| {
        let mut gui = Gui::start();
        assert!(gui.ask("uci", "uciok").contains("UCI_Elo type spin default 1500 min 400 max 2400"));
        gui.send("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 900");
        gui.send(format!("setoption name Seed value {seed}"));
        (0..20).map(|_| gui.best_move("position startpos\ngo wtime 600000 btime 600000")).collect::<Vec<_>>()
    };
    let moves = first_moves(1);
    assert!((8..20).contains(&moves.iter().filter(|mv| *mv == "e2e4").count()), "{moves:?}");
    assert!(first_moves(1) == moves && first_moves(2) != moves);
}
