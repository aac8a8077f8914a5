coach_best = Esa es la mejor jugada.
coach_good = Es una buena jugada.
coach_better = Era mejor { FORM($best, "action") }.
coach_better_because = Era mejor { FORM($best, "action") }, porque { $purpose }.
coach_better_mates = { CAPITAL(FORM($best, "action")) } era jaque mate.
coach_better_saves = { CAPITAL(FORM($best, "action")) } mantiene a salvo { FORM($victim, "al_owned_role") }.
coach_hard_to_find =
    { ID($mover) ->
        [side_you] Casi nadie de tu nivel lo habría visto.
       *[other] Casi nadie del nivel de { FORM($mover, "object") } lo habría visto.
    }

coach_only_move = Cualquier otra jugada era un error.
coach_rarely_found =
    { ID($mover) ->
        [side_you] Pocos jugadores de tu nivel la encuentran.
       *[other] Pocos jugadores del nivel de { FORM($mover, "object") } la encuentran.
    }
coach_mistake_not_repeated =
    { ID($mover) ->
        [side_you] En otra partida fallaste en esta misma posición, y esta vez no.
       *[other] En otra partida { FORM($mover, "subject") } fallaron en esta misma posición, y esta vez no.
    }

coach_repetition =
    { $at_once ->
        [yes] Así se repite la misma posición por tercera vez, y solo son tablas por repetición.
       *[no] Ahora { $line }; la misma posición ya se ha dado tres veces, y solo son tablas por repetición.
    }
coach_stalemate_trick = Esto permite un truco de ahogado: { $line }; si se captura esa pieza, es ahogado, porque { FORM($opponent, "king") } no puede moverse.
coach_missed_repetition = { CAPITAL(FORM($mover, "missed")) } unas tablas por repetición: { $line }, y la misma posición se da por tercera vez.
coach_missed_stalemate = { CAPITAL(FORM($mover, "missed")) } unas tablas con un truco de ahogado: { $line }; si se captura la pieza que da jaque, es ahogado, porque { FORM($mover, "king") } no puede moverse.
coach_missed_perpetual_check = { CAPITAL(FORM($mover, "missed")) } unas tablas por jaque perpetuo: { $line }, y el rey no puede escapar de los jaques.

coach_stalemate = Es ahogado, así que solo son tablas: { FORM($opponent, "king") } no está en jaque y ninguna pieza puede moverse.
coach_perpetual_check =
    { ID($opponent) ->
        [side_you] Ahora puedes dar jaque { FORM($mover, "al_king") } una y otra vez, y solo son tablas. Para empezar, { $line }.
       *[other] Ahora { FORM($opponent, "subject") } pueden dar jaque { FORM($mover, "al_king") } una y otra vez, y solo son tablas. Para empezar, { $line }.
    }

coach_own_king = Así { FORM($mover, "king") } queda expuesto al ataque.
coach_attack_on_king = Así se pierde una oportunidad de atacar { FORM($opponent, "al_king") }.
coach_own_passed_pawn = Así se pierde la ocasión de tener un fuerte peón pasado, que ninguno de { FORM($opponent, "pawns") } podría frenar.
coach_other_passed_pawn = Así { FORM($opponent, "passed_pawn") } se vuelve peligroso: ninguno de { FORM($mover, "pawns") } puede frenarlo.
coach_pawns = Así { FORM($mover, "pawns") } quedan débiles y les cuesta más defenderse entre sí.
coach_activity = Así { FORM($mover, "pieces") } quedan con menos libertad de la que podrían tener.

coach_allows_long_mate =
    { $is_ignored ->
        [yes] Así se pasa por alto la amenaza de { $motif }, que empieza así: { $line }.
       *[no] Esto permite { $motif }, que empieza así: { $line }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] Así se pasa por alto la amenaza de { $motif }: { $line_and_outcome }.
       *[no] Esto permite { $motif }: { $line_and_outcome }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } ya estaba atacad{ FORM($victim, "o") }, y lo sigue estando: { $line_and_outcome }.
       *[no] Así { FORM($victim, "owned") } queda atacad{ FORM($victim, "o") }: { $line_and_outcome }.
    }
coach_trade_allows_motif = Es un cambio igualado, pero permite { $motif }: { $line_and_outcome }.
coach_trade_allows = Es un cambio igualado, pero { $line_and_outcome }.
coach_allows = Ahora { $line_and_outcome }.

