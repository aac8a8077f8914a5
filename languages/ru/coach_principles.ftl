coach_principle_leaves_check = надёжнее всего защищает от шаха
    .idea = Сравни способы защиты от шаха: взять, закрыться или отойти.
coach_principle_rescues = уводит { FORM($piece, "owned_role_acc") } от опасности
    .idea = Одна из твоих фигур в опасности.
coach_principle_guards = защищает { FORM($piece, "owned_acc") }
    .idea = Одной из твоих фигур нужна защита.
coach_principle_covers = берёт под контроль поле { FORM($piece, "square") }, куда стремится { FORM($piece, "owned_role") }
    .idea = Возьми под контроль поле, которое нужно сопернику.
coach_principle_blocks = занимает поле { FORM($piece, "square") } раньше, чем туда попадёт { FORM($piece, "owned_role") }
    .idea = Займи поле раньше соперника.
coach_principle_sells =
    { FORM($piece, "gender") ->
        [masculine] позволяет получить { FORM($price, "acc") } за { FORM($piece, "owned_role_acc") }, которого всё равно не спасти
       *[feminine] позволяет получить { FORM($price, "acc") } за { FORM($piece, "owned_role_acc") }, которую всё равно не спасти
    }
    .idea = Фигуру не спасти, так отдай её подороже.
coach_principle_strikes_back = забирает взамен { FORM($piece, "acc") }
    .idea = Ответь на угрозу своей угрозой.
coach_principle_captures = без риска забирает { FORM($piece, "role_acc") }
    .idea = Поищи безопасное взятие.
coach_principle_trades_when_ahead =
    { ID($mover) ->
        [side_you] ведёт к размену, после которого твой перевес в материале ещё заметнее
       *[other] ведёт к размену, после которого перевес { FORM($mover, "gen") } в материале ещё заметнее
    }
    .idea = У тебя больше материала, так что поищи размен.
coach_principle_removes_attacker =
    { FORM($piece, "gender") ->
        [masculine] устраняет атакующего { FORM($piece, "role_acc") }
       *[feminine] устраняет атакующую { FORM($piece, "role_acc") }
    }
    .idea = Избавься от атакующей фигуры.
coach_principle_damages_pawns = сдваивает { FORM($opponent, "dat") } пешки
    .idea = Поищи размен, который испортит пешки соперника.
coach_principle_castles = уводит { FORM($mover, "m_gen") } короля из центра и вводит в игру ладью
    .idea = Позаботься о безопасности короля.
coach_principle_develops = вводит в игру новую фигуру
    .idea = Введи в игру новую фигуру.
coach_principle_takes_centre = помогает в борьбе за центр
    .idea = Борись за центр.
coach_principle_pins =
    { FORM($pinned, "gender") ->
        [masculine] связывает { FORM($pinned, "acc") }: за ним стоит { FORM($behind, "role") }
       *[feminine] связывает { FORM($pinned, "acc") }: за ней стоит { FORM($behind, "role") }
    }
    .idea = Поищи связку.
coach_principle_chases = выигрывает темп нападением на { FORM($piece, "acc") }
    .idea = Выиграй темп: напади на фигуру менее ценной фигурой.
coach_principle_opens_king = разрушает пешечное прикрытие { FORM($opponent, "m_gen") } короля
    .idea = Разрушь прикрытие чужого короля.
coach_principle_attacks_kings_pawns = атакует пешечное прикрытие { FORM($opponent, "m_gen") } короля, чтобы вскрыть линию
    .idea = Вскрой пешкой линию для атаки на короля.
coach_principle_attacks_king = начинает атаку на { FORM($opponent, "m_gen") } короля: будут и новые шахи
    .idea = Атакуй короля.
coach_principle_stops_castling = заставляет { FORM($opponent, "m_gen") } короля сойти с места и лишает его рокировки
    .idea = Не дай чужому королю рокировать.
coach_principle_drives_king = заставляет { FORM($opponent, "m_gen") } короля отойти
    .idea = Посмотри, какие у тебя есть шахи.
