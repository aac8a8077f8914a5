//! Checks the Fluent files, and writes the list of languages and the arguments that each message takes.

mod outline;

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use outline::Outline;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let languages = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("languages");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut sources = String::from("&[\n");
    for folder in entries(&languages)? {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut files = entries(&folder)?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        let outline = Outline::read(&files)?;
        outline.check().map_err(|fault| format!("languages/{tag}: {fault}"))?;
        if tag == "en" {
            fs::write(out.join("signatures.rs"), signatures(&outline)?)?;
            fs::write(out.join("catalogue.rs"), catalogue(&outline)?)?;
            fs::write(out.join("unreferenced.txt"), outline.unreferenced().join("\n"))?;
        }
        let texts: Vec<String> = files.iter().map(|file| format!("include_str!({file:?})")).collect();
        writeln!(sources, "Source {{ tag: {tag:?}, files: &[{}] }},", texts.join(", "))?;
    }
    Ok(fs::write(out.join("sources.rs"), sources + "]")?)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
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
