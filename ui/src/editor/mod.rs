//! The position editor.

mod arrangement;

pub(crate) use arrangement::Arrangement;
use arrangement::RIGHTS;
use leptos::prelude::*;
use oakboard_protocol::{Editing, Scene, Subject};
use oakboard_rules::{Attempt, CastlingSide, Color, FenError, Game, Piece, Position, Role, SetupError};
use oakboard_text::text;

use crate::{
    backend::Backend,
    board::{Board, Chalk, Figure, Moves},
    library::Library,
    route,
    study::PlayOnDialog,
    widgets::{BenchHeading, Button, Icon, Menu, SideChoice, is_paste, on_free_key},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Hand,
    Place(Piece),
    Remove,
}

/// The arrangement, and the one way to change a part of it.
#[derive(Clone, Copy)]
struct Bench(RwSignal<Arrangement>);

impl Bench {
    fn edit(self, change: impl FnOnce(&mut Arrangement)) {
        self.0.update(|arrangement| {
            change(arrangement);
            arrangement.given = None;
        });
    }

    fn load(self, fen: &str) {
        self.0.try_set(Arrangement::of_fen(fen));
    }
}

fn chalk(arrangement: &Arrangement, error: &FenError) -> Vec<Chalk> {
    match *error {
        FenError::Impossible(SetupError::PawnOnEndRow(square)) => vec![Chalk::Ring(square)],
        FenError::Impossible(SetupError::Kings { color, .. } | SetupError::WaitingSideInCheck(color)) => {
            let kings = arrangement.chips.iter().filter(|chip| chip.piece == Role::King.of(color));
            kings.filter_map(|chip| chip.square).map(Chalk::Ring).collect()
        }
        _ => Vec::new(),
    }
}

#[component]
pub(crate) fn Editor(start: Arrangement) -> impl IntoView {
    let backend = Backend::get();
    let library = Library::get();
    let bench @ Bench(arrangement) = Bench(RwSignal::new(start));
    let tool = RwSignal::new(Tool::Hand);
    let bottom = RwSignal::new(Color::White);
    let playing = RwSignal::new(false);
    let copied = RwSignal::new(None);
    let fen = Memo::new(move |_| arrangement.read().fen());
    let position = Memo::new(move |_| arrangement.read().position());
    Effect::new(move || route::rename(&route::link_to_editor(&fen.read())));
    let paste = move || library.read_clipboard(move |text| bench.load(&text.chars().take(200).collect::<String>()));
    on_free_key(move |event| is_paste(event).then(paste).is_some());

    let scene = Signal::derive(move || Scene {
        chips: arrangement.read().chips.clone(),
        editing: Some(if tool.get() == Tool::Hand { Editing::Carry } else { Editing::Stamp }),
        ..Scene::default()
    });
    let touch = move |Attempt { from, to, .. }| match tool.get_untracked() {
        Tool::Hand if from == to => {}
        Tool::Hand => bench.edit(|it| it.carry(from, to)),
        Tool::Place(piece) => bench.edit(|it| it.put(to, Some(piece).filter(|&piece| it.piece_at(to) != Some(piece)))),
        Tool::Remove => bench.edit(|it| it.put(to, None)),
    };
    let moves = Moves { attempt: Callback::new(touch), cancel: Callback::new(|()| {}), promoting: Memo::new(|_| None) };
    let chalk = Signal::derive(move || {
        position.get().err().map(|error| chalk(&arrangement.read(), &error)).unwrap_or_default()
    });
    let note = move || match position.get() {
        _ if copied.get() == Some(fen.get()) => text!(analysis_fen_copied),
        Ok(position) => words::setup::remark(&position, backend.names()),
        Err(error) => words::setup::fault(&error, backend.names()),
    };
    let advice = Signal::derive(move || match tool.get() {
        Tool::Hand => text!(editor_move_advice),
        Tool::Place(_) => text!(editor_place_advice),
        Tool::Remove => text!(editor_remove_advice),
    });
    let subject = move || Subject::Fen(fen.get_untracked());
    let dialog = move || {
        view! {
            <PlayOnDialog
                turn=arrangement.read_untracked().turn
                subject=subject()
                close=Callback::new(move |()| playing.set(false))
            />
        }
    };
    let copy = move || library.copy(fen.get_untracked(), move || _ = copied.try_set(fen.try_get_untracked()));
    view! {
        <main class="bench editor">
            <BenchHeading title=text!(games_editor) about=advice />
            <Board scene bottom chalk moves />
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
                        press=move || route::go_to(&route::link_to_study(&subject()))
                        disabled=Signal::derive(move || position.read().is_err())
                    />
                    <Button label=text!(editor_clear) press=move || arrangement.set(Arrangement::empty()) />
                    <Menu>
                        <Button label=text!(editor_start) press=move || bench.load(&Position::default().fen()) />
                        <Button label=text!(button_flip) press=move || bottom.update(|side| *side = !*side) />
                        <Button label=text!(analysis_copy_fen) press=copy />
                        <Button label=text!(editor_paste_fen) press=paste />
                    </Menu>
                </div>
                <SideChoice
                    legend=text!(editor_turn)
                    side=Signal::derive(move || arrangement.read().turn)
                    choose=Callback::new(move |side| bench.edit(|it| it.turn = side))
                />
                <Castling bench />
                <label class="field">
                    {text!(editor_fen)}
                    <input
                        type="text"
                        maxlength="200"
                        spellcheck="false"
                        autocomplete="off"
                        autocapitalize="off"
                        prop:value=fen
                        on:change:target=move |event| bench.load(&event.target().value())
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
            Tool::Hand => text!(editor_move),
            Tool::Place(piece) => text!(piece_label, piece = backend.names().piece_message(piece)),
            Tool::Remove => text!(editor_remove),
        };
        let picture = match this {
            Tool::Hand => Icon::Move.view().into_any(),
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
            {row(Tool::Hand, Color::White).chain(row(Tool::Remove, Color::Black)).map(button).collect_view()}
        </div>
    }
}

#[component]
fn Castling(bench: Bench) -> impl IntoView {
    let backend = Backend::get();
    let right = move |index: usize| {
        let (_, side, file) = RIGHTS[index];
        let wing = if file == 0 { CastlingSide::Long } else { CastlingSide::Short };
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || bench.0.read().may_castle(index)
                    disabled=move || !bench.0.read().is_at_home(index)
                    on:change:target=move |event| bench.edit(|it| it.rights[index] = event.target().checked())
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
