//! What goes with a note besides its words: shapes on the cause, and the passage that explains it.

use oakboard_book::Target;
use oakboard_coach::internals::Remark;
use oakboard_protocol::{Ending, Note, Trap};
use oakboard_rules::{Refusal, Role, Square};

use crate::{board::Shape, coaching, learn::passage};

/// Each role's passage, in the order of `Role::index`.
const PIECES: [&str; 6] =
    [passage!("pawn"), passage!("knight"), passage!("bishop"), passage!("rook"), passage!("queen"), passage!("king")];

pub(crate) fn shapes(note: &Note) -> Vec<Shape> {
    match note {
        Note::Refused(refusal) | Note::PremoveRefused(refusal) => cause(*refusal),
        Note::HintPiece(facts, _) => vec![Shape::Ring(facts.from)],
        Note::Coach(_, remark) => match **remark {
            Remark::Warning(threat) => vec![Shape::Arrow(threat.first.from, threat.first.to)],
            _ => Vec::new(),
        },
        Note::Hint(facts, _) => vec![Shape::Arrow(facts.from, facts.to)],
        Note::Blunder(explanation) => coaching::shapes(explanation, None),
        Note::Attacks(pairs) => {
            pairs.iter().map(|(attacker, target)| Shape::Arrow(attacker.square, target.square)).collect()
        }
        Note::EnPassantPlayed(facts) => facts
            .captured
            .map(|victim| Shape::Cross(victim.square))
            .into_iter()
            .chain([Shape::Arrow(facts.from, facts.to)])
            .collect(),
        Note::Ended { trap: Some(trap), .. } => trapped(trap),
        _ => Vec::new(),
    }
}

fn trapped(Trap { king, checkers, flights }: &Trap) -> Vec<Shape> {
    let checks = checkers.iter().map(|checker| Shape::Arrow(checker.square, *king));
    // A square that a check's arrow runs through needs no cross.
    let is_under_arrow = |flight: Square| {
        let toward = |square: Square| (square.file().cmp(&king.file()), square.rank().cmp(&king.rank()));
        checkers.iter().any(|checker| checker.role != Role::Knight && toward(checker.square) == toward(flight))
    };
    let crosses = flights.iter().copied().filter(|&flight| !is_under_arrow(flight)).map(Shape::Cross);
    crosses.chain(checks).chain(checkers.is_empty().then_some(Shape::Ring(*king))).collect()
}

