status_your_move = Твой ход
status_to_move = Ход { FORM($player, "gen") }
status_confirming = Сделать этот ход?
status_blunder = Зевок
status_thinking = { $player } думает…
status_finding_hint = Ищу подсказку…
status_weighing_draw = { $player } решает…
status_draw = Ничья
status_stalemate = Пат. Ничья
status_lost =
    { $is_checkmate ->
        [yes] Мат. Поражение
       *[no] Поражение
    }
status_you_won =
    { $is_checkmate ->
        [yes] Мат. Твоя победа
       *[no] Твоя победа
    }
status_side_won =
    { $is_checkmate ->
        [yes] Мат. Победа { FORM($side, "gen") }
       *[no] Победа { FORM($side, "gen") }
    }

note_premove_refused = Твой предварительный ход не сделан.
note_premove = Предварительный ход: с { $from } на { $to }. Нажми на пустое поле, чтобы отменить его.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Нажми «Подсказка» ещё раз, чтобы узнать фигуру.
note_hint_piece = { $idea } Тебе поможет { $piece }. Нажми «Подсказка» ещё раз, чтобы узнать ход.
play_coach_on = Включить советы тренера
play_coach_off = Выключить советы тренера
note_hint = Подсказка: { $action }.
note_attack = { CAPITAL($attacker) } нападает на { LIST(FORM($targets, "acc"), list_comma, list_and) }.
note_draw_declined = Компьютер считает, что его позиция лучше, и отказывается от ничьей.
note_typed_premove = Предварительный ход: { $typed }. Нажми Escape, чтобы отменить его.
note_typed_in_the_past = На доске была одна из прошлых позиций, а теперь — текущая. Введи ход ещё раз.
note_check = Шах! { CAPITAL($checker) } нападает на твоего короля.
note_repeated_once = Эта позиция возникла уже дважды. В третий раз будет ничья.
note_moves_until_draw = Ещё { count_moves } без взятий и ходов пешками — и будет ничья.
note_en_passant_open = Только на этом ходу твоя пешка с { $from } может взять пешку на { $victim } на проходе, пойдя на { $to }.
note_en_passant_played = Это взятие на проходе: твоя пешка сделала двойной шаг на { $victim }, а её взяли так, будто она остановилась на { $to }.
note_looking_back = Ты смотришь на одну из прошлых позиций. Сама партия не изменилась.
note_win_stands = В статистике остаётся первый результат этой партии — победа.
note_draw_stands = В статистике остаётся первый результат этой партии — ничья.
note_loss_stands = В статистике остаётся первый результат этой партии — поражение.
note_wins =
    { $count ->
        [1] Твоя первая победа над { FORM($level, "ins") }!
       *[other] Это твоя { NUMBER($count) }-я победа над { FORM($level, "ins") }.
    }

ending_checkmate = { CAPITAL(FORM($loser, "m")) } король под ударом { LIST(FORM($checkers, "gen"), list_and) }, и ни один ход его не спасает.
ending_stalemate = У { FORM($stuck, "gen") } нет ходов, но { FORM($stuck, "m") } король не под шахом, поэтому победителя нет.
ending_insufficient_material = Ни одной из сторон не хватает фигур, чтобы поставить мат.
ending_repetition = Одна и та же позиция повторилась три раза.
ending_fifty_moves = Обе стороны сделали по пятьдесят ходов без взятий и без ходов пешками.
ending_resignation =
    { ID($loser) ->
        [side_you] { CAPITAL($loser) } сдаёшься.
       *[other] { CAPITAL($loser) } сдались.
    }
ending_agreement = Стороны согласились на ничью.
ending_out_of_time = У { FORM($flagged, "gen") } закончилось время, а у { FORM($opponent, "gen") } ещё хватало материала для мата.
ending_out_of_time_drawn = У { FORM($flagged, "gen") } закончилось время, но у { FORM($opponent, "gen") } не было никакой возможности поставить мат.

resign_who = Кто сдаётся?
resign_side = { CAPITAL($side) } сдаются
resign_counts = В статистику пойдёт поражение.
resign_does_not_count = Партия закончится поражением, но статистика не изменится.

player_bar_lost = Потери { FORM($side, "gen") }: { LIST($pieces, list_comma) }
player_bar_lost_nothing = Потерь у { FORM($side, "gen") } нет
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
        [few] { $count } { FORM($role, "gen") }
       *[many] { $count } { FORM($role, "plural_gen") }
    }

