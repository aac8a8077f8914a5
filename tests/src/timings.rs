use std::fmt;

/// In milliseconds, from the shortest.
#[derive(Default)]
pub struct Timings(Vec<f64>);

impl Timings {
    pub fn push(&mut self, milliseconds: f64) {
        self.0.insert(self.0.partition_point(|&shorter| shorter < milliseconds), milliseconds);
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "median {:.0} ms, 95th percentile {:.0} ms, of {}", self.median(), self.percentile(95), self.0.len())
    }
}
