//! Checks move counts against a file of lines such as `FEN ;D1 20 ;D2 400`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use oakboard_rules::{Position, Variant, perft};

#[derive(clap::Args)]
pub(crate) struct Options {
    file: PathBuf,
    /// Leave out the counts that are larger than this
    #[arg(long, default_value_t = 10_000_000)]
    max_nodes: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let path = options.file.display();
    let text = fs::read_to_string(&options.file).with_context(|| format!("cannot read {path}"))?;
    let mut checked = 0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        checked += check(line, options.max_nodes).with_context(|| format!("{path}:{number}"))?;
    }
    ensure!(checked > 0, "{path} has no count of at most {} nodes", options.max_nodes);
    println!("{path}: all {checked} counts agree");
    Ok(())
}

/// Returns how many counts it checked.
fn check(line: &str, max_nodes: u64) -> Result<usize> {
    let mut fields = line.split(';');
    let position = Position::from_fen(fields.next().unwrap_or_default(), Variant::Chess960)?;
    let mut checked = 0;
    for field in fields {
        let parts = field.trim().strip_prefix('D').and_then(|count| count.split_once(' '));
        let count = parts.and_then(|(depth, nodes)| Some((depth.parse().ok()?, nodes.parse::<u64>().ok()?)));
        let (depth, expected) = count.with_context(|| format!("{field:?} is not a depth and a count"))?;
        if expected <= max_nodes {
            let found = perft(&position, depth);
            ensure!(found == expected, "depth {depth} has {found} nodes, not {expected}");
            checked += 1;
        }
    }
    Ok(checked)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_count_fails_and_a_large_one_is_left_out() {
        assert_eq!(check("4k3/8/8/8/8/8/8/4K3 w - - ;D1 5 ;D2 25 ;D3 999", 100).unwrap(), 2);
        assert!(check("4k3/8/8/8/8/8/8/4K3 w - - ;D1 6", 100).is_err());
    }
}
