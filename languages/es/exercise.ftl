exercise_last_card = Esa era la última
exercise_more_to_go =
    { $count ->
        [one] Queda { NUMBER($count) } más
       *[other] Quedan { NUMBER($count) } más
    }
exercise_to_go =
    { $count ->
        [one] Queda { NUMBER($count) }
       *[other] Quedan { NUMBER($count) }
    }
exercise_rating = Tu puntuación en problemas: { $rating }
exercise_rating_changed = Tu puntuación en problemas: { $rating } ({ $change })
exercise_moves = Jugadas: { $count }
exercise_fewest = Mínimo posible: { $count }

exercise_judging = A ver…
exercise_keep_going = Bien. Sigue
exercise_replying = Juega tu rival
exercise_wrong = Esa no
exercise_loses_draw = Se escapan las tablas
exercise_loses_win = Se escapa la victoria
exercise_loses_rook = Así pierdes una torre
exercise_held = Resististe
exercise_checkmate = Jaque mate
exercise_found_at_last = Esa es
exercise_solved = Resuelto

exercise_hint_pattern = Pista: aquí se trata de { FORM($pattern, "described") }. { FORM($pattern, "advice") }
exercise_hint_threat = Pista: tu rival amenaza { FORM($pattern, "threat") }. Evítalo.
exercise_hint_allowed = Pista: la jugada de tu partida le permitió a tu rival { FORM($pattern, "threat") }.
exercise_hint_piece = Pista: mueve la pieza de { $square }.
exercise_castling = enroque con el rey a { $to }
exercise_was_right = Lo correcto era esto: { $action }.
exercise_you_played = Tu jugada en la partida: { $action }.

task_side = Juegas con { FORM($side, "object") }.
task_better_move = Encuentra una jugada mejor.
task_hint_starts_over = Con una pista, esta tarjeta vuelve a empezar.
task_tried_before = Ya lo intentaste antes, así que tu puntuación no cambia.
task_next_move = Encuentra la siguiente jugada.
task_winning_move = Encuentra la única jugada que gana.
task_defence = Tu rival amenaza algo. Encuentra la única jugada que lo evita.
task_best_move = Encuentra la mejor jugada.
task_mate_in = Desde aquí se puede forzar el mate en { count_moves }.
task_two_rooks = Quítale al rey una fila tras otra con tus torres, y mantenlas lejos de él.
task_queen = Encierra al rey con tu dama, acerca el tuyo y ten cuidado con el ahogado.
task_rook = Achica la caja con tu torre y mantén tu rey a su lado.
task_pawn_win = Ve con el rey por delante, corona el peón y da mate.
task_pawn_hold = Quédate delante del peón y ponte frente al otro rey cuando avance.

done_card_returns = Esta tarjeta vuelve { $when }.
done_card_learnt = Ya te sabes esta tarjeta.
done_card_early = Esta tarjeta no estaba pendiente, así que su fecha no cambia.
done_pattern = { $pattern }.
done_difficulty = Dificultad: { $difficulty }.
done_estimated_difficulty = Dificultad estimada: { $difficulty }.
done_puzzle_helped = Con una pista, tu puntuación no cambia.
done_stalemate = Es ahogado.
done_nothing_left = Ya no queda con qué darte mate.
done_pawn_stopped = El peón no puede pasar.
done_effort = Necesitaste { $effort }.
done_personal_best = Es tu récord personal.
done_earlier_best = { $record }.
done_drill_helped = Con una pista o una jugada deshecha, no cuenta como récord.

slip_stalemate = Es ahogado: { FORM($other, "king") } no está en jaque y no puede moverse.
slip_unguarded = { CAPITAL(FORM($other, "king")) } puede capturar tu { $piece }.
slip_too_little = Con solo un alfil o un caballo no se puede dar mate.
slip_repetition = La posición se ha dado tres veces: son tablas.
slip_too_slow = Ya no puedes dar mate antes de las tablas por las cincuenta jugadas.
slip_pawn_is_caught = { CAPITAL(FORM($other, "king")) } alcanza a tu peón, y tu rey no llega a tiempo para defenderlo.
slip_edge_pawn = Un peón de torre no puede coronar si { FORM($other, "king") } llega a la esquina o encierra en ella al tuyo.
slip_opposition = { CAPITAL(FORM($other, "king")) } va a { $square }, frente al tuyo. Tiene la oposición, así que no puedes pasar.
slip_blockade = { CAPITAL(FORM($other, "king")) } va a { $square }, y no hay forma de apartarlo del camino de tu peón.
slip_win_is_gone = Tras esa jugada, la partida ya no está ganada.
slip_out_of_moves = Se te acabaron las jugadas. Inténtalo de nuevo desde el principio.
slip_draw_is_gone = Tras esa jugada, tu rival puede forzar la victoria.
slip_pawn_runs = Ahora el peón se escapa, y tu rey no puede frenarlo.
slip_key_square = { CAPITAL(FORM($other, "king")) } puede abrirse paso hasta { $square }, por delante de su peón, y escoltarlo desde ahí.
slip_squeezed = Tu rey tendrá que apartarse del camino del peón, y el peón coronará.

exercise_back = Volver a Práctica
exercise_show_piece = Ver la pieza
exercise_show_move = Ver la jugada
exercise_skip = Saltar
exercise_next = Siguiente
exercise_finish = Terminar
