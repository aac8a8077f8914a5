status_your_move = Te toca
status_to_move = Juegan { FORM($player, "subject") }
status_confirming = ¿Juegas esto?
status_blunder = Un error grave
status_thinking = { $player } piensa…
status_finding_hint = Buscando una pista…
status_weighing_draw = { $player } lo está pensando…
status_draw = Tablas
status_stalemate = Ahogado. Tablas
status_lost =
    { $is_checkmate ->
        [yes] Jaque mate. Perdiste
       *[no] Perdiste
    }
status_you_won =
    { $is_checkmate ->
        [yes] Jaque mate. Ganaste
       *[no] Ganaste
    }
status_side_won =
    { $is_checkmate ->
        [yes] Mate. Ganan { FORM($side, "subject") }
       *[no] Ganan { FORM($side, "subject") }
    }

note_premove_refused = Tu jugada anticipada no se hizo.
note_premove = Anticipada: de { $from } a { $to }. Toca una casilla vacía para anularla.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Pulsa Pista otra vez para ver la pieza.
note_hint_piece = { $idea } Usa tu { $piece }. Pulsa Pista otra vez para ver la jugada.
play_coach_on = Dejar hablar al entrenador
play_coach_off = Silenciar al entrenador
note_hint = Pista: { $action }.
note_attack = { CAPITAL(FORM($attacker, "el")) } ataca { LIST(FORM($targets, "a_tu"), list_comma, list_and) }.
note_draw_declined = La máquina cree que está mejor y rechaza las tablas.
note_typed_premove = Anticipada: { $typed }. Pulsa Escape para anularla.
note_typed_in_the_past = Estabas mirando una posición anterior, y así es como está la partida ahora. Vuelve a escribir tu jugada.
note_check = ¡Jaque! { CAPITAL(FORM($checker, "el")) } ataca a tu rey.
note_repeated_once = Esta posición ya se ha dado dos veces. A la tercera son tablas.
note_moves_until_draw = Tablas en { count_moves }, salvo que se capture algo o se mueva un peón.
note_en_passant_open = Solo en esta jugada, tu peón de { $from } puede capturar al paso el peón de { $victim }, yendo a { $to }.
note_en_passant_played = Fue una captura al paso: tu peón avanzó dos casillas hasta { $victim }, y lo capturaron como si se hubiera detenido en { $to }.
note_looking_back = Estás mirando una posición anterior. La partida no ha cambiado.
note_win_stands = Tu historial conserva el primer resultado de esta partida: victoria.
note_draw_stands = Tu historial conserva el primer resultado de esta partida: tablas.
note_loss_stands = Tu historial conserva el primer resultado de esta partida: derrota.
note_wins =
    { $count ->
        [1] ¡Tu primera victoria contra { FORM($level, "named") }!
       *[other] Ya van { NUMBER($count) } victorias contra { FORM($level, "named") }.
    }

ending_checkmate = { CAPITAL(FORM($loser, "king")) } está atacado por { LIST(FORM($checkers, "el"), list_and) }, y ninguna jugada puede salvarlo.
ending_stalemate =
    { ID($stuck) ->
        [side_you] No tienes jugadas legales, pero tu rey no está en jaque, así que nadie gana.
       *[other] { CAPITAL(FORM($stuck, "subject")) } no tienen jugadas legales, pero su rey no está en jaque, así que nadie gana.
    }
ending_insufficient_material = A ningún bando le quedan piezas suficientes para dar mate.
ending_repetition = La misma posición se ha dado tres veces.
ending_fifty_moves = Cada bando ha hecho cincuenta jugadas sin capturar ni mover un peón.
ending_resignation =
    { ID($loser) ->
        [side_you] Te rendiste.
       *[other] { CAPITAL(FORM($loser, "subject")) } se rindieron.
    }
ending_agreement = Los dos bandos acordaron tablas.
ending_out_of_time =
    { ID($flagged) ->
        [side_you] Te quedaste
       *[other] { CAPITAL(FORM($flagged, "subject")) } se quedaron
    } sin tiempo, y { ID($opponent) ->
        [side_you] tú aún tenías
       *[other] { FORM($opponent, "subject") } aún tenían
    } material para dar mate.
ending_out_of_time_drawn =
    { ID($flagged) ->
        [side_you] Te quedaste
       *[other] { CAPITAL(FORM($flagged, "subject")) } se quedaron
    } sin tiempo, pero { ID($opponent) ->
        [side_you] tú no tenías
       *[other] { FORM($opponent, "subject") } no tenían
    } ninguna forma de dar mate.

resign_who = ¿Quién se rinde?
resign_side = { CAPITAL(FORM($side, "subject")) }
resign_counts = Cuenta como derrota en tu historial.
resign_does_not_count = La partida termina en derrota. Tu historial no cambia.

