//! The words for what a quiet move does well or badly.

use oakboard_rules::Color;
use oakboard_text::{Message, message};

use super::phrases::Sides;
use crate::{
    Explanation,
    principle::{Flaw, Principle},
};

impl Sides {
    /// Returns what a move by `side` does, as it follows "it".
    pub(super) fn principle(self, principle: Principle, side: Color) -> Message {
        let mover = self.side(side);
        let opponent = self.side(!side);
        let piece = |piece| self.piece(piece);
        match principle {
            Principle::LeavesCheck => message!(coach_principle_leaves_check),
            Principle::Rescues(it) => message!(coach_principle_rescues, piece = piece(it)),
            Principle::Guards(it) => message!(coach_principle_guards, piece = piece(it)),
            Principle::Covers(it) => message!(coach_principle_covers, piece = piece(it)),
            Principle::Blocks(it) => message!(coach_principle_blocks, piece = piece(it)),
            Principle::Sells { piece: it, price } => message!(coach_principle_sells, piece = piece(it), price),
            Principle::StrikesBack(it) => message!(coach_principle_strikes_back, piece = piece(it)),
            Principle::Captures(it) => message!(coach_principle_captures, piece = piece(it)),
            Principle::TradesWhenAhead => message!(coach_principle_trades_when_ahead, mover),
            Principle::RemovesAttacker(it) => message!(coach_principle_removes_attacker, piece = piece(it)),
            Principle::DamagesPawns => message!(coach_principle_damages_pawns, opponent),
            Principle::Castles => message!(coach_principle_castles, mover),
            Principle::Develops => message!(coach_principle_develops),
            Principle::TakesCentre => message!(coach_principle_takes_centre),
            Principle::Pins { pinned, behind } => {
                message!(coach_principle_pins, pinned = piece(pinned), behind = piece(behind))
            }
            Principle::Chases(it) => message!(coach_principle_chases, piece = piece(it)),
            Principle::OpensKing => message!(coach_principle_opens_king, opponent),
            Principle::AttacksKingsPawns => message!(coach_principle_attacks_kings_pawns, opponent),
            Principle::AttacksKing => message!(coach_principle_attacks_king, opponent),
            Principle::StopsCastling => message!(coach_principle_stops_castling, opponent),
            Principle::DrivesKing => message!(coach_principle_drives_king, opponent),
            Principle::JoinsAttack => message!(coach_principle_joins_attack, opponent),
            Principle::DefendsKing => message!(coach_principle_defends_king, mover),
            Principle::MakesEscapeSquare => message!(coach_principle_escape_square, mover),
            Principle::TakesOpenFile => message!(coach_principle_open_file, mover),
            Principle::ReachesSeventhRow => message!(coach_principle_seventh_row, opponent),
            Principle::GetsBehindPawn(it) => message!(coach_principle_behind_pawn, piece = piece(it)),
            Principle::StopsPawn(it) => message!(coach_principle_stops_pawn, piece = piece(it)),
            Principle::PushesPassedPawn => message!(coach_principle_pushes_passed_pawn),
            Principle::MakesPassedPawn => message!(coach_principle_makes_passed_pawn),
            Principle::TakesOpposition => message!(coach_principle_opposition),
            Principle::EntersSquare(it) => message!(coach_principle_enters_square, piece = piece(it)),
            Principle::ActivatesKing => message!(coach_principle_activates_king, mover),
            Principle::Frees(it) => message!(coach_principle_frees, piece = piece(it)),
            Principle::GainsSpace => message!(coach_principle_gains_space),
            Principle::Waits => message!(coach_principle_waits),
        }
    }

