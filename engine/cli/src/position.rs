//! The `position` command.

use oakboard_rules::{Game, Names, Refusal};
use serde_json::json;

pub(crate) fn run(mut game: Game, moves: &[String]) -> Result<(), String> {
    let mut refused = None;
    for text in moves {
        let verdict = if game.outcome().is_some() { Err(Refusal::GameOver) } else { game.read_move(text) };
        match verdict {
            Ok(mv) => game.play(mv),
            Err(refusal) => {
                refused = Some((text, refusal));
                break;
            }
        }
    }

    let position = game.position();
    let outcome = game.outcome();
    let mut legal = Vec::new();
    if outcome.is_none() {
        legal.extend(position.legal_moves().iter().map(|&mv| position.san(mv)));
    }
    legal.sort();
    let sentence = |refusal: &Refusal| Names::CLASSIC.refusal_message(refusal).text();
    let description = json!({
        "fen": position.fen(),
        "legal": legal,
        "outcome": outcome,
        "refused": refused.map(|(_, refusal)| json!({ "reason": refusal.code(), "text": sentence(&refusal) })),
    });
    crate::print(&description.to_string()).map_err(|error| error.to_string())?;
    refused.map_or(Ok(()), |(text, refusal)| Err(crate::refused(text, &refusal)))
}
