//! Choices from the window's menu.

use leptos::prelude::*;
use oakboard_protocol::{ImportFiles, MenuAction, Quit, Tab};
use wasm_bindgen::prelude::wasm_bindgen;

use super::shortcuts::hear_shortcuts;
use crate::{
    backend::Backend,
    route::{self, Route},
    widgets::{find, is_for_typing},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn edit(command: &str) -> bool;
}

/// What holds the player's attention, besides the page.
#[derive(Clone, Copy, Default)]
struct Focus {
    is_typing: bool,
    has_dialog: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Response {
    Ignore,
    UndoTyping,
    Import,
    Quit,
    Open(Tab),
    /// A component on the page carries the action out.
    Forward,
    OpenAndForward(Tab),
}

fn response(action: MenuAction, route: &Route, focus: Focus) -> Response {
    let has_hints = matches!(route, Route::Play | Route::Exercise(_) | Route::Lesson(_));
    let has_moves = has_hints || matches!(route, Route::Analysis { .. });
    match action {
        // The menu's shortcut has taken the keys from the field.
        MenuAction::Undo if focus.is_typing => Response::UndoTyping,
        MenuAction::Import => Response::Import,
        MenuAction::Quit => Response::Quit,
        _ if focus.has_dialog => Response::Ignore,
        MenuAction::Open(tab) => Response::Open(tab),
        MenuAction::Help => Response::Open(Tab::Learn),
        MenuAction::NewGame => Response::OpenAndForward(Tab::Play),
        MenuAction::Flip if matches!(route, Route::Lesson(_)) => Response::Ignore,
        MenuAction::Hint if !has_hints => Response::Ignore,
        MenuAction::Undo | MenuAction::Flip if !has_moves => Response::Ignore,
        _ => Response::Forward,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct WindowMenu {
    /// The actions that no component has taken yet.
    pending: RwSignal<Vec<MenuAction>>,
    backend: Backend,
}

impl WindowMenu {
    pub(crate) fn provide(backend: Backend) -> Self {
        let menu = Self { pending: RwSignal::default(), backend };
        hear_shortcuts(move |action| menu.hear(action));
        provide_context(menu);
        menu
    }

    pub(crate) fn hear(self, action: MenuAction) {
        let focus = Focus {
            is_typing: document().active_element().is_some_and(|element| is_for_typing(&element)),
            has_dialog: find("dialog").is_some(),
        };
        match response(action, &route::current(), focus) {
            Response::Ignore => {}
            Response::UndoTyping => {
                edit("undo");
            }
            Response::Import => self.backend.spawn(ImportFiles::Games),
            Response::Quit => self.backend.spawn(Quit),
            Response::Open(tab) => route::go_to(route::link_to_tab(tab)),
            Response::Forward => self.pending.write().push(action),
            Response::OpenAndForward(tab) => {
                route::go_to(route::link_to_tab(tab));
                self.pending.write().push(action);
            }
        }
    }
}

/// Carries out an action of the menu, also one that was chosen just before the calling component came.
pub(crate) fn on_menu_action(action: MenuAction, act: impl Fn() + 'static) {
    let WindowMenu { pending, .. } = expect_context();
    Effect::new(move || {
        let times = pending.read().iter().filter(|&&other| other == action).count();
        if times > 0 {
            pending.write().retain(|&other| other != action);
        }
        for _ in 0..times {
            untrack(&act);
        }
    });
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Subject, Topic};

    use super::{
        Response::{Forward, Ignore},
        *,
    };

    #[test]
    fn undo_hint_and_flip_reach_only_the_pages_that_have_them() {
        for (route, expected) in [
            (Route::Play, [Forward; 3]),
            (Route::Exercise(Topic::Mistakes), [Forward; 3]),
            (
                Route::Analysis { subject: Subject::Fen(String::new()), reviews: false, ply: None },
                [Forward, Ignore, Forward],
            ),
            (Route::Editor(String::new()), [Ignore; 3]),
            (Route::Practice, [Ignore; 3]),
            (Route::Games, [Ignore; 3]),
            (Route::Learn(None), [Ignore; 3]),
        ] {
            let actions = [MenuAction::Undo, MenuAction::Hint, MenuAction::Flip];
            assert_eq!(actions.map(|action| response(action, &route, Focus::default())), expected, "{route:?}");
        }
    }

    #[test]
    fn the_other_actions_work_on_any_page() {
        let on_games = |action| response(action, &Route::Games, Focus::default());
        assert_eq!(on_games(MenuAction::NewGame), Response::OpenAndForward(Tab::Play));
        assert_eq!(on_games(MenuAction::Open(Tab::Learn)), Response::Open(Tab::Learn));
        assert_eq!([MenuAction::Settings, MenuAction::About].map(on_games), [Forward; 2]);
    }

    #[test]
    fn a_dialog_lets_through_only_the_undo_of_its_field() {
        let in_dialog = |action, is_typing| response(action, &Route::Play, Focus { is_typing, has_dialog: true });
        assert_eq!(in_dialog(MenuAction::Undo, true), Response::UndoTyping);
        assert_eq!(in_dialog(MenuAction::Undo, false), Ignore);
        assert_eq!(in_dialog(MenuAction::NewGame, true), Ignore);
    }
}
