//! One page of the book.

use leptos::prelude::*;
use oakboard_book::Block;
use oakboard_protocol::Step;
use oakboard_text::text;

use super::{
    BOOK, contents::link_to_page, diagram::DiagramFigure, exercise::TryIt, line::LineBoard, prose::prose, themed,
};
use crate::play::PlayButton;

/// The page with this place in the reading order.
#[component]
pub(super) fn Page(index: usize) -> impl IntoView {
    let neighbour = |index: Option<usize>, class: &'static str, label: String| {
        let page = BOOK.pages().nth(index?)?;
        Some(view! {
            <a href=link_to_page(page) class=class>
                <small>{label}</small>
                {themed(&page.title)}
            </a>
        })
    };
    BOOK.pages().nth(index).map(|page| {
        view! {
            <article>
                <h1 tabindex="-1">{themed(&page.title)}</h1>
                {page.blocks.iter().map(block).collect_view()}
                <nav class="neighbours" aria-label=text!(learn_neighbours)>
                    {neighbour(index.checked_sub(1), "previous", text!(learn_previous))}
                    {neighbour(Some(index + 1), "next", text!(learn_next))}
                </nav>
            </article>
        }
    })
}

fn block(block: &'static Block) -> AnyView {
    match block {
        Block::Heading { anchor, text } => view! {
            <h2 id=anchor.as_str() tabindex="-1">
                {text.as_str()}
            </h2>
        }
        .into_any(),
        Block::Paragraph(text) => view! { <p>{prose(text)}</p> }.into_any(),
        Block::List { ordered, items } => {
            let items = items.iter().map(|item| view! { <li>{prose(item)}</li> }).collect_view();
            if *ordered { view! { <ol>{items}</ol> }.into_any() } else { view! { <ul>{items}</ul> }.into_any() }
        }
        Block::Table { head, rows } => {
            let head = head.iter().map(|cell| view! { <th scope="col">{prose(cell)}</th> }).collect_view();
            let rows = rows
                .iter()
                .map(|row| view! { <tr>{row.iter().map(|cell| view! { <td>{prose(cell)}</td> }).collect_view()}</tr> });
            view! {
                <div class="table">
                    <table>
                        <thead>
                            <tr>{head}</tr>
                        </thead>
                        <tbody>{rows.collect_view()}</tbody>
                    </table>
                </div>
            }
            .into_any()
        }
        Block::Diagram(diagram) => view! { <DiagramFigure diagram /> }.into_any(),
        Block::Exercise(exercise) => view! { <TryIt exercise /> }.into_any(),
        Block::Line(line) => view! { <LineBoard line /> }.into_any(),
        Block::Openings(_) | Block::Queries(_) => ().into_any(),
        Block::Play { label, step } => {
            Step::new(*step).map(|step| view! { <PlayButton label=label.clone() opponent=step.into() /> }).into_any()
        }
    }
}
