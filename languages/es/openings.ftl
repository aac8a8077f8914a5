opening_coded = { $eco } { $name }
count_chapters =
    { $count ->
        [one] { NUMBER($count) } capítulo
       *[other] { NUMBER($count) } capítulos
    }
count_positions =
    { $count ->
        [one] { NUMBER($count) } posición
       *[other] { NUMBER($count) } posiciones
    }

explorer_open = Explorar
explorer_sample = Partidas de quién
explorer_moves = Qué se juega aquí
sample_under = Gente con menos de { $rating }
sample_between = Gente de { $from } a { $to }
sample_from = Gente con { $rating } o más
sample_own = Mis partidas con { $side }
sample_library = Toda la biblioteca
explorer_games = { NUMBER($count) }
explorer_rare = <1 %
explorer_row = { $san }: { count_games }, el { $percent } %.
explorer_scores = { CAPITAL(FORM($first, "subject")) } ganaron el { $first_won } %, { FORM($second, "subject") } el { $second_won } %, y el { $drawn } % fueron tablas.
explorer_in_repertoire = Está en tu repertorio de { $side }.
explorer_people = Según { count_games } de Lichess. Se omiten las jugadas raras.
explorer_too_few = Han llegado aquí muy pocas partidas para saber qué juega la gente.
explorer_library = Según { count_games } de tu biblioteca.
explorer_none = Ninguna partida de tu biblioteca continúa desde aquí.
explorer_none_own = Ninguna de tus partidas continúa desde aquí. Una partida importada es tuya cuando indicas tu nombre en Partidas.
explorer_indexing = Aún se están leyendo tus partidas: va un { $percent } %.
explorer_list_games =
    { $count ->
        [one] Ver la partida que llegó aquí
       *[other] Ver las { count_games } que llegaron aquí
    }
explorer_read = Leer sobre esta apertura
explorer_add = Añadir al repertorio de { $side }
explorer_added = La línea está en tu repertorio de { $side }.
filter_position = Solo partidas que llegaron a una posición
filter_position_clear = Ver partidas con cualquier posición

line_play = Jugar la línea
line_next_move = Ahora viene { $next }.
line_other_move = Esa es otra línea. Esta sigue con { $next }.

practice_openings = Aperturas
practice_openings_about = Elige tus primeras jugadas y mantenlas frescas con unos minutos al día.
repertoire_title = Repertorio de { $side }
repertoire_not_begun = Sin empezar
repertoire_due_in_short =
    { $count ->
        [one] { NUMBER($count) } pendiente
       *[other] { NUMBER($count) } pendientes
    }
repertoire_new_in_short =
    { $count ->
        [one] { NUMBER($count) } nueva
       *[other] { NUMBER($count) } nuevas
    }
repertoire_due =
    { $count ->
        [one] { count_positions } pendiente
       *[other] { count_positions } pendientes
    }
repertoire_new = { count_positions } por aprender
repertoire_how_it_goes = Cada jugada se muestra una vez, y luego se te pregunta a intervalos cada vez más largos.
repertoire_seen = Ya viste { NUMBER($seen) } de { count_positions }.
repertoire_learn = Aprender
repertoire_drill = Entrenar
repertoire_drill_named = Entrenar tu repertorio de { $side }
repertoire_drill_anyway = Entrenar de todos modos
repertoire_import = Importar PGN
repertoire_export = Exportar como PGN
repertoire_remove_all = Quitar todos los capítulos
repertoire_add_line = Añadir una línea
repertoire_empty = Elige tus aperturas
repertoire_empty_advice = Un repertorio son las jugadas que piensas hacer. Elige uno de los nuestros, juega el tuyo en el tablero o importa un estudio.
repertoire_chapters = Capítulos
repertoire_chapters_about = Abre uno para leerlo o cambiarlo.
repertoire_back = Volver al repertorio

starters_title = Listos para usar
starter_add = Añadir
starter_add_named = Añadir { $name }
starter_e4 = 1. e4: la Apertura Italiana
starter_e4_about = Posiciones abiertas y ataques rápidos. La mejor opción para empezar.
starter_d4 = 1. d4: el Sistema Londres
starter_d4_about = Un mismo esquema sólido contra casi todo.
starter_against_e4 = Contra 1. e4: el Juego Abierto
starter_against_e4_about = Responde con 1… e5 y frena los ataques tempranos.
starter_against_d4 = Contra 1. d4: el Gambito de Dama Rehusado
starter_against_d4_about = Mantén el centro con 1… d5. También sirve contra 1. c4 y 1. { letter_knight }f3.

chapter_own_lines = Mis líneas
chapter_unnamed = Capítulo
chapter_kept = Las jugadas van a tu repertorio de { $side }
chapters_more = Ver más (hay { count_chapters } sin mostrar)
chapter_remove = Quitar
chapter_remove_named = Quitar { $name }
chapter_remove_title = ¿Quitar del repertorio?
chapter_remove_warning = Vas a quitar «{ $name }» para siempre. Lo que aprendiste de sus posiciones se conserva, por si vuelves a añadirlas.
chapters_remove_warning = Vas a quitar { count_chapters } para siempre. Si quieres una copia, exporta antes el repertorio.

coverage_title = Qué cubre
coverage_about = Contra jugadores de unos { $rating } puntos, tienes respuesta hasta la jugada { $moves } en el { $percent } % de las partidas.
coverage_by_move = Proporción de partidas con respuesta, por jugada
coverage_move = Jugada { $number }
gaps_title = Las réplicas más probables que aún no tienen respuesta
gap_how_often =
    { $games ->
        [one] En la mayoría de las partidas
       *[other] En 1 de cada { NUMBER($games) } partidas
    }

departures_title = Tus últimas partidas
departure_player = Te saliste de tu repertorio con { $played }: en él tienes { $expected }.
departure_due = Esa posición está pendiente para hoy.
departure_opponent = Tu rival se salió de tu repertorio con { $played }.
departure_line_ended = Seguiste tu repertorio hasta el final, antes de { $played }.
departure_none = La partida no se salió de tu repertorio.
departure_drill = Entrenarla
departure_add = Añadir una respuesta

drill_your_move = ¿Qué juegas aquí?
drill_new_move = Nueva: juega { $answer }
drill_missed_move = Tu jugada es { $answer }
drill_wrong = Esa no está en tu repertorio
drill_right = Correcto
drill_line_ends = Fin de la línea
drill_words = { $words }
drill_so_far = Hasta ahora: { $moves }
drill_last_move = { $played }: { $words }
drill_missed =
    { $count ->
        [one] La jugada que fallaste volverá pronto.
       *[other] Las { $count } jugadas que fallaste volverán pronto.
    }
drill_next_line = Otra línea
drill_play_on = Jugar
