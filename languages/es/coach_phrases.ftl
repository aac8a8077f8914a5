coach_piece = { $role }{ coach_piece.where }
    .where =
        { ID($role) ->
            [role_king] { "" }
           *[other] { " " }de { $square }
        }
    .colour =
        { FORM($role, "gender") ->
            [feminine] { FORM($owner, "feminine") }
           *[masculine] { FORM($owner, "masculine") }
        }
    .el = { FORM($role, "el") }{ coach_piece.where }
    .al = { FORM($role, "al") }{ coach_piece.where }
    .del = { FORM($role, "del") }{ coach_piece.where }
    .owned = { coach_piece.owned_role }{ coach_piece.where }
    .al_owned = { coach_piece.al_owned_role }{ coach_piece.where }
    .owned_role =
        { ID($owner) ->
            [side_you] tu { $role }
           *[other] { FORM($role, "el") } { coach_piece.colour }
        }
    .al_owned_role =
        { ID($owner) ->
            [side_you] a tu { $role }
           *[other] { FORM($role, "al") } { coach_piece.colour }
        }
    .el_role = { FORM($role, "el") }
    .al_role = { FORM($role, "al") }
    .un_role = { FORM($role, "un") }
    .square = { $square }
    .lo = { FORM($role, "lo") }
    .o = { FORM($role, "o") }

coach_move_castle = { FORM($piece, "owned_role") } enroca
    .action = hacer el enroque { $wing }
coach_move_capture_promotion = { FORM($piece, "owned_role") } corona { $promotion } al capturar { FORM($victim, "el") }
    .action = coronar { $promotion } capturando { FORM($victim, "el") }
coach_move_promotion = { FORM($piece, "owned_role") } corona { $promotion } en { $to }
    .action = coronar { $promotion } en { $to }
coach_move_capture = { FORM($piece, "owned_role") } captura { FORM($victim, "el") }
    .action = capturar { FORM($victim, "el") } con { FORM($piece, "el_role") }
coach_move_capture_check = { FORM($piece, "owned_role") } captura { FORM($victim, "el") } con jaque
    .action = capturar { FORM($victim, "el") } con { FORM($piece, "el_role") }
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } recaptura con jaque
       *[no] { FORM($piece, "owned_role") } recaptura
    }
coach_move_check = { FORM($piece, "owned_role") } va a { $to } con jaque
    .action = dar jaque con { FORM($piece, "el_role") } en { $to }
coach_move_quiet = { FORM($piece, "owned_role") } va a { $to }
    .action = mover { FORM($piece, "el_role") } a { $to }

coach_move_twin_capture =
    .action = capturar con { FORM($piece, "el_role") } de { FORM($piece, "square") }
coach_move_twin =
    .action = mover { FORM($piece, "el_role") } de { FORM($piece, "square") } a { $to }

coach_motif_fork = un ataque doble
coach_motif_pin = una clavada
coach_motif_skewer = una enfilada
coach_motif_discovered_attack = un ataque a la descubierta
coach_motif_decoy = una atracción y { $motif }
coach_motif_x_ray = un ataque de rayos X, en el que una pieza apoya a otra a través de una pieza rival
coach_motif_in_between_move = una jugada intermedia
coach_motif_mate =
    { $count ->
        [1] un jaque mate
       *[other] un mate en { number_word } jugadas
    }
coach_motif_back_rank_mate =
    { $count ->
        [1] un mate del pasillo
       *[other] un mate del pasillo en { number_word } jugadas
    }

coach_threat_mate = dar mate con { FORM($role, "el") } en { $square }
coach_threat_long_mate = dar mate en { number_word } jugadas, empezando por { FORM($first, "action") }
coach_threat_capture = capturar { FORM($victim, "owned") }
coach_threat_either = capturar { FORM($victim, "owned") } o { FORM($other, "el") }
coach_threat_shut_in = capturar { FORM($victim, "owned") }, que se está quedando sin casillas
coach_threat_pinned = capturar { FORM($victim, "owned") }, que está clavad{ FORM($victim, "o") } contra el rey
coach_threat_by_another = capturar { FORM($victim, "owned") } con { FORM($taker, "el") }
coach_threat_fork = un ataque doble con { FORM($role, "el") } en { $square }
coach_threat_trap = atrapar { FORM($victim, "al_owned") }
coach_threat_promotion = coronar un peón
coach_threat_piece = ganar { FORM($role, "un") }, empezando por { FORM($first, "action") }
coach_threat_material = ganar material al { FORM($first, "action") }

coach_line_then = { LIST($lead, list_comma) } y luego { $last }
coach_line_then_more = { $first }; { $rest }
coach_line_at_last = { LIST($lead, list_comma) } y al final { $last }

