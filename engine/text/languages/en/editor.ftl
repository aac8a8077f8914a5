### The position editor.

## What it says of the position. $error is a fen_ message.

editor_no_king = { CAPITAL($side) } needs a king.
editor_kings = { CAPITAL($side) } has { $count } kings, and may have only one.
editor_waiting_side_in_check = The { $side } king is in check, so it cannot be { FORM($turn, "possessive") } move.
editor_fault = { CAPITAL($error) }.
editor_not_a_fen = That text is not a FEN, so the position stays as it was.
editor_unreadable_fen = The position stays as it was, since { $error }.
editor_nothing_to_play = There is nothing left to play.
editor_too_many = No real game could give { $side } so many pieces, but you can play it.
editor_ready = Ready, with { $side } to move.

# A right to castle.
editor_right = { CAPITAL($side) } { $wing }

## Tools and buttons.

editor_pieces = Pieces
editor_move = Move pieces
editor_move_advice = Move pieces, or choose one to add
editor_place_advice = Tap a square to put it there
editor_remove = Remove pieces
editor_remove_advice = Tap a piece to take it off
editor_play = Play
editor_clear = Clear
editor_start = Starting position
editor_paste_fen = Paste FEN
editor_turn = To move
editor_castling = May castle, with king and rook at home
editor_fen = FEN
