analysis_clocks = Relojes { $white } – { $black }
analysis_unsaved = Tu último cambio no se guardó: { $cause }.

outcome_checkmate = Jaque mate.
outcome_stalemate = Rey ahogado.
outcome_insufficient_material = A ningún bando le queda material para dar mate.
outcome_repetition = Esta posición se ha dado tres veces: son tablas.
outcome_fifty_moves = Van cincuenta jugadas sin capturas ni movimientos de peón: son tablas.

engine_lines = Mejores líneas
engine_depth = prof. { $depth }
engine_chances = Opciones: { $first } { $first_chances } %, { $second } { $second_chances } %
engine_mates = +M{ $moves }
engine_is_mated = −M{ $moves }

review_white_chances = Blancas { $chances } %
review_your_chances = Tus opciones: del { $before } % al { $after } %
review_side_chances = Opciones de { FORM($side, "object") }: del { $before } % al { $after } %
review_percent = { $percent } %
review_practise_side = Practicar los errores de { FORM($side, "object") }

verdict_best = La mejor
verdict_good = Buena
verdict_inaccuracy = Imprecisión
verdict_mistake = Error
verdict_blunder = Error grave

feedback_best = La mejor jugada.
feedback_good = Buena jugada.
feedback_marked = { $verdict }.
feedback_your_turn = Te toca.
feedback_task = Encuentra una jugada mejor que la de la partida.
feedback_solved = Resuelto.
feedback_not_yet = Todavía no.
feedback_something_better = Hay algo mejor.
feedback_try_another = Prueba otra jugada.
feedback_unjudged = Sin valorar.
feedback_given = Esta jugada se hizo antes de retomar la partida con «Jugar desde aquí».
feedback_variation = La revisión solo cubre las jugadas de la partida, y esto es una variante.

analysis_title = Análisis
analysis_pane = Jugadas y revisión
analysis_kept = Guardado en tus partidas
analysis_not_kept = Mueve por los dos bandos
analysis_summary = Resumen
analysis_end_of_line = Fin de la línea
analysis_no_moves = Aún no hay jugadas. Las que hagas se guardarán, con sus variantes.
analysis_engine = Motor

drawing_draw = Dibujar
drawing_advice = Arrastra para una flecha o toca para un círculo. Repite el trazo para borrarlo.
drawing_clear = Borrar
drawing_colors = Color
drawing_green = Verde
drawing_red = Rojo
drawing_yellow = Amarillo
drawing_blue = Azul

analysis_play_on = Jugar desde aquí
analysis_resume = Reanudar esta partida
analysis_undo = Deshacer el último cambio
analysis_promote = Subir la variante
analysis_remove = Eliminar desde aquí
analysis_edit = Editar la posición
analysis_copy_fen = Copiar FEN
analysis_fen_copied = Posición copiada.
analysis_copy_pgn = Copiar PGN
analysis_pgn_copied = Partida copiada.
analysis_export = Exportar PGN
analysis_export_review = Exportar la revisión
analysis_details = Datos de la partida
analysis_comment = Comentar
analysis_comment_field = Comentario a esta jugada
analysis_comment_save = Guardar
analysis_discard = Descartar
analysis_rename = Renombrar
analysis_name_field = Nombre de este análisis
analysis_play_on_kept = La partida que estás jugando se guarda para después.

review_graph = Opciones de ganar a lo largo de la partida
review_running = El entrenador está revisando la partida…
review_progress = Revisión
review_no_slip = Ningún bando tuvo descuidos
review_step_through = Recorre la partida para saber qué opina el entrenador de cada jugada.
review_moments = Qué decidió la partida
review_invitation =
    { $moments ->
        [one] El entrenador encontró un momento que vale la pena repasar. La flecha de abajo te lleva a él.
       *[other] El entrenador encontró { $moments } momentos que vale la pena repasar. Recórrelos con las flechas de abajo.
    }
review_moment_number = { $number } de { $moments }
review_moment_count =
    { $moments ->
        [one] { $moments } momento
       *[other] { $moments } momentos
    }
review_previous_moment = Momento anterior
review_next_moment = Momento siguiente
review_accuracy = Precisión
review_inaccuracies = Imprecisiones
review_mistakes = Errores
review_blunders = Errores graves
review_show_me = Mostrar
review_show_answer = Ver la respuesta
review_back = Volver a la partida

analysis_first_name = { $topic }, { $date } { $time }
analysis_share = Compartir PGN

tag_event = Evento
tag_site = Lugar
tag_date = Fecha
tag_round = Ronda
tag_white = Blancas
tag_black = Negras
tag_result = Resultado
tag_time_control = Ritmo
tag_white_elo = Elo de las blancas
tag_black_elo = Elo de las negras
tag_opening = Apertura
tag_termination = Desenlace
tag_variant = Modalidad
