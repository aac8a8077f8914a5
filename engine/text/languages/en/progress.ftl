### The player's rating. A rating is written with no comma.

## Where it starts.

start_question = How well do you play?
start_new = New to chess
start_knows_the_moves = I know the moves
start_online = I play online
start_online_rating = Rated about { $rating } there
start_from_games = As in my games
start_games_suggest =
    { $count ->
        [one] Your moves in { $count } imported game suggest a rating of about { $rating }.
       *[other] Your moves in { $count } imported games suggest a rating of about { $rating }.
    }
start_use_estimate = Start from there

## On the play page.

rated_game = Rated, until you use Undo or Hint.
rated_game_watched = Rated, until you use Undo or Hint, or the coach stops you.
rated_no_more = This game is not rated.
rated_result = Your rating: { $rating } ({ $change })
rated_help_title = Make this game unrated?
rated_undo_warning = With Undo, this game will not change your rating. It still counts in your record.
rated_hint_warning = With a hint, this game will not change your rating. It still counts in your record.
rated_undo_agree = Undo anyway
rated_hint_agree = Show the hint
rated_leave_title = Leave your rated game?
rated_kept = Until you come back to it, it is rated as a loss.

## The Progress page.

progress_rating = Your rating
progress_margin = ± { $margin }
progress_range = Your strength is very likely between { $lowest } and { $highest }.
progress_not_begun = This is where you start. It settles within about eight games.
progress_provisional =
    { $count ->
        [one] It rests on { $count } rated game, and is still provisional.
       *[other] It rests on { $count } rated games, and is still provisional.
    }
progress_settled = It rests on { NUMBER($count) } rated games.
progress_set_aside =
    { $count ->
        [one] One that you left unfinished counts as a loss unless you resume it.
       *[other] { NUMBER($count) } that you left unfinished count as losses unless you resume them.
    }
progress_unrated_title = How good are you?
progress_unrated = Answer one question, and play opponents of your own strength. Your rating settles within about eight games.
progress_back_to_game = Back to your game
progress_scale = The scale is estimated from people's games on Lichess. It is not an official rating. A game against the computer from the normal start is rated, unless it has an Undo, a hint or a stop by the coach.
progress_graph = Game by game
progress_graph_label = Your rating went from { $first } to { $last }.
progress_graph_start = Start
progress_graph_game = Game { NUMBER($count) }
progress_by_opponent = Results by opponent
progress_opponent = Opponent
