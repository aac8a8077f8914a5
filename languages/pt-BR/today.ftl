today_title = Hoje
today_minutes = Tempo por dia
today_begin = Começar
today_continue = Continuar
today_see_course = Ver o curso inteiro
today_part_done = (feito)

today_missed =
    { $count ->
        [one] { NUMBER($count) } exercício que você errou
       *[other] { NUMBER($count) } exercícios que você errou
    }
today_mistakes =
    { $count ->
        [one] { NUMBER($count) } erro das suas partidas
       *[other] { NUMBER($count) } erros das suas partidas
    }
today_lines = { count_positions } do seu repertório de { $side }
today_next_lesson =
    { $count ->
        [one] Uma lição: { $lesson }
       *[other] { $count } lições, a partir de “{ $lesson }”
    }
today_lessons =
    { $count ->
        [one] Uma lição
       *[other] { $count } lições
    }
today_puzzles = { count_puzzles }: { $pattern }
today_game = Uma partida contra { FORM($opponent, "the") }
today_game_played = Uma partida
today_review = A revisão da partida

today_done = Por hoje é só.
today_learnt = Você aprendeu “{ $lesson }”.
today_put_right = Você acertou { count_positions } que tinha errado antes.
today_solved = Você resolveu { count_puzzles }.

calendar_title = Dias de treino
calendar_days =
    { $count ->
        [0] Os dias em que você jogar ou treinar vão aparecer aqui.
       *[other] { count_days } nestas cinco semanas.
    }
calendar_weekday =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }

milestones_title = Conquistas
milestone_first_mate = Dar xeque-mate em uma partida
milestone_nothing_left_loose = Jogar uma partida inteira sem deixar nenhuma peça de graça
milestones_beaten =
    { $count ->
        [0] Você ainda não venceu nenhum dos { $all } personagens.
       *[other] Você já venceu { $count } dos { $all } personagens.
    }
milestone_character =
    { $is_beaten ->
        [yes] { $opponent }: você já venceu
       *[no] { $opponent }: você ainda não venceu
    }
