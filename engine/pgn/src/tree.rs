//! Finding one's way among a game's variations.

use oakboard_rules::{Game, Move, Position};

use crate::{
    comment::Comment,
    game::{Line, Note, PgnGame, Ply},
};

/// A position in a game. The default is its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The way down from the main line: at which ply, into which of its variations.
    pub(crate) branches: Vec<(usize, usize)>,
    /// How many plies of that line have been played. In a variation it is at least one.
    pub(crate) plies: usize,
}

impl Place {
    /// Returns the place after so many half-moves of the main line.
    pub fn on_main_line(plies: usize) -> Self {
        Self { branches: Vec::new(), plies }
    }

    /// How many half-moves it is from the start, if it is on the main line.
    pub fn main_line_ply(&self) -> Option<usize> {
        self.branches.is_empty().then_some(self.plies)
    }

    /// How many variations deep it is.
    pub fn depth(&self) -> usize {
        self.branches.len()
    }

    /// One move earlier. The start stays where it is.
    pub fn previous(&self) -> Self {
        let mut place = Self { plies: self.plies.saturating_sub(1), ..self.clone() };
        while place.plies == 0
            && let Some((ply, _)) = place.branches.pop()
        {
            place.plies = ply;
        }
        place
    }

    /// After the first move of a variation on the move that led here.
    pub(crate) fn beside(&self, variation: usize) -> Self {
        Self { branches: [&self.branches[..], &[(self.plies - 1, variation)]].concat(), plies: 1 }
    }

    pub(crate) fn one_ply_later(&self) -> Self {
        Self { plies: self.plies + 1, ..self.clone() }
    }
}

/// What a reader of the movetext meets, in order.
#[derive(Clone, Copy, Debug)]
pub enum Item<'a> {
    /// A half-move.
    Move {
        /// The position that it is played in.
        before: &'a Position,
        /// Nothing for a null move.
        mv: Option<Move>,
        /// Its numeric annotation glyphs.
        glyphs: &'a [u8],
        /// Where it leads.
        place: &'a Place,
    },
    /// A comment, without its braces.
    Comment(&'a str),
    /// The start of an alternative to the move before.
    OpenVariation,
    /// The end of the variation that was opened last.
    CloseVariation,
}

/// These serve the app's analysis board. A `Place` must come from the same game, since its last change.
#[doc(hidden)]
impl PgnGame {
    pub(crate) fn line(&self, branches: &[(usize, usize)]) -> &Line {
        branches.iter().fold(&self.main_line, |line, &(ply, variation)| &line.plies[ply].variations[variation])
    }

    pub(crate) fn ply(&self, place: &Place) -> Option<&Ply> {
        self.line(&place.branches).plies.get(place.plies.checked_sub(1)?)
    }

    /// The end of the line that `place` is on.
    pub fn line_end(&self, place: &Place) -> Place {
        Place { plies: self.line(&place.branches).plies.len(), ..place.clone() }
    }

    /// Where each recorded move from `place` leads, its own line's first.
    pub fn continuations(&self, place: &Place) -> Vec<Place> {
        let next = place.one_ply_later();
        let mut found = Vec::new();
        if self.ply(&next).is_some() {
            found.push(next);
        }
        let mut searched = 0;
        while let Some(next) = found.get(searched).cloned() {
            let variations = self.ply(&next).map_or(0, |ply| ply.variations.len());
            found.extend((0..variations).map(|variation| next.beside(variation)));
            searched += 1;
        }
        found
    }

    /// The moves that lead to `place`, from the start or from the last null move.
    pub fn game_at(&self, place: &Place) -> Game {
        let mut game = Game::new(self.start);
        let mut line = &self.main_line;
        let mut follow = |plies: &[Ply]| {
            for ply in plies {
                match ply.mv {
                    Some(mv) => game.play(mv),
                    None => game = Game::new(ply.after(game.position())),
                }
            }
        };
        for &(ply, variation) in &place.branches {
            follow(&line.plies[..ply]);
            line = &line.plies[ply].variations[variation];
        }
        follow(&line.plies[..place.plies]);
        game
    }

    /// The comments after the move that led to `place`, or before the first move.
    pub fn comments(&self, place: &Place) -> &[Comment] {
        self.ply(place).map_or(&self.main_line.comments, |ply| &ply.comments)
    }

    pub fn walk(&self, mut visit: impl FnMut(Item)) {
        walk(&self.main_line, Place::default(), self.start, &mut visit);
    }
}

fn walk(line: &Line, mut place: Place, mut position: Position, visit: &mut impl FnMut(Item)) {
    for comment in &line.comments {
        visit(Item::Comment(&comment.text));
    }
    for ply in &line.plies {
        place.plies += 1;
        visit(Item::Move { before: &position, mv: ply.mv, glyphs: &ply.glyphs, place: &place });
        for note in ply.notes() {
            match note {
                Note::Comment(text) => visit(Item::Comment(text)),
                Note::Variation(index, variation) => {
                    visit(Item::OpenVariation);
                    walk(variation, Place { plies: 0, ..place.beside(index) }, position, visit);
                    visit(Item::CloseVariation);
                }
            }
        }
        position = ply.after(&position);
    }
}
