//! The window's menu, on a desktop.

use oakboard_core::App;
use oakboard_protocol::{BackUp, Error, ExportGames, Filter, ImportFiles, MenuAction, SaveLog, Selection, Tab};
use oakboard_text::text;
use tauri::{
    AppHandle, Wry,
    menu::{Menu, MenuItem, SubmenuBuilder},
};

use crate::in_background;

const IS_MAC: bool = cfg!(target_os = "macos");

#[derive(Clone, Copy)]
enum Action {
    /// The page carries it out.
    Page(MenuAction),
    /// The core does, and reports on it.
    Core(fn(&App) -> Result<(), Error>),
    Quit,
}

type Label = fn() -> String;

/// Its id, its label, its shortcut, and what it does.
#[derive(Clone, Copy)]
struct Item(&'static str, Label, Option<&'static str>, Action);

const IMPORT: Item =
    Item("import", || text!(menu_import), Some("CmdOrCtrl+O"), Action::Core(|app| app.run(ImportFiles::Games)));
const EXPORT: Item = Item(
    "export",
    || text!(menu_export),
    None,
    Action::Core(|app| app.run(ExportGames(Selection::Matching(Filter::default())))),
);
const PUZZLES: Item =
    Item("puzzles", || text!(menu_import_puzzles), None, Action::Core(|app| app.run(ImportFiles::Puzzles)));
const BACK_UP: Item = Item("back_up", || text!(menu_back_up), None, Action::Core(|app| app.run(BackUp)));
const RESTORE: Item = Item("restore", || text!(menu_restore), None, Action::Core(|app| app.run(ImportFiles::Backups)));
const SETTINGS: Item =
    Item("settings", || text!(menu_settings), Some("CmdOrCtrl+,"), Action::Page(MenuAction::Settings));
const QUIT: Item = Item("quit", || text!(menu_quit), Some("CmdOrCtrl+Q"), Action::Quit);
const NEW_GAME: Item =
    Item("new_game", || text!(menu_new_game), Some("CmdOrCtrl+N"), Action::Page(MenuAction::NewGame));
const UNDO: Item = Item("undo", || text!(menu_undo), Some("CmdOrCtrl+Z"), Action::Page(MenuAction::Undo));
// A Mac hides the app on Cmd+H.
const HINT: Item = Item(
    "hint",
    || text!(menu_hint),
    Some(if IS_MAC { "Cmd+Shift+H" } else { "Ctrl+H" }),
    Action::Page(MenuAction::Hint),
);
const FLIP: Item = Item("flip", || text!(menu_flip), Some("CmdOrCtrl+F"), Action::Page(MenuAction::Flip));
const TABS: [Item; 5] = [
    Item("play", || text!(menu_play), Some("CmdOrCtrl+1"), Action::Page(MenuAction::Open(Tab::Play))),
    Item("practice", || text!(menu_practice), Some("CmdOrCtrl+2"), Action::Page(MenuAction::Open(Tab::Practice))),
    Item("games", || text!(menu_games), Some("CmdOrCtrl+3"), Action::Page(MenuAction::Open(Tab::Games))),
    Item("learn", || text!(menu_learn), Some("CmdOrCtrl+4"), Action::Page(MenuAction::Open(Tab::Learn))),
    Item("progress", || text!(menu_progress), Some("CmdOrCtrl+5"), Action::Page(MenuAction::Open(Tab::Progress))),
];
const RULES: Item = Item("rules", || text!(menu_rules), Some("F1"), Action::Page(MenuAction::Open(Tab::Learn)));
const LOG: Item = Item("log", || text!(menu_save_log), None, Action::Core(|app| app.run(SaveLog)));
const ABOUT: Item = Item("about", || text!(menu_about), None, Action::Page(MenuAction::About));

/// Each menu's title, and its groups of items. A Mac keeps the last group of File and of Help in the app's own menu.
const MENUS: [(Label, &[&[Item]]); 4] = [
    (
        || text!(menu_file),
        &[&[IMPORT, EXPORT, PUZZLES], &[BACK_UP, RESTORE], if IS_MAC { &[] } else { &[SETTINGS, QUIT] }],
    ),
    (|| text!(menu_game), &[&[NEW_GAME], &[UNDO, HINT, FLIP]]),
    (|| text!(menu_view), &[&TABS]),
    (|| text!(menu_help), &[&[RULES, LOG], if IS_MAC { &[] } else { &[ABOUT] }]),
];

pub(crate) fn install(shell: &AppHandle) -> tauri::Result<()> {
    let menu = Menu::new(shell)?;
    for (title, groups) in MENUS {
        menu.append(&submenu(shell, &title(), groups)?.build()?)?;
    }
    if IS_MAC {
        let own = submenu(shell, &text!(app_name), &[&[ABOUT], &[SETTINGS]])?.separator().services().separator();
        menu.insert(&own.hide().hide_others().show_all().separator().quit().build()?, 0)?;
        // Without this menu, a Mac's text fields have no shortcuts.
        menu.insert(&SubmenuBuilder::new(shell, text!(menu_edit)).cut().copy().paste().select_all().build()?, 2)?;
        menu.insert(
            &SubmenuBuilder::new(shell, text!(menu_window))
                .minimize()
                .maximize()
                .fullscreen()
                .close_window()
                .build()?,
            5,
        )?;
    }
    shell.set_menu(menu)?;
    shell.on_menu_event(|shell, event| choose(shell, event.id().as_ref()));
    Ok(())
}

fn submenu<'a>(
    shell: &'a AppHandle,
    title: &str,
    groups: &[&[Item]],
) -> tauri::Result<SubmenuBuilder<'a, Wry, AppHandle>> {
    let mut submenu = SubmenuBuilder::new(shell, title);
    for (index, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            submenu = submenu.separator();
        }
        for &Item(id, label, shortcut, _) in *group {
            submenu = submenu.item(&MenuItem::with_id(shell, id, label(), true, shortcut)?);
        }
    }
    Ok(submenu)
}

fn choose(shell: &AppHandle, id: &str) {
    let mut items = MENUS.iter().flat_map(|(_, groups)| groups.concat()).chain([ABOUT, SETTINGS]);
    match items.find(|item| item.0 == id).map(|item| item.3) {
        Some(Action::Page(action)) => in_background(shell, move |app| app.menu(action)),
        Some(Action::Core(run)) => in_background(shell, move |app| {
            if let Err(error) = run(&app) {
                tracing::warn!("{error}");
            }
        }),
        Some(Action::Quit) => shell.exit(0),
        None => {}
    }
}
