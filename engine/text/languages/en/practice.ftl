### The Practice page.

## A motif as a heading, as it stands in a sentence, as a sentence of advice, and as what an opponent may do.

pattern_back_rank_mate = Back-rank mate
    .lower = back-rank mate
    .described = a back-rank mate
    .advice = The king is shut in by its own pieces.
    .threat = give mate on your back rank
pattern_mate_in_one = Mate in 1
    .lower = mate in 1
    .described = a mate in one
    .advice = Look at every check.
    .threat = give mate at once
pattern_mate_in_two = Mate in 2
    .lower = mate in 2
    .described = a mate in two
    .advice = Look for a move that leaves few replies.
    .threat = force mate in two
pattern_longer_mate = Longer mate
    .lower = longer mate
    .described = a mate in three or more
    .advice = Keep giving check while you can.
    .threat = force mate
pattern_fork = Fork
    .lower = fork
    .described = a fork
    .advice = Attack two pieces with one.
    .threat = fork two of your pieces
pattern_skewer = Skewer
    .lower = skewer
    .described = a skewer
    .advice = Drive one piece away, and take the one behind it.
    .threat = win a piece with a skewer
pattern_discovered_attack = Discovered attack
    .lower = discovered attack
    .described = a discovered attack
    .advice = Move one piece out of the way of another.
    .threat = uncover an attack
pattern_pin = Pin
    .lower = pin
    .described = a pin
    .advice = Find the piece that cannot leave its line.
    .threat = win material with a pin
pattern_trapped_piece = Trapped piece
    .lower = trapped piece
    .described = a trapped piece
    .advice = Find the one that has nowhere to go.
    .threat = trap one of your pieces
pattern_removed_defender = Removing the guard
    .lower = removing the guard
    .described = a guard that can be taken or drawn away
    .advice = Find what only one piece protects.
    .threat = remove the guard of one of your pieces
pattern_promotion = Promotion
    .lower = promotion
    .described = a pawn that can promote
    .advice = See what stands in its way.
    .threat = promote a pawn
pattern_hanging_piece = Hanging piece
    .lower = hanging piece
    .described = a piece that is not guarded well enough
    .advice = Look at every capture.
    .threat = take a piece that is not guarded well enough
pattern_defence = Defence
    .lower = defence
    .described = a threat that only one move meets
    .advice = Ask what your opponent would do with another move.
    .threat = go on with the attack

topic_mistakes = Your mistakes
topic_tactics = Tactics
topic_imported = Imported puzzles
topic_two_rooks = Mate with two rooks
topic_queen = Mate with the queen
topic_rook = Mate with the rook
topic_pawn_win = Win with a pawn
topic_pawn_hold = Hold against a pawn

## What to do next, and why.

next_review = Review your last game
next_review_reason = The coach finds your mistakes, and each becomes a card here.
next_mistakes =
    { $count ->
        [one] Put { NUMBER($count) } mistake right
       *[other] Put { NUMBER($count) } mistakes right
    }
next_mistakes_reason = Find a better move than the one you played in your game.
next_pattern = Puzzles: { FORM($pattern, "lower") }
next_pattern_reason = In your reviewed games, this is what has cost you most.
next_puzzles = Solve a few puzzles
next_puzzles_reason = They get harder as you solve them, and easier when you do not.
next_drill_reason = It decides many games, and you have not done it without help yet.

## Cards. $when is one of the last four.

cards_none = Review a game, and each of your mistakes becomes a card that comes back until you know it.
cards_none_due = Nothing is due.
cards_next_due = The next card comes back { $when }.
cards_early = You can go through your cards now all the same, which leaves their schedule as it is.
cards_due =
    { $count ->
        [one] { NUMBER($count) } card is due.
       *[other] { NUMBER($count) } cards are due.
    }
cards_in_all = You have { NUMBER($count) } in all.
cards_learnt = You have learnt { NUMBER($learnt) } of { NUMBER($count) }.
wait_minutes = in { count_minutes }
wait_hours = in { count_hours }
wait_tomorrow = tomorrow
wait_days = in { count_days }

## The links beside a motif that has cost the player.

cost_learn = Learn: { $pattern }
cost_puzzles = Puzzles: { $pattern }

## Puzzles. $rating is shown in bold.

puzzles_rating = Your puzzle rating is { $rating }.
puzzles_solved = You have solved { NUMBER($solved) } of { NUMBER($tried) } without help.
puzzles_built_in = There are { count_puzzles }.
puzzles_with_imported = There are { count_puzzles }, and { NUMBER($imported) } that you imported.

## A drill's best so far. $effort is one of the last two, or count_moves.

drill_best = Best: { $effort }
drill_best_run = Best: held { count_times } running
drill_not_done = Not done without help yet
drill_not_tried = Not tried yet
effort_fewest = { count_moves }, the fewest possible
effort_more = { count_moves }, where { $fewest } would do

## Headings and buttons.

practice_import = Import Lichess puzzles
practice_remove = Remove imported puzzles
practice_remove_title = Remove the imported puzzles?
practice_remove_warning = Your rating and the built-in puzzles stay. You can import the file again.
practice_remove_agree = Remove
practice_next = Next for you
practice_start = Start
practice_choose_game = Choose a game to review
practice_mistakes = Practise your mistakes
practice_all_mistakes = Go through them again
practice_nothing_due = Nothing is due
practice_costs = What costs you most
practice_cost = What it has cost you
practice_learn = Learn
practice_puzzles = Puzzles
practice_any_puzzle = Any puzzle
practice_motifs = Motifs
practice_endgames = Endgames
practice_endgames_about = From a new position each time, against the best defence.

## Which puzzles, and the three-minute run. $time is like 2:05.

puzzles_difficulty = Difficulty
puzzles_easier = Easier
puzzles_usual = At my rating
puzzles_harder = Harder
puzzles_failed = Replay { NUMBER($count) } failed
topic_failed = Failed puzzles
topic_run = Three-minute run
run_standing = { $time } left · { $count } solved
run_penalty = That costs ten seconds.
run_over = Time is up
run_solved = You solved { count_puzzles }.
run_best = Your best run is { $count }.
run_again = Run again
