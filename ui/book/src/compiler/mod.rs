//! From Markdown to a [`Book`]. `docs/guide/learn.md` describes the syntax.

mod board;
mod error;
mod figures;
mod files;
mod markdown;
mod thumbnails;

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

pub use self::error::CompileError;
use self::{error::Fault, figures::Figures, markdown::Link};
use crate::{Block, Book, Inline, Page, Section, Target};

const SECTION_FILE: &str = "section.md";
const THUMBNAILS_FILE: &str = "thumbnails.txt";

/// Compiles the pages under `content`, with figures from the engine and from the lab's `results` file. Those in
/// a sentence are left for [`Book::in_words`] to fill in, so that a translation outlasts them.
///
/// # Errors
///
/// Stops at the first fault, such as a broken link or a diagram that does not replay through the rules.
pub fn compile(content: &Path, results: &Path) -> Result<Book, CompileError> {
    let figures = Figures::gather(&files::read(results)?).map_err(|fault| fault.in_file(results))?;
    let mut compiler = Compiler { figures, slugs: HashSet::new(), links: Vec::new() };
    let sections = files::numbered(content)?.into_iter().map(|(_, directory)| compiler.section(&directory));
    let sections = sections.collect::<Result<_, _>>()?;
    let file = content.join(THUMBNAILS_FILE);
    let thumbnails = if file.exists() { thumbnails::read(&file, &compiler.slugs)? } else { BTreeMap::new() };
    let book = Book { sections, thumbnails, figures: compiler.figures.phrases() };
    match compiler.links.into_iter().find(|(_, link)| !book.contains(&Target::parse(&link.destination))) {
        Some((file, link)) => Err(Fault::BrokenLink(link.destination).in_file(&file).on_line(link.line)),
        None => Ok(book),
    }
}

struct Compiler {
    figures: Figures,
    slugs: HashSet<String>,
    /// Every link with its file. They are checked after the last page is read, since a link may point forwards.
    links: Vec<(PathBuf, Link)>,
}

impl Compiler {
    fn section(&mut self, directory: &Path) -> Result<Section, CompileError> {
        let file = directory.join(SECTION_FILE);
        let Page { title, blocks, .. } = self.read(String::new(), &file)?;
        let blurb = if let [Block::Paragraph(inlines)] = &blocks[..]
            && let [Inline::Text(blurb)] = &inlines[..]
        {
            blurb.clone()
        } else {
            return Err(Fault::Blurb.in_file(&file));
        };
        let pages = files::numbered(directory)?.into_iter().map(|(slug, file)| self.page(slug, &file));
        Ok(Section { title, blurb, pages: pages.collect::<Result<_, _>>()? })
    }

    fn page(&mut self, slug: String, file: &Path) -> Result<Page, CompileError> {
        if !self.slugs.insert(slug.clone()) {
            return Err(Fault::DuplicateSlug(slug).in_file(file));
        }
        self.read(slug, file)
    }

    fn read(&mut self, slug: String, file: &Path) -> Result<Page, CompileError> {
        let source = files::read(file)?;
        let mut reader = markdown::Reader::new(&source, &self.figures);
        let page = reader.page(slug).map_err(|fault| fault.in_file(file).on_line(reader.line()))?;
        self.links.extend(reader.into_links().into_iter().map(|link| (file.into(), link)));
        Ok(page)
    }
}
