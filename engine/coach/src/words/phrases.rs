//! Sides, pieces, moves and material, as arguments for the coach's sentences.

use oakboard_rules::{Color, MoveFacts, Names, Placed, Role};
use oakboard_text::{Message, message};

use crate::MaterialGain;

/// What the sides are called, and which of them is "you".
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub(super) names: Names,
    pub(super) you: Option<Color>,
}

impl Sides {
    pub(super) fn side(self, side: Color) -> Message {
        if self.you == Some(side) { message!(side_you) } else { self.names.side(side) }
    }

    pub(super) fn piece(self, piece: Placed) -> Message {
        message!(coach_piece, owner = self.side(piece.color), role = piece.role, square = piece.square)
    }

    pub(super) fn mv(self, facts: &MoveFacts) -> Message {
        let piece = self.piece(facts.piece.on(facts.from));
        let victim = facts.captured.map(|victim| self.piece(victim));
        let to = facts.to;
        match (facts.castling, victim, facts.promotion) {
            (Some(wing), ..) => message!(coach_move_castle, piece, wing),
            (_, Some(victim), Some(promotion)) => message!(coach_move_capture_promotion, piece, victim, promotion),
            (_, _, Some(promotion)) => message!(coach_move_promotion, piece, to, promotion),
            (_, Some(victim), _) if facts.check => message!(coach_move_capture_check, piece, victim),
            (_, Some(victim), _) => message!(coach_move_capture, piece, victim),
            _ if facts.check => message!(coach_move_check, piece, to),
            _ => message!(coach_move_quiet, piece, to),
        }
    }

    /// Returns a move as the answer to `previous`.
    pub(super) fn move_after(self, facts: &MoveFacts, previous: Option<&MoveFacts>) -> Message {
        let takes_back = previous.is_some_and(|previous| previous.captured.is_some() && previous.to == facts.to);
        if takes_back && facts.promotion.is_none() {
            message!(coach_move_recapture, piece = self.piece(facts.piece.on(facts.from)), is_check = facts.check)
        } else {
            self.mv(facts)
        }
    }

    /// Returns `best`, with the square that it starts from if only that tells it from `played`.
    pub(super) fn move_instead(self, best: &MoveFacts, played: &MoveFacts) -> Message {
        let is_twin = best.to == played.to && best.piece == played.piece && best.from != played.from;
        if !is_twin {
            return self.mv(best);
        }
        let piece = self.piece(best.piece.on(best.from));
        match best.captured {
            Some(_) => message!(coach_move_twin_capture, piece),
            None => message!(coach_move_twin, piece, to = best.to),
        }
    }
}

/// Returns what changes hands, such as "a rook for a knight".
pub(super) fn material(gain: &MaterialGain) -> Message {
    if gain.won.is_empty() {
        message!(coach_material_unnamed)
    } else if gain.given.is_empty() {
        message!(coach_material_won, won = counted(&gain.won))
    } else {
        message!(coach_material_traded, won = counted(&gain.won), given = counted(&gain.given))
    }
}

/// Returns how many there are of each role, the dearest first.
fn counted(roles: &[Role]) -> Vec<Message> {
    let mut counted = Vec::new();
    for role in Role::ALL.into_iter().rev() {
        let count = roles.iter().filter(|&&other| other == role).count();
        if count > 0 {
            counted.push(message!(coach_pieces, role, count));
        }
    }
    counted
}
