//! The coach on real games: whether its claims hold, and whether another engine agrees about its blunders.

use std::{collections::BTreeMap, fs::File, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result, ensure};
use oakboard_coach::{
    Evaluation, Explanation, Motif, Reason, Reviewer, Verdict, Voice,
    internals::{Details, recent_moves},
};
use oakboard_pgn::Reader;
use oakboard_rules::{Game, Move, Names, Position};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::json;

use super::{Cache, claims, percent};
use crate::{parallel::Pool, player::UciEngine, results::ResultsFile};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A PGN file of games from the usual start
    file: PathBuf,
    /// How many of its games to draw
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A UCI program that judges the moves which the coach calls blunders
    #[arg(long, value_name = "PROGRAM")]
    judge: Option<PathBuf>,
    /// The judge's nodes for each position
    #[arg(long, default_value_t = 200_000)]
    judge_nodes: u64,
    /// Print every marked move with its explanation
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    cache: Cache,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

/// A move that is marked or praised.
struct Judged {
    /// It ends before the move.
    game: Game,
    explanation: Explanation,
    /// The points of winning chances that the move loses, according to the judge.
    judged: Option<f64>,
}

fn judge(program: &mut UciEngine, position: &Position, mv: Move, nodes: u64) -> Result<f64> {
    let mut chances = |position: &Position| {
        let ended = if position.in_check() { Evaluation::IsMated(0) } else { Evaluation::Centipawns(0) };
        let evaluation = if position.legal_moves().is_empty() {
            ended
        } else {
            Evaluation::Centipawns(program.score(position, nodes)?)
        };
        anyhow::Ok(evaluation.chances())
    };
    Ok(chances(position)? - (100.0 - chances(&position.after(mv))?))
}

fn kind(explanation: &Explanation) -> &'static str {
    match &explanation.reason {
        Some(Reason::Allowed { tactic, .. } | Reason::Missed(tactic))
            if matches!(tactic.motif, Motif::Material | Motif::Attack { .. }) =>
        {
            "material"
        }
        Some(Reason::Flawed { .. }) => "positional",
        None if explanation.details.purpose.is_some() => "purpose",
        Some(_) => "motif",
        None => "none",
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let file = File::open(&options.file)
        .and_then(Reader::new)
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let games = file.flatten().choose_multiple(&mut StdRng::seed_from_u64(options.pool.seed), options.games);
    let mut marked = Vec::new();
    options.cache.with(|searches| {
        let start = || options.judge.as_deref().map(UciEngine::start).transpose();
        let review = |program: &mut Option<UciEngine>, index: usize, _: &mut _| {
            let mut reviewer = Reviewer::default();
            reviewer.threads = 1;
            reviewer.searches = searches.clone();
            let review = reviewer.review(&games[index], |_, _| {})?;
            let (positions, moves) = games[index].main_line();
            let mut found = Vec::new();
            for (ply, explanation) in
                review.explanations().filter(|(_, it)| it.verdict.is_marked() || it.details != Details::default())
            {
                let position = positions[ply];
                let mv = Game::new(position).read_move(&explanation.played.uci)?;
                let mut judged = None;
                if let Some(program) = program
                    && explanation.verdict == Verdict::Blunder
                {
                    judged = Some(judge(program, &position, mv, options.judge_nodes)?);
                }
                found.push(Judged {
                    game: recent_moves(&positions, &moves, ply),
                    explanation: explanation.clone(),
                    judged,
                });
            }
            Ok(found)
        };
        options.pool.run(games.len(), start, review, |found, _| {
            marked.extend(found);
            Ok(ControlFlow::Continue(()))
        })
    })?;

    let mut false_claims = 0;
    let mut kinds = BTreeMap::<_, usize>::new();
    let mut confirmed = 0;
    for Judged { game, explanation, judged } in &marked {
        let position = game.position();
        let text = Voice::to_mover(Names::CLASSIC).explanation(explanation);
        let fault = claims::check(game, explanation, &text).err().map(|fault| format!(" | FALSE: {fault}"));
        if options.show || fault.is_some() {
            let line: Vec<_> = explanation.demonstration().iter().map(|line_move| line_move.uci.as_str()).collect();
            let verdict = explanation.verdict.name();
            let played = &explanation.played.uci;
            let drop = explanation.drop();
            let judged = judged.map(|drop| format!(", judged {drop:.0}")).unwrap_or_default();
            println!(
                "{} | {played} {verdict} {drop:.0}{judged} | {} | {text}{}",
                position.fen(),
                line.join(" "),
                fault.as_deref().unwrap_or_default()
            );
        }
        false_claims += usize::from(fault.is_some());
        *kinds.entry(kind(explanation)).or_default() += usize::from(explanation.verdict == Verdict::Blunder);
        confirmed += usize::from(judged.is_some_and(|drop| drop >= 10.0));
    }
    let blunders = kinds.values().sum();
    let share = |kind| percent(kinds.get(kind).copied().unwrap_or(0), blunders);
    let figures = json!({
        "games": games.len(),
        "marked": marked.iter().filter(|it| it.explanation.verdict.is_marked()).count(),
        "praised": marked.iter().filter(|it| !it.explanation.verdict.is_marked()).count(),
        "false_claims": false_claims,
        "blunders": blunders,
        "confirmed": options.judge.as_ref().map(|_| percent(confirmed, blunders)),
        "motif": share("motif"),
        "material": share("material"),
        "positional": share("positional"),
        "purpose": share("purpose"),
        "none": share("none"),
    });
    println!("{figures:#}");
    options.record.save(&["coach", "games"], figures)?;
    ensure!(false_claims == 0, "{false_claims} explanations make a false claim");
    Ok(())
}
