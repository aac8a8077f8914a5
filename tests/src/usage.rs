//! What the app's processes take of the machine.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::{
    App,
    driver::{children, of_threads},
};

/// A search that has been stopped needs a moment to end. This is less than Expert would go on for.
const TIME_TO_STOP: Duration = Duration::from_millis(500);

/// In megabytes.
pub struct Memory {
    pub process: String,
    /// What it has allocated. A leak shows here, and other programs cannot change it.
    pub own: f64,
    /// With its share of the libraries, which shrinks while other programs use them too.
    pub proportional: f64,
}

fn with_descendants(process: u32) -> Vec<u32> {
    [process].into_iter().chain(children(process).into_iter().flat_map(with_descendants)).collect()
}

impl App {
    fn process(&self) -> Result<u32> {
        self.driver.app_process().context("the app is not running")
    }

    pub fn is_running(&self) -> bool {
        self.process().is_ok()
    }

    pub fn is_searching(&self) -> Result<bool> {
        Ok(of_threads(self.process()?, "comm").iter().any(|name| name == "search"))
    }

    pub async fn until_search_ends(&self) -> Result<()> {
        let deadline = Instant::now() + TIME_TO_STOP;
        while self.is_searching()? {
            ensure!(Instant::now() < deadline, "the search goes on");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }

    /// For the app and each of the web view's processes.
    pub fn memory(&self) -> Result<Vec<Memory>> {
        let measure = |process| {
            let totals = fs::read_to_string(format!("/proc/{process}/smaps_rollup"))?;
            let megabytes = |label| -> Result<f64> {
                let size = totals.lines().find_map(|line| line.strip_prefix(label)).context("there is no size")?;
                Ok(size.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
            };
            let process = fs::read_to_string(format!("/proc/{process}/comm"))?.trim().into();
            Ok(Memory {
                process,
                own: megabytes("Anonymous:")? + megabytes("Swap:")?,
                proportional: megabytes("Pss:")?,
            })
        };
        with_descendants(self.process()?).into_iter().map(measure).collect()
    }

    /// In seconds, over all those processes.
    pub fn processor_time(&self) -> Result<f64> {
        let seconds = |process| {
            let status = fs::read_to_string(format!("/proc/{process}/stat"))?;
            let (_, fields) = status.rsplit_once(") ").context("there is no status")?;
            // The time in the program and in the kernel, in hundredths of a second.
            fields.split(' ').skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / 100.0)).sum::<Result<f64>>()
        };
        with_descendants(self.process()?).into_iter().map(seconds).sum()
    }
}