coach_principle_joins_attack = нацеливает на { FORM($opponent, "m_gen") } короля ещё одну фигуру
    .idea = Подключи к атаке ещё одну фигуру.
coach_principle_defends_king = подключает к защите { FORM($mover, "m_gen") } короля ещё одну фигуру
    .idea = Твоему королю не помешает ещё один защитник.
coach_principle_escape_square = делает для { FORM($mover, "m_gen") } короля «форточку» — выход с последней горизонтали
    .idea = Сделай королю «форточку».
coach_principle_open_file = ставит ладью на линию, где ей не мешают { FORM($mover, "pl") } пешки
    .idea = Используй открытую линию.
coach_principle_seventh_row = приводит ладью на горизонталь, с которой начинают путь { FORM($opponent, "pl") } пешки
    .idea = Проникни фигурой в тыл соперника.
coach_principle_behind_pawn = ставит ладью позади проходной { FORM($piece, "gen") }: там ладье самое место
    .idea = Встань позади проходной пешки.
coach_principle_stops_pawn = берёт под контроль путь проходной { FORM($piece, "gen") }
    .idea = Останови проходную пешку.
coach_principle_pushes_passed_pawn = приближает проходную пешку к превращению
    .idea = Проходные пешки надо двигать вперёд.
coach_principle_makes_passed_pawn = создаёт проходную пешку, которую не остановят чужие пешки
    .idea = Создай проходную пешку.
coach_principle_opposition = занимает оппозицию: короли стоят друг напротив друга, а ходить должен соперник
    .idea = Займи оппозицию.
coach_principle_enters_square = вводит короля в квадрат { FORM($piece, "gen") }: теперь её можно догнать
    .idea = Подойди к пешке так, чтобы её догнать.
coach_principle_activates_king = вводит { FORM($mover, "m_gen") } короля в игру, как и положено в эндшпиле
    .idea = В эндшпиле должна работать каждая фигура.
coach_principle_frees = делает { FORM($piece, "owned_role_acc") } активнее
    .idea = Дай одной из своих фигур больше простора.
coach_principle_gains_space = захватывает пространство
    .idea = Захвати пространство.
coach_principle_waits = держит позицию лучше любого другого
    .idea = Шахи, взятия и угрозы здесь ничего не дают. Поищи надёжный ход.

coach_flaw_threat = Теперь { $line }.
coach_flaw_wrong_taker = После взятия { FORM($role, "ins") } теряется { FORM($piece, "owned_role") }: { $line }.
coach_flaw_weakens_king = Эта пешка прикрывала { FORM($mover, "m_gen") } короля. Теперь { $line }, и король открыт для атаки.
coach_flaw_open_to_check = Этот ход раскрывает { FORM($mover, "m_gen") } короля: { $line }, после чего ферзь может объявить шах с { $square }.
coach_flaw_king_opened = Теперь { $line }, и пешечное прикрытие { FORM($mover, "m_gen") } короля разрушено.
coach_flaw_king_attacked = Теперь { FORM($mover, "m") } король попадает под атаку: { $line }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Теперь { FORM($mover, "m") } король теряет право на рокировку и остаётся в центре.
       *[no] Теперь { $line }, так что { FORM($mover, "m") } король теряет право на рокировку и остаётся в центре.
    }
coach_flaw_king_in_the_middle = Этот ход оставляет { FORM($mover, "m_gen") } короля в центре, где его легко атаковать.
coach_flaw_early_queen = Ферзь выходит слишком рано, пока остальные { FORM($mover, "pl") } фигуры ещё дома. Теперь его легко гонять по доске.
coach_flaw_slow_development =
    { $count ->
        [2] Этот ход не выводит новую фигуру, а ведь из { FORM($mover, "pl_gen") } коней и слонов двое ещё дома.
        [3] Этот ход не выводит новую фигуру, а ведь из { FORM($mover, "pl_gen") } коней и слонов трое ещё дома.
        [4] Этот ход не выводит новую фигуру, а ведь из { FORM($mover, "pl_gen") } коней и слонов четверо ещё дома.
       *[other] Этот ход не выводит новую фигуру, а ведь из { FORM($mover, "pl_gen") } коней и слонов { number_word } ещё дома.
    }
