opening_coded = { $eco } { $name }
count_chapters =
    { $count ->
        [one] { NUMBER($count) } глава
        [few] { NUMBER($count) } главы
       *[many] { NUMBER($count) } глав
    }
count_positions =
    { $count ->
        [one] { NUMBER($count) } позиция
        [few] { NUMBER($count) } позиции
       *[many] { NUMBER($count) } позиций
    }

explorer_open = Дебюты
explorer_sample = Чьи партии
explorer_moves = Что здесь играли
sample_under = Игроки до { $rating }
sample_between = Игроки от { $from } до { $to }
sample_from = Игроки от { $rating } и выше
sample_own = Мои партии { FORM($side, "ins") }
sample_library = Все партии библиотеки
explorer_games = { NUMBER($count) }
explorer_rare = <1%
explorer_row = { $san }: { count_games }, или { $percent }%.
explorer_scores = Победы { FORM($first, "gen") } — { $first_won }%, победы { FORM($second, "gen") } — { $second_won }%, ничьи — { $drawn }%.
explorer_in_repertoire = Этот ход есть в твоём репертуаре за { FORM($side, "gen") }.
explorer_people =
    { $count ->
        [one] По { NUMBER($count) } партии на Lichess. Редкие ходы не показаны.
       *[other] По { NUMBER($count) } партиям на Lichess. Редкие ходы не показаны.
    }
explorer_too_few = С этой позицией слишком мало партий, чтобы сказать, что здесь играют.
explorer_library =
    { $count ->
        [one] По { NUMBER($count) } партии из твоей библиотеки.
       *[other] По { NUMBER($count) } партиям из твоей библиотеки.
    }
explorer_none = В твоей библиотеке нет партий с продолжением из этой позиции.
explorer_none_own = У тебя нет партий с продолжением из этой позиции. Чтобы импортированные партии считались твоими, укажи своё имя в разделе «Партии».
explorer_indexing = Твои партии ещё обрабатываются: готово { $percent }%.
explorer_list_games =
    { $count ->
        [1] Показать партию с этой позицией
        [one] Показать { NUMBER($count) } партию с этой позицией
        [few] Показать { NUMBER($count) } партии с этой позицией
       *[many] Показать { NUMBER($count) } партий с этой позицией
    }
explorer_read = Читать об этом дебюте
explorer_add = В репертуар за { FORM($side, "gen") }
explorer_added = Вариант добавлен в твой репертуар за { FORM($side, "gen") }.
filter_position = Только партии с выбранной позицией
filter_position_clear = Показать партии с любыми позициями

line_play = Разыграть вариант
line_next_move = Дальше идёт { $next }.
line_other_move = Это другой вариант. В этом дальше идёт { $next }.

practice_openings = Дебюты
practice_openings_about = Выбери свои первые ходы и повторяй их по несколько минут в день.
repertoire_title = Репертуар за { FORM($side, "gen") }
repertoire_not_begun = Не начат
repertoire_due_in_short = Повторить: { NUMBER($count) }
repertoire_new_in_short = Новых: { NUMBER($count) }
repertoire_due =
    { $count ->
        [one] Пора повторить { NUMBER($count) } позицию
        [few] Пора повторить { NUMBER($count) } позиции
       *[many] Пора повторить { NUMBER($count) } позиций
    }
repertoire_new =
    { $count ->
        [one] Осталось выучить { NUMBER($count) } позицию
        [few] Осталось выучить { NUMBER($count) } позиции
       *[many] Осталось выучить { NUMBER($count) } позиций
    }
