//! Another engine's opinion of moves, kept in a file so that a later run asks only about new ones.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{ErrorKind, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use anyhow::{Context, Result};
use oakboard_coach::Evaluation;
use oakboard_rules::{Move, Position};

use crate::{parallel::Pool, player::UciEngine};

#[derive(clap::Args)]
pub(super) struct Judge {
    /// The UCI program that scores the moves
    #[arg(long)]
    judge: PathBuf,
    /// Its nodes for each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// The file of the scores that it has given, which is added to
    #[arg(long)]
    scores: PathBuf,
}

/// A move in a position, or with none, the judge's own choice.
pub(super) type Question = (Position, Option<Move>);

/// The scores in centipawns, by the text of each question.
pub(super) struct Scores {
    nodes: u64,
    by_question: HashMap<String, i32>,
}

impl Scores {
    fn text(&self, (position, mv): &Question) -> String {
        format!("{} {} {}", self.nodes, position.fen(), mv.map_or("best".into(), |mv| position.uci(mv)))
    }

    /// Returns the mover's winning chances in percent, for a question that the judge was asked.
    pub(super) fn chances(&self, question: &Question) -> f64 {
        Evaluation::Centipawns(self.by_question[&self.text(question)]).chances()
    }
}

impl Judge {
    pub(super) fn answer(&self, mut questions: Vec<Question>, pool: Pool) -> Result<Scores> {
        let name = self.scores.display();
        let text = match fs::read_to_string(&self.scores) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.with_context(|| format!("cannot read {name}"))?,
        };
        let mut scores = Scores { nodes: self.nodes, by_question: HashMap::new() };
        for line in text.lines() {
            let known =
                line.split_once('\t').and_then(|(question, score)| Some((question.into(), score.parse().ok()?)));
            scores.by_question.extend([known.with_context(|| format!("{name} has the line {line:?}"))?]);
        }

        questions.retain(|question| !scores.by_question.contains_key(&scores.text(question)));
        let mut file = File::options().create(true).append(true).open(&self.scores)?;
        let ask = |engine: &mut UciEngine, number: usize, _: &mut _| {
            let (position, mv) = &questions[number];
            Ok((number, engine.score_among(position, mv.as_slice(), self.nodes)?))
        };
        pool.run(
            questions.len(),
            || UciEngine::start_small(&self.judge),
            ask,
            |(number, score), _| {
                let question = scores.text(&questions[number]);
                file.write_all(format!("{question}\t{score}\n").as_bytes())?;
                scores.by_question.insert(question, score);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        Ok(scores)
    }
}
