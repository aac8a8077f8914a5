//! A board to try one move on. The core judges it, apart from the game in play.

use leptos::prelude::*;
use oakboard_book::Exercise;
use oakboard_protocol::{Note, TryMove, TryView};
use oakboard_rules::Attempt;
use oakboard_text::text;

use super::themed;
use crate::{
    backend::Backend,
    board::{Board, MoveHandlers},
    explain,
};

#[component]
pub(super) fn TryIt(exercise: &'static Exercise) -> impl IntoView {
    let backend = Backend::get();
    let current = RwSignal::new(TryView::default());
    let ask = move |attempt: Option<Attempt>| {
        let Exercise { fen, after, answers, .. } = exercise;
        let command = TryMove { fen: fen.clone(), after: after.clone(), answers: answers.clone(), attempt };
        backend.spawn_and_then(command, move |view| {
            current.try_set(view);
        });
    };
    ask(None);

    let scene = Signal::derive(move || current.read().scene.clone());
    let refusal = move || current.read().refusal;
    let solved = move || Some(current.read().tried.as_ref()?.is_solved);
    let moves = MoveHandlers {
        // A move stays on the board until Try again, so that a double tap cannot wipe its answer away.
        attempt: Callback::new(move |attempt| {
            if current.read_untracked().scene.movable.is_some() {
                ask(Some(attempt));
            }
        }),
        cancel: Callback::new(move |()| {
            if untrack(refusal).is_some() {
                ask(None);
            }
        }),
        promoting: Memo::new(move |_| MoveHandlers::promotion(refusal()?)),
    };
    let shapes =
        Signal::derive(move || refusal().map(|refusal| explain::shapes(&Note::Refused(refusal))).unwrap_or_default());
    let heading = move || {
        let heading = if solved()? { text!(learn_solved) } else { text!(learn_not_quite) };
        Some(heading + " ")
    };
    let feedback = move || {
        if let Some(refusal) = refusal() {
            return Some(backend.names().refusal_message(&refusal).text());
        }
        let tried = current.read().tried.clone()?;
        Some(crate::words::themed(exercise.feedback(&tried.san, tried.is_solved), backend.names()))
    };
    view! {
        <div class="try" class:solved=move || solved() == Some(true) role="group" aria-label=themed(&exercise.task)>
            <p class="task">
                <strong>{text!(learn_try_it)}</strong>
                {themed(&exercise.task)}
            </p>
            <p class="visually-hidden">{themed(&exercise.description)}</p>
            <Board scene bottom=exercise.solver shapes moves />
            <div class="feedback" class:answered=move || refusal().is_some() || solved().is_some()>
                <p aria-live="polite">
                    <strong>{heading}</strong>
                    {feedback}
                </p>
                <p class="aside" hidden=move || refusal().is_some() || solved().is_some()>
                    {text!(learn_how_to_move)}
                </p>
                <button type="button" hidden=move || solved().is_none() on:click=move |_| ask(None)>
                    {text!(button_try_again)}
                </button>
            </div>
        </div>
    }
}
