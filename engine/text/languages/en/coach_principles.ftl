### What a quiet move does well or badly. $mover made the move, and $piece is a coach_piece.

## What it does, as it follows "it". The idea is a hint's first stage, and gives away neither piece nor move.

coach_principle_leaves_check = is the safest way out of check
    .idea = Compare the ways out of check: take, block, or step aside.
coach_principle_rescues = moves { FORM($piece, "owned_role") } out of danger
    .idea = Something of yours is in danger.
coach_principle_guards = protects { FORM($piece, "owned") }
    .idea = Something of yours needs protecting.
coach_principle_covers = guards { FORM($piece, "square") }, where { FORM($piece, "owned_role") } wants to go
    .idea = Guard a square that the other side wants.
coach_principle_blocks = gets to { FORM($piece, "square") } before { FORM($piece, "owned_role") } does
    .idea = Take a square before the other side does.
coach_principle_sells = gets a { $price } for { FORM($piece, "owned_role") }, which is lost anyway
    .idea = Get what you can for a piece that is lost.
coach_principle_strikes_back = gets the { $piece } in return
    .idea = Answer the threat with one of your own.
coach_principle_captures = takes the { FORM($piece, "role") } safely
    .idea = Look for a safe capture.
coach_principle_trades_when_ahead = trades pieces, which makes { FORM($mover, "possessive") } extra material count for more
    .idea = You are ahead in material, so look for a trade.
coach_principle_removes_attacker = gets rid of the attacking { FORM($piece, "role") }
    .idea = Get rid of an attacker.
coach_principle_damages_pawns = leaves { $opponent } with doubled pawns
    .idea = Look for a trade that spoils the other side's pawns.
coach_principle_castles = gets { FORM($mover, "possessive") } king out of the middle and brings a rook into play
    .idea = See to your king's safety.
coach_principle_develops = brings a new piece into play
    .idea = Bring a new piece into play.
coach_principle_takes_centre = fights for the centre
    .idea = Fight for the centre.
coach_principle_pins = pins the { $pinned } against the { FORM($behind, "role") }
    .idea = Look for a pin.
coach_principle_chases = gains time by attacking the { $piece }
    .idea = Gain time by attacking a piece with a cheaper one.
coach_principle_opens_king = breaks open the pawns in front of { FORM($opponent, "possessive") } king
    .idea = Break open the other king's cover.
coach_principle_attacks_kings_pawns = attacks the pawns in front of { FORM($opponent, "possessive") } king, to open a file against it
    .idea = Use a pawn to open a file against the other king.
coach_principle_attacks_king = starts an attack on { FORM($opponent, "possessive") } king, with more checks to come
    .idea = Go after the king.
coach_principle_stops_castling = makes { FORM($opponent, "possessive") } king move, so that it can never castle
    .idea = Keep the other king from castling.
coach_principle_drives_king = forces { FORM($opponent, "possessive") } king to move
    .idea = Look at your checks.
coach_principle_joins_attack = brings one more piece to bear on { FORM($opponent, "possessive") } king
    .idea = Bring another piece to the attack.
coach_principle_defends_king = brings one more defender to { FORM($mover, "possessive") } king
    .idea = Your king could use another defender.
coach_principle_escape_square = gives { FORM($mover, "possessive") } king a way off the back row
    .idea = Give your king some air.
coach_principle_open_file = puts the rook on a file that none of { FORM($mover, "possessive") } pawns blocks
    .idea = Make use of an open file.
coach_principle_seventh_row = brings the rook to the row where { FORM($opponent, "possessive") } pawns begin
    .idea = Get a piece deep into the other side's position.
coach_principle_behind_pawn = puts the rook behind the passed { $piece }, where it belongs
    .idea = Get behind the passed pawn.
coach_principle_stops_pawn = watches the path of the passed { $piece }
    .idea = Stop the passed pawn.
coach_principle_pushes_passed_pawn = takes a passed pawn nearer to promotion
    .idea = Passed pawns should be pushed.
coach_principle_makes_passed_pawn = makes a passed pawn, which no other pawn can stop
    .idea = Make a passed pawn.
coach_principle_opposition = takes the opposition: the kings face each other, and the other side has to move
    .idea = Take the opposition.
coach_principle_enters_square = steps into the square of the { $piece }, near enough to catch it
    .idea = Get near enough to catch the pawn.
coach_principle_activates_king = brings { FORM($mover, "possessive") } king into play, as an ending demands
    .idea = In an ending, every piece has to work.
