//! Changing a game's variations and comments.

use std::mem::take;

use oakboard_rules::Move;

use crate::{
    record::{Line, Ply, Record},
    remark::{self, Remark},
    tree::Place,
};

/// These serve the app's analysis board. They do not check the reader's limits.
#[doc(hidden)]
impl Record {
    fn line_mut(&mut self, branches: &[(usize, usize)]) -> &mut Line {
        branches.iter().fold(&mut self.main_line, |line, &(ply, variation)| &mut line.plies[ply].variations[variation])
    }

    fn ply_mut(&mut self, place: &Place) -> Option<&mut Ply> {
        self.line_mut(&place.branches).plies.get_mut(place.plies.checked_sub(1)?)
    }

    fn comments_mut(&mut self, place: &Place) -> &mut Vec<String> {
        let line = self.line_mut(&place.branches);
        place.plies.checked_sub(1).map_or(&mut line.comments, |last| &mut line.plies[last].comments)
    }

    /// Follows a legal move, or a null move, and adds it if it is not there yet.
    pub fn play(&mut self, place: &Place, mv: Option<Move>) -> Place {
        let mut known = self.continuations(place).into_iter();
        match known.find(|next| self.ply(next).is_some_and(|ply| ply.mv == mv)) {
            Some(next) => next,
            None if self.ply(&place.onward()).is_some() => self.add_variation(&place.onward(), mv),
            None => {
                self.line_mut(&place.branches).plies.push(Ply { mv, ..Ply::default() });
                place.onward()
            }
        }
    }

    /// Like `play`, but the main line stays as long as it is. PGN has no variation after the last move, so one that
    /// goes on from there begins by repeating it.
    pub fn play_aside(&mut self, place: &Place, mv: Option<Move>) -> Place {
        let Some(last) = self.ply(place).filter(|_| *place == self.line_end(&Place::default())) else {
            return self.play(place, mv);
        };
        let (again, known) = (last.mv, last.variations.iter().position(|line| line.plies[0].mv == last.mv));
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
        let mut others = take(&mut line.plies[index].variations).into_iter();
        line.plies.truncate(index);
        if let Some(heir) = others.next() {
            line.continue_with(heir, others);
        }
        if let (true, Some((&(ply, variation), above))) = (line.plies.is_empty(), place.branches.split_last()) {
            self.line_mut(above).plies[ply].variations.remove(variation);
        }
        place.previous()
    }

    /// Swaps the variation that `place` is on with the line that it left.
    pub fn promote(&mut self, place: &Place) -> Place {
        let Some((&(index, variation), above)) = place.branches.split_last() else { return place.clone() };
        let line = self.line_mut(above);
        let mut others = take(&mut line.plies[index].variations);
        let demoted = Line { plies: line.plies.split_off(index), ..Line::default() };
        let promoted = std::mem::replace(&mut others[variation], demoted);
        line.continue_with(promoted, others);
        Place { branches: above.to_vec(), plies: index + place.plies }
    }

    /// Replaces the words of the comments at `place`. Commands such as `[%clk 0:05:00]` stay.
    pub fn set_words(&mut self, place: &Place, words: &str) {
        let comments = self.comments_mut(place);
        let commands = Remark::of(comments).commands.join(" ");
        *comments = [commands, remark::tidy(words)].into_iter().filter(|text| !text.is_empty()).collect();
    }

    /// Adds a comment at `place`, unless it is there.
    pub fn add_comment(&mut self, place: &Place, text: &str) {
        add_missing(self.comments_mut(place), &[remark::tidy(text)]);
    }

    pub fn add_glyph(&mut self, place: &Place, glyph: u8) {
        self.ply_mut(place).into_iter().for_each(|ply| add_missing(&mut ply.glyphs, &[glyph]));
    }

    /// Takes in the moves, comments and glyphs of another version of the game. The main line stays as it is.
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
                add_missing(self.comments_mut(&before), &line.comments);
            }
            ply.glyphs.iter().for_each(|&glyph| self.add_glyph(&next, glyph));
            add_missing(self.comments_mut(&next), &ply.comments);
            for variation in &ply.variations {
                self.absorb_line(variation, place.clone());
            }
            place = next;
        }
        if line.plies.is_empty() {
            add_missing(self.comments_mut(&place), &line.comments);
        }
    }
}

impl Line {
    fn continue_with(&mut self, mut rest: Self, alternatives: impl IntoIterator<Item = Self>) {
        rest.comments.into_iter().for_each(|text| self.comment(text));
        rest.plies[0].variations.extend(alternatives);
        self.plies.append(&mut rest.plies);
    }
}

fn add_missing<T: Clone + PartialEq>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}
