//! The results against each opponent.

use leptos::prelude::*;
use oakboard_protocol::{GameResult, OpponentId, Total};
use oakboard_text::text;

use crate::{widgets::portrait, words};

fn row(Total { opponent, won, drawn, lost }: Total) -> impl IntoView {
    let face = if let OpponentId::Character(character) = opponent { Some(portrait(character)) } else { None };
    // A plain rating is in its name already.
    let rating = (!matches!(opponent, OpponentId::Rated(_))).then(|| view! { <small>{opponent.rating()}</small> });
    view! {
        <tr>
            <th scope="row">
                <span class="face">{face}</span>
                {words::players::opponent(opponent).text()}
                " "
                {rating}
            </th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
        </tr>
    }
}

/// Returns the table, the strongest first, unless there is no result.
pub(super) fn results(totals: Vec<Total>) -> Option<AnyView> {
    if totals.is_empty() {
        return None;
    }
    let heading = |result| view! { <th scope="col">{words::record::result(result)}</th> };
    let view = view! {
        <section class="by-opponent">
            <h2>{text!(progress_by_opponent)}</h2>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text!(progress_opponent)}</th>
                        {[GameResult::Won, GameResult::Drawn, GameResult::Lost].map(heading)}
                    </tr>
                </thead>
                <tbody>{totals.into_iter().rev().map(row).collect_view()}</tbody>
            </table>
        </section>
    };
    Some(view.into_any())
}
