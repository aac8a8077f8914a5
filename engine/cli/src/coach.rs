//! The `explain` and `review` commands.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use oakboard_coach::{Explanation, LineMove, Review, Reviewer, Voice};
use oakboard_human::Rating;
use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_rules::{Color, Game, Names, Position, Variant};
use oakboard_search::Book;
use oakboard_text::{Language, Message, text};
use serde_json::{Value, json};

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn reviewer(rating: Option<Rating>) -> Reviewer {
    let mut reviewer = Reviewer::default();
    reviewer.ratings = [rating; 2];
    reviewer
}

fn paragraph(messages: &[Message]) -> String {
    messages.iter().map(Message::text).collect::<Vec<_>>().join(" ")
}

fn sentences(explanation: &Explanation) -> String {
    paragraph(&Voice::to_mover(Names::CLASSIC).explanation_messages(explanation))
}

fn describe(explanation: &Explanation) -> Value {
    let uci = |line: &[LineMove]| line.iter().map(|line_move| line_move.uci.clone()).collect::<Vec<_>>();
    json!({
        "move": explanation.played.uci,
        "verdict": explanation.verdict,
        "text": sentences(explanation),
        "best": explanation.best_line.first().map(|line_move| &line_move.uci),
        "best_line": uci(&explanation.best_line),
        "motifs": explanation.motifs,
        "reasons": explanation.reason_ids(),
        "line": uci(&explanation.refutation),
        "drop": tenths(explanation.drop()),
    })
}

pub(crate) fn explain(mut game: Game, text: &str, rating: Option<Rating>, as_json: bool) -> Result<(), String> {
    let position = *game.position();
    let mv = game.read_move(text).map_err(|refusal| crate::refused(text, &refusal))?;
    let explanation = reviewer(rating).explain(&position, mv).map_err(|error| error.to_string())?;
    let description = describe(&explanation);
    if as_json {
        return crate::print(&description.to_string()).map_err(|error| error.to_string());
    }
    let best = san_line(game.clone(), &explanation.best_line).into_iter().next().unwrap_or_default();
    game.play(mv);
    let line = san_line(game, &explanation.refutation);
    let lines = [
        format!("verdict: {}", explanation.verdict.name()),
        format!("text: {}", sentences(&explanation)),
        format!("best: {best}"),
        format!("motifs: {}", explanation.motifs.join(" ")),
        format!("line: {}", line.join(" ")),
        format!("reasons: {}", explanation.reason_ids().join(" ")),
    ];
    crate::print(&lines.join("\n")).map_err(|error| error.to_string())
}

/// Returns the moves of `line` in SAN, as far as they can be played on from `game`.
fn san_line(mut game: Game, line: &[LineMove]) -> Vec<String> {
    let mut sans = Vec::new();
    for line_move in line {
        let Ok(mv) = game.read_move(&line_move.uci) else { break };
        sans.push(game.position().san(mv));
        game.play(mv);
    }
    sans
}

fn summarise(pgn_game: &PgnGame, review: &Review) -> Value {
    let game = pgn_game.game_at(&pgn_game.line_end(&Place::default()));
    let has_opening = game.start().variant() == Variant::Standard && !game.moves().is_empty();
    let opening = if has_opening { Book::built_in().opening(&game) } else { None };
    let positions: Vec<Position> = pgn_game.main_line().0;
    let story = review.story(&positions[0], pgn_game.winner(), None);
    let moves = review.explanations().map(|(index, explanation)| {
        let position = &positions[index];
        let mut description = describe(explanation);
        description["ply"] = json!(index + 1);
        description["fen"] = json!(position.fen());
        description["san"] =
            json!(Game::new(*position).read_move(&explanation.played.uci).ok().map(|mv| position.san(mv)));
        description
    });
    json!({
        "tags": pgn_game.tags().map(|(name, value)| (name.into(), value.into())).collect::<serde_json::Map<_, _>>(),
        "opening": opening.map(|name| Language::current().opening(name)),
        "summary": paragraph(&Voice::to_onlooker(Names::CLASSIC).story_messages(&story)),
        "accuracy": { "white": review.accuracy(Color::White).map(tenths), "black": review.accuracy(Color::Black).map(tenths) },
        "chances": review.evaluations.iter().map(|evaluation| tenths(evaluation.chances())).collect::<Vec<_>>(),
        "moments": review.moments().iter().map(|index| index + 1).collect::<Vec<_>>(),
        "moves": moves.collect::<Vec<_>>(),
    })
}

pub(crate) fn review(path: &Path, rating: Option<Rating>, as_json: bool) -> Result<(), String> {
    let shows_progress = io::stderr().is_terminal();
    let mut reviewed = 0;
    let outcome = crate::pgn::for_each_game(path, |pgn_game, out| {
        let show = |done, all| {
            if shows_progress {
                let progress = text!(cli_review_progress, game = reviewed + 1, done, all);
                let end = if done == all { "\r\x1b[K" } else { "" };
                // Progress that cannot be shown is no reason to stop.
                let _ = write!(io::stderr(), "\r{progress}{end}");
            }
        };
        let review = reviewer(rating).review(pgn_game, show)?;
        reviewed += 1;
        if as_json {
            let separator = if reviewed == 1 { "[" } else { "," };
            write!(out, "{separator}\n{}", summarise(pgn_game, &review))?;
        } else {
            writeln!(out, "{}", review.annotate_in(pgn_game, Language::current()))?;
        }
        out.flush()
    });
    if as_json {
        crate::print(if reviewed == 0 { "[]" } else { "\n]" }).map_err(|error| error.to_string())?;
    }
    outcome
}
