//! The window's menu, on a desktop.

use oakboard_core::App;
use oakboard_protocol::{
    BackUp, Error, ExportGames, Filter, ImportFiles, MenuAction, SaveLog, Selection, Shortcut, Tab,
};
use oakboard_text::text;
use tauri::{
    AppHandle, Wry,
    menu::{HELP_SUBMENU_ID, Menu, MenuItem, Submenu, SubmenuBuilder, WINDOW_SUBMENU_ID},
};

use crate::in_background;

const IS_MAC: bool = cfg!(target_os = "macos");

#[derive(Clone, Copy)]
enum Action {
    /// The page carries it out, and hears its shortcut too.
    Page(MenuAction),
    /// The core does, and reports on it.
    Core(fn(&App) -> Result<(), Error>),
}

type Label = fn() -> String;

/// Its id, its label, and what it does.
#[derive(Clone, Copy)]
struct Item(&'static str, Label, Action);

const IMPORT: Item = Item("import", || text!(menu_import), Action::Page(MenuAction::Import));
const EXPORT: Item = Item(
    "export",
    || text!(menu_export),
    Action::Core(|app| app.run(ExportGames(Selection::Matching(Filter::default())))),
);
const PUZZLES: Item = Item("puzzles", || text!(menu_import_puzzles), Action::Core(|app| app.run(ImportFiles::Puzzles)));
const PROFILES: Item = Item("profiles", || text!(menu_profiles), Action::Page(MenuAction::Profiles));
const BACK_UP: Item = Item("back_up", || text!(menu_back_up), Action::Core(|app| app.run(BackUp)));
const RESTORE: Item = Item("restore", || text!(menu_restore), Action::Core(|app| app.run(ImportFiles::Backups)));
const SETTINGS: Item = Item("settings", || text!(menu_settings), Action::Page(MenuAction::Settings));
const QUIT: Item = Item("quit", || text!(menu_quit), Action::Page(MenuAction::Quit));
const NEW_GAME: Item = Item("new_game", || text!(menu_new_game), Action::Page(MenuAction::NewGame));
const UNDO: Item = Item("undo", || text!(menu_undo), Action::Page(MenuAction::Undo));
const HINT: Item = Item("hint", || text!(menu_hint), Action::Page(MenuAction::Hint));
const FLIP: Item = Item("flip", || text!(menu_flip), Action::Page(MenuAction::Flip));
const TABS: [Item; 5] = [
    Item("play", || text!(menu_play), Action::Page(MenuAction::Open(Tab::Play))),
    Item("practice", || text!(menu_practice), Action::Page(MenuAction::Open(Tab::Practice))),
    Item("games", || text!(menu_games), Action::Page(MenuAction::Open(Tab::Games))),
    Item("learn", || text!(menu_learn), Action::Page(MenuAction::Open(Tab::Learn))),
    Item("progress", || text!(menu_progress), Action::Page(MenuAction::Open(Tab::Progress))),
];
const RULES: Item = Item("rules", || text!(menu_rules), Action::Page(MenuAction::Help));
const LOG: Item = Item("log", || text!(menu_save_log), Action::Core(|app| app.run(SaveLog)));
const ABOUT: Item = Item("about", || text!(menu_about), Action::Page(MenuAction::About));

/// Each menu's id, its title, and its groups of items. A Mac keeps the last group of File and of Help in the app's own
/// menu, and knows its Help and Window menus by their ids.
const MENUS: [(&str, Label, &[&[Item]]); 4] = [
    (
        "file",
        || text!(menu_file),
        &[&[IMPORT, EXPORT, PUZZLES], &[PROFILES, BACK_UP, RESTORE], if IS_MAC { &[] } else { &[SETTINGS, QUIT] }],
    ),
    ("game", || text!(menu_game), &[&[NEW_GAME], &[UNDO, HINT, FLIP]]),
    ("view", || text!(menu_view), &[&TABS]),
    (HELP_SUBMENU_ID, || text!(menu_help), &[&[RULES, LOG], if IS_MAC { &[] } else { &[ABOUT] }]),
];

pub(crate) fn install(shell: &AppHandle) -> tauri::Result<()> {
    shell.set_menu(build(shell)?)?;
    shell.on_menu_event(|shell, event| choose(shell, event.id().as_ref()));
    Ok(())
}

/// Puts the menu into the current language, if there is a menu yet. It does not wait for the window's thread.
pub(crate) fn renew(shell: &AppHandle) {
    let handle = shell.clone();
    let renew = move || {
        if handle.menu().is_some()
            && let Err(error) = build(&handle).and_then(|menu| handle.set_menu(menu))
        {
            tracing::warn!("the menu stays in its language: {error}");
        }
    };
    // Only an app that is ending refuses.
    let _ = shell.run_on_main_thread(renew);
}

fn build(shell: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let menu = Menu::new(shell)?;
    for (id, title, groups) in MENUS {
        menu.append(&submenu(shell, id, &title(), groups)?.build()?)?;
    }
    if IS_MAC {
        for (position, submenu) in [0, 2, 5].into_iter().zip(menus_of_a_mac(shell)?) {
            menu.insert(&submenu, position)?;
        }
    }
    Ok(menu)
}

/// Returns the app's own menu, Edit and Window. Without Edit a Mac's text fields have no shortcuts. Their Undo is Game's.
fn menus_of_a_mac(shell: &AppHandle) -> tauri::Result<[Submenu<Wry>; 3]> {
    let own = submenu(shell, "app", &text!(app_name), &[&[ABOUT], &[SETTINGS]])?
        .separator()
        .services_with_text(text!(menu_services))
        .separator()
        .hide_with_text(text!(menu_hide))
        .hide_others_with_text(text!(menu_hide_others))
        .show_all_with_text(text!(menu_show_all))
        .separator()
        .quit_with_text(text!(menu_quit));
    let edit = SubmenuBuilder::new(shell, text!(menu_edit))
        .redo_with_text(text!(menu_redo))
        .separator()
        .cut_with_text(text!(menu_cut))
        .copy_with_text(text!(menu_copy))
        .paste_with_text(text!(menu_paste))
        .select_all_with_text(text!(menu_select_all));
    let window = SubmenuBuilder::with_id(shell, WINDOW_SUBMENU_ID, text!(menu_window))
        .minimize_with_text(text!(menu_minimise))
        .maximize_with_text(text!(menu_zoom))
        .fullscreen_with_text(text!(menu_full_screen))
        .close_window_with_text(text!(menu_close_window));
    Ok([own.build()?, edit.build()?, window.build()?])
}

fn submenu<'a>(
    shell: &'a AppHandle,
    id: &str,
    title: &str,
    groups: &[&[Item]],
) -> tauri::Result<SubmenuBuilder<'a, Wry, AppHandle>> {
    let mut submenu = SubmenuBuilder::with_id(shell, id, title);
    for (index, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            submenu = submenu.separator();
        }
        for &Item(id, label, action) in *group {
            let shortcut = if let Action::Page(action) = action { action.shortcut(IS_MAC) } else { None };
            submenu = submenu.item(&MenuItem::with_id(shell, id, label(), true, shortcut.map(accelerator))?);
        }
    }
    Ok(submenu)
}

fn accelerator(Shortcut { has_command, has_shift, key }: Shortcut) -> String {
    format!("{}{}{key}", if has_command { "CmdOrCtrl+" } else { "" }, if has_shift { "Shift+" } else { "" })
}

fn choose(shell: &AppHandle, id: &str) {
    let mut items = MENUS.iter().flat_map(|(_, _, groups)| groups.concat()).chain([ABOUT, SETTINGS]);
    match items.find(|item| item.0 == id).map(|item| item.2) {
        // This must work with a page that does not.
        Some(Action::Page(MenuAction::Quit)) => shell.exit(0),
        Some(Action::Page(action)) => in_background(shell, move |app| app.menu(action)),
        Some(Action::Core(run)) => in_background(shell, move |app| {
            if let Err(error) = run(&app) {
                tracing::warn!("{error}");
            }
        }),
        None => {}
    }
}