repertoire_how_it_goes = Каждый ход тебе покажут один раз, а потом будут спрашивать всё реже и реже.
repertoire_seen = Знакомых позиций: { NUMBER($seen) } из { NUMBER($count) }.
repertoire_learn = Учить
repertoire_drill = Повторить
repertoire_drill_named = Повторить репертуар за { FORM($side, "gen") }
repertoire_drill_anyway = Всё равно повторить
repertoire_import = Импорт PGN
repertoire_export = Экспорт в PGN
repertoire_remove_all = Удалить все главы
repertoire_add_line = Добавить вариант
repertoire_empty = Выбери свои дебюты
repertoire_empty_advice = Репертуар — это ходы, которые ты собираешься играть. Возьми готовый, введи свои ходы на доске или импортируй студию Lichess.
repertoire_chapters = Главы
repertoire_chapters_about = Открой главу, чтобы прочитать или изменить её.
repertoire_back = К репертуару

starters_title = Готовые
starter_add = Добавить
starter_add_named = Добавить «{ $name }»
starter_e4 = 1. e4: итальянская партия
starter_e4_about = Открытые позиции и быстрые атаки. Лучший выбор для начала.
starter_d4 = 1. d4: лондонская система
starter_d4_about = Одна надёжная расстановка почти на все случаи.
starter_against_e4 = Против 1. e4: открытые дебюты
starter_against_e4_about = Отвечай 1… e5 и отражай ранние атаки.
starter_against_d4 = Против 1. d4: отказанный ферзевый гамбит
starter_against_d4_about = Удерживай центр ходом 1… d5. Годится и против 1. c4 и 1. { letter_knight }f3.

chapter_own_lines = Мои варианты
chapter_unnamed = Глава
chapter_kept = Ходы попадают в твой репертуар за { FORM($side, "gen") }
chapters_more =
    { $count ->
        [one] Показать ещё (осталась { count_chapters })
       *[other] Показать ещё (осталось { count_chapters })
    }
chapter_remove = Удалить
chapter_remove_named = Удалить «{ $name }»
chapter_remove_title = Удалить из репертуара?
chapter_remove_warning = Глава «{ $name }» будет удалена навсегда. Твои успехи в её позициях сохранятся на случай, если ты добавишь их снова.
chapters_remove_warning =
    { $count ->
        [one] { count_chapters } будет удалена навсегда. Если нужна копия, сначала экспортируй репертуар.
       *[other] { count_chapters } будут удалены навсегда. Если нужна копия, сначала экспортируй репертуар.
    }

coverage_title = Охват репертуара
coverage_about = Против игроков с рейтингом около { $rating } у тебя есть ответы вплоть до { $moves }-го хода в { $percent }% партий.
coverage_by_move = Доля партий, где есть ответ, по ходам
coverage_move = Ход { $number }
gaps_title = Самые вероятные ходы, на которые пока нет ответа
gap_how_often =
    { $games ->
        [1] В большинстве партий
       *[other] В 1 партии из { NUMBER($games) }
    }

departures_title = Твои последние партии
departure_player = Твой ход { $played } — не по репертуару: в нём стоит { $expected }.
departure_due = Эту позицию пора повторить сегодня.
departure_opponent = Соперник ушёл от твоего репертуара ходом { $played }.
departure_line_ended = Партия шла по твоему репертуару, пока он не закончился перед ходом { $played }.
departure_none = Вся партия прошла по твоему репертуару.
departure_drill = Повторить
departure_add = Добавить ответ

drill_your_move = Что ты здесь играешь?
drill_new_move = Новый ход: сыграй { $answer }
drill_missed_move = Твой ход здесь — { $answer }
drill_wrong = Этого хода нет в твоём репертуаре
drill_right = Верно
drill_line_ends = Конец варианта
drill_words = { $words }
drill_so_far = Уже сыграно: { $moves }
drill_last_move = { $played }: { $words }
drill_missed =
    { $count ->
        [1] Забытый ход скоро встретится снова.
        [one] { $count } забытый ход скоро встретится снова.
        [few] { $count } забытых хода скоро встретятся снова.
       *[many] { $count } забытых ходов скоро встретятся снова.
    }
drill_next_line = Следующий вариант
drill_play_on = Играть дальше
