today_title = Hoy
today_minutes = Tiempo al día
today_begin = Empezar
today_continue = Seguir
today_see_course = Ver todo el curso
today_part_done = (hecho)

today_missed =
    { $count ->
        [one] 1 ejercicio fallado
       *[other] { NUMBER($count) } ejercicios fallados
    }
today_mistakes =
    { $count ->
        [one] 1 error de tus partidas
       *[other] { NUMBER($count) } errores de tus partidas
    }
today_lines = { count_positions } de tu repertorio de { $side }
today_next_lesson =
    { $count ->
        [one] Una lección: { $lesson }
       *[other] { $count } lecciones, desde «{ $lesson }»
    }
today_lessons =
    { $count ->
        [one] Una lección
       *[other] { $count } lecciones
    }
today_puzzles = { count_puzzles }: { FORM($pattern, "lower") }
today_game = Una partida contra { FORM($opponent, "named") }
today_game_played = Una partida
today_review = Su revisión

today_done = Eso es todo por hoy.
today_learnt = Aprendiste «{ $lesson }».
today_put_right = Acertaste { count_positions } que antes habías fallado.
today_solved = Resolviste { count_puzzles }.

calendar_title = Días de práctica
calendar_days =
    { $count ->
        [0] Aquí aparecerán los días en que juegues o practiques.
       *[other] { count_days } en estas cinco semanas.
    }
calendar_weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }

milestones_title = Logros
milestone_first_mate = Da jaque mate en una partida
milestone_nothing_left_loose = Juega una partida entera sin dejar ninguna pieza colgada
milestones_beaten = Has vencido a { $count } de los { $all } personajes.
milestone_character =
    { $is_beaten ->
        [yes] { $opponent }: ya le ganaste
       *[no] { $opponent }: aún no le has ganado
    }
