course_title = O curso
course_reference = Consultar um assunto
course_back = Voltar ao curso
course_next = Próxima
course_next_named = A seguir: { $lesson }
course_finished = Você terminou o curso
course_finished_about = Todas as lições continuam abertas, e o que você errou continua voltando.
course_missed = Exercícios que você errou
course_missed_due =
    { $count ->
        [one] Refazer um exercício que você errou
       *[other] Refazer { NUMBER($count) } exercícios que você errou
    }
course_placement = Por onde começar
course_find_stage = Descobrir minha etapa em dez posições
course_test = Teste
course_test_named = Teste: { $stage }
course_test_out = Quem passa pula esta etapa
course_score = Acertos: { $right } de { $asked }
course_lessons_done =
    { $all ->
        [one] { $done } de { $all } lição
       *[other] { $done } de { $all } lições
    }
course_stage_passed = Concluída
course_play = Jogar contra { $opponent }
course_again = Refazer

lesson_step = { $number } de { $all }
lesson_found = Achou { $found } de { $all }
lesson_moves = Lance { $made } de { $most }
lesson_star_moves = Lances: { $made }, mínimo { $fewest }
lesson_right = Certo.
lesson_stalemate = Afogamento
lesson_check = Xeque
lesson_none_of_them = Nada disso
lesson_in_check = O rei está em xeque, atacado { FORM($checker, "by") }.
lesson_not_in_check = Nada ataca o rei, então ele não está em xeque.
lesson_can_move = Ainda há um lance: { $action }.
lesson_cannot_move = Tente cada peça: não sobrou nenhum lance.
lesson_tap_star = Dica: toque na casa com a estrela.
lesson_stars_on = Estrelas em { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Círculos em { LIST($squares, list_comma, list_and) }.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] O peão anda uma casa para a frente, ou duas se estiver na fileira inicial.
        [role_knight] O cavalo anda em L: duas casas em uma direção e uma para o lado.
        [role_bishop] O bispo só anda na diagonal.
        [role_rook] A torre só anda em linha reta: para cima, para baixo, para a esquerda ou para a direita.
        [role_queen] A dama anda em linha reta ou na diagonal, e nunca vira no meio do caminho.
       *[role_king] O rei só anda uma casa de cada vez.
    }
lesson_blocked = { CAPITAL(FORM($role, "your")) } não pode pular outra peça. Dê a volta.
lesson_own_piece = Já há uma peça sua nessa casa.
lesson_follow_arrow = Dica: siga a seta.
lesson_taken = Nessa casa, { FORM($role, "the") } capturaria sua peça.
lesson_star_out_of_reach = Uma estrela ficou fora do seu alcance.

lesson_done = Você concluiu: { $lesson }
lesson_score = Você acertou { $right } de { $asked } na primeira tentativa.
lesson_missed_return = O que você errou vai voltar, para você poder acertar.
test_passed = Você passou
test_failed = Ainda não
test_needs = É preciso acertar { $count } para passar, e você pode tentar de novo quando quiser.
placement_start = Comece por “{ $stage }”
placement_about = As lições anteriores continuam abertas.
