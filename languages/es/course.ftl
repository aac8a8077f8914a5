course_title = El curso
course_reference = Consultar algo
course_back = Volver al curso
course_next = Siguiente
course_next_named = Siguiente: { $lesson }
course_finished = Terminaste el curso
course_finished_about = Todas las lecciones siguen abiertas, y lo que fallaste seguirá volviendo.
course_missed = Ejercicios fallados
course_missed_due =
    { $count ->
        [one] Repetir un ejercicio fallado
       *[other] Repetir { NUMBER($count) } ejercicios fallados
    }
course_placement = Por dónde empezar
course_find_stage = Hallar mi etapa con diez posiciones
course_test = Prueba
course_test_named = Prueba: { $stage }
course_test_out = Supérala para saltar la etapa
course_score = Aciertos: { $right } de { $asked }
course_lessons_done =
    { $all ->
        [one] { $done } de { $all } lección
       *[other] { $done } de { $all } lecciones
    }
course_stage_passed = Superada
course_play = Jugar contra { $opponent }
course_again = Repetir

lesson_step = { $number } de { $all }
lesson_found = Llevas { $found } de { $all }
lesson_moves = Jugada { $made } de { $most }
lesson_star_moves = Jugadas: { $made }; mínimo: { $fewest }
lesson_right = Correcto.
lesson_stalemate = Ahogado
lesson_check = Jaque
lesson_none_of_them = Nada de esto
lesson_in_check = El rey está en jaque: lo ataca { FORM($checker, "el") }.
lesson_not_in_check = Nada ataca al rey, así que no está en jaque.
lesson_can_move = Todavía queda una jugada: { $action }.
lesson_cannot_move = Prueba con cada pieza: no queda ninguna jugada.
lesson_tap_star = Pista: toca la casilla de la estrella.
lesson_stars_on = Estrellas en { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Círculos en { LIST($squares, list_comma, list_and) }.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] El peón avanza una casilla, o dos desde su fila inicial.
        [role_knight] El caballo se mueve en L: dos casillas en una dirección y una hacia un lado.
        [role_bishop] El alfil solo se mueve en diagonal.
        [role_rook] La torre solo se mueve en línea recta: arriba, abajo, a la izquierda o a la derecha.
        [role_queen] La dama se mueve en línea recta o en diagonal, y nunca gira por el camino.
       *[role_king] El rey solo se mueve una casilla cada vez.
    }
lesson_blocked = Tu { $role } no puede saltar sobre una pieza. Busca otro camino.
lesson_own_piece = En esa casilla ya hay una pieza tuya.
lesson_follow_arrow = Pista: sigue la flecha.
lesson_taken = Ahí { FORM($role, "el") } capturaría tu pieza.
lesson_star_out_of_reach = Hay una estrella que ya no puedes alcanzar.

lesson_done = { $lesson }: ¡listo!
lesson_score = Acertaste { $right } de { $asked } al primer intento.
lesson_missed_return = Lo que fallaste volverá a salir, para que puedas acertarlo.
test_passed = Superaste la prueba
test_failed = Todavía no
test_needs = Hay que acertar { $count } para superarla, y puedes repetirla cuando quieras.
placement_start = Empieza por «{ $stage }»
placement_about = Las lecciones anteriores siguen abiertas.
