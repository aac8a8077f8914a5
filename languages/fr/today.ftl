today_title = Aujourd’hui
today_minutes = Temps par jour
today_begin = Commencer
today_continue = Continuer
today_see_course = Voir tout le cours
today_part_done = (fait)

today_missed =
    { $count ->
        [one] { NUMBER($count) } exercice manqué
       *[other] { NUMBER($count) } exercices manqués
    }
today_mistakes =
    { $count ->
        [one] { NUMBER($count) } erreur de tes parties
       *[other] { NUMBER($count) } erreurs de tes parties
    }
today_lines = { count_positions } de ton répertoire { FORM($side, "masculine") }
today_next_lesson =
    { $count ->
        [one] Une leçon : { $lesson }
       *[other] { $count } leçons, à partir de « { $lesson } »
    }
today_lessons =
    { $count ->
        [one] Une leçon
       *[other] { $count } leçons
    }
today_puzzles = { count_puzzles } : { FORM($pattern, "lower") }
today_game = Une partie contre { FORM($opponent, "against") }
today_game_played = Une partie
today_review = Son bilan

today_done = C’est tout pour aujourd’hui.
today_learnt = Tu as appris « { $lesson } ».
today_put_right =
    { $count ->
        [one] Tu as réussi { count_positions } qui t’avait résisté.
       *[other] Tu as réussi { count_positions } qui t’avaient résisté.
    }
today_solved = Tu as résolu { count_puzzles }.

calendar_title = Jours d’entraînement
calendar_days =
    { $count ->
        [0] Les jours où tu joues ou t’entraînes s’afficheront ici.
       *[other] { count_days } sur ces cinq semaines.
    }
calendar_weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }

milestones_title = Exploits
milestone_first_mate = Faire échec et mat dans une partie
milestone_nothing_left_loose = Jouer toute une partie sans laisser de pièce en prise
milestones_beaten =
    { $count ->
        [0] Tu n’as encore battu aucun des { $all } personnages.
        [one] Tu as battu { $count } personnage sur { $all }.
       *[other] Tu as battu { $count } personnages sur { $all }.
    }
milestone_character =
    { $is_beaten ->
        [yes] { $opponent } : victoire obtenue
       *[no] { $opponent } : encore à battre
    }
