### What surrounds the Learn pages, which are Markdown in ui/content.

learn_no_hits = Nothing matches. Try a shorter word, such as castle or draw.
learn_partial_hits = No passage has all your words. These come nearest.
learn_hits =
    { $count ->
        [one] { NUMBER($count) } passage
       *[other] { NUMBER($count) } passages
    }
learn_hit_under_heading = { $page }: { $heading }
learn_solved = Solved.
learn_not_quite = Not quite.

## Finding the way.

learn_back = Back to the game
learn_back_to_exercise = Back to the exercise
learn_back_to_lesson = Back to the lesson
learn_back_to_progress = Back to Progress
learn_back_to_board = Back to the board
learn_contents = Contents
learn_results = Results
learn_all_pages = Show all pages
learn_title = Learn chess
learn_search = Search all pages
learn_neighbours = Previous and next page
learn_previous = Previous
learn_next = Next

## A board to try a move on.

learn_try_it = Try it
learn_how_to_move = Drag a piece, or tap it and then its square.

## Starting a game from a page, while another is in progress.

learn_play_title = Start another game?
learn_play_keeps = You have a game in progress. It will be kept, and you can resume it from New game.
learn_play_agree = Keep it and start
