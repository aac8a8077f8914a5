### The window's menu, the system's file dialogs, and starting the app.

## `&` marks the letter that goes with Alt.

menu_file = &File
menu_import = &Import games…
menu_export = &Export all games…
menu_import_puzzles = Import &puzzles…
menu_back_up = &Back up…
menu_restore = &Restore a backup…
menu_settings = &Settings…
menu_profiles = Pr&ofiles…
menu_quit = &Quit Oakboard
menu_game = &Game
menu_new_game = &New game…
menu_undo = &Undo
menu_hint = &Hint
menu_flip = &Flip board
menu_view = &View
menu_play = &Play
menu_practice = P&ractice
menu_games = &Games
menu_learn = &Learn
menu_progress = Pr&ogress
menu_help = &Help
menu_rules = &How to play
menu_save_log = Save the &log…
menu_about = &About Oakboard

## Only a Mac has these. Use the words of its own menus.

menu_edit = Edit
menu_redo = Redo
menu_cut = Cut
menu_copy = Copy
menu_paste = Paste
menu_select_all = Select All
menu_window = Window
menu_minimise = Minimise
menu_zoom = Zoom
menu_full_screen = Enter Full Screen
menu_close_window = Close Window
menu_services = Services
menu_hide = Hide Oakboard
menu_hide_others = Hide Others
menu_show_all = Show All

## File dialogs. $extensions is a list, such as .csv and .zst.

dialog_open = Open
dialog_save = Save
dialog_these_files = { LIST($extensions, list_and) } files
dialog_all_files = All files
clipboard_no_text = there is no text on it

## The app's arguments.

launch_about = An offline chess app for people who are learning. It resumes the game in play
launch_data_folder = Set OAKBOARD_DATA_DIR to keep everything that is stored in a folder of your choice.
launch_files = Games to import and open, puzzles to import or backups to restore, also in .zip, .gz or .zst archives
launch_fen = Start a game from this position, on the side to move. An unfinished game is kept
launch_seed = Make the opponent's chances the same in every run
launch_no_display = there is no display to open a window on. Start it from a desktop session
launch_self_test = Play one move on a temporary folder, and exit with 0 if the computer has answered it and with 1 if not
launch_old_web_view = Oakboard cannot start, because this system's web view is too old. Update the system, or on Android the app Android System WebView.
