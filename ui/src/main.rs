//! Oakboard's page. It draws what the core tells it, and decides nothing about a game.

#![expect(unreachable_pub, reason = "Leptos makes every component `pub`")]

mod analysis;
mod app;
mod backend;
mod board;
mod classes;
mod coaching;
mod course;
mod editor;
mod explain;
mod games;
mod habits;
mod learn;
mod play;
mod practice;
mod profiles;
mod progress;
mod record;
mod repertoire;
mod route;
mod settings;
mod sound;
mod speech;
mod system;
mod task;
#[cfg(test)]
mod testing;
mod today;
mod widgets;
mod words;

use app::App;
use backend::State;
use futures_util::future::join;
use leptos::prelude::*;
use oakboard_protocol::{Error, EventsAfter, GetLanguage};

fn main() {
    console_error_panic_hook::set_once();
    if !system::is_new_enough() {
        return;
    }
    wasm_bindgen_futures::spawn_local(async {
        if let Err(error) = start().await {
            mount_to_body(move || {
                view! {
                    <p class="fatal" role="alert">
                        {words::error(&error)}
                    </p>
                }
            });
        }
    });
}

async fn start() -> Result<(), Error> {
    let (events, language) = join(backend::call(&EventsAfter(0)), backend::call(&GetLanguage)).await;
    let events = events?;
    let mut state = State::from_first(&events).ok_or(Error::Stopped)?;
    state.language = language?;
    system::use_language(&mut state.language, state.settings.notation);
    mount_to_body(move || view! { <App state events /> });
    Ok(())
}
