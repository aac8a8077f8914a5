//! A mistake of the player's, as something to practise.

use oakboard_coach::{Evaluation, Explanation, Reason, Review, internals::Draw};
use oakboard_pgn::PgnGame;
use oakboard_practice::Pattern;
use oakboard_rules::{Color, Game, Move, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    digest::{Digest, position_key},
    notation::replay,
};

/// In points of winning chances.
const CLEARLY_BETTER: f64 = 10.0;
/// In moves. A missed mate is worth a card however well the player stood without it.
const PLAIN_MATE: u32 = 3;

/// It is stored in this form, and outlasts its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    /// Of this mistake in this game.
    pub(super) id: i64,
    /// Of the position, which is practised as one card however often it has gone wrong.
    pub(super) key: i64,
    pub(super) added_at: u32,
    /// From before the opponent's move, if there was one.
    fen: String,
    chess960: bool,
    /// This and the next two are in UCI's notation.
    lead_in: Option<String>,
    played: String,
    best: String,
    pub(super) pattern: Option<Pattern>,
    /// In points of winning chances.
    pub(super) cost: u8,
}

/// A card on a board.
pub(super) struct CardOnBoard {
    /// It ends where the player is to move.
    pub(super) game: Game,
    pub(super) played: Move,
    pub(super) best: Move,
}

fn has_a_clearly_better_move(explanation: &Explanation) -> bool {
    let missed_a_mate = matches!(explanation.with_best, Evaluation::Mates(..=PLAIN_MATE));
    // A card has no moves before it that could be repeated.
    let needs_the_game = matches!(
        explanation.reason,
        Some(Reason::AllowedDraw { by: Draw::Repetition, .. } | Reason::MissedDraw { by: Draw::Repetition, .. })
    );
    let is_fair = !needs_the_game && !explanation.details.is_hard_to_find;
    is_fair && explanation.verdict.is_marked() && (explanation.drop() >= CLEARLY_BETTER || missed_a_mate)
}

impl Card {
    pub(super) fn id(origin: Digest, position: &Position) -> i64 {
        position_key(position, &origin.game_id().0.to_string())
    }

    /// Returns a card for each of one side's mistakes, from the move at index `first` on.
    pub(super) fn all(
        origin: Digest,
        pgn: &PgnGame,
        review: &Review,
        side: Color,
        first: usize,
        now: u32,
    ) -> impl Iterator<Item = Self> {
        let (positions, moves) = pgn.main_line();
        let mistakes = review.explanations().filter(move |(index, explanation)| {
            *index >= first && explanation.played.facts.piece.color == side && has_a_clearly_better_move(explanation)
        });
        mistakes.filter_map(move |(index, explanation)| {
            let position = positions.get(index)?;
            let lead_in = index.checked_sub(1).and_then(|earlier| Some((&positions[earlier], moves[earlier]?)));
            Some(Self {
                id: Self::id(origin, position),
                key: position_key(position, ""),
                added_at: now,
                fen: lead_in.map_or(position, |(earlier, _)| earlier).fen(),
                chess960: position.variant() == Variant::Chess960,
                lead_in: lead_in.map(|(earlier, mv)| earlier.uci(mv)),
                played: explanation.played.uci.clone(),
                best: explanation.best_line.first()?.uci.clone(),
                pattern: Pattern::behind(explanation),
                cost: explanation.drop().round() as u8,
            })
        })
    }

    /// Returns nothing if it does not play, as one from a doctored backup may not.
    pub(super) fn on_board(&self) -> Option<CardOnBoard> {
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let game = replay(Position::from_fen(&self.fen, variant).ok()?, &self.lead_in).ok()?;
        Some(CardOnBoard { played: game.read_move(&self.played).ok()?, best: game.read_move(&self.best).ok()?, game })
    }
}
