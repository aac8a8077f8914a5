### What surrounds every page, and the labels that several pages share.

app_name = Oakboard
app_version = Oakboard { $version }

## The board, as a screen reader hears it. $action is a move of chess.ftl.

board_name = Chess board
board_legal_move = legal move
board_promotion = Promote to
board_square = { $square }, { $piece }
board_square_empty = { $square }, empty
board_promotion_choice = { CAPITAL($role) }
board_move_made = { CAPITAL($side) }: { $action }.
board_check = Check.

## A name on its own, as a label.

side_label = { CAPITAL($side) }
piece_label = { CAPITAL($piece) }

## The pages.

app_pages = Pages
tab_play = Play
tab_practice = Practice
tab_games = Games
tab_learn = Learn
tab_progress = Progress
tab_settings = Settings
button_dismiss = Dismiss

## The About dialog.

about_title = About Oakboard
about_motto = Chess with no account and no network.
about_licence = It is free software, under the MIT or the Apache 2.0 licence, at your choice.
# $folder is shown as code.
about_folder = All that it keeps is in { $folder }
about_translations = The translations from English were written by a language model, and no native speaker has reviewed them.
about_log = If something has gone wrong, send the log with your report. It may name files, and holds no games.
about_save_log = Save the log

## Buttons and links that are on several pages.

button_done = Done
button_close = Close
button_go_back = Go back
button_more = More
button_first_move = Start of the game
button_previous_move = Previous move
button_next_move = Next move
button_back_to_games = Back to Games
button_learn_more = Learn more
button_cancel = Cancel
button_review = Review
button_take_back = Take it back
button_undo = Undo
button_hint = Hint
button_moves = Moves
button_flip = Flip board
button_resume = Resume
button_start_game = Start game
button_try_again = Try again
button_analyse = Analyse
