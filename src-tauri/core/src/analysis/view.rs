//! The analysis board as the page sees it.

use oakboard_pgn::internals::{Item, Place, Remark};
use oakboard_protocol::{AnalysisView, Error, GameSummary, MoveLabel, MoveText, Token};
use oakboard_rules::Game;

use super::{OpenGame, comment, shapes};
use crate::{notation::opening, repertoire::chapter_name, scene};

impl OpenGame {
    /// Writes the move text, and notes where each of its moves leads. A comment with no words is no part of it.
    fn write_move_text(&mut self) -> MoveText {
        let mut tokens = Vec::new();
        let mut places = Vec::new();
        self.pgn.walk(|item| match item {
            Item::Move { before, mv, glyphs, place } => {
                // The review's mark gives way to one that the game came with.
                let mut glyphs = glyphs.to_vec();
                if glyphs.is_empty() {
                    glyphs.extend(self.explanation_at(place).and_then(|it| it.verdict.glyph()));
                }
                places.push((tokens.len(), place.clone()));
                tokens.push(Token::Move { played: MoveLabel::new(before, mv), glyphs });
            }
            Item::Comment(text) => {
                let words = comment::words(&[text]);
                if !words.is_empty() {
                    tokens.push(Token::Comment(words));
                }
            }
            Item::OpenVariation => tokens.push(Token::Open),
            Item::CloseVariation => tokens.push(Token::Close),
        });
        self.places = places;
        let mut summary = self.info.summary(&self.pgn);
        if self.chapter.is_some() {
            summary.event = chapter_name(&self.pgn);
        }
        MoveText {
            summary: GameSummary {
                resumable: self.resumable,
                own_side: self.own_side,
                given_moves: self.given_moves,
                ..summary
            },
            tags: self.pgn.tags().map(|(name, value)| (name.into(), value.into())).collect(),
            tokens,
            review: self.review_summary(),
        }
    }

    /// Returns the view. `game` leads to what is on the board.
    pub(super) fn view(&mut self, game: &Game, unsaved: Option<Error>) -> AnalysisView {
        let move_text = std::mem::take(&mut self.is_text_new).then(|| self.write_move_text());
        let remark = |place: &Place| Remark::of(self.pgn.comments(place));
        let [moved, waited] =
            [&self.place, &self.place.previous()].map(|place| remark(place).command("clk").map(String::from));
        let position = game.position();
        let is_showing = self.coachs_board().is_some();
        let is_playable = !position.legal_moves().is_empty() && !is_showing;
        // What was drawn before a move could give Try again's answer away.
        let shows_shapes = !is_showing && self.coaching.retry.is_none();
        AnalysisView {
            id: self.id,
            comment: comment::words(self.pgn.comments(&self.commented_place())),
            shapes: shows_shapes.then(|| shapes::at(&self.pgn, &self.place)),
            move_text,
            at: self.places.iter().find(|(_, place)| *place == self.place).map(|&(index, _)| index),
            ply: self.place.main_line_ply(),
            scene: if is_playable { scene::playable(game) } else { scene::still(game) },
            fen: position.unambiguous_fen(),
            opening: opening(game),
            chapter_of: self.chapter.map(|chapter| chapter.side),
            outcome: game.outcome(),
            refusal: self.refusal,
            clocks: position.turn().choose([waited.clone(), moved.clone()], [moved, waited]),
            reviewing: self.coaching.running.is_some(),
            feedback: self.feedback(),
            can_remove: self.can_remove(),
            can_promote: self.can_promote(),
            can_undo: !self.earlier.is_empty(),
            unsaved,
            left_as: None,
        }
    }
}
