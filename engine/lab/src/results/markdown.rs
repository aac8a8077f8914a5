//! The figures as tables in a page of the docs, whose other text is written by hand.

use serde_json::Value;

/// Each column's heading, and the key of its value.
type Columns = [(&'static str, &'static str)];

const PLAYERS: &Columns = &[("Player", "player"), ("Against", "opponent")];
const TALLY: &Columns =
    &[("Won", "wins"), ("Drawn", "draws"), ("Lost", "losses"), ("Score, %", "percent"), ("Elo", "elo"), ("±", "error")];
const RATINGS: &Columns = &[("Level", "level"), ("Elo above Beginner", "elo"), ("±", "error")];
const ENDINGS: &Columns =
    &[("Level", "level"), ("With", "pieces"), ("Games", "games"), ("Mates", "mates"), ("Longest, moves", "longest")];
const SPEED: &Columns = &[
    ("Processor", "processor"),
    ("Depth: start", "depth_start"),
    ("Middlegames", "depth_middlegame"),
    ("Endgames", "depth_endgame"),
    ("Nodes a second", "nodes_per_second"),
    ("Slowest stop, ms", "slowest_stop_ms"),
    ("Two threads against one", "two_threads"),
    ("Perft against cozy-chess", "perft_against_cozy_chess"),
];
const KERNELS: &Columns =
    &[("Kernel", "kernel"), ("Nodes a second, against the hand-written evaluation", "against_hand_written")];

const PUZZLES: &Columns = &[
    ("Puzzles", "puzzles"),
    ("With none of the motifs below", "plain"),
    ("Rated up to 1600", "easy"),
    ("Of those, the line starts with the answer, %", "answered"),
];
const MOTIFS: &Columns = &[
    ("Motif", "motif"),
    ("Tagged", "tagged"),
    ("Named", "named"),
    ("Recall, %", "recall"),
    ("Precision, %", "precision"),
];
const REVIEWS: &Columns = &[
    ("Games", "games"),
    ("Marked moves", "marked"),
    ("Praised moves", "praised"),
    ("With a false claim", "false_claims"),
    ("Blunders", "blunders"),
    ("At least a mistake to Stockfish, %", "confirmed"),
];
const REASONS: &Columns = &[
    ("A named motif, mate or draw", "motif"),
    ("A line that wins material", "material"),
    ("A threat or a principle", "positional"),
    ("What the better move does", "purpose"),
    ("Only the better move", "none"),
];

const WINNING_MOVES: &Columns = &[("Winning moves", "moves"), ("Called a mistake or worse", "wronged")];
const HABITS: &Columns = &[
    ("Players with a habit", "planted"),
    ("It is named first", "named_first"),
    ("Players with none", "plain"),
    ("Told of one", "wrongly_told"),
];

const NAMES: &Columns = &[
    ("Games", "games"),
    ("The same family, %", "family"),
    ("The same code, %", "eco"),
    ("The same whole name, %", "name"),
];
const STARTERS: &Columns = &[
    ("Repertoire", "starter"),
    ("Positions", "positions"),
    ("Its worst move loses", "worst"),
    ("Covered to move 3, %", "move_3"),
    ("To move 6, %", "move_6"),
];

const COURSE: &Columns = &[
    ("Lessons", "lessons"),
    ("Exercises", "exercises"),
    ("That ask for a good move", "judged"),
    ("It agrees with", "agreed"),
];

const DIFFICULTY: &Columns = &[
    ("Held-out puzzles", "held_out"),
    ("Mean error", "error"),
    ("Root mean square", "rms"),
    ("Mean error of always guessing the average", "guessing"),
];

const PREDICTION: &Columns = &[
    ("Players", "players"),
    ("Positions", "positions"),
    ("The likeliest move is theirs, %", "percent"),
    ("Cross-entropy, nats", "cross_entropy"),
];
const ERRORS: &Columns = &[
    ("Rating", "rating"),
    ("Positions", "positions"),
    ("People's loss", "people_loss"),
    ("The opponent's", "loss"),
    ("Ratio", "loss_ratio"),
    ("People's blunders, %", "people_blunders"),
    ("The opponent's, %", "blunders"),
    ("Ratio", "blunder_ratio"),
];
const RECAPTURES: &Columns = &[
    ("Rating", "rating"),
    ("Positions", "positions"),
    ("People forgot in", "people"),
    ("The opponent would in", "opponent"),
];
const WON_ENDINGS: &Columns =
    &[("Rating", "rating"), ("Endings", "endings"), ("People won, %", "people"), ("The opponent won, %", "opponent")];
