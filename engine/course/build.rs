//! Lists the lessons' files, so that a new one needs no Rust.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut names = Vec::new();
    for stage in fs::read_dir("lessons")?.flatten().filter(|entry| entry.path().is_dir()) {
        for file in fs::read_dir(stage.path())?.flatten() {
            names.push(format!("{}/{}", stage.file_name().display(), file.file_name().display()));
        }
    }
    names.retain(|name| name.ends_with(".txt"));
    names.sort();
    let entry =
        |name| format!(r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", {name:?}))),"#);
    let entries: String = names.iter().map(entry).collect();
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), format!("[{entries}]"))?)
}
