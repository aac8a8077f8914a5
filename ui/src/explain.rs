//! What goes with a note besides its words: chalk on the cause, and the passage that explains it.

use oakboard_book::Target;
use oakboard_protocol::{Ending, Note, Trap};
use oakboard_rules::{Refusal, Role, Square};

use crate::{board::Chalk, coaching, learn::passage};

/// By role.
const PIECES: [&str; 6] =
    [passage!("pawn"), passage!("knight"), passage!("bishop"), passage!("rook"), passage!("queen"), passage!("king")];

pub(crate) fn chalk(note: &Note) -> Vec<Chalk> {
    match note {
        Note::Refused(refusal) | Note::PremoveRefused(refusal) => cause(*refusal),
        Note::Hint(facts, _) => vec![Chalk::Arrow(facts.from, facts.to)],
        Note::Blunder(explanation) => coaching::chalk(explanation, None),
        Note::Attacks(pairs) => {
            pairs.iter().map(|(attacker, target)| Chalk::Arrow(attacker.square, target.square)).collect()
        }
        Note::EnPassantPlayed(facts) => facts
            .captured
            .map(|victim| Chalk::Cross(victim.square))
            .into_iter()
            .chain([Chalk::Arrow(facts.from, facts.to)])
            .collect(),
        Note::Ended { trap: Some(trap), .. } => trapped(trap),
        _ => Vec::new(),
    }
}

fn trapped(Trap { king, checkers, flights }: &Trap) -> Vec<Chalk> {
    let checks = checkers.iter().map(|checker| Chalk::Arrow(checker.square, *king));
    // A square that a check's arrow runs through needs no cross.
    let is_under_arrow = |flight: Square| {
        let toward = |square: Square| (square.file().cmp(&king.file()), square.rank().cmp(&king.rank()));
        checkers.iter().any(|checker| checker.role != Role::Knight && toward(checker.square) == toward(flight))
    };
    let crosses = flights.iter().copied().filter(|&flight| !is_under_arrow(flight)).map(Chalk::Cross);
    crosses.chain(checks).chain(checkers.is_empty().then_some(Chalk::Ring(*king))).collect()
}

fn cause(refusal: Refusal) -> Vec<Chalk> {
    let attack = |from: Square, to: Square| vec![Chalk::Ring(from), Chalk::Arrow(from, to)];
    match refusal {
        Refusal::GameOver | Refusal::Unreadable | Refusal::PromotionMissing { .. } => Vec::new(),
        Refusal::Ambiguous { to, first, second, .. } => vec![Chalk::Arrow(first, to), Chalk::Arrow(second, to)],
        Refusal::NotYourPiece { piece: culprit, .. }
        | Refusal::OwnPiece { occupant: culprit }
        | Refusal::Blocked { blocker: culprit, .. }
        | Refusal::PawnBlocked { blocker: culprit, .. }
        | Refusal::CastleBlocked { blocker: culprit } => vec![Chalk::Ring(culprit.square)],
        Refusal::NoPiece { square, .. }
        | Refusal::PawnBackward { pawn: square }
        | Refusal::PawnDoubleStep { pawn: square }
        | Refusal::EnPassantExpired { victim: square, .. }
        | Refusal::CastleKingMoved { king: square }
        | Refusal::CastleRookMoved { home: square }
        | Refusal::CastleNoRight { home: square, .. } => vec![Chalk::Ring(square)],
        Refusal::WrongShape { piece, to } => vec![Chalk::Ring(piece.square), Chalk::Cross(to)],
        Refusal::PawnNothingToTake { pawn, to } => vec![Chalk::Ring(pawn), Chalk::Cross(to)],
        Refusal::KingsAdjacent { to, other_king } => vec![Chalk::Ring(other_king), Chalk::Cross(to)],
        Refusal::Pinned { pinner: attacker, king: square, .. }
        | Refusal::StillInCheck { checker: attacker, king: square }
        | Refusal::CastleInCheck { checker: attacker, king: square }
        | Refusal::IntoCheck { attacker, to: square, .. }
        | Refusal::CastleThroughCheck { attacker, square }
        | Refusal::CastleIntoCheck { attacker, square } => attack(attacker.square, square),
    }
}

pub(crate) fn reading(note: &Note) -> Option<Target> {
    let link = match *note {
        Note::Refused(refusal) | Note::PremoveRefused(refusal) => rule(refusal)?,
        Note::Blunder(ref explanation) => return coaching::reading(explanation),
        Note::Check { .. } => passage!("check#three-ways-out"),
        Note::EnPassantOpen(_) | Note::EnPassantPlayed(_) => passage!("en-passant"),
        Note::RepeatedOnce => passage!("draws#repetition"),
        Note::MovesUntilDraw(_) => passage!("draws#fifty-moves"),
        Note::Ended { ending, .. } => match ending {
            Ending::Checkmate { .. } => passage!("checkmate"),
            Ending::Stalemate { .. } => passage!("draws#stalemate"),
            Ending::InsufficientMaterial => passage!("draws#too-little-material"),
            Ending::Repetition => passage!("draws#repetition"),
            Ending::FiftyMoves => passage!("draws#fifty-moves"),
            Ending::Resignation { .. } => passage!("draws#resigning"),
            Ending::Agreement => passage!("draws#agreed-draws"),
            Ending::OutOfTime { .. } | Ending::OutOfTimeDrawn { .. } => passage!("draws#running-out-of-time"),
        },
        _ => return None,
    };
    Some(Target::parse(link))
}

fn rule(refusal: Refusal) -> Option<&'static str> {
    Some(match refusal {
        Refusal::GameOver => return None,
        Refusal::Unreadable | Refusal::Ambiguous { .. } | Refusal::NoPiece { .. } => passage!("notation"),
        Refusal::PromotionMissing { .. } => passage!("promotion"),
        Refusal::NotYourPiece { .. } => passage!("board#taking-turns"),
        Refusal::OwnPiece { .. } | Refusal::Blocked { .. } => passage!("board#moving-and-capturing"),
        Refusal::WrongShape { piece, .. } => PIECES[piece.role.index()],
        Refusal::PawnBlocked { .. }
        | Refusal::PawnBackward { .. }
        | Refusal::PawnNothingToTake { .. }
        | Refusal::PawnDoubleStep { .. } => passage!("pawn"),
        Refusal::EnPassantExpired { .. } => passage!("en-passant"),
        Refusal::Pinned { .. } => passage!("pin"),
        Refusal::StillInCheck { .. } => passage!("check#three-ways-out"),
        Refusal::IntoCheck { .. } => passage!("check#never-into-check"),
        Refusal::KingsAdjacent { .. } => passage!("check#kings-never-touch"),
        Refusal::CastleKingMoved { .. }
        | Refusal::CastleRookMoved { .. }
        | Refusal::CastleNoRight { .. }
        | Refusal::CastleBlocked { .. }
        | Refusal::CastleInCheck { .. }
        | Refusal::CastleThroughCheck { .. }
        | Refusal::CastleIntoCheck { .. } => passage!("castling#the-four-conditions"),
    })
}
