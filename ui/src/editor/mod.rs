//! The position editor.

mod arrangement;
mod controls;
mod history;

use std::cell::RefCell;

pub(crate) use arrangement::Arrangement;
use controls::{Castling, Palette, Tool};
use history::History;
use leptos::prelude::*;
use oakboard_protocol::{CopyText, Editing, MenuAction, PasteText, Scene, Start, Subject};
use oakboard_rules::{Attempt, Color, FenError, Game, Position, Role, SetupError};
use oakboard_text::text;

use crate::{
    analysis::PlayFromHereDialog,
    backend::Backend,
    board::{Board, MoveHandlers, Shape},
    route,
    system::{self, on_menu_action},
    widgets::{BoardHeading, Button, Menu, SideChoice, on_paste},
    words,
};

const LONGEST_FEN: usize = 200;

/// All that the editor would lose when its page is left, besides the position that its link has.
#[derive(Clone)]
struct Session {
    history: History,
    tool: Tool,
    bottom: Color,
}

thread_local! {
    static LEFT: RefCell<Option<Session>> = const { RefCell::new(None) };
}

impl Session {
    /// Returns the session that was left at this position, or else a new one.
    fn at(start: Arrangement) -> Self {
        let left = LEFT.take().filter(|left| left.history.now().fen() == start.fen());
        left.unwrap_or(Self { history: History::new(start), tool: Tool::Move, bottom: Color::White })
    }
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
    let session = Session::at(start);
    let history = RwSignal::new(session.history);
    let tool = RwSignal::new(session.tool);
    let bottom = RwSignal::new(session.bottom);
    on_cleanup(move || {
        let session =
            Session { history: history.get_untracked(), tool: tool.get_untracked(), bottom: bottom.get_untracked() };
        LEFT.set(Some(session));
    });
    let playing = RwSignal::new(false);
    // What came of copying or pasting, until the next change.
    let news = RwSignal::new(None::<Result<String, String>>);
    let arrangement = Memo::new(move |_| history.read().now().clone());
    let fen = Memo::new(move |_| arrangement.read().fen());
    let position = Memo::new(move |_| arrangement.read().position());
    Effect::new(move || {
        route::rename(&route::link_to_editor(&fen.read()));
        system::report_page(backend);
    });
    let change = move |change: &dyn Fn(&mut Arrangement)| {
        news.try_set(None);
        history.try_update(|history| history.change(change));
    };
    let load = move |text: &str| match Arrangement::read(text) {
        Ok(read) => change(&|now| now.clone_from(&read)),
        Err(error) => {
            news.try_set(Some(Err(words::setup::unreadable(&error, untrack(|| backend.names())))));
        }
    };
    let paste = move || {
        backend.spawn_and_then(PasteText, move |text| load(&text.chars().take(LONGEST_FEN).collect::<String>()));
    };
    let undo = move || {
        news.set(None);
        history.write().undo();
    };
    let flip = move || bottom.update(|side| *side = !*side);
    on_paste(paste);
    on_menu_action(MenuAction::Undo, undo);
    on_menu_action(MenuAction::Flip, flip);

    let scene = Signal::derive(move || Scene {
        chips: arrangement.read().chips.clone(),
        editing: Some(if tool.get() == Tool::Move { Editing::Move } else { Editing::Place }),
        ..Scene::default()
    });
    let touch = move |Attempt { from, to, .. }| match tool.get_untracked() {
        Tool::Move => change(&|now| now.move_piece(from, to)),
        Tool::Place(piece) => change(&|now| now.toggle(to, piece)),
        Tool::Remove => change(&|now| now.put(to, None)),
    };
    let moves =
        MoveHandlers { attempt: Callback::new(touch), cancel: Callback::new(|()| {}), promoting: Memo::new(|_| None) };
    let shapes = Signal::derive(move || {
        position.get().err().map(|error| shapes(&arrangement.read(), &error)).unwrap_or_default()
    });
    let note = Memo::new(move |_| {
        news.get().unwrap_or_else(|| match position.get() {
            Ok(position) => Ok(words::setup::remark(&position, backend.names())),
            Err(error) => Err(words::setup::fault(&error, backend.names())),
        })
    });
    let advice = Signal::derive(move || match tool.get() {
        Tool::Move => text!(editor_move_advice),
        Tool::Place(_) => text!(editor_place_advice),
        Tool::Remove => text!(editor_remove_advice),
    });
    let analyse = move || route::go_to(&route::link_to_analysis(&Subject::Fen(fen.get_untracked())));
    let dialog = move || {
        view! {
            <PlayFromHereDialog
                side=arrangement.read_untracked().turn()
                start=Start::Line { fen: fen.get_untracked(), moves: Vec::new() }
                close=Callback::new(move |()| playing.set(false))
            />
        }
    };
    let copy = move || {
        backend.spawn_and_then(CopyText(fen.get_untracked()), move |()| {
            news.try_set(Some(Ok(text!(analysis_fen_copied))));
        });
    };
    view! {
        <main class="board-page editor">
            <BoardHeading title=text!(games_editor) about=advice />
            <div class="corner">
                <Menu>
                    <Button label=text!(editor_start) press=move || load(&Position::default().fen()) />
                    <Button label=text!(button_flip) press=flip />
                    <Button label=text!(analysis_copy_fen) press=copy />
                    <Button label=text!(editor_paste_fen) press=paste />
                </Menu>
            </div>
            <Board scene bottom shapes moves />
            <div class="panel">
                <Palette tool />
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
                    <Button label=text!(editor_clear) press=move || change(&|now| *now = Arrangement::empty()) />
                    <button type="button" aria-disabled=move || (!history.read().can_undo()).to_string() on:click=move |_| undo()>
                        {text!(button_undo)}
                    </button>
                </div>
                <p class="note" class:wrong=move || note.read().is_err() data-note aria-live="polite">
                    {move || note.get().unwrap_or_else(|fault| fault)}
                </p>
                <SideChoice
                    legend=text!(editor_turn)
                    side=Signal::derive(move || arrangement.read().turn())
                    choose=Callback::new(move |side| change(&|now| now.set_turn(side)))
                />
                <Castling
                    arrangement
                    set_right=Callback::new(move |(right, is_wanted)| change(&|now| now.set_right(right, is_wanted)))
                />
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
