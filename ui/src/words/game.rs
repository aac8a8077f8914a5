//! The status, the note line, and what a screen reader hears.

use oakboard_coach::Voice;
use oakboard_protocol::{Computer, Ending, GameView, Note, Status, Trap};
use oakboard_rules::{Color, MoveFacts, Names, Placed};

use super::{capitalised, counted, player};

pub(crate) fn status(game: &GameView, names: Names) -> String {
    let name = |side| player(side, game.computer, names);
    let opponent = || game.computer.map(|computer| name(computer.color)).unwrap_or_default();
    match game.status {
        Status::ToMove(_) if game.computer.is_some() => "Your move".into(),
        Status::ToMove(side) => format!("{} to move", name(side)),
        Status::Confirming => "Play this?".into(),
        Status::Halted => "A blunder".into(),
        Status::Thinking => format!("{} is thinking…", opponent()),
        Status::FindingHint => "Looking for a hint…".into(),
        Status::WeighingDraw => format!("{} is considering…", opponent()),
        Status::Over(ending) => {
            let result = match (ending.winner(), game.computer) {
                (None, _) => "Draw".into(),
                (Some(winner), Some(computer)) if winner == computer.color => "You lost".into(),
                (Some(winner), _) => format!("{} won", name(winner)),
            };
            match ending {
                Ending::Checkmate { .. } => format!("Checkmate. {result}"),
                Ending::Stalemate { .. } => format!("Stalemate. {result}"),
                _ => result,
            }
        }
    }
}

/// What resigning now would mean.
pub(crate) fn resigning(game: &GameView, names: Names) -> String {
    match (game.computer, game.status) {
        (None, Status::ToMove(side)) => {
            format!("{} gives up, and {} wins.", player(side, None, names), names.color(!side))
        }
        _ if game.counts => "It counts as a loss in your record.".into(),
        _ => "The game ends as a loss. It does not change your record.".into(),
    }
}

pub(crate) fn announcement(facts: &MoveFacts, names: Names) -> String {
    let check = if facts.check { " Check." } else { "" };
    format!("{}: {}.{check}", capitalised(names.color(facts.piece.color)), names.action(facts))
}

pub(crate) fn note(note: &Note, computer: Option<Computer>, names: Names) -> String {
    let taken_square = |facts: &MoveFacts| facts.captured.map_or(facts.to, |victim| victim.square);
    match note {
        Note::Refused(refusal) => names.refusal(refusal),
        Note::PremoveRefused(refusal) => format!("Your queued move was not played. {}", names.refusal(refusal)),
        Note::Premove { from, to } => format!("Queued: {from} to {to}. Tap an empty square to take it back."),
        Note::Proposed(facts) => format!("{}.", capitalised(&names.action(facts))),
        Note::Hint(facts, purpose) => {
            let purpose = purpose.as_ref().map(|purpose| Voice::to_mover(names).purpose(purpose, facts.piece.color));
            format!("Hint: {}. {}", names.action(facts), purpose.unwrap_or_default()).trim_end().into()
        }
        Note::Blunder(explanation) => Voice::to_mover(names).explanation(explanation),
        Note::Attacks(pairs) => attacks(pairs),
        Note::DrawDeclined => "The computer thinks it stands better, and turns down the draw.".into(),
        Note::NotYourTurn => "Wait for the computer's reply, and then type your move.".into(),
        Note::Check { checker, .. } => {
            format!("Check! The {} on {} attacks your king.", checker.role.name(), checker.square)
        }
        Note::RepeatedOnce => "This position has now come up twice. A third time is a draw.".into(),
        Note::MovesUntilDraw(moves) => {
            format!("A draw in {}, unless something is taken or a pawn moves.", counted((*moves).into(), "move"))
        }
        Note::EnPassantOpen(facts) => format!(
            "On this move only, your pawn on {} may take the pawn on {} en passant, by going to {}.",
            facts.from,
            taken_square(facts),
            facts.to
        ),
        Note::EnPassantPlayed(facts) => format!(
            "That was en passant: your pawn stepped twice to {}, and was taken as if it had stopped on {}.",
            taken_square(facts),
            facts.to
        ),
        Note::Ended { ending, trap } => ended(*ending, trap.as_ref(), computer, names),
        Note::LookingBack => "You are looking at an earlier position. The game itself has not changed.".into(),
    }
}

fn attacks(pairs: &[(Placed, Placed)]) -> String {
    let named = |piece: Placed| format!("{} on {}", piece.role.name(), piece.square);
    let sentence = |pairs: &[(Placed, Placed)]| {
        let targets: Vec<_> = pairs.iter().map(|pair| named(pair.1)).collect();
        format!("The {} attacks your {}.", named(pairs[0].0), targets.join(" and "))
    };
    pairs.chunk_by(|one, other| one.0 == other.0).map(sentence).collect::<Vec<_>>().join(" ")
}

fn ended(ending: Ending, trap: Option<&Trap>, computer: Option<Computer>, names: Names) -> String {
    let is_you = |side: Color| computer.is_some_and(|computer| computer.color != side);
    let subject = |side| if is_you(side) { "you" } else { names.color(side) };
    let king = |side| if is_you(side) { "your king".into() } else { format!("the {} king", names.color(side)) };
    capitalised(&match ending {
        Ending::Checkmate { loser } => {
            let checkers = trap.iter().flat_map(|trap| &trap.checkers);
            let checkers: Vec<_> =
                checkers.map(|piece| format!("the {} on {}", piece.role.name(), piece.square)).collect();
            format!("{} is attacked by {}, and no move can save it.", king(loser), checkers.join(" and "))
        }
        Ending::Stalemate { stuck } => {
            let has = if is_you(stuck) { "have" } else { "has" };
            format!("{} {has} no legal move, but {} is not in check, so nobody wins.", subject(stuck), king(stuck))
        }
        Ending::InsufficientMaterial => "neither side has enough pieces left to give checkmate.".into(),
        Ending::Repetition => "the same position has come up three times.".into(),
        Ending::FiftyMoves => "each side has made fifty moves with no capture and no pawn move.".into(),
        Ending::Resignation { loser } => format!("{} resigned.", subject(loser)),
        Ending::Agreement => "both sides agreed to a draw.".into(),
        Ending::OutOfTime { loser } => {
            format!("{} ran out of time while {} still had enough to give checkmate.", subject(loser), subject(!loser))
        }
        Ending::OutOfTimeDrawn { flagged } => {
            format!(
                "{} ran out of time, but {} could not possibly have given checkmate.",
                subject(flagged),
                subject(!flagged)
            )
        }
    })
}
