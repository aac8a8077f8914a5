coach_best = C’est le meilleur coup.
coach_good = C’est un bon coup.
coach_better = Il valait mieux { FORM($best, "action") }.
coach_better_because = Il valait mieux { FORM($best, "action") } : ce coup { $purpose }.
coach_better_mates = Il y avait mat : il fallait { FORM($best, "action") }.
coach_better_saves = Pour sauver { FORM($victim, "owned_role") }, il fallait { FORM($best, "action") }.
coach_hard_to_find =
    { ID($mover) ->
        [side_you] À ton niveau, presque personne ne l’aurait vu.
       *[other] Presque aucun joueur du niveau { FORM($mover, "of") } ne l’aurait vu.
    }

coach_only_move = Tous les autres coups étaient des erreurs.
coach_rarely_found =
    { ID($mover) ->
        [side_you] Peu de joueurs de ton niveau le trouvent.
       *[other] Peu de joueurs du niveau { FORM($mover, "of") } le trouvent.
    }
coach_mistake_not_repeated = Dans une autre partie, { FORM($mover, "have") } fait une erreur dans cette même position, mais pas cette fois.

coach_repetition =
    { $at_once ->
        [yes] Ce coup amène la même position pour la troisième fois : ce n’est qu’une nulle par répétition.
       *[no] Maintenant, { $line }, et la même position apparaît pour la troisième fois : ce n’est qu’une nulle par répétition.
    }
coach_stalemate_trick = Ce coup permet une combinaison de pat : { $line }, et si l’on prend cette pièce, c’est pat, car { FORM($opponent, "king") } ne peut plus bouger.
coach_missed_repetition = { CAPITAL(FORM($mover, "have")) } manqué une nulle par répétition : { $line }, et la même position apparaît pour la troisième fois.
coach_missed_stalemate = { CAPITAL(FORM($mover, "have")) } manqué une combinaison de pat, qui faisait nulle : { $line }, et si l’on prend la pièce qui donne échec, c’est pat, car { FORM($mover, "king") } ne peut plus bouger.
coach_missed_perpetual_check = { CAPITAL(FORM($mover, "have")) } manqué une nulle par échec perpétuel : { $line }, et le roi ne peut pas échapper aux échecs.

coach_stalemate = C’est pat, donc seulement une nulle : { FORM($opponent, "king") } n’est pas en échec, et plus rien ne peut bouger.
coach_perpetual_check = Maintenant, { FORM($opponent, "have") } un échec perpétuel contre { FORM($mover, "king") }, et ce n’est qu’une nulle : pour commencer, { $line }.

coach_own_king = Ce coup expose { FORM($mover, "king") } à une attaque.
coach_attack_on_king = Ce coup laisse passer une occasion d’attaquer { FORM($opponent, "king") }.
coach_own_passed_pawn = Ce coup gâche l’occasion d’avoir un fort pion passé, qu’aucun { FORM($opponent, "of_pawns") } ne pourrait arrêter.
coach_other_passed_pawn = Ce coup rend { FORM($opponent, "passed_pawn") } dangereux : aucun { FORM($mover, "of_pawns") } ne peut l’arrêter.
coach_pawns = Ce coup affaiblit { FORM($mover, "pawns") }, qui se protègent moins bien entre eux.
coach_activity = Après ce coup, { FORM($mover, "pieces") } ont moins de liberté qu’elles n’auraient pu en avoir.

coach_allows_long_mate =
    { $is_ignored ->
        [yes] Ce coup ignore la menace { FORM($motif, "of") } : pour commencer, { $line }.
       *[no] Ce coup permet { $motif } : pour commencer, { $line }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] Ce coup ignore la menace { FORM($motif, "of") } : { $line_and_outcome }.
       *[no] Ce coup permet { $motif } : { $line_and_outcome }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } était déjà en prise, et l’est toujours : { $line_and_outcome }.
       *[no] Ce coup laisse en prise { FORM($victim, "owned") } : { $line_and_outcome }.
    }
