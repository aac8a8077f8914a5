//! Pages as plain text, cut at their headings.

use crate::{Block, Inline, Page, Target, themed};

pub(super) struct Passage {
    pub(super) target: Target,
    pub(super) page_title: String,
    pub(super) heading: Option<String>,
    pub(super) body: String,
}

impl Passage {
    /// Returns the heading or the title that stands directly above the text.
    pub(super) fn label(&self) -> &str {
        self.heading.as_ref().unwrap_or(&self.page_title)
    }
}

pub(super) fn passages(page: &Page, dark: &str) -> Vec<Passage> {
    let passage = |anchor: Option<&String>, heading: Option<&String>, blocks: &[Block]| {
        let texts: Vec<_> = blocks.iter().flat_map(visible_text).filter(|text| !text.is_empty()).collect();
        Passage {
            target: Target { slug: page.slug.clone(), anchor: anchor.cloned() },
            page_title: themed(&page.title, dark),
            heading: heading.map(|heading| themed(heading, dark)),
            body: themed(&texts.join(" "), dark),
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
        Block::Heading { .. } | Block::Play { .. } => Vec::new(),
    }
}

fn plain(inlines: &[Inline]) -> String {
    let text = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Emphasis(inner) | Inline::Strong(inner) | Inline::Link { label: inner, .. } => plain(inner),
    };
    inlines.iter().map(text).collect()
}
