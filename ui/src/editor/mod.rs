//! The position editor.

mod arrangement;

pub(crate) use arrangement::Arrangement;
use arrangement::RIGHTS;
use leptos::prelude::*;
use oakboard_protocol::{CopyText, Editing, PasteText, Scene, Subject};
use oakboard_rules::{Attempt, CastlingSide, Color, FenError, Game, Piece, Position, Role, SetupError};
use oakboard_text::text;

use crate::{
    analysis::PlayFromHereDialog,
    backend::Backend,
    board::{Board, Figure, MoveHandlers, Shape},
    route,
    widgets::{BoardHeading, Button, Icon, Menu, SideChoice, on_paste},
    words,
};

const LONGEST_FEN: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Move,
    Place(Piece),
    Remove,
}

fn shapes(arrangement: &Arrangement, error: &FenError) -> Vec<Shape> {
    match *error {
        FenError::Impossible(SetupError::PawnOnEndRow(square)) => vec![Shape::Ring(square)],
        FenError::Impossible(SetupError::Kings { color, .. } | SetupError::WaitingSideInCheck(color)) => {
            let kings = arrangement.chips.iter().filter(|chip| chip.piece == Role::King.of(color));
            kings.filter_map(|chip| chip.square).map(Shape::Ring).collect()
        }
        _ => Vec::new(),
    }
}

#[component]
pub(crate) fn Editor(start: Arrangement) -> impl IntoView {
    let backend = Backend::get();
    let arrangement = RwSignal::new(start);
    let tool = RwSignal::new(Tool::Move);
    let bottom = RwSignal::new(Color::White);
    let playing = RwSignal::new(false);
    let copied = RwSignal::new(None);
    let fen = Memo::new(move |_| arrangement.read().fen());
    let position = Memo::new(move |_| arrangement.read().position());
    Effect::new(move || route::rename(&route::link_to_editor(&fen.read())));
    let load = move |fen: &str| {
        arrangement.try_set(Arrangement::of_fen(fen));
    };
    let paste = move || {
        backend.spawn_and_then(PasteText, move |text| load(&text.chars().take(LONGEST_FEN).collect::<String>()));
    };
    on_paste(paste);

    let scene = Signal::derive(move || Scene {
        chips: arrangement.read().chips.clone(),
        editing: Some(if tool.get() == Tool::Move { Editing::Move } else { Editing::Place }),
        ..Scene::default()
    });
    let touch = move |Attempt { from, to, .. }| match tool.get_untracked() {
        Tool::Move => arrangement.write().move_piece(from, to),
        Tool::Place(piece) => arrangement.write().toggle(to, piece),
        Tool::Remove => arrangement.write().put(to, None),
    };
    let moves =
        MoveHandlers { attempt: Callback::new(touch), cancel: Callback::new(|()| {}), promoting: Memo::new(|_| None) };
    let shapes = Signal::derive(move || {
        position.get().err().map(|error| shapes(&arrangement.read(), &error)).unwrap_or_default()
    });
    let note = move || match position.get() {
        _ if copied.get() == Some(fen.get()) => text!(analysis_fen_copied),
        Ok(position) => words::setup::remark(&position, backend.names()),
        Err(error) => words::setup::fault(&error, backend.names()),
    };
    let advice = Signal::derive(move || match tool.get() {
        Tool::Move => text!(editor_move_advice),
        Tool::Place(_) => text!(editor_place_advice),
        Tool::Remove => text!(editor_remove_advice),
    });
    let analyse = move || route::go_to(&route::link_to_analysis(&Subject::Fen(fen.get_untracked())));
    let dialog = move || {
        view! {
            <PlayFromHereDialog
                turn=arrangement.read_untracked().turn()
                fen=fen.get_untracked()
                close=Callback::new(move |()| playing.set(false))
            />
        }
    };
    let copy = move || {
        backend.spawn_and_then(CopyText(fen.get_untracked()), move |()| {
            copied.try_set(fen.try_get_untracked());
        });
    };
    view! {
        <main class="board-page editor">
            <BoardHeading title=text!(games_editor) about=advice />
            <Board scene bottom shapes moves />
            <div class="panel">
                <Palette tool />
                <p class="note" class:wrong=move || position.read().is_err() data-note aria-live="polite">
                    {note}
                </p>
                <div class="controls">
                    <Button
                        label=text!(editor_play)
                        class="primary"
                        press=move || playing.set(true)
                        disabled=Signal::derive(move || {
                            !position.get().is_ok_and(|start| Game::new(start).outcome().is_none())
                        })
                    />
                    <Button
                        label=text!(button_analyse)
                        press=analyse
                        disabled=Signal::derive(move || position.read().is_err())
                    />
                    <Button label=text!(editor_clear) press=move || arrangement.set(Arrangement::empty()) />
                    <Menu>
                        <Button label=text!(editor_start) press=move || load(&Position::default().fen()) />
                        <Button label=text!(button_flip) press=move || bottom.update(|side| *side = !*side) />
                        <Button label=text!(analysis_copy_fen) press=copy />
                        <Button label=text!(editor_paste_fen) press=paste />
                    </Menu>
                </div>
                <SideChoice
                    legend=text!(editor_turn)
                    side=Signal::derive(move || arrangement.read().turn())
                    choose=Callback::new(move |side| arrangement.write().set_turn(side))
                />
                <Castling arrangement />
                <label class="field">
                    {text!(editor_fen)}
                    <input
                        type="text"
                        maxlength=LONGEST_FEN
                        spellcheck="false"
                        autocomplete="off"
                        autocapitalize="off"
                        prop:value=fen
                        on:change:target=move |event| load(&event.target().value())
                    />
                </label>
            </div>
            {move || playing.get().then(dialog)}
        </main>
    }
}

#[component]
fn Palette(tool: RwSignal<Tool>) -> impl IntoView {
    let backend = Backend::get();
    let button = move |this: Tool| {
        let name = move || match this {
            Tool::Move => text!(editor_move),
            Tool::Place(piece) => text!(piece_label, piece = backend.names().piece_message(piece)),
            Tool::Remove => text!(editor_remove),
        };
        let picture = match this {
            Tool::Move => Icon::Move.view().into_any(),
            Tool::Place(piece) => view! { <Figure piece /> }.into_any(),
            Tool::Remove => Icon::Close.view().into_any(),
        };
        view! {
            <button
                type="button"
                aria-label=name
                title=name
                aria-pressed=move || (tool.get() == this).to_string()
                on:click=move |_| tool.set(this)
            >
                {picture}
            </button>
        }
    };
    let row = |first, side| {
        std::iter::once(first).chain(Role::ALL.into_iter().rev().map(move |role| Tool::Place(role.of(side))))
    };
    view! {
        <div class="palette" role="group" aria-label=text!(editor_pieces)>
            {row(Tool::Move, Color::White).chain(row(Tool::Remove, Color::Black)).map(button).collect_view()}
        </div>
    }
}

#[component]
fn Castling(arrangement: RwSignal<Arrangement>) -> impl IntoView {
    let backend = Backend::get();
    let right = move |index: usize| {
        let (_, side, file) = RIGHTS[index];
        let wing = if file == 0 { CastlingSide::Long } else { CastlingSide::Short };
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || arrangement.read().may_castle(index)
                    disabled=move || !arrangement.read().is_at_home(index)
                    on:change:target=move |event| arrangement.write().set_right(index, event.target().checked())
                />
                {move || text!(editor_right, side = backend.names().side(side), wing)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{text!(editor_castling)}</legend>
            <div class="rights">{(0..RIGHTS.len()).map(right).collect_view()}</div>
        </fieldset>
    }
}
