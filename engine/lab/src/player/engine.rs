//! The engine at full strength, with the changes that a match is to measure.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use oakboard_search::{
    Engine,
    internals::{Evaluation, Margins, Net, Techniques},
};

use crate::{neural::load_net, tuning::load_weights};

/// An engine as the command line names it: `full` or `calibrated`, and then changes with commas between them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EngineSpec {
    is_calibrated: bool,
    /// `none` means no net.
    net: Option<PathBuf>,
    weights: Option<PathBuf>,
    without: Techniques,
    margins: Vec<(&'static str, i32)>,
}

impl EngineSpec {
    /// Returns whether a player's name is to be read as an engine's.
    pub(super) fn is_meant_by(text: &str) -> bool {
        matches!(text.split(',').next(), Some("full" | "calibrated"))
    }

    pub(crate) fn create(&self, hash_megabytes: usize) -> Result<Engine> {
        let mut engine =
            if self.is_calibrated { Engine::calibrated(hash_megabytes << 20) } else { Engine::new(hash_megabytes) };
        let net = match &self.net {
            None => (!self.is_calibrated).then(Net::built_in),
            Some(path) if path.as_os_str() == "none" => None,
            Some(path) => Some(load_net(path)?),
        };
        engine.set_evaluation(Evaluation { net, ..Evaluation::hand_written(load_weights(self.weights.as_deref())?) });
        engine.leave_out(self.without);
        for (name, margin) in engine.margins_mut().named() {
            if let Some(&(_, value)) = self.margins.iter().rfind(|change| change.0 == name) {
                *margin = value;
            }
        }
        oakboard_search::prepare_tables();
        Ok(engine)
    }
}

impl FromStr for EngineSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if !Self::is_meant_by(text) {
            bail!("an engine is full or calibrated");
        }
        let is_calibrated = text.starts_with("calibrated");
        let mut spec = Self { is_calibrated, net: None, weights: None, without: Techniques::empty(), margins: vec![] };
        for change in text.split(',').skip(1) {
            match change.split_once('=') {
                Some(("net", path)) => spec.net = Some(path.into()),
                Some(("weights", path)) => spec.weights = Some(path.into()),
                Some(("without", name)) => spec.without |= technique(name)?,
                Some((name, value)) => spec.margins.push(margin(name, value)?),
                None => bail!("{change} is none of net=FILE, weights=FILE, without=TECHNIQUE and MARGIN=NUMBER"),
            }
        }
        Ok(spec)
    }
}

fn technique(name: &str) -> Result<Techniques> {
    Techniques::from_name(&name.to_uppercase()).with_context(|| {
        let names: Vec<_> = Techniques::all().iter_names().map(|(name, _)| name.to_lowercase()).collect();
        format!("{name} is none of the techniques {}", names.join(", "))
    })
}

fn margin(name: &str, value: &str) -> Result<(&'static str, i32)> {
    let names: Vec<_> = Margins::default().named().map(|(name, _)| name).collect();
    let known = names.iter().find(|&&known| known == name);
    let name = known.with_context(|| format!("{name} is none of net, weights, without, {}", names.join(", ")))?;
    let value: i16 = value.parse().with_context(|| format!("{value} is no value for {name}"))?;
    // The search divides by two of them, and could never widen a window of no width.
    ensure!(
        value > 0 || !matches!(*name, "history_per_ply" | "correction_grain" | "aspiration"),
        "{name} must be above zero"
    );
    Ok((name, value.into()))
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_calibrated { "Oakboard as calibrated" } else { "Oakboard" })?;
        if let Some(path) = &self.net {
            write!(f, " with the net {}", path.display())?;
        }
        if let Some(path) = &self.weights {
            write!(f, " with {}", path.display())?;
        }
        for (name, value) in &self.margins {
            write!(f, " with {name} {value}")?;
        }
        for (name, _) in self.without.iter_names() {
            write!(f, " without {}", name.to_lowercase())?;
        }
        Ok(())
    }
}