const ESTIMATES: &Columns = &[("Players", "players"), ("Mean error", "error"), ("Root mean square", "rms")];
const PLACEMENT: &Columns = &[
    ("After games", "games"),
    ("Players", "players"),
    ("Within 150, %", "near"),
    ("Mean error", "error"),
    ("Score in the last two, %", "score"),
];
const MOVE_TIMES: &Columns = &[("Rating", "rating"), ("Median, ms", "median"), ("99th percentile, ms", "p99")];

/// Returns `page` with each of its tables brought up to date.
pub(super) fn updated(mut page: String, figures: &Value) -> String {
    let ladder = &figures["ladder"];
    let human = &figures["human"];
    let pairing = [PLAYERS, TALLY].concat();
    let matches = figures["matches"].as_object().map(|matches| matches.values().cloned().collect()).unwrap_or_default();
    let tables = [
        table("Speed", SPEED, &figures["speed"]),
        table("The cost of the net", KERNELS, &figures["speed"]["kernels"]),
        table(
            "Matches",
            &[PLAYERS, &[("Pace", "pace")], TALLY, &[("Forfeits, each side", "forfeits")]].concat(),
            &matches,
        ),
        table("Named levels", &pairing, &ladder["named"]),
        table("Steps", &pairing, &ladder["steps"]),
        table("Ratings fitted to all pairings", RATINGS, &ladder["ratings"]),
        table("The stand-in novice", &pairing, &ladder["novice"]),
        table("Mating a bare king", ENDINGS, &figures["endings"]),
        table("Foreseeing people's moves", PREDICTION, &human["prediction"]),
        table("Errors beside people's", ERRORS, &human["errors"]),
        table("Taking back a queen", RECAPTURES, &human["recaptures"]),
        table("Finishing a won ending", WON_ENDINGS, &human["endings"]),
        table("Each rating against the one 200 below", &pairing, &human["spacing"]),
        table("The steps among the ratings", &[&[("Rating", "rating")], &pairing[..]].concat(), &human["steps"]),
        table("A rating from ten games' moves", ESTIMATES, &human["estimates"]),
        table("Match me", PLACEMENT, &human["placement"]),
        table("The time for a move", MOVE_TIMES, &human["speed"]),
        table("The coach on puzzles", PUZZLES, &figures["coach"]["puzzles"]),
        table("Its motifs against Lichess's tags", MOTIFS, &figures["coach"]["puzzles"]["motifs"]),
        table("The coach on real games", REVIEWS, &figures["coach"]["games"]),
        table("What it says about a blunder, %", REASONS, &figures["coach"]["games"]),
        table("The solutions of puzzles", WINNING_MOVES, &figures["coach"]["solutions"]),
        table("Deep combinations", WINNING_MOVES, &figures["coach"]["combinations"]),
        table("The exercises beside Stockfish", COURSE, &figures["course"]),
        table("Planted habits", HABITS, &figures["coach"]["habits"]),
        table("The names beside Lichess's", NAMES, &figures["openings"]["names"]),
        table("The starting repertoires", STARTERS, &figures["openings"]["starters"]),
        table("Estimated difficulty against Lichess's ratings", DIFFICULTY, &figures["difficulty"]),
    ];
    for (title, table) in tables.into_iter().flatten() {
        put_table(&mut page, title, &table);
    }
    page
}

/// Replaces the table that stands directly under the heading `title`, or else adds both at the end.
fn put_table(page: &mut String, title: &str, table: &str) {
    let heading = format!("\n### {title}\n\n");
    let Some(position) = page.find(&heading) else {
        page.push_str(&heading);
        page.push_str(table);
        return;
    };
    let start = position + heading.len();
    let old_rows = page[start..].split_inclusive('\n').take_while(|line| line.starts_with('|'));
    let length: usize = old_rows.map(str::len).sum();
    page.replace_range(start..start + length, table);
}

/// Returns a titled table. `rows` is an array of objects, one object, or null for what has not been measured.
fn table(title: &'static str, columns: &Columns, rows: &Value) -> Option<(&'static str, String)> {
    if rows.is_null() {
        return None;
    }
    let line = |cell: &dyn Fn(&str, &str) -> String| {
        format!("| {} |\n", columns.iter().map(|(heading, key)| cell(heading, key)).collect::<Vec<_>>().join(" | "))
    };
    let rows = rows.as_array().map_or(std::slice::from_ref(rows), Vec::as_slice);
    let body: String = rows.iter().map(|row| line(&|_, key| text(&row[key]))).collect();
    Some((title, format!("{}{}{body}", line(&|heading, _| heading.into()), line(&|_, _| "---".into()))))
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" and "),
        Value::Null => "–".into(),
        other => other.to_string(),
    }
}
