//! A board to try one move on. The back end judges it, apart from the game in play.

use leptos::{prelude::*, task::spawn_local};
use oakboard_book::Exercise;
use oakboard_protocol::{Note, Scene, Trial};
use oakboard_rules::{Attempt, Refusal};
use oakboard_text::text;

use super::{second_side, themed};
use crate::{
    backend::{self, Backend},
    board::{Board, Moves},
    explain,
};

#[component]
pub(super) fn TryIt(exercise: &'static Exercise) -> impl IntoView {
    let backend = Backend::get();
    let scene = RwSignal::new(Scene::default());
    let verdict = RwSignal::new(None::<Result<String, Refusal>>);
    let ask = move |attempt: Option<Attempt>| {
        spawn_local(async move {
            match backend::try_move(&Trial { fen: exercise.fen.clone(), after: exercise.after.clone(), attempt }).await
            {
                // The reader may have turned the page meanwhile.
                Ok(view) => _ = (scene.try_set(view.scene), verdict.try_set(view.verdict)),
                Err(error) => backend.error.set(Some(error)),
            }
        });
    };
    ask(None);

    let refusal = move || verdict.get()?.err();
    let solved = move || Some(exercise.feedback(&verdict.get()?.ok()?).0);
    let moves = Moves {
        // A move stays on the board until Try again, so that a double tap cannot wipe its answer away.
        attempt: Callback::new(move |attempt| {
            if scene.read_untracked().movable.is_some() {
                ask(Some(attempt));
            }
        }),
        cancel: Callback::new(move |()| {
            if untrack(refusal).is_some() {
                ask(None);
            }
        }),
        promoting: Memo::new(move |_| match refusal()? {
            Refusal::PromotionMissing { from, to } => Some((from, to)),
            _ => None,
        }),
    };
    let chalk =
        Signal::derive(move || refusal().map(|refusal| explain::chalk(&Note::Refused(refusal))).unwrap_or_default());
    let heading = move || {
        let heading = if solved()? { text!(learn_solved) } else { text!(learn_not_quite) };
        Some(heading + " ")
    };
    let feedback = move || {
        Some(match verdict.get()? {
            Ok(san) => oakboard_book::themed(exercise.feedback(&san).1, &second_side(backend)),
            Err(refusal) => backend.names().refusal_message(&refusal).text(),
        })
    };
    view! {
        <div class="try" class:solved=move || solved() == Some(true) role="group" aria-label=themed(&exercise.task)>
            <p class="task">
                <strong>{text!(learn_try_it)}</strong>
                {themed(&exercise.task)}
            </p>
            <p class="unseen">{themed(&exercise.description)}</p>
            <Board scene bottom=exercise.solver chalk moves />
            <div class="feedback">
                <p aria-live="polite">
                    <strong>{heading}</strong>
                    {feedback}
                </p>
                <p class="aside" hidden=move || verdict.read().is_some()>
                    {text!(learn_how_to_move)}
                </p>
                <button type="button" hidden=move || solved().is_none() on:click=move |_| ask(None)>
                    {text!(button_try_again)}
                </button>
            </div>
        </div>
    }
}
