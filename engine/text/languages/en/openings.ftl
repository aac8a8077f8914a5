### Openings: the explorer, the repertoires and their drill. Moves such as $played come with their numbers.

opening_coded = { $eco } { $name }
count_chapters =
    { $count ->
        [one] { NUMBER($count) } chapter
       *[other] { NUMBER($count) } chapters
    }
count_positions =
    { $count ->
        [one] { NUMBER($count) } position
       *[other] { NUMBER($count) } positions
    }

## The explorer.

explorer_open = Explore
explorer_sample = Whose games
explorer_moves = Moves played here
sample_under = People under { $rating }
sample_between = People from { $from } to { $to }
sample_from = People from { $rating } up
sample_own = My games as { $side }
sample_library = All games in the library
explorer_games = { NUMBER($count) }
explorer_rare = <1%
explorer_row = { $san }: { count_games }, or { $percent }%.
explorer_scores = { CAPITAL($first) } won { $first_won }%, { $second } won { $second_won }%, and { $drawn }% were drawn.
explorer_in_repertoire = It is in your { $side } repertoire.
explorer_people = From { count_games } on Lichess. Rare moves are left out.
explorer_too_few = Too few games have come this way to say what people play.
explorer_library = From { count_games } in your library.
explorer_none = No game in your library has gone on from here.
explorer_none_own = None of your games has gone on from here. An imported game is yours once Games knows your name.
explorer_indexing = Your games are still being read: { $percent }% so far.
explorer_list_games =
    { $count ->
        [one] Show the game that came here
       *[other] Show the { count_games } that came here
    }
explorer_read = Read about this opening
explorer_add = Add to { $side } repertoire
explorer_added = The line is in your { $side } repertoire.
filter_position = Only games that reached one position
filter_position_clear = Show games with any position

## A line on a Learn page.

line_play = Play it through
line_next_move = Next comes { $next }.
line_other_move = That is another line. This one goes on with { $next }.

## The repertoires.

practice_openings = Openings
practice_openings_about = Choose your first moves, and keep them fresh in a few minutes a day.
repertoire_title = { CAPITAL($side) } repertoire
repertoire_not_begun = Not begun
repertoire_due_in_short = { NUMBER($count) } due
repertoire_new_in_short = { NUMBER($count) } new
repertoire_due =
    { $count ->
        [one] { count_positions } is due
       *[other] { count_positions } are due
    }
repertoire_new = { count_positions } to learn
repertoire_how_it_goes = Each move is shown once, and then asked for at longer and longer intervals.
repertoire_seen = You have met { NUMBER($seen) } of its { count_positions }.
repertoire_learn = Learn
repertoire_drill = Drill
repertoire_drill_named = Drill your { $side } repertoire
repertoire_drill_anyway = Drill it anyway
repertoire_import = Import PGN
repertoire_export = Export as PGN
repertoire_remove_all = Remove all chapters
repertoire_add_line = Add a line
repertoire_empty = Choose your openings
repertoire_empty_advice = A repertoire is the moves that you mean to play. Take one of ours, play your own on the board, or import a study.
repertoire_chapters = Chapters
repertoire_chapters_about = Open one to read or change it.
repertoire_back = Back to the repertoire

starters_title = Ready to use
starter_add = Add
starter_add_named = Add { $name }
starter_e4 = 1. e4: the Italian Game
starter_e4_about = Open positions and quick attacks. The best first choice.
starter_d4 = 1. d4: the London System
starter_d4_about = One solid set-up against nearly everything.
starter_against_e4 = Against 1. e4: the Open Game
starter_against_e4_about = Answer with 1… e5, and meet the early attacks.
starter_against_d4 = Against 1. d4: the Queen's Gambit Declined
starter_against_d4_about = Hold the centre with 1… d5. It answers 1. c4 and 1. { letter_knight }f3 too.

chapter_own_lines = My lines
chapter_unnamed = Chapter
chapter_kept = Moves go into your { $side } repertoire
chapters_more = Show more of the other { count_chapters }
chapter_remove = Remove
chapter_remove_named = Remove { $name }
chapter_remove_title = Remove from the repertoire?
chapter_remove_warning = “{ $name }” will be removed for good. What you have learnt of its positions is kept, in case you add them again.
chapters_remove_warning = { count_chapters } will be removed for good. Export the repertoire first if you want a copy.

coverage_title = What it covers
coverage_about = Against players rated about { $rating }, you have an answer all the way to move { $moves } in { $percent }% of games.
coverage_by_move = The share of games with an answer, by move
coverage_move = Move { $number }
gaps_title = The likeliest replies that have no answer yet
gap_how_often =
    { $games ->
        [one] In most games
       *[other] In 1 game of { NUMBER($games) }
    }

departures_title = Your latest games
departure_player = You left your repertoire with { $played }: it has { $expected }.
departure_due = That position is due today.
departure_opponent = Your opponent left your repertoire with { $played }.
departure_line_ended = You followed your repertoire to its end, before { $played }.
departure_none = The game never left your repertoire.
departure_drill = Drill it
departure_add = Add an answer

## The drill. $words are the chapter's own.

drill_your_move = What do you play here?
drill_new_move = New: play { $answer }
drill_missed_move = Your move is { $answer }
drill_wrong = That is not in your repertoire
drill_right = Right
drill_line_ends = End of the line
drill_words = { $words }
drill_so_far = So far: { $moves }
drill_last_move = { $played }: { $words }
drill_missed =
    { $count ->
        [one] The move that you missed comes again soon.
       *[other] The { $count } moves that you missed come again soon.
    }
drill_next_line = Next line
drill_play_on = Play on
