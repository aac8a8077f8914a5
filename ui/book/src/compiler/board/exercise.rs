//! A `try` block.

use std::collections::BTreeSet;

use oakboard_blocks::{Fields, legal_move, phrases, set_up};
use oakboard_rules::Game;

use super::{Fault, claim::Claim};
use crate::Exercise;

pub(in crate::compiler) fn exercise(text: &str) -> Result<Exercise, Fault> {
    let mut fields = Fields::parse(text)?;
    let game = set_up(fields.required("fen")?, &mut fields)?;
    if game.outcome().is_some() {
        return Err(Fault::GameOver);
    }
    let claim = fields.value("claim", Claim::parse)?;
    let wrong = fields.remarks("wrong").into_iter().map(|(moves, reason)| Ok((normalised(&game, &moves)?, reason)));
    let exercise = Exercise {
        fen: game.start().fen(),
        after: game.turns().map(|(position, mv)| position.san(mv)).collect(),
        solver: game.position().turn(),
        task: fields.prose("task")?,
        answers: normalised(&game, fields.required("answer")?)?,
        solved: fields.prose("solved")?,
        wrong: wrong.collect::<Result<_, Fault>>()?,
        otherwise: fields.prose("otherwise")?,
        description: fields.prose("describe")?,
    };
    fields.finish()?;
    check_each_move_has_one_verdict(&exercise)?;
    if let Some(claim) = claim {
        check_answers(claim, &game, &exercise.answers)?;
    }
    phrases::check(&exercise.task, game.position().board())?;
    phrases::check(&exercise.description, game.position().board())?;
    Ok(exercise)
}

/// Returns the moves as the rules write them, so that a try can be found among them by comparing text.
fn normalised(game: &Game, moves: &str) -> Result<Vec<String>, Fault> {
    moves.split_whitespace().map(|san| Ok(game.position().san(legal_move(game, san)?))).collect()
}

fn check_each_move_has_one_verdict(exercise: &Exercise) -> Result<(), Fault> {
    let mut seen = BTreeSet::new();
    let wrong_moves = exercise.wrong.iter().flat_map(|(moves, _)| moves);
    for san in exercise.answers.iter().chain(wrong_moves) {
        if !seen.insert(san) {
            return Err(Fault::RepeatedMove(san.clone()));
        }
    }
    Ok(())
}

/// Checks that the answers are exactly the moves that achieve the claim. A solver who finds a mate that the author
/// overlooked must not be told that it is wrong.
fn check_answers(claim: Claim, game: &Game, answers: &[String]) -> Result<(), Fault> {
    let position = game.position();
    let achieving = position.legal_moves().into_iter().filter(|&mv| {
        let mut tried = game.clone();
        tried.play(mv);
        claim.holds(&tried)
    });
    let moves: Vec<_> = achieving.map(|mv| position.san(mv)).collect();
    if BTreeSet::from_iter(&moves) == BTreeSet::from_iter(answers) {
        Ok(())
    } else {
        Err(Fault::Answers { claim: claim.name(), moves })
    }
}
