//! The system around the page: the window's menu, Android's Back, the language, and what is said of stored data.

mod about;
mod back;
mod language;
mod menu;
mod messages;
mod notices;

pub(crate) use about::AboutDialog;
pub(crate) use back::follow_back;
pub(crate) use language::use_the_shells_language;
pub(crate) use menu::{WindowMenu, on_menu_action};
pub(crate) use messages::{Messages, keep_to_its_page};
pub(crate) use notices::notices;
use oakboard_protocol::SetPage;

use crate::{backend::Backend, route};

/// Tells the core which page is open, in case a phone kills the app in its sleep.
pub(crate) fn report_page(backend: Backend) {
    backend.send(SetPage(route::current_link()));
}
