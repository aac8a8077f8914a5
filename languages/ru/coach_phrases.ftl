coach_piece =
    { ID($role) ->
        [role_king] { $role }
       *[other] { $role } на { $square }
    }
    .gen =
        { ID($role) ->
            [role_king] { FORM($role, "gen") }
           *[other] { FORM($role, "gen") } на { $square }
        }
    .acc =
        { ID($role) ->
            [role_king] { FORM($role, "acc") }
           *[other] { FORM($role, "acc") } на { $square }
        }
    .from =
        { ID($role) ->
            [role_king] { FORM($role, "ins") }
           *[other] { FORM($role, "ins") } с { $square }
        }
    .owned =
        { FORM($role, "gender") ->
            [masculine] { FORM($owner, "m") } { coach_piece }
           *[feminine] { FORM($owner, "f") } { coach_piece }
        }
    .owned_gen =
        { ID($role) ->
            [role_king] { FORM($owner, "m_gen") } { FORM($role, "gen") }
           *[other]
                { FORM($role, "gender") ->
                    [masculine] { FORM($owner, "m_gen") } { FORM($role, "gen") } на { $square }
                   *[feminine] { FORM($owner, "f_gen") } { FORM($role, "gen") } на { $square }
                }
        }
    .owned_acc =
        { ID($role) ->
            [role_king] { FORM($owner, "m_gen") } { FORM($role, "acc") }
           *[other]
                { FORM($role, "gender") ->
                    [masculine] { FORM($owner, "m_gen") } { FORM($role, "acc") } на { $square }
                   *[feminine] { FORM($owner, "f_acc") } { FORM($role, "acc") } на { $square }
                }
        }
    .owned_role =
        { FORM($role, "gender") ->
            [masculine] { FORM($owner, "m") } { $role }
           *[feminine] { FORM($owner, "f") } { $role }
        }
    .owned_role_acc =
        { FORM($role, "gender") ->
            [masculine] { FORM($owner, "m_gen") } { FORM($role, "acc") }
           *[feminine] { FORM($owner, "f_acc") } { FORM($role, "acc") }
        }
    .role = { $role }
    .role_acc = { FORM($role, "acc") }
    .role_ins = { FORM($role, "ins") }
    .square = { $square }
    .it =
        { FORM($role, "gender") ->
            [masculine] его
           *[feminine] её
        }
    .gender = { FORM($role, "gender") }

coach_move_castle = { FORM($piece, "owned_role") } делает рокировку
    .infinitive = сделать { FORM($wing, "acc") } рокировку
coach_move_capture_promotion = { FORM($piece, "owned_role") } берёт { FORM($victim, "acc") } с превращением в { FORM($promotion, "acc") }
    .infinitive = взять { FORM($victim, "acc") } с превращением в { FORM($promotion, "acc") }
coach_move_promotion = { FORM($piece, "owned_role") } превращается в { FORM($promotion, "acc") } на { $to }
    .infinitive = превратить пешку в { FORM($promotion, "acc") } на { $to }
coach_move_capture = { FORM($piece, "owned_role") } берёт { FORM($victim, "acc") }
    .infinitive = взять { FORM($piece, "role_ins") } { FORM($victim, "acc") }
coach_move_capture_check = { FORM($piece, "owned_role") } с шахом берёт { FORM($victim, "acc") }
    .infinitive = взять { FORM($piece, "role_ins") } { FORM($victim, "acc") }
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } берёт в ответ с шахом
       *[no] { FORM($piece, "owned_role") } берёт в ответ
    }
coach_move_check = { FORM($piece, "owned_role") } идёт на { $to } с шахом
    .infinitive = пойти { FORM($piece, "role_ins") } на { $to } с шахом
coach_move_quiet = { FORM($piece, "owned_role") } идёт на { $to }
    .infinitive = пойти { FORM($piece, "role_ins") } на { $to }

coach_move_twin_capture =
    .infinitive = взять { FORM($piece, "role_ins") } с { FORM($piece, "square") }
coach_move_twin =
    .infinitive = пойти { FORM($piece, "role_ins") } с { FORM($piece, "square") } на { $to }

coach_motif_fork = вилка
    .gen = вилки
    .acc = вилку
coach_motif_pin = связка
    .gen = связки
    .acc = связку
coach_motif_skewer = сквозной удар
    .gen = сквозного удара
    .acc = сквозной удар
coach_motif_discovered_attack = вскрытое нападение
    .gen = вскрытого нападения
    .acc = вскрытое нападение
coach_motif_decoy = завлечение и { $motif }
    .gen = завлечения и { FORM($motif, "gen") }
    .acc = завлечение и { FORM($motif, "acc") }
coach_motif_x_ray = «рентген» (одна фигура поддерживает другую сквозь чужую)
    .gen = «рентгена» (одна фигура поддерживает другую сквозь чужую)
    .acc = { coach_motif_x_ray }
