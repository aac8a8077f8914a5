pattern_back_rank_mate = Mate del pasillo
    .lower = mate del pasillo
    .described = un mate del pasillo
    .advice = El rey está encerrado por sus propias piezas.
    .threat = dar mate en tu primera fila
pattern_mate_in_one = Mate en 1
    .lower = mate en 1
    .described = un mate en una
    .advice = Mira todos los jaques.
    .threat = dar mate de inmediato
pattern_mate_in_two = Mate en 2
    .lower = mate en 2
    .described = un mate en dos
    .advice = Busca una jugada que deje pocas respuestas.
    .threat = forzar un mate en dos
pattern_longer_mate = Mate más largo
    .lower = mate más largo
    .described = un mate en tres o más
    .advice = Sigue dando jaque mientras puedas.
    .threat = forzar el mate
pattern_fork = Ataque doble
    .lower = ataque doble
    .described = un ataque doble
    .advice = Ataca a dos piezas con una sola.
    .threat = atacar a dos de tus piezas a la vez
pattern_skewer = Enfilada
    .lower = enfilada
    .described = una enfilada
    .advice = Obliga a una pieza a apartarse y captura la que está detrás.
    .threat = ganar una pieza con una enfilada
pattern_discovered_attack = Ataque a la descubierta
    .lower = ataque a la descubierta
    .described = un ataque a la descubierta
    .advice = Aparta una pieza del camino de otra.
    .threat = hacer un ataque a la descubierta
pattern_pin = Clavada
    .lower = clavada
    .described = una clavada
    .advice = Encuentra la pieza que no puede salir de su línea.
    .threat = ganar material con una clavada
pattern_trapped_piece = Pieza atrapada
    .lower = pieza atrapada
    .described = una pieza atrapada
    .advice = Encuentra la que no tiene adónde ir.
    .threat = atrapar una de tus piezas
pattern_removed_defender = Eliminación del defensor
    .lower = eliminación del defensor
    .described = un defensor que se puede capturar o desviar
    .advice = Encuentra lo que está protegido por una sola pieza.
    .threat = eliminar al defensor de una de tus piezas
pattern_promotion = Coronación
    .lower = coronación
    .described = un peón que puede coronar
    .advice = Fíjate en qué se lo impide.
    .threat = coronar un peón
pattern_hanging_piece = Pieza colgada
    .lower = pieza colgada
    .described = una pieza mal defendida
    .advice = Mira todas las capturas.
    .threat = capturar una pieza mal defendida
pattern_defence = Defensa
    .lower = defensa
    .described = una amenaza que solo se para con una jugada
    .advice = Pregúntate qué haría tu rival si le tocara jugar otra vez.
    .threat = seguir con el ataque

topic_mistakes = Tus errores
topic_tactics = Táctica
topic_imported = Problemas importados
topic_two_rooks = Mate con dos torres
topic_queen = Mate con la dama
topic_rook = Mate con la torre
topic_pawn_win = Ganar con un peón
topic_pawn_hold = Resistir contra un peón

next_review = Revisa tu última partida
next_review_reason = El entrenador encuentra tus errores, y cada uno se convierte aquí en una tarjeta.
next_mistakes =
    { $count ->
        [one] Corrige { NUMBER($count) } error
       *[other] Corrige { NUMBER($count) } errores
    }
next_mistakes_reason = Encuentra una jugada mejor que la que hiciste en tu partida.
next_pattern = Problemas: { FORM($pattern, "lower") }
next_pattern_reason = En tus partidas revisadas, esto es lo que más caro te ha salido.
next_puzzles = Resuelve unos problemas
next_puzzles_reason = Se vuelven más difíciles si los resuelves, y más fáciles si no.
next_drill_reason = Decide muchas partidas, y aún no lo has logrado sin ayuda.

cards_none = Revisa una partida, y cada error tuyo se convertirá en una tarjeta que vuelve hasta que te la sepas.
cards_none_due = No hay nada pendiente.
cards_next_due = La próxima tarjeta vuelve { $when }.
cards_early = Aun así puedes repasar tus tarjetas ahora, y sus fechas no cambiarán.
cards_due =
    { $count ->
        [one] Hay { NUMBER($count) } tarjeta pendiente.
       *[other] Hay { NUMBER($count) } tarjetas pendientes.
    }
cards_in_all = Tienes { NUMBER($count) } en total.
cards_learnt = Ya te sabes { NUMBER($learnt) } de { NUMBER($count) }.
wait_minutes = en { count_minutes }
wait_hours = en { count_hours }
wait_tomorrow = mañana
wait_days = en { count_days }

cost_learn = Aprender: { $pattern }
cost_puzzles = Problemas: { $pattern }

puzzles_rating = Tu puntuación en problemas es { $rating }.
puzzles_solved = Has resuelto { NUMBER($solved) } de { NUMBER($tried) } sin ayuda.
puzzles_built_in = Hay { count_puzzles }.
puzzles_with_imported = Hay { count_puzzles }, y { NUMBER($imported) } más que importaste.

drill_best = Récord: { $effort }
drill_best_run =
    { $count ->
        [one] Récord: resististe { count_times }
       *[other] Récord: resististe { count_times } seguidas
    }
drill_not_done = Aún no logrado sin ayuda
drill_not_tried = Aún no lo has intentado
effort_fewest = { count_moves }, el mínimo posible
effort_more =
    { $fewest ->
        [one] { count_moves }, cuando bastaba { $fewest }
       *[other] { count_moves }, cuando bastaban { $fewest }
    }

practice_import = Importar problemas de Lichess
practice_remove = Quitar los problemas importados
practice_remove_title = ¿Quitar los problemas importados?
practice_remove_warning = Tu puntuación y los problemas incluidos se conservan. Puedes volver a importar el archivo.
practice_remove_agree = Quitar
practice_next = Tu siguiente paso
practice_start = Empezar
practice_choose_game = Elegir una partida para revisar
practice_mistakes = Corregir tus errores
practice_all_mistakes = Repasarlos otra vez
practice_nothing_due = Nada pendiente
practice_costs = Lo que más caro te sale
practice_cost = Lo que te ha costado
practice_learn = Aprender
practice_puzzles = Problemas
practice_any_puzzle = Cualquier problema
practice_motifs = Temas
practice_endgames = Finales
practice_endgames_about = Cada vez desde una posición nueva, contra la mejor defensa.

puzzles_difficulty = Dificultad
puzzles_easier = Más fácil
puzzles_usual = A mi nivel
puzzles_harder = Más difícil
puzzles_failed =
    { $count ->
        [one] Repetir { NUMBER($count) } fallado
       *[other] Repetir { NUMBER($count) } fallados
    }
topic_failed = Problemas fallados
topic_run = Reto de tres minutos
run_standing =
    { $count ->
        [one] Quedan { $time } · { $count } resuelto
       *[other] Quedan { $time } · { $count } resueltos
    }
run_penalty = Eso cuesta diez segundos.
run_over = Se acabó el tiempo
run_solved = Resolviste { count_puzzles }.
run_best = Tu récord es { $count }.
run_again = Otro intento
