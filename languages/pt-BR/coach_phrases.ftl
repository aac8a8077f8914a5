coach_piece =
    { ID($role) ->
        [role_king] { $role }
       *[other] { $role } em { $square }
    }
    .gender = { FORM($role, "gender") }
    .pronoun =
        { FORM($role, "gender") ->
            [feminine] a
           *[masculine] o
        }
    .the =
        { ID($role) ->
            [role_king] { FORM($role, "the") }
           *[other] { FORM($role, "the") } em { $square }
        }
    .of =
        { ID($role) ->
            [role_king] { FORM($role, "of") }
           *[other] { FORM($role, "of") } em { $square }
        }
    .to =
        { ID($role) ->
            [role_king] { FORM($role, "to") }
           *[other] { FORM($role, "to") } em { $square }
        }
    .a = { FORM($role, "a") }
    .the_role = { FORM($role, "the") }
    .owned =
        { ID($owner) ->
            [side_you]
                { ID($role) ->
                    [role_king] { FORM($role, "your") }
                   *[other] { FORM($role, "your") } em { $square }
                }
           *[other]
                { FORM($role, "gender") ->
                    [feminine]
                        { ID($role) ->
                            [role_king] { FORM($role, "the") } { FORM($owner, "feminine") }
                           *[other] { FORM($role, "the") } { FORM($owner, "feminine") } em { $square }
                        }
                   *[masculine]
                        { ID($role) ->
                            [role_king] { FORM($role, "the") } { FORM($owner, "masculine") }
                           *[other] { FORM($role, "the") } { FORM($owner, "masculine") } em { $square }
                        }
                }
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
    .square = { $square }

coach_move_castle = { FORM($piece, "owned_role") } faz o roque
    .action = fazer o roque { $wing }
coach_move_capture_promotion = { FORM($piece, "owned_role") } vira { $promotion } ao capturar { FORM($victim, "the") }
    .action = capturar { FORM($victim, "the") } e promover a { $promotion }
coach_move_promotion = { FORM($piece, "owned_role") } vira { $promotion } em { $to }
    .action = promover o peão a { $promotion } em { $to }
coach_move_capture = { FORM($piece, "owned_role") } captura { FORM($victim, "the") }
    .action = capturar { FORM($victim, "the") } com { FORM($piece, "the_role") }
coach_move_capture_check = { FORM($piece, "owned_role") } captura { FORM($victim, "the") } com xeque
    .action = capturar { FORM($victim, "the") } com { FORM($piece, "the_role") }
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } recaptura com xeque
       *[no] { FORM($piece, "owned_role") } recaptura
    }
coach_move_check = { FORM($piece, "owned_role") } vai para { $to } com xeque
    .action = levar { FORM($piece, "the_role") } para { $to } com xeque
coach_move_quiet = { FORM($piece, "owned_role") } vai para { $to }
    .action = levar { FORM($piece, "the_role") } para { $to }

coach_move_twin_capture =
    .action = capturar com { FORM($piece, "the_role") } de { FORM($piece, "square") }
coach_move_twin =
    .action = levar { FORM($piece, "the_role") } de { FORM($piece, "square") } para { $to }

coach_motif_fork = um garfo
    .bare = garfo
coach_motif_pin = uma cravada
    .bare = cravada
coach_motif_skewer = um espeto
    .bare = espeto
coach_motif_discovered_attack = um ataque descoberto
    .bare = ataque descoberto
coach_motif_decoy = uma atração seguida de { FORM($motif, "bare") }
    .bare = atração seguida de { FORM($motif, "bare") }
coach_motif_x_ray = um raio X, em que uma peça apoia outra através de uma peça adversária
    .bare = raio X, em que uma peça apoia outra através de uma peça adversária
coach_motif_in_between_move = um lance intermediário
    .bare = um lance intermediário
coach_motif_mate =
    { $count ->
        [1] um xeque-mate
       *[other] um mate em { number_word } lances
    }
    .bare =
        { $count ->
            [1] xeque-mate
           *[other] mate em { number_word } lances
        }
coach_motif_back_rank_mate =
    { $count ->
        [1] um mate do corredor
       *[other] um mate do corredor em { number_word } lances
    }
    .bare =
        { $count ->
            [1] mate do corredor
           *[other] mate do corredor em { number_word } lances
        }

coach_threat_mate = dar xeque-mate com { FORM($role, "the") } em { $square }
coach_threat_long_mate = dar mate em { number_word } lances, começando por { FORM($first, "action") }
coach_threat_capture = capturar { FORM($victim, "owned") }
coach_threat_either = capturar { FORM($victim, "owned") } ou { FORM($other, "the") }
coach_threat_shut_in = capturar { FORM($victim, "owned") }, que está ficando sem casas
coach_threat_pinned =
    { FORM($victim, "gender") ->
        [feminine] capturar { FORM($victim, "owned") }, que está cravada contra o rei
       *[masculine] capturar { FORM($victim, "owned") }, que está cravado contra o rei
    }
coach_threat_by_another = capturar { FORM($victim, "owned") } com { FORM($taker, "the") }
coach_threat_fork = dar um garfo com { FORM($role, "the") } em { $square }
coach_threat_trap = prender { FORM($victim, "owned") }
coach_threat_promotion = promover um peão
coach_threat_piece = ganhar { FORM($role, "a") }, começando por { FORM($first, "action") }
coach_threat_material = ganhar material ao { FORM($first, "action") }

coach_line_then = { LIST($lead, list_comma) }, e { $last }
coach_line_then_more = { $first }; { $rest }
coach_line_at_last = { LIST($lead, list_comma) }, e no fim { $last }

