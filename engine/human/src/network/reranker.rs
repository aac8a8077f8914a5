//! The network that corrects the policy's score of each shortlisted move, by what a short search says of it.

use super::{HIDDEN, Input, Policy, Table, dot};
use crate::shortlist::Shortlist;

/// The weights.
#[derive(Clone)]
pub struct Reranker {
    /// From a move's facts to the only layer.
    pub facts: Table<HIDDEN>,
    /// The weights of that layer in the correction: for an average player, and their change with skill.
    pub output: Table<HIDDEN>,
}

/// What the network works out for a shortlist.
pub struct SecondLook {
    /// The sum of the output table.
    pub output: [f32; HIDDEN],
    /// Each move's layer.
    pub layers: Vec<[f32; HIDDEN]>,
    /// Each move's chance, and last that of all other moves together.
    pub chances: Vec<f32>,
}

impl Default for Reranker {
    /// Returns a network of zeros, which corrects nothing.
    fn default() -> Self {
        Self { facts: Table::new(Shortlist::rows()), output: Table::new(2) }
    }
}

impl Reranker {
    /// Returns every row of both tables.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.facts.rows_mut().chain(self.output.rows_mut())
    }

    /// Corrects the chances of a shortlist's moves.
    pub fn run(&self, shortlist: &Shortlist) -> SecondLook {
        let output = self.output.sum(&Policy::output_inputs(shortlist.skill));
        let layer = |inputs: &[Input]| self.facts.sum(inputs).map(|unit| unit.max(0.0));
        let layers: Vec<_> = shortlist.entries.iter().map(|entry| layer(&entry.inputs)).collect();
        let corrected =
            shortlist.entries.iter().zip(&layers).map(|(entry, layer)| entry.chance.ln() + dot(layer, &output));
        let mut chances: Vec<f32> = corrected.collect();
        chances.push(shortlist.others.iter().map(|other| other.chance).sum::<f32>().ln());
        super::softmax(&mut chances);
        SecondLook { output, layers, chances }
    }
}
