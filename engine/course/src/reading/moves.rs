//! The steps that are answered by moves.

use oakboard_blocks::{BlockFault, Fields, legal_move};
use oakboard_practice::{Aim, PlayOut};
use oakboard_rules::{Game, Move, Position};

use super::Fault;
use crate::{Answer, KingState, Task};

pub(super) fn make(fields: &mut Fields, game: &Game) -> Result<Task, Fault> {
    let answers = list(game, fields.required("answer")?)?;
    if let Some(holds) = fields.value("claim", claim)? {
        let position = game.position();
        let achieving: Vec<_> = position.legal_moves().into_iter().filter(|&mv| holds(position, mv)).collect();
        if achieving.len() != answers.len() || !achieving.iter().all(|mv| answers.contains(mv)) {
            return Err(Fault::Answers(achieving.into_iter().map(|mv| position.san(mv)).collect()));
        }
    }
    let wrong = wrong(fields, game, &answers)?;
    Ok(Task::OneOf { answers, wrong, otherwise: Some(fields.prose("otherwise")?) })
}

fn claim(name: &str) -> Option<fn(&Position, Move) -> bool> {
    const STALEMATE: KingState = KingState { is_in_check: false, can_move: false };
    Some(match name {
        "check" => |position, mv| position.after(mv).in_check(),
        "checkmate" => |position, mv| position.after(mv).is_checkmate(),
        "stalemate" => |position, mv| KingState::of(&position.after(mv)) == STALEMATE,
        "capture" => |position, mv| position.captured(mv).is_some(),
        _ => return None,
    })
}

pub(super) fn find(fields: &mut Fields, game: &Game) -> Result<Task, Fault> {
    let Some(moves) = fields.optional("line")? else {
        let answers = list(game, fields.required("answer")?)?;
        return Ok(Task::OneOf { wrong: wrong(fields, game, &answers)?, answers, otherwise: None });
    };
    let mut line = game.clone();
    for san in moves.split_whitespace() {
        line.play(legal_move(&line, san)?);
    }
    let own = &line.moves()[game.moves().len()..];
    if own.len() < 3 || own.len().is_multiple_of(2) {
        return Err(Fault::LineLength);
    }
    Ok(Task::Line { wrong: wrong(fields, game, &own[..1])?, line })
}

pub(super) fn play_out(fields: &mut Fields) -> Result<Task, Fault> {
    let aim = |name: &str| match name {
        "mate" => Some(Aim::Mate),
        "promote" => Some(Aim::Promote),
        "hold" => Some(Aim::Hold),
        _ => None,
    };
    Ok(Task::PlayOut(PlayOut {
        aim: fields.value("aim", aim)?.ok_or(BlockFault::MissingKey("aim"))?,
        moves: fields.value("moves", |text| text.parse().ok())?.ok_or(BlockFault::MissingKey("moves"))?,
    }))
}

/// Reads a move as one of several answers, and returns it with its label.
pub(super) fn answer(game: &Game, san: &str) -> Result<(String, Answer), Fault> {
    let mv = legal_move(game, san)?;
    Ok((game.position().san(mv), Answer::Move(mv)))
}

fn list(game: &Game, moves: &str) -> Result<Vec<Move>, BlockFault> {
    moves.split_whitespace().map(|san| legal_move(game, san)).collect()
}

fn wrong(fields: &mut Fields, game: &Game, answers: &[Move]) -> Result<Vec<(Move, String)>, Fault> {
    let mut wrong: Vec<(Move, String)> = Vec::new();
    for (moves, words) in fields.remarks("wrong") {
        for mv in list(game, &moves)? {
            if answers.contains(&mv) || wrong.iter().any(|&(other, _)| other == mv) {
                return Err(Fault::Repeated(game.position().san(mv)));
            }
            wrong.push((mv, words.clone()));
        }
    }
    Ok(wrong)
}
