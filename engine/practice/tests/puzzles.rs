use std::{collections::HashSet, io, ops::ControlFlow};

use oakboard_practice::{Pattern, Puzzle, Reader};
use oakboard_rules::Game;
use oakboard_search::Stop;

const SHIPPED: &str = include_str!("../puzzles.csv");
const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
const ROWS: &str = "0001a,6k1/5ppp/8/8/8/8/r7/1R2R1K1 b - - 0 1,a2a3 b1b8,1800,75,90,12,mate mateIn1 backRankMate,,\n\
                    0002b,4k3/8/8/3N4/8/8/r6P/4K3 b - - 0 1,a2a8 d5c7 e8d7 c7a8,950,75,90,12,fork short,,\n";

/// Each row's moves, rating and first pattern, or what is wrong with it.
fn read(bytes: &[u8]) -> io::Result<Vec<String>> {
    let sum_up = |puzzle: Puzzle| format!("{} {} {:?}", puzzle.moves(), puzzle.rating, puzzle.patterns().next());
    let mut rows = Ok(Vec::new());
    oakboard_input::unpack("puzzles", &mut io::Cursor::new(bytes), |member| {
        let reader = member.text.map_err(io::Error::other).and_then(|(_, text)| Reader::new(text));
        rows = reader.and_then(|rows| rows.map(|row| Ok(row?.map_or_else(|bad| bad.to_string(), sum_up))).collect());
        ControlFlow::Break(())
    });
    rows
}

#[test]
fn every_shipped_puzzle_replays_and_ends_in_mate_or_a_gain_or_is_a_defence() {
    let puzzles = Puzzle::built_in();
    let mut starts = HashSet::new();
    assert_eq!(puzzles.len(), SHIPPED.lines().count() - 1, "a row does not read");
    assert!(puzzles.len() >= 10_000 && SHIPPED.len() < 1_000_000);
    for puzzle in puzzles {
        let line = &puzzle.line;
        let id = &puzzle.id;
        let solver = puzzle.solver();
        let lead = |ply: usize| {
            let board = line.positions()[ply].board();
            i64::from(board.points(solver)) - i64::from(board.points(!solver))
        };
        let length = line.moves().len();
        let mates = line.position().is_checkmate();
        assert!(starts.insert(line.positions()[1].key()), "{id} is there twice");
        assert!(mates || lead(length) > lead(0) || puzzle.has(Pattern::Defence), "{id} wins nothing");
        assert_eq!(puzzle.themes.contains(&format!("mateIn{}", length / 2)), mates, "{id}");
        assert!(puzzle.solution().enumerate().all(|(turn, (_, mv))| puzzle.accepts(2 * turn + 1, mv)), "{id}");
        // A longer answer than an immediate mate would turn a right move into a wrong one.
        let could_mate = |at: &oakboard_rules::Position| at.legal_moves().iter().any(|&mv| at.after(mv).is_checkmate());
        assert!(puzzle.solution().all(|(at, mv)| at.after(mv).is_checkmate() || !could_mate(at)), "{id}");
        assert!((400..=2800).contains(&puzzle.rating), "{id}");
    }
}

#[test]
fn each_pattern_has_plenty_across_a_range_and_so_does_a_beginner() {
    for pattern in Pattern::ALL {
        let all = Puzzle::built_in().iter().filter(|puzzle| puzzle.has(pattern));
        let bands: HashSet<_> = all.clone().map(|puzzle| puzzle.rating / 100).collect();
        assert!(all.count() >= 150 && bands.len() >= 5, "{pattern:?}");
    }
    assert!(Puzzle::built_in().iter().filter(|puzzle| puzzle.rating < 900).count() >= 2000);
    let bands: HashSet<_> = Puzzle::built_in().iter().map(|puzzle| puzzle.rating / 100).collect();
    assert!(bands.len() >= 10, "{bands:?}");
}

#[test]
fn a_motif_has_no_mates_and_a_mate_no_other_motif() {
    for puzzle in Puzzle::built_in() {
        assert!(puzzle.patterns().all(|pattern| pattern.is_mate() == puzzle.is_mate()), "{}", puzzle.id);
    }
    let tagged = ROWS.replace("mate mateIn1", "hangingPiece pin mateIn1").replace("short", "hangingPiece mateIn2");
    let patterns = |puzzle: Puzzle| puzzle.patterns().collect::<Vec<_>>();
    let all: Vec<_> = Reader::new(tagged.as_bytes()).unwrap().flatten().flatten().map(patterns).collect();
    assert_eq!(all, [vec![Pattern::BackRankMate, Pattern::MateInOne], vec![Pattern::Fork]]);
}

