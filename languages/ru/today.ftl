today_title = Сегодня
today_minutes = Время в день
today_begin = Начать
today_continue = Продолжить
today_see_course = Весь курс
today_part_done = (готово)

today_missed =
    { $count ->
        [one] { NUMBER($count) } нерешённое упражнение
        [few] { NUMBER($count) } нерешённых упражнения
       *[many] { NUMBER($count) } нерешённых упражнений
    }
today_mistakes =
    { $count ->
        [one] { NUMBER($count) } ошибка из твоих партий
        [few] { NUMBER($count) } ошибки из твоих партий
       *[many] { NUMBER($count) } ошибок из твоих партий
    }
today_lines = { count_positions } из репертуара за { FORM($side, "gen") }
today_next_lesson =
    { $count ->
        [1] Урок: { $lesson }
       *[other]
            { $count ->
                [one] { $count } урок, первый — «{ $lesson }»
                [few] { $count } урока, первый — «{ $lesson }»
               *[many] { $count } уроков, первый — «{ $lesson }»
            }
    }
today_lessons =
    { $count ->
        [1] Урок
        [one] { $count } урок
        [few] { $count } урока
       *[many] { $count } уроков
    }
today_puzzles = { count_puzzles }: { FORM($pattern, "lower") }
today_game = Партия против { FORM($opponent, "gen") }
today_game_played = Партия
today_review = Её разбор

today_done = На сегодня всё.
today_learnt = Пройден урок «{ $lesson }».
today_put_right =
    { $count ->
        [one] Решена { count_positions } из тех, что раньше не получались.
       *[other] Решено { count_positions } из тех, что раньше не получались.
    }
today_solved =
    { $count ->
        [one] Решена { count_puzzles }.
       *[other] Решено { count_puzzles }.
    }

calendar_title = Дни занятий
calendar_days =
    { $count ->
        [0] Здесь появятся дни, когда ты играешь или тренируешься.
       *[other] { count_days } за эти пять недель.
    }
calendar_weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }

milestones_title = Достижения
milestone_first_mate = Поставить мат в партии
milestone_nothing_left_loose = Сыграть целую партию, не подставив ни одной фигуры
milestones_beaten = Побеждено персонажей: { $count } из { $all }.
milestone_character =
    { $is_beaten ->
        [yes] { $opponent }: победа есть
       *[no] { $opponent }: победы пока нет
    }
