### The play page. $player is player_you, a level, or the side_label of one of two people.

## The status.

status_your_move = Your move
status_to_move = { $player } to move
status_confirming = Play this?
status_blunder = A blunder
status_thinking = { $player } is thinking…
status_finding_hint = Looking for a hint…
status_weighing_draw = { $player } is considering…
status_draw = Draw
status_stalemate = Stalemate. Draw
status_lost =
    { $is_checkmate ->
        [yes] Checkmate. You lost
       *[no] You lost
    }
status_you_won =
    { $is_checkmate ->
        [yes] Checkmate. You won
       *[no] You won
    }
status_side_won =
    { $is_checkmate ->
        [yes] Checkmate. { CAPITAL($side) } won
       *[no] { CAPITAL($side) } won
    }

## The line under the status. $action is a move of chess.ftl, and the pieces are `placed`.

note_premove_refused = Your queued move was not played.
note_premove = Queued: { $from } to { $to }. Tap an empty square to take it back.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Press Hint again for the piece.
note_hint_piece = { $idea } Use your { $piece }. Press Hint again for the move.
play_coach_on = Let the coach speak
play_coach_off = Quiet the coach
note_hint = Hint: { $action }.
note_attack = The { $attacker } attacks your { LIST($targets, list_and) }.
note_draw_declined = The computer thinks it stands better, and turns down the draw.
note_typed_premove = Queued: { $typed }. Press Escape to take it back.
note_typed_in_the_past = You were looking at an earlier position, and this is the game as it stands. Type your move again.
note_check = Check! The { $checker } attacks your king.
note_repeated_once = This position has now come up twice. A third time is a draw.
note_moves_until_draw = A draw in { count_moves }, unless something is taken or a pawn moves.
note_en_passant_open = On this move only, your pawn on { $from } may take the pawn on { $victim } en passant, by going to { $to }.
note_en_passant_played = That was en passant: your pawn stepped twice to { $victim }, and was taken as if it had stopped on { $to }.
note_looking_back = You are looking at an earlier position. The game itself has not changed.
note_win_stands = Your record keeps this game's first result, a win.
note_draw_stands = Your record keeps this game's first result, a draw.
note_loss_stands = Your record keeps this game's first result, a loss.
note_wins =
    { $count ->
        [1] Your first win against { $level }!
       *[other] That makes { NUMBER($count) } wins against { $level }.
    }

## How the game ended. Against the computer, the player's side is side_you.

ending_checkmate =
    { ID($loser) ->
        [side_you] Your king is attacked by { LIST(FORM($checkers, "the"), list_and) }, and no move can save it.
       *[other] The { $loser } king is attacked by { LIST(FORM($checkers, "the"), list_and) }, and no move can save it.
    }
ending_stalemate =
    { ID($stuck) ->
        [side_you] You have no legal move, but your king is not in check, so nobody wins.
       *[other] { CAPITAL($stuck) } has no legal move, but the { $stuck } king is not in check, so nobody wins.
    }
ending_insufficient_material = Neither side has enough pieces left to give checkmate.
ending_repetition = The same position has come up three times.
ending_fifty_moves = Each side has made fifty moves with no capture and no pawn move.
ending_resignation = { CAPITAL($loser) } resigned.
ending_agreement = Both sides agreed to a draw.
ending_out_of_time = { CAPITAL($flagged) } ran out of time while { $opponent } still had enough to give checkmate.
ending_out_of_time_drawn = { CAPITAL($flagged) } ran out of time, but { $opponent } could not possibly have given checkmate.

## What resigning now would mean.

resign_who = Who resigns?
resign_side = { CAPITAL($side) } resigns
resign_counts = It counts as a loss in your record.
resign_does_not_count = The game ends as a loss. It does not change your record.

## The pieces that a side has lost. $pieces is a list of player_bar_pieces.

player_bar_lost = Off the board for { $side }: { LIST($pieces, list_comma) }
player_bar_lost_nothing = Off the board for { $side }: nothing
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
       *[other] { $count } { FORM($role, "plural") }
    }

