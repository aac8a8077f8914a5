//! The time of day.

use std::time::SystemTime;

use chrono::{DateTime, Local};

/// Returns the seconds since 1970.
pub(crate) fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().try_into().unwrap_or(u32::MAX)
}

/// Writes a time in the device's zone, with one of chrono's formats.
pub(crate) fn local_time(seconds: u32, format: &str) -> String {
    DateTime::from_timestamp(seconds.into(), 0).unwrap_or_default().with_timezone(&Local).format(format).to_string()
}
