//! Gradient-boosted regression trees: many small ones, each fitted to what those before it got wrong.

use rand::{Rng, SeedableRng, rngs::StdRng};

const TREES: usize = 900;
const DEPTH: u8 = 5;
/// The share of each tree's answer that is kept.
const LEARNING_RATE: f64 = 0.015;
const SMALLEST_LEAF: usize = 20;
/// Each tree sees this share of the samples, and each split this share of the features, so that the trees differ.
const SAMPLE_SHARE: f64 = 0.6;
const FEATURE_SHARE: f64 = 0.25;

/// Some features, and the number to be told from them.
pub(super) type Sample = (Vec<f64>, f64);

enum Tree {
    Leaf(f64),
    Split { feature: usize, threshold: f64, sides: Box<[Tree; 2]> },
}

impl Tree {
    /// Each row has features, and what is left to explain.
    fn fit(rows: &[(&[f64], f64)], depth: u8, rng: &mut StdRng) -> Self {
        let total: f64 = rows.iter().map(|(_, left)| left).sum();
        let mut best = (0.0, None);
        let features = if depth == 0 { 0 } else { rows.first().map_or(0, |(features, _)| features.len()) };
        for feature in (0..features).filter(|_| rng.random_bool(FEATURE_SHARE)) {
            let mut column: Vec<_> = rows.iter().map(|&(features, left)| (features[feature], left)).collect();
            column.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
            let mut below = 0.0;
            for (count, pair) in (1..).zip(column.windows(2)) {
                below += pair[0].1;
                let rest = column.len() - count;
                // By how much the squared error falls.
                let gain = below * below / count as f64 + (total - below).powi(2) / rest as f64;
                if count.min(rest) >= SMALLEST_LEAF && pair[0].0 < pair[1].0 && gain > best.0 {
                    best = (gain, Some((feature, pair[0].0.midpoint(pair[1].0))));
                }
            }
        }
        let Some((feature, threshold)) = best.1 else { return Self::Leaf(total / rows.len().max(1) as f64) };
        let (low, high): (Vec<_>, Vec<_>) = rows.iter().partition(|(features, _)| features[feature] < threshold);
        let sides = [Self::fit(&low, depth - 1, rng), Self::fit(&high, depth - 1, rng)];
        Self::Split { feature, threshold, sides: Box::new(sides) }
    }

    fn predict(&self, features: &[f64]) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Split { feature, threshold, sides } => {
                sides[usize::from(features[*feature] >= *threshold)].predict(features)
            }
        }
    }
}

pub(super) struct Forest {
    mean: f64,
    trees: Vec<Tree>,
}

impl Forest {
    pub(super) fn fit(samples: &[&Sample], seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let mean = samples.iter().map(|(_, target)| target).sum::<f64>() / samples.len() as f64;
        let mut rows: Vec<_> = samples.iter().map(|(features, target)| (&features[..], target - mean)).collect();
        let mut trees = Vec::new();
        for _ in 0..TREES {
            let seen: Vec<_> = rows.iter().copied().filter(|_| rng.random_bool(SAMPLE_SHARE)).collect();
            let tree = Tree::fit(&seen, DEPTH, &mut rng);
            for (features, left) in &mut rows {
                *left -= LEARNING_RATE * tree.predict(features);
            }
            trees.push(tree);
        }
        Self { mean, trees }
    }

    pub(super) fn predict(&self, features: &[f64]) -> f64 {
        self.mean + LEARNING_RATE * self.trees.iter().map(|tree| tree.predict(features)).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_a_rule_that_no_straight_line_can() {
        let rule = |features: &[f64]| if (features[0] > 2.5) == (features[1] > 0.5) { 1500.0 } else { 700.0 };
        let sample = |n: u32| vec![f64::from(n % 5), f64::from(n % 3)];
        let samples: Vec<_> = (0..450).map(sample).map(|features| (features.clone(), rule(&features))).collect();
        let forest = Forest::fit(&samples.iter().collect::<Vec<_>>(), 1);
        assert!(samples.iter().all(|(features, target)| (forest.predict(features) - target).abs() < 150.0));
    }
}
