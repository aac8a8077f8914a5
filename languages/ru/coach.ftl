coach_best = Это лучший ход.
coach_good = Это хороший ход.
coach_better = Лучше было { FORM($best, "infinitive") }.
coach_better_because = Лучше было { FORM($best, "infinitive") }. Этот ход { $purpose }.
coach_better_mates = Можно было { FORM($best, "infinitive") } — и это мат.
coach_better_saves = Чтобы сберечь { FORM($victim, "role_acc") }, стоило { FORM($best, "infinitive") }.
coach_hard_to_find = Игроки с таким рейтингом, как у { FORM($mover, "gen") }, почти никогда этого не видят.

coach_only_move = Любой другой ход был бы ошибкой.
coach_rarely_found = Из игроков с таким рейтингом, как у { FORM($mover, "gen") }, его находят немногие.
coach_mistake_not_repeated = В другой партии эта же позиция привела { FORM($mover, "gen") } к ошибке, а на этот раз — нет.

coach_repetition =
    { $at_once ->
        [yes] Позиция повторяется в третий раз, а это всего лишь ничья.
       *[no] Теперь { $line }, и позиция повторяется в третий раз, а это всего лишь ничья.
    }
coach_stalemate_trick = Этот ход допускает патовую комбинацию: { $line }. Если принять жертву, будет пат, ведь у { FORM($opponent, "m_gen") } короля нет ходов.
coach_missed_repetition =
    { ID($mover) ->
        [side_you] { CAPITAL($mover) } упускаешь ничью повторением ходов: { $line }, и позиция повторяется в третий раз.
       *[other] { CAPITAL($mover) } упускают ничью повторением ходов: { $line }, и позиция повторяется в третий раз.
    }
coach_missed_stalemate =
    { ID($mover) ->
        [side_you] { CAPITAL($mover) } упускаешь шанс спастись патом: { $line }. Если взять фигуру, объявившую шах, будет пат, ведь у { FORM($mover, "m_gen") } короля нет ходов.
       *[other] { CAPITAL($mover) } упускают шанс спастись патом: { $line }. Если взять фигуру, объявившую шах, будет пат, ведь у { FORM($mover, "m_gen") } короля нет ходов.
    }
coach_missed_perpetual_check =
    { ID($mover) ->
        [side_you] { CAPITAL($mover) } упускаешь ничью вечным шахом: { $line }, и королю не уйти от шахов.
       *[other] { CAPITAL($mover) } упускают ничью вечным шахом: { $line }, и королю не уйти от шахов.
    }

coach_stalemate = Это пат, то есть всего лишь ничья: { FORM($opponent, "m") } король не под шахом, а ходить нечем.
coach_perpetual_check =
    { ID($opponent) ->
        [side_you] Теперь { $opponent } можешь без конца шаховать { FORM($mover, "m_gen") } короля, а это всего лишь ничья. Сначала { $line }.
       *[other] Теперь { $opponent } могут без конца шаховать { FORM($mover, "m_gen") } короля, а это всего лишь ничья. Сначала { $line }.
    }

coach_own_king = Теперь { FORM($mover, "m") } король открыт для атаки.
coach_attack_on_king = Этот ход упускает возможность атаковать { FORM($opponent, "m_gen") } короля.
coach_own_passed_pawn = Этот ход упускает шанс получить сильную проходную: { FORM($opponent, "pl") } пешки не смогли бы её остановить.
coach_other_passed_pawn = Теперь { FORM($opponent, "f") } проходная пешка опасна: { FORM($mover, "pl") } пешки не могут её остановить.
coach_pawns = Теперь { FORM($mover, "pl") } пешки слабы: им труднее защищать друг друга.
coach_activity = Теперь у { FORM($mover, "pl_gen") } фигур меньше свободы, чем могло бы быть.

coach_allows_long_mate =
    { $is_ignored ->
        [yes] Этот ход не отражает угрозу { FORM($motif, "gen") }. Сначала { $line }.
       *[no] Этот ход допускает { FORM($motif, "acc") }. Сначала { $line }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] Этот ход не отражает угрозу { FORM($motif, "gen") }: { $line_and_outcome }.
       *[no] Этот ход допускает { FORM($motif, "acc") }: { $line_and_outcome }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } по-прежнему под боем: { $line_and_outcome }.
       *[no] Этот ход оставляет { FORM($victim, "owned_acc") } под боем: { $line_and_outcome }.
    }
coach_trade_allows_motif = Размен равный, но он допускает { FORM($motif, "acc") }: { $line_and_outcome }.
coach_trade_allows = Размен равный, но дальше { $line_and_outcome }.
coach_allows = Теперь { $line_and_outcome }.

