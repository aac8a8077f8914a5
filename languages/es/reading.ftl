cause_disk_full = el disco está lleno
cause_read_only = el disco es de solo lectura
cause_not_found = no existe ese archivo o carpeta
cause_permission_denied = no hay permiso
cause_is_folder = es una carpeta
cause_system = { $text }

input_foreign_format = es un archivo .{ $extension }. Solo se lee texto, suelto o comprimido en .zip, .gz o .zst
input_database = es un archivo de { $program }. Exporta sus partidas como PGN desde ese programa
input_picture = es una imagen
input_not_text = no es texto, o es UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8
input_too_deep = está dentro de más de { $limit } archivos comprimidos
input_compressed = está comprimido, y antes hay que descomprimirlo
input_empty_archive = el archivo comprimido está vacío
input_damaged = está dañado o incompleto ({ $cause })
input_too_large = descomprimido ocupa más de { $gigabytes } GB

pgn_fault = partida { $game }, línea { $line }: { $reason }
pgn_fault_game_kept = partida { $game }, línea { $line }: { $reason }. La partida se conserva tal como se lee.
pgn_fault_moves_kept = partida { $game }, línea { $line }: { $reason }. Se conservan las jugadas anteriores.
pgn_fault_refused_moves_kept = partida { $game }, línea { $line }: { $reason } Se conservan las jugadas anteriores.

pgn_refused = no se admite { $written }. { $refusal }
pgn_foreign_letter = { $written } empieza por una letra de pieza que no es inglesa. Solo se leen K, Q, R, B, N y las figuras
pgn_pass_in_check = { $written } pasa el turno con el rey en jaque
pgn_skipped_number = aparece la jugada { $written } donde tocaba la { $expected }, así que pueden faltar jugadas
pgn_late_start = las jugadas empiezan en la número { $number }, y no hay etiqueta FEN que dé su posición
pgn_lone_number = al número { $number } no le sigue ninguna jugada
pgn_spaced_knight = N { $written } puede ser una jugada de caballo, o el signo de novedad y una jugada de peón
pgn_moves_after_semicolon = un punto y coma convierte en comentario «{ $written }», que podrían ser jugadas
pgn_nested_comment = un comentario tiene una jugada y luego otra { "{" }, así que puede faltar una { "}" }
pgn_two_results = la etiqueta Result dice { $tagged }, y las jugadas terminan con { $marked }
pgn_early_result = el resultado { $result } aparece antes de las jugadas
pgn_after_result = { $written } aparece después del resultado de una partida
pgn_prose = «{ $written }» podrían ser jugadas, pero no se pueden leer como tales
pgn_bad_fen = la etiqueta FEN es incorrecta: { $error }
pgn_variant = no se admite la variante { $written }, solo el ajedrez normal y el Ajedrez 960
pgn_bad_tag = la etiqueta { $written } no tiene la forma [Nombre "valor"]
pgn_bad_glyph = { $written } no es una anotación de $0 a $255
pgn_open_comment = un comentario se abre con { "{" } y no se cierra
pgn_open_variation = una variante se abre con ( y no se cierra
pgn_stray = { $written } aparece donde no tiene sentido
pgn_long_line = una línea ocupa más de { $megabytes } MB
pgn_long_comment = un comentario ocupa más de { $kilobytes } KB
pgn_too_much_text = sus etiquetas y comentarios suman más de { $megabytes } MB
pgn_too_many_tags = tiene más de { $limit } etiquetas
pgn_too_many_moves = tiene más de { $limit } medias jugadas
pgn_too_deep = sus variantes se anidan en más de { $limit } niveles
pgn_rest_unreadable = no se puede leer el resto del archivo: { $cause }

row_fault = línea { $line }: { $flaw }
row_missing_column = no tiene la columna { $column }
row_bad_fen = su FEN es incorrecto: { $error }
row_illegal_move = su jugada { $number }, { $written }, no se puede hacer
row_length =
    { $count ->
        [one] tiene { $count } jugada, y necesita un número par entre 2 y { $limit }, con la del rival primero
       *[other] tiene { $count } jugadas, y necesita un número par entre 2 y { $limit }, con la del rival primero
    }
row_rating = su puntuación, «{ $written }», no es un número entero entre 1 y 4000
row_long_line = la línea es demasiado larga