coach_line_attack = { $first } y ataca { FORM($victim, "al_owned") }
coach_line_second_attack = { $first } y ataca { FORM($victim, "al_owned") }, mientras { FORM($other, "el") } también está atacad{ FORM($other, "o") }
coach_line_second_discovery = { $first } y ataca { FORM($victim, "al_owned") }, a la vez que abre paso para que { FORM($attacker, "el") } ataque { FORM($other, "al") }
coach_line_mate_at_last = { $first }; al final { FORM($role, "el") } da mate en { $square }
coach_line_threat = { $first } y amenaza { $threat }
coach_line_fork = { $first } y ataca a la vez { FORM($one, "al_owned") } y { FORM($other, "al") }
coach_line_skewer =
    { $is_mover ->
        [yes] { $first } y ataca { FORM($front, "al_owned") }, que tiene detrás { FORM($behind, "al") }
       *[no] { $first }, y { FORM($attacker, "el") } ataca { FORM($front, "al_owned") }, que tiene detrás { FORM($behind, "al") }
    }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, y { FORM($pinned, "owned") } no puede apartarse sin exponer { FORM($behind, "al_role") }
       *[no] { $first }, y { FORM($pinned, "owned") } no puede apartarse sin exponer { FORM($behind, "al_role") } al ataque { FORM($pinner, "del") }
    }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, y { FORM($pinned, "owned") } no puede capturar en { $square } sin exponer { FORM($behind, "al_role") }
       *[no] { $first }, y { FORM($pinned, "owned") } no puede capturar en { $square } sin exponer { FORM($behind, "al_role") } al ataque { FORM($pinner, "del") }
    }
coach_line_discovery = { $first } y abre paso para que { FORM($attacker, "el") } ataque { FORM($target, "al_owned") }
coach_line_double_check = { $first }, y es jaque doble, porque también lo da { FORM($attacker, "el") }
coach_line_trap = { $first }, y { FORM($victim, "owned") } queda atacad{ FORM($victim, "o") } y sin casillas seguras
coach_line_takes_guard = { $first }, lo que elimina al único defensor { FORM($victim, "del") }
coach_line_guard_lured = { $first }, lo que desvía { FORM($defender, "al_owned") }, la única defensa { FORM($victim, "del") }
coach_line_overload = { $first }, y { FORM($defender, "owned") } queda sobrecargad{ FORM($defender, "o") }: no puede recapturar y seguir defendiendo { FORM($victim, "al") }
coach_line_promotion =
    { $runs ->
        [yes] { $first }, y nada puede alcanzarlo antes de que llegue a { $square }
       *[no] { $first }, y al final un peón llega a { $square }
    }

coach_line_and_outcome = { $line }, así que { $outcome }
coach_line_and_price = { $line }, y hasta con la mejor defensa { $outcome }

coach_purpose_mate = da jaque mate
coach_purpose_long_mate = lleva a { $motif }
coach_purpose_free_piece = gana { FORM($victim, "un_role") } que está sin defensa
coach_purpose_fork = ataca a la vez { FORM($one, "al") } y { FORM($other, "al") }, y { $gain }
coach_purpose_pin = aprovecha la clavada { FORM($pinned, "del") } contra { FORM($behind, "el_role") }, y { $gain }
coach_purpose_trap = atrapa { FORM($victim, "al") }
coach_purpose_motif = { $gain } gracias a { $motif }
coach_purpose_gain_after = { $gain } cuando { $rest }
coach_purpose_threat = amenaza { $threat }
coach_purpose_threat_and_gain = amenaza { $threat }, y así { $gain }
coach_purpose_stops_capture = responde a la amenaza contra { FORM($victim, "owned") }
coach_purpose_stops_mate = evita el mate
coach_purpose_stops_pawn = impide que el peón corone
coach_purpose_stops_motif = evita { $motif }
coach_purpose_stops_loss = evita perder { $material }

coach_outcome_promotion =
    { ID($winner) ->
        [side_you] consigues { FORM($role, "un") } nuev{ FORM($role, "o") }
       *[other] { FORM($winner, "subject") } consiguen { FORM($role, "un") } nuev{ FORM($role, "o") }
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] ganas { $material }
       *[other] { FORM($winner, "subject") } ganan { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] pierdes { $material }
       *[other] { FORM($loser, "subject") } pierden { $material }
    }
coach_gain_promotion = consigue { FORM($role, "un") } nuev{ FORM($role, "o") }
coach_gain_material = gana { $material }

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } a cambio de { LIST($given, list_comma, list_and) }
coach_material_unnamed = material
coach_pieces =
    { $count ->
        [one]
            { ID($role) ->
                [role_queen] la dama
               *[other] { FORM($role, "un") }
            }
       *[other] { number_word } { FORM($role, "plural") }
    }
