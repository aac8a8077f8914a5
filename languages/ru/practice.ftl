pattern_back_rank_mate = Мат по последней горизонтали
    .lower = мат по последней горизонтали
    .described = мат по последней горизонтали
    .advice = Король заперт своими же фигурами.
    .threat = поставить мат по последней горизонтали
pattern_mate_in_one = Мат в 1 ход
    .lower = мат в 1 ход
    .described = мат в один ход
    .advice = Проверь каждый шах.
    .threat = сразу поставить мат
pattern_mate_in_two = Мат в 2 хода
    .lower = мат в 2 хода
    .described = мат в два хода
    .advice = Ищи ход, на который мало ответов.
    .threat = поставить мат в два хода
pattern_longer_mate = Многоходовый мат
    .lower = многоходовый мат
    .described = мат в три хода или больше
    .advice = Объявляй шахи, пока можешь.
    .threat = поставить мат в несколько ходов
pattern_fork = Вилка
    .lower = вилка
    .described = вилка
    .advice = Напади одной фигурой сразу на две.
    .threat = поставить тебе вилку
pattern_skewer = Сквозной удар
    .lower = сквозной удар
    .described = сквозной удар
    .advice = Прогони одну фигуру и возьми ту, что стоит за ней.
    .threat = выиграть фигуру сквозным ударом
pattern_discovered_attack = Вскрытое нападение
    .lower = вскрытое нападение
    .described = вскрытое нападение
    .advice = Убери одну фигуру с пути другой.
    .threat = провести вскрытое нападение
pattern_pin = Связка
    .lower = связка
    .described = связка
    .advice = Найди фигуру, которой нельзя уйти с линии.
    .threat = выиграть материал с помощью связки
pattern_trapped_piece = Ловля фигуры
    .lower = ловля фигуры
    .described = ловля фигуры
    .advice = Найди ту, которой некуда отступить.
    .threat = поймать твою фигуру
pattern_removed_defender = Устранение защитника
    .lower = устранение защитника
    .described = защитник, которого можно взять или отвлечь
    .advice = Найди то, что защищено только одной фигурой.
    .threat = устранить защитника твоей фигуры
pattern_promotion = Превращение
    .lower = превращение
    .described = превращение пешки
    .advice = Посмотри, что ей мешает.
    .threat = провести пешку
pattern_hanging_piece = Фигура под боем
    .lower = фигура под боем
    .described = плохо защищённая фигура
    .advice = Проверь каждое взятие.
    .threat = взять плохо защищённую фигуру
pattern_defence = Защита
    .lower = защита
    .described = угроза, от которой есть только одна защита
    .advice = Подумай, что сделал бы соперник, будь сейчас его ход.
    .threat = продолжить атаку

topic_mistakes = Твои ошибки
topic_tactics = Тактика
topic_imported = Импортированные задачи
topic_two_rooks = Линейный мат
topic_queen = Мат ферзём
topic_rook = Мат ладьёй
topic_pawn_win = Проведи пешку
topic_pawn_hold = Останови пешку

next_review = Разбери последнюю партию
next_review_reason = Тренер найдёт твои ошибки, и каждая станет здесь карточкой.
next_mistakes =
    { $count ->
        [one] Исправь { NUMBER($count) } ошибку
        [few] Исправь { NUMBER($count) } ошибки
       *[many] Исправь { NUMBER($count) } ошибок
    }
next_mistakes_reason = Найди ход лучше того, что был в твоей партии.
next_pattern = Задачи: { FORM($pattern, "lower") }
next_pattern_reason = В разобранных партиях это обошлось тебе дороже всего.
next_puzzles = Реши несколько задач
next_puzzles_reason = Если получается, они становятся труднее, а если нет — легче.
next_drill_reason = Это решает исход многих партий, а без помощи у тебя пока не получалось.

cards_none = Разбери партию, и каждая твоя ошибка станет карточкой. Она будет возвращаться, пока ты её не выучишь.
cards_none_due = Повторять пока нечего.
cards_next_due = Следующая карточка вернётся { $when }.
cards_early = Карточки можно пройти и сейчас: их расписание от этого не изменится.
cards_due =
    { $count ->
        [one] Пора повторить { NUMBER($count) } карточку.
        [few] Пора повторить { NUMBER($count) } карточки.
       *[many] Пора повторить { NUMBER($count) } карточек.
    }
cards_in_all = Всего карточек: { NUMBER($count) }.
cards_learnt = Выучено { NUMBER($learnt) } из { NUMBER($count) }.
wait_minutes =
    { $count ->
        [one] через { NUMBER($count) } минуту
        [few] через { NUMBER($count) } минуты
       *[many] через { NUMBER($count) } минут
    }
wait_hours = через { count_hours }
wait_tomorrow = завтра
wait_days = через { count_days }

cost_learn = Изучить: { FORM($pattern, "lower") }
cost_puzzles = Задачи: { FORM($pattern, "lower") }

puzzles_rating = Твой рейтинг в задачах — { $rating }.
puzzles_solved = Без помощи решено { NUMBER($solved) } из { NUMBER($tried) }.
puzzles_built_in = Всего { count_puzzles }.
puzzles_with_imported =
    { $imported ->
        [one] Всего { count_puzzles } и ещё { NUMBER($imported) } импортированная.
        [few] Всего { count_puzzles } и ещё { NUMBER($imported) } импортированные.
       *[many] Всего { count_puzzles } и ещё { NUMBER($imported) } импортированных.
    }

drill_best = Рекорд: { $effort }
drill_best_run = Рекорд: ничья { count_times } подряд
drill_not_done = Без помощи пока не получалось
drill_not_tried = Попыток ещё не было
effort_fewest = { count_moves }, быстрее невозможно
effort_more = { count_moves }, а можно за { $fewest }

practice_import = Импорт задач Lichess
practice_remove = Удалить импортированные задачи
practice_remove_title = Удалить импортированные задачи?
practice_remove_warning = Твой рейтинг и встроенные задачи останутся. Файл можно импортировать снова.
practice_remove_agree = Удалить
practice_next = Что дальше
practice_start = Начать
practice_choose_game = Выбрать партию для разбора
practice_mistakes = Исправить свои ошибки
practice_all_mistakes = Пройти их ещё раз
practice_nothing_due = Повторять пока нечего
practice_costs = Что обходится дороже всего
practice_cost = Во что это тебе обошлось
practice_learn = Изучить
practice_puzzles = Задачи
practice_any_puzzle = Любая задача
practice_motifs = Темы
practice_endgames = Эндшпиль
practice_endgames_about = Каждый раз с новой позиции и против лучшей защиты.

puzzles_difficulty = Сложность
puzzles_easier = Легче
puzzles_usual = По рейтингу
puzzles_harder = Труднее
puzzles_failed = Повторить нерешённые: { NUMBER($count) }
topic_failed = Нерешённые задачи
topic_run = Трёхминутка
run_standing = Осталось { $time } · решено { $count }
run_penalty = Минус десять секунд.
run_over = Время вышло
run_solved =
    { $count ->
        [one] Решена { count_puzzles }.
       *[other] Решено { count_puzzles }.
    }
run_best = Твой рекорд — { $count }.
run_again = Ещё раз