coach_principle_frees = gives { FORM($piece, "owned_role") } more room to work
    .idea = Give one of your pieces more room.
coach_principle_gains_space = gains space
    .idea = Gain some space.
coach_principle_waits = holds the position together better than any other move
    .idea = Nothing forcing works here, so look for a solid move.

## What is wrong with it. $line is the coach_line that shows this, unless it shows $at_once, and $first its first move.

coach_flaw_threat = Now { $line }.
coach_flaw_wrong_taker = Taking with the { $role } leaves { FORM($piece, "owned_role") } to be won: { $line }.
coach_flaw_weakens_king = That pawn was covering { FORM($mover, "possessive") } king, which is now open to attack once { $line }.
coach_flaw_open_to_check = This opens { FORM($mover, "possessive") } king: once { $line }, the queen can check it from { $square }.
coach_flaw_king_opened = Now { $line }, which breaks open the pawns in front of { FORM($mover, "possessive") } king.
coach_flaw_king_attacked = Now { FORM($mover, "possessive") } king comes under attack: { $line }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Now { FORM($mover, "possessive") } king can never castle, and is left in the middle.
       *[no] Now { $line }, so { FORM($mover, "possessive") } king can never castle, and is left in the middle.
    }
coach_flaw_king_in_the_middle = This leaves { FORM($mover, "possessive") } king in the middle, where it is easy to attack.
coach_flaw_early_queen = This brings the queen out too early, while { FORM($mover, "possessive") } other pieces are still at home, and it can be chased about.
coach_flaw_slow_development = This brings no new piece out, while { number_word } of { FORM($mover, "possessive") } knights and bishops are still at home.
coach_flaw_loses_time = This loses time: { $first } and chases { FORM($piece, "owned_role") } away again.
coach_flaw_driven_away = Now { $first }, which gains space and drives { FORM($piece, "owned_role") } out of the way, to { $square }.
coach_flaw_gives_up_square =
    { $is_outpost ->
        [yes] { CAPITAL(FORM($mover, "possessive")) } { $role } was guarding { $square }, and now { $line }, where no pawn can drive it away.
       *[no] { CAPITAL(FORM($mover, "possessive")) } { $role } was guarding { $square }, and now { $line }.
    }
coach_flaw_pin = Now { $line } and pins { FORM($pinned, "owned") } to the { FORM($behind, "role") }, so that it no longer really guards anything.
coach_flaw_centre = This gives up the centre: { $line }.
coach_flaw_lets_piece_in = This lets a piece into { FORM($mover, "possessive") } half of the board: { $line }.
coach_flaw_trades_when_behind = This trades pieces while { FORM($opponent, "possessive") } side has more material, and each trade makes that lead count for more.
coach_flaw_trades_attack_away = This trades the queens, which ends { FORM($mover, "possessive") } attack on { FORM($opponent, "possessive") } king.
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] This spoils { FORM($mover, "possessive") } pawns: the one on { $square } is doubled.
       *[no] Now { $line }, which spoils { FORM($mover, "possessive") } pawns: the one on { $square } is doubled.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes] This isolates { FORM($mover, "possessive") } pawn on { $square }: no other pawn can ever guard it.
       *[no] Now { $line }, which isolates { FORM($mover, "possessive") } pawn on { $square }: no other pawn can guard it.
    }
coach_flaw_shuts_in = Now { $line }, and { FORM($piece, "owned") } is shut in, with hardly a safe square.
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] This gives { $opponent } a passed pawn on { $square }, which no pawn can stop.
       *[no] Now { $first }, and { FORM($opponent, "possessive") } passed pawn gets to { $square }, with no pawn to stop it.
    }
coach_flaw_passed_pawn_runs = Now { FORM($opponent, "possessive") } passed pawn runs on to { $square }, and no pawn can stop it.
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] This trades the last pieces, and the ending with only kings and pawns is lost for { $mover }.
       *[no] This trades the last pieces, and the ending with only kings and pawns offers { $mover } much less.
    }
coach_flaw_leaves_square = { CAPITAL(FORM($mover, "possessive")) } king is now outside the square of the { $piece }, too far away to catch it.
coach_flaw_opposition = Now { $line } and takes the opposition: the kings face each other, and it is { FORM($mover, "possessive") } turn to give way.
coach_flaw_passive_king = This lets { FORM($opponent, "possessive") } king become the active one: it walks to { $square }, close to { FORM($mover, "possessive") } pawns.