coach_capture_ignored =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } ya estaba atacad{ FORM($victim, "o") }, y ahora { FORM($taker, "el") } { FORM($victim, "lo") } captura.
       *[no] { CAPITAL(FORM($victim, "owned")) } ya estaba atacad{ FORM($victim, "o") }, y ahora { FORM($taker, "el") } { FORM($victim, "lo") } captura: en total, { $outcome }.
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] Al moverse { FORM($moved, "el") }, { FORM($victim, "owned") } queda sin defensa y { FORM($taker, "el") } { FORM($victim, "lo") } captura.
       *[no] Al moverse { FORM($moved, "el") }, { FORM($victim, "owned") } queda sin defensa y { FORM($taker, "el") } { FORM($victim, "lo") } captura: en total, { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] Al moverse { FORM($moved, "el") }, { FORM($victim, "owned") } queda sin suficientes defensores y { FORM($taker, "el") } { FORM($victim, "lo") } captura.
       *[no] Al moverse { FORM($moved, "el") }, { FORM($victim, "owned") } queda sin suficientes defensores y { FORM($taker, "el") } { FORM($victim, "lo") } captura: en total, { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Al moverse { FORM($moved, "el") }, { FORM($taker, "el") } tiene vía libre para capturar { FORM($victim, "owned") }.
       *[no] Al moverse { FORM($moved, "el") }, { FORM($taker, "el") } tiene vía libre para capturar { FORM($victim, "owned") }: en total, { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] Nada defiende { FORM($victim, "al_owned") }, así que { FORM($taker, "el") } { FORM($victim, "lo") } captura.
       *[no] Nada defiende { FORM($victim, "al_owned") }, así que { FORM($taker, "el") } { FORM($victim, "lo") } captura: en total, { $outcome }.
    }
coach_capture_was_guarded = { CAPITAL(FORM($bait, "el")) } estaba defendid{ FORM($bait, "o") }: { FORM($taker, "el") } recaptura y { $outcome }.
coach_capture_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($taker, "el")) } captura { FORM($victim, "owned") }, que vale más, así que { $outcome }.
       *[no] { CAPITAL(FORM($victim, "owned")) } tiene pocos defensores frente a sus atacantes: { FORM($taker, "el") } { FORM($victim, "lo") } captura y { $outcome }.
    }

coach_missed_free_piece = { CAPITAL(FORM($winner, "missed")) } la ocasión de ganar { FORM($victim, "un_role") } gratis: nada defendía { FORM($victim, "al_owned") }, y { FORM($taker, "el") } podía capturar{ FORM($victim, "lo") }.
coach_missed_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($winner, "missed")) } una oportunidad: { FORM($taker, "el") } puede capturar { FORM($victim, "owned") }, que vale más, y { $outcome }.
       *[no] { CAPITAL(FORM($winner, "missed")) } una oportunidad: { FORM($victim, "owned") } tiene pocos defensores, así que { FORM($taker, "el") } puede capturar{ FORM($victim, "lo") } y { $outcome }.
    }
coach_missed_order =
    { ID($winner) ->
        [side_you] Podías ganar { FORM($victim, "owned") } haciendo antes una jugada intermedia: { $line_and_outcome }.
       *[other] { CAPITAL(FORM($winner, "subject")) } podían ganar { FORM($victim, "owned") } haciendo antes una jugada intermedia: { $line_and_outcome }.
    }
coach_missed_long_mate = { CAPITAL(FORM($winner, "missed")) } { $motif }, que empieza así: { $line }.
coach_missed_motif = { CAPITAL(FORM($winner, "missed")) } { $motif }: { $line_and_outcome }.
coach_missed = { CAPITAL(FORM($winner, "missed")) } una oportunidad: { $line_and_outcome }.

coach_cannot_take_back =
    { ID($defender) ->
        [side_you] No puedes recapturar en { $square } con { FORM($role, "el") }, porque entonces { $why }.
       *[other] { CAPITAL(FORM($defender, "subject")) } no pueden recapturar en { $square } con { FORM($role, "el") }, porque entonces { $why }.
    }
coach_taking_back_no_help = Recapturar en { $square } no sirve, porque entonces { $why }.
coach_cannot_take =
    { ID($defender) ->
        [side_you] No puedes capturar { FORM($victim, "el") }, porque entonces { $why }.
       *[other] { CAPITAL(FORM($defender, "subject")) } no pueden capturar { FORM($victim, "el") }, porque entonces { $why }.
    }
