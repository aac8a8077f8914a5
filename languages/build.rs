//! Compresses each language's folder into one file, and lists them.

#[path = "src/folder.rs"]
mod folder;

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use oakboard_text::{Language, message};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    println!("cargo::rerun-if-changed=.");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let level = if env::var("PROFILE")? == "release" { 19 } else { 1 };
    let mut list = String::from("&[\n");
    for (tag, folder) in folder::all(&PathBuf::from(env::var("CARGO_MANIFEST_DIR")?))? {
        let translation = folder::read(&tag, &folder)?;
        let file = out.join(format!("{tag}.zst"));
        fs::write(&file, zstd::bulk::compress(&postcard::to_stdvec(&translation)?, level)?)?;
        let name = message!(language_name).format(Language::install(translation));
        writeln!(list, "BuiltIn {{ tag: {tag:?}, name: {name:?}, packed: include_bytes!({file:?}) }},")?;
    }
    Ok(fs::write(out.join("list.rs"), list + "]")?)
}
