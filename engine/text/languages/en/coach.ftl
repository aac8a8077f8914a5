### What the coach says. A side, such as $mover or $winner, is side_you when it is the listener's.

## The verdict, and the better move. $best is a coach_move.

coach_best = That is the best move.
coach_good = That is a good move.
coach_better = { CAPITAL(FORM($best, "action")) } was better.
coach_better_because = { CAPITAL(FORM($best, "action")) } was better: it { $purpose }.
coach_better_mates = { CAPITAL(FORM($best, "action")) } was checkmate.
coach_better_saves = { CAPITAL(FORM($best, "action")) } keeps { FORM($victim, "owned_role") } safe.
coach_hard_to_find = Hardly anyone at { FORM($mover, "possessive") } rating would have seen it.

## Praise.

coach_only_move = Every other move was a mistake.
coach_rarely_found = Few players at { FORM($mover, "possessive") } rating find it.
coach_mistake_not_repeated = { CAPITAL($mover) } went wrong in this very position in another game, and not this time.

## A draw that is allowed or missed. $line is a coach_line, which a draw that comes $at_once does not have.

coach_repetition =
    { $at_once ->
        [yes] This brings the same position about for the third time, which is only a draw by repetition.
       *[no] Now { $line }, and the same position has come up three times, which is only a draw by repetition.
    }
coach_stalemate_trick = This allows a stalemate trick: { $line }, and taking it is stalemate, since { FORM($opponent, "possessive") } king cannot move.
coach_missed_repetition = { CAPITAL($mover) } missed a draw by repetition: { $line }, and the same position has come up three times.
coach_missed_stalemate = { CAPITAL($mover) } missed a draw by a stalemate trick: { $line }, and taking the checking piece is stalemate, since { FORM($mover, "possessive") } king cannot move.
coach_missed_perpetual_check = { CAPITAL($mover) } missed a draw by perpetual check: { $line }, and the king cannot get away from the checks.

coach_stalemate = This is stalemate, which is only a draw: { FORM($opponent, "possessive") } king is not in check, and nothing can move.
coach_perpetual_check = Now { $opponent } can check { FORM($mover, "possessive") } king again and again, which is only a draw: it begins when { $line }.

## A part of the evaluation, in an explanation that a program has kept.

coach_own_king = This leaves { FORM($mover, "possessive") } king open to attack.
coach_attack_on_king = This gives up a chance to attack { FORM($opponent, "possessive") } king.
coach_own_passed_pawn = This wastes the chance of a strong passed pawn, one that none of { FORM($opponent, "possessive") } pawns can stop.
coach_other_passed_pawn = This makes { FORM($opponent, "possessive") } passed pawn dangerous: none of { FORM($mover, "possessive") } pawns can stop it.
coach_pawns = This leaves { FORM($mover, "possessive") } pawns weak, and less able to guard each other.
coach_activity = This leaves { FORM($mover, "possessive") } pieces with less freedom than they could have had.

## A tactic that the move allowed. $motif is a coach_motif, $line a coach_line, and $line_and_outcome a coach_line_and_outcome.

coach_allows_long_mate =
    { $is_ignored ->
        [yes] This ignores the threat of { $motif }, which begins when { $line }.
       *[no] This allows { $motif }, which begins when { $line }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] This ignores the threat of { $motif }: { $line_and_outcome }.
       *[no] This allows { $motif }: { $line_and_outcome }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } was already under attack, and still is: { $line_and_outcome }.
       *[no] This leaves { FORM($victim, "owned") } under attack: { $line_and_outcome }.
    }
coach_trade_allows_motif = The trade is even, but it allows { $motif }: { $line_and_outcome }.
coach_trade_allows = The trade is even, but { $line_and_outcome }.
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
coach_capture_was_guarded = The { $bait } was guarded: the { $taker } takes back, and { $outcome }.
coach_capture_exchange =
    { $is_cheaper ->
        [yes] The { $taker } takes { FORM($victim, "owned") }, which is worth more, so { $outcome }.
       *[no] { CAPITAL(FORM($victim, "owned")) } has too few guards for its attackers: the { $taker } takes it, and { $outcome }.
    }

## A tactic that the move missed.

