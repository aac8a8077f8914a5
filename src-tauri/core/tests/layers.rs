//! The core's modules are declared in `lib.rs` from the top down, and each uses only those below it. So there is no circle.

use std::{fs, io, path::Path};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Returns the code of a module, without its tests and comments. Tests drive the whole app.
fn code_of(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| code_of(&entry?.path())).collect();
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !name.ends_with(".rs") || name.ends_with("tests.rs") {
        return Ok(String::new());
    }
    let text = fs::read_to_string(path)?;
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    Ok(before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect())
}

/// Returns the first name of each path that begins with `crate::`, also inside braces.
fn used_by(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for after in code.split("crate::").skip(1) {
        paths.push(after);
        let mut depth = 0;
        for (index, c) in after.char_indices().take_while(|_| after.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match depth {
                0 => break,
                1 if matches!(c, '{' | ',') => paths.push(after[index + 1..].trim_start()),
                _ => {}
            }
        }
    }
    let names = paths.into_iter().filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next());
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn paths_are_found_in_any_form() {
    assert_eq!(used_by("use crate::{a, b::{c, d}, E}; crate::f::g()"), ["a", "b", "E", "f"]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    let root = fs::read_to_string(Path::new(SOURCE).join("lib.rs")).unwrap();
    let declared = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let modules: Vec<&str> = declared.filter(|&name| name != "testing").collect();
    assert!(modules.len() > 5);
    for (index, module) in modules.iter().enumerate() {
        let folder = Path::new(SOURCE).join(module);
        let code = code_of(&if folder.is_dir() { folder } else { folder.with_extension("rs") }).unwrap();
        for used in used_by(&code) {
            // A name that `lib.rs` exports is refused too, since it would hide where it comes from.
            assert!(modules[index..].contains(&used), "{module} uses crate::{used}, which is not below it");
        }
    }
}
