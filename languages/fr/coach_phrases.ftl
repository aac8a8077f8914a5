coach_piece =
    { ID($role) ->
        [role_king] { FORM($role, "the") }
       *[other] { FORM($role, "the") } en { $square }
    }
    .of =
        { ID($role) ->
            [role_king] { FORM($role, "of") }
           *[other] { FORM($role, "of") } en { $square }
        }
    .owned =
        { ID($role) ->
            [role_king] { coach_piece.owned_role }
           *[other] { coach_piece.owned_role } en { $square }
        }
    .owned_role =
        { ID($owner) ->
            [side_you] { FORM($role, "your") }
           *[other]
                { FORM($role, "gender") ->
                    [feminine] { FORM($role, "the") } { FORM($owner, "feminine") }
                   *[masculine] { FORM($role, "the") } { FORM($owner, "masculine") }
                }
        }
    .the_role = { FORM($role, "the") }
    .a_role = { FORM($role, "a") }
    .gender = { FORM($role, "gender") }
    .pronoun = { FORM($role, "pronoun") }
    .square = { $square }

coach_move_castle = { FORM($piece, "owned_role") } roque
    .action = jouer le { $wing } roque
coach_move_capture_promotion = { FORM($piece, "owned_role") } prend { $victim } avec promotion en { $promotion }
    .action = prendre { $victim } avec promotion en { $promotion }
coach_move_promotion = { FORM($piece, "owned_role") } devient { FORM($promotion, "a") } en { $to }
    .action = pousser le pion en { $to } avec promotion en { $promotion }
coach_move_capture = { FORM($piece, "owned_role") } prend { $victim }
    .action = prendre { $victim } avec { FORM($piece, "the_role") }
coach_move_capture_check = { FORM($piece, "owned_role") } prend { $victim } avec échec
    .action = prendre { $victim } avec { FORM($piece, "the_role") }
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } reprend avec échec
       *[no] { FORM($piece, "owned_role") } reprend
    }
coach_move_check = { FORM($piece, "owned_role") } va en { $to } avec échec
    .action = jouer { FORM($piece, "the_role") } en { $to } avec échec
coach_move_quiet = { FORM($piece, "owned_role") } va en { $to }
    .action = jouer { FORM($piece, "the_role") } en { $to }

coach_move_twin_capture =
    .action = prendre avec { FORM($piece, "the_role") } de { FORM($piece, "square") }
coach_move_twin =
    .action = jouer { FORM($piece, "the_role") } de { FORM($piece, "square") } à { $to }

coach_motif_fork = une fourchette
    .of = de fourchette
coach_motif_pin = un clouage
    .of = de clouage
coach_motif_skewer = une enfilade
    .of = d’enfilade
coach_motif_discovered_attack = une attaque à la découverte
    .of = d’attaque à la découverte
coach_motif_decoy = une attraction suivie d’{ $motif }
    .of = d’{ coach_motif_decoy }
coach_motif_x_ray = une attaque aux rayons X, où une pièce en soutient une autre à travers une pièce adverse
    .of = d’{ coach_motif_x_ray }
coach_motif_in_between_move = un coup intermédiaire
    .of = d’un coup intermédiaire
coach_motif_mate =
    { $count ->
        [1] un mat
       *[other] un mat en { number_word } coups
    }
    .of =
        { $count ->
            [1] de mat
           *[other] de mat en { number_word } coups
        }
coach_motif_back_rank_mate =
    { $count ->
        [1] un mat du couloir
       *[other] un mat du couloir en { number_word } coups
    }
    .of =
        { $count ->
            [1] de mat du couloir
           *[other] de mat du couloir en { number_word } coups
        }

coach_threat_mate = de mater avec { FORM($role, "the") } en { $square }
coach_threat_long_mate = de mater en { number_word } coups, en commençant par { FORM($first, "action") }
coach_threat_capture = de prendre { FORM($victim, "owned") }
coach_threat_either = de prendre soit { FORM($victim, "owned") }, soit { $other }
coach_threat_shut_in = de prendre { FORM($victim, "owned") }, qui commence à manquer de cases
coach_threat_pinned =
    { FORM($victim, "gender") ->
        [feminine] de prendre { FORM($victim, "owned") }, clouée sur le roi
       *[masculine] de prendre { FORM($victim, "owned") }, cloué sur le roi
    }
coach_threat_by_another = de prendre { FORM($victim, "owned") } avec { $taker }
coach_threat_fork = de faire une fourchette avec { FORM($role, "the") } en { $square }
coach_threat_trap = d’enfermer { FORM($victim, "owned") }
coach_threat_promotion = de promouvoir un pion
coach_threat_piece = de gagner { FORM($role, "a") }, en commençant par { FORM($first, "action") }
coach_threat_material = de gagner du matériel, en commençant par { FORM($first, "action") }

