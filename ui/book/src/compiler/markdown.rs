//! One file's Markdown, read by recursive descent. Whatever the page could not show is a fault.

use oakboard_blocks::fits_a_link;
use oakboard_search::Level;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, OffsetIter, Options, Parser, Tag, TextMergeWithOffset};

use super::{Fault, Figures, board};
use crate::{Block, Inline, Page, Target};

const MOST_COLUMNS: usize = 5;
const PLAY_SCHEME: &str = "play:";
const OTHER_CODE_BLOCK: &str = "a code block other than `diagram`, `try`, `line`, `opening` or `search`";

pub(super) struct Link {
    pub(super) destination: String,
    pub(super) line: usize,
}

pub(super) struct Reader<'a> {
    source: &'a str,
    events: TextMergeWithOffset<'a, OffsetIter<'a>>,
    /// Where the latest event begins. For the end of an element, that is the element's beginning.
    offset: usize,
    figures: &'a Figures,
    links: Vec<Link>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a str, figures: &'a Figures) -> Self {
        let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_HEADING_ATTRIBUTES;
        let parser = Parser::new_ext(source, options);
        Self { source, events: TextMergeWithOffset::new(parser.into_offset_iter()), offset: 0, figures, links: vec![] }
    }

    pub(super) fn line(&self) -> usize {
        self.source[..self.offset].matches('\n').count() + 1
    }

    pub(super) fn into_links(self) -> Vec<Link> {
        self.links
    }

    pub(super) fn page(&mut self, slug: String) -> Result<Page, Fault> {
        let Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })) = self.child() else {
            return Err(Fault::Title);
        };
        let mut page = Page { slug, title: plain(&self.inlines()?)?, blocks: Vec::new() };
        while let Some(event) = self.child() {
            match self.block(event)? {
                Block::Heading { anchor, .. } if page.has_anchor(&anchor) => {
                    return Err(Fault::DuplicateAnchor(anchor));
                }
                block => page.blocks.push(block),
            }
        }
        Ok(page)
    }

    /// Returns the next event inside the open element, or `None` as that element ends.
    fn child(&mut self) -> Option<Event<'a>> {
        let (event, span) = self.events.next()?;
        self.offset = span.start;
        (!matches!(event, Event::End(_))).then_some(event)
    }

    /// Reads each child of an element that holds only other elements: items, rows or cells.
    fn each<T>(&mut self, read: fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut children = Vec::new();
        while self.child().is_some() {
            children.push(read(self)?);
        }
        Ok(children)
    }

    fn block(&mut self, event: Event<'a>) -> Result<Block, Fault> {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, id, .. }) => self.heading(id.as_deref()),
            Event::Start(Tag::Paragraph) => self.paragraph(),
            Event::Start(Tag::List(first @ (None | Some(1)))) => {
                Ok(Block::List { ordered: first.is_some(), items: self.each(Self::inlines)? })
            }
            Event::Start(Tag::Table(columns)) if columns.len() > MOST_COLUMNS => Err(Fault::WideTable(columns.len())),
            Event::Start(Tag::Table(_)) => {
                let mut rows = self.each(|row| row.each(Self::inlines))?.into_iter();
                Ok(Block::Table { head: rows.next().unwrap_or_default(), rows: rows.collect() })
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => fenced(&kind, &self.fenced_text()?),
            other => Err(unsupported(&other)),
        }
    }

    /// Reads a heading. Its anchor is spelled out, so that links outlast a rewording or a translation.
    fn heading(&mut self, anchor: Option<&str>) -> Result<Block, Fault> {
        let anchor = anchor.filter(|anchor| fits_a_link(anchor)).ok_or(Fault::Anchor)?.into();
        let text = plain(&self.inlines()?)?;
        if text.contains('{') {
            return Err(Fault::Unsupported("a colour word in a heading"));
        }
        Ok(Block::Heading { anchor, text })
    }

    /// Reads a paragraph. A table's placeholder or a link to play makes a block of its own if it is the whole
    /// paragraph.
    fn paragraph(&mut self) -> Result<Block, Fault> {
        let first_line = self.source[self.offset..].lines().next().unwrap_or_default();
        if let Some(table) = self.figures.table(first_line.trim()) {
            return match (self.child(), self.child()) {
                (_, None) => Ok(table),
                (_, Some(_)) => Err(Fault::Unsupported("text in the same paragraph as a table")),
            };
        }
        let inlines = self.inlines()?;
        if let [Inline::Link { target: Target { slug, anchor: None }, label }] = &inlines[..]
            && let Some(level) = slug.strip_prefix(PLAY_SCHEME).and_then(Level::parse)
        {
            self.links.pop();
            return Ok(Block::Play { label: plain(label)?, step: level.step() });
        }
        Ok(Block::Paragraph(inlines))
    }

    fn fenced_text(&mut self) -> Result<String, Fault> {
        let mut text = String::new();
        while let Some(Event::Text(part)) = self.child() {
            text.push_str(&part);
        }
        self.figures.checked(text)
    }

    fn inlines(&mut self) -> Result<Vec<Inline>, Fault> {
        let mut inlines = Vec::new();
        while let Some(event) = self.child() {
            match (self.inline(event)?, inlines.last_mut()) {
                (Inline::Text(more), Some(Inline::Text(text))) => text.push_str(&more),
                (inline, _) => inlines.push(inline),
            }
        }
        Ok(inlines)
    }

    fn inline(&mut self, event: Event<'a>) -> Result<Inline, Fault> {
        Ok(match event {
            // After a brace, as in "{dark}'s", the parser may take an apostrophe for an opening quote.
            Event::Text(text) => Inline::Text(self.figures.checked(text.replace("}‘", "}’"))?),
            Event::SoftBreak => Inline::Text(" ".into()),
            Event::Code(code) => Inline::Code(code.into_string()),
            Event::Start(Tag::Emphasis) => Inline::Emphasis(self.inlines()?),
            Event::Start(Tag::Strong) => Inline::Strong(self.inlines()?),
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.links.push(Link { destination: dest_url.to_string(), line: self.line() });
                Inline::Link { target: Target::parse(&dest_url), label: self.inlines()? }
            }
            other => return Err(unsupported(&other)),
        })
    }
}

