habit_loose_piece = Piezas sueltas
    .you = Dejas una pieza suelta
habit_ignored_threat = Amenazas que no ves
    .you = Pasas por alto una amenaza
habit_allowed_fork = Caer en ataques dobles
    .you = Caes en un ataque doble
habit_allowed_tactic = Permitir clavadas y enfiladas
    .you = Permites una clavada, una enfilada o una táctica parecida
habit_allowed_mate = Permitir el mate
    .you = Permites un mate que se podía evitar
habit_missed_capture = Capturas que se te escapan
    .you = Dejas pasar una captura sencilla
habit_missed_fork = Ataques dobles que se te escapan
    .you = Dejas pasar un ataque doble
habit_missed_tactic = Clavadas y enfiladas que se te escapan
    .you = Dejas pasar una clavada, una enfilada o una táctica parecida
habit_missed_mate = Mates que se te escapan
    .you = Dejas pasar un mate
habit_early_queen = Sacar pronto la dama
    .you = Sacas la dama demasiado pronto
habit_king_in_the_middle = Dejar el rey en el centro
    .you = Dejas el rey en el centro
habit_ending_mistake = Errores en el final
    .you = Te equivocas en un final tranquilo

habit_rate = { FORM($habit, "you") } { $rate } veces por partida. A los jugadores de tu nivel les pasa { $usual } veces, y a los que tienen 200 puntos más, { $above }.
habit_share = { FORM($habit, "you") } en el { $rate } % de tus partidas. Los jugadores de tu nivel lo hacen en el { $usual } %, y los que tienen 200 puntos más, en el { $above } %.
insights_more_needed =
    { $count ->
        [one] Hace falta una partida más para poder decir algo de tus hábitos.
       *[other] Hacen falta { $count } partidas más para poder decir algo de tus hábitos.
    }
insights_basis = Según tus últimas { NUMBER($games) } partidas, en comparación con jugadores de unos { $rating } puntos.
insights_no_habit = No hay nada en lo que falles claramente más de lo normal para tu nivel.
insights_costliest = No es un hábito, pero está entre lo que más caro te sale:

own_games_offer =
    { $count ->
        [one] Queda una de tus partidas por revisar en busca de hábitos.
       *[other] Deja que el entrenador revise tus { NUMBER($count) } partidas y te diga qué mejorar.
    }
own_games_start = Revisar mis partidas
own_games_resume = Continuar
own_games_pause = Pausar
own_games_progress = Partidas revisadas: { NUMBER($done) } de { NUMBER($all) }
own_games_none = Juega algunas partidas, o importa las tuyas e indica cuál es tu nombre. Con veinte, el entrenador podrá decirte qué mejorar.
own_games_unreadable =
    { $count ->
        [one] Una partida no se pudo leer y queda fuera.
       *[other] { NUMBER($count) } partidas no se pudieron leer y quedan fuera.
    }

habits_title = Qué mejorar
habits_is_habit = Un hábito
habits_is_usual = Sale caro, pero no es un hábito
habits_you = Tú
habits_peers = Tu nivel
habits_above = 200 más
habits_examples = De tus partidas
habits_example = Jugada { $number } de una de tus partidas
habits_lesson = Leer la lección
habits_puzzles = Practicarlo
habits_trend = Mes a mes
habits_month = { $month }/{ $year }
insights_by_stage = Por fase de la partida
insights_by_color = Por color
insights_as_side = Con { $side }
insights_by_opening = Por apertura
insights_opening = Apertura
insights_middlegame = Medio juego
insights_ending = Final
insights_stage_note = Cada barra muestra las partidas que terminaron en esa fase: de izquierda a derecha, victorias, tablas y derrotas.
insights_percent = { $percent } %
insights_accuracy = { $percent } % de precisión
insights_results =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn } en tablas, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
insights_turnarounds = Posiciones ganadas y perdidas
insights_converted = Posiciones ganadas que remataste
insights_saved = Posiciones perdidas que salvaste
insights_share = { NUMBER($part) } de { NUMBER($whole) }
insights_by_clock = Errores según el tiempo restante
insights_clock_plenty = Más de la mitad
insights_clock_half = De un cuarto a la mitad
insights_clock_quarter = De un décimo a un cuarto
insights_clock_little = Menos de un décimo
insights_mistakes_in_100 = { $count } cada 100 jugadas
