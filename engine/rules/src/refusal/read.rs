//! Judging a written move, which may not say which piece it means.

use crate::{Attempt, Bitboard, Game, Move, Refusal, Role, Square, notation::Written};

impl Game {
    /// Returns the legal move that `text` means, or why there is none. It reads SAN, UCI and long algebraic notation,
    /// in either case, and does not check whether the game is over.
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        let mut first_refusal = None;
        for reading in Written::readings(text).into_iter().flatten() {
            let verdict = match reading {
                Written::Castle(side) => self.judge_castling(side),
                Written::Squares(attempt) => self.judge(attempt),
                Written::Piece { role, origins, to, promotion } => self.judge_candidates(role, origins, to, promotion),
            };
            match verdict {
                Ok(mv) => return Ok(mv),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
            // The other reading of a `b` allows for lower-case typing, and must not get round a real refusal.
            let may_be_misread = matches!(first_refusal, Some(Refusal::NoPiece { .. } | Refusal::WrongShape { .. }));
            if !may_be_misread || is_bishop(reading) {
                break;
            }
        }
        Err(first_refusal.unwrap_or(Refusal::Unreadable))
    }

    fn judge_candidates(
        &self,
        role: Role,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Refusal> {
        let candidates = self.position().board().pieces(self.position().turn(), role) & origins;
        let mut verdicts: Vec<_> = candidates
            .into_iter()
            .map(|from| (from, self.judge_non_castling(Attempt { from, to, promotion })))
            .collect();
        verdicts.sort_by_key(|(from, verdict)| (distance_from_legal(verdict), from.distance(to)));
        match verdicts[..] {
            [(first, Ok(_)), (second, Ok(_)), ..] => Err(Refusal::Ambiguous { role, to, first, second }),
            [(_, verdict), ..] => verdict,
            [] => Err(Refusal::NoPiece { role: Some(role), square: to }),
        }
    }
}

fn is_bishop(reading: Written) -> bool {
    matches!(reading, Written::Piece { role: Role::Bishop, .. })
}

/// Returns how far an attempt is from being a move. The nearest miss is the one that the player meant.
fn distance_from_legal(verdict: &Result<Move, Refusal>) -> u8 {
    match verdict {
        Ok(_) => 0,
        Err(Refusal::WrongShape { .. } | Refusal::PawnBackward { .. }) => 4,
        Err(Refusal::OwnPiece { .. }) => 3,
        Err(Refusal::Blocked { .. } | Refusal::PawnBlocked { .. }) => 2,
        Err(_) => 1,
    }
}
