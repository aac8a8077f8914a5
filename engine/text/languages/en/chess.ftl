### Pieces, sides and moves. Other messages take these as arguments, and a language adds the forms that it needs.

role_pawn = pawn
    .plural = pawns
role_knight = knight
    .plural = knights
role_bishop = bishop
    .plural = bishops
role_rook = rook
    .plural = rooks
role_queen = queen
    .plural = queens
role_king = king
    .plural = kings

## The second side is red or black, as the theme paints it. A sentence to a player may get side_you for their side.

side_white = white
    .possessive = white's
side_black = black
    .possessive = black's
side_red = red
    .possessive = red's
side_you = you
    .possessive = your

## The two ways to castle.

wing_short = short
wing_long = long

## A piece by its colour, and by its square.

piece = { $side } { $role }
placed = { $role } on { $square }
    .the = the { placed }
    .role = { $role }
    .square = { $square }

## A move, as it can follow a colon. $piece and $victim are `placed`.

move_castle = castle on the { $wing } side
move_quiet = { FORM($piece, "role") } from { FORM($piece, "square") } to { $to }
move_capture = { $piece } takes the { $victim }
move_en_passant = pawn on { $from } takes the { $victim } en passant
move_promotion = { move_quiet }, becoming a { $promotion }
move_capture_promotion = { move_capture }, becoming a { $promotion }
