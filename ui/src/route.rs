//! Which page is open. It lives in the address's fragment, so that the system's Back works.

use leptos::{ev, prelude::*};
use oakboard_book::Target;

pub(crate) const PLAY: &str = "#/";
pub(crate) const CONTENTS: &str = "#/learn";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Play,
    Contents,
    Passage(Target),
}

impl Route {
    fn current() -> Self {
        let fragment = location().hash().unwrap_or_default();
        match fragment.strip_prefix(CONTENTS).map(|rest| rest.trim_start_matches('/')) {
            None => Self::Play,
            Some("") => Self::Contents,
            Some(passage) => Self::Passage(Target::parse(&passage.replace('/', "#"))),
        }
    }

    pub(crate) fn follow() -> Signal<Self> {
        let route = RwSignal::new(Self::current());
        window_event_listener(ev::hashchange, move |_| route.set(Self::current()));
        route.into()
    }
}

pub(crate) fn link_to(target: &Target) -> String {
    let anchor = target.anchor.as_ref().map(|anchor| format!("/{anchor}")).unwrap_or_default();
    format!("{CONTENTS}/{}{anchor}", target.slug)
}

pub(crate) fn go_to(link: &str) {
    // Only a malformed address fails, and ours are made here.
    let _ = location().set_hash(link);
}
