learn_no_hits = Ничего не найдено. Попробуй слово покороче, например «мат» или «ничья».
learn_partial_hits = Ни в одном отрывке нет всех твоих слов. Вот самые близкие.
learn_hits =
    { $count ->
        [one] { NUMBER($count) } отрывок
        [few] { NUMBER($count) } отрывка
       *[many] { NUMBER($count) } отрывков
    }
learn_hit_under_heading = { $page }: { $heading }
learn_solved = Решено.
learn_not_quite = Не совсем.

learn_back = К партии
learn_back_to_exercise = К упражнению
learn_back_to_lesson = К уроку
learn_back_to_progress = К успехам
learn_back_to_board = К доске
learn_contents = Содержание
learn_results = Результаты
learn_all_pages = Показать все страницы
learn_title = Учимся шахматам
learn_search = Поиск по всем страницам
learn_neighbours = Предыдущая и следующая страницы
learn_previous = Назад
learn_next = Дальше

learn_try_it = Попробуй
learn_how_to_move = Перетащи фигуру или нажми на неё, а потом на нужное поле.

learn_play_title = Начать другую партию?
learn_play_keeps = У тебя есть неоконченная партия. Она будет отложена, и её можно будет продолжить через кнопку «Новая игра».
learn_play_agree = Отложить и начать