coach_line_then = { LIST($lead, list_comma) }, puis { $last }
coach_line_then_more = { $first } ; { $rest }
coach_line_at_last = { LIST($lead, list_comma) }, et pour finir { $last }

coach_line_attack = { $first } et attaque { FORM($victim, "owned") }
coach_line_second_attack = { $first } et attaque { FORM($victim, "owned") }, alors que { $other } est aussi en prise
coach_line_second_discovery = { $first } et attaque { FORM($victim, "owned") }, tout en démasquant { $attacker }, qui attaque { $other }
coach_line_mate_at_last = { $first } ; à la fin, { FORM($role, "the") } fait mat en { $square }
coach_line_threat = { $first } et menace { $threat }
coach_line_fork = { $first } et attaque à la fois { FORM($one, "owned") } et { $other }
coach_line_skewer =
    { $is_mover ->
        [yes] { $first } et attaque { FORM($front, "owned") }, avec { $behind } derrière
       *[no] { $first }, et { $attacker } attaque { FORM($front, "owned") }, avec { $behind } derrière
    }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, et { FORM($pinned, "owned") } ne peut pas s’écarter sans exposer { FORM($behind, "the_role") }
       *[no] { $first }, et { FORM($pinned, "owned") } ne peut pas s’écarter sans exposer { FORM($behind, "the_role") } à l’attaque { FORM($pinner, "of") }
    }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, et { FORM($pinned, "owned") } ne peut pas prendre en { $square } sans exposer { FORM($behind, "the_role") }
       *[no] { $first }, et { FORM($pinned, "owned") } ne peut pas prendre en { $square } sans exposer { FORM($behind, "the_role") } à l’attaque { FORM($pinner, "of") }
    }
coach_line_discovery = { $first } et démasque { $attacker }, qui attaque { FORM($target, "owned") }
coach_line_double_check = { $first }, ce qui fait un échec double avec { $attacker }
coach_line_trap = { $first }, et { FORM($victim, "owned") } est en prise, sans aucune case sûre
coach_line_takes_guard = { $first }, ce qui élimine le seul défenseur { FORM($victim, "of") }
coach_line_guard_lured = { $first }, ce qui dévie { FORM($defender, "owned") }, seul défenseur { FORM($victim, "of") }
coach_line_overload =
    { FORM($defender, "gender") ->
        [feminine] { $first }, et { FORM($defender, "owned") } est surchargée : elle ne peut pas à la fois reprendre et défendre { $victim }
       *[masculine] { $first }, et { FORM($defender, "owned") } est surchargé : il ne peut pas à la fois reprendre et défendre { $victim }
    }
coach_line_promotion =
    { $runs ->
        [yes] { $first }, et rien ne peut l’empêcher d’arriver en { $square }
       *[no] { $first }, et à la fin un pion arrive en { $square }
    }

coach_line_and_outcome = { $line }, donc { $outcome }
coach_line_and_price = { $line }, et même avec la meilleure défense, { $outcome }

coach_purpose_mate = fait mat
coach_purpose_long_mate = mène à { $motif }
coach_purpose_free_piece = gagne { FORM($victim, "a_role") } que rien ne défend
coach_purpose_fork = prend en fourchette { $one } et { $other }, et { $gain }
coach_purpose_pin = exploite le clouage { FORM($pinned, "of") } sur { FORM($behind, "the_role") }, et { $gain }
coach_purpose_trap = enferme { $victim }
coach_purpose_motif = { $gain }, grâce à { $motif }
coach_purpose_gain_after = { $gain }, car ensuite { $rest }
coach_purpose_threat = menace { $threat }
coach_purpose_threat_and_gain = menace { $threat }, ce qui { $gain }
coach_purpose_stops_capture = pare la menace contre { FORM($victim, "owned") }
coach_purpose_stops_mate = pare la menace de mat
coach_purpose_stops_pawn = empêche la promotion du pion
coach_purpose_stops_motif = pare la menace { FORM($motif, "of") }
coach_purpose_stops_loss = évite de perdre { $material }

coach_outcome_promotion =
    { ID($winner) ->
        [side_you] tu obtiens { FORM($role, "a") } par promotion
       *[other] { $winner } obtiennent { FORM($role, "a") } par promotion
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] tu gagnes { $material }
       *[other] { $winner } gagnent { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] tu perds { $material }
       *[other] { $loser } perdent { $material }
    }
coach_gain_promotion = permet une promotion en { $role }
coach_gain_material = gagne { $material }

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } contre { LIST($given, list_comma, list_and) }
coach_material_unnamed = du matériel
coach_pieces =
    { $count ->
        [one]
            { ID($role) ->
                [role_queen] la dame
               *[other] { FORM($role, "a") }
            }
       *[other] { number_word } { FORM($role, "plural") }
    }
