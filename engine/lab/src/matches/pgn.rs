use oakboard_rules::Color;

use super::referee::{Ending, Played};

const LINE_WIDTH: usize = 79;

/// A match game, which always starts from the standard position, as PGN.
pub(super) fn write(played: &Played, [white, black]: &[String; 2], round: usize) -> String {
    let result = played.winner.map_or("1/2-1/2", |winner| winner.choose("1-0", "0-1"));
    let termination = match &played.ending {
        Ending::Rules => "normal",
        Ending::Adjudication => "adjudication",
        Ending::Forfeit(why) => why,
    };
    let tags = [
        ("Event", "oakboard-lab match"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", &round.to_string()),
        ("White", white),
        ("Black", black),
        ("Result", result),
        ("Termination", termination),
    ];
    let tag =
        |(name, value): (&str, &str)| format!("[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""));
    let words = played.game.turns().map(|(position, mv)| match position.turn() {
        Color::White => format!("{}. {}", position.move_number(), position.san(mv)),
        Color::Black => position.san(mv),
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words.chain([result.into()]) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    format!("{}\n\n{}\n\n", tags.map(tag).join("\n"), lines.join("\n"))
}
