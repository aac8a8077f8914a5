//! A window that a file can be dragged from, as from a file manager, for the end-to-end tests.
//!
//! It is built with the shell, which has compiled GTK's bindings already.

use std::error::Error;

use gtk::{TargetEntry, TargetFlags, gdk, glib, prelude::*};

fn main() -> Result<(), Box<dyn Error>> {
    let address = glib::filename_to_uri(std::env::args_os().nth(1).ok_or("name a file")?, None)?;
    gtk::init()?;
    let window = gtk::Window::builder().title("drag-source").build();
    let handle = gtk::EventBox::new();
    let kinds = [TargetEntry::new("text/uri-list", TargetFlags::empty(), 0)];
    handle.drag_source_set(gdk::ModifierType::BUTTON1_MASK, &kinds, gdk::DragAction::COPY);
    handle.connect_drag_data_get(move |_, _, data, _, _| _ = data.set_uris(&[&address]));
    window.add(&handle);
    // Clear of the app's window.
    window.move_(1700, 1100);
    window.show_all();
    gtk::main();
    Ok(())
}
