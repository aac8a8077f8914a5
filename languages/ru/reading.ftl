cause_disk_full = на диске нет места
cause_read_only = диск доступен только для чтения
cause_not_found = такого файла или папки нет
cause_permission_denied = нет прав доступа
cause_is_folder = это папка
cause_system = { $text }

input_foreign_format = это файл .{ $extension }. Читается только текст — сам по себе или в архиве .zip, .gz или .zst
input_database = это файл { $program }. Экспортируй партии из этой программы в PGN
input_picture = это картинка
input_not_text = это не текст или текст в UTF-16 без метки порядка байтов. Сохрани его в UTF-8
input_too_deep =
    { $limit ->
        [one] он упакован более чем в { $limit } архив
        [few] он упакован более чем в { $limit } архива
       *[many] он упакован более чем в { $limit } архивов
    }
input_compressed = он сжат, и его нужно сначала распаковать
input_empty_archive = архив пуст
input_damaged = он повреждён или обрезан ({ $cause })
input_too_large = после распаковки он занимает больше { $gigabytes } ГБ

pgn_fault = партия { $game }, строка { $line }: { $reason }
pgn_fault_game_kept = партия { $game }, строка { $line }: { $reason }. Партия сохранена так, как прочиталась.
pgn_fault_moves_kept = партия { $game }, строка { $line }: { $reason }. Ходы до этого места сохранены.
pgn_fault_refused_moves_kept = партия { $game }, строка { $line }: { $reason } Ходы до этого места сохранены.

pgn_refused = ход { $written } не принят. { $refusal }
pgn_foreign_letter = в ходе { $written } фигура обозначена не английской буквой. Читаются только K, Q, R, B, N и значки фигур
pgn_pass_in_check = { $written } — пропуск хода, когда король под шахом
pgn_skipped_number = ход { $written } стоит там, где должен быть ход { $expected }: возможно, часть ходов пропущена
pgn_late_start = ходы начинаются с номера { $number }, а тега FEN с позицией нет
pgn_lone_number = после номера { $number } нет хода
pgn_spaced_knight = N { $written } может быть и ходом коня, и знаком новинки с ходом пешки
pgn_moves_after_semicolon = из-за точки с запятой «{ $written }» считается комментарием, хотя это, возможно, ходы
pgn_nested_comment = в комментарии есть ход, а за ним ещё одна скобка { "{" }: возможно, пропущена { "}" }
pgn_two_results = в теге Result указано { $tagged }, а после ходов — { $marked }
pgn_early_result = результат { $result } стоит перед ходами
pgn_after_result = { $written } стоит после результата партии
pgn_prose = «{ $written }» похоже на ходы, но как ходы не читается
pgn_bad_fen = ошибка в теге FEN: { $error }
pgn_variant = разновидность { $written } не поддерживается. Есть только обычные шахматы и шахматы-960
pgn_bad_tag = тег { $written } записан не в виде [Имя "значение"]
pgn_bad_glyph = { $written } — не знак оценки от $0 до $255
pgn_open_comment = комментарий открыт скобкой { "{" } и не закрыт
pgn_open_variation = вариант открыт скобкой ( и не закрыт
pgn_stray = { $written } стоит там, где не имеет смысла
pgn_long_line = строка длиннее { $megabytes } МБ
pgn_long_comment = комментарий длиннее { $kilobytes } КБ
pgn_too_much_text = теги и комментарии занимают больше { $megabytes } МБ
pgn_too_many_tags =
    { $limit ->
        [one] в партии больше { $limit } тега
       *[other] в партии больше { $limit } тегов
    }
pgn_too_many_moves =
    { $limit ->
        [one] в партии больше { $limit } полухода
       *[other] в партии больше { $limit } полуходов
    }
pgn_too_deep = глубина вложенности вариантов больше { $limit }
pgn_rest_unreadable = остаток файла не читается: { $cause }

row_fault = строка { $line }: { $flaw }
row_missing_column = нет столбца { $column }
row_bad_fen = ошибка в FEN: { $error }
row_illegal_move = { $number }-й ход, { $written }, невозможен
row_length =
    { $count ->
        [one] в ней { $count } ход, а нужно чётное число от 2 до { $limit }, причём первым ходит соперник
        [few] в ней { $count } хода, а нужно чётное число от 2 до { $limit }, причём первым ходит соперник
       *[many] в ней { $count } ходов, а нужно чётное число от 2 до { $limit }, причём первым ходит соперник
    }
row_rating = рейтинг «{ $written }» — не целое число от 1 до 4000
row_long_line = строка слишком длинная