    /// Returns the sentence for a flaw that shows in so many moves of the refutation.
    pub(super) fn flaw(self, flaw: Flaw, plies: usize, explanation: &Explanation) -> Message {
        let played = &explanation.played.facts;
        let mover = self.side(played.piece.color);
        let opponent = self.side(!played.piece.color);
        let moves = &explanation.refutation[..plies.min(explanation.refutation.len())];
        let line = self.moves(moves, Some(played));
        let first = self.moves(&moves[..moves.len().min(1)], Some(played));
        let at_once = moves.is_empty();
        match flaw {
            Flaw::AllowsThreat(threat) => {
                message!(coach_flaw_threat, line = self.moves_and_threat(moves, Some(played), threat))
            }
            Flaw::WrongTaker(piece) => {
                message!(coach_flaw_wrong_taker, role = played.piece.role, piece = self.piece(piece), line)
            }
            Flaw::WeakensKing => message!(coach_flaw_weakens_king, mover, line),
            Flaw::OpenToCheck(square) => message!(coach_flaw_open_to_check, mover, line, square),
            Flaw::KingOpened => message!(coach_flaw_king_opened, mover, line),
            Flaw::KingAttacked => message!(coach_flaw_king_attacked, mover, line),
            Flaw::LosesCastling => message!(coach_flaw_loses_castling, at_once, mover, line),
            Flaw::KingInTheMiddle => message!(coach_flaw_king_in_the_middle, mover),
            Flaw::EarlyQueen => message!(coach_flaw_early_queen, mover),
            Flaw::SlowDevelopment(count) => message!(coach_flaw_slow_development, count, mover),
            Flaw::LosesTime(piece) => message!(coach_flaw_loses_time, first, piece = self.piece(piece)),
            Flaw::DrivenAway(piece) => {
                let square = moves.last().map_or(piece.square, |flight| flight.facts.to);
                message!(coach_flaw_driven_away, first, piece = self.piece(piece), square)
            }
            Flaw::GivesUpSquare { square, is_outpost } => {
                message!(coach_flaw_gives_up_square, mover, role = played.piece.role, square, line, is_outpost)
            }
            Flaw::AllowsPin { pinned, behind } => {
                message!(coach_flaw_pin, line, pinned = self.piece(pinned), behind = self.piece(behind))
            }
            Flaw::GivesUpCentre => message!(coach_flaw_centre, line),
            Flaw::LetsPieceIn => message!(coach_flaw_lets_piece_in, mover, line),
            Flaw::TradesWhenBehind => message!(coach_flaw_trades_when_behind, opponent),
            Flaw::TradesAttackAway => message!(coach_flaw_trades_attack_away, mover, opponent),
            Flaw::DoubledPawns(square) => message!(coach_flaw_doubled_pawns, at_once, mover, line, square),
            Flaw::IsolatedPawn(square) => message!(coach_flaw_isolated_pawn, at_once, mover, line, square),
            Flaw::ShutsIn(piece) => message!(coach_flaw_shuts_in, line, piece = self.piece(piece)),
            Flaw::PassedPawn(square)
                if moves.first().is_some_and(|it| it.facts.to == square && it.facts.captured.is_none()) =>
            {
                message!(coach_flaw_passed_pawn_runs, opponent, square)
            }
            Flaw::PassedPawn(square) => message!(coach_flaw_passed_pawn, at_once, opponent, first, square),
            Flaw::PawnEnding => {
                let is_lost = explanation.with_played.chances() < 35.0;
                message!(coach_flaw_pawn_ending, is_lost, mover)
            }
            Flaw::LeavesSquare(pawn) => message!(coach_flaw_leaves_square, mover, piece = self.piece(pawn)),
            Flaw::LosesOpposition => message!(coach_flaw_opposition, mover, line),
            Flaw::PassiveKing(square) => message!(coach_flaw_passive_king, mover, opponent, square),
        }
    }
}

impl Flaw {
    /// Returns the rule of thumb that it goes against, if a newcomer should hear one.
    pub(crate) fn advice(self) -> Option<Message> {
        Some(match self {
            Self::EarlyQueen => message!(coach_advice_early_queen),
            Self::SlowDevelopment(_) => message!(coach_advice_development),
            Self::WeakensKing => message!(coach_advice_king_cover),
            Self::LosesCastling | Self::KingInTheMiddle => message!(coach_advice_castling),
            Self::TradesWhenBehind => message!(coach_advice_trades),
            Self::GivesUpCentre => message!(coach_advice_centre),
            Self::PassiveKing(_) => message!(coach_advice_active_king),
            _ => return None,
        })
    }
}
