refusal_game_over = Партия окончена, ходить больше нельзя.
refusal_unreadable = Это не похоже на ход. Попробуй так: e4, { letter_knight }f3, O-O или e2e4.
refusal_ambiguous = На { $to } могут пойти твои { FORM($role, "plural") } и с { $first }, и с { $second }. Уточни ход, например { $first }{ $to }.
refusal_promotion_missing = Пешка, дошедшая до { $to }, должна стать ферзём, ладьёй, слоном или конём: выбери фигуру.
refusal_no_piece = На { $square } нет фигуры.
refusal_no_such_piece =
    { FORM($role, "gender") ->
        [masculine] У тебя нет такого { FORM($role, "gen") }, чтобы пойти на { $square }.
       *[feminine] У тебя нет такой { FORM($role, "gen") }, чтобы пойти на { $square }.
    }
refusal_not_your_piece = { CAPITAL($piece) } — фигура { FORM($side, "gen") }, а сейчас ход { FORM($turn, "gen") }.
refusal_own_piece =
    { FORM($occupant, "gender") ->
        [masculine] На { FORM($occupant, "square") } стоит твой { FORM($occupant, "role") }, а свои фигуры брать нельзя.
       *[feminine] На { FORM($occupant, "square") } стоит твоя { FORM($occupant, "role") }, а свои фигуры брать нельзя.
    }
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] Пешка ходит на одно поле вперёд, а с начальной горизонтали может и на два, поэтому с { $from } на { $to } ей не попасть.
        [role_knight] Конь ходит буквой «Г», на два поля прямо и на одно вбок, поэтому с { $from } на { $to } ему не попасть.
        [role_bishop] Слон ходит только по диагоналям, поэтому с { $from } на { $to } ему не попасть.
        [role_rook] Ладья ходит только по горизонталям и вертикалям, поэтому с { $from } на { $to } ей не попасть.
        [role_queen] Ферзь ходит только по горизонталям, вертикалям и диагоналям, поэтому с { $from } на { $to } ему не попасть.
       *[role_king] Король ходит только на одно поле, поэтому с { $from } на { $to } ему не попасть.
    }
refusal_blocked =
    { FORM($piece, "gender") ->
        [masculine] Твой { FORM($piece, "role") } не может перепрыгнуть через { FORM($blocker, "acc") }.
       *[feminine] Твоя { FORM($piece, "role") } не может перепрыгнуть через { FORM($blocker, "acc") }.
    }
refusal_pawn_blocked_next = Твоей пешке мешает { $blocker }: пешка не прыгает через фигуры и не бьёт прямо.
refusal_pawn_blocked = Твоей пешке мешает { $blocker }: пешка никогда не бьёт прямо.
refusal_pawn_backward = Твоя пешка на { $pawn } не может пойти назад: пешки ходят только вперёд.
refusal_pawn_nothing_to_take = По диагонали пешка только бьёт, а на { $to } брать нечего.
refusal_pawn_double_step = На два поля пешка ходит только с начальной горизонтали, а твоя уже на { $pawn }.
refusal_en_passant_expired = Брать пешку на { $victim } на проходе уже поздно: это можно только сразу после её хода на два поля.
refusal_pinned =
    { FORM($piece, "gender") ->
        [masculine] Твой { FORM($piece, "role") } связан: после такого хода { $pinner } нападёт на твоего короля.
       *[feminine] Твоя { FORM($piece, "role") } связана: после такого хода { $pinner } нападёт на твоего короля.
    }
refusal_still_in_check = Твой король под шахом от { FORM($checker, "gen") }, а этот ход от шаха не защищает.
refusal_capture_into_check = Твой король не может взять на { $to }: это поле защищает { $attacker }.
refusal_into_check = Твой король не может пойти на { $to }: там он будет под ударом { FORM($attacker, "gen") }.
refusal_kings_adjacent = Короли не могут стоять рядом, а поле { $to } соседствует с королём на { $other_king }.
refusal_castle_king_moved = Рокировать нельзя: твой король уже ходил.
refusal_castle_rook_moved = В эту сторону рокировать нельзя: ладья с { $home } уже ходила.
refusal_castle_no_right = В этой позиции у тебя нет права на { FORM($wing, "acc") } рокировку.
refusal_castle_no_rook = У тебя нет ладьи на { $home } для рокировки.
refusal_castle_blocked = Рокировать нельзя, пока мешает { $blocker }.
refusal_castle_in_check = Из-под шаха рокировать нельзя, а { $checker } объявляет шах.
refusal_castle_through_check = Твой король прошёл бы через поле { $square }, а оно под ударом { FORM($attacker, "gen") }.
refusal_castle_into_check = Твой король встал бы на поле { $square }, а оно под ударом { FORM($attacker, "gen") }.

fen_empty = строка FEN пуста
fen_too_many_fields =
    { $count ->
        [one] в FEN { $count } часть, а может быть не больше шести
        [few] в FEN { $count } части, а может быть не больше шести
       *[many] в FEN { $count } частей, а может быть не больше шести
    }
fen_rows = в расстановке должно быть 8 горизонталей, а не { $count }
fen_row_length = на горизонтали { $row } в расстановке не 8 полей
fen_symbol = в расстановке есть { $symbol }, а это не буква фигуры и не число от 1 до 8
fen_turn = очередь хода должна быть обозначена буквой w или b
fen_castling = в правах на рокировку есть { $symbol }, а допустимы только K, Q, k, q, буквы вертикалей или дефис
fen_en_passant = для взятия на проходе нужно указать поле третьей или шестой горизонтали либо дефис
fen_halfmove_clock = счётчик полуходов должен быть целым числом от 0 до 65535
fen_move_number = номер хода должен быть целым числом от 0 до 65535
fen_kings =
    { $count ->
        [one] у { FORM($side, "gen") } { $count } король, а нужен ровно один
        [few] у { FORM($side, "gen") } { $count } короля, а нужен ровно один
       *[many] у { FORM($side, "gen") } { $count } королей, а нужен ровно один
    }
fen_pawn_on_end_row = на { $square } стоит пешка, а на крайних горизонталях пешек не бывает
fen_waiting_side_in_check = { $side } под шахом, хотя сейчас не их ход
