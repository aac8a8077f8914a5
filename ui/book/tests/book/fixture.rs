//! Books compiled against made-up results.

use std::{fs, path::Path};

use oakboard_book::{Block, Book, compile};
use tempfile::tempdir;

pub(crate) fn results() -> String {
    let row = r#"{"player": "Step 2", "opponent": "Beginner", "wins": 1, "draws": 2, "losses": 3, "percent": 33.3}"#;
    let steps = [row; 19].join(",");
    let named = [row; 4].join(",");
    format!(
        r#"{{
            "speed": {{"processor": "AMD EPYC", "depth_start": 20, "depth_middlegame": 18, "depth_endgame": 25}},
            "matches": {{
                "Oakboard against stockfish": {row},
                "Oakboard against ethereal-chess": {row},
                "of no interest": null
            }},
            "ladder": {{"novice": {row}, "steps": [{steps}], "named": [{named}], "seed": 1}}
        }}"#
    )
}

fn compile_against(content: &Path, results: &str) -> Result<Book, String> {
    let directory = tempdir().expect("a temporary directory");
    let file = directory.path().join("results.json");
    fs::write(&file, results).expect("the results are written");
    compile(content, &file).map(|book| book.in_words(|text| text, str::to_owned)).map_err(|error| error.to_string())
}

pub(crate) fn real_book() -> Book {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("../content");
    compile_against(&content, &results()).unwrap_or_else(|error| panic!("{error}"))
}

/// A book of one section with these files.
pub(crate) fn book_of(files: &[(&str, &str)], results: &str) -> Result<Book, String> {
    let content = tempdir().expect("a temporary directory");
    let section = content.path().join("1-section");
    fs::create_dir(&section).expect("the section is made");
    for (name, text) in [("section.md", "# Section\n\nA blurb.")].iter().chain(files) {
        fs::write(section.join(name), text).expect("the page is written");
    }
    compile_against(content.path(), results)
}

/// A book of one page, whose body starts on line 3.
pub(crate) fn page_of(body: &str) -> Result<Book, String> {
    book_of(&[("01-page.md", &format!("# Title\n\n{body}\n"))], &results())
}

/// A book of one page, `page`, with this file of thumbnails.
pub(crate) fn thumbnails_of(text: &str) -> Result<Book, String> {
    book_of(&[("01-page.md", "# Title"), ("../thumbnails.txt", text)], &results())
}

pub(crate) fn block_of(body: &str) -> Block {
    page_of(body).expect("the page compiles").sections[0].pages[0].blocks[0].clone()
}

/// White's bishop on e2 is pinned, and white may castle short.
pub(crate) const DIAGRAM: &str = "```diagram
fen: 4r1k1/8/8/8/8/8/4B2P/4K2R w K - 0 1
rows: 1-8
move: e1g1 e8e2
attack: h1f1
through: e8e1
reach: h2
ring: e2
caption: White's plan: e1 to g1, past f1.
describe: White has a rook on h1 and a bishop on e2. The {dark} rook on e8 pins it.
```";

/// The second entry begins on line 5.
pub(crate) const THUMBNAILS: &str = "for: practice:start
fen: start
squares: a1-b2

for: page practice:mate
fen: 6k1/5ppp/8/4R3/8/8/8/K7 w - - 0 1
squares: e5-h8
move: e5e8
reach: e5
then: Re8#
claim: checkmate
";

pub(crate) const EXERCISE: &str = "```try
fen: 7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1
after: h8g8
task: Mate the king on g8.
answer: Ra8 b1b8
claim: checkmate
solved: Yes.
wrong a1a7 Rb7: One short.
otherwise: No.
describe: White has rooks on a1 and b1.
```";
