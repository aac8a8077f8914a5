start_question = Qual é o seu nível?
start_new = Estou começando
start_knows_the_moves = Sei mover as peças
start_online = Jogo online
start_online_rating = Meu rating lá: cerca de { $rating }
start_from_games = O das minhas partidas
start_games_suggest =
    { $count ->
        [one] Seus lances em { $count } partida importada indicam um rating próximo de { $rating }.
       *[other] Seus lances em { $count } partidas importadas indicam um rating próximo de { $rating }.
    }
start_use_estimate = Começar daí

rated_game = Vale rating, até você usar Desfazer ou Dica.
rated_game_watched = Vale rating, até você usar Desfazer ou Dica, ou o treinador parar o jogo.
rated_no_more = Esta partida não vale rating.
rated_result = Seu rating: { $rating } ({ $change })
rated_help_title = Continuar sem valer rating?
rated_undo_warning = Se você desfizer o lance, esta partida não muda seu rating. Ela ainda conta no seu histórico.
rated_hint_warning = Com uma dica, esta partida não muda seu rating. Ela ainda conta no seu histórico.
rated_undo_agree = Desfazer mesmo assim
rated_hint_agree = Ver a dica
rated_leave_title = Sair da partida que vale rating?
rated_kept = Até você voltar a ela, conta como derrota no seu rating.

progress_rating = Seu rating
progress_margin = ± { $margin }
progress_range = É muito provável que sua força esteja entre { $lowest } e { $highest }.
progress_not_begun = Este é o seu ponto de partida. Ele se estabiliza em umas oito partidas.
progress_provisional =
    { $count ->
        [one] Ele se baseia em { $count } partida valendo rating e ainda é provisório.
       *[other] Ele se baseia em { $count } partidas valendo rating e ainda é provisório.
    }
progress_settled =
    { $count ->
        [one] Ele se baseia em { NUMBER($count) } partida valendo rating.
       *[other] Ele se baseia em { NUMBER($count) } partidas valendo rating.
    }
progress_set_aside =
    { $count ->
        [one] Uma que você não terminou conta como derrota, a menos que você a retome.
       *[other] { NUMBER($count) } que você não terminou contam como derrotas, a menos que você as retome.
    }
progress_unrated_title = Qual é a sua força?
progress_unrated = Responda a uma pergunta e enfrente adversários do seu nível. Seu rating se estabiliza em umas oito partidas.
progress_back_to_game = Voltar à sua partida
progress_scale = A escala é estimada a partir de partidas entre pessoas no Lichess. Não é um rating oficial. Uma partida contra o computador, da posição inicial normal, vale rating, a menos que tenha lance desfeito, dica ou interrupção do treinador.
progress_graph = Partida a partida
progress_graph_label = Seu rating foi de { $first } para { $last }.
progress_graph_start = Início
progress_graph_game = Partida { NUMBER($count) }
progress_by_opponent = Resultados por adversário
progress_opponent = Adversário