coach_line_attack = { $first } e ataca { FORM($victim, "owned") }
coach_line_second_attack = { $first } e ataca { FORM($victim, "owned") }, enquanto { FORM($other, "the") } também está sob ataque
coach_line_second_discovery = { $first } e ataca { FORM($victim, "owned") }, além de abrir caminho para { FORM($attacker, "the") } atacar { FORM($other, "the") }
coach_line_mate_at_last = { $first }; no fim, { FORM($role, "the") } dá mate em { $square }
coach_line_threat = { $first } e ameaça { $threat }
coach_line_fork = { $first } e ataca ao mesmo tempo { FORM($one, "owned") } e { FORM($other, "the") }
coach_line_skewer =
    { $is_mover ->
        [yes] { $first } e ataca { FORM($front, "owned") }, com { FORM($behind, "the") } atrás
       *[no] { $first }, e { FORM($attacker, "the") } ataca { FORM($front, "owned") }, com { FORM($behind, "the") } atrás
    }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, e { FORM($pinned, "owned") } não pode sair sem expor { FORM($behind, "the_role") }
       *[no] { $first }, e { FORM($pinned, "owned") } não pode sair sem expor { FORM($behind, "the_role") } { FORM($pinner, "to") }
    }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, e { FORM($pinned, "owned") } não pode capturar em { $square } sem expor { FORM($behind, "the_role") }
       *[no] { $first }, e { FORM($pinned, "owned") } não pode capturar em { $square } sem expor { FORM($behind, "the_role") } { FORM($pinner, "to") }
    }
coach_line_discovery = { $first }, abrindo caminho para { FORM($attacker, "the") } atacar { FORM($target, "owned") }
coach_line_double_check = { $first }, um xeque duplo junto com { FORM($attacker, "the") }
coach_line_trap = { $first }, e { FORM($victim, "owned") } fica sob ataque, sem nenhuma casa segura
coach_line_takes_guard = { $first }, eliminando o único defensor { FORM($victim, "of") }
coach_line_guard_lured =
    { FORM($defender, "gender") ->
        [feminine] { $first }, e { FORM($defender, "owned") }, única defensora { FORM($victim, "of") }, é desviada
       *[masculine] { $first }, e { FORM($defender, "owned") }, único defensor { FORM($victim, "of") }, é desviado
    }
coach_line_overload =
    { FORM($defender, "gender") ->
        [feminine] { $first }, e { FORM($defender, "owned") } fica sobrecarregada: não pode recapturar e continuar defendendo { FORM($victim, "the") }
       *[masculine] { $first }, e { FORM($defender, "owned") } fica sobrecarregado: não pode recapturar e continuar defendendo { FORM($victim, "the") }
    }
coach_line_promotion =
    { $runs ->
        [yes] { $first }, e nada alcança o peão antes que ele chegue a { $square }
       *[no] { $first }, e no fim um peão chega a { $square }
    }

coach_line_and_outcome = { $line }; assim, { $outcome }
coach_line_and_price = { $line }; mesmo com a melhor defesa, { $outcome }

coach_purpose_mate = dá xeque-mate
coach_purpose_long_mate = leva a { $motif }
coach_purpose_free_piece = ganha { FORM($victim, "a") } que está sem defesa
coach_purpose_fork = dá um garfo, atacando { FORM($one, "the") } e { FORM($other, "the") }, e { $gain }
coach_purpose_pin = aproveita a cravada { FORM($pinned, "of") } contra { FORM($behind, "the_role") } e { $gain }
coach_purpose_trap = prende { FORM($victim, "the") }
coach_purpose_motif = { $gain }, graças a { $motif }
coach_purpose_gain_after = { $gain } depois que { $rest }
coach_purpose_threat = ameaça { $threat }
coach_purpose_threat_and_gain = ameaça { $threat }, e assim { $gain }
coach_purpose_stops_capture = resolve a ameaça contra { FORM($victim, "owned") }
coach_purpose_stops_mate = neutraliza a ameaça de xeque-mate
coach_purpose_stops_pawn = impede a promoção do peão
coach_purpose_stops_motif = neutraliza a ameaça de { FORM($motif, "bare") }
coach_purpose_stops_loss = acaba com a ameaça de ganhar { $material }

coach_outcome_promotion =
    { ID($winner) ->
        [side_you]
            { FORM($role, "gender") ->
                [feminine] { FORM($winner, "the") } consegue uma nova { $role }
               *[masculine] { FORM($winner, "the") } consegue um novo { $role }
            }
       *[other]
            { FORM($role, "gender") ->
                [feminine] { FORM($winner, "the") } conseguem uma nova { $role }
               *[masculine] { FORM($winner, "the") } conseguem um novo { $role }
            }
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] { FORM($winner, "the") } ganha { $material }
       *[other] { FORM($winner, "the") } ganham { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] { FORM($loser, "the") } perde { $material }
       *[other] { FORM($loser, "the") } perdem { $material }
    }
coach_gain_promotion =
    { FORM($role, "gender") ->
        [feminine] consegue uma nova { $role }
       *[masculine] consegue um novo { $role }
    }
coach_gain_material = ganha { $material }

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } em troca { LIST(FORM($given, "of"), list_comma, list_and) }
coach_material_unnamed = material
coach_pieces =
    { $count ->
        [one]
            { ID($role) ->
                [role_queen] a dama
               *[other] { FORM($role, "a") }
            }
       *[other]
            { $count ->
                [2]
                    { FORM($role, "gender") ->
                        [feminine] duas { FORM($role, "plural") }
                       *[masculine] dois { FORM($role, "plural") }
                    }
               *[other] { number_word } { FORM($role, "plural") }
            }
    }
    .of =
        { $count ->
            [one]
                { ID($role) ->
                    [role_queen] da dama
                   *[other] de { FORM($role, "a") }
                }
           *[other] de { coach_pieces }
        }