terms_shuffled = Фигуры за пешками перемешаны.
terms_same_time = У каждой стороны { $time }.
terms_own_time = У тебя { $time }, а у компьютера { $other }.
terms_two_times = У белых { $time }, а у их соперника { $other }.
terms_increment = Добавка за каждый ход — { $bonus }.
terms_delay = На каждом ходу часы идут не сразу: задержка — { $bonus }.
terms_seconds =
    { $count ->
        [one] { NUMBER($count) } секунда
        [few] { NUMBER($count) } секунды
       *[many] { NUMBER($count) } секунд
    }
terms_counts = Эта партия идёт в твою статистику.
terms_does_not_count = Эта партия не идёт в твою статистику.

kept_against_computer = { CAPITAL(FORM($side, "ins")) } против { FORM($level, "gen") }
kept_set_up = С заданной позиции
kept_just_now = только что
kept_minutes_ago =
    { $count ->
        [one] { NUMBER($count) } минуту назад
        [few] { NUMBER($count) } минуты назад
       *[many] { NUMBER($count) } минут назад
    }
kept_hours_ago = { count_hours } назад
kept_days_ago = { count_days } назад

result_won = Победа
result_drawn = Ничья
result_lost = Поражение
result_won_letter = В
result_drawn_letter = Н
result_lost_letter = П
record_won_against = Победа над { FORM($level, "ins") }
record_drawn_against = Ничья в партии против { FORM($level, "gen") }
record_lost_against = Поражение от { FORM($level, "gen") }
record_hints_used =
    { $count ->
        [one] Использована { count_hints }
       *[other] Использовано { count_hints }
    }
suggestion_step_up = Три победы подряд. Поднимемся на ступень выше?
suggestion_step_down = Три поражения подряд. Может, спустимся на ступень ниже?
suggestion_try = Сыграть против { FORM($level, "gen") }

play_new_game = Новая
play_resign = Сдаться
play_offer_draw = Предложить ничью
play_hide_pieces = Скрыть фигуры
play_show_pieces = Показать фигуры
resign_title = Сдать партию?
draw_title = Согласны на ничью?
draw_question = Если оба игрока согласны, партия на этом закончится.
draw_agree = Согласны

play_confirm = Подтвердить
play_on = Играть дальше
play_back_to_now = К текущему ходу
play_again = Сыграть ещё
stop_offer = Хочешь, тренер будет останавливать тебя после зевка?
stop_accept = Да, хочу
welcome_decline = Нет, спасибо
welcome_question = Ты умеешь играть в шахматы?
welcome_new = Я только начинаю
welcome_knows_the_moves = Я знаю ходы
welcome_plays = Я уже играю

moves_latest = Последний ход
moves_type = Ход
moves_none = Ходов пока нет.

new_game_title = Новая игра
new_game_opponent = Соперник
new_game_levels = Уровни
new_game_color = Твой цвет
new_game_random_color = Любой
new_game_more = Дополнительно
new_game_play_to_mate = Игра до мата: компьютер не сдаётся
new_game_play_to_mate_short = До мата
new_game_blindfold = Вслепую: фигуры скрыты
new_game_blindfold_short = Вслепую
new_game_variant = Начальная позиция
new_game_standard = Обычная
new_game_chess960 = Шахматы-960
new_game_clock = Часы
new_game_no_clock = Нет
new_game_kept = Отложенные партии
new_game_in_progress = Текущая партия
new_game_resign = Сдать
new_game_keep = Отложить

clock_none = Без часов
clock_other = Свои
clock_short_delay = { $minutes }, задержка { $seconds }
clock_own_minutes = Твои минуты
clock_computers_minutes = Минуты компьютера
clock_minutes_of = Минуты { FORM($side, "gen") }
clock_same = Столько же
clock_bonus = Секунд на ход
clock_bonus_kind = Способ
clock_increment = Добавка
clock_delay = Задержка
clock_bad_minutes = Укажи минуты числом от { $least } до { $most }.
clock_bad_bonus = Укажи секунды целым числом не больше { $most }.

record_title = Твоя статистика
record_empty = Оконченных партий пока нет. Каждая партия с компьютером оставит здесь отметку.
record_level = Соперник
record_clear = Очистить статистику
record_clear_title = Очистить статистику?
record_clear_warning = Пропадут все отметки, итоги и счёт подсказок, а с ними и твой рейтинг. Вернуть их будет нельзя.
record_clear_agree = Очистить

material_title = Очки
material_unit =
    { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
material_explained = Это общая ценность фигур, которые остались у стороны на доске. В начале у каждой стороны 39 очков, а плюс показывает, кто впереди. Очки — только ориентир, исход партии они не решают.