coach_reply_fails = Si { $reply }, { $why }.
coach_reply_mate = { $line }, y es jaque mate
coach_reply_long_mate = { $first }, lo que lleva a { $motif }

coach_idea_motif = Busca { $motif }.
coach_idea_free_piece = Busca algo que esté sin defensa.
coach_idea_gain = Busca la manera de ganar material.
coach_idea_defend = { CAPITAL(FORM($opponent, "subject")) } amenazan { $threat }.
coach_idea_threaten = Busca una jugada que cree una amenaza.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = Esta jugada { $purpose }.

coach_solution = Funciona porque { $line_and_outcome }.
coach_solution_free_piece = Funciona porque nada defendía { FORM($victim, "al_owned") }.
coach_solution_mate =
    { $back_rank ->
        [yes] Funciona porque { FORM($loser, "king") } está encerrado en la última fila por sus propias piezas, y nada puede tapar el jaque.
       *[no] Funciona porque { FORM($loser, "king") } no tiene ninguna casilla segura, y nada puede capturar al atacante ni tapar el jaque.
    }

coach_warning = Cuidado: { FORM($opponent, "subject") } amenazan { $threat }.
coach_well_played = Fue buena idea { FORM($played, "action") }, porque { $purpose }.
coach_advice_early_queen = Saca los caballos y los alfiles antes que la dama, que es fácil de perseguir.
coach_advice_development = Al principio de la partida, intenta sacar una pieza nueva en cada jugada.
coach_advice_king_cover = Los peones que están delante de tu rey lo protegen mejor si no se mueven.
coach_advice_castling = Enroca pronto: un rey en el centro es fácil de atacar.
coach_advice_trades = Si tienes menos material, no cambies piezas. Cada cambio ayuda al otro bando.
coach_advice_centre = Lucha con tus peones por las cuatro casillas del centro.
coach_advice_active_king = Cuando quedan pocas piezas, tu rey es un luchador. Hazlo avanzar.

coach_story_turned = La partida dio un giro en la jugada { $number }, cuando { $slip }.
coach_story_win_slipped = La victoria se escapó en la jugada { $number }, cuando { $slip }.
coach_story_gradual =
    { ID($winner) ->
        [side_you] Esta partida no se decidió por un solo error: fuiste tomando ventaja poco a poco.
       *[other] Esta partida no se decidió por un solo error: { FORM($winner, "subject") } fueron tomando ventaja poco a poco.
    }
coach_story_off_the_board =
    { ID($winner) ->
        [side_you] Ganaste, aunque en el tablero aún no estaba todo perdido para { FORM($loser, "object") }.
       *[other] Ganaron { FORM($winner, "subject") }, aunque en el tablero aún no estaba todo perdido para { FORM($loser, "object") }.
    }
coach_story_level = La partida termina sin que gane ningún bando, y nadie dejó escapar la victoria por un error.
coach_story_good_move =
    { ID($mover) ->
        [side_you] Acertaste en la jugada { $number } al { FORM($played, "action") }.
       *[other] { CAPITAL(FORM($mover, "subject")) } acertaron en la jugada { $number } al { FORM($played, "action") }.
    }
coach_story_sound_run =
    { ID($mover) ->
        [side_you] Hiciste
       *[other] { CAPITAL(FORM($mover, "subject")) } hicieron
    } { $count ->
        [one] una buena jugada durante la partida.
       *[other] { $count } buenas jugadas seguidas.
    }
coach_slip_loose =
    { ID($mover) ->
        [side_you] dejaste { FORM($role, "un") } sin defensa
       *[other] { FORM($mover, "subject") } dejaron { FORM($role, "un") } sin defensa
    }
coach_slip_allowed =
    { ID($mover) ->
        [side_you] permitiste { $motif }
       *[other] { FORM($mover, "subject") } permitieron { $motif }
    }
coach_slip_lost =
    { ID($mover) ->
        [side_you] entregaste { $material }
       *[other] { FORM($mover, "subject") } entregaron { $material }
    }
coach_slip_missed = { FORM($mover, "missed") } { $motif }
coach_slip_missed_gain = { FORM($mover, "missed") } la ocasión de ganar { $material }
coach_slip_draw =
    { ID($mover) ->
        [side_you] permitiste las tablas
       *[other] { FORM($mover, "subject") } permitieron las tablas
    }
coach_slip_move =
    { ID($mover) ->
        [side_you] te equivocaste al { FORM($played, "action") }
       *[other] { FORM($mover, "subject") } se equivocaron al { FORM($played, "action") }
    }
