//! Turns games into positions with a target to fit.

use anyhow::{Context, Result};
use oakboard_rules::Game;
use oakboard_search::internals::Trace;

/// The slope of the logistic curve, per centipawn. It fixes the scale of the weights.
pub(super) const SLOPE: f32 = 0.0055;

/// Returns white's expected points at a score.
pub(crate) fn expected_points(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-SLOPE * centipawns).exp())
}

pub(super) struct Sample {
    pub(super) trace: Trace,
    /// White's expected points.
    pub(super) target: f32,
}

/// Returns the quiet positions of one game.
///
/// A target blends the scores of the searches that followed and, last, the result, each counting `foresight` times
/// as much as the one before. The result alone is too noisy for a few thousand games, and the next score alone
/// teaches little that the evaluation does not know.
pub(super) fn read_game(line: &str, foresight: f32) -> Result<Vec<Sample>> {
    let mut words = line.split(' ');
    let mut target: f32 = words.next().unwrap_or_default().parse().context("the line does not start with a result")?;
    let mut game = Game::default();
    let mut scores = Vec::new();
    for word in words {
        let (text, score) = word.split_once(':').map_or((word, None), |(text, score)| (text, Some(score)));
        game.play(game.read_move(text).with_context(|| format!("the move {text} is refused"))?);
        scores.push(score.map(str::parse::<f32>).transpose().with_context(|| format!("{word} has a bad score"))?);
    }
    let mut samples = Vec::new();
    for ((position, mv), score) in game.turns().zip(scores).rev() {
        let Some(score) = score else { break };
        target = foresight * target + (1.0 - foresight) * expected_points(score);
        if !position.in_check()
            && position.captured(mv).is_none()
            && mv.promotion().is_none()
            && let Some(mut trace) = Trace::of(position)
        {
            trace.counts.shrink_to_fit();
            samples.push(Sample { trace, target });
        }
    }
    Ok(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_lean_toward_the_result_and_captures_are_left_out() {
        let samples = read_game("1 e2e4 d7d5:0 e4d5:0 g8f6:0", 0.5).unwrap();
        assert_eq!(samples.iter().map(|sample| sample.target).collect::<Vec<_>>(), [0.75, 0.5625]);
        assert!(read_game("1 e2e5:0", 0.5).is_err());
    }
}