#[test]
fn a_beginner_has_plenty_of_hanging_pieces_and_each_is_free_to_take() {
    let hanging: Vec<_> = Puzzle::built_in().iter().filter(|puzzle| puzzle.has(Pattern::HangingPiece)).collect();
    assert!(hanging.iter().filter(|puzzle| puzzle.rating.abs_diff(800) <= 100).count() >= 100);
    for puzzle in hanging {
        let (position, capture) = puzzle.solution().next().unwrap();
        let can_take_back = position.after(capture).legal_moves().iter().any(|reply| reply.to() == capture.to());
        assert!(position.captured(capture).is_some() && !can_take_back, "{}", puzzle.id);
    }
}

#[test]
fn another_mate_is_followed_only_if_it_is_forced_and_as_fast() {
    let line = Puzzle::read_line("1k6/7p/8/8/8/8/8/K3RR2 b - - 0 1", "h7h6 e1e7 h6h5 f1f8").unwrap();
    let puzzle = Puzzle { id: String::new(), line, rating: 900, themes: "mateIn2".into() };
    let other_mate = |san| {
        let mut played = Game::new(*puzzle.line.start());
        played.play(puzzle.line.moves()[0]);
        played.play(played.read_move(san).unwrap());
        let line = puzzle.other_mate(&played, &Stop::default())?;
        Some((line.moves().len(), line.position().is_checkmate()))
    };
    assert_eq!(["Rf7", "Rf6", "Rf8+", "Kb2"].map(other_mate), [Some((4, true)), None, None, None]);
}

#[test]
fn any_immediate_mate_is_accepted_and_no_other_move() {
    let puzzle = Reader::new(ROWS.as_bytes()).unwrap().next().unwrap().unwrap().unwrap();
    let position = puzzle.line.positions()[1];
    let accepted = position.legal_moves().into_iter().filter(|&mv| puzzle.accepts(1, mv)).map(|mv| position.san(mv));
    assert_eq!(accepted.collect::<Vec<_>>(), ["Rb8#", "Re8#"]);
}

#[test]
fn the_file_reads_alike_as_downloaded_and_as_spreadsheets_save_it() {
    let whole = HEADER.to_owned() + ROWS;
    let quoted: String = whole.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\""))).collect();
    let reordered = |line: &str| line.split(',').rev().collect::<Vec<_>>().join(",") + "\n";
    let pack = |text: &str| zstd::encode_all(text.as_bytes(), 3).unwrap();
    let frame_to_skip = b"\x50\x2a\x4d\x18\x02\0\0\0ab".to_vec();
    let forms: [Vec<u8>; 12] = [
        whole.replace("fork short", "\"Short,FORK\"").replace("backRankMate", "BackrankMate").into(),
        whole.clone().into(),
        ROWS.trim_end().into(),
        format!("\u{feff}sep=;\r\n{};;;\r\n\r\n", whole.replace(',', ";").replace("1800", "1.800")).into(),
        quoted.replace("1800", "1,800").into(),
        whole.replace("1800", "1800.0").replace("0001a", "1.00E+05").replace('\n', "\r").into(),
        whole.replace(',', ";").replace("1800", "1\u{a0}800,00").into(),
        "\u{feff}".encode_utf16().chain(whole.replace(',', "\t").encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        whole.lines().map(reordered).collect::<String>().into(),
        whole.replace(",fork short,,", ",fork short").replace(',', ", ").into(),
        pack(&whole),
        [frame_to_skip.clone(), pack(&whole[..150]), frame_to_skip, pack(&whole[150..])].concat(),
    ];
    for (index, bytes) in forms.iter().enumerate() {
        let expected = ["a2a3 b1b8 1800 Some(BackRankMate)", "a2a8 d5c7 e8d7 c7a8 950 Some(Fork)"];
        assert_eq!(read(bytes).unwrap(), expected, "form {index}");
    }
}

#[test]
fn a_bad_row_is_named_by_its_line_and_costs_no_other() {
    let good = ROWS.lines().next().unwrap();
    for (bad, cause) in [
        (good.replace("b1b8", "b1c8"), "its move 2, b1c8, cannot be played"),
        (good.replace(" b1b8", ""), "it has 1 moves"),
        (good.replace("6k1", "8"), "its FEN is wrong"),
        (good.replace("1800", "18.5"), "its rating, “18.5”, is no whole number"),
        (good.replace("6k1", "\"6k1"), "it has no Moves column"),
        (",".repeat(15 << 20), "the line is too long"),
        ("My puzzles".into(), "it has no FEN column"),
    ] {
        let rows = read(format!("{HEADER}\n{bad}\n{ROWS}").as_bytes()).unwrap();
        assert!(rows.len() == 3 && rows[0].starts_with(&format!("line 3: {cause}")), "{rows:?}");
    }
}

#[test]
fn a_download_that_was_cut_short_is_an_error() {
    let packed = zstd::encode_all(SHIPPED.as_bytes(), 1).unwrap();
    assert!(read(&packed[..packed.len() - 100]).is_err());
}
