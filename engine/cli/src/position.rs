//! The `position` command.

use oakboard_rules::{Game, Names, Refusal};
use serde_json::json;

pub(crate) fn run(mut game: Game, moves: &[String]) -> Result<(), String> {
    let refused = moves.iter().find_map(|text| {
        let verdict = if game.outcome().is_some() { Err(Refusal::GameOver) } else { game.read_move(text) };
        verdict.map(|mv| game.play(mv)).err().map(|refusal| (text, refusal))
    });

    let (position, outcome) = (game.position(), game.outcome());
    let mut legal: Vec<String> =
        position.legal_moves().iter().filter(|_| outcome.is_none()).map(|&mv| position.san(mv)).collect();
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