coach_trade_allows_motif = L’échange est égal, mais il permet { $motif } : { $line_and_outcome }.
coach_trade_allows = L’échange est égal, mais { $line_and_outcome }.
coach_allows = Maintenant, { $line_and_outcome }.

coach_capture_ignored =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } était déjà en prise, et maintenant { $taker } { FORM($victim, "pronoun") } prend.
       *[no] { CAPITAL(FORM($victim, "owned")) } était déjà en prise, et maintenant { $taker } { FORM($victim, "pronoun") } prend : au total, { $outcome }.
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] Ce coup { FORM($moved, "of") } laisse { FORM($victim, "owned") } sans défense, et { $taker } { FORM($victim, "pronoun") } prend.
       *[no] Ce coup { FORM($moved, "of") } laisse { FORM($victim, "owned") } sans défense, et { $taker } { FORM($victim, "pronoun") } prend : au total, { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] Après ce coup { FORM($moved, "of") }, { FORM($victim, "owned") } n’a plus assez de défenseurs, et { $taker } { FORM($victim, "pronoun") } prend.
       *[no] Après ce coup { FORM($moved, "of") }, { FORM($victim, "owned") } n’a plus assez de défenseurs, et { $taker } { FORM($victim, "pronoun") } prend : au total, { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Ce coup { FORM($moved, "of") } ouvre la voie, et { $taker } prend { FORM($victim, "owned") }.
       *[no] Ce coup { FORM($moved, "of") } ouvre la voie, et { $taker } prend { FORM($victim, "owned") } : au total, { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] Rien ne défend { FORM($victim, "owned") }, alors { $taker } { FORM($victim, "pronoun") } prend.
       *[no] Rien ne défend { FORM($victim, "owned") }, alors { $taker } { FORM($victim, "pronoun") } prend : au total, { $outcome }.
    }
coach_capture_was_guarded =
    { FORM($bait, "gender") ->
        [feminine] { CAPITAL($bait) } était défendue : { $taker } reprend, et { $outcome }.
       *[masculine] { CAPITAL($bait) } était défendu : { $taker } reprend, et { $outcome }.
    }
coach_capture_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL($taker) } prend { FORM($victim, "owned") }, qui vaut plus, donc { $outcome }.
       *[no] { CAPITAL(FORM($victim, "owned")) } a trop peu de défenseurs face à ses attaquants : { $taker } { FORM($victim, "pronoun") } prend, et { $outcome }.
    }

coach_missed_free_piece = { CAPITAL(FORM($winner, "have")) } manqué { FORM($victim, "a_role") } en prise : rien ne défendait { FORM($victim, "owned") }, et { $taker } pouvait { FORM($victim, "pronoun") } prendre.
coach_missed_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($winner, "have")) } manqué une occasion : { $taker } peut prendre { FORM($victim, "owned") }, qui vaut plus, et { $outcome }.
       *[no] { CAPITAL(FORM($winner, "have")) } manqué une occasion : { FORM($victim, "owned") } a trop peu de défenseurs, donc { $taker } peut { FORM($victim, "pronoun") } prendre, et { $outcome }.
    }
coach_missed_order =
    { ID($winner) ->
        [side_you] Tu pouvais gagner { FORM($victim, "owned") } en jouant d’abord un coup intermédiaire : { $line_and_outcome }.
       *[other] { CAPITAL($winner) } pouvaient gagner { FORM($victim, "owned") } en jouant d’abord un coup intermédiaire : { $line_and_outcome }.
    }
coach_missed_long_mate = { CAPITAL(FORM($winner, "have")) } manqué { $motif } : pour commencer, { $line }.
coach_missed_motif = { CAPITAL(FORM($winner, "have")) } manqué { $motif } : { $line_and_outcome }.
coach_missed = { CAPITAL(FORM($winner, "have")) } manqué une occasion : { $line_and_outcome }.

coach_cannot_take_back =
    { ID($defender) ->
        [side_you] Tu ne peux pas reprendre en { $square } avec { FORM($role, "the") }, car alors { $why }.
       *[other] { CAPITAL($defender) } ne peuvent pas reprendre en { $square } avec { FORM($role, "the") }, car alors { $why }.
    }