coach_motif_in_between_move = промежуточный ход
    .gen = промежуточного хода
    .acc = промежуточный ход
coach_motif_mate =
    { $count ->
        [1] мат
        [one] мат в { number_word } ход
        [few] мат в { number_word } хода
       *[many] мат в { number_word } ходов
    }
    .gen =
        { $count ->
            [1] мата
            [one] мата в { number_word } ход
            [few] мата в { number_word } хода
           *[many] мата в { number_word } ходов
        }
    .dat =
        { $count ->
            [1] мату
            [one] мату в { number_word } ход
            [few] мату в { number_word } хода
           *[many] мату в { number_word } ходов
        }
    .acc = { coach_motif_mate }
coach_motif_back_rank_mate =
    { $count ->
        [1] мат по последней горизонтали
        [one] мат по последней горизонтали в { number_word } ход
        [few] мат по последней горизонтали в { number_word } хода
       *[many] мат по последней горизонтали в { number_word } ходов
    }
    .gen =
        { $count ->
            [1] мата по последней горизонтали
            [one] мата по последней горизонтали в { number_word } ход
            [few] мата по последней горизонтали в { number_word } хода
           *[many] мата по последней горизонтали в { number_word } ходов
        }
    .dat =
        { $count ->
            [1] мату по последней горизонтали
            [one] мату по последней горизонтали в { number_word } ход
            [few] мату по последней горизонтали в { number_word } хода
           *[many] мату по последней горизонтали в { number_word } ходов
        }
    .acc = { coach_motif_back_rank_mate }

## A threat is an infinitive, which follows «грозит».

coach_threat_mate = поставить мат { FORM($role, "ins") } на { $square }
coach_threat_long_mate =
    { $count ->
        [one] { FORM($first, "infinitive") } и поставить мат в { number_word } ход
        [few] { FORM($first, "infinitive") } и поставить мат в { number_word } хода
       *[many] { FORM($first, "infinitive") } и поставить мат в { number_word } ходов
    }
coach_threat_capture = взять { FORM($victim, "owned_acc") }
coach_threat_either = взять либо { FORM($victim, "owned_acc") }, либо { FORM($other, "acc") }
coach_threat_shut_in =
    { FORM($victim, "gender") ->
        [masculine] взять { FORM($victim, "owned_acc") }, которому почти некуда отступать
       *[feminine] взять { FORM($victim, "owned_acc") }, которой почти некуда отступать
    }
coach_threat_pinned =
    { FORM($victim, "gender") ->
        [masculine] взять { FORM($victim, "owned_acc") }, который связан и прикрывает короля
       *[feminine] взять { FORM($victim, "owned_acc") }, которая связана и прикрывает короля
    }
coach_threat_by_another = взять { FORM($victim, "owned_acc") } { FORM($taker, "from") }
coach_threat_fork = поставить вилку { FORM($role, "ins") } на { $square }
coach_threat_trap = поймать { FORM($victim, "owned_acc") }
coach_threat_promotion = провести пешку
coach_threat_piece = { FORM($first, "infinitive") } и выиграть { FORM($role, "acc") }
coach_threat_material = { FORM($first, "infinitive") } и выиграть материал

coach_line_then = { LIST($lead, list_comma) }, а затем { $last }
coach_line_then_more = { $first }; { $rest }
coach_line_at_last = { LIST($lead, list_comma) }, а под конец { $last }

coach_line_attack = { $first } и нападает на { FORM($victim, "owned_acc") }
coach_line_second_attack = { $first } и нападает на { FORM($victim, "owned_acc") }, а под боем ещё и { $other }
coach_line_second_discovery = { $first } и нападает на { FORM($victim, "owned_acc") }, а заодно открывает линию, и { $attacker } нападает на { FORM($other, "acc") }
coach_line_mate_at_last = { $first }; в конце концов { $role } ставит мат на { $square }
coach_line_threat = { $first } и грозит { $threat }
coach_line_fork = { $first } и нападает сразу на { FORM($one, "owned_acc") } и { FORM($other, "acc") }
coach_line_skewer =
    { $is_mover ->
        [yes]
            { FORM($front, "gender") ->
                [masculine] { $first } и нападает на { FORM($front, "owned_acc") }, за которым стоит { $behind }
               *[feminine] { $first } и нападает на { FORM($front, "owned_acc") }, за которой стоит { $behind }
            }
       *[no]
            { FORM($front, "gender") ->
                [masculine] { $first }, и { $attacker } нападает на { FORM($front, "owned_acc") }, за которым стоит { $behind }
               *[feminine] { $first }, и { $attacker } нападает на { FORM($front, "owned_acc") }, за которой стоит { $behind }
            }
    }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, и { FORM($pinned, "owned") } не может уйти, не подставив { FORM($behind, "role_acc") }
       *[no] { $first }, и { FORM($pinned, "owned") } не может уйти, не подставив { FORM($behind, "role_acc") } под удар { FORM($pinner, "gen") }
    }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, и { FORM($pinned, "owned") } не может взять на { $square }, не подставив { FORM($behind, "role_acc") }
       *[no] { $first }, и { FORM($pinned, "owned") } не может взять на { $square }, не подставив { FORM($behind, "role_acc") } под удар { FORM($pinner, "gen") }
    }
