//! The numbered stream of events, which the page waits on and features listen to.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Condvar, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use oakboard_protocol::Event;

use super::lock;

/// A page that is further behind than this misses the oldest events that are no state.
const MOST_KEPT: usize = 256;

/// All profiles count together, since across a switch the page may ask one's stream for what follows another's event.
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(1);

type Listener = Arc<dyn Fn(&Event) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Events {
    stream: Mutex<Stream>,
    has_grown: Condvar,
    listeners: Mutex<Vec<Listener>>,
}

#[derive(Default)]
struct Stream {
    last_number: u64,
    events: VecDeque<(u64, Event)>,
}

impl Stream {
    fn push(&mut self, event: Event) {
        self.events.retain(|(_, earlier)| !event.supersedes(earlier));
        if self.events.len() >= MOST_KEPT
            && let Some(oldest) = self.events.iter().position(|(_, earlier)| !earlier.is_state())
        {
            self.events.remove(oldest);
        }
        self.last_number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        self.events.push_back((self.last_number, event));
    }
}

impl Events {
    /// Tells the features that listen, on this thread, and then the page.
    pub(crate) fn publish(&self, event: Event) {
        self.publish_if(event, || true);
    }

    /// The same, but the page is told only if `is_wanted` still holds when no other event can come between.
    pub(super) fn publish_if(&self, event: Event, is_wanted: impl FnOnce() -> bool) {
        let listeners = lock(&self.listeners).clone();
        for listener in listeners {
            listener(&event);
        }
        let mut stream = lock(&self.stream);
        if is_wanted() {
            stream.push(event);
            self.has_grown.notify_all();
        }
    }

    /// Has a feature hear every event for as long as it lives.
    ///
    /// The publisher may hold its own lock meanwhile, so a listener must not call back into it.
    pub(crate) fn listen<F: Send + Sync + 'static>(&self, feature: &Arc<F>, hear: fn(&F, &Event)) {
        let feature = Arc::downgrade(feature);
        lock(&self.listeners).push(Arc::new(move |event| {
            if let Some(feature) = feature.upgrade() {
                hear(&feature, event);
            }
        }));
    }

    /// Drops all but the states, so that a page which starts afresh is not told old news.
    pub(crate) fn forget_news(&self) {
        lock(&self.stream).events.retain(|(_, event)| event.is_state());
    }

    /// Waits until there are events after `number`, and returns them.
    pub(crate) fn after(&self, number: u64) -> Vec<(u64, Event)> {
        let waited = self.has_grown.wait_while(lock(&self.stream), |stream| stream.last_number <= number);
        let stream = waited.unwrap_or_else(PoisonError::into_inner);
        stream.events.iter().filter(|(own, _)| *own > number).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Change, MenuAction, Settings};

    use super::*;

    #[test]
    fn every_choice_arrives_in_order_but_only_the_last_state() {
        let mut silent = Settings::default();
        silent.apply(Change::Sound(false));
        let events = Events::default();
        for event in [
            Event::SettingsChanged(Settings::default()),
            Event::Menu(MenuAction::Undo),
            Event::Menu(MenuAction::Undo),
            Event::SettingsChanged(silent),
        ] {
            events.publish(event);
        }
        let undo = Event::Menu(MenuAction::Undo);
        let (numbers, kept): (Vec<_>, Vec<_>) = events.after(0).into_iter().unzip();
        assert_eq!(kept, [undo.clone(), undo, Event::SettingsChanged(silent)]);
        assert_eq!(events.after(numbers[1]).len(), 1);
    }

    #[test]
    fn the_stream_stays_short_and_never_loses_a_state() {
        let events = Events::default();
        events.publish(Event::SettingsChanged(Settings::default()));
        for _ in 0..2 * MOST_KEPT {
            events.publish(Event::Menu(MenuAction::Flip));
        }
        let kept = events.after(0);
        assert_eq!((kept.len(), &kept[0].1), (MOST_KEPT, &Event::SettingsChanged(Settings::default())));
    }
}
