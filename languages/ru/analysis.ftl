analysis_clocks = Часы: { $white } – { $black }
analysis_unsaved = Последнее изменение не сохранено: { $cause }.

outcome_checkmate = Мат.
outcome_stalemate = Пат.
outcome_insufficient_material = Ни одной из сторон не хватает материала для мата.
outcome_repetition = Эта позиция повторилась три раза, а это ничья.
outcome_fifty_moves = Пятьдесят ходов прошло без взятий и ходов пешками, а это ничья.

engine_lines = Лучшие варианты
engine_depth = глубина { $depth }
engine_chances = Шансы: { $first } { $first_chances }%, { $second } { $second_chances }%
engine_mates = +М{ $moves }
engine_is_mated = −М{ $moves }

review_white_chances = Белые: { $chances }%
review_your_chances = Твои шансы: было { $before }%, стало { $after }%
review_side_chances = Шансы { FORM($side, "gen") }: было { $before }%, стало { $after }%
review_percent = { $percent }%
review_practise_side = Исправить ошибки { FORM($side, "gen") }

verdict_best = Лучший
verdict_good = Хороший
verdict_inaccuracy = Неточность
verdict_mistake = Ошибка
verdict_blunder = Зевок

feedback_best = Лучший ход.
feedback_good = Хороший ход.
feedback_marked = { $verdict }.
feedback_your_turn = Твой ход.
feedback_task = Найди ход лучше того, что был в партии.
feedback_solved = Решено.
feedback_not_yet = Пока нет.
feedback_something_better = Есть ход получше.
feedback_try_another = Попробуй другой ход.
feedback_unjudged = Без оценки.
feedback_given = Этот ход сделан до того, как партию продолжили кнопкой «Играть отсюда».
feedback_variation = В разборе только ходы самой партии, а это вариант.

analysis_title = Анализ
analysis_pane = Ходы и разбор
analysis_kept = Сохранено в твоих партиях
analysis_not_kept = Ходи за обе стороны
analysis_summary = Итоги
analysis_end_of_line = Конец варианта
analysis_no_moves = Ходов пока нет. Все твои ходы сохранятся вместе с вариантами.
analysis_engine = Движок

drawing_draw = Рисовать
drawing_advice = Проведи — будет стрелка, нажми — кружок. Повтори, чтобы стереть.
drawing_clear = Стереть
drawing_colors = Цвет
drawing_green = Зелёный
drawing_red = Красный
drawing_yellow = Жёлтый
drawing_blue = Синий

analysis_play_on = Играть отсюда
analysis_resume = Продолжить партию
analysis_undo = Отменить изменение
analysis_promote = Повысить вариант
analysis_remove = Удалить с этого хода
analysis_edit = Изменить позицию
analysis_copy_fen = Копировать FEN
analysis_fen_copied = Позиция скопирована.
analysis_copy_pgn = Копировать PGN
analysis_pgn_copied = Партия скопирована.
analysis_export = Экспорт PGN
analysis_export_review = Экспорт разбора
analysis_details = О партии
analysis_comment = Заметка
analysis_comment_field = Заметка к этому ходу
analysis_comment_save = Сохранить
analysis_discard = Не сохранять
analysis_rename = Переименовать
analysis_name_field = Название анализа
analysis_play_on_kept = Партия, которую ты сейчас играешь, будет отложена.

review_graph = Шансы на победу по ходу партии
review_running = Тренер разбирает партию…
review_progress = Разбор
review_no_slip = Обе стороны сыграли без промахов
review_step_through = Листай партию и узнай, что тренер думает о каждом ходе.
review_moments = Что решило исход партии
review_invitation =
    { $moments ->
        [1] Тренер нашёл один момент, к которому стоит вернуться. К нему ведёт стрелка внизу.
        [one] Тренер нашёл { $moments } момент, к которому стоит вернуться. Листай стрелками внизу.
        [few] Тренер нашёл { $moments } момента, к которым стоит вернуться. Листай их стрелками внизу.
       *[many] Тренер нашёл { $moments } моментов, к которым стоит вернуться. Листай их стрелками внизу.
    }
review_moment_number = { $number } из { $moments }
review_moment_count =
    { $moments ->
        [one] { $moments } момент
        [few] { $moments } момента
       *[many] { $moments } моментов
    }
review_previous_moment = Предыдущий момент
review_next_moment = Следующий момент
review_accuracy = Точность
review_inaccuracies = Неточности
review_mistakes = Ошибки
review_blunders = Зевки
review_show_me = Показать
review_show_answer = Показать ответ
review_back = К партии

analysis_first_name = { $topic }, { $date } { $time }
analysis_share = Поделиться PGN

tag_event = Турнир
tag_site = Место
tag_date = Дата
tag_round = Тур
tag_white = Белые
tag_black = Чёрные
tag_result = Результат
tag_time_control = Контроль
tag_white_elo = Рейтинг белых
tag_black_elo = Рейтинг чёрных
tag_opening = Дебют
tag_termination = Окончание
tag_variant = Вариант
