//! The steps that are about squares: collecting stars, and tapping.

use oakboard_blocks::{BlockFault, Fields, Setup, side};
use oakboard_rules::{Bitboard, Board, Color, Placed, Role, Square};
use oakboard_search::internals::exchange_at_least;

use super::Fault;
use crate::{StarHunt, Task};

const MOST_STARS: u32 = 6;
/// In centipawns. A bishop for a knight wins less.
const A_GAIN: i32 = 50;

pub(super) fn stars(fields: &mut Fields, board: &Board) -> Result<Task, Fault> {
    let square = fields.value("piece", Square::parse)?.ok_or(BlockFault::MissingKey("piece"))?;
    let piece = board.placed(square.bit() & board.by_color(Color::White)).next().ok_or(Fault::Stars)?;
    let hunt = StarHunt { board: *board, piece, stars: fields.list("stars", Square::parse)?.into_iter().collect() };
    let is_fair = (1..=MOST_STARS).contains(&hunt.stars.count()) && !hunt.stars.contains(square);
    if is_fair && hunt.shortest_way().is_some() { Ok(Task::Stars(Box::new(hunt))) } else { Err(Fault::Stars) }
}

pub(super) fn tap(fields: &mut Fields, setup: &Setup) -> Result<Task, Fault> {
    let squares: Bitboard = list("squares", fields.required("squares")?)?.into_iter().collect();
    let rule = fields.required("rule")?;
    if rule != "named" {
        let expected = by_rule(rule, setup).ok_or_else(|| BlockFault::Value { key: "rule", value: rule.into() })?;
        if expected != squares {
            return Err(Fault::Answers(expected.into_iter().map(|square| square.to_string()).collect()));
        }
    }
    let mut wrong = Vec::new();
    for (subject, words) in fields.remarks("wrong") {
        for square in list("wrong", &subject)? {
            if squares.contains(square) {
                return Err(Fault::Repeated(square.to_string()));
            }
            wrong.push((square, words.clone()));
        }
    }
    Ok(Task::Tap { squares, wrong, otherwise: fields.prose("otherwise")? })
}

fn list(key: &'static str, names: &str) -> Result<Vec<Square>, BlockFault> {
    let read = |name: &str| Square::parse(name).ok_or_else(|| BlockFault::Value { key, value: name.into() });
    names.split_whitespace().map(read).collect()
}

fn by_rule(rule: &str, setup: &Setup) -> Option<Bitboard> {
    let board = setup.board();
    let attackers = |square, color| board.attackers(square, board.occupied()) & board.by_color(color);
    let on = |name| board.placed(Square::parse(name)?.bit()).next();
    Some(match rule.split_once(' ')? {
        ("reach", name) => setup.reach(Square::parse(name)?),
        ("attackers", name) => on(name).map(|Placed { square, color, .. }| attackers(square, !color))?,
        ("guards", name) => on(name).map(|Placed { square, color, .. }| attackers(square, color))?,
        ("loose", name) => {
            let owner = side(name)?;
            let pieces = board.by_color(owner) & !board.by_role(Role::King);
            pieces.into_iter().filter(|&square| attackers(square, owner).is_empty()).collect()
        }
        ("hanging", name) => {
            let position = *setup.game()?.position();
            let position = if position.turn() == side(name)? { position.after_pass()? } else { position };
            let captures = position.legal_moves().into_iter().filter(|&mv| exchange_at_least(&position, mv, A_GAIN));
            captures.filter_map(|mv| Some(position.facts(mv).captured?.square)).collect()
        }
        _ => return None,
    })
}
