//! The `opening` command.

use oakboard_openings::{Band, Opening, People};
use oakboard_rules::Game;
use oakboard_text::Language;
use serde_json::json;

pub(crate) fn run(game: &Game, rating: Option<u16>) -> Result<(), String> {
    let position = game.position();
    let played = People::built_in().played(position, rating.map(Band::of));
    let mut moves = Vec::new();
    for (mv, tally) in played.moves {
        moves.push(json!({
            "move": position.uci(mv),
            "san": position.san(mv),
            "games": tally.games(),
            "white": tally.wins[0],
            "draws": tally.draws,
            "black": tally.wins[1],
        }));
    }
    let opening = Opening::of(game);
    let answer = json!({
        "eco": opening.map(|opening| opening.eco),
        "name": opening.map(|opening| Language::current().opening(opening.name)),
        "games": played.all.games(),
        "moves": moves,
    });
    crate::print(&answer.to_string()).map_err(|error| error.to_string())
}
