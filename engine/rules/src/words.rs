//! The rules in English. No other module of this crate makes a sentence for a player.

use crate::{CastlingSide, Color, MoveFacts, Piece, Placed, Refusal, Role};

/// What the two sides are called, which depends on how their pieces are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    second_side: &'static str,
}

impl Names {
    pub const CLASSIC: Self = Self { second_side: "black" };
    pub const RED: Self = Self { second_side: "red" };

    pub fn color(self, color: Color) -> &'static str {
        color.choose("white", self.second_side)
    }

    /// Such as "white pawn".
    pub fn piece(self, piece: Piece) -> String {
        format!("{} {}", self.color(piece.color), piece.role.name())
    }

    /// A move as a phrase that can follow a colon, such as "knight from g1 to f3".
    pub fn action(self, facts: &MoveFacts) -> String {
        let (role, from, to) = (facts.piece.role.name(), facts.from, facts.to);
        let mut phrase = match (facts.castling, facts.captured) {
            (Some(side), _) => format!("castle on the {} side", side_name(side)),
            (_, Some(victim)) if facts.is_en_passant() => format!("pawn on {from} takes {} en passant", the(victim)),
            (_, Some(victim)) => format!("{role} on {from} takes {}", the(victim)),
            (None, None) => format!("{role} from {from} to {to}"),
        };
        if let Some(promotion) = facts.promotion {
            phrase += &format!(", becoming a {}", promotion.name());
        }
        phrase
    }

    /// One sentence to the player whose move was refused.
    pub fn refusal(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::GameOver => "The game is over, so no more moves can be made.".into(),
            Refusal::Unreadable => "That does not read as a move: try one like e4, Nf3, O-O or e2e4.".into(),
            Refusal::Ambiguous { role, to, first, second } => format!(
                "Your {}s on {first} and {second} can both go to {to}, so say which one, as in {first}{to}.",
                role.name()
            ),
            Refusal::PromotionMissing { to, .. } => {
                format!("A pawn that reaches {to} must become a queen, rook, bishop or knight: choose one.")
            }
            Refusal::NoPiece { role: None, square } => format!("There is no piece on {square}."),
            Refusal::NoPiece { role: Some(role), square } => {
                format!("You have no such {} to move to {square}.", role.name())
            }
            Refusal::NotYourPiece { piece, turn } => format!(
                "The {} on {} is {}, and it is {}'s move.",
                piece.role.name(),
                piece.square,
                self.color(piece.color),
                self.color(turn)
            ),
            Refusal::OwnPiece { occupant } => {
                format!("Your own {} is on {}, and you cannot take it.", occupant.role.name(), occupant.square)
            }
            Refusal::WrongShape { piece, to } => {
                format!("A {} {}, so it cannot go from {} to {to}.", piece.role.name(), gait(piece.role), piece.square)
            }
            Refusal::Blocked { piece, blocker } => {
                format!("Your {} cannot jump over {}.", piece.role.name(), the(blocker))
            }
            Refusal::PawnBlocked { pawn, blocker } if blocker.square.distance(pawn) == 1 => {
                format!("Your pawn is blocked by {}: a pawn can neither jump nor take straight ahead.", the(blocker))
            }
            Refusal::PawnBlocked { blocker, .. } => {
                format!("Your pawn is blocked by {}: a pawn never takes straight ahead.", the(blocker))
            }
            Refusal::PawnBackward { pawn } => format!("Your pawn on {pawn} cannot go back: pawns only move forward."),
            Refusal::PawnNothingToTake { to, .. } => {
                format!("A pawn moves diagonally only to capture, and there is nothing to take on {to}.")
            }
            Refusal::PawnDoubleStep { pawn } => {
                format!("A pawn may step two squares only from its starting row, and yours is already on {pawn}.")
            }
            Refusal::EnPassantExpired { victim, .. } => format!(
                "It is too late to take the pawn on {victim} en passant: that must come right after its double step."
            ),
            Refusal::Pinned { piece, pinner, .. } => format!(
                "Your {} is pinned: moving it there would let {} attack your king.",
                piece.role.name(),
                the(pinner)
            ),
            Refusal::StillInCheck { checker, .. } => {
                format!("Your king is in check from {}, and that move does not stop it.", the(checker))
            }
            Refusal::IntoCheck { to, attacker, capturing: true } => {
                format!("Your king cannot take on {to}, because {} guards it.", the(attacker))
            }
            Refusal::IntoCheck { to, attacker, .. } => {
                format!("Your king cannot go to {to}, where {} would attack it.", the(attacker))
            }
            Refusal::KingsAdjacent { to, other_king } => {
                format!("Two kings may never touch, and {to} is next to the king on {other_king}.")
            }
            Refusal::CastleKingMoved { .. } => "You cannot castle, because your king has already moved.".into(),
            Refusal::CastleRookMoved { home } => {
                format!("You cannot castle on that side, because the rook from {home} has already moved.")
            }
            Refusal::CastleNoRight { side, rook_is_there: true, .. } => {
                format!("You have no right to castle on the {} side in this position.", side_name(side))
            }
            Refusal::CastleNoRight { home, .. } => format!("You have no rook on {home} to castle with."),
            Refusal::CastleBlocked { blocker } => format!("You cannot castle while {} is in the way.", the(blocker)),
            Refusal::CastleInCheck { checker, .. } => {
                format!("You cannot castle out of check, and {} is giving check.", the(checker))
            }
            Refusal::CastleThroughCheck { square, attacker } => {
                format!("Your king would cross {square}, which {} attacks.", the(attacker))
            }
            Refusal::CastleIntoCheck { square, attacker } => {
                format!("Your king would land on {square}, which {} attacks.", the(attacker))
            }
        }
    }
}

fn the(piece: Placed) -> String {
    format!("the {} on {}", piece.role.name(), piece.square)
}

fn side_name(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::Short => "short",
        CastlingSide::Long => "long",
    }
}

fn gait(role: Role) -> &'static str {
    match role {
        Role::Pawn => "steps one square ahead, or two from its starting row",
        Role::Knight => "moves in an L, two squares one way and one across",
        Role::Bishop => "moves only along diagonals",
        Role::Rook => "moves only along rows and columns",
        Role::Queen => "moves only along rows, columns and diagonals",
        Role::King => "moves one square at a time",
    }
}
