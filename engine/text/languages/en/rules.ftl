### Why a move is refused, and why a position cannot be set up.

## To the player whose move it was. $piece, $occupant, $blocker, $pinner, $checker and $attacker are `placed`.

refusal_game_over = The game is over, so no more moves can be made.
refusal_unreadable = That does not read as a move: try one like e4, { letter_knight }f3, O-O or e2e4.
refusal_ambiguous = Your { FORM($role, "plural") } on { $first } and { $second } can both go to { $to }, so say which one, as in { $first }{ $to }.
refusal_promotion_missing = A pawn that reaches { $to } must become a queen, rook, bishop or knight: choose one.
refusal_no_piece = There is no piece on { $square }.
refusal_no_such_piece = You have no such { $role } to move to { $square }.
refusal_not_your_piece = The { $piece } is { $side }, and it is { FORM($turn, "possessive") } move.
refusal_own_piece = Your own { FORM($occupant, "role") } is on { FORM($occupant, "square") }, and you cannot take it.
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] A pawn steps one square ahead, or two from its starting row, so it cannot go from { $from } to { $to }.
        [role_knight] A knight moves in an L, two squares one way and one across, so it cannot go from { $from } to { $to }.
        [role_bishop] A bishop moves only along diagonals, so it cannot go from { $from } to { $to }.
        [role_rook] A rook moves only along rows and columns, so it cannot go from { $from } to { $to }.
        [role_queen] A queen moves only along rows, columns and diagonals, so it cannot go from { $from } to { $to }.
       *[role_king] A king moves one square at a time, so it cannot go from { $from } to { $to }.
    }
refusal_blocked = Your { FORM($piece, "role") } cannot jump over the { $blocker }.
refusal_pawn_blocked_next = Your pawn is blocked by the { $blocker }: a pawn can neither jump nor take straight ahead.
refusal_pawn_blocked = Your pawn is blocked by the { $blocker }: a pawn never takes straight ahead.
refusal_pawn_backward = Your pawn on { $pawn } cannot go back: pawns only move forward.
refusal_pawn_nothing_to_take = A pawn moves diagonally only to capture, and there is nothing to take on { $to }.
refusal_pawn_double_step = A pawn may step two squares only from its starting row, and yours is already on { $pawn }.
refusal_en_passant_expired = It is too late to take the pawn on { $victim } en passant: that must come right after its double step.
refusal_pinned = Your { FORM($piece, "role") } is pinned: moving it there would let the { $pinner } attack your king.
refusal_still_in_check = Your king is in check from the { $checker }, and that move does not stop it.
refusal_capture_into_check = Your king cannot take on { $to }, because the { $attacker } guards it.
refusal_into_check = Your king cannot go to { $to }, where the { $attacker } would attack it.
refusal_kings_adjacent = Two kings may never touch, and { $to } is next to the king on { $other_king }.
refusal_castle_king_moved = You cannot castle, because your king has already moved.
refusal_castle_rook_moved = You cannot castle on that side, because the rook from { $home } has already moved.
refusal_castle_no_right = You have no right to castle on the { $wing } side in this position.
refusal_castle_no_rook = You have no rook on { $home } to castle with.
refusal_castle_blocked = You cannot castle while the { $blocker } is in the way.
refusal_castle_in_check = You cannot castle out of check, and the { $checker } is giving check.
refusal_castle_through_check = Your king would cross { $square }, which the { $attacker } attacks.
refusal_castle_into_check = Your king would land on { $square }, which the { $attacker } attacks.

## What is wrong with a FEN, as a clause. $symbol comes in quotation marks.

fen_empty = the FEN is empty
fen_too_many_fields = the FEN has { $count } fields, and six is the most
fen_rows = the board field needs 8 rows and has { $count }
fen_row_length = row { $row } of the board field is not 8 squares long
fen_symbol = the board field has { $symbol }, which is neither a piece letter nor a number from 1 to 8
fen_turn = the side-to-move field must be w or b
fen_castling = the castling field has { $symbol }; it takes K, Q, k, q, file letters or a dash
fen_en_passant = the en passant field must be a square on the third or sixth row, or a dash
fen_halfmove_clock = the half-move clock field must be a whole number from 0 to 65535
fen_move_number = the move number field must be a whole number from 0 to 65535
fen_kings = { $side } has { $count } kings and needs exactly one
fen_pawn_on_end_row = there is a pawn on { $square }, and no pawn can stand on an end row
fen_waiting_side_in_check = { $side } is in check although it is not its move
