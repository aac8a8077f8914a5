//! The pane that shows what has been played in the position.

use leptos::prelude::*;
use oakboard_book::Target;
use oakboard_openings::{Band, Tally};
use oakboard_protocol::{AnalysisRequest, Explore, Explored, ExploredMove, Filter, Sample};
use oakboard_rules::{Color, Position};
use oakboard_text::text;

use super::Analysis;
use crate::{
    backend::Backend,
    games::GamesQuery,
    learn::BOOK,
    route,
    widgets::{Button, depend_on, select},
    words,
};

/// A part of a bar that is narrower than this, in percent, has no room for its figure.
const NARROWEST_LABELLED: u32 = 18;

/// Whose games the explorer counts, once the player has chosen. It outlives the page.
#[derive(Clone, Copy, Default)]
pub(crate) struct ChosenSample(RwSignal<Option<Sample>>);

impl ChosenSample {
    pub(crate) fn provide() {
        provide_context(Self::default());
    }
}

#[component]
pub(super) fn Explorer(analysis: Analysis) -> impl IntoView {
    let backend = Backend::get();
    let ChosenSample(chosen) = expect_context();
    let own_band = backend.select(|state| Band::of(state.record.strength()));
    let sample = Memo::new(move |_| chosen.get().unwrap_or(Sample::People(own_band.get())));
    let fen = analysis.select(|view| view.fen.clone());
    let changes = backend.select(|state| (state.counts.positions_indexed, state.counts.repertoire_changed));
    let explored = backend.query(move || {
        depend_on(changes);
        // The board is empty until the game has opened.
        let fen = Some(fen.get()).filter(|fen| !fen.is_empty()).unwrap_or_else(|| Position::default().fen());
        Explore { fen, sample: sample.get() }
    });
    let explored = Memo::new(move |_| explored.get());
    let choice = move || {
        let samples = Band::ALL.map(Sample::People).into_iter();
        let samples = samples.chain([Some(Color::White), Some(Color::Black), None].map(Sample::Library));
        let options = samples.map(|sample| (words::openings::sample(sample, backend.names()), sample)).collect();
        select(text!(explorer_sample), options, move |it| it == sample.get(), move |it| chosen.set(Some(it)))
    };
    let table = move || {
        let explored = explored.get()?;
        let remark = words::openings::about_the_sample(&explored);
        let rows = explored.moves.iter().map(|mv| row(analysis, &explored, mv)).collect_view();
        Some(view! {
            <ul class="explored" aria-label=text!(explorer_moves)>{rows}</ul>
            <p class="aside">{remark}</p>
        })
    };
    view! {
        <div class="explorer">
            {choice} {table} <Links analysis explored />
        </div>
    }
}

fn row(analysis: Analysis, explored: &Explored, mv: &ExploredMove) -> AnyView {
    let names = Backend::get().names();
    let ExploredMove { ref label, attempt, tally, in_repertoire } = *mv;
    let fen = explored.of.fen.clone();
    let play = move |_| {
        // A second tap may come before the next position's moves have.
        if analysis.view.read_untracked().fen == fen {
            analysis.ask(AnalysisRequest::Move(attempt));
        }
    };
    let mark = |side: Color| {
        let title = text!(explorer_in_repertoire, side = names.side(side));
        in_repertoire[side.index()].then(|| view! { <i class=side.choose("first", "second") title=title></i> })
    };
    let is_played = tally.games() > 0;
    let share = match words::openings::percent(tally.games(), explored.all.games()) {
        0 => text!(explorer_rare),
        percent => text!(review_percent, percent),
    };
    view! {
        <li>
            <button type="button" aria-label=words::openings::explored(mv, explored.all, names) on:click=play>
                <b>{words::moves(&label.san)} {Color::ALL.map(mark)}</b>
                <span>{is_played.then_some(share)}</span>
                <span class="aside">{is_played.then(|| text!(explorer_games, count = tally.games()))}</span>
                {scores(tally)}
            </button>
        </li>
    }
    .into_any()
}

/// Returns the bar of white's wins, the draws and the other side's wins.
fn scores(tally: Tally) -> Option<impl IntoView> {
    let part = |(class, games): (&'static str, u32)| {
        let percent = words::openings::percent(games, tally.finished());
        let figure = (percent >= NARROWEST_LABELLED).then(|| text!(review_percent, percent));
        view! { <span class=class style:flex-grow=games.to_string()>{figure}</span> }
    };
    let parts = [("first", tally.wins[0]), ("drawn", tally.draws), ("second", tally.wins[1])];
    (tally.finished() > 0).then(|| view! { <span class="scores">{parts.map(part)}</span> })
}

#[component]
fn Links(analysis: Analysis, explored: Memo<Option<Explored>>) -> impl IntoView {
    let backend = Backend::get();
    let query = GamesQuery::get();
    let games = move || {
        let Explored { of: Explore { fen, sample }, in_library: count @ 1.., .. } = explored.get()? else {
            return None;
        };
        let side = if let Sample::Library(side) = sample { side } else { None };
        let show = move |_| query.show(Filter { position: Some(fen.clone()), side, ..Filter::default() });
        Some(view! { <a href=route::GAMES on:click=show>{text!(explorer_list_games, count)}</a> })
    };
    let page = analysis.select(|view| BOOK.page_on_opening(&view.opening.as_ref()?.name).map(|page| page.slug.clone()));
    let reading = move || {
        let link = route::link_to(&Target::parse(&page.get()?));
        Some(view! { <a href=link>{text!(explorer_read)}</a> })
    };
    let hidden = analysis.select(|view| view.chapter_of.is_some() || view.scene.last_move.is_none());
    let add = move |side: Color| {
        let side_name = move || untrack(|| backend.names().side(side));
        let say_so = move || _ = analysis.remark.try_set(Some(text!(explorer_added, side = side_name())));
        let label = Signal::derive(move || text!(explorer_add, side = backend.names().side(side)));
        view! { <Button label hidden press=move || analysis.ask_and_then(AnalysisRequest::AddToRepertoire(side), say_so) /> }
    };
    view! {
        <div class="links">{games} {reading}</div>
        <div class="move-tools">{Color::ALL.map(add)}</div>
    }
}
