//! Compiles the Learn pages and reads the lessons, so that a broken link or a wrong diagram in either fails the build.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use oakboard_book::{Block, Book, Target};
use oakboard_course::Course;

const CONTENT: &str = "content";
const RESULTS: &str = "../docs/results.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CONTENT}\ncargo::rerun-if-changed={RESULTS}");
    let book = oakboard_book::compile(Path::new(CONTENT), Path::new(RESULTS)).map_err(|error| error.to_string())?;
    for (_, lesson) in Course::read_built_in().map_err(|error| error.to_string())?.lessons() {
        if let Some(page) = lesson.page.as_deref().filter(|&page| !book.contains(&Target::parse(page))) {
            return Err(format!("the lesson `{}` links to `{page}`, which leads nowhere", lesson.slug).into());
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("book.json"), serde_json::to_vec(&book)?)?;
    Ok(fs::write(out.join("passage.rs"), passage_macro(&book))?)
}

/// A macro that takes only the links that exist, for the places where the code links to a passage.
fn passage_macro(book: &Book) -> String {
    let links = book.pages().flat_map(|page| {
        let headings = page.blocks.iter().filter_map(|block| match block {
            Block::Heading { anchor, .. } => Some(format!("{}#{anchor}", page.slug)),
            _ => None,
        });
        headings.chain([page.slug.clone()])
    });
    let rules: Vec<String> = links.map(|link| format!("({link:?}) => {{ {link:?} }};")).collect();
    format!("macro_rules! passage {{ {} }}\npub(crate) use passage;", rules.join("\n"))
}
