//! Running text as one string, which is how a translator gets it: `**strong**`, `*emphasis*`, `` `code` `` and
//! `[label](page#anchor)`.

use crate::{Inline, Target};

const SIGNS: [char; 5] = ['*', '`', '[', ']', '\\'];

pub(crate) fn write(inlines: &[Inline]) -> String {
    let one = |inline: &Inline| match inline {
        Inline::Text(text) => {
            text.chars().flat_map(|c| SIGNS.contains(&c).then_some('\\').into_iter().chain([c])).collect()
        }
        Inline::Code(code) => format!("`{code}`"),
        Inline::Emphasis(inner) => format!("*{}*", write(inner)),
        Inline::Strong(inner) => format!("**{}**", write(inner)),
        Inline::Link { target: Target { slug, anchor: None }, label } => format!("[{}]({slug})", write(label)),
        Inline::Link { target: Target { slug, anchor: Some(anchor) }, label } => {
            format!("[{}]({slug}#{anchor})", write(label))
        }
    };
    inlines.iter().map(one).collect()
}

/// Returns nothing if a sign is not closed.
pub fn read_markup(mut text: &str) -> Option<Vec<Inline>> {
    read_until(&mut text, "")
}

/// Reads up to and including `end`, which is empty for the end of the text.
fn read_until(text: &mut &str, end: &str) -> Option<Vec<Inline>> {
    let mut inlines = Vec::new();
    loop {
        if text.is_empty() {
            return end.is_empty().then_some(inlines);
        }
        if !end.is_empty() && take(text, end) {
            return Some(inlines);
        }
        let inline = if take(text, "**") {
            Inline::Strong(read_until(text, "**")?)
        } else if take(text, "*") {
            Inline::Emphasis(read_until(text, "*")?)
        } else if take(text, "`") {
            Inline::Code(take_before(text, '`')?.into())
        } else if take(text, "[") {
            let label = read_until(text, "](")?;
            Inline::Link { target: Target::parse(take_before(text, ')')?), label }
        } else {
            take(text, "\\");
            let letter = text.chars().next()?;
            *text = &text[letter.len_utf8()..];
            if let Some(Inline::Text(words)) = inlines.last_mut() {
                words.push(letter);
                continue;
            }
            Inline::Text(letter.into())
        };
        inlines.push(inline);
    }
}

fn take(text: &mut &str, sign: &str) -> bool {
    text.strip_prefix(sign).map(|rest| *text = rest).is_some()
}

fn take_before<'a>(text: &mut &'a str, end: char) -> Option<&'a str> {
    let (inside, rest) = text.split_once(end)?;
    *text = rest;
    Some(inside)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_reads_back_as_it_was_written_and_an_open_sign_does_not() {
        let text = "A **[pin](pin#kinds)** is *not* `1. e4 *`, 2 \\* 3 or a [связка](pin).";
        assert_eq!(write(&read_markup(text).unwrap()), text);
        assert_eq!(read_markup(text).unwrap().len(), 9);
        assert_eq!(["**open", "[label]", "[label](page", "`"].map(read_markup), [None, None, None, None]);
    }
}