fn fenced(kind: &str, text: &str) -> Result<Block, Fault> {
    match kind {
        "diagram" => board::diagram(text).map(Block::Diagram),
        "try" => board::exercise(text).map(Block::Exercise),
        "line" => board::line(text).map(Block::Line),
        "opening" => board::opening_names(text).map(Block::Openings),
        "search" => {
            let queries = text.split([',', '\n']).map(str::trim).filter(|query| !query.is_empty());
            Ok(Block::Queries(queries.map(String::from).collect()))
        }
        _ => Err(Fault::Unsupported(OTHER_CODE_BLOCK)),
    }
}

fn plain(inlines: &[Inline]) -> Result<String, Fault> {
    match inlines {
        [Inline::Text(text)] => Ok(text.clone()),
        _ => Err(Fault::Unsupported("a title, heading or button that is not plain text")),
    }
}

fn unsupported(event: &Event) -> Fault {
    Fault::Unsupported(match event {
        Event::Start(Tag::Heading { .. }) => "a heading other than `##`",
        Event::Start(Tag::List(_)) => "a nested list, or one that does not count from 1",
        Event::Start(Tag::Paragraph) => "a blank line in a list",
        Event::Start(Tag::CodeBlock(_)) => OTHER_CODE_BLOCK,
        Event::Start(Tag::BlockQuote(_)) => "a block quote",
        Event::Start(Tag::Image { .. }) => "an image",
        Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => "HTML",
        Event::HardBreak => "a forced line break",
        Event::Rule => "a horizontal rule",
        _ => "an extension",
    })
}
