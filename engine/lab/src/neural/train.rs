//! Trains a net on the generator's chunks, and goes on where it was stopped.

use std::{
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use oakboard_search::internals::{Evaluation, Evaluator, Weights};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    examples::{Example, read_chunk},
    learner::Learner,
    model::Model,
};
use crate::{checkpoint, parallel::Pool, tuning::samples::expected_points};

/// One chunk in this many is kept from training, to measure the net on.
const HELD_OUT: usize = 50;
const BATCH: usize = 16_384;
/// The rate rises over this many batches, while Adam's averages fill.
const WARM_UP: f32 = 100.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The file that holds the training's state. If it is there, training goes on from it
    checkpoint: PathBuf,
    /// The file to write the finished net to
    out: PathBuf,
    /// The folders of chunks that `generate` has made
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// A net's file to start from, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 6)]
    passes: u32,
    /// The learning rate at the start. It falls in a straight line to zero
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How strongly the weights are drawn to zero. Fewer positions need more
    #[arg(long, default_value_t = 0.45)]
    decay: f32,
    /// How much the score a half-move later counts toward a position's target, from 0 to 1
    #[arg(long, default_value_t = 0.84)]
    foresight: f32,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    ensure!((0.0..=1.0).contains(&options.foresight), "--foresight must be from 0 to 1");
    let start = match &options.from {
        Some(path) => read_model(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => Model::untrained(&mut StdRng::seed_from_u64(options.pool.seed)),
    };
    let [examples, held_out] = read_examples(options)?;
    ensure!(!examples.is_empty() && !held_out.is_empty(), "training needs at least two chunks");
    eprintln!("{} positions to learn from, and {} to measure on", examples.len(), held_out.len());
    eprintln!("The hand-written evaluation's error is {:.6}", error(&held_out, |example| example.hand_written));

    let mut learner = Learner::new(&start);
    for pass in checkpoint::load(&options.checkpoint, &mut learner)?..options.passes {
        let started = Instant::now();
        let loss = learn_pass(&mut learner, &examples, pass, options);
        checkpoint::save(&options.checkpoint, &mut learner, pass + 1)?;
        let model = learner.model();
        let error = error(&held_out, |example| model.score(example));
        eprintln!("Pass {}, in {:.0?}: an error of {error:.6}, and {loss:.6} in training", pass + 1, started.elapsed());
    }
    let mut model = learner.model();
    println!("On games that it has not seen, its error is {:.6}", error(&held_out, |example| model.score(example)));
    let factor = factor_to_scale(&model, &held_out);
    println!("Its scores are multiplied by {factor:.3}");
    model.scale(factor);
    checkpoint::write_whole(&options.out, &model.to_bytes())
}

fn read_model(path: &Path) -> Result<Model> {
    Ok(Model::from_bytes(&fs::read(path)?)?)
}

/// Returns the examples to learn from, and those that are held out.
fn read_examples(options: &Options) -> Result<[Vec<Example>; 2]> {
    let mut paths = Vec::new();
    for folder in &options.folders {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>();
        let mut chunks = list().with_context(|| format!("cannot read {}", folder.display()))?;
        chunks.retain(|path| path.extension().is_some_and(|extension| extension == "bin"));
        chunks.sort();
        paths.extend(chunks);
    }
    let mut parts = [Vec::new(), Vec::new()];
    options.pool.run(
        paths.len(),
        || Ok(Evaluator::new(&Evaluation::hand_written(Weights::built_in()))),
        |hand_written, number, _| {
            let examples = read_chunk(&paths[number], options.foresight, hand_written);
            Ok((number, examples.with_context(|| format!("cannot read {}", paths[number].display()))?))
        },
        |(number, examples), _| {
            parts[usize::from(number % HELD_OUT == 0)].extend(examples);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(parts)
}

/// Goes through the examples once, and returns their mean squared error.
fn learn_pass(learner: &mut Learner, examples: &[Example], pass: u32, options: &Options) -> f64 {
    let mut order: Vec<&Example> = examples.iter().collect();
    order.shuffle(&mut StdRng::seed_from_u64(options.pool.seed << 32 ^ u64::from(pass)));
    let batches = order.len().div_ceil(BATCH);
    let mut loss = 0.0;
    for (step, batch) in (pass as usize * batches..).zip(order.chunks(BATCH)) {
        let remaining = 1.0 - step as f32 / (options.passes as f32 * batches as f32);
        let rate = options.rate * remaining * ((step + 1) as f32 / WARM_UP).min(1.0);
        let (gradient, batch_loss) = gradient(&learner.model(), batch, options.pool.jobs.max(1));
        learner.step(gradient, rate, options.decay);
        loss += f64::from(batch_loss);
    }
    loss / examples.len() as f64
}

/// Returns the gradient of a batch and the sum of its squared errors, with a part of it on each thread.
fn gradient(model: &Model, batch: &[&Example], threads: usize) -> (Model, f32) {
    let of_part = |part: &[&Example]| {
        let mut gradient = Model::zero();
        // A copy in order, since waiting for each example to come from memory in turn takes longer.
        let part: Vec<Example> = part.iter().map(|&example| example.clone()).collect();
        let loss = model.add_gradient(&part, &mut gradient);
        (gradient, loss)
    };
    let mut parts = batch.chunks(batch.len().div_ceil(threads));
    let own = parts.next().unwrap_or_default();
    thread::scope(|scope| {
        let helpers: Vec<_> = parts.map(|part| scope.spawn(|| of_part(part))).collect();
        let (mut total, mut loss) = of_part(own);
        for helper in helpers {
            let (gradient, helpers_loss) = helper.join().expect("a gradient cannot fail");
            for (sum, row) in total.0.iter_mut().zip(&gradient.0) {
                sum.add(row);
            }
            loss += helpers_loss;
        }
        (total, loss)
    })
}

/// Returns the factor that makes the model's scores as large as the hand-written ones, which the coach's winning chances
/// assume. Quick games waste many a lead, so their targets are nearer to a draw.
fn factor_to_scale(model: &Model, examples: &[Example]) -> f32 {
    let size = |score: &dyn Fn(&Example) -> f32| examples.iter().map(|it| f64::from(score(it).abs())).sum::<f64>();
    (size(&|example| example.hand_written) / size(&|example| model.score(example))) as f32
}

/// Returns the mean squared error of the expected points that follow from `score`.
fn error(examples: &[Example], score: impl Fn(&Example) -> f32) -> f64 {
    let squared = |example: &Example| f64::from(expected_points(score(example)) - example.target).powi(2);
    examples.iter().map(squared).sum::<f64>() / examples.len() as f64
}
