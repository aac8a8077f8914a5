games_title = { $white } – { $black }
games_analysis = Análisis
games_unfinished = Sin terminar
games_select = Seleccionar { $title }
games_has_notes = Notas
games_has_review = Revisada
games_first_won = Consta como victoria: cuenta el primer resultado.
games_first_drawn = Consta como tablas: cuenta el primer resultado.
games_first_lost = Consta como derrota: cuenta el primer resultado.

games_selected =
    { $count ->
        [one] { NUMBER($count) } seleccionada
       *[other] { NUMBER($count) } seleccionadas
    }
games_erase_warning = Vas a borrar { count_games } para siempre. Tu historial no cambia.
games_page = { NUMBER($page) } de { NUMBER($pages) }

order_label = Ordenar
order_newest = Más recientes
order_oldest = Más antiguas
order_added_last = Últimas añadidas
order_added_first = Primeras añadidas
order_longest = Más largas
order_shortest = Más cortas
order_opening_a_to_z = Apertura, A-Z
order_opening_z_to_a = Apertura, Z-A

names_offer = ¿Eres { $name }?
names_offer_reason = Ese nombre está en la mayoría de las partidas que importaste. Si es el tuyo, mostrarán tus victorias y derrotas, y se abrirán desde tu lado.
names_accept = Soy yo
names_refuse = No soy yo
names_title = Tus nombres
names_explanation = Una partida importada con uno de estos nombres es tuya: muestra si ganaste y se abre desde tu lado.
names_none = Aún no has dado ningún nombre.
names_new = Un nombre con el que juegas
names_add = Añadir
names_remove = Quitar { $name }
names_in_games =
    { $count ->
        [0] Aún en ninguna partida
       *[other] En { count_games }
    }
names_advice = Una partida importada cuenta como tuya si lleva uno de tus nombres.

filter_you_as = Tú con { $side }
filter_side_won = Ganaron { FORM($side, "subject") }

chart_bar = { $name }: { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn } en tablas, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
chart_wins = { $won } de { $total }
chart_undated =
    { $count ->
        [one] { NUMBER($count) } resultado anterior no tiene fecha y solo se cuenta por nivel.
       *[other] { NUMBER($count) } resultados anteriores no tienen fecha y solo se cuentan por nivel.
    }

games_list = Tus partidas
games_import = Importar
games_paste = Pegar
games_export_all = Exportar todas las partidas
games_back_up = Hacer copia de todo
games_back_up_own = Hacer copia de este perfil
games_restore = Restaurar una copia
games_analysis_board = Tablero de análisis
games_editor = Crear una posición
games_openings = Jugar una apertura
games_select_all = Elegir todas
games_export = Exportar
games_delete = Eliminar
games_undelete = Recuperar
games_erase = Borrar
games_erase_title = ¿Borrar para siempre?
games_pages = Páginas de partidas
games_first_page = Primera página
games_previous_page = Página anterior
games_next_page = Página siguiente
games_last_page = Última página

games_none = Aún no hay partidas
games_none_advice = Aquí se guardan todas las partidas que juegas. También puedes importar un archivo PGN, soltarlo en esta ventana o pegarlo.
games_none_deleted = No hay nada eliminado
games_none_deleted_advice = Las partidas que eliminas esperan aquí hasta que las recuperes o las borres.
games_no_match = Ninguna partida coincide
games_no_match_advice = Prueba con menos palabras o con un filtro más amplio.
games_behind = Tus últimas jugadas aún no están en esta lista.

openings_search = Buscar aperturas
openings_search_hint = Nombre, código o jugadas
openings_no_match = Ninguna apertura tiene ese nombre, ese código o esas jugadas.

filter_search = Buscar partidas
filter_search_hint = Jugador, apertura, año
filter_open = Filtro
filter_kind = Tipo
filter_all = Todas
filter_played = Jugadas aquí
filter_imported = Importadas
filter_analysis = Análisis
filter_deleted = Eliminadas
filter_level = Rival
filter_any_level = Cualquier rival
filter_side = Color
filter_any_side = Cualquier color
filter_result = Resultado
filter_any_result = Resultado
filter_you_won = Ganaste
filter_you_lost = Perdiste
filter_drawn = Tablas
filter_unfinished = Sin terminar

chart_title = Tus resultados
chart_empty = Termina una partida contra la máquina y aquí verás tus victorias, tablas y derrotas, por fecha y por rival.
chart_play = Jugar una ahora
chart_by_day = Por día
chart_by_week = Por semana
chart_by_month = Por mes
chart_by_year = Por año
chart_by_level = Victorias por rival
