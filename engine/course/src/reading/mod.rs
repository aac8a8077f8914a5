//! From the lessons' files to a [`Course`].

mod moves;
mod squares;
mod step;

use std::collections::HashSet;

use oakboard_blocks::{BlockFault, Fields};
use oakboard_human::Character;
use thiserror::Error;

use crate::{Course, Kind, Lesson, Stage, Step};

const TEST_FILE: &str = "test.txt";

/// A fault and where it is.
#[derive(Debug, Error)]
#[error("{file}:{line}: {fault}")]
pub struct LessonError {
    file: String,
    line: usize,
    fault: Fault,
}

#[derive(Debug, Error)]
enum Fault {
    #[error(transparent)]
    Block(#[from] BlockFault),
    #[error("the name must be a number, a hyphen and a slug that no other has, and each stage needs its `{TEST_FILE}`")]
    FileName,
    #[error("a step begins with its kind, such as `show` or `find`")]
    Kind,
    #[error("two steps that only show are neighbours")]
    TwoShows,
    #[error("a text of {0} characters is too long for a phone")]
    LongText(usize),
    #[error("this kind of step needs a legal position, in a game that is not over")]
    NeedsGame,
    #[error("a threat needs `after`, and a last move that is no check")]
    NoThreat,
    #[error("there must be from two to four answers")]
    Choices,
    #[error("{0} is listed twice among the answers")]
    Repeated(String),
    #[error("a line has an odd number of moves, and at least three")]
    LineLength,
    #[error("the answers must be [{}]", .0.join(" "))]
    Answers(Vec<String>),
    #[error("the piece must be white, and able to collect from one to six stars")]
    Stars,
}

impl Fault {
    fn at(self, file: &str, line: usize) -> LessonError {
        LessonError { file: file.into(), line, fault: self }
    }
}

/// Reads `files`, which are each a path such as `1-pieces/01-rook.txt` and a text, in the order of their paths.
pub(crate) fn course(files: &[(&str, &str)]) -> Result<Course, LessonError> {
    let mut slugs = HashSet::new();
    let mut stages = Vec::new();
    let mut lessons = Vec::new();
    for &(path, text) in files {
        let misnamed = || Fault::FileName.at(path, 1);
        let (folder, name) = path.split_once('/').ok_or_else(misnamed)?;
        let stage = slug(folder).ok_or_else(misnamed)?;
        let slug = if name == TEST_FILE { Some(format!("{stage}-test")) } else { slug(name) };
        let slug = slug.filter(|slug| slugs.insert(slug.clone())).ok_or_else(misnamed)?;
        match lesson(slug, path, text)? {
            (test, Some(opponent)) => stages.push(Stage { slug: stage, lessons: lessons.split_off(0), test, opponent }),
            (lesson, None) => lessons.push(lesson),
        }
    }
    match files.last() {
        Some((path, _)) if !lessons.is_empty() => Err(Fault::FileName.at(path, 1)),
        _ => Ok(Course { stages }),
    }
}

fn slug(name: &str) -> Option<String> {
    let (number, slug) = name.trim_end_matches(".txt").split_once('-')?;
    (number.parse::<u8>().is_ok() && oakboard_blocks::fits_a_link(slug)).then(|| slug.into())
}

/// Returns a lesson, or a test with its stage's opponent.
fn lesson(slug: String, path: &str, text: &str) -> Result<(Lesson, Option<Character>), LessonError> {
    let (line, block) = blocks(text).into_iter().next().unwrap_or_default();
    let (lesson, opponent) =
        heading(slug, &block, path.ends_with(TEST_FILE)).map_err(|it| Fault::from(it).at(path, line))?;
    let steps = read_steps(path, text).into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Some([_, second]) = steps.windows(2).find(|pair| pair.iter().all(|step| step.kind == Kind::Show)) {
        return Err(Fault::TwoShows.at(path, second.line));
    }
    Ok((Lesson { steps, ..lesson }, opponent))
}

fn heading(slug: String, block: &str, is_test: bool) -> Result<(Lesson, Option<Character>), BlockFault> {
    let mut fields = Fields::parse(block)?;
    let title = fields.prose("title")?;
    let summary = fields.prose("summary")?;
    let (page, opponent) = if is_test {
        (None, Some(fields.value("opponent", Character::with_id)?.ok_or(BlockFault::MissingKey("opponent"))?))
    } else {
        (Some(fields.required("page")?.into()), None)
    };
    fields.finish()?;
    Ok((Lesson { slug, title, summary, page, steps: Vec::new() }, opponent))
}

/// Reads each step of a lesson's file, so that a fault in one hides none in the others.
pub fn read_steps(path: &str, text: &str) -> Vec<Result<Step, LessonError>> {
    let read = |(line, block): (usize, String)| step::read(line, &block).map_err(|fault| fault.at(path, line));
    blocks(text).into_iter().skip(1).map(read).collect()
}

/// Returns the blocks that blank lines separate, each with the number of its first line.
fn blocks(text: &str) -> Vec<(usize, String)> {
    let lines: Vec<_> = (1..).zip(text.lines()).collect();
    let runs = lines.split(|(_, line)| line.trim().is_empty());
    runs.filter_map(|run| Some((run.first()?.0, run.iter().flat_map(|&(_, line)| [line, "\n"]).collect()))).collect()
}
