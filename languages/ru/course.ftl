course_title = Курс
course_reference = Справочник
course_back = К курсу
course_next = Дальше
course_next_named = Дальше: { $lesson }
course_finished = Курс пройден
course_finished_about = Все уроки остаются открытыми, а нерешённые упражнения ещё вернутся.
course_missed = Работа над ошибками
course_missed_due =
    { $count ->
        [one] Повторить { NUMBER($count) } нерешённое упражнение
        [few] Повторить { NUMBER($count) } нерешённых упражнения
       *[many] Повторить { NUMBER($count) } нерешённых упражнений
    }
course_placement = С чего начать
course_find_stage = Узнать свой этап по 10 позициям
course_test = Зачёт
course_test_named = Зачёт: { $stage }
course_test_out = Сдай его, чтобы пропустить этап
course_score = Верно { $right } из { $asked }
course_lessons_done =
    { $all ->
        [one] { $done } из { $all } урока
       *[other] { $done } из { $all } уроков
    }
course_stage_passed = Сдано
course_play = Сыграть против { FORM($opponent, "gen") }
course_again = Пройти ещё раз

lesson_step = { $number } из { $all }
lesson_found = Найдено { $found } из { $all }
lesson_moves = Ход { $made } из { $most }
lesson_star_moves = Ходы: { $made }, цель: { $fewest }
lesson_right = Верно.
lesson_stalemate = Пат
lesson_check = Шах
lesson_none_of_them = Ничего из этого
lesson_in_check = Король под шахом: на него нападает { $checker }.
lesson_not_in_check = На короля никто не нападает, значит, шаха нет.
lesson_can_move = Ход ещё есть: { $action }.
lesson_cannot_move = Проверь каждую фигуру: ходов не осталось.
lesson_tap_star = Подсказка: нажми на поле со звездой.
lesson_stars_on = Звёзды на { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Кружки на { LIST($squares, list_comma, list_and) }.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] Пешка ходит на одно поле вперёд, а с начального ряда может и на два.
        [role_knight] Конь ходит буквой «Г»: на два поля прямо и на одно вбок.
        [role_bishop] Слон ходит только наискосок.
        [role_rook] Ладья ходит только по прямой: вверх, вниз, влево или вправо.
        [role_queen] Ферзь ходит по прямой или наискосок и по пути не сворачивает.
       *[role_king] Король ходит только на одно поле.
    }
lesson_blocked =
    { FORM($role, "gender") ->
        [masculine] Твой { $role } не может перепрыгнуть через фигуру. Найди обходной путь.
       *[feminine] Твоя { $role } не может перепрыгнуть через фигуру. Найди обходной путь.
    }
lesson_own_piece = На этом поле уже стоит твоя фигура.
lesson_follow_arrow = Подсказка: иди по стрелке.
lesson_taken = Там твою фигуру возьмёт { $role }.
lesson_star_out_of_reach = До одной из звёзд теперь не добраться.

lesson_done = { $lesson }: пройдено
lesson_score = Верно с первой попытки: { $right } из { $asked }.
lesson_missed_return = То, что не получилось, встретится снова, и ты сможешь исправить ошибки.
test_passed = Зачёт сдан
test_failed = Пока не сдан
test_needs =
    { $count ->
        [one] Для зачёта нужен { $count } верный ответ. Попробовать снова можно в любое время.
        [few] Для зачёта нужно { $count } верных ответа. Попробовать снова можно в любое время.
       *[many] Для зачёта нужно { $count } верных ответов. Попробовать снова можно в любое время.
    }
placement_start = Начни с этапа «{ $stage }»
placement_about = Уроки до него остаются открытыми.
