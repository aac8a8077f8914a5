exercise_last_card = Esse foi o último
exercise_more_to_go =
    { $count ->
        [one] Falta mais { NUMBER($count) }
       *[other] Faltam mais { NUMBER($count) }
    }
exercise_to_go =
    { $count ->
        [one] Falta { NUMBER($count) }
       *[other] Faltam { NUMBER($count) }
    }
exercise_rating = Seu rating de problemas: { $rating }
exercise_rating_changed = Seu rating de problemas: { $rating } ({ $change })
exercise_moves = Lances: { $count }
exercise_fewest = Mínimo possível: { $count }

exercise_judging = Vamos ver…
exercise_keep_going = Certo. Continue
exercise_replying = O adversário joga
exercise_wrong = Não é esse
exercise_loses_draw = Assim o empate escapa
exercise_loses_win = Assim a vitória escapa
exercise_loses_rook = Isso perde uma torre
exercise_held = Você segurou
exercise_checkmate = Xeque-mate
exercise_found_at_last = É esse mesmo
exercise_solved = Resolvido

exercise_hint_pattern = Dica: o tema aqui é { FORM($pattern, "described") }. { FORM($pattern, "advice") }
exercise_hint_threat = Dica: o adversário ameaça { FORM($pattern, "threat") }. Impeça isso.
exercise_hint_allowed = Dica: o lance da sua partida permitiu ao adversário { FORM($pattern, "threat") }.
exercise_hint_piece = Dica: mova a peça de { $square }.
exercise_castling = roque com o rei indo para { $to }
exercise_was_right = O lance certo era { $action }.
exercise_you_played = Na partida, seu lance foi { $action }.

task_side = Você joga de { $side }.
task_better_move = Encontre um lance melhor.
task_hint_starts_over = Com uma dica, este cartão volta ao começo.
task_tried_before = Você já tentou este antes, então seu rating não muda.
task_next_move = Encontre o próximo lance.
task_winning_move = Encontre o único lance que vence.
task_defence = O adversário tem uma ameaça. Encontre o único lance que defende.
task_best_move = Encontre o melhor lance.
task_mate_in = Daqui, dá para forçar o mate em { count_moves }.
task_two_rooks = Corte uma fileira após a outra com suas torres, e mantenha-as longe do rei.
task_queen = Cerque o rei com sua dama, aproxime o seu rei e cuidado com o afogamento.
task_rook = Aperte o cerco com sua torre, mantendo seu rei ao lado dela.
task_pawn_win = Vá com o rei na frente, promova o peão e dê xeque-mate.
task_pawn_hold = Fique na frente do peão e encare o outro rei quando ele avançar.

done_card_returns = Este cartão volta { $when }.
done_card_learnt = Você aprendeu este cartão.
done_card_early = Ainda não era hora deste cartão, então a data dele não muda.
done_pattern = { $pattern }.
done_difficulty = Dificuldade { $difficulty }.
done_estimated_difficulty = Dificuldade estimada: { $difficulty }.
done_puzzle_helped = Com dica, seu rating não muda.
done_stalemate = O rei está afogado.
done_nothing_left = Não sobrou material para dar mate em você.
done_pawn_stopped = O peão não consegue passar.
done_effort = Você precisou de { $effort }.
done_personal_best = É o seu recorde.
done_earlier_best = { $record }.
done_drill_helped = Com dica ou lance desfeito, não vale como recorde.

slip_stalemate = É afogamento: { FORM($other, "king") } não está em xeque e não pode se mover.
slip_unguarded = { CAPITAL(FORM($other, "king")) } pode capturar { FORM($piece, "your") }.
slip_too_little = Um bispo ou um cavalo sozinho não consegue dar xeque-mate.
slip_repetition = A posição apareceu três vezes, então é empate.
slip_too_slow = Não dá mais para dar mate antes do empate pelos cinquenta lances.
slip_pawn_is_caught = { CAPITAL(FORM($other, "king")) } alcança seu peão, e o seu rei não chega a tempo de defendê-lo.
slip_edge_pawn = Um peão de torre não é promovido se { FORM($other, "king") } chega ao canto ou prende o seu rei lá.
slip_opposition = { CAPITAL(FORM($other, "king")) } vai para { $square } e fica de frente para o seu. Ele tem a oposição, então você não consegue passar.
slip_blockade = { CAPITAL(FORM($other, "king")) } vai para { $square }, e não há como tirá-lo do caminho do seu peão.
slip_win_is_gone = Depois desse lance, a partida não está mais ganha.
slip_out_of_moves = Seus lances acabaram. Tente de novo desde o começo.
slip_draw_is_gone = Depois desse lance, o adversário pode forçar a vitória.
slip_pawn_runs = Agora o peão dispara, e seu rei não consegue pará-lo.
slip_key_square = { CAPITAL(FORM($other, "king")) } consegue chegar a { $square }, à frente do peão, e dali o escolta até a promoção.
slip_squeezed = Seu rei será empurrado para fora do caminho, e o peão será promovido.

exercise_back = Voltar ao Treino
exercise_show_piece = Ver a peça
exercise_show_move = Ver o lance
exercise_skip = Pular
exercise_next = Próximo
exercise_finish = Terminar