player_bar_lost = Piezas que perdieron { FORM($side, "subject") }: { LIST($pieces, list_comma) }
player_bar_lost_nothing = Piezas que perdieron { FORM($side, "subject") }: ninguna
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
       *[other] { $count } { FORM($role, "plural") }
    }

terms_shuffled = Las piezas de la primera fila se colocan al azar.
terms_same_time = Cada bando tiene { $time }.
terms_own_time = Tú tienes { $time }, y la máquina, { $other }.
terms_two_times = Las blancas tienen { $time }, y el otro bando, { $other }.
terms_increment = Cada jugada suma { $bonus }.
terms_delay = En cada jugada, el reloj espera { $bonus } antes de correr.
terms_seconds =
    { $count ->
        [one] { NUMBER($count) } segundo
       *[other] { NUMBER($count) } segundos
    }
terms_counts = Esta partida cuenta para tu historial.
terms_does_not_count = Esta partida no cuenta para tu historial.

kept_against_computer = Contra { FORM($level, "named") }, con { $side }
kept_set_up = Desde una posición
kept_just_now = hace un momento
kept_minutes_ago = hace { count_minutes }
kept_hours_ago = hace { count_hours }
kept_days_ago = hace { count_days }

result_won = Victoria
result_drawn = Tablas
result_lost = Derrota
result_won_letter = V
result_drawn_letter = T
result_lost_letter = D
record_won_against = Victoria contra { FORM($level, "named") }
record_drawn_against = Tablas contra { FORM($level, "named") }
record_lost_against = Derrota contra { FORM($level, "named") }
record_hints_used =
    { $count ->
        [one] { count_hints } usada
       *[other] { count_hints } usadas
    }
suggestion_step_up = Tres victorias seguidas. ¿Subimos un escalón?
suggestion_step_down = Tres derrotas seguidas. ¿Qué tal si bajamos un escalón?
suggestion_try = Probar con { $level }

play_new_game = Nueva
play_resign = Rendirse
play_offer_draw = Ofrecer tablas
play_hide_pieces = Ocultar las piezas
play_show_pieces = Mostrar las piezas
resign_title = ¿Rendirse en esta partida?
draw_title = ¿Acordar tablas?
draw_question = La partida termina aquí si los dos jugadores están de acuerdo.
draw_agree = De acuerdo

play_confirm = Confirmar
play_on = Seguir
play_back_to_now = Ir a la actual
play_again = Jugar otra
stop_offer = ¿Quieres que el entrenador te detenga tras un error grave?
stop_accept = Sí, por favor
welcome_decline = No, gracias
welcome_question = ¿Cuánto sabes de ajedrez?
welcome_new = Empiezo de cero
welcome_knows_the_moves = Sé mover las piezas
welcome_plays = Ya sé jugar

moves_latest = Última jugada
moves_type = Jugada
moves_none = Aún no hay jugadas.

new_game_title = Nueva partida
new_game_opponent = Rival
new_game_levels = Niveles
new_game_color = Juegas con
new_game_random_color = Al azar
new_game_more = Más opciones
new_game_play_to_mate = Hasta el mate: la máquina nunca se rinde
new_game_play_to_mate_short = Hasta el mate
new_game_blindfold = A ciegas, con las piezas ocultas
new_game_blindfold_short = A ciegas
new_game_variant = Posición inicial
new_game_standard = Normal
new_game_chess960 = Ajedrez 960
new_game_clock = Reloj
new_game_no_clock = No
new_game_kept = Guardadas para después
new_game_in_progress = La partida en curso
new_game_resign = Rendirse
new_game_keep = Guardarla

clock_none = Sin reloj
clock_other = Otro
clock_short_delay = { $minutes }, demora { $seconds }
clock_own_minutes = Tus minutos
clock_computers_minutes = Minutos de la máquina
clock_minutes_of = Minutos de { FORM($side, "object") }
clock_same = Los mismos
clock_bonus = Segundos por jugada
clock_bonus_kind = Se dan como
clock_increment = Incremento
clock_delay = Demora
clock_bad_minutes = Indica los minutos con un número entre { $least } y { $most }.
clock_bad_bonus = Indica los segundos con un número entero, hasta { $most }.

record_title = Tu historial
record_empty = Aún no hay partidas terminadas. Cada una que juegues contra la máquina deja aquí una marca.
record_level = Rival
record_clear = Borrar el historial
record_clear_title = ¿Borrar tu historial?
record_clear_warning = Se borrarán todas sus marcas, totales y pistas, y también tu puntuación. No se podrán recuperar.
record_clear_agree = Borrarlo

material_title = Los puntos
material_unit =
    { $count ->
        [one] punto
       *[other] puntos
    }
material_explained = Suman el valor de las piezas que le quedan a un bando en el tablero. Cada bando empieza con 39, y un signo más indica quién lleva ventaja. Son solo una guía: nunca deciden el resultado.
