//! What forums, blogs and chat programs put around a game.

/// These enclose a whole game, so their end is the game's.
const CONTAINERS: [&str; 4] = ["pgn", "code", "pre", "pgn4web"];
const STYLES: [&str; 14] =
    ["b", "i", "u", "p", "br", "div", "span", "strong", "em", "quote", "blockquote", "spoiler", "center", "size"];

/// In characters.
const LONGEST: usize = 200;

pub(super) struct Markup {
    pub(super) length: usize,
    pub(super) ends_a_game: bool,
}

impl Markup {
    /// Recognises such as `[pgn height=500]`, `</pre>` or a Markdown fence at the start of `text`.
    pub(super) fn at(text: &str) -> Option<Self> {
        let close = match text.as_bytes().first()? {
            b'`' => return Some(Self::backticks(text)),
            b'[' => ']',
            b'<' => '>',
            _ => return None,
        };
        let inside = text[1..].trim_start_matches('/');
        let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric())?);
        let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        if !is_among(&CONTAINERS) && !is_among(&STYLES) {
            return None;
        }
        // Anything else in the brackets could be a tag's value, or moves.
        let (length, _) = rest.char_indices().take(LONGEST).find(|&(_, c)| c == close)?;
        let attributes = &rest[..length];
        let is_bare = attributes.trim_matches([' ', '/']).is_empty();
        let has_settings = attributes.split('"').next().is_some_and(|start| start.contains('='));
        (is_bare || has_settings).then(|| Self {
            length: text.len() - rest.len() + attributes.len() + 1,
            ends_a_game: is_among(&CONTAINERS) && text[1..].starts_with('/'),
        })
    }

    fn backticks(text: &str) -> Self {
        let rest = text.trim_start_matches('`');
        let is_fence = text.len() - rest.len() >= 3;
        let names_a_language = is_fence && rest.trim_end().chars().all(|c| c.is_ascii_alphabetic());
        Self { length: if names_a_language { text.len() } else { text.len() - rest.len() }, ends_a_game: is_fence }
    }
}

/// Returns a line without the marks of a quoted message. `>=` is a sign.
pub(super) fn unquoted(line: &str) -> &str {
    let mut rest = line;
    while let Some(after) = rest.trim_start().strip_prefix('>')
        && !after.starts_with('=')
    {
        rest = after;
    }
    rest
}
