//! The analysis board as the page sees it.

use oakboard_pgn::internals::{Item, Place, Remark};
use oakboard_protocol::{Listing, Played, Script, StudyView, Token};
use oakboard_rules::{Game, Move, Position};

use super::{Saved, Study};
use crate::{play::opening, scene};

/// Moves in SAN, with their numbers.
pub(crate) fn written(mut position: Position, moves: impl Iterator<Item = Move>) -> String {
    let mut words = Vec::new();
    for mv in moves {
        let played = Played::new(&position, Some(mv));
        // The number stays on one line with its move.
        words.push(played.label(!words.is_empty()).map_or(String::new(), |label| label + "\u{a0}") + &played.san);
        position = position.after(mv);
    }
    words.join(" ")
}

impl Study {
    /// Gives each item of the script its index. A comment with no words is no part of it.
    fn for_each_token(&self, mut visit: impl FnMut(usize, Item)) {
        let mut index = 0;
        self.record.walk(|item| {
            if !matches!(item, Item::Comment(text) if Remark::of(&[text]).words.is_empty()) {
                visit(index, item);
                index += 1;
            }
        });
    }

    pub(super) fn place_of(&self, wanted: usize) -> Option<Place> {
        let mut found = None;
        self.for_each_token(|index, item| match item {
            Item::Move { place, .. } if index == wanted => found = Some(place.clone()),
            _ => {}
        });
        found
    }

    fn script(&self) -> Script {
        let mut tokens = Vec::new();
        self.for_each_token(|_, item| {
            tokens.push(match item {
                Item::Move { before, mv, glyphs, place } => {
                    // The review's mark gives way to one that the game came with.
                    let mut glyphs = glyphs.to_vec();
                    if glyphs.is_empty() {
                        glyphs.extend(self.explanation_at(place).and_then(|it| it.verdict.glyph()));
                    }
                    Token::Move { played: Played::new(before, mv), glyphs }
                }
                Item::Comment(text) => Token::Comment(Remark::of(&[text]).words),
                Item::OpenVariation => Token::Open,
                Item::CloseVariation => Token::Close,
            });
        });
        let tags = self.record.tags().map(|(name, value)| (name.into(), value.into())).collect();
        Script {
            listing: Listing { resumable: self.resumable, ..self.head.listing(&self.record) },
            tags,
            tokens,
            review: self.review_summary(),
        }
    }

    /// `game` leads to what is on the board.
    pub(super) fn view(&mut self, game: &Game) -> StudyView {
        let mut at = None;
        self.for_each_token(|index, item| match item {
            Item::Move { place, .. } if *place == self.place => at = Some(index),
            _ => {}
        });
        let remark = |place: &Place| Remark::of(self.record.comments(place));
        let [moved, waited] =
            [&self.place, &self.place.previous()].map(|place| remark(place).command("clk").map(String::from));
        let position = game.position();
        StudyView {
            entry: self.entry,
            comment: remark(&self.place).words,
            script: std::mem::take(&mut self.rewritten).then(|| self.script()),
            at,
            ply: self.place.main_line_ply(),
            scene: if position.legal_moves().is_empty() || self.lesson_board().is_some() {
                scene::still(game)
            } else {
                scene::playable(game)
            },
            fen: position.unambiguous_fen(),
            opening: opening(game).map(Into::into),
            outcome: game.outcome(),
            refusal: self.refusal,
            clocks: position.turn().choose([waited.clone(), moved.clone()], [moved, waited]),
            reviewing: self.coaching.is_running(),
            lesson: self.lesson(),
            can_remove: self.can_remove(),
            can_promote: self.can_promote(),
            can_undo: !self.earlier.is_empty(),
            unsaved: if let Saved::Failed(error) = &self.saved { Some(error.clone()) } else { None },
        }
    }
}