coach_missed_free_piece = { CAPITAL($winner) } missed a free { FORM($victim, "role") }: nothing guarded { FORM($victim, "owned") }, and the { $taker } could take it.
coach_missed_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL($winner) } missed a chance: the { $taker } can take { FORM($victim, "owned") }, which is worth more, and { $outcome }.
       *[no] { CAPITAL($winner) } missed a chance: { FORM($victim, "owned") } has too few guards, so the { $taker } can take it, and { $outcome }.
    }
coach_missed_order = { CAPITAL($winner) } could win { FORM($victim, "owned") } by an in-between move first: { $line_and_outcome }.
coach_missed_long_mate = { CAPITAL($winner) } missed { $motif }, which begins when { $line }.
coach_missed_motif = { CAPITAL($winner) } missed { $motif }: { $line_and_outcome }.
coach_missed = { CAPITAL($winner) } missed a chance: { $line_and_outcome }.

## Why the natural answer to a tactic fails. $why is a coach_line_and_outcome or a coach_reply.

coach_cannot_take_back = { CAPITAL($defender) } can't take back on { $square } with the { $role }, because then { $why }.
coach_taking_back_no_help = Taking back on { $square } does not help, because then { $why }.
coach_cannot_take = { CAPITAL($defender) } can't take the { $victim }, because then { $why }.
coach_reply_fails = If { $reply }, { $why }.
coach_reply_mate = { $line }, which is checkmate
coach_reply_long_mate = { $first }, which leads to { $motif }

## A hint: first the idea, and at last the move with its $purpose, which is a coach_purpose or a coach_principle.

coach_idea_motif = Look for { $motif }.
coach_idea_free_piece = Look for something that nothing guards.
coach_idea_gain = Look for a way to win material.
coach_idea_defend = { CAPITAL($opponent) } threatens { $threat }.
coach_idea_threaten = Look for a move that makes a threat.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = It { $purpose }.

## Why a puzzle's solution works.

coach_solution = It works because { $line_and_outcome }.
coach_solution_free_piece = It works because nothing guarded { FORM($victim, "owned") }.
coach_solution_mate =
    { $back_rank ->
        [yes] It works because { FORM($loser, "possessive") } own pieces keep the king on the back row, and nothing can block the check.
       *[no] It works because { FORM($loser, "possessive") } king has no safe square left, and nothing can take the attacker or block it.
    }

## A short word during a game.

coach_warning = Careful: { $opponent } threatens { $threat }.
coach_well_played = { CAPITAL(FORM($played, "action")) } was good: it { $purpose }.
coach_advice_early_queen = Bring out your knights and bishops before your queen, which is easy to chase.
coach_advice_development = Early in the game, try to bring out a new piece with every move.
coach_advice_king_cover = The pawns in front of your king protect it best where they began.
coach_advice_castling = Castle early: a king in the middle is easy to attack.
coach_advice_trades = When you have less material, keep the pieces on. Each trade helps the other side.
coach_advice_centre = Fight for the four centre squares with your pawns.
coach_advice_active_king = With few pieces left, your king is a fighter. Bring it forward.

## How a game went. $slip is a coach_slip.

coach_story_turned = The game turned on move { $number }, when { $slip }.
coach_story_win_slipped = The win slipped away on move { $number }, when { $slip }.
coach_story_gradual = No single mistake decided this game: { $winner } got the upper hand little by little.
coach_story_off_the_board = { CAPITAL($winner) } won, although { $loser } still had a game to play on the board.
coach_story_level = The game ends with neither side winning, and no mistake threw a win away.
coach_story_good_move = { CAPITAL($mover) } did well on move { $number }: { FORM($played, "action") }.
coach_story_sound_run =
    { $count ->
        [one] { CAPITAL($mover) } made a sound move along the way.
       *[other] { CAPITAL($mover) } played { $count } sound moves in a row.
    }
coach_slip_loose = { $mover } left a { $role } unguarded
coach_slip_allowed = { $mover } allowed { $motif }
coach_slip_lost = { $mover } gave up { $material }
coach_slip_missed = { $mover } missed { $motif }
coach_slip_missed_gain = { $mover } missed the chance to win { $material }
coach_slip_draw = { $mover } allowed a draw
coach_slip_move = { $mover } went wrong with { FORM($played, "action") }
