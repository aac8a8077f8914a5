### A card, puzzle or drill on its board.

## The line under the title. $change comes with its sign.

exercise_last_card = That was the last one
exercise_more_to_go = { NUMBER($count) } more to go
exercise_to_go = { NUMBER($count) } to go
exercise_rating = Your puzzle rating: { $rating }
exercise_rating_changed = Your puzzle rating: { $rating } ({ $change })
exercise_moves = Moves: { $count }
exercise_fewest = Fewest possible: { $count }

## The status.

exercise_judging = Let me see…
exercise_keep_going = Right. Keep going
exercise_replying = Your opponent moves
exercise_wrong = Not that one
exercise_loses_draw = That loses the draw
exercise_loses_win = That loses the win
exercise_loses_rook = That loses a rook
exercise_held = Held
exercise_checkmate = Checkmate
exercise_found_at_last = That is the one
exercise_solved = Solved

## Hints, and the moves that they name. $action is exercise_castling or a move of chess.ftl.

exercise_hint_pattern = Hint: this one is about { FORM($pattern, "described") }. { FORM($pattern, "advice") }
exercise_hint_threat = Hint: your opponent threatens to { FORM($pattern, "threat") }. Stop that.
exercise_hint_allowed = Hint: the move in your game let your opponent { FORM($pattern, "threat") }.
exercise_hint_piece = Hint: move the piece on { $square }.
exercise_castling = castling to { $to }
exercise_was_right = { CAPITAL($action) } was right.
exercise_you_played = In the game you played { $action }.

## The task.

task_side = You are { $side }.
task_better_move = Find a better move.
task_hint_starts_over = A hint starts this card over.
task_tried_before = You have tried this one before, so your rating stays as it is.
task_next_move = Find the next move.
task_winning_move = Find the one move that wins.
task_defence = Your opponent threatens something. Find the one move that holds.
task_best_move = Find the best move.
task_mate_in = From here, mate can be forced in { count_moves }.
task_two_rooks = Take away one row after another with your rooks, and keep them from the king.
task_queen = Box the king in with your queen, bring up your own, and beware of stalemate.
task_rook = Shrink the box with your rook, with your king beside it.
task_pawn_win = Lead with your king, promote the pawn, and give checkmate.
task_pawn_hold = Stay in front of the pawn, and face the other king when it comes forward.

## How it went. $when, $effort and $record are in practice.ftl.

done_card_returns = This card comes back { $when }.
done_card_learnt = You have learnt this card.
done_card_early = This card was not due, so its schedule stays as it is.
done_pattern = { $pattern }.
done_difficulty = Difficulty { $difficulty }.
done_estimated_difficulty = Estimated difficulty { $difficulty }.
done_puzzle_helped = With a hint, your rating stays as it is.
done_stalemate = It is stalemate.
done_nothing_left = Nothing is left to mate you with.
done_pawn_stopped = The pawn cannot get through.
done_effort = You took { $effort }.
done_personal_best = That is a personal best.
done_earlier_best = { $record }.
done_drill_helped = With a hint or a take-back, it does not count as a best.

## Why a move throws a drill away. $other is the opponent's side.

slip_stalemate = It is stalemate: the { $other } king is not in check, and cannot move.
slip_unguarded = The { $other } king can take your { $piece }.
slip_too_little = A bishop or a knight alone cannot give checkmate.
slip_repetition = The position has come up three times, which is a draw.
slip_too_slow = You can no longer mate before the fifty-move draw.
slip_pawn_is_caught = The { $other } king catches your pawn, and yours cannot guard it in time.
slip_edge_pawn = A pawn on the edge cannot promote once the { $other } king gets to the corner, or shuts yours in there.
slip_opposition = The { $other } king steps to { $square } and faces yours. It has the opposition, so you cannot get past.
slip_blockade = The { $other } king steps to { $square }, and cannot be driven out of your pawn's way.
slip_win_is_gone = After that move, the game is no longer won.
slip_out_of_moves = You have used up your moves. Try again from the start.
slip_draw_is_gone = After that move, your opponent can force a win.
slip_pawn_runs = The pawn now runs through, and your king cannot stop it.
slip_key_square = The { $other } king can force its way to { $square }, ahead of its pawn, and see it through from there.
slip_squeezed = Your king will be squeezed out of the pawn's way, and the pawn promotes.

## The buttons.

exercise_back = Back to Practice
exercise_show_piece = Show the piece
exercise_show_move = Show the move
exercise_skip = Skip
exercise_next = Next
exercise_finish = Finish
