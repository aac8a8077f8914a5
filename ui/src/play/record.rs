use leptos::prelude::*;
use oakboard_protocol::{GameResult, Mark, Request, Total};

use crate::{backend::Backend, widgets::Question, words};

#[component]
pub(super) fn Record() -> impl IntoView {
    let backend = Backend::get();
    let record = backend.select(|view| view.record.clone());
    let asking = RwSignal::new(false);
    let mark = |Mark { step, result }| {
        let label = format!("{} against {}", words::capitalised(words::result(result)), words::level(step));
        view! { <span class=format!("mark {}", words::result(result)) role="img" aria-label=label.clone() title=label></span> }
    };
    let heading = |result| {
        let word = words::result(result);
        view! {
            <th scope="col">
                <span class=format!("mark {word}")></span>
                {words::capitalised(word)}
            </th>
        }
    };
    let total = |Total { step, won, drawn, lost }| {
        view! {
            <tr>
                <th scope="row">{words::level(step)}</th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{lost}</td>
            </tr>
        }
    };
    let results = move || {
        let record = record.get();
        if record.marks.is_empty() {
            return view! { <p class="aside">"No finished games yet. Each one against the computer leaves a mark here."</p> }.into_any();
        }
        view! {
            <div class="marks">{record.marks.into_iter().map(mark).collect_view()}</div>
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Level"</th>
                        {[GameResult::Won, GameResult::Drawn, GameResult::Lost].map(heading)}
                    </tr>
                </thead>
                <tbody>{record.totals.into_iter().map(total).collect_view()}</tbody>
            </table>
        }
        .into_any()
    };
    let question = move || {
        view! {
            <Question
                title="Clear your record?"
                text="All its marks, totals and hints go, and cannot be brought back."
                yes="Clear it"
                agree=Callback::new(move |()| backend.send(Request::ClearRecord))
                close=Callback::new(move |()| asking.set(false))
            />
        }
    };
    view! {
        <section class="record" aria-labelledby="record-title">
            <h2 id="record-title">"Your record"</h2>
            {results}
            <footer hidden=move || record.with(|record| record.marks.is_empty() && record.hints == 0)>
                <span>{move || format!("{} used", words::counted(record.read().hints as usize, "hint"))}</span>
                <button type="button" class="quiet" on:click=move |_| asking.set(true)>
                    "Clear record"
                </button>
            </footer>
            {move || asking.get().then(question)}
        </section>
    }
}
