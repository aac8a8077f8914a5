//! The `predict` and `rating` commands.

use std::path::Path;

use oakboard_human::{Evidence, Rating};
use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_rules::{Color, Game};
use oakboard_text::text;
use serde_json::json;

pub(crate) fn predict(game: &Game, rating: Rating) -> Result<(), String> {
    let mut moves = Vec::new();
    for predicted in oakboard_human::predict(game, rating) {
        moves.push(json!({ "move": game.position().uci(predicted.mv), "chance": predicted.chance }));
    }
    crate::print(&json!({ "moves": moves }).to_string()).map_err(|error| error.to_string())
}

/// Prints the estimate from whatever games can be read. If some cannot, it then fails as `pgn` does.
pub(crate) fn rating(path: &Path, player: &str) -> Result<(), String> {
    let mut evidence = Evidence::default();
    let mut games = 0;
    let reading = crate::pgn::for_each_game(path, |pgn, _| {
        let before = evidence.moves();
        for side in Color::ALL {
            if is_played_by(pgn, side, player) {
                let game = pgn.game_at(&pgn.line_end(&Place::default()));
                evidence += Evidence::of_game(&game, side, pgn.tag("TimeControl"));
            }
        }
        games += usize::from(evidence.moves() > before);
        Ok(())
    });
    let Some(estimate) = evidence.estimate() else {
        return reading.and(Err(text!(cli_no_moves_by, player, name = path.display().to_string())));
    };
    let answer = json!({ "rating": estimate.rating, "deviation": estimate.deviation, "games": games });
    crate::print(&answer.to_string()).map_err(|error| error.to_string())?;
    reading
}

pub(crate) fn is_played_by(pgn: &PgnGame, side: Color, player: &str) -> bool {
    let words = |name: &str| name.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
    pgn.tag(side.choose("White", "Black")).is_some_and(|name| words(name) == words(player))
}
