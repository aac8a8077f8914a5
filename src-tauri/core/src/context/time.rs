//! The time of day.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDate, Timelike};

/// In seconds.
pub(crate) const DAY: u32 = 24 * 3600;

/// Returns the seconds since 1970.
pub(crate) fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().try_into().unwrap_or(u32::MAX)
}

/// Writes a time in the device's zone, with one of chrono's formats.
pub(crate) fn local_time(seconds: u32, format: &str) -> String {
    local(seconds).format(format).to_string()
}

pub(crate) fn local_date(seconds: u32) -> NaiveDate {
    local(seconds).date_naive()
}

/// Returns when the day began, in the device's zone. On a day when the clocks change, it may be an hour out.
pub(crate) fn start_of_day(seconds: u32) -> u32 {
    seconds.saturating_sub(local(seconds).num_seconds_from_midnight())
}

fn local(seconds: u32) -> DateTime<Local> {
    DateTime::from_timestamp(seconds.into(), 0).unwrap_or_default().with_timezone(&Local)
}
