cli_bad_fen = FEN inválido: { $error }
cli_cannot_read = não foi possível ler { $name }: { $cause }
cli_cannot_write = não foi possível gravar as partidas: { $cause }
cli_refused = { $written } foi recusado. { $refusal }
cli_fault_in_file = { $name }, { $fault }
cli_no_games = não há nenhuma partida em { $name }
cli_no_moves_by = { $name } não tem lances de ninguém com o nome { $player }
cli_left_out =
    { $games ->
        [one] não foi possível ler { $count } de { $games } partida
       *[other] não foi possível ler { $count } de { $games } partidas
    }
cli_in_doubt =
    { $games ->
        [one]
            { $count ->
                [one] { $count } de { $games } partida pode estar incompleta
               *[other] { $count } de { $games } partida podem estar incompletas
            }
       *[other]
            { $count ->
                [one] { $count } de { $games } partidas pode estar incompleta
               *[other] { $count } de { $games } partidas podem estar incompletas
            }
    }
cli_unread_files = nem todos os arquivos de { $name } puderam ser lidos
cli_holds_puzzles = ele contém problemas, que o aplicativo pode importar
cli_is_backup = é um backup, que o aplicativo pode restaurar

cli_reviewing_games = partidas a revisar: { $count }
cli_lengths_left_out = partidas ignoradas por terem menos de { $shortest } ou mais de { $longest } meios-lances: { $count }
cli_review_progress =
    { $all ->
        [one] partida { $game }: { $done } de { $all } posição
       *[other] partida { $game }: { $done } de { $all } posições
    }

help_about = O motor de xadrez do Oakboard. Sem nenhum comando, usa o protocolo UCI na entrada e na saída padrão
help_bench = Executa uma busca fixa e mostra o número de nós e a velocidade
help_pgn = Mostra em PGN limpo cada partida legível de um arquivo PGN e diz por que as outras ficaram de fora
help_file = O arquivo, que pode estar compactado em .zip, .gz ou .zst, ou - para a entrada padrão
help_position = Joga os lances e descreve em JSON a posição resultante
help_moves = Lances em notação SAN ou UCI
help_explain = Avalia um lance e diz o que há de errado com ele
help_move = Em notação SAN ou UCI
help_coach_rating = Adapta os lances sugeridos e os elogios a um jogador com este rating, de 400 a 2400
help_json = Mostra o resultado em JSON
help_review = Revisa cada partida de um arquivo PGN e a mostra em PGN comentado
help_json_array = Mostra um array JSON em vez disso
help_predict = Joga os lances e mostra em JSON a probabilidade de uma pessoa fazer cada lance legal em seguida
help_predict_rating = O rating da pessoa na escala do Lichess. Fora da faixa de 400 a 2400, vale o limite mais próximo
help_rating = Estima o rating de um jogador pelos lances das partidas dele em um arquivo PGN e o mostra em JSON
help_insights = Revisa as partidas de um jogador em um arquivo PGN e aponta os hábitos que mais o prejudicam
help_player = O nome do jogador como está na tag White ou Black, em maiúsculas ou minúsculas
help_opening = Joga os lances e mostra em JSON o nome da abertura e o que as pessoas jogam em seguida
help_opening_rating = Conta só as partidas da faixa deste rating: abaixo de 1400, até 1699 ou acima
help_puzzles = Os problemas que vêm com o aplicativo
help_puzzles_export = Mostra-os em CSV com as colunas do Lichess, começando pelo lance do adversário
help_course = Os exercícios do curso
help_course_export = Mostra uma linha de JSON para cada um
help_fen = A posição inicial, em vez da habitual
help_chess960 = Lê os direitos de roque do FEN e faz o roque como no Xadrez960
help_lang = O idioma das frases e dos nomes, como pt-BR. Chaves, motivos e lances ficam sempre em inglês
cli_no_such_language = os idiomas são { LIST($tags, list_comma, list_and) }