coach_line_discovery = { $first }, открывая линию, и { $attacker } нападает на { FORM($target, "owned_acc") }
coach_line_double_check = { $first }, причём шах двойной: его объявляет ещё и { $attacker }
coach_line_trap = { $first }, и { FORM($victim, "owned") } оказывается под боем, а отступить некуда
coach_line_takes_guard = { $first }, устраняя единственного защитника { FORM($victim, "gen") }
coach_line_guard_lured =
    { FORM($defender, "gender") ->
        [masculine] { $first }, и { FORM($defender, "owned") }, единственный защитник { FORM($victim, "gen") }, покидает свой пост
       *[feminine] { $first }, и { FORM($defender, "owned") }, единственная защитница { FORM($victim, "gen") }, покидает свой пост
    }
coach_line_overload =
    { FORM($defender, "gender") ->
        [masculine] { $first }, и { FORM($defender, "owned") } перегружен: нельзя и взять в ответ, и по-прежнему защищать { FORM($victim, "acc") }
       *[feminine] { $first }, и { FORM($defender, "owned") } перегружена: нельзя и взять в ответ, и по-прежнему защищать { FORM($victim, "acc") }
    }
coach_line_promotion =
    { $runs ->
        [yes] { $first }, и эту пешку уже не догнать на пути к { $square }
       *[no] { $first }, и в конце концов пешка доходит до { $square }
    }

coach_line_and_outcome = { $line }. В итоге { $outcome }
coach_line_and_price = { $line }. Даже при лучшей защите { $outcome }

## A purpose follows «этот ход».

coach_purpose_mate = ставит мат
coach_purpose_long_mate = ведёт к { FORM($motif, "dat") }
coach_purpose_free_piece =
    { FORM($victim, "gender") ->
        [masculine] выигрывает незащищённого { FORM($victim, "role_acc") }
       *[feminine] выигрывает незащищённую { FORM($victim, "role_acc") }
    }
coach_purpose_fork = ставит вилку, нападая на { FORM($one, "acc") } и { FORM($other, "acc") }, и { $gain }
coach_purpose_pin = использует связку ({ $pinned } прикрывает { FORM($behind, "role_acc") }) и { $gain }
coach_purpose_trap = ловит { FORM($victim, "acc") }
coach_purpose_motif = { $gain } с помощью { FORM($motif, "gen") }
coach_purpose_gain_after = { $gain }: { $rest }
coach_purpose_threat = грозит { $threat }
coach_purpose_threat_and_gain = грозит { $threat }, а потому { $gain }
coach_purpose_stops_capture = отражает угрозу взять { FORM($victim, "owned_acc") }
coach_purpose_stops_mate = защищает от мата
coach_purpose_stops_pawn = не даёт пешке превратиться
coach_purpose_stops_motif = отражает угрозу { FORM($motif, "gen") }
coach_purpose_stops_loss = не даёт сопернику выиграть { $material }

coach_outcome_promotion =
    { ID($winner) ->
        [side_you]
            { FORM($role, "gender") ->
                [masculine] { $winner } получаешь нового { FORM($role, "acc") }
               *[feminine] { $winner } получаешь новую { FORM($role, "acc") }
            }
       *[other]
            { FORM($role, "gender") ->
                [masculine] { $winner } получают нового { FORM($role, "acc") }
               *[feminine] { $winner } получают новую { FORM($role, "acc") }
            }
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] { $winner } выигрываешь { $material }
       *[other] { $winner } выигрывают { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] { $loser } теряешь { $material }
       *[other] { $loser } теряют { $material }
    }
coach_gain_promotion =
    { FORM($role, "gender") ->
        [masculine] приносит нового { FORM($role, "acc") }
       *[feminine] приносит новую { FORM($role, "acc") }
    }
coach_gain_material = выигрывает { $material }

## Material is always in the accusative.

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } за { LIST($given, list_comma, list_and) }
coach_material_unnamed = материал
coach_pieces =
    { $count ->
        [1] { FORM($role, "acc") }
        [2]
            { FORM($role, "gender") ->
                [masculine] двух { FORM($role, "plural_gen") }
               *[feminine] две { FORM($role, "gen") }
            }
        [3]
            { FORM($role, "gender") ->
                [masculine] трёх { FORM($role, "plural_gen") }
               *[feminine] три { FORM($role, "gen") }
            }
        [4]
            { FORM($role, "gender") ->
                [masculine] четырёх { FORM($role, "plural_gen") }
               *[feminine] четыре { FORM($role, "gen") }
            }
       *[other] { number_word } { FORM($role, "plural_gen") }
    }
