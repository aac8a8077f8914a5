habit_loose_piece = Фигуры без защиты
    .you = Ты оставляешь фигуру без защиты
habit_ignored_threat = Незамеченные угрозы
    .you = Ты не замечаешь угрозу
habit_allowed_fork = Вилки соперника
    .you = Ты попадаешь под вилку
habit_allowed_tactic = Связки и сквозные удары соперника
    .you = Ты допускаешь связку, сквозной удар или похожий приём
habit_allowed_mate = Незамеченные угрозы мата
    .you = Ты допускаешь мат, от которого была защита,
habit_missed_capture = Упущенные взятия
    .you = Ты не берёшь то, что можно просто взять,
habit_missed_fork = Упущенные вилки
    .you = Ты упускаешь вилку
habit_missed_tactic = Упущенные связки и сквозные удары
    .you = Ты упускаешь связку, сквозной удар или похожий приём
habit_missed_mate = Упущенные маты
    .you = Ты упускаешь мат
habit_early_queen = Ранний выход ферзя
    .you = Ты рано выводишь ферзя
habit_king_in_the_middle = Король в центре
    .you = Ты оставляешь короля в центре
habit_ending_mistake = Ошибки в эндшпиле
    .you = Ты ошибаешься в спокойном эндшпиле

habit_rate = { FORM($habit, "you") } в среднем { $rate } раза за партию. Игроки с твоим рейтингом — { $usual } раза, а с рейтингом на 200 выше — { $above } раза.
habit_share = { FORM($habit, "you") } в { $rate }% партий. Игроки с твоим рейтингом — в { $usual }%, а с рейтингом на 200 выше — в { $above }%.
insights_more_needed =
    { $count ->
        [one] Чтобы судить о твоих привычках, нужна ещё { count_games }.
       *[other] Чтобы судить о твоих привычках, нужно ещё { count_games }.
    }
insights_basis =
    { $games ->
        [one] По { NUMBER($games) } твоей последней партии. Для сравнения взяты игроки с рейтингом около { $rating }.
       *[other] По { NUMBER($games) } твоим последним партиям. Для сравнения взяты игроки с рейтингом около { $rating }.
    }
insights_no_habit = Нет ошибок, которые у тебя случаются заметно чаще, чем обычно при твоём рейтинге.
insights_costliest = Не привычка, но обходится тебе дорого:

own_games_offer =
    { $count ->
        [1] Одна твоя партия ещё не проверена на привычки.
       *[other]
            { $count ->
                [one] Пусть тренер разберёт { NUMBER($count) } партию и подскажет тебе, над чем работать.
                [few] Пусть тренер разберёт { NUMBER($count) } партии и подскажет тебе, над чем работать.
               *[many] Пусть тренер разберёт { NUMBER($count) } партий и подскажет тебе, над чем работать.
            }
    }
own_games_start = Разобрать мои партии
own_games_resume = Продолжить
own_games_pause = Пауза
own_games_progress = Разобрано партий: { NUMBER($done) } из { NUMBER($all) }
own_games_none = Сыграй несколько партий или импортируй свои и укажи своё имя. После двадцати партий тренер подскажет, над чем работать.
own_games_unreadable =
    { $count ->
        [one] { count_games } не читается и пропущена.
       *[other] { count_games } не читаются и пропущены.
    }

habits_title = Над чем работать
habits_is_habit = Привычка
habits_is_usual = Вредит, но не привычка
habits_you = Ты
habits_peers = Твой рейтинг
habits_above = На 200 выше
habits_examples = Из твоих партий
habits_example = { $number }-й ход одной из твоих партий
habits_lesson = Читать урок
habits_puzzles = Тренироваться
habits_trend = По месяцам
habits_month =
    { $month ->
        [10] { $month }.{ $year }
        [11] { $month }.{ $year }
        [12] { $month }.{ $year }
       *[other] 0{ $month }.{ $year }
    }
insights_by_stage = По стадиям партии
insights_by_color = По цвету
insights_as_side = { CAPITAL(FORM($side, "ins")) }
insights_by_opening = По дебютам
insights_opening = Дебют
insights_middlegame = Миттельшпиль
insights_ending = Эндшпиль
insights_stage_note = В каждой полосе — партии, которые закончились на этой стадии. Слева направо: победы, ничьи и поражения.
insights_percent = { $percent }%
insights_accuracy = Точность { $percent }%
insights_results = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
insights_turnarounds = Выигранные и проигранные позиции
insights_converted = Выигранные доведены до победы
insights_saved = Проигранные спасены
insights_share = { NUMBER($part) } из { NUMBER($whole) }
insights_by_clock = Ошибки и остаток времени
insights_clock_plenty = Больше половины
insights_clock_half = От четверти до половины
insights_clock_quarter = От десятой до четверти
insights_clock_little = Меньше десятой части
insights_mistakes_in_100 = { $count } на 100 ходов
