learn_no_hits = Nada encontrado. Tente uma palavra mais curta, como roque ou empate.
learn_partial_hits = Nenhum trecho tem todas as suas palavras. Estes são os mais próximos.
learn_hits =
    { $count ->
        [0] { NUMBER($count) } trechos
        [one] { NUMBER($count) } trecho
       *[other] { NUMBER($count) } trechos
    }
learn_hit_under_heading = { $page }: { $heading }
learn_solved = Resolvido.
learn_not_quite = Não é bem isso.

learn_back = Voltar à partida
learn_back_to_exercise = Voltar ao exercício
learn_back_to_lesson = Voltar à lição
learn_back_to_progress = Voltar ao Progresso
learn_back_to_board = Voltar ao tabuleiro
learn_contents = Sumário
learn_results = Resultados
learn_all_pages = Ver todas as páginas
learn_title = Aprenda xadrez
learn_search = Buscar em todas as páginas
learn_neighbours = Página anterior e próxima página
learn_previous = Anterior
learn_next = Próxima

learn_try_it = Experimente
learn_how_to_move = Arraste uma peça, ou toque nela e depois na casa de destino.

learn_play_title = Começar outra partida?
learn_play_keeps = Você tem uma partida em andamento. Ela fica guardada, e você pode retomá-la em “Novo jogo”.
learn_play_agree = Guardar e começar
