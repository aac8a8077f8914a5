pattern_back_rank_mate = Mate do corredor
    .lower = mate do corredor
    .described = o mate do corredor
    .advice = O rei está preso pelas próprias peças.
    .threat = dar o mate do corredor
pattern_mate_in_one = Mate em 1
    .lower = mate em 1
    .described = um mate em um lance
    .advice = Examine todos os xeques.
    .threat = dar mate na hora
pattern_mate_in_two = Mate em 2
    .lower = mate em 2
    .described = um mate em dois lances
    .advice = Procure um lance que deixe poucas respostas.
    .threat = forçar o mate em dois lances
pattern_longer_mate = Mate mais longo
    .lower = mate mais longo
    .described = um mate em três lances ou mais
    .advice = Continue dando xeque enquanto puder.
    .threat = forçar o mate
pattern_fork = Garfo
    .lower = garfo
    .described = um garfo
    .advice = Ataque duas peças com uma só.
    .threat = dar um garfo em duas peças suas
pattern_skewer = Espeto
    .lower = espeto
    .described = um espeto
    .advice = Faça uma peça sair e capture a que está atrás.
    .threat = ganhar uma peça com um espeto
pattern_discovered_attack = Ataque descoberto
    .lower = ataque descoberto
    .described = um ataque descoberto
    .advice = Tire uma peça da frente de outra.
    .threat = fazer um ataque descoberto
pattern_pin = Cravada
    .lower = cravada
    .described = uma cravada
    .advice = Encontre a peça que não pode sair da linha em que está.
    .threat = ganhar material com uma cravada
pattern_trapped_piece = Peça presa
    .lower = peça presa
    .described = uma peça presa
    .advice = Encontre a que não tem para onde ir.
    .threat = prender uma peça sua
pattern_removed_defender = Remoção do defensor
    .lower = remoção do defensor
    .described = um defensor que pode ser capturado ou desviado
    .advice = Encontre o que é protegido por uma peça só.
    .threat = remover o defensor de uma peça sua
pattern_promotion = Promoção
    .lower = promoção
    .described = um peão que pode ser promovido
    .advice = Veja o que está no caminho dele.
    .threat = promover um peão
pattern_hanging_piece = Peça pendurada
    .lower = peça pendurada
    .described = uma peça mal defendida
    .advice = Examine todas as capturas.
    .threat = capturar uma peça mal defendida
pattern_defence = Defesa
    .lower = defesa
    .described = uma ameaça que só um lance resolve
    .advice = Pense no que o adversário faria se jogasse de novo.
    .threat = continuar o ataque

topic_mistakes = Seus erros
topic_tactics = Tática
topic_imported = Problemas importados
topic_two_rooks = Mate com duas torres
topic_queen = Mate com a dama
topic_rook = Mate com a torre
topic_pawn_win = Vencer com um peão
topic_pawn_hold = Empatar contra um peão

next_review = Revise sua última partida
next_review_reason = O treinador encontra seus erros, e cada um vira um cartão aqui.
next_mistakes =
    { $count ->
        [one] Corrija { NUMBER($count) } erro
       *[other] Corrija { NUMBER($count) } erros
    }
next_mistakes_reason = Encontre um lance melhor do que o que você fez na partida.
next_pattern = Problemas: { FORM($pattern, "lower") }
next_pattern_reason = Nas suas partidas revisadas, foi isso que custou mais caro.
next_puzzles = Resolva alguns problemas
next_puzzles_reason = Eles ficam mais difíceis quando você acerta e mais fáceis quando erra.
next_drill_reason = Isso decide muitas partidas, e você ainda não conseguiu sem ajuda.

cards_none = Revise uma partida, e cada erro seu vira um cartão que volta até você aprender.
cards_none_due = Nada pendente.
cards_next_due = O próximo cartão volta { $when }.
cards_early = Mesmo assim, você pode repassar seus cartões agora, sem mudar as datas deles.
cards_due =
    { $count ->
        [0] { NUMBER($count) } cartões pendentes.
        [one] { NUMBER($count) } cartão pendente.
       *[other] { NUMBER($count) } cartões pendentes.
    }
cards_in_all = Você tem { NUMBER($count) } no total.
cards_learnt = Você aprendeu { NUMBER($learnt) } de { NUMBER($count) }.
wait_minutes = em { count_minutes }
wait_hours = em { count_hours }
wait_tomorrow = amanhã
wait_days = em { count_days }

cost_learn = Aprender: { $pattern }
cost_puzzles = Problemas: { $pattern }

puzzles_rating = Seu rating de problemas é { $rating }.
puzzles_solved = Você resolveu { NUMBER($solved) } de { NUMBER($tried) } sem ajuda.
puzzles_built_in = Há { count_puzzles }.
puzzles_with_imported = Há { count_puzzles }, e mais { NUMBER($imported) } que você importou.

drill_best = Recorde: { $effort }
drill_best_run =
    { $count ->
        [one] Recorde: segurou { count_times }
       *[other] Recorde: segurou { count_times } seguidas
    }
drill_not_done = Ainda não conseguiu sem ajuda
drill_not_tried = Ainda não tentou
effort_fewest = { count_moves }, o mínimo possível
effort_more =
    { $fewest ->
        [one] { count_moves }, quando bastava { $fewest }
       *[other] { count_moves }, quando bastavam { $fewest }
    }

practice_import = Importar problemas do Lichess
practice_remove = Remover problemas importados
practice_remove_title = Remover os problemas importados?
practice_remove_warning = Seu rating e os problemas do aplicativo continuam aqui. Você pode importar o arquivo de novo.
practice_remove_agree = Remover
practice_next = Seu próximo passo
practice_start = Começar
practice_choose_game = Escolher partida para revisar
practice_mistakes = Treinar seus erros
practice_all_mistakes = Repassar todos
practice_nothing_due = Nada pendente
practice_costs = O que custa mais caro
practice_cost = Quanto isso já custou
practice_learn = Aprender
practice_puzzles = Problemas
practice_any_puzzle = Qualquer problema
practice_motifs = Temas
practice_endgames = Finais
practice_endgames_about = Cada vez de uma posição nova, contra a melhor defesa.

puzzles_difficulty = Dificuldade
puzzles_easier = Mais fáceis
puzzles_usual = No meu nível
puzzles_harder = Mais difíceis
puzzles_failed = Refazer { NUMBER($count) } que errei
topic_failed = Problemas que você errou
topic_run = Corrida de três minutos
run_standing =
    { $count ->
        [0] Tempo: { $time } · { $count } resolvidos
        [one] Tempo: { $time } · { $count } resolvido
       *[other] Tempo: { $time } · { $count } resolvidos
    }
run_penalty = Isso custa dez segundos.
run_over = O tempo acabou
run_solved =
    { $count ->
        [0] Você não resolveu nenhum problema.
       *[other] Você resolveu { count_puzzles }.
    }
run_best = Seu recorde é { $count }.
run_again = Nova corrida
