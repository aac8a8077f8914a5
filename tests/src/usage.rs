//! What the app's processes take of the machine.

use std::fs;

use anyhow::{Context, Result};

use crate::{
    App,
    driver::{children, of_threads},
};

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

    /// For the app and each of the web view's processes: its name, and its proportional set size in megabytes.
    pub fn memory(&self) -> Result<Vec<(String, f64)>> {
        let measure = |process| {
            let totals = fs::read_to_string(format!("/proc/{process}/smaps_rollup"))?;
            let size = totals.lines().find_map(|line| line.strip_prefix("Pss:")).context("there is no size")?;
            let kilobytes: f64 = size.trim().trim_end_matches(" kB").parse()?;
            Ok((fs::read_to_string(format!("/proc/{process}/comm"))?.trim().into(), kilobytes / 1024.0))
        };
        with_descendants(self.process()?).into_iter().map(measure).collect()
    }

    /// In seconds, over the living threads of all those processes.
    pub fn processor_time(&self) -> Result<f64> {
        let threads =
            with_descendants(self.process()?).into_iter().flat_map(|process| of_threads(process, "schedstat"));
        Ok(threads.filter_map(|figures| figures.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e9)
    }
}
