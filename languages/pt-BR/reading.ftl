cause_disk_full = o disco está cheio
cause_read_only = o disco é somente leitura
cause_not_found = o arquivo ou a pasta não existe
cause_permission_denied = a permissão foi negada
cause_is_folder = é uma pasta
cause_system = { $text }

input_foreign_format = é um arquivo .{ $extension }. Só é possível ler texto, puro ou compactado em .zip, .gz ou .zst
input_database = é um arquivo do { $program }. Exporte as partidas em PGN por esse programa
input_picture = é uma imagem
input_not_text = não é texto, ou está em UTF-16 sem marca de ordem de bytes. Salve-o em UTF-8
input_too_deep = está compactado em mais de { $limit } camadas
input_compressed = está compactado e precisa ser descompactado antes
input_empty_archive = o arquivo compactado está vazio
input_damaged = está danificado ou incompleto ({ $cause })
input_too_large = descompactado, ocupa mais de { $gigabytes } GB

pgn_fault = partida { $game }, linha { $line }: { $reason }
pgn_fault_game_kept = partida { $game }, linha { $line }: { $reason }. A partida foi mantida como está escrita.
pgn_fault_moves_kept = partida { $game }, linha { $line }: { $reason }. Os lances anteriores foram mantidos.
pgn_fault_refused_moves_kept = partida { $game }, linha { $line }: { $reason } Os lances anteriores foram mantidos.

pgn_refused = { $written } foi recusado. { $refusal }
pgn_foreign_letter = { $written } começa com uma letra de peça que não é a do inglês. Só são lidos K, Q, R, B, N e os símbolos das peças
pgn_pass_in_check = { $written } passa a vez com o rei em xeque
pgn_skipped_number = o lance { $written } está no lugar do lance { $expected }, então podem estar faltando lances
pgn_late_start = os lances começam no número { $number }, e nenhuma tag FEN informa a posição
pgn_lone_number = não há nenhum lance depois do número { $number }
pgn_spaced_knight = N { $written } pode ser um lance de cavalo ou o sinal de novidade seguido de um lance de peão
pgn_moves_after_semicolon = um ponto e vírgula transforma em comentário o trecho “{ $written }”, que talvez contenha lances
pgn_nested_comment = um comentário tem um lance e depois outra { "{" }, então pode estar faltando uma { "}" }
pgn_two_results = a tag Result diz { $tagged }, mas os lances terminam com { $marked }
pgn_early_result = o resultado { $result } aparece antes dos lances
pgn_after_result = { $written } aparece depois do resultado de uma partida
pgn_prose = o trecho “{ $written }” talvez contenha lances, mas não pode ser lido assim
pgn_bad_fen = a tag FEN é inválida: { $error }
pgn_variant = a variante { $written } não é aceita. Só o xadrez normal e o Xadrez960 são aceitos
pgn_bad_tag = a tag { $written } não está no formato [Nome "valor"]
pgn_bad_glyph = { $written } não é uma anotação de $0 a $255
pgn_open_comment = um comentário é aberto com { "{" } e nunca é fechado
pgn_open_variation = uma variante é aberta com ( e nunca é fechada
pgn_stray = { $written } aparece onde não faz sentido
pgn_long_line = uma linha tem mais de { $megabytes } MB
pgn_long_comment = um comentário tem mais de { $kilobytes } KB
pgn_too_much_text = as tags e os comentários somam mais de { $megabytes } MB
pgn_too_many_tags = há mais de { $limit } tags
pgn_too_many_moves = há mais de { $limit } meios-lances
pgn_too_deep = há mais de { $limit } níveis de variantes, umas dentro das outras
pgn_rest_unreadable = não é possível ler o resto do arquivo: { $cause }

row_fault = linha { $line }: { $flaw }
row_missing_column = falta a coluna { $column }
row_bad_fen = o FEN está errado: { $error }
row_illegal_move = o lance { $number }, { $written }, não pode ser jogado
row_length =
    { $count ->
        [0] há { $count } lances, mas é preciso um número par de 2 a { $limit }, começando pelo do adversário
        [one] há { $count } lance, mas é preciso um número par de 2 a { $limit }, começando pelo do adversário
       *[other] há { $count } lances, mas é preciso um número par de 2 a { $limit }, começando pelo do adversário
    }
row_rating = o rating, “{ $written }”, não é um número inteiro de 1 a 4000
row_long_line = a linha é longa demais
