learn_no_hits = No hay resultados. Prueba con una palabra más corta, como enroque o tablas.
learn_partial_hits = Ningún pasaje tiene todas tus palabras. Estos son los que más se acercan.
learn_hits =
    { $count ->
        [one] { NUMBER($count) } pasaje
       *[other] { NUMBER($count) } pasajes
    }
learn_hit_under_heading = { $page }: { $heading }
learn_solved = Resuelto.
learn_not_quite = No del todo.

learn_back = Volver a la partida
learn_back_to_exercise = Volver al ejercicio
learn_back_to_lesson = Volver a la lección
learn_back_to_progress = Volver a Progreso
learn_back_to_board = Volver al tablero
learn_contents = Índice
learn_results = Resultados
learn_all_pages = Ver todas las páginas
learn_title = Aprende ajedrez
learn_search = Buscar en todas las páginas
learn_neighbours = Página anterior y siguiente
learn_previous = Anterior
learn_next = Siguiente

learn_try_it = Pruébalo
learn_how_to_move = Arrastra una pieza, o tócala y luego toca su destino.

learn_play_title = ¿Empezar otra partida?
learn_play_keeps = Tienes una partida en curso. Se guardará, y podrás reanudarla desde «Nueva partida».
learn_play_agree = Guardarla y empezar
