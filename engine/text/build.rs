//! Checks the English messages, and writes the list of their files and the arguments that each takes.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use oakboard_outline::{Outline, files_in};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=languages");
    // Relative to the crate, so that what is generated still holds once the checkout has moved.
    let files = files_in(Path::new("languages/en"))?;
    let outline = Outline::read(&files)?;
    let faults = outline.faults();
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let include = |file| format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#);
    let texts: Vec<String> = files.iter().map(include).collect();
    fs::write(out.join("english.rs"), format!("&[{}]", texts.join(", ")))?;
    fs::write(out.join("signatures.rs"), signatures(&outline)?)?;
    fs::write(out.join("catalogue.rs"), catalogue(&outline)?)?;
    Ok(fs::write(out.join("unreferenced.txt"), outline.unreferenced().join("\n"))?)
}

/// Returns a struct for each message, with a field for each argument, so that the compiler checks every use.
fn signatures(outline: &Outline) -> Result<String> {
    let mut code = String::new();
    for id in outline.ids() {
        let fields: Vec<String> = outline.arguments(id).iter().map(|name| format!("pub {name}: ()")).collect();
        writeln!(code, "pub struct {id} {{ {} }}", fields.join(", "))?;
    }
    Ok(code)
}

/// Returns a table of each id with the names of its arguments, both sorted, to check a message that arrives as data.
fn catalogue(outline: &Outline) -> Result<String> {
    let mut code = String::from("&[\n");
    for id in outline.ids() {
        writeln!(code, "({id:?}, &{:?}),", Vec::from_iter(outline.arguments(id)))?;
    }
    Ok(code + "]")
}
