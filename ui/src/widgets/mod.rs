//! The controls and helpers that several pages share.

mod button;
mod choice;
mod dialog;
mod dom;
mod heading;
mod icon;
mod keys;
mod learn_more;
mod menu;
mod portrait;
mod reactive;
mod second_tap;
mod select;
mod slider;
mod slot;
mod stepping;

pub(crate) use button::Button;
pub(crate) use choice::{Segment, SideChoice, segments};
pub(crate) use dialog::{Dialog, OpenDialogs, Question};
pub(crate) use dom::{after, find, focus, scroll_to_item, scroll_to_top};
pub(crate) use heading::BoardHeading;
pub(crate) use icon::{Icon, IconButton};
pub(crate) use keys::{before_all, is_for_typing, on_free_key, on_paste, plain_key};
pub(crate) use learn_more::learn_more;
pub(crate) use menu::Menu;
pub(crate) use portrait::portrait;
pub(crate) use reactive::{depend_on, part};
pub(crate) use second_tap::ignore_stray_taps;
pub(crate) use select::select;
pub(crate) use slider::Slider;
pub(crate) use slot::{SLOT, fill_slot};
pub(crate) use stepping::stepping;
