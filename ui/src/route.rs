//! Which page is open. It lives in the address's fragment, so that the system's Back works.

use js_sys::{decode_uri_component, encode_uri_component};
use leptos::{ev, prelude::*};
use oakboard_book::Target;
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{Course, EntryId, GameId, Subject, Tab};
use oakboard_rules::Position;
use wasm_bindgen::JsValue;

pub(crate) const PLAY: &str = "#/";
pub(crate) const PRACTICE: &str = "#/practice";
pub(crate) const GAMES: &str = "#/games";
pub(crate) const ANALYSIS: &str = "#/analysis";
pub(crate) const EDITOR: &str = "#/editor";
pub(crate) const CONTENTS: &str = "#/learn";
const REVIEW: &str = "#/review";
const PLAYED: &str = "#/review-played";
const OPENING: &str = "#/opening";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Play,
    Practice,
    Exercise(Course),
    Games,
    /// With whether to review it at once.
    Study(Subject, bool),
    /// With the FEN that it starts from.
    Editor(String),
    /// The contents, or a passage.
    Learn(Option<Target>),
}

impl Route {
    fn current() -> Self {
        let fragment = location().hash().unwrap_or_default();
        let (page, rest) = fragment
            .match_indices('/')
            .nth(1)
            .map_or((&*fragment, ""), |(slash, _)| (&fragment[..slash], &fragment[slash + 1..]));
        let rest = decode_uri_component(rest).map(String::from).unwrap_or_default();
        let fen = || if rest.is_empty() { Position::default().fen() } else { rest.clone() };
        match page {
            PRACTICE => courses().find(|&it| link_to_course(it) == fragment).map_or(Self::Practice, Self::Exercise),
            GAMES => rest.parse().map_or(Self::Games, |id| Self::Study(Subject::Entry(EntryId(id)), false)),
            ANALYSIS => Self::Study(Subject::Fen(fen()), false),
            OPENING => Self::Study(Subject::Opening(rest), false),
            REVIEW => rest.parse().map_or(Self::Games, |id| Self::Study(Subject::Entry(EntryId(id)), true)),
            PLAYED => rest.parse().map_or(Self::Games, |id| Self::Study(Subject::Played(GameId(id)), true)),
            EDITOR => Self::Editor(fen()),
            CONTENTS => Self::Learn((!rest.is_empty()).then(|| Target::parse(&rest.replace('/', "#")))),
            _ => Self::Play,
        }
    }

    pub(crate) fn follow() -> Signal<Self> {
        let route = RwSignal::new(Self::current());
        window_event_listener(ev::hashchange, move |_| route.set(Self::current()));
        route.into()
    }

    pub(crate) fn tab(&self) -> Tab {
        match self {
            Self::Play => Tab::Play,
            Self::Practice | Self::Exercise(_) => Tab::Practice,
            Self::Games | Self::Study(..) | Self::Editor(_) => Tab::Games,
            Self::Learn(_) => Tab::Learn,
        }
    }
}

pub(crate) fn link_to_tab(tab: Tab) -> &'static str {
    [PLAY, PRACTICE, GAMES, CONTENTS][tab as usize]
}

fn courses() -> impl Iterator<Item = Course> {
    let puzzles = Pattern::ALL.into_iter().map(Some).chain([None]).map(Course::Puzzles);
    puzzles.chain(Drill::ALL.map(Course::Drill)).chain([Course::Mistakes])
}

pub(crate) fn link_to_course(course: Course) -> String {
    match course {
        Course::Mistakes => format!("{PRACTICE}/mistakes"),
        Course::Puzzles(None) => format!("{PRACTICE}/puzzles"),
        Course::Puzzles(Some(pattern)) => format!("{PRACTICE}/puzzles/{pattern:?}"),
        Course::Drill(drill) => format!("{PRACTICE}/endgames/{drill:?}"),
    }
}

pub(crate) fn link_to(target: &Target) -> String {
    let anchor = target.anchor.as_ref().map(|anchor| format!("/{anchor}")).unwrap_or_default();
    format!("{CONTENTS}/{}{anchor}", target.slug)
}

pub(crate) fn link_to_study(subject: &Subject) -> String {
    match subject {
        Subject::Entry(id) => format!("{GAMES}/{}", id.0),
        Subject::Played(game) => format!("{PLAYED}/{}", game.0),
        Subject::Fen(fen) => format!("{ANALYSIS}/{}", encode_uri_component(fen)),
        Subject::Opening(name) => format!("{OPENING}/{}", encode_uri_component(name)),
    }
}

pub(crate) fn link_to_review(id: EntryId) -> String {
    format!("{REVIEW}/{}", id.0)
}

pub(crate) fn link_to_editor(fen: &str) -> String {
    format!("{EDITOR}/{}", encode_uri_component(fen))
}

pub(crate) fn go_to(link: &str) {
    // Only a malformed address fails, and ours are made here.
    let _ = location().set_hash(link);
}

/// Changes where Back and Forward will find the open page, without opening it again.
pub(crate) fn rename(link: &str) {
    // A web view refuses this only when it is done very often, and the next time makes up for it.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(link)));
}

/// Goes to another page instead of this one, so that Back does not lead here again.
pub(crate) fn redirect(link: &str) {
    let _ = location().replace(link);
}
