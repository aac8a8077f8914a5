start_question = ¿Qué tal juegas?
start_new = Empiezo de cero
start_knows_the_moves = Sé mover las piezas
start_online = Juego en línea
start_online_rating = Allí tengo unos { $rating } puntos
start_from_games = Como en mis partidas
start_games_suggest =
    { $count ->
        [one] Tus jugadas en { $count } partida importada apuntan a unos { $rating } puntos.
       *[other] Tus jugadas en { $count } partidas importadas apuntan a unos { $rating } puntos.
    }
start_use_estimate = Empezar desde ahí

rated_game = Puntuable, mientras no uses Deshacer ni Pista.
rated_game_watched = Puntuable, mientras no uses Deshacer ni Pista y el entrenador no te detenga.
rated_no_more = Esta partida no es puntuable.
rated_result = Tu puntuación: { $rating } ({ $change })
rated_help_title = ¿Seguir sin puntuar?
rated_undo_warning = Si deshaces, esta partida no cambiará tu puntuación. Seguirá contando para tu historial.
rated_hint_warning = Con una pista, esta partida no cambiará tu puntuación. Seguirá contando para tu historial.
rated_undo_agree = Sí, deshacer
rated_hint_agree = Ver la pista
rated_leave_title = ¿Dejar tu partida puntuable?
rated_kept = Mientras no la reanudes, puntúa como derrota.

progress_rating = Tu puntuación
progress_margin = ± { $margin }
progress_range = Es muy probable que tu fuerza esté entre { $lowest } y { $highest }.
progress_not_begun = Este es tu punto de partida. Se estabiliza en unas ocho partidas.
progress_provisional =
    { $count ->
        [one] Se basa en { $count } partida puntuable y aún es provisional.
       *[other] Se basa en { $count } partidas puntuables y aún es provisional.
    }
progress_settled =
    { $count ->
        [one] Se basa en { NUMBER($count) } partida puntuable.
       *[other] Se basa en { NUMBER($count) } partidas puntuables.
    }
progress_set_aside =
    { $count ->
        [one] Una que dejaste sin terminar cuenta como derrota si no la reanudas.
       *[other] { NUMBER($count) } que dejaste sin terminar cuentan como derrotas si no las reanudas.
    }
progress_unrated_title = ¿Cuál es tu nivel?
progress_unrated = Responde una pregunta y juega contra rivales de tu misma fuerza. Tu puntuación se estabiliza en unas ocho partidas.
progress_back_to_game = Volver a tu partida
progress_scale = La escala se estima a partir de partidas de personas en Lichess. No es una puntuación oficial. Una partida contra la máquina desde la posición inicial normal es puntuable, salvo que deshagas, pidas una pista o el entrenador te detenga.
progress_graph = Partida a partida
progress_graph_label = Tu puntuación pasó de { $first } a { $last }.
progress_graph_start = Inicio
progress_graph_game = Partida { NUMBER($count) }
progress_by_opponent = Resultados por rival
progress_opponent = Rival
