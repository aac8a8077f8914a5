//! The player's results against the computer.

use leptos::prelude::*;
use oakboard_protocol::{ClearRecord, GameResult, Mark, Total};
use oakboard_text::text;

use crate::{backend::Backend, classes, widgets::Question, words};

#[component]
pub(crate) fn Record() -> impl IntoView {
    let backend = Backend::get();
    let record = backend.select(|state| state.record.clone());
    let is_clearing = RwSignal::new(false);
    let mark = |mark: Mark| {
        let label = words::record::mark(mark);
        let class = format!("mark {}", classes::result(mark.result));
        view! { <span class=class role="img" aria-label=label.clone() title=label>{words::record::letter(mark.result)}</span> }
    };
    let heading = |result| {
        view! {
            <th scope="col">
                <span class=format!("mark {}", classes::result(result)) aria-hidden="true">
                    {words::record::letter(result)}
                </span>
                {words::record::result(result)}
            </th>
        }
    };
    let total = |Total { opponent, won, drawn, lost }| {
        view! {
            <tr>
                <th scope="row">{words::players::opponent(opponent).text()}</th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{lost}</td>
            </tr>
        }
    };
    let results = move || {
        let record = record.get();
        if record.marks.is_empty() {
            return view! { <p class="aside">{text!(record_empty)}</p> }.into_any();
        }
        view! {
            <div class="marks">{record.marks.into_iter().map(mark).collect_view()}</div>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text!(record_level)}</th>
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
                title=text!(record_clear_title)
                text=text!(record_clear_warning)
                yes=text!(record_clear_agree)
                agree=Callback::new(move |()| backend.send(ClearRecord))
                close=Callback::new(move |()| is_clearing.set(false))
            />
        }
    };
    view! {
        <section class="record" aria-labelledby="record-title">
            <h2 id="record-title">{text!(record_title)}</h2>
            {results}
            <footer hidden=move || record.with(|record| record.marks.is_empty() && record.hints == 0)>
                <span>{move || text!(record_hints_used, count = record.read().hints)}</span>
                <button type="button" class="quiet" on:click=move |_| is_clearing.set(true)>
                    {text!(record_clear)}
                </button>
            </footer>
            {move || is_clearing.get().then(question)}
        </section>
    }
}
