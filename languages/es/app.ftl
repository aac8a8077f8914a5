app_name = Oakboard
app_version = Oakboard { $version }

board_name = Tablero de ajedrez
board_legal_move = jugada legal
board_promotion = Coronar
board_square = { $square }, { $piece }
board_square_empty = { $square }, vacía
board_promotion_choice = { CAPITAL($role) }
board_move_made = { CAPITAL($side) }: { $action }.
board_check = Jaque.

side_label = { CAPITAL($side) }
    .subject = { FORM($side, "subject") }
piece_label = { CAPITAL($piece) }

app_pages = Páginas
tab_play = Jugar
tab_practice = Práctica
tab_games = Partidas
tab_learn = Aprender
tab_progress = Progreso
tab_settings = Ajustes
button_dismiss = Cerrar

about_title = Acerca de Oakboard
about_motto = Ajedrez sin cuenta y sin conexión.
about_licence = Es software libre, con licencia MIT o Apache 2.0, a tu elección.
about_folder = Todo lo que guarda está en { $folder }
about_translations = Las traducciones del inglés las escribió un modelo de lenguaje, y ningún hablante nativo las ha revisado.
about_log = Si algo falla, envía el registro con tu informe. Puede incluir nombres de archivos, pero no contiene partidas.
about_save_log = Guardar el registro

button_done = Listo
button_close = Cerrar
button_go_back = Volver
button_more = Más
button_first_move = Inicio de la partida
button_previous_move = Jugada anterior
button_next_move = Jugada siguiente
button_back_to_games = Volver a Partidas
button_learn_more = Saber más
button_cancel = Cancelar
button_review = Revisar
button_take_back = Deshacer
button_undo = Deshacer
button_hint = Pista
button_moves = Jugadas
button_flip = Girar el tablero
button_resume = Reanudar
button_start_game = Empezar
button_try_again = Otra vez
button_analyse = Analizar
