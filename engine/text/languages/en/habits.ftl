### What many games say about their player. A rate is a number that has been written already.

## Each habit's title, and what the player does.

habit_loose_piece = Loose pieces
    .you = You leave a piece loose
habit_ignored_threat = Overlooked threats
    .you = You overlook a threat
habit_allowed_fork = Walking into forks
    .you = You walk into a fork
habit_allowed_tactic = Allowing pins and skewers
    .you = You allow a pin, a skewer or a similar tactic
habit_allowed_mate = Allowing checkmate
    .you = You allow a checkmate that could have been stopped
habit_missed_capture = Missed captures
    .you = You miss something that you could simply take
habit_missed_fork = Missed forks
    .you = You miss a fork
habit_missed_tactic = Missed pins and skewers
    .you = You miss a pin, a skewer or a similar tactic
habit_missed_mate = Missed checkmates
    .you = You miss a checkmate
habit_early_queen = An early queen
    .you = You bring your queen out early
habit_king_in_the_middle = A king left in the middle
    .you = You leave your king in the middle
habit_ending_mistake = Mistakes in the ending
    .you = You go wrong in a quiet ending

habit_rate = { FORM($habit, "you") } { $rate } times a game. Players at your rating do it { $usual } times, and those 200 points above you { $above } times.
habit_share = { FORM($habit, "you") } in { $rate }% of your games. Players at your rating do it in { $usual }%, and those 200 points above you in { $above }%.
insights_more_needed =
    { $count ->
        [one] One more game is needed before anything can be said about your habits.
       *[other] { $count } more games are needed before anything can be said about your habits.
    }
insights_basis = From your latest { NUMBER($games) } games, beside players rated about { $rating }.
insights_no_habit = Nothing goes wrong clearly more often than is usual at your rating.
insights_costliest = No habit, but among what costs you most:

## Reviewing all of the player's games.

own_games_offer =
    { $count ->
        [one] One of your games has not been looked at for habits.
       *[other] Let the coach go through your { NUMBER($count) } games, and tell you what to work on.
    }
own_games_start = Review my games
own_games_resume = Carry on
own_games_pause = Pause
own_games_progress = { NUMBER($done) } of { NUMBER($all) } games reviewed
own_games_none = Play some games, or import your own and say which name is yours. After twenty, the coach can tell you what to work on.
own_games_unreadable =
    { $count ->
        [one] One game could not be read, and is left out.
       *[other] { NUMBER($count) } games could not be read, and are left out.
    }

## The Progress page.

habits_title = What to work on
habits_is_habit = A habit
habits_is_usual = Costly, but no habit
habits_you = You
habits_peers = Your rating
habits_above = 200 above
habits_examples = From your games
habits_example = Move { $number } of one of your games
habits_lesson = Read the lesson
habits_puzzles = Practise it
habits_trend = Month by month
habits_month = { $month }/{ $year }
insights_by_stage = By part of the game
insights_by_color = By colour
insights_as_side = As { $side }
insights_by_opening = By opening
insights_opening = Opening
insights_middlegame = Middlegame
insights_ending = Ending
insights_stage_note = Each bar has the games that ended there: won, drawn and lost, from the left.
insights_percent = { $percent }%
insights_accuracy = { $percent }% accuracy
insights_results = { $won } won, { $drawn } drawn, { $lost } lost
insights_turnarounds = Winning and losing positions
insights_converted = Winning positions won
insights_saved = Lost positions saved
insights_share = { NUMBER($part) } of { NUMBER($whole) }
insights_by_clock = Mistakes against time left
insights_clock_plenty = Over half
insights_clock_half = A quarter to half
insights_clock_quarter = A tenth to a quarter
insights_clock_little = Under a tenth
insights_mistakes_in_100 = { $count } in 100 moves