coach_taking_back_no_help = Reprendre en { $square } ne sert à rien, car alors { $why }.
coach_cannot_take =
    { ID($defender) ->
        [side_you] Tu ne peux pas prendre { $victim }, car alors { $why }.
       *[other] { CAPITAL($defender) } ne peuvent pas prendre { $victim }, car alors { $why }.
    }
coach_reply_fails = Si { $reply }, { $why }.
coach_reply_mate = { $line }, et c’est mat
coach_reply_long_mate = { $first }, ce qui mène à { $motif }

coach_idea_motif = Cherche { $motif }.
coach_idea_free_piece = Cherche une pièce que rien ne défend.
coach_idea_gain = Cherche un moyen de gagner du matériel.
coach_idea_defend = { CAPITAL($opponent) } menacent { $threat }.
coach_idea_threaten = Cherche un coup qui crée une menace.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = Ce coup { $purpose }.

coach_solution = Ça marche parce que { $line_and_outcome }.
coach_solution_free_piece = Ça marche parce que rien ne défendait { FORM($victim, "owned") }.
coach_solution_mate =
    { $back_rank ->
        [yes] Ça marche parce que { FORM($loser, "king") } est bloqué sur la dernière rangée par ses propres pièces, et que rien ne peut s’interposer.
       *[no] Ça marche parce que { FORM($loser, "king") } n’a plus de case sûre, et que rien ne peut prendre l’attaquant ni s’interposer.
    }

coach_warning = Attention : { $opponent } menacent { $threat }.
coach_well_played = C’était une bonne idée de { FORM($played, "action") } : ce coup { $purpose }.
coach_advice_early_queen = Sors tes cavaliers et tes fous avant ta dame, qui est facile à chasser.
coach_advice_development = En début de partie, essaie de sortir une nouvelle pièce à chaque coup.
coach_advice_king_cover = Les pions devant ton roi le protègent mieux sur leur case de départ.
coach_advice_castling = Roque tôt : un roi au centre est facile à attaquer.
coach_advice_trades = Quand tu as moins de matériel, garde tes pièces. Chaque échange aide l’adversaire.
coach_advice_centre = Lutte avec tes pions pour les quatre cases du centre.
coach_advice_active_king = Quand il reste peu de pièces, ton roi devient un combattant. Fais-le avancer.

coach_story_turned = La partie a basculé au coup { $number }, quand { $slip }.
coach_story_win_slipped = La victoire s’est envolée au coup { $number }, quand { $slip }.
coach_story_gradual = Cette partie ne s’est pas jouée sur une seule erreur : { FORM($winner, "have") } pris le dessus petit à petit.
coach_story_off_the_board =
    { ID($loser) ->
        [side_you] { CAPITAL(FORM($winner, "have")) } gagné, mais sur l’échiquier tu pouvais encore te battre.
       *[other] { CAPITAL(FORM($winner, "have")) } gagné, mais sur l’échiquier { $loser } pouvaient encore se battre.
    }
coach_story_level = La partie se termine sans qu’aucun camp l’emporte, et aucune erreur n’a coûté la victoire.
coach_story_good_move = Au coup { $number }, { FORM($mover, "have") } bien fait de { FORM($played, "action") }.
coach_story_sound_run =
    { $count ->
        [one] { CAPITAL(FORM($mover, "have")) } joué un coup solide au cours de la partie.
       *[other] { CAPITAL(FORM($mover, "have")) } joué { $count } coups solides d’affilée.
    }
coach_slip_loose = { FORM($mover, "have") } laissé { FORM($role, "a") } sans défense
coach_slip_allowed = { FORM($mover, "have") } permis { $motif }
coach_slip_lost = { FORM($mover, "have") } cédé { $material }
coach_slip_missed = { FORM($mover, "have") } manqué { $motif }
coach_slip_missed_gain = { FORM($mover, "have") } manqué l’occasion de gagner { $material }
coach_slip_draw = { FORM($mover, "have") } permis la nulle
coach_slip_move = { FORM($mover, "have") } fait l’erreur de { FORM($played, "action") }
