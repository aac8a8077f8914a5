editor_no_king = { CAPITAL(FORM($side, "dat")) } нужен король.
editor_kings =
    { $count ->
        [one] У { FORM($side, "gen") } { $count } король, а может быть только один.
        [few] У { FORM($side, "gen") } { $count } короля, а может быть только один.
       *[many] У { FORM($side, "gen") } { $count } королей, а может быть только один.
    }
editor_waiting_side_in_check = { CAPITAL(FORM($side, "m")) } король под шахом, поэтому сейчас не может быть ход { FORM($turn, "gen") }.
editor_fault = { CAPITAL($error) }.
editor_not_a_fen = Этот текст — не FEN, поэтому позиция осталась прежней.
editor_unreadable_fen = Позиция осталась прежней, потому что { $error }.
editor_nothing_to_play = В этой позиции партия уже окончена.
editor_too_many = В настоящей партии у { FORM($side, "gen") } не может быть столько фигур, но сыграть можно.
editor_ready = Готово, ход { FORM($side, "gen") }.

editor_right = { CAPITAL($side) }: { $wing }

editor_pieces = Фигуры
editor_move = Двигать фигуры
editor_move_advice = Двигай или добавляй фигуры
editor_place_advice = Нажми, куда её поставить
editor_remove = Убирать фигуры
editor_remove_advice = Нажми на лишнюю фигуру
editor_play = Играть
editor_clear = Очистить
editor_start = Начальная позиция
editor_paste_fen = Вставить FEN
editor_turn = Чей ход
editor_castling = Право на рокировку, если король и ладья на месте
editor_fen = FEN