coach_capture_ignored =
    { FORM($victim, "gender") ->
        [masculine]
            { $is_all ->
                [yes] { CAPITAL(FORM($victim, "owned")) } уже был под боем, и теперь { $taker } его берёт.
               *[no] { CAPITAL(FORM($victim, "owned")) } уже был под боем, и теперь { $taker } его берёт. В итоге { $outcome }.
            }
       *[feminine]
            { $is_all ->
                [yes] { CAPITAL(FORM($victim, "owned")) } уже была под боем, и теперь { $taker } её берёт.
               *[no] { CAPITAL(FORM($victim, "owned")) } уже была под боем, и теперь { $taker } её берёт. В итоге { $outcome }.
            }
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] После хода { FORM($moved, "ins") } { FORM($victim, "owned") } остаётся без защиты, и { $taker } { FORM($victim, "it") } берёт.
       *[no] После хода { FORM($moved, "ins") } { FORM($victim, "owned") } остаётся без защиты, и { $taker } { FORM($victim, "it") } берёт. В итоге { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] После хода { FORM($moved, "ins") } у { FORM($victim, "owned_gen") } не хватает защитников, и { $taker } { FORM($victim, "it") } берёт.
       *[no] После хода { FORM($moved, "ins") } у { FORM($victim, "owned_gen") } не хватает защитников, и { $taker } { FORM($victim, "it") } берёт. В итоге { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Ход { FORM($moved, "ins") } открывает дорогу, и { $taker } берёт { FORM($victim, "owned_acc") }.
       *[no] Ход { FORM($moved, "ins") } открывает дорогу, и { $taker } берёт { FORM($victim, "owned_acc") }. В итоге { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } стоит без защиты, и { $taker } { FORM($victim, "it") } берёт.
       *[no] { CAPITAL(FORM($victim, "owned")) } стоит без защиты, и { $taker } { FORM($victim, "it") } берёт. В итоге { $outcome }.
    }
coach_capture_was_guarded = У { FORM($bait, "gen") } была защита: { $taker } берёт в ответ, и { $outcome }.
coach_capture_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL($taker) } берёт более ценную фигуру — { FORM($victim, "owned_acc") }, так что { $outcome }.
       *[no] У { FORM($victim, "owned_gen") } защитников меньше, чем нападающих: { $taker } { FORM($victim, "it") } берёт, и { $outcome }.
    }

coach_missed_free_piece =
    { ID($winner) ->
        [side_you] { CAPITAL($winner) } упускаешь шанс взять { FORM($victim, "role_acc") } даром: у { FORM($victim, "owned_gen") } не было защиты, и { FORM($victim, "it") } можно было забрать { FORM($taker, "from") }.
       *[other] { CAPITAL($winner) } упускают шанс взять { FORM($victim, "role_acc") } даром: у { FORM($victim, "owned_gen") } не было защиты, и { FORM($victim, "it") } можно было забрать { FORM($taker, "from") }.
    }
coach_missed_exchange =
    { ID($winner) ->
        [side_you]
            { $is_cheaper ->
                [yes] { CAPITAL($winner) } упускаешь шанс: { $taker } может взять более ценную фигуру — { FORM($victim, "owned_acc") }, и { $outcome }.
               *[no] { CAPITAL($winner) } упускаешь шанс: у { FORM($victim, "owned_gen") } мало защитников, так что { $taker } может { FORM($victim, "it") } взять, и { $outcome }.
            }
       *[other]
            { $is_cheaper ->
                [yes] { CAPITAL($winner) } упускают шанс: { $taker } может взять более ценную фигуру — { FORM($victim, "owned_acc") }, и { $outcome }.
               *[no] { CAPITAL($winner) } упускают шанс: у { FORM($victim, "owned_gen") } мало защитников, так что { $taker } может { FORM($victim, "it") } взять, и { $outcome }.
            }
    }
coach_missed_order = У { FORM($winner, "gen") } был шанс выиграть { FORM($victim, "owned_acc") }, начав с промежуточного хода: { $line_and_outcome }.
coach_missed_long_mate =
    { ID($winner) ->
        [side_you] { CAPITAL($winner) } упускаешь { FORM($motif, "acc") }. Начать надо было так: { $line }.
       *[other] { CAPITAL($winner) } упускают { FORM($motif, "acc") }. Начать надо было так: { $line }.
    }
coach_missed_motif =
    { ID($winner) ->
        [side_you] { CAPITAL($winner) } упускаешь { FORM($motif, "acc") }: { $line_and_outcome }.
       *[other] { CAPITAL($winner) } упускают { FORM($motif, "acc") }: { $line_and_outcome }.
    }
coach_missed =
    { ID($winner) ->
        [side_you] { CAPITAL($winner) } упускаешь шанс: { $line_and_outcome }.
       *[other] { CAPITAL($winner) } упускают шанс: { $line_and_outcome }.
    }

