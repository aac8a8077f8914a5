//! The threads that searches run on.

use std::{io, thread};

use oakboard_search::Engine;

const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));
const MOST_THREADS: usize = if IS_PHONE { 2 } else { 4 };

/// Returns how many threads a search may use. One core is left free for the page.
pub(crate) fn search_threads() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS)
}

/// Returns a builder for a thread with stack enough for a search.
pub(crate) fn search_thread() -> thread::Builder {
    thread::Builder::new().name("search".into()).stack_size(Engine::THREAD_STACK)
}

/// Runs a short search on such a thread, and waits for it.
pub(crate) fn on_search_thread<T: Send>(search: impl FnOnce() -> T + Send) -> io::Result<T> {
    thread::scope(|scope| {
        search_thread().spawn_scoped(scope, search)?.join().map_err(|_| io::Error::other("the search failed"))
    })
}

/// Returns how many threads a review may use. A phone keeps a core free, and elsewhere the player waits for it.
pub(crate) fn review_threads() -> usize {
    review_threads_on(thread::available_parallelism().map_or(1, usize::from), IS_PHONE)
}

fn review_threads_on(cores: usize, is_phone: bool) -> usize {
    if is_phone { cores.saturating_sub(1).max(1) } else { cores }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_review_leaves_a_phone_a_core_unless_it_has_only_one() {
        assert_eq!([1, 2, 8].map(|cores| review_threads_on(cores, true)), [1, 1, 7]);
        assert_eq!(review_threads_on(2, false), 2);
    }
}
