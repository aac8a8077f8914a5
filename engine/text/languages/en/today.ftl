### The plan for today, the calendar and the milestones.

today_title = Today
today_minutes = Time each day
today_begin = Begin
today_continue = Go on
today_see_course = See the whole course
today_part_done = (done)

## The parts. $lesson is a title.

today_missed =
    { $count ->
        [one] 1 missed exercise
       *[other] { NUMBER($count) } missed exercises
    }
today_mistakes =
    { $count ->
        [one] 1 mistake from your games
       *[other] { NUMBER($count) } mistakes from your games
    }
today_lines = { count_positions } of your { $side } repertoire
today_next_lesson =
    { $count ->
        [one] A lesson: { $lesson }
       *[other] { $count } lessons, from “{ $lesson }”
    }
today_lessons =
    { $count ->
        [one] A lesson
       *[other] { $count } lessons
    }
today_puzzles = { count_puzzles }: { $pattern }
today_game = A game against { $opponent }
today_game_played = A game
today_review = Its review

## The end.

today_done = That is all for today.
today_learnt = You learnt “{ $lesson }”.
today_put_right = You got { count_positions } right that had beaten you before.
today_solved = You solved { count_puzzles }.

## The calendar. $weekday is from 1, for Monday.

calendar_title = Days practised
calendar_days =
    { $count ->
        [0] The days on which you play or practise will show here.
       *[other] { count_days } in these five weeks.
    }
calendar_weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## The milestones.

milestones_title = Milestones
milestone_first_mate = Give checkmate in a game
milestone_nothing_left_loose = Play a whole game with no piece left to be taken for nothing
milestones_beaten = You have beaten { $count } of the { $all } characters.
milestone_character =
    { $is_beaten ->
        [yes] { $opponent }, beaten
       *[no] { $opponent }, not yet beaten
    }