coach_cannot_take_back = { CAPITAL(FORM($defender, "dat")) } нельзя в ответ брать { FORM($role, "ins") } на { $square }: тогда { $why }.
coach_taking_back_no_help = Ответное взятие на { $square } не помогает: тогда { $why }.
coach_cannot_take = { CAPITAL(FORM($defender, "dat")) } нельзя брать { FORM($victim, "acc") }: тогда { $why }.
coach_reply_fails = Если { $reply }, то { $why }.
coach_reply_mate = { $line }, и это мат
coach_reply_long_mate = { $first }, и это ведёт к { FORM($motif, "dat") }

coach_idea_motif = Поищи { FORM($motif, "acc") }.
coach_idea_free_piece = Поищи, что осталось без защиты.
coach_idea_gain = Поищи способ выиграть материал.
coach_idea_defend = { CAPITAL($opponent) } грозят { $threat }.
coach_idea_threaten = Поищи ход, который создаёт угрозу.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = Этот ход { $purpose }.

coach_solution = Вот в чём дело: { $line_and_outcome }.
coach_solution_free_piece = Всё дело в том, что у { FORM($victim, "owned_gen") } не было защиты.
coach_solution_mate =
    { $back_rank ->
        [yes] Всё дело в том, что { FORM($loser, "m") } король заперт на последней горизонтали своими же фигурами, а закрыться от шаха нечем.
       *[no] Всё дело в том, что у { FORM($loser, "m_gen") } короля нет безопасных полей, а взять нападающую фигуру или закрыться от неё нельзя.
    }

coach_warning = Осторожно: { $opponent } грозят { $threat }.
coach_well_played = Хорошее решение — { FORM($played, "infinitive") }. Этот ход { $purpose }.
coach_advice_early_queen = Выводи коней и слонов раньше ферзя: его легко гонять по доске.
coach_advice_development = В начале партии старайся каждым ходом выводить новую фигуру.
coach_advice_king_cover = Пешки перед королём лучше всего защищают его, пока стоят на своих местах.
coach_advice_castling = Не тяни с рокировкой: короля в центре легко атаковать.
coach_advice_trades = Когда у тебя меньше материала, избегай разменов. Каждый размен на руку сопернику.
coach_advice_centre = Борись пешками за четыре центральных поля.
coach_advice_active_king = Когда фигур мало, король становится бойцом. Веди его вперёд.

## The story is in the present tense, since the past would show the player's gender.

coach_story_turned = Перелом наступает на { $number }-м ходу, когда { $slip }.
coach_story_win_slipped = Победа ускользает на { $number }-м ходу, когда { $slip }.
coach_story_gradual = Решающей ошибки в этой партии не было: перевес у { FORM($winner, "gen") } рос понемногу.
coach_story_off_the_board = Победа досталась { FORM($winner, "dat") }, хотя на доске у { FORM($loser, "gen") } ещё были шансы.
coach_story_level = Партия заканчивается без победителя, и выигрыша никто не упустил.
coach_story_good_move =
    { ID($mover) ->
        [side_you] На { $number }-м ходу { $mover } находишь хорошее решение — { FORM($played, "infinitive") }.
       *[other] На { $number }-м ходу { $mover } находят хорошее решение — { FORM($played, "infinitive") }.
    }
coach_story_sound_run =
    { $count ->
        [1] В партии у { FORM($mover, "gen") } был и надёжный ход.
       *[other]
            { $count ->
                [one] { CAPITAL(FORM($mover, "dat")) } удалось сделать { $count } надёжный ход подряд.
                [few] { CAPITAL(FORM($mover, "dat")) } удалось сделать { $count } надёжных хода подряд.
               *[many] { CAPITAL(FORM($mover, "dat")) } удалось сделать { $count } надёжных ходов подряд.
            }
    }
coach_slip_loose =
    { ID($mover) ->
        [side_you] { $mover } оставляешь { FORM($role, "acc") } без защиты
       *[other] { $mover } оставляют { FORM($role, "acc") } без защиты
    }
coach_slip_allowed =
    { ID($mover) ->
        [side_you] { $mover } допускаешь { FORM($motif, "acc") }
       *[other] { $mover } допускают { FORM($motif, "acc") }
    }
coach_slip_lost =
    { ID($mover) ->
        [side_you] { $mover } отдаёшь { $material }
       *[other] { $mover } отдают { $material }
    }
coach_slip_missed =
    { ID($mover) ->
        [side_you] { $mover } упускаешь { FORM($motif, "acc") }
       *[other] { $mover } упускают { FORM($motif, "acc") }
    }
coach_slip_missed_gain =
    { ID($mover) ->
        [side_you] { $mover } упускаешь шанс выиграть { $material }
       *[other] { $mover } упускают шанс выиграть { $material }
    }
coach_slip_draw =
    { ID($mover) ->
        [side_you] { $mover } допускаешь ничью
       *[other] { $mover } допускают ничью
    }
coach_slip_move =
    { ID($mover) ->
        [side_you] { $mover } ошибаешься, решив { FORM($played, "infinitive") }
       *[other] { $mover } ошибаются, решив { FORM($played, "infinitive") }
    }
