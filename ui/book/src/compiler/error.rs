//! What can be wrong with the sources.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use oakboard_blocks::BlockFault;
use oakboard_rules::Square;
use thiserror::Error;

/// A fault and where it is, shown as `file:line: cause`.
#[derive(Debug, Error)]
pub struct CompileError {
    file: PathBuf,
    line: Option<usize>,
    fault: Fault,
}

impl CompileError {
    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file.display(), self.fault)
    }
}

#[derive(Debug, Error)]
pub(super) enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("the name must be a number, a hyphen and a lower-case slug")]
    FileName,
    #[error("another page has the slug `{0}`")]
    DuplicateSlug(String),
    #[error("a section's title must be followed by one paragraph of plain text")]
    Blurb,
    #[error("`{0}` is no page, or has a thumbnail already")]
    ThumbnailName(String),

    #[error("the results are not as the lab writes them: {0}")]
    Results(#[from] serde_json::Error),
    #[error("a figure is missing: {0}")]
    MissingFigure(String),
    #[error("`{{{0}}}` is not a placeholder that can stand here")]
    Placeholder(String),

    #[error("the file must begin with `# Title`")]
    Title,
    #[error("unsupported Markdown: {0}")]
    Unsupported(&'static str),
    #[error("a heading ends in its anchor, such as `{{#the-pin}}`, of small letters, digits and hyphens")]
    Anchor,
    #[error("another heading has the anchor `{0}`")]
    DuplicateAnchor(String),
    #[error("the link to `{0}` leads nowhere")]
    BrokenLink(String),
    #[error("a table of {0} columns does not fit a phone")]
    WideTable(usize),

    #[error(transparent)]
    Block(#[from] BlockFault),
    #[error("an arrow touches {0}, which neither the caption nor the description names")]
    UnnamedSquare(Square),
    #[error("the mark on {0} is outside the squares shown")]
    Cropped(Square),
    #[error("the claim `{0}` is false")]
    FalseClaim(&'static str),
    #[error("the caption says \"{0}\", so the diagram must claim it")]
    Unclaimed(&'static str),

    #[error("the game is over already")]
    GameOver,
    #[error("{0} is listed twice among the answers and wrong moves")]
    RepeatedMove(String),
    #[error("the answers must be the moves that achieve `{claim}`, which are [{}]", moves.join(" "))]
    Answers { claim: &'static str, moves: Vec<String> },
}

impl Fault {
    pub(super) fn in_file(self, file: &Path) -> CompileError {
        CompileError { file: file.into(), line: None, fault: self }
    }
}
