//! Tells titles and other prose from movetext. Whatever might be a game's moves is movetext, to be read or reported.

use oakboard_rules::{Board, Position};

use super::markup::Markup;
use crate::{
    results, signs,
    spelling::{self, is_blank},
    tags,
};

#[derive(Debug)]
pub(crate) struct Prose {
    pub(crate) text: String,
    /// As "Repertoire against 1.e4" does.
    pub(crate) mentions_a_move: bool,
    /// As "1. Round one" is.
    pub(crate) is_numbered: bool,
    ends_in_a_result: bool,
}

impl Prose {
    /// Returns the prose that `line` starts with. It reaches to the end of the line, or to a tag or a forum's mark.
    pub(super) fn at(line: &str) -> Option<Self> {
        let is_numbered = match line_start(line) {
            LineStart::Movetext => return None,
            LineStart::Number => true,
            LineStart::Word => false,
        };
        let is_structure = |&(index, _): &(usize, &str)| {
            index > 0 && (Markup::at(&line[index..]).is_some() || tags::begins_a_game(&line[index..]))
        };
        let end = line.match_indices(['[', '<', '`']).find(is_structure).map_or(line.len(), |(index, _)| index);
        let text = &line[..end];

        let words = text.split(|c| is_blank(c) || c == ',').filter(|word| !spelling::split_number(word).1.is_empty());
        let moves: Vec<bool> = words.map(spelling::mentions_a_move).collect();
        let mentions_a_move = moves.contains(&true);
        let has_a_line_of_moves = moves.windows(2).any(|pair| pair == [true, true]);
        let last_word = spelling::plain(text.trim_end().rsplit(is_blank).next().unwrap_or_default());
        let ends_in_a_result = results::played(&last_word).is_some();
        let ends_a_game = ends_in_a_result && (mentions_a_move || is_numbered && moves.len() <= 2);
        let opens_a_comment = text.rfind('{') > text.rfind('}');
        let is_movetext = has_a_line_of_moves || ends_a_game || opens_a_comment || is_numbered && mentions_a_move;
        (!is_movetext).then(|| Self { text: text.into(), mentions_a_move, is_numbered, ends_in_a_result })
    }

    /// Whether it could be a mistyped move, where a game's moves are expected.
    pub(crate) fn may_be_a_bad_move(&self) -> bool {
        let is_one_short_word = self.text.split_whitespace().nth(1).is_none() && self.text.trim().chars().count() < 8;
        self.is_numbered || self.ends_in_a_result || is_one_short_word && self.text.contains(char::is_alphabetic)
    }
}

/// How a line begins.
enum LineStart {
    Movetext,
    /// A move's number, and then a word that is no move.
    Number,
    Word,
}

fn line_start(line: &str) -> LineStart {
    if let Some(tag) = line.strip_prefix('[') {
        let is_tag = tag.contains('"') || tags::begins_with_a_name(tag) || super::diagram_length(line).is_some();
        return if is_tag || Markup::at(line).is_some() { LineStart::Movetext } else { LineStart::Word };
    }
    if tags::lacks_its_bracket(line) {
        return LineStart::Movetext;
    }
    let mut is_numbered = false;
    for word in line.split(|c| is_blank(c) || matches!(c, ',' | '(' | ')')).filter(|word| !word.is_empty()) {
        let word = spelling::plain(word);
        let (number, rest) = spelling::split_number(signs::split_prefix(&word).1);
        is_numbered |= number.is_some_and(|number| number.dots > 0);
        let is_result = results::played(&word).or(results::forfeit(&word)).is_some();
        if is_result || rest.starts_with(['{', ';', '$']) || Markup::at(rest).is_some() {
            return LineStart::Movetext;
        }
        let rest = rest.split(['{', '$', ';', '*', '[', '<', '`']).next().unwrap_or(rest);
        if spelling::looks_like_a_move(rest) {
            return LineStart::Movetext;
        }
        if signs::glyphs(rest).is_none() || rest.len() > 4 && !rest.contains(char::is_alphabetic) {
            // After a number, what is short or has a digit is a mistyped move and not a word, unless it is a date.
            let is_word = rest.chars().count() > 2 && !rest.contains(|c: char| c.is_ascii_digit());
            let is_date = rest.len() > 4 && !rest.contains(char::is_alphabetic);
            if !is_numbered || is_date {
                return LineStart::Word;
            }
            return if is_word { LineStart::Number } else { LineStart::Movetext };
        }
    }
    LineStart::Movetext
}

/// Returns the FEN or EPD that a line consists of, with or without a label.
pub(super) fn bare_fen(line: &str) -> Option<&str> {
    let is_labelled = line.get(..3).is_some_and(|label| label.eq_ignore_ascii_case("fen"));
    let fen = if is_labelled { line[3..].trim_start_matches([':', ' ', '=']) } else { line };
    let rows = fen.split(is_blank).next().is_some_and(|word| word.contains('/')).then(|| Position::fen_fields(fen))?;
    Board::from_fen(rows.first()?).is_ok().then_some(fen)
}

/// What follows a semicolon that is joined to a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterSemicolon {
    /// Nothing, or moves with a number or a result, so that the semicolon only parts them.
    Movetext,
    /// Nothing but moves, which the standard takes for a comment.
    Moves,
    Comment,
}

impl AfterSemicolon {
    pub(super) fn of(text: &str) -> Self {
        let outside_braces = text.split('}').map(|part| part.split('{').next().unwrap_or(part));
        let words = outside_braces.flat_map(|part| part.split(|c| is_blank(c) || matches!(c, ',' | ';' | '(' | ')')));
        let mut has_a_move = false;
        let mut has_a_number = false;
        let mut has_a_result = false;
        for word in words.map(spelling::plain) {
            let (number, rest) = spelling::split_number(&word);
            if results::played(&word).is_some() {
                has_a_result = true;
            } else if spelling::mentions_a_move(rest) {
                has_a_move = true;
            } else if !rest.starts_with('$') && signs::glyphs(rest).is_none() {
                return Self::Comment;
            }
            has_a_number |= number.is_some();
        }
        if has_a_result || has_a_move && has_a_number || text.trim().is_empty() {
            Self::Movetext
        } else if has_a_move {
            Self::Moves
        } else {
            Self::Comment
        }
    }
}
