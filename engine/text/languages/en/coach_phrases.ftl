### What the coach's sentences take as arguments.

# A side has only one king, so its square goes unsaid.
coach_piece =
    { ID($role) ->
        [role_king] { $role }
       *[other] { $role } on { $square }
    }
    .owned = { FORM($owner, "possessive") } { coach_piece }
    .owned_role = { FORM($owner, "possessive") } { $role }
    .role = { $role }
    .square = { $square }

## A move, as a clause. Its action can be the subject of a sentence.

coach_move_castle = { FORM($piece, "owned_role") } castles
    .action = castling { $wing }
coach_move_capture_promotion = { FORM($piece, "owned_role") } becomes a { $promotion } by taking the { $victim }
    .action = making a { $promotion } by taking the { $victim }
coach_move_promotion = { FORM($piece, "owned_role") } becomes a { $promotion } on { $to }
    .action = making a { $promotion } on { $to }
coach_move_capture = { FORM($piece, "owned_role") } takes the { $victim }
    .action = taking the { $victim } with the { FORM($piece, "role") }
coach_move_check = { FORM($piece, "owned_role") } goes to { $to } with check
    .action = { FORM($piece, "role") } to { $to }, with check,
coach_move_quiet = { FORM($piece, "owned_role") } goes to { $to }
    .action = { FORM($piece, "role") } to { $to }

## A better move that only its starting square tells from the one that was played.

coach_move_twin_capture =
    .action = taking with the { FORM($piece, "role") } from { FORM($piece, "square") }
coach_move_twin =
    .action = { FORM($piece, "role") } from { FORM($piece, "square") } to { $to }

## The motifs that have a name.

coach_motif_fork = a fork
coach_motif_pin = a pin
coach_motif_skewer = a skewer
coach_motif_discovered_attack = a discovered attack
coach_motif_mate =
    { $count ->
        [1] checkmate
       *[other] checkmate in { number_word } moves
    }
coach_motif_back_rank_mate =
    { $count ->
        [1] checkmate on the back row
       *[other] checkmate on the back row in { number_word } moves
    }

## What happens on the board, from the line's $first move up to the motif. $when says how soon the motif comes: by the
## `same` piece as it lands, `next`, or `later`.

coach_line_capture = { FORM($taker, "owned") } takes the { $victim }
coach_line_attack =
    { $when ->
        [same] { $first } and attacks { FORM($victim, "owned") }
        [next] { $first }, and the { $attacker } attacks { FORM($victim, "owned") }
       *[later] { $first }, and later the { $attacker } attacks { FORM($victim, "owned") }
    }
coach_line_fork =
    { $when ->
        [same] { $first } and attacks both { FORM($one, "owned") } and the { $other }
        [next] { $first }, and the { $attacker } attacks both { FORM($one, "owned") } and the { $other }
       *[later] { $first }, and later the { $attacker } attacks both { FORM($one, "owned") } and the { $other }
    }
coach_line_skewer =
    { $when ->
        [same] { $first } and attacks { FORM($front, "owned") }, with the { $behind } behind it
        [next] { $first }, and the { $attacker } attacks { FORM($front, "owned") }, with the { $behind } behind it
       *[later] { $first }, and later the { $attacker } attacks { FORM($front, "owned") }, with the { $behind } behind it
    }
coach_line_pin =
    { $when ->
        [same] { $first }, and { FORM($pinned, "owned") } cannot move away without exposing the { FORM($behind, "role") }
        [next] { $first }, and { FORM($pinned, "owned") } cannot move away without exposing the { FORM($behind, "role") } to the { $pinner }
       *[later] { $first }, and later { FORM($pinned, "owned") } cannot move away without exposing the { FORM($behind, "role") } to the { $pinner }
    }
coach_line_pinned_guard =
    { $when ->
        [same] { $first }, and { FORM($pinned, "owned") } cannot take on { $square } without exposing the { FORM($behind, "role") }
        [next] { $first }, and { FORM($pinned, "owned") } cannot take on { $square } without exposing the { FORM($behind, "role") } to the { $pinner }
       *[later] { $first }, and later { FORM($pinned, "owned") } cannot take on { $square } without exposing the { FORM($behind, "role") } to the { $pinner }
    }
coach_line_discovery = { $first }, which clears the way for the { $attacker } to attack { FORM($target, "owned") }
coach_line_later_discovery = { $first }, and later the { FORM($mover, "role") }'s move to { FORM($mover, "square") } clears the way for the { $attacker } to attack { FORM($target, "owned") }
coach_line_trap =
    { $when ->
        [later] { $first }, and later { FORM($victim, "owned") } is attacked and has no safe square
       *[next] { $first }, and { FORM($victim, "owned") } is attacked and has no safe square
    }
# The first move is the capture of the guard.
coach_line_takes_guard = { $first }, the only guard of the { $victim }
coach_line_guard_taken =
    { $when ->
        [later] { $first }, and later { FORM($defender, "owned") }, the only guard of the { $victim }, is taken
       *[next] { $first }, and { FORM($defender, "owned") }, the only guard of the { $victim }, is taken
    }
coach_line_guard_lured =
    { $when ->
        [later] { $first }, and later { FORM($defender, "owned") }, the only guard of the { $victim }, is drawn away
       *[next] { $first }, and { FORM($defender, "owned") }, the only guard of the { $victim }, is drawn away
    }
coach_line_promotion = { $first }, and later a pawn reaches { $square }

## A line, and what comes of it.

coach_line_and_outcome = { $line }, and { $outcome }
coach_line_and_outcome_later = { $line }, and a few moves later { $outcome }
coach_line_and_outcome_so = { $line }, so { $outcome }

## What comes of a line for a side, and what a move gains. $material is a coach_material.

coach_outcome_promotion =
    { ID($winner) ->
        [side_you] you get a new { $role }
       *[other] { $winner } gets a new { $role }
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] you win { $material }
       *[other] { $winner } wins { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] you lose { $material }
       *[other] { $loser } loses { $material }
    }
coach_gain_promotion = makes a new { $role }
coach_gain_material = wins { $material }

## $won and $given are lists of coach_pieces, the dearest first.

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } for { LIST($given, list_comma, list_and) }
coach_material_unnamed = material
coach_pieces =
    { $count ->
        [one]
            { ID($role) ->
                [role_queen] the queen
               *[other] a { $role }
            }
       *[other] { number_word } { FORM($role, "plural") }
    }
