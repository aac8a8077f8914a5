analysis_clocks = Relógios { $white } – { $black }
analysis_unsaved = Sua última alteração não foi salva: { $cause }.

outcome_checkmate = Xeque-mate.
outcome_stalemate = Rei afogado.
outcome_insufficient_material = Nenhum dos lados tem material suficiente para dar xeque-mate.
outcome_repetition = Esta posição apareceu três vezes, então é empate.
outcome_fifty_moves = Foram cinquenta lances sem captura nem lance de peão, então é empate.

engine_lines = Melhores linhas
engine_depth = prof. { $depth }
engine_chances = Chances: { $first } { $first_chances }%, { $second } { $second_chances }%
engine_mates = +M{ $moves }
engine_is_mated = −M{ $moves }

review_white_chances = Brancas { $chances }%
review_your_chances = Suas chances: de { $before }% para { $after }%
review_side_chances = Chances { FORM($side, "of") }: de { $before }% para { $after }%
review_percent = { $percent }%
review_practise_side = Treinar os erros { FORM($side, "of") }

verdict_best = Melhor
verdict_good = Bom
verdict_inaccuracy = Imprecisão
verdict_mistake = Erro
verdict_blunder = Erro grave

feedback_best = Melhor lance.
feedback_good = Bom lance.
feedback_marked = { $verdict }.
feedback_your_turn = Sua vez.
feedback_task = Encontre um lance melhor do que o da partida.
feedback_solved = Resolvido.
feedback_not_yet = Ainda não.
feedback_something_better = Existe algo melhor.
feedback_try_another = Tente outro lance.
feedback_unjudged = Sem avaliação.
feedback_given = Este lance foi feito antes de a partida ser retomada com “Jogar daqui”.
feedback_variation = A revisão vale para os lances da partida, e esta é uma variante.

analysis_title = Análise
analysis_pane = Lances e revisão
analysis_kept = Guardada nas suas partidas
analysis_not_kept = Jogue pelos dois lados
analysis_summary = Resumo
analysis_end_of_line = Fim da linha
analysis_no_moves = Nenhum lance ainda. Os que você fizer ficam guardados, com as variantes.
analysis_engine = Motor

drawing_draw = Desenhar
drawing_advice = Arraste para fazer uma seta, ou toque para fazer um círculo. Repita para apagar.
drawing_clear = Limpar
drawing_colors = Cor
drawing_green = Verde
drawing_red = Vermelho
drawing_yellow = Amarelo
drawing_blue = Azul

analysis_play_on = Jogar daqui
analysis_resume = Retomar esta partida
analysis_undo = Desfazer alteração
analysis_promote = Promover variante
analysis_remove = Excluir daqui em diante
analysis_edit = Editar posição
analysis_copy_fen = Copiar FEN
analysis_fen_copied = Posição copiada.
analysis_copy_pgn = Copiar PGN
analysis_pgn_copied = Partida copiada.
analysis_export = Exportar PGN
analysis_export_review = Exportar revisão
analysis_details = Dados da partida
analysis_comment = Comentar
analysis_comment_field = Comentário sobre este lance
analysis_comment_save = Salvar
analysis_discard = Descartar
analysis_rename = Renomear
analysis_name_field = Nome desta análise
analysis_play_on_kept = A partida que você está jogando fica guardada para depois.

review_graph = Chances de vitória ao longo da partida
review_running = O treinador está revendo a partida…
review_progress = Revisão
review_no_slip = Nenhum dos lados errou
review_step_through = Percorra a partida para saber o que o treinador acha de cada lance.
review_moments = O que decidiu a partida
review_invitation =
    { $moments ->
        [one] O treinador achou um momento que vale a pena rever. A seta abaixo leva até ele.
       *[other] O treinador achou { $moments } momentos que vale a pena rever. As setas abaixo passam por eles.
    }
review_moment_number = { $number } de { $moments }
review_moment_count =
    { $moments ->
        [0] { $moments } momentos
        [one] { $moments } momento
       *[other] { $moments } momentos
    }
review_previous_moment = Momento anterior
review_next_moment = Próximo momento
review_accuracy = Precisão
review_inaccuracies = Imprecisões
review_mistakes = Erros
review_blunders = Erros graves
review_show_me = Mostrar
review_show_answer = Ver a resposta
review_back = Voltar à partida

analysis_first_name = { $topic }, { $date } { $time }
analysis_share = Compartilhar PGN

tag_event = Evento
tag_site = Local
tag_date = Data
tag_round = Rodada
tag_white = Brancas
tag_black = Pretas
tag_result = Resultado
tag_time_control = Ritmo
tag_white_elo = Rating das brancas
tag_black_elo = Rating das pretas
tag_opening = Abertura
tag_termination = Desfecho
tag_variant = Modalidade