## What the choices for a new game come to.

terms_shuffled = The back row is shuffled.
terms_same_time = Each side has { $time }.
terms_own_time = You have { $time }, and the computer has { $other }.
terms_two_times = White has { $time }, and the other side has { $other }.
terms_increment = Every move adds { $bonus }.
terms_delay = The clock waits { $bonus } before it runs, on every move.
terms_seconds =
    { $count ->
        [one] { NUMBER($count) } second
       *[other] { NUMBER($count) } seconds
    }
terms_counts = This game counts in your record.
terms_does_not_count = This game does not count in your record.

## A game that is kept for later.

kept_against_computer = Against { $level }, as { $side }
kept_set_up = From a position
kept_just_now = just now
kept_minutes_ago = { count_minutes } ago
kept_hours_ago = { count_hours } ago
kept_days_ago = { count_days } ago

## The record, and the level that it suggests.

result_won = Won
result_drawn = Drawn
result_lost = Lost
result_won_letter = W
result_drawn_letter = D
result_lost_letter = L
record_won_against = Won against { $level }
record_drawn_against = Drawn against { $level }
record_lost_against = Lost against { $level }
record_hints_used = { count_hints } used
suggestion_step_up = Three wins in a row. Ready for a step up?
suggestion_step_down = Three losses in a row. How about a step down?
suggestion_try = Try { $level }

## The buttons, and what they ask first.

play_new_game = New game
play_resign = Resign
play_offer_draw = Offer a draw
play_hide_pieces = Hide the pieces
play_show_pieces = Show the pieces
resign_title = Resign this game?
draw_title = Agree to a draw?
draw_question = The game ends here if both players agree.
draw_agree = We agree

## What can be done next, beside the status.

play_confirm = Confirm
play_on = Play on
play_back_to_now = Back to now
play_again = Play again
stop_offer = Shall the coach stop you after a blunder?
stop_accept = Yes, please
welcome_decline = No, thanks
welcome_question = How much chess do you know?
welcome_new = I am new to chess
welcome_knows_the_moves = I know the moves
welcome_plays = I play already

## The list of moves.

moves_latest = Latest move
moves_type = Type a move
moves_none = No moves yet.

## The New game dialog.

new_game_title = New game
new_game_opponent = Opponent
new_game_levels = Levels
new_game_color = You play
new_game_random_color = Either
new_game_more = More choices
new_game_play_to_mate = Play to mate: the computer never resigns
new_game_play_to_mate_short = To mate
new_game_blindfold = Blindfold, with the pieces hidden
new_game_blindfold_short = Blindfold
new_game_variant = Starting position
new_game_standard = Normal
new_game_chess960 = Chess960
new_game_clock = Clock
new_game_no_clock = None
new_game_kept = Kept for later
new_game_in_progress = The game in progress
new_game_resign = Resign it
new_game_keep = Keep for later

## A clock of the player's own.

clock_none = No clock
clock_other = Other
clock_short_delay = { $minutes }, delay { $seconds }
clock_own_minutes = Your minutes
clock_computers_minutes = Computer's minutes
clock_minutes_of = { CAPITAL(FORM($side, "possessive")) } minutes
clock_same = The same
clock_bonus = Seconds a move
clock_bonus_kind = Given as
clock_increment = Increment
clock_delay = Delay
clock_bad_minutes = Give the minutes as a number from { $least } to { $most }.
clock_bad_bonus = Give the seconds as a whole number up to { $most }.

## The table of the record.

record_title = Your record
record_empty = No finished games yet. Each one against the computer leaves a mark here.
record_level = Opponent
record_clear = Clear record
record_clear_title = Clear your record?
record_clear_warning = All its marks, totals and hints go, and your rating with them. They cannot be brought back.
record_clear_agree = Clear it

## A side's material.

material_title = The points
material_unit =
    { $count ->
        [one] point
       *[other] points
    }
material_explained = They add up the pieces that a side still has on the board. Each side starts with 39, and a plus shows who is ahead. They are a guide, and never decide the result.
