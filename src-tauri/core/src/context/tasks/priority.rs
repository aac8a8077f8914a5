//! How the cores are shared.

use std::thread;

const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// A search beside a board that is in use. It leaves a core to the page.
    Foreground,
    /// Long work, such as a review. It leaves a core free on a phone, and beside a foreground task.
    Background,
    /// Work that nobody waits for. It has one core, and waits while the runner [is busy](super::Tasks::is_busy).
    Idle,
    /// An import, export or backup. They take turns, and go on while the app is suspended.
    Transfer,
}

impl Priority {
    /// Returns how many threads a task may use.
    pub(super) fn threads(self, is_beside_foreground: bool) -> usize {
        self.threads_on(thread::available_parallelism().map_or(1, usize::from), IS_PHONE, is_beside_foreground)
    }

    fn threads_on(self, cores: usize, is_phone: bool, is_beside_foreground: bool) -> usize {
        let all_but_one = cores.saturating_sub(1).max(1);
        match self {
            Self::Foreground => all_but_one.min(if is_phone { 2 } else { 4 }),
            Self::Background if is_phone || is_beside_foreground => all_but_one,
            Self::Background => cores,
            Self::Idle | Self::Transfer => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn background_work_leaves_a_phone_a_core_unless_it_has_only_one() {
        assert_eq!([1, 2, 8].map(|cores| Priority::Background.threads_on(cores, true, false)), [1, 1, 7]);
        assert_eq!([false, true].map(|is_beside| Priority::Background.threads_on(2, false, is_beside)), [2, 1]);
    }

    #[test]
    fn a_search_leaves_the_page_a_core() {
        assert_eq!([1, 2, 16].map(|cores| Priority::Foreground.threads_on(cores, false, false)), [1, 1, 4]);
    }
}
