//! Oakboard's page. It draws what the back end tells it, and decides nothing about a game.

#![expect(unreachable_pub, reason = "Leptos makes every component `pub`")]

mod about;
mod app;
mod backend;
mod board;
mod classes;
mod coaching;
mod editor;
mod explain;
mod games;
mod language;
mod learn;
mod library;
mod play;
mod practice;
mod route;
mod settings;
mod sound;
mod study;
mod system;
mod widgets;
mod words;

use app::App;
use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    language::follow_the_shell();
    wasm_bindgen_futures::spawn_local(async {
        match backend::view_after(0).await {
            Ok(first) => mount_to_body(move || view! { <App first /> }),
            Err(error) => mount_to_body(move || {
                view! {
                    <p class="fatal" role="alert">
                        {words::error(&error)}
                    </p>
                }
            }),
        }
    });
}
