//! The threads that searches run on.

use std::{io, thread};

use oakboard_search::Engine;

const MOST_THREADS: usize = if cfg!(any(target_os = "android", target_os = "ios")) { 2 } else { 4 };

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
