use oakboard_pgn::PgnGame;

use super::referee::{Ending, PlayedGame};

pub(super) fn write(played: &PlayedGame, [white, black]: &[String; 2], round: usize) -> String {
    let termination = match &played.ending {
        Ending::Rules => "normal",
        Ending::Adjudication => "adjudication",
        Ending::Forfeit(why) => why,
    };
    let tags = [
        ("Event", "oakboard-lab match"),
        ("Round", &round.to_string()),
        ("White", white),
        ("Black", black),
        ("Result", played.winner.map_or("1/2-1/2", |winner| winner.choose("1-0", "0-1"))),
        ("Termination", termination),
    ];
    format!("{}\n", PgnGame::new(&played.game, tags.map(|(name, value)| (name, value.into()))))
}