coach_flaw_loses_time = Это потеря темпа: { $first } и прогоняет { FORM($piece, "owned_role_acc") }.
coach_flaw_driven_away = Теперь { $first }, захватывая пространство и оттесняя { FORM($piece, "owned_role_acc") } на { $square }.
coach_flaw_gives_up_square =
    { FORM($role, "gender") ->
        [masculine]
            { $is_outpost ->
                [yes] { CAPITAL(FORM($mover, "m")) } { $role } защищал поле { $square }, а теперь { $line }, и пешками эту фигуру не прогнать.
               *[no] { CAPITAL(FORM($mover, "m")) } { $role } защищал поле { $square }, а теперь { $line }.
            }
       *[feminine]
            { $is_outpost ->
                [yes] { CAPITAL(FORM($mover, "f")) } { $role } защищала поле { $square }, а теперь { $line }, и пешками эту фигуру не прогнать.
               *[no] { CAPITAL(FORM($mover, "f")) } { $role } защищала поле { $square }, а теперь { $line }.
            }
    }
coach_flaw_pin = Теперь { $line } и связывает { FORM($pinned, "owned_acc") }: позади стоит { FORM($behind, "role") }. Связанная фигура — плохой защитник.
coach_flaw_centre = Этот ход отдаёт центр: { $line }.
coach_flaw_lets_piece_in =
    { ID($mover) ->
        [side_you] Этот ход впускает фигуру на твою половину доски: { $line }.
       *[other] Этот ход впускает фигуру на половину доски { FORM($mover, "gen") }: { $line }.
    }
coach_flaw_trades_when_behind = Этот ход ведёт к размену, хотя материала больше у { FORM($opponent, "gen") }. С каждым разменом такой перевес всё заметнее.
coach_flaw_trades_attack_away =
    { ID($mover) ->
        [side_you] Этот ход ведёт к размену ферзей, и твоя атака на { FORM($opponent, "m_gen") } короля заканчивается.
       *[other] Этот ход ведёт к размену ферзей, и атака { FORM($mover, "gen") } на { FORM($opponent, "m_gen") } короля заканчивается.
    }
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] Этот ход портит { FORM($mover, "pl") } пешки: на { $square } появляется сдвоенная.
       *[no] Теперь { $line }, и это портит { FORM($mover, "pl") } пешки: на { $square } появляется сдвоенная.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes] Теперь { FORM($mover, "f") } пешка на { $square } изолирована: другие пешки не смогут её защитить.
       *[no] Теперь { $line }, и { FORM($mover, "f") } пешка на { $square } изолирована: другие пешки не смогут её защитить.
    }
coach_flaw_shuts_in = Теперь { $line }, и { FORM($piece, "owned") } оказывается взаперти: безопасных полей почти нет.
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] Этот ход даёт { FORM($opponent, "dat") } проходную на { $square }: пешками её не остановить.
       *[no] Теперь { $first }, и { FORM($opponent, "f") } проходная попадает на { $square }: пешками её не остановить.
    }
coach_flaw_passed_pawn_runs = Теперь { FORM($opponent, "f") } проходная бежит на { $square }, и пешками её не остановить.
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] Этот ход ведёт к размену последних фигур, а пешечный эндшпиль для { FORM($mover, "gen") } проигран.
       *[no] Этот ход ведёт к размену последних фигур, а в пешечном эндшпиле у { FORM($mover, "gen") } гораздо меньше шансов.
    }
coach_flaw_leaves_square = Теперь { FORM($mover, "m") } король вне квадрата { FORM($piece, "gen") } и уже не догонит её.
coach_flaw_opposition = Теперь { $line } и занимает оппозицию: короли стоят друг напротив друга, и уступать дорогу придётся { FORM($mover, "dat") }.
coach_flaw_passive_king = Теперь { FORM($opponent, "m") } король становится активнее: он идёт на { $square }, поближе к { FORM($mover, "pl_dat") } пешкам.
