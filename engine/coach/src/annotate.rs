//! A review as annotated PGN.

use oakboard_pgn::{
    PgnGame,
    internals::{Place, Remark},
};
use oakboard_rules::{Color, Names};
use oakboard_text::Language;

use crate::{Evaluation, Reason, Review, Voice};

/// In half-moves, of a better line that proves nothing in particular.
const SHOWN: usize = 6;

impl Review {
    /// The game that was reviewed, with evaluations, marks, explanations and the better lines added to its own notes.
    pub fn annotate(&self, pgn_game: &PgnGame) -> PgnGame {
        self.annotate_in(pgn_game, Language::ENGLISH)
    }

    /// The same, with the explanations in a language.
    #[doc(hidden)]
    pub fn annotate_in(&self, pgn_game: &PgnGame, language: Language) -> PgnGame {
        let mut pgn_game = pgn_game.clone();
        pgn_game.set_tag("Annotator", "Oakboard");
        for (side, tag) in Color::ALL.into_iter().zip(["WhiteAccuracy", "BlackAccuracy"]) {
            if let Some(accuracy) = self.accuracy(side) {
                pgn_game.set_tag(tag, &format!("{accuracy:.0}"));
            }
        }
        for (index, explanation) in self.explanations() {
            let place = Place::on_main_line(index + 1);
            if let Some(command) = eval_command(self.evaluations[index + 1])
                && Remark::of(pgn_game.comments(&place)).command("eval").is_none()
            {
                pgn_game.add_comment(&place, &command);
            }
            let Some(glyph) = explanation.verdict.glyph() else { continue };
            pgn_game.add_glyph(&place, glyph);
            let sentences = Voice::to_onlooker(Names::CLASSIC).explanation_messages(explanation);
            pgn_game.add_comment(&place, &sentences.iter().map(|it| it.format(language)).collect::<Vec<_>>().join(" "));
            let length = if let Some(Reason::Missed(tactic)) = &explanation.reason { tactic.line.len() } else { SHOWN };
            let mut along = Place::on_main_line(index);
            for line_move in explanation.best_line.iter().take(length) {
                let Ok(mv) = pgn_game.game_at(&along).read_move(&line_move.uci) else { break };
                along = pgn_game.play_aside(&along, Some(mv));
            }
        }
        pgn_game
    }
}

fn eval_command(for_white: Evaluation) -> Option<String> {
    Some(match for_white {
        Evaluation::Mates(0) | Evaluation::IsMated(0) => return None,
        Evaluation::Centipawns(centipawns) => format!("[%eval {:.2}]", f64::from(centipawns) / 100.0),
        Evaluation::Mates(moves) => format!("[%eval #{moves}]"),
        Evaluation::IsMated(moves) => format!("[%eval #-{moves}]"),
    })
}
