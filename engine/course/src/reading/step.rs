//! A step's block.

use oakboard_blocks::{BlockFault, Fields, Setup, arrows, phrases, set_up, side};
use oakboard_rules::{Board, Color, Game, Square};

use super::{Fault, moves, squares};
use crate::{Answer, Choice, Kind, KingState, Shapes, Step, Task};

/// In characters. A phone shows this much under the board.
const LONGEST_TEXT: usize = 220;

pub(super) fn read(line: usize, block: &str) -> Result<Step, Fault> {
    let mut fields = Fields::parse(block)?;
    let kind = Kind::ALL.into_iter().find(|kind| Some(kind.key()) == fields.first_key()).ok_or(Fault::Kind)?;
    let words = fields.first_prose();
    let setup = match fields.required("fen")? {
        fen if fen == "start" || fen.contains(' ') => Setup::Game(set_up(fen, &mut fields)?),
        pieces => Setup::Pieces(Box::new(Board::from_fen(pieces).map_err(BlockFault::from)?)),
    };
    let step = Step {
        kind,
        line,
        side: match (kind, setup.game()) {
            (Kind::Show | Kind::Tap | Kind::Ask | Kind::Judge, _) => {
                fields.value("side", side)?.unwrap_or(Color::White)
            }
            (Kind::Stars, _) | (_, None) => Color::White,
            (_, Some(game)) => game.position().turn(),
        },
        shapes: Shapes {
            arrows: arrows(&mut fields, &setup)?,
            rings: fields.list("ring", Square::parse)?,
            dots: setup.dots(&mut fields)?,
        },
        task: task(kind, &mut fields, &setup)?,
        solved: if kind == Kind::Show { None } else { Some(fields.prose("solved")?) },
        words,
        setup,
    };
    fields.finish()?;
    phrases::check(&step.words, step.setup.board())?;
    let lengths = block.lines().filter_map(|line| Some(line.split_once(':')?.1.trim().chars().count()));
    lengths.max().filter(|&length| length > LONGEST_TEXT).map_or(Ok(step), |length| Err(Fault::LongText(length)))
}

fn task(kind: Kind, fields: &mut Fields, setup: &Setup) -> Result<Task, Fault> {
    let game = || setup.game().filter(|game| game.outcome().is_none()).ok_or(Fault::NeedsGame);
    match kind {
        Kind::Show => Ok(Task::Look),
        Kind::Stars => squares::stars(fields, setup.board()),
        Kind::Tap => squares::tap(fields, setup),
        Kind::Ask => choices(fields, |label| Ok((label.into(), Answer::Words(label.into())))),
        Kind::Judge => Ok(states(setup.game().ok_or(Fault::NeedsGame)?)),
        Kind::Make => moves::make(fields, game()?),
        Kind::Find => moves::find(fields, game()?),
        Kind::Pick => choices(fields, |san| moves::answer(game()?, san)),
        Kind::Threat => {
            let again =
                game()?.position().after_pass().filter(|_| setup.game().is_some_and(|it| !it.moves().is_empty()));
            let again = Game::new(again.ok_or(Fault::NoThreat)?);
            choices(fields, |san| moves::answer(&again, san))
        }
        Kind::Play => game().and_then(|_| moves::play_out(fields)),
    }
}

/// Reads the answers, and sorts them by label, so that their order says nothing of which is right.
fn choices(fields: &mut Fields, read: impl Fn(&str) -> Result<(String, Answer), Fault>) -> Result<Task, Fault> {
    let (label, answer) = read(&fields.prose("right")?)?;
    let mut labelled = vec![(label, Choice { answer, is_right: true, why_not: None })];
    for (subject, words) in fields.remarks("wrong") {
        let (label, answer) = read(&subject)?;
        if labelled.iter().any(|(other, _)| *other == label) {
            return Err(Fault::Repeated(label));
        }
        labelled.push((label, Choice { answer, is_right: false, why_not: Some(words) }));
    }
    if !(2..=4).contains(&labelled.len()) {
        return Err(Fault::Choices);
    }
    // Numbers go by size.
    labelled.sort_by_key(|(label, _)| (label.split(' ').next().and_then(|it| it.parse::<u32>().ok()), label.clone()));
    Ok(Task::Choose(labelled.into_iter().map(|(_, choice)| choice).collect()))
}

fn states(game: &Game) -> Task {
    let right = KingState::of(game.position());
    let choice = |state| Choice { answer: Answer::State(state), is_right: state == right, why_not: None };
    Task::Choose(KingState::ALL.map(choice).into())
}
