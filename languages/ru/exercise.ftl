exercise_last_card = Это была последняя
exercise_more_to_go = Осталось ещё: { NUMBER($count) }
exercise_to_go = Осталось: { NUMBER($count) }
exercise_rating = Рейтинг в задачах: { $rating }
exercise_rating_changed = Рейтинг: { $rating } ({ $change })
exercise_moves = Ходов: { $count }
exercise_fewest = Минимум: { $count }

exercise_judging = Посмотрим…
exercise_keep_going = Верно. Продолжай
exercise_replying = Ходит соперник
exercise_wrong = Не тот ход
exercise_loses_draw = Это упускает ничью
exercise_loses_win = Это упускает победу
exercise_loses_rook = Так теряется ладья
exercise_held = Ничья удержана
exercise_checkmate = Мат
exercise_found_at_last = Вот он, нужный ход
exercise_solved = Решено

exercise_hint_pattern = Подсказка: тема задачи — { FORM($pattern, "described") }. { FORM($pattern, "advice") }
exercise_hint_threat = Подсказка: соперник грозит { FORM($pattern, "threat") }. Помешай ему.
exercise_hint_allowed = Подсказка: твой ход в партии позволил сопернику { FORM($pattern, "threat") }.
exercise_hint_piece = Подсказка: ходи фигурой, которая стоит на { $square }.
exercise_castling = рокировка, король на { $to }
exercise_was_right = Правильный ход: { $action }.
exercise_you_played = Твой ход в партии: { $action }.

task_side = Ты играешь { FORM($side, "ins") }.
task_better_move = Найди ход получше.
task_hint_starts_over = После подсказки учить эту карточку придётся заново.
task_tried_before = Эта задача тебе уже встречалась, поэтому рейтинг не изменится.
task_next_move = Найди следующий ход.
task_winning_move = Найди единственный выигрывающий ход.
task_defence = Соперник чем-то грозит. Найди единственную защиту.
task_best_move = Найди лучший ход.
task_mate_in = Здесь есть форсированный мат в { count_moves }.
task_two_rooks = Отнимай ладьями ряд за рядом и держи их подальше от короля.
task_queen = Оттесни ферзём чужого короля к краю, подведи своего и берегись пата.
task_rook = Тесни короля ладьёй, а своего держи рядом с ней.
task_pawn_win = Веди короля впереди пешки, преврати её и поставь мат.
task_pawn_hold = Держись перед пешкой, а когда чужой король выйдет вперёд, вставай напротив него.

done_card_returns = Эта карточка вернётся { $when }.
done_card_learnt = Эта карточка выучена.
done_card_early = Повторять эту карточку было ещё рано, поэтому её расписание не меняется.
done_pattern = { $pattern }.
done_difficulty = Сложность: { $difficulty }.
done_estimated_difficulty = Примерная сложность: { $difficulty }.
done_puzzle_helped = С подсказкой рейтинг не меняется.
done_stalemate = Это пат.
done_nothing_left = Сопернику нечем поставить тебе мат.
done_pawn_stopped = Пешка не пройдёт.
done_effort = Твой результат: { $effort }.
done_personal_best = Это личный рекорд.
done_earlier_best = { $record }.
done_drill_helped = С подсказкой или возвратом хода рекорд не засчитывается.

slip_stalemate = Это пат: { FORM($other, "m") } король не под шахом, а ходить ему некуда.
slip_unguarded =
    { FORM($piece, "gender") ->
        [masculine] { CAPITAL(FORM($other, "m")) } король может взять твоего { FORM($piece, "acc") }.
       *[feminine] { CAPITAL(FORM($other, "m")) } король может взять твою { FORM($piece, "acc") }.
    }
slip_too_little = Одним слоном или одним конём мат не поставить.
slip_repetition = Позиция повторилась три раза, а это ничья.
slip_too_slow = Ты уже не успеешь поставить мат: будет ничья по правилу пятидесяти ходов.
slip_pawn_is_caught = { CAPITAL(FORM($other, "m")) } король догоняет твою пешку, а твой не успевает её защитить.
slip_edge_pawn = Крайнюю пешку не провести, если { FORM($other, "m") } король попал в угол или запер там твоего.
slip_opposition = { CAPITAL(FORM($other, "m")) } король встаёт на { $square }, напротив твоего. Оппозиция у него, и тебе не пройти.
slip_blockade = { CAPITAL(FORM($other, "m")) } король встаёт на { $square }, и его уже не прогнать с пути твоей пешки.
slip_win_is_gone = После этого хода выигрыша больше нет.
slip_out_of_moves = Ходы закончились. Попробуй ещё раз с начала.
slip_draw_is_gone = После этого хода соперник выигрывает при любой защите.
slip_pawn_runs = Теперь пешка проходит, и твоему королю её не остановить.
slip_key_square = { CAPITAL(FORM($other, "m")) } король прорывается на { $square }, встаёт впереди своей пешки и проводит её.
slip_squeezed = Твоего короля вытеснят с пути пешки, и она дойдёт до превращения.

exercise_back = К практике
exercise_show_piece = Показать фигуру
exercise_show_move = Показать ход
exercise_skip = Пропустить
exercise_next = Дальше
exercise_finish = Закончить
