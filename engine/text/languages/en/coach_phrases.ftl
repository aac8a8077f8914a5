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
coach_move_capture_check = { FORM($piece, "owned_role") } takes the { $victim } with check
    .action = taking the { $victim } with the { FORM($piece, "role") }
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } takes back with check
       *[no] { FORM($piece, "owned_role") } takes back
    }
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
coach_motif_decoy = a decoy and { $motif }
coach_motif_x_ray = an X-ray, in which one piece backs up another through an enemy piece
coach_motif_in_between_move = an in-between move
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

## What is threatened, as it follows "threatens".

coach_threat_mate = checkmate with the { $role } on { $square }
coach_threat_long_mate = checkmate in { number_word } moves, beginning with { FORM($first, "action") }
coach_threat_capture = to take { FORM($victim, "owned") }
coach_threat_either = to take either { FORM($victim, "owned") } or the { $other }
coach_threat_shut_in = to take { FORM($victim, "owned") }, which is running out of squares
coach_threat_pinned = to take { FORM($victim, "owned") }, which is pinned to the king
coach_threat_by_another = to take { FORM($victim, "owned") } with the { $taker }
coach_threat_fork = a fork with the { $role } on { $square }
coach_threat_trap = to trap { FORM($victim, "owned") }
coach_threat_promotion = to promote a pawn
coach_threat_piece = to win a { $role }, beginning with { FORM($first, "action") }
coach_threat_material = to win material by { FORM($first, "action") }

## What happens on the board. $lead is a list of coach_moves, and $last a coach_move or one of the clauses below.

coach_line_then = { LIST($lead, list_comma) }, and { $last }
coach_line_then_more = { $first }; { $rest }
coach_line_at_last = { LIST($lead, list_comma) }, and in the end { $last }

## The move, $first, that makes a motif. $is_mover says that its own piece is the one that attacks.

coach_line_attack = { $first } and attacks { FORM($victim, "owned") }
coach_line_second_attack = { $first } and attacks { FORM($victim, "owned") } while the { $other } is under attack too
coach_line_second_discovery = { $first } and attacks { FORM($victim, "owned") }, while it clears the way for the { $attacker } to attack the { $other }
coach_line_mate_at_last = { $first }; in the end the { $role } mates on { $square }
coach_line_threat = { $first } and threatens { $threat }
coach_line_fork = { $first } and attacks both { FORM($one, "owned") } and the { $other }
coach_line_skewer =
    { $is_mover ->
        [yes] { $first } and attacks { FORM($front, "owned") }, with the { $behind } behind it
       *[no] { $first }, and the { $attacker } attacks { FORM($front, "owned") }, with the { $behind } behind it
    }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, and { FORM($pinned, "owned") } cannot move away without exposing the { FORM($behind, "role") }
       *[no] { $first }, and { FORM($pinned, "owned") } cannot move away without exposing the { FORM($behind, "role") } to the { $pinner }
    }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, and { FORM($pinned, "owned") } cannot take on { $square } without exposing the { FORM($behind, "role") }
       *[no] { $first }, and { FORM($pinned, "owned") } cannot take on { $square } without exposing the { FORM($behind, "role") } to the { $pinner }
    }
coach_line_discovery = { $first }, which clears the way for the { $attacker } to attack { FORM($target, "owned") }
coach_line_double_check = { $first }, a double check together with the { $attacker }
coach_line_trap = { $first }, and { FORM($victim, "owned") } is attacked and has no safe square
coach_line_takes_guard = { $first }, which removes the only guard of the { $victim }
coach_line_guard_lured = { $first }, and { FORM($defender, "owned") }, the only guard of the { $victim }, is drawn away
coach_line_overload = { $first }, and { FORM($defender, "owned") } is overloaded: it cannot take back and still guard the { $victim }
# Here $first is the line's first move.
coach_line_promotion =
    { $runs ->
        [yes] { $first }, and nothing can catch it before it reaches { $square }
       *[no] { $first }, and in the end a pawn reaches { $square }
    }

## A line, and what comes of it.

coach_line_and_outcome = { $line }, so { $outcome }
coach_line_and_price = { $line }, and even with the best defence { $outcome }

## What a move does, as it follows "it". $gain is a coach_gain.

coach_purpose_mate = is checkmate
coach_purpose_long_mate = leads to { $motif }
coach_purpose_free_piece = wins a { FORM($victim, "role") } that nothing guards
coach_purpose_fork = forks the { $one } and the { $other }, and { $gain }
coach_purpose_pin = uses the pin of the { $pinned } against the { FORM($behind, "role") }, and { $gain }
coach_purpose_trap = traps the { $victim }
coach_purpose_motif = { $gain }, by { $motif }
coach_purpose_gain_after = { $gain } once { $rest }
coach_purpose_threat = threatens { $threat }
coach_purpose_threat_and_gain = threatens { $threat }, and so { $gain }
coach_purpose_stops_capture = deals with the threat to { FORM($victim, "owned") }
coach_purpose_stops_mate = stops the threat of checkmate
coach_purpose_stops_pawn = stops the pawn from promoting
coach_purpose_stops_motif = stops the threat of { $motif }
coach_purpose_stops_loss = stops the threat to win { $material }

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
