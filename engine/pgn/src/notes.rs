//! What a game has beside its moves, and taking that in from another version of it.

use crate::{
    comment::{self, Comment, Remark, parts},
    game::{Line, PgnGame},
    tree::Place,
};

/// The commands for arrows and rings, each of which holds a list. Any other holds one value, such as a clock's.
const DRAWINGS: [&str; 2] = ["cal", "csl"];

#[doc(hidden)]
impl PgnGame {
    /// Returns whether it has words, drawings, glyphs or variations. Clocks and evaluations are no notes.
    pub fn has_notes(&self) -> bool {
        let Line { comments, plies } = &self.main_line;
        has_remarks(comments)
            || plies
                .iter()
                .any(|ply| !ply.glyphs.is_empty() || !ply.variations.is_empty() || has_remarks(&ply.comments))
    }

    /// Takes in the moves, comments and glyphs of another version of the game. The main line stays as it is, and so
    /// does a clock or an evaluation that both have.
    pub fn absorb(&mut self, other: &Self) {
        if self.start == other.start {
            self.absorb_line(&other.main_line, Place::default());
        }
    }

    fn absorb_line(&mut self, line: &Line, mut place: Place) {
        for (index, ply) in line.plies.iter().enumerate() {
            let next = self.play_aside(&place, ply.mv);
            if index == 0 {
                let opens_a_line = next.plies == 1;
                let before = if opens_a_line { Place { plies: 0, ..next.clone() } } else { next.clone() };
                self.absorb_comments(&before, &line.comments);
            }
            for &glyph in &ply.glyphs {
                self.add_glyph(&next, glyph);
            }
            for variation in &ply.variations {
                self.absorb_line(variation, place.clone());
            }
            self.absorb_comments(&next, &ply.comments);
            place = next;
        }
        if line.plies.is_empty() {
            self.absorb_comments(&place, &line.comments);
        }
    }

    /// Adds what is new in some comments, however another program has joined or parted them.
    fn absorb_comments(&mut self, place: &Place, others: &[Comment]) {
        if others.is_empty() {
            return;
        }
        let own = self.comments_mut(place);
        let known = Remark::of(own);
        let mut new = Vec::new();
        for other in others {
            let Remark { words, commands } = Remark::of(&[other]);
            let mut kept = Vec::new();
            for command in &commands {
                match known.commands.iter().find(|ours| name(ours) == name(command)) {
                    Some(_) if DRAWINGS.contains(&name(command)) => join_drawings(own, command),
                    Some(_) => {}
                    None => kept.push(command.clone()),
                }
            }
            let has_new_words = !holds(&known.words, &words);
            if has_new_words {
                drop_words_within(own, &words);
            }
            if kept == commands && (has_new_words || words.is_empty()) {
                new.push(other.clone());
                continue;
            }
            kept.extend(has_new_words.then(|| comment::of_words(&words)));
            if !kept.is_empty() {
                new.push(Comment { text: kept.join(" "), ..*other });
            }
        }
        self.add_comments(place, &new);
    }
}

fn has_remarks(comments: &[Comment]) -> bool {
    let Remark { words, commands } = Remark::of(comments);
    !words.is_empty() || commands.iter().any(|command| DRAWINGS.contains(&name(command)))
}

fn name(command: &str) -> &str {
    parts(command).0
}

/// Returns whether `text` has all of `words` in a row, wherever its lines break.
fn holds(text: &str, words: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    words.is_empty() || spaced(text).contains(&spaced(words))
}

/// Takes the words out of each comment that a longer text repeats.
fn drop_words_within(comments: &mut Vec<Comment>, longer: &str) {
    comments.retain_mut(|comment| {
        let Remark { words, commands } = Remark::of(&[&*comment]);
        if words.is_empty() || !holds(longer, &words) {
            return true;
        }
        comment.text = commands.join(" ");
        !commands.is_empty()
    });
}

/// Adds the arrows or rings of a command to the first of its kind, which is the one that is read.
fn join_drawings(comments: &mut [Comment], other: &str) {
    let (kind, theirs) = parts(other);
    let own: Vec<_> = Remark::of(comments).commands.into_iter().filter(|command| name(command) == kind).collect();
    let Some(first) = own.first() else { return };
    let is_new = |item: &&str| own.iter().flat_map(|command| items(parts(command).1)).all(|known| known != *item);
    let new: Vec<_> = items(theirs).filter(is_new).collect();
    if !new.is_empty()
        && let Some(comment) = comments.iter_mut().find(|comment| comment.text.contains(first))
    {
        let all: Vec<_> = items(parts(first).1).chain(new).collect();
        comment.text = comment.text.replacen(first, &format!("[%{kind} {}]", all.join(",")), 1);
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}
