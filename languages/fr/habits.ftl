habit_loose_piece = Pièces sans défense
    .you = Tu laisses une pièce sans défense
habit_ignored_threat = Menaces ignorées
    .you = Tu passes à côté d’une menace
habit_allowed_fork = Fourchettes subies
    .you = Tu te fais prendre en fourchette
habit_allowed_tactic = Clouages et enfilades subis
    .you = Tu permets un clouage, une enfilade ou une tactique du même genre
habit_allowed_mate = Mats subis
    .you = Tu permets un mat évitable
habit_missed_capture = Prises manquées
    .you = Tu manques une prise facile
habit_missed_fork = Fourchettes manquées
    .you = Tu manques une fourchette
habit_missed_tactic = Clouages et enfilades manqués
    .you = Tu manques un clouage, une enfilade ou une tactique du même genre
habit_missed_mate = Mats manqués
    .you = Tu manques un mat
habit_early_queen = Dame sortie trop tôt
    .you = Tu sors ta dame trop tôt
habit_king_in_the_middle = Roi resté au centre
    .you = Tu laisses ton roi au centre
habit_ending_mistake = Erreurs en finale
    .you = Tu te trompes dans une finale calme

habit_rate = { FORM($habit, "you") } { $rate } fois par partie. Cela arrive { $usual } fois aux joueurs de ton classement, et { $above } fois à ceux qui ont 200 points de plus.
habit_share = { FORM($habit, "you") } dans { $rate } % de tes parties. C’est { $usual } % chez les joueurs de ton classement, et { $above } % chez ceux qui ont 200 points de plus.
insights_more_needed =
    { $count ->
        [one] Il faut encore une partie pour pouvoir parler de tes habitudes.
       *[other] Il faut encore { $count } parties pour pouvoir parler de tes habitudes.
    }
insights_basis = D’après tes { NUMBER($games) } dernières parties, comparées à celles de joueurs classés environ { $rating }.
insights_no_habit = Aucune erreur ne revient nettement plus souvent que chez les joueurs de ton classement.
insights_costliest = Ce n’est pas une habitude, mais cela te coûte cher :

own_games_offer =
    { $count ->
        [one] Il reste une partie où le coach n’a pas encore cherché tes habitudes.
       *[other] Laisse le coach examiner tes { NUMBER($count) } parties, et te dire quoi travailler.
    }
own_games_start = Examiner mes parties
own_games_resume = Continuer
own_games_pause = Pause
own_games_progress =
    { $done ->
        [one] { NUMBER($done) } partie examinée sur { NUMBER($all) }
       *[other] { NUMBER($done) } parties examinées sur { NUMBER($all) }
    }
own_games_none = Joue quelques parties, ou importe les tiennes et indique ton nom. Au bout de vingt, le coach pourra te dire quoi travailler.
own_games_unreadable =
    { $count ->
        [one] Une partie n’a pas pu être lue, et est laissée de côté.
       *[other] { NUMBER($count) } parties n’ont pas pu être lues, et sont laissées de côté.
    }

habits_title = À travailler
habits_is_habit = Une habitude
habits_is_usual = Coûteux, sans être une habitude
habits_you = Toi
habits_peers = Ton niveau
habits_above = 200 de plus
habits_examples = Dans tes parties
habits_example = Coup { $number } d’une de tes parties
habits_lesson = Lire la leçon
habits_puzzles = S’entraîner
habits_trend = Mois par mois
habits_month = { $month }/{ $year }
insights_by_stage = Par phase de la partie
insights_by_color = Par couleur
insights_as_side = Avec { $side }
insights_by_opening = Par ouverture
insights_opening = Ouverture
insights_middlegame = Milieu de partie
insights_ending = Finale
insights_stage_note = Chaque barre montre les parties terminées dans cette phase : victoires, nulles et défaites, de gauche à droite.
insights_percent = { $percent } %
insights_accuracy = { $percent } % de précision
insights_results =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
insights_turnarounds = Positions gagnantes et perdantes
insights_converted = Positions gagnantes converties
insights_saved = Positions perdantes sauvées
insights_share = { NUMBER($part) } sur { NUMBER($whole) }
insights_by_clock = Erreurs selon le temps restant
insights_clock_plenty = Plus de la moitié
insights_clock_half = Du quart à la moitié
insights_clock_quarter = Du dixième au quart
insights_clock_little = Moins du dixième
insights_mistakes_in_100 = { $count } sur 100 coups
