### What the coach says. A side, such as $mover or $winner, is side_you when it is the listener's.

## The verdict, and the better move. $best is a coach_move.

coach_best = That is the best move.
coach_good = That is a good move.
coach_better = { CAPITAL(FORM($best, "action")) } was better.
coach_better_mates = { CAPITAL(FORM($best, "action")) } was checkmate.
coach_better_saves = { CAPITAL(FORM($best, "action")) } keeps { FORM($victim, "owned_role") } safe.

## What is wrong with a move that allows no tactic.

coach_stalemate = This is stalemate, which is only a draw: { FORM($opponent, "possessive") } king is not in check, and nothing can move.
coach_perpetual_check = Now { $opponent } can check { FORM($mover, "possessive") } king again and again, which is only a draw.
coach_own_king = This leaves { FORM($mover, "possessive") } king open to attack.
coach_attack_on_king = This gives up a chance to attack { FORM($opponent, "possessive") } king.
coach_own_passed_pawn = This wastes the chance of a strong passed pawn, one that none of { FORM($opponent, "possessive") } pawns can stop.
coach_other_passed_pawn = This makes { FORM($opponent, "possessive") } passed pawn dangerous: none of { FORM($mover, "possessive") } pawns can stop it.
coach_pawns = This leaves { FORM($mover, "possessive") } pawns weak, and less able to guard each other.
coach_activity = This leaves { FORM($mover, "possessive") } pieces with less freedom than they could have had.

## A tactic that the move allowed. $motif is a coach_motif, $line a coach_line, and $line_and_outcome a coach_line_and_outcome.

coach_allows_long_mate = This allows { $motif }, which begins when { $line }.
coach_ignores_long_mate = This ignores the threat of { $motif }, which begins when { $line }.
coach_allows_motif = This allows { $motif }: { $line_and_outcome }.
coach_ignores_motif = This ignores the threat of { $motif }: { $line_and_outcome }.
coach_allows = Now { $line_and_outcome }.

## A piece that is simply taken. $moved is the role that moved, and $is_all says that nothing else changes hands.

coach_capture_ignored =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } was already under attack, and now the { $taker } takes it.
       *[no] { CAPITAL(FORM($victim, "owned")) } was already under attack, and now the { $taker } takes it: in all, { $outcome }.
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] Moving the { $moved } leaves { FORM($victim, "owned") } unguarded, and the { $taker } takes it.
       *[no] Moving the { $moved } leaves { FORM($victim, "owned") } unguarded, and the { $taker } takes it: in all, { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] Moving the { $moved } leaves { FORM($victim, "owned") } without enough guards, and the { $taker } takes it.
       *[no] Moving the { $moved } leaves { FORM($victim, "owned") } without enough guards, and the { $taker } takes it: in all, { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Moving the { $moved } opens the way for the { $taker } to take { FORM($victim, "owned") }.
       *[no] Moving the { $moved } opens the way for the { $taker } to take { FORM($victim, "owned") }: in all, { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] Nothing guards { FORM($victim, "owned") }, so the { $taker } takes it.
       *[no] Nothing guards { FORM($victim, "owned") }, so the { $taker } takes it: in all, { $outcome }.
    }
coach_capture_exchange = The { $taker } takes { FORM($victim, "owned") }, and even with the best answer { $outcome }.

## A tactic that the move missed.

coach_missed_free_piece = { CAPITAL($winner) } missed a free { FORM($victim, "role") }: nothing guarded { FORM($victim, "owned") }, and the { $taker } could take it.
coach_missed_long_mate = { CAPITAL($winner) } missed { $motif }, which begins when { $line }.
coach_missed_motif = { CAPITAL($winner) } missed { $motif }: { $line_and_outcome }.
coach_missed = { CAPITAL($winner) } missed a chance: { $line_and_outcome }.

## What a hinted move is for. "It" is the move, and $gain is a coach_gain.

coach_hint_mate = It is checkmate.
coach_hint_long_mate = It leads to { $motif }.
coach_hint_free_piece = Nothing guards that { FORM($victim, "role") }.
coach_hint_fork = It forks the { $one } and the { $other }, and { $gain }.
coach_hint_trap = It traps the { $victim }.
coach_hint_motif = It { $gain }, by { $motif }.
coach_hint_gain_later = In a few moves it { $gain }.
coach_hint_gain = It { $gain }.
coach_hint_stops_capture = It deals with the threat to { FORM($victim, "owned") }.
coach_hint_stops_mate = It stops the threat of checkmate.
coach_hint_stops_motif = It stops the threat of { $motif }.
coach_hint_stops_loss = Otherwise { $outcome }.
