### The Games page.

## A game in the list. Its players come as text, since most are named by a PGN file.

games_title = { $white } – { $black }
games_analysis = Analysis
games_unfinished = Unfinished
games_select = Select { $title }
games_has_notes = Notes
games_has_review = Reviewed
games_first_won = Recorded as a win: the first result stands.
games_first_drawn = Recorded as a draw: the first result stands.
games_first_lost = Recorded as a loss: the first result stands.

## The list as a whole.

games_selected = { NUMBER($count) } selected
games_erase_warning = { count_games } will be gone for good. Your record stays as it is.
games_page = { NUMBER($page) } of { NUMBER($pages) }

## The orders of the list.

order_label = Sort
order_newest = Newest first
order_oldest = Oldest first
order_added_last = Last added first
order_added_first = First added first
order_longest = Longest first
order_shortest = Shortest first
order_opening_a_to_z = Opening, A to Z
order_opening_z_to_a = Opening, Z to A

## The player's names in imported games.

names_offer = Are you { $name }?
names_offer_reason = That name is in most of the games that you imported. If it is yours, they show your wins and losses, and open from your side.
names_accept = That's me
names_refuse = Not me
names_title = Your names
names_explanation = An imported game with one of these names is yours: it shows whether you won, and opens from your side.
names_none = You have given no name yet.
names_new = A name that you play under
names_add = Add
names_remove = Remove { $name }
names_in_games =
    { $count ->
        [0] In no game yet
       *[other] In { count_games }
    }
names_advice = An imported game counts as yours if it has one of your names.

## The filters.

filter_you_as = You as { $side }
filter_side_won = { CAPITAL($side) } won

## The charts. $name is a level or a date.

chart_bar = { $name }: { $won } won, { $drawn } drawn, { $lost } lost
chart_wins = { $won } of { $total }
chart_undated =
    { $count ->
        [one] { NUMBER($count) } earlier result has no date, and is counted only by level.
       *[other] { NUMBER($count) } earlier results have no date, and are counted only by level.
    }

## The buttons.

games_list = Your games
games_import = Import
games_paste = Paste
games_export_all = Export all games
games_back_up = Back up everything
games_back_up_own = Back up this profile
games_restore = Restore a backup
games_analysis_board = Analysis board
games_editor = Set up a position
games_openings = Play an opening
games_select_all = Select all
games_export = Export
games_delete = Delete
games_undelete = Bring back
games_erase = Erase
games_erase_title = Erase for good?
games_pages = Pages of games
games_first_page = First page
games_previous_page = Previous page
games_next_page = Next page
games_last_page = Last page

## Why the list is empty, or behind.

games_none = No games yet
games_none_advice = Every game that you play is kept here. You can also import a PGN file, drop one on this window, or paste one.
games_none_deleted = Nothing is deleted
games_none_deleted_advice = A game that you delete waits here until you bring it back or erase it.
games_no_match = No game matches
games_no_match_advice = Try fewer words, or a wider filter.
games_behind = Your latest moves are not in this list yet.

## The openings to play.

openings_search = Search openings
openings_search_hint = Name, code or moves
openings_no_match = No opening has a name, code or moves like that.

## The filters' other choices.

filter_search = Search games
filter_search_hint = Player, opening or year
filter_open = Filter
filter_kind = Kind
filter_all = All games
filter_played = Played here
filter_imported = Imported
filter_analysis = Analysis
filter_deleted = Deleted
filter_level = Opponent
filter_any_level = Any opponent
filter_side = Colour
filter_any_side = Any colour
filter_result = Result
filter_any_result = Any result
filter_you_won = You won
filter_you_lost = You lost
filter_drawn = Drawn
filter_unfinished = Unfinished

## The charts' headings.

chart_title = Your results
chart_empty = Finish a game against the computer, and your wins, draws and losses are charted here, over time and by opponent.
chart_play = Play one now
chart_by_day = By day
chart_by_week = By week
chart_by_month = By month
chart_by_year = By year
chart_by_level = Wins by opponent
