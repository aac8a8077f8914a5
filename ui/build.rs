//! Compiles the Learn pages, so that a broken link or a wrong diagram fails the build.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use oakboard_book::{Block, Book};

const CONTENT: &str = "content";
const RESULTS: &str = "../docs/results.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CONTENT}\ncargo::rerun-if-changed={RESULTS}");
    let book = oakboard_book::compile(Path::new(CONTENT), Path::new(RESULTS)).map_err(|error| error.to_string())?;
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
