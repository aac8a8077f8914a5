//! Pages as plain text, cut at their headings.

use super::{vocabulary::Vocabulary, word::Word};
use crate::{Block, Inline, Page, Target, themed};

pub(super) struct Passage {
    pub(super) target: Target,
    pub(super) page_title: String,
    pub(super) heading: Option<String>,
    pub(super) body: String,
    pub(super) title_words: Vec<Word>,
    /// The words of the heading or the title that stands directly above the text.
    pub(super) label_words: Vec<Word>,
    /// The book sets a term in bold where it explains it.
    pub(super) bold_words: Vec<Word>,
    pub(super) body_words: Vec<Word>,
    /// The words of each query that the passage lists as its own.
    pub(super) queries: Vec<Vec<Word>>,
}

impl Passage {
    /// Returns every word that it can be found by, but for those of its page's title.
    pub(super) fn words(&self) -> impl Iterator<Item = &Word> {
        self.label_words.iter().chain(&self.body_words).chain(self.queries.iter().flatten())
    }
}

pub(super) fn passages(page: &Page, dark: &str, vocabulary: &Vocabulary) -> Vec<Passage> {
    let words = |text: &str| vocabulary.stemmer.words(text);
    let passage = |anchor: Option<&String>, heading: Option<&String>, blocks: &[Block]| {
        let texts: Vec<_> = blocks.iter().flat_map(visible_text).filter(|text| !text.is_empty()).collect();
        let bold: Vec<_> = blocks.iter().flat_map(bold_text).collect();
        let page_title = themed(&page.title, dark);
        let heading = heading.map(|heading| themed(heading, dark));
        let body = themed(&texts.join(" "), dark);
        Passage {
            target: Target { slug: page.slug.clone(), anchor: anchor.cloned() },
            title_words: words(&page_title),
            label_words: words(heading.as_ref().unwrap_or(&page_title)),
            bold_words: words(&themed(&bold.join(" "), dark)),
            body_words: words(&body),
            queries: blocks
                .iter()
                .flat_map(queries)
                .map(|query| vocabulary.without_fillers(words(query), |word| word))
                .collect(),
            page_title,
            heading,
            body,
        }
    };
    let mut bodies = page.blocks.split(|block| matches!(block, Block::Heading { .. }));
    let mut passages = vec![passage(None, None, bodies.next().unwrap_or_default())];
    for block in &page.blocks {
        if let Block::Heading { anchor, text } = block {
            passages.push(passage(Some(anchor), Some(text), bodies.next().unwrap_or_default()));
        }
    }
    passages
}

/// Returns a block's searchable texts. It leaves out an exercise's feedback, which would give the answer away.
fn visible_text(block: &Block) -> Vec<String> {
    match block {
        Block::Paragraph(inlines) => vec![plain(inlines)],
        Block::List { items, .. } => items.iter().map(|item| plain(item)).collect(),
        Block::Table { head, rows } => head.iter().chain(rows.iter().flatten()).map(|cell| plain(cell)).collect(),
        Block::Diagram(diagram) => vec![diagram.caption.clone()],
        Block::Exercise(exercise) => vec![exercise.task.clone()],
        Block::Line(line) => vec![line.caption.clone()],
        Block::Heading { .. } | Block::Openings(_) | Block::Queries(_) | Block::Play { .. } => Vec::new(),
    }
}

fn queries(block: &Block) -> &[String] {
    if let Block::Queries(queries) = block { queries } else { &[] }
}

fn bold_text(block: &Block) -> Vec<String> {
    let bold = |inline: &Inline| match inline {
        Inline::Strong(inner) => Some(plain(inner)),
        _ => None,
    };
    match block {
        Block::Paragraph(inlines) => inlines.iter().filter_map(bold).collect(),
        Block::List { items, .. } => items.iter().flatten().filter_map(bold).collect(),
        _ => Vec::new(),
    }
}

fn plain(inlines: &[Inline]) -> String {
    let text = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Emphasis(inner) | Inline::Strong(inner) | Inline::Link { label: inner, .. } => plain(inner),
    };
    inlines.iter().map(text).collect()
}