fn cause(refusal: Refusal) -> Vec<Shape> {
    let attack = |from: Square, to: Square| vec![Shape::Ring(from), Shape::Arrow(from, to)];
    match refusal {
        Refusal::GameOver | Refusal::Unreadable | Refusal::PromotionMissing { .. } => Vec::new(),
        Refusal::Ambiguous { to, first, second, .. } => vec![Shape::Arrow(first, to), Shape::Arrow(second, to)],
        Refusal::NotYourPiece { piece: culprit, .. }
        | Refusal::OwnPiece { occupant: culprit }
        | Refusal::Blocked { blocker: culprit, .. }
        | Refusal::PawnBlocked { blocker: culprit, .. }
        | Refusal::CastleBlocked { blocker: culprit } => vec![Shape::Ring(culprit.square)],
        Refusal::NoPiece { square, .. }
        | Refusal::PawnBackward { pawn: square }
        | Refusal::PawnDoubleStep { pawn: square }
        | Refusal::EnPassantExpired { victim: square, .. }
        | Refusal::CastleKingMoved { king: square }
        | Refusal::CastleRookMoved { home: square }
        | Refusal::CastleNoRight { home: square, .. } => vec![Shape::Ring(square)],
        Refusal::WrongShape { piece, to } => vec![Shape::Ring(piece.square), Shape::Cross(to)],
        Refusal::PawnNothingToTake { pawn, to } => vec![Shape::Ring(pawn), Shape::Cross(to)],
        Refusal::KingsAdjacent { to, other_king } => vec![Shape::Ring(other_king), Shape::Cross(to)],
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

#[cfg(test)]
mod tests {
    use oakboard_book::Target;
    use oakboard_coach::Purpose;
    use oakboard_protocol::{Ending, Note, Trap};
    use oakboard_rules::{Color, Refusal};

    use super::{reading, shapes};
    use crate::words::samples::{
        BACK_RANK, HEMMED_IN, allowing, knight_takes_queen, last_move, placed, refusal, square,
    };

    fn drawn(note: &Note) -> String {
        format!("{:?}", shapes(note))
    }

    fn trapped(ending: Ending, king: &str, checkers: &[&str], flights: &[&str]) -> Note {
        let checkers = checkers.iter().copied().map(placed).collect();
        let flights = flights.iter().copied().map(square).collect();
        Note::Ended { ending, trap: Some(Trap { king: square(king), checkers, flights }) }
    }

    #[test]
    fn a_refusal_has_shapes_on_its_cause_and_a_link_to_its_rule() {
        for (uci, expected, link) in [
            ("e1g1", "[Ring(f8), Arrow(f8, f1)]", "castling#the-four-conditions"),
            ("d2c4", "[Ring(a5), Arrow(a5, e1)]", "pin"),
            ("a1a4", "[Ring(a2)]", "board#moving-and-capturing"),
            ("a2b3", "[Ring(a2), Cross(b3)]", "pawn"),
            ("f8f5", "[Ring(f8)]", "board#taking-turns"),
            ("h1g2", "[Ring(h1), Cross(g2)]", "rook"),
            ("e1f2", "[Ring(f8), Arrow(f8, f2)]", "check#never-into-check"),
        ] {
            let refused = refusal(HEMMED_IN, uci);
            for note in [Note::Refused(refused), Note::PremoveRefused(refused)] {
                assert_eq!(drawn(&note), expected, "{uci}");
                assert_eq!(reading(&note), Some(Target::parse(link)), "{uci}");
            }
        }
        assert_eq!(drawn(&Note::Refused(Refusal::GameOver)), "[]");
        assert_eq!(reading(&Note::Refused(Refusal::GameOver)), None);
    }

    #[test]
    fn a_hint_an_attack_a_blunder_and_en_passant_are_drawn() {
        let stages = [Note::HintIdea, Note::HintPiece, Note::Hint];
        let hint =
            |stage: fn(_, _) -> Note| stage(last_move(BACK_RANK, "Ra8"), Box::new(Purpose::Wins(knight_takes_queen())));
        assert_eq!(stages.map(|stage| drawn(&hint(stage))), ["[]", "[Ring(a1)]", "[Arrow(a1, a8)]"]);
        assert_eq!(drawn(&Note::Attacks(vec![(placed("nc2"), placed("Ra3"))])), "[Arrow(c2, a3)]");
        assert_eq!(drawn(&Note::Blunder(Box::new(allowing(knight_takes_queen())))), "[Ring(d4), Arrow(c6, d4)]");
        let en_passant = last_move("k7/8/8/8/3p4/8/4P3/K7 w", "e4 dxe3");
        assert_eq!(drawn(&Note::EnPassantPlayed(en_passant)), "[Cross(e4), Arrow(d4, e3)]");
        assert_eq!(drawn(&Note::EnPassantOpen(en_passant)), "[]");
    }

    #[test]
    fn a_trapped_king_has_its_flights_crossed_out_unless_an_arrow_runs_through() {
        let mate = Ending::Checkmate { loser: Color::Black };
        assert_eq!(drawn(&trapped(mate, "g8", &["Ra8"], &["f8", "h8"])), "[Cross(h8), Arrow(a8, g8)]");
        assert_eq!(drawn(&trapped(mate, "h8", &["Nf7"], &["g7"])), "[Cross(g7), Arrow(f7, h8)]");
        let stalemate = trapped(Ending::Stalemate { stuck: Color::Black }, "h8", &[], &["g7", "h7", "g8"]);
        assert_eq!(drawn(&stalemate), "[Cross(g7), Cross(h7), Cross(g8), Ring(h8)]");
    }

    #[test]
    fn a_warning_or_an_ending_links_to_its_passage() {
        let ended = |ending| Note::Ended { ending, trap: None };
        for (note, link) in [
            (Note::Check { checker: placed("qh4"), king: square("e1") }, "check#three-ways-out"),
            (Note::RepeatedOnce, "draws#repetition"),
            (Note::MovesUntilDraw(2), "draws#fifty-moves"),
            (ended(Ending::Checkmate { loser: Color::Black }), "checkmate"),
            (ended(Ending::Stalemate { stuck: Color::Black }), "draws#stalemate"),
            (ended(Ending::Agreement), "draws#agreed-draws"),
            (ended(Ending::OutOfTimeDrawn { flagged: Color::White }), "draws#running-out-of-time"),
        ] {
            assert_eq!(reading(&note), Some(Target::parse(link)));
        }
        assert_eq!(reading(&Note::LookingBack), None);
    }
}
