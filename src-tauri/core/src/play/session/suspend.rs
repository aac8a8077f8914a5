//! The session while a phone has the app suspended.

use std::time::Instant;

use super::Session;

impl Session {
    /// The job under way is stopped, and waits to be started again.
    pub(crate) fn suspend(&mut self, now: Instant) {
        self.check_flag(now);
        self.is_suspended = true;
        if let Some(task) = self.turn.awaited.take().map(|awaited| awaited.task) {
            self.begin(task);
        }
        self.put_away(now);
        self.storage.set_bookmark(self.page.as_deref());
    }

    pub(crate) fn resume(&mut self) {
        self.is_suspended = false;
        self.storage.set_bookmark(None);
    }

    pub(super) fn turn_to(&mut self, page: String) {
        self.page = Some(page);
        self.bookmark = None;
        if self.is_suspended {
            self.storage.set_bookmark(self.page.as_deref());
        }
    }

    /// Stops the clocks and saves, since the app may never be seen again.
    pub(super) fn put_away(&mut self, now: Instant) {
        self.run_clock(false, now);
        self.storage.save_game(&self.play);
        self.storage.back_up_games();
        self.storage.checkpoint();
    }
}
