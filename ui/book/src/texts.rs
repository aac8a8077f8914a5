//! Every text of the book, for translating it.

use crate::{Block, Book, Inline, Page, Section, markup, theme::fill_braces};

type Rewrite<'a> = &'a mut dyn FnMut(&str) -> String;

impl Book {
    /// Returns it with each text as `translate` has it, with the figures filled in, and then as `finish` has it.
    pub fn in_words(mut self, translate: impl Fn(&str) -> &str, finish: fn(&str) -> String) -> Self {
        let figure = |name: &str| Some(translate(self.figures.get(name)?).to_owned());
        for section in &mut self.sections {
            section.rewrite(&mut |text| finish(&fill_braces(translate(text), figure)));
        }
        self
    }
}

impl Section {
    /// Hands over each text in reading order, with its markup, and puts what comes back in its place.
    pub fn rewrite(&mut self, rewrite: Rewrite) {
        for text in [&mut self.title, &mut self.blurb] {
            *text = rewrite(text);
        }
        for Page { title, blocks, .. } in &mut self.pages {
            *title = rewrite(title);
            for block in blocks {
                block.rewrite(rewrite);
            }
        }
    }
}

impl Block {
    fn rewrite(&mut self, rewrite: Rewrite) {
        let (plain, running): (Vec<&mut String>, Vec<&mut Vec<Inline>>) = match self {
            Self::Heading { text, .. } | Self::Play { label: text, .. } => (vec![text], vec![]),
            Self::Paragraph(inlines) => (vec![], vec![inlines]),
            Self::List { items, .. } => (vec![], items.iter_mut().collect()),
            Self::Table { head, rows } => (vec![], head.iter_mut().chain(rows.iter_mut().flatten()).collect()),
            Self::Diagram(diagram) => (vec![&mut diagram.caption, &mut diagram.description], vec![]),
            Self::Exercise(it) => {
                let replies =
                    it.wrong.iter_mut().map(|(_, reply)| reply).chain([&mut it.otherwise, &mut it.description]);
                ([&mut it.task, &mut it.solved].into_iter().chain(replies).collect(), vec![])
            }
            Self::Line(line) => (vec![&mut line.caption], vec![]),
            // A language has as many ways to ask as it has, so they go as one text.
            Self::Queries(queries) => {
                return *queries = rewrite(&queries.join(", ")).split(", ").map(String::from).collect();
            }
            Self::Openings(_) => return,
        };
        for text in plain {
            *text = rewrite(text);
        }
        for inlines in running {
            let written = markup::write(inlines);
            let rewritten = rewrite(&written);
            if rewritten != written
                && let Some(read) = markup::read_markup(&rewritten)
            {
                *inlines = read;
            }
        }
    }
}
