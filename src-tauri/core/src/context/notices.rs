//! What the player should know about their stored data.

use std::sync::{Arc, Mutex};

use oakboard_protocol::{Event, Notice};

use super::{Events, lock};

pub(crate) struct Notices {
    current: Mutex<Vec<Notice>>,
    events: Arc<Events>,
}

impl Notices {
    pub(super) fn new(events: Arc<Events>) -> Arc<Self> {
        Arc::new(Self { current: Mutex::default(), events })
    }

    pub(crate) fn add(&self, notices: impl IntoIterator<Item = Notice>) {
        self.replace(|_| false, notices);
    }

    /// Takes away those that no longer hold, and adds others.
    pub(super) fn replace(&self, is_over: impl Fn(&Notice) -> bool, new: impl IntoIterator<Item = Notice>) {
        let mut current = lock(&self.current);
        let mut next: Vec<Notice> = current.iter().filter(|notice| !is_over(notice)).cloned().collect();
        for notice in new {
            if !next.contains(&notice) {
                if !current.contains(&notice) {
                    tracing::warn!("{notice:?}");
                }
                next.push(notice);
            }
        }
        if next != *current {
            current.clone_from(&next);
            self.events.publish(Event::NoticesChanged(next));
        }
    }

    /// Clears them. A failure to save stays until saving works again.
    pub(crate) fn dismiss(&self) {
        self.replace(|notice| !matches!(notice, Notice::SaveFailed { .. }), []);
    }
}
