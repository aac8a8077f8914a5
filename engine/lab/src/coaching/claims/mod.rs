//! Replays an explanation's lines and checks what it says, with none of the coach's own code.

mod board;
mod principles;
mod tactics;

use anyhow::{Context, Result, ensure};
use oakboard_coach::{Explanation, LineMove, Purpose, Reason, internals::Draw};
use oakboard_rules::{Game, Position, Role, Square};
use principles::{check_flaw, check_principle};
use tactics::{check_cause, check_tactic, check_threat};

fn replay<'a>(mut game: Game, line: impl IntoIterator<Item = &'a LineMove>) -> Result<Game> {
    for line_move in line {
        let mv = game.read_move(&line_move.uci).context("the line is illegal")?;
        ensure!(game.position().facts(mv) == line_move.facts, "{} is misdescribed", line_move.uci);
        game.play(mv);
    }
    Ok(game)
}

/// Checks the explanation of a move at the end of `game`, and its `text`.
pub(super) fn check(game: &Game, explanation: &Explanation, text: &str) -> Result<()> {
    let from_here = || Game::new(*game.position());
    let shown = replay(from_here(), explanation.demonstration())?;
    check_reason(game, &shown, explanation)?;
    let own_line = if explanation.verdict.is_marked() {
        replay(from_here(), &explanation.best_line)?
    } else {
        replay(from_here(), [&explanation.played].into_iter().chain(&explanation.refutation))?
    };
    let mut told: Vec<Position> = shown.positions().to_vec();
    told.extend(own_line.positions());
    if let Some(natural) = &explanation.details.natural_reply {
        let before = usize::from(matches!(explanation.reason, Some(Reason::Allowed { .. }))) + natural.after;
        let start = shown.positions().get(before).context("the natural reply has no place")?;
        let line = replay(Game::new(*start), [&natural.reply].into_iter().chain(&natural.answer.line))?;
        if natural.only_wins_back {
            check_tactic(&replay(Game::new(line.positions()[1]), &natural.answer.line)?, 0, &natural.answer)?;
        } else {
            check_tactic(&line, 1, &natural.answer)?;
        }
        told.extend(line.positions());
    }
    match &explanation.details.purpose {
        Some(Purpose::Wins(tactic)) => {
            // What the last move took is set against the gain of a move that is praised.
            let last = game.turns().next_back().filter(|_| !explanation.verdict.is_marked());
            let mut start = last.map_or_else(from_here, |(before, _)| Game::new(*before));
            if let Some((_, mv)) = last {
                start.play(mv);
            }
            let line = replay(start, &tactic.line)?;
            check_tactic(&line, usize::from(last.is_some()), tactic)?;
            told.extend(line.positions());
        }
        Some(Purpose::Parries(threat)) if !explanation.verdict.is_marked() => {
            let passed = game.position().after_pass().context("a side in check cannot wait")?;
            check_tactic(&replay(Game::new(passed), &threat.line)?, 0, threat)?;
        }
        Some(Purpose::Threatens(threat)) => check_threat(&own_line.positions()[1], *threat)?,
        Some(Purpose::Follows(principle)) => check_principle(&own_line, *principle)?,
        _ => {}
    }
    check_pieces_named(text, &told)
}

/// Checks that each "knight on f3" stands there at some time, unless it says where a threat would put it.
fn check_pieces_named(text: &str, positions: &[Position]) -> Result<()> {
    let words: Vec<&str> = text.split([' ', ',', '.', ':', ';']).collect();
    for window in words.windows(5).filter(|window| window[3] == "on" && window[0] != "with" && window[1] != "a") {
        let role = Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(window[2]));
        let Some((role, square)) = role.zip(Square::parse(window[4])) else { continue };
        let is_there = |position: &Position| position.board().role_at(square) == Some(role);
        ensure!(positions.iter().any(is_there), "no {} is ever on {square}", role.name());
    }
    Ok(())
}

fn check_reason(game: &Game, shown: &Game, explanation: &Explanation) -> Result<()> {
    let draw = match &explanation.reason {
        Some(Reason::Allowed { tactic, cause, .. }) => {
            return check_cause(shown, tactic, *cause).and_then(|()| check_tactic(shown, 1, tactic));
        }
        Some(Reason::Missed(tactic)) => return check_tactic(shown, 0, tactic),
        Some(Reason::Flawed { flaw, .. }) => return check_flaw(shown, *flaw),
        Some(Reason::Stalemate) => Draw::Stalemate,
        Some(Reason::PerpetualCheck { .. }) => Draw::PerpetualCheck,
        Some(Reason::AllowedDraw { by, .. } | Reason::MissedDraw { by, .. }) => *by,
        _ => return Ok(()),
    };
    let holds = match draw {
        Draw::Stalemate => shown.position().legal_moves().is_empty() && !shown.position().in_check(),
        Draw::Repetition => replay(game.clone(), explanation.demonstration())?.occurrences() >= 3,
        Draw::PerpetualCheck => {
            let checks = shown.positions().iter().rev().take(4).filter(|position| position.in_check());
            shown.occurrences() > 1 && checks.count() >= 2
        }
    };
    ensure!(holds, "it is no draw by {draw:?}");
    Ok(())
}
