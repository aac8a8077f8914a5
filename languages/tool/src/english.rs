//! The English prose: the Learn pages, the lessons, the starters' notes and the names of openings.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use oakboard_course::{Answer, Course, Step, Task};
use oakboard_openings::{Opening, Starter};
use oakboard_pgn::internals::{Place, Remark};
use oakboard_text::Translation;

use crate::{project, unit::has_words};

/// What one file of a translation is for.
pub(crate) struct File {
    pub(crate) name: String,
    /// Each with where it first stands.
    pub(crate) texts: Vec<(String, String)>,
}

/// Returns each text once, in the file where it first comes.
pub(crate) fn prose() -> Result<Vec<File>> {
    let mut files = vec![openings()];
    files.extend(book()?);
    files.extend(course()?);
    files.push(starters());
    let mut seen = HashMap::new();
    for file in &mut files {
        let mut first = Vec::new();
        for (text, place) in file.texts.drain(..).filter(|(text, _)| has_words(text)) {
            match seen.insert(Translation::key(&text), text.clone()) {
                Some(other) => ensure!(other == text, "{text:?} and {other:?} have the same key: reword one"),
                None => first.push((text, place)),
            }
        }
        file.texts = first;
    }
    Ok(files)
}

fn openings() -> File {
    let parts = |opening: &'static Opening| opening.parts().map(|part| (part.into(), opening.family().into()));
    File { name: "openings".into(), texts: Opening::all().flat_map(parts).collect() }
}

fn book() -> Result<Vec<File>> {
    let compiled = oakboard_book::compile(&project().join("ui/content"), &project().join("docs/results.json"));
    let mut book = compiled.map_err(|error| anyhow!("{error}"))?;
    let mut files = Vec::new();
    for (number, section) in (1..).zip(&mut book.sections) {
        let titles: HashMap<_, _> = section.pages.iter().map(|page| (page.title.clone(), page.slug.clone())).collect();
        let mut place = String::from("section");
        let mut texts = Vec::new();
        section.rewrite(&mut |text| {
            place = titles.get(text).unwrap_or(&place).clone();
            texts.push((text.into(), place.clone()));
            text.into()
        });
        files.push(File { name: format!("learn-{number}"), texts });
    }
    let figures = book.figures.into_iter().filter(|(name, _)| name != "processor");
    files.push(File {
        name: "learn-figures".into(),
        texts: figures.map(|(name, figure)| (figure, format!("{{{name}}}"))).collect(),
    });
    Ok(files)
}

fn course() -> Result<Vec<File>> {
    let course = Course::read_built_in().map_err(|error| anyhow!("{error}"))?;
    let mut files = Vec::new();
    for (number, stage) in (1..).zip(&course.stages) {
        let mut texts = Vec::new();
        for lesson in stage.lessons.iter().chain([&stage.test]) {
            let all = [&lesson.title, &lesson.summary].into_iter().chain(lesson.steps.iter().flat_map(texts_of));
            texts.extend(all.map(|text| (text.clone(), lesson.slug.clone())));
        }
        files.push(File { name: format!("course-{number}"), texts });
    }
    Ok(files)
}

fn texts_of(step: &Step) -> Vec<&String> {
    let mut texts = vec![&step.words];
    match &step.task {
        Task::Tap { wrong, otherwise, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply).chain([otherwise])),
        Task::OneOf { wrong, otherwise, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply).chain(otherwise)),
        Task::Line { wrong, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply)),
        Task::Choose(choices) => {
            for choice in choices {
                texts.extend(if let Answer::Words(words) = &choice.answer { Some(words) } else { None });
                texts.extend(&choice.why_not);
            }
        }
        Task::Look | Task::Stars(_) | Task::PlayOut(_) => {}
    }
    texts.extend(&step.solved);
    texts
}

fn starters() -> File {
    let mut texts = Vec::new();
    for chapter in Starter::ALL.map(Starter::chapter) {
        let name = chapter.tag("Event").unwrap_or_default().to_owned();
        texts.push((name.clone(), name.clone()));
        let mut waiting = vec![Place::default()];
        while let Some(place) = waiting.pop() {
            texts.push((Remark::of(chapter.comments(&place)).words, name.clone()));
            waiting.extend(chapter.continuations(&place).into_iter().rev());
        }
    }
    File { name: "starters".into(), texts }
}
