### The course. The lessons' own words are in their files.

## The path. $lesson and $stage are titles.

course_title = The course
course_reference = Look something up
course_back = Back to the course
course_next = Next
course_next_named = Next: { $lesson }
course_finished = You have finished the course
course_finished_about = Every lesson stays open, and what you missed still comes back.
course_missed = Missed exercises
course_missed_due =
    { $count ->
        [one] Try one missed exercise again
       *[other] Try { NUMBER($count) } missed exercises again
    }
course_placement = Where to start
course_find_stage = Find my stage in ten positions
course_test = Test
course_test_named = Test: { $stage }
course_test_out = Pass it to skip ahead
course_score = { $right } of { $asked } right
course_lessons_done = { $done } of { $all } lessons
course_stage_passed = Passed
course_play = Play { $opponent }
course_again = Do it again

## A step.

lesson_step = { $number } of { $all }
lesson_found = Found { $found } of { $all }
lesson_moves = Move { $made } of { $most }
lesson_star_moves = Moves: { $made } (can be done in { $fewest })
lesson_right = Right.
lesson_stalemate = Stalemate
lesson_check = Check
lesson_none_of_them = None of these
lesson_in_check = The king is in check, from the { $checker }.
lesson_not_in_check = Nothing attacks the king, so it is not in check.
lesson_can_move = There is still a move: { $action }.
lesson_cannot_move = Try each piece: there is no move left.
lesson_tap_star = Hint: tap the square with the star.
lesson_stars_on = Stars on { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Rings on { LIST($squares, list_comma, list_and) }.

## Collecting stars, which comes before the squares have names.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] A pawn steps one square ahead, or two from its starting row.
        [role_knight] A knight moves in an L: two squares one way, and one across.
        [role_bishop] A bishop moves only on a slant.
        [role_rook] A rook moves only in straight lines: up, down, left or right.
        [role_queen] A queen moves in a straight line or on a slant, and never turns on the way.
       *[role_king] A king steps only one square at a time.
    }
lesson_blocked = Your { $role } cannot jump over a piece. Find a way round.
lesson_own_piece = One of your own pieces is on that square already.
lesson_follow_arrow = Hint: follow the arrow.
lesson_taken = The { $role } would take your piece there.
lesson_star_out_of_reach = A star is now out of your reach.

## The end.

lesson_done = { $lesson }: done
lesson_score = You had { $right } of { $asked } right at the first try.
lesson_missed_return = What you missed will come back, so that you can get it right.
test_passed = You have passed
test_failed = Not yet
test_needs = It takes { $count } to pass, and you can try again at any time.
placement_start = Start with “{ $stage }”
placement_about = The lessons before it stay open.
