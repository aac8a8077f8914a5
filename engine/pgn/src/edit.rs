//! Changing a game's variations and comments.

use oakboard_rules::Move;

use crate::{
    comment::{self, Comment, Remark},
    game::{Line, PgnGame, Ply},
    tree::Place,
};

/// These serve the app's analysis board. They do not check the reader's limits.
#[doc(hidden)]
impl PgnGame {
    fn line_mut(&mut self, branches: &[(usize, usize)]) -> &mut Line {
        branches.iter().fold(&mut self.main_line, |line, &(ply, variation)| &mut line.plies[ply].variations[variation])
    }

    fn ply_mut(&mut self, place: &Place) -> Option<&mut Ply> {
        self.line_mut(&place.branches).plies.get_mut(place.plies.checked_sub(1)?)
    }

    pub(crate) fn comments_mut(&mut self, place: &Place) -> &mut Vec<Comment> {
        let line = self.line_mut(&place.branches);
        place.plies.checked_sub(1).map_or(&mut line.comments, |last| &mut line.plies[last].comments)
    }

    /// Follows a legal move, or a null move, and adds it if it is not there yet.
    pub fn play(&mut self, place: &Place, mv: Option<Move>) -> Place {
        let mut known = self.continuations(place).into_iter();
        match known.find(|next| self.ply(next).is_some_and(|ply| ply.mv == mv)) {
            Some(next) => next,
            None if self.ply(&place.one_ply_later()).is_some() => self.add_variation(&place.one_ply_later(), mv),
            None => {
                self.line_mut(&place.branches).plies.push(Ply { mv, ..Ply::default() });
                place.one_ply_later()
            }
        }
    }

    /// Like `play`, but the main line stays as long as it is. PGN has no variation after the last move, so one that
    /// goes on from there begins by repeating it.
    pub fn play_aside(&mut self, place: &Place, mv: Option<Move>) -> Place {
        if *place != self.line_end(&Place::default()) {
            return self.play(place, mv);
        }
        let Some(last) = self.ply(place) else {
            return self.play(place, mv);
        };
        let again = last.mv;
        let known = last.variations.iter().position(|line| line.plies[0].mv == last.mv);
        let copy = known.map_or_else(|| self.add_variation(place, again), |variation| place.beside(variation));
        self.play(&copy, mv)
    }

    fn add_variation(&mut self, instead_of: &Place, mv: Option<Move>) -> Place {
        let variations = &mut self.line_mut(&instead_of.branches).plies[instead_of.plies - 1].variations;
        variations.push(Line { plies: vec![Ply { mv, ..Ply::default() }], ..Line::default() });
        instead_of.beside(variations.len() - 1)
    }

    /// Removes the move that led to `place` and all that follows from it. Its alternatives stay.
    pub fn remove(&mut self, place: &Place) -> Place {
        let Some(index) = place.plies.checked_sub(1) else { return place.clone() };
        let line = self.line_mut(&place.branches);
        let mut others = std::mem::take(&mut line.plies[index].variations).into_iter();
        line.plies.truncate(index);
        if let Some(replacement) = others.next() {
            line.continue_with(replacement, others);
        }
        if line.plies.is_empty()
            && let Some((&(ply, variation), above)) = place.branches.split_last()
        {
            self.line_mut(above).plies[ply].take_variations(variation..variation + 1);
        }
        place.previous()
    }

    /// Swaps the variation that `place` is on with the line that it left.
    pub fn promote(&mut self, place: &Place) -> Place {
        let Some((&(index, variation), above)) = place.branches.split_last() else { return place.clone() };
        let line = self.line_mut(above);
        let ply = &mut line.plies[index];
        let mut others = ply.take_variations(0..ply.variations.len());
        let demoted = Line { plies: line.plies.split_off(index), ..Line::default() };
        let promoted = std::mem::replace(&mut others[variation], demoted);
        line.continue_with(promoted, others);
        Place { branches: above.to_vec(), plies: index + place.plies }
    }

    /// Replaces the words of the comments at `place`. Commands such as `[%clk 0:05:00]` stay.
    pub fn set_words(&mut self, place: &Place, words: &str) {
        let comments = self.comments_mut(place);
        let commands = Comment::new(Remark::of(comments).commands.join(" "));
        let first_words = comments.iter().find(|comment| !Remark::of(&[comment]).words.is_empty());
        let after_variations = first_words.map_or(0, |comment| comment.after_variations);
        let words = Comment { text: comment::of_words(words), after_variations };
        *comments = [commands, words].into_iter().filter(|comment| !comment.text.is_empty()).collect();
    }

    /// Removes the commands of these names at `place`, and any comment that held nothing else.
    pub fn remove_commands(&mut self, place: &Place, names: &[&str]) {
        self.comments_mut(place).retain_mut(|comment| {
            comment.text = comment::without_commands(&comment.text, names);
            !comment.text.is_empty()
        });
    }

    /// Adds a comment at `place`, before any variation, unless it is there.
    pub fn add_comment(&mut self, place: &Place, text: &str) {
        self.add_comments(place, &[Comment::new(comment::tidy(text))]);
    }

    /// Adds those that are not there, each as far after the variations as it was and can be.
    pub(crate) fn add_comments(&mut self, place: &Place, others: &[Comment]) {
        let variations = self.ply(place).map_or(0, |ply| ply.variations.len());
        let comments = self.comments_mut(place);
        for other in others {
            if comments.iter().all(|known| known.text != other.text) {
                let after_variations = other.after_variations.min(variations);
                let index = comments.partition_point(|known| known.after_variations <= after_variations);
                comments.insert(index, Comment { text: other.text.clone(), after_variations });
            }
        }
    }

    /// Adds a glyph to the move that led to `place`, unless it has it.
    pub fn add_glyph(&mut self, place: &Place, glyph: u8) {
        if let Some(ply) = self.ply_mut(place)
            && !ply.glyphs.contains(&glyph)
        {
            ply.glyphs.push(glyph);
        }
    }
}

impl Line {
    fn continue_with(&mut self, mut rest: Self, alternatives: impl IntoIterator<Item = Self>) {
        for comment in rest.comments {
            self.comment(comment.text);
        }
        rest.plies[0].variations.extend(alternatives);
        self.plies.append(&mut rest.plies);
    }
}
