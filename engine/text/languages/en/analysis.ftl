### The analysis board, and a game's review.

analysis_clocks = Clocks { $white } – { $black }
analysis_unsaved = Your last change is not saved: { $cause }.

outcome_checkmate = Checkmate.
outcome_stalemate = Stalemate.
outcome_insufficient_material = Neither side has enough left to give checkmate.
outcome_repetition = This position has come up three times, which is a draw.
outcome_fifty_moves = Fifty moves have passed with no capture or pawn move, which is a draw.

## The engine. $first and $second are the sides, and the chances are in percent.

engine_lines = Best lines
engine_depth = depth { $depth }
engine_chances = Chances: { $first } { $first_chances }%, { $second } { $second_chances }%
engine_mates = +M{ $moves }
engine_is_mated = −M{ $moves }

## The summary.

review_white_chances = White { $chances }%
review_your_chances = Your chances: { $before }% to { $after }%
review_side_chances = { CAPITAL(FORM($side, "possessive")) } chances: { $before }% to { $after }%
review_percent = { $percent }%
review_practise_side = Practise { FORM($side, "possessive") } mistakes

verdict_best = Best
verdict_good = Good
verdict_inaccuracy = Inaccuracy
verdict_mistake = Mistake
verdict_blunder = Blunder

## What the coach says about one move, or about a try at a better one.

feedback_best = Best move.
feedback_good = Good move.
feedback_marked = { $verdict }.
feedback_your_turn = Your turn.
feedback_task = Find a better move than the one that was played.
feedback_solved = Solved.
feedback_not_yet = Not yet.
feedback_something_better = There is something better.
feedback_try_another = Try another move.
feedback_unjudged = Not judged.
feedback_given = This move was made before the game was taken up with Play from here.
feedback_variation = The review is of the game's own moves, and this is a variation.

## The heading, the panes and the note.

analysis_title = Analysis
analysis_pane = Moves and review
analysis_kept = Kept in your games
analysis_not_kept = Move for both sides
analysis_summary = Summary
analysis_end_of_line = End of the line
analysis_no_moves = No moves yet. Any that you make are kept, with their variations.
analysis_engine = Engine

## Drawing arrows and rings.

drawing_draw = Draw
drawing_advice = Drag for an arrow, or tap for a ring. Draw one again to rub it out.
drawing_clear = Clear
drawing_colors = Colour
drawing_green = Green
drawing_red = Red
drawing_yellow = Yellow
drawing_blue = Blue

## The buttons, and their dialogs.

analysis_play_on = Play from here
analysis_resume = Resume this game
analysis_undo = Undo last change
analysis_promote = Promote variation
analysis_remove = Delete from here
analysis_edit = Edit position
analysis_copy_fen = Copy FEN
analysis_fen_copied = The position is copied.
analysis_copy_pgn = Copy PGN
analysis_pgn_copied = The game is copied.
analysis_export = Export PGN
analysis_export_review = Export review
analysis_details = Game details
analysis_comment = Comment
analysis_comment_field = Comment on this move
analysis_comment_save = Save
analysis_discard = Discard
analysis_rename = Rename
analysis_name_field = Name of this analysis
analysis_play_on_kept = The game that you are playing is kept for later.

## The review's headings and buttons.

review_graph = Winning chances through the game
review_running = The coach is going through the game…
review_progress = Review
review_no_slip = Neither side made a slip
review_step_through = Step through the game to hear what the coach thinks of each move.
review_moments = What decided the game
review_invitation =
    { $moments ->
        [one] The coach has found one moment that is worth a second look. The arrow below goes to it.
       *[other] The coach has found { $moments } moments that are worth a second look. The arrows below go through them.
    }
review_moment_number = { $number } of { $moments }
review_moment_count =
    { $moments ->
        [one] { $moments } moment
       *[other] { $moments } moments
    }
review_previous_moment = Previous moment
review_next_moment = Next moment
review_accuracy = Accuracy
review_inaccuracies = Inaccuracies
review_mistakes = Mistakes
review_blunders = Blunders
review_show_me = Show me
review_show_answer = Show the answer
review_back = Back to the game

# The name that an analysis gets at first. $topic is games_analysis or an opening, and $date is date_day_month.
analysis_first_name = { $topic }, { $date } { $time }
analysis_share = Share PGN

## The common tags of a PGN, in Game details.

tag_event = Event
tag_site = Place
tag_date = Date
tag_round = Round
tag_white = White
tag_black = Black
tag_result = Result
tag_time_control = Time control
tag_white_elo = White's rating
tag_black_elo = Black's rating
tag_opening = Opening
tag_termination = Ending
tag_variant = Variant
