//! The page's connection to the core: commands go out, and events come in.

mod call;
mod queue;
mod state;

pub(crate) use call::{call, restart};
use leptos::prelude::*;
use oakboard_protocol::{Command, Error, Event, EventsAfter, GetAbout, PieceSet, PlayRequest};
use oakboard_rules::Names;
use queue::Queue;
pub(crate) use state::{Counts, State};
use wasm_bindgen_futures::spawn_local;

use crate::words;

/// The core's latest state, and the ways to send it commands.
///
/// An answer may come after the component that asked has gone, so a `then` uses its signals by their `try_` methods.
#[derive(Clone, Copy)]
pub(crate) struct Backend {
    state: RwSignal<State>,
    queue: Queue,
    pieces: Memo<PieceSet>,
    /// The last failure, until the player dismisses it.
    pub(crate) error: RwSignal<Option<Error>>,
}

impl Backend {
    /// Makes the backend that [`Backend::get`] returns.
    pub(crate) fn provide(state: State) -> Self {
        let state = RwSignal::new(state);
        let pieces = Memo::new(move |_| state.read().settings.pieces);
        let backend = Self { state, queue: Queue::new(), pieces, error: RwSignal::new(None) };
        provide_context(backend);
        backend
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Applies `first` at once and later events as they come. `listener` hears each of them too.
    pub(crate) fn follow_events(self, first: Vec<(u64, Event)>, listener: impl Fn(&Event) + 'static) {
        // A page that has been reloaded must not carry out the menu's choices again.
        let unless_from_the_menu = |event: &Event| {
            if !matches!(event, Event::Menu(_)) {
                listener(event);
            }
        };
        let mut last = self.hear(first, &unless_from_the_menu).unwrap_or(0);
        spawn_local(async move {
            while let Some(events) = self.or_report(call(&EventsAfter(last)).await) {
                last = self.hear(events, &listener).unwrap_or(last);
            }
        });
    }

    /// Applies events, and returns the number of the last.
    fn hear(self, events: Vec<(u64, Event)>, listener: &impl Fn(&Event)) -> Option<u64> {
        let last = events.last().map(|&(number, _)| number);
        for (_, event) in events {
            listener(&event);
            self.state.maybe_update(|state| state.apply(event));
        }
        last
    }

    /// Returns the answer, or shows its error to the player.
    pub(crate) fn or_report<T>(self, answer: Result<T, Error>) -> Option<T> {
        match answer {
            Ok(output) => Some(output),
            Err(error) => {
                self.error.set(Some(error));
                None
            }
        }
    }

    /// Sends a command once those before it are answered. `then` gets its output, or nothing if it has failed.
    pub(crate) fn send_and_then<C: Command>(self, command: C, then: impl FnOnce(Option<C::Output>) + 'static) {
        self.queue.push(Box::pin(async move { then(self.or_report(call(&command).await)) }));
    }

    /// Sends a command once those before it are answered.
    pub(crate) fn send(self, command: impl Command<Output = ()>) {
        self.send_and_then(command, |_| {});
    }

    /// Sends a command that hands the page to another profile, and if that succeeds nothing more.
    pub(crate) fn send_last(self, command: impl Command<Output = ()>) {
        self.queue.push(Box::pin(async move {
            if self.or_report(call(&command).await).is_some() {
                std::future::pending::<()>().await;
            }
        }));
    }

    /// Sends a request about the game in play, in turn. `then` runs if it succeeds.
    pub(crate) fn play_and_then(self, request: PlayRequest, then: impl FnOnce() + 'static) {
        self.send_and_then(request, move |view| {
            if let Some(view) = view {
                self.state.maybe_update(|state| state.apply_play(view));
                then();
            }
        });
    }

    /// Sends a request about the game in play, in turn.
    pub(crate) fn play(self, request: PlayRequest) {
        self.play_and_then(request, || {});
    }

    /// Sends a command at once, and holds up no other. `then` gets its output if it succeeds.
    pub(crate) fn spawn_and_then<C: Command>(self, command: C, then: impl FnOnce(C::Output) + 'static) {
        spawn_local(async move {
            if let Some(output) = self.or_report(call(&command).await) {
                then(output);
            }
        });
    }

    /// Sends a command at once, and holds up no other. It is for those that open a dialog or take a while.
    pub(crate) fn spawn(self, command: impl Command<Output = ()>) {
        self.spawn_and_then(command, |()| {});
    }

    /// Returns the answer to a command, which is sent again whenever a signal that it reads changes.
    pub(crate) fn query<C: Command>(self, command: impl Fn() -> C + 'static) -> ReadSignal<Option<C::Output>> {
        self.query_if(move || Some(command()))
    }

    /// The same, but while there is no command to send the last answer stands.
    pub(crate) fn query_if<C: Command>(
        self,
        command: impl Fn() -> Option<C> + 'static,
    ) -> ReadSignal<Option<C::Output>> {
        let (answer, set_answer) = signal(None);
        let latest = StoredValue::new(0_u64);
        Effect::new(move || {
            let Some(command) = command() else { return };
            let number = latest.get_value() + 1;
            latest.set_value(number);
            spawn_local(async move {
                let output = call(&command).await;
                // An answer that has been overtaken is dropped.
                if latest.try_get_value() == Some(number) {
                    set_answer.set(self.or_report(output));
                }
            });
        });
        answer
    }

    /// Returns a part of the state, which notifies only when that part changes.
    pub(crate) fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.state.with(&part))
    }

    /// Reads the state without following it.
    pub(crate) fn peek<T>(self, part: impl FnOnce(&State) -> T) -> T {
        self.state.with_untracked(part)
    }

    /// Returns whether the device can vibrate, and share a game.
    pub(crate) fn is_phone(self) -> Signal<bool> {
        let about = self.query(|| GetAbout);
        Signal::derive(move || about.read().as_ref().is_some_and(|about| about.is_phone))
    }

    pub(crate) fn pieces(self) -> PieceSet {
        self.pieces.get()
    }

    /// Returns what the two sides are called, which follows the pieces.
    pub(crate) fn names(self) -> Names {
        words::names(self.pieces())
    }
}
