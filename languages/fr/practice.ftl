pattern_back_rank_mate = Mat du couloir
    .lower = mat du couloir
    .described = un mat du couloir
    .advice = Le roi est enfermé par ses propres pièces.
    .threat = de te faire un mat du couloir
pattern_mate_in_one = Mat en 1
    .lower = mat en 1
    .described = un mat en un coup
    .advice = Regarde tous les échecs possibles.
    .threat = de mater tout de suite
pattern_mate_in_two = Mat en 2
    .lower = mat en 2
    .described = un mat en deux coups
    .advice = Trouve un coup qui laisse peu de réponses.
    .threat = de forcer le mat en deux coups
pattern_longer_mate = Mat plus long
    .lower = mat plus long
    .described = un mat en trois coups ou plus
    .advice = Donne échec tant que tu peux.
    .threat = de forcer le mat
pattern_fork = Fourchette
    .lower = fourchette
    .described = une fourchette
    .advice = Attaque deux pièces avec une seule.
    .threat = de prendre deux de tes pièces en fourchette
pattern_skewer = Enfilade
    .lower = enfilade
    .described = une enfilade
    .advice = Chasse une pièce, et prends celle qui est derrière.
    .threat = de gagner une pièce par une enfilade
pattern_discovered_attack = Attaque à la découverte
    .lower = attaque à la découverte
    .described = une attaque à la découverte
    .advice = Écarte une pièce pour ouvrir la voie à une autre.
    .threat = de faire une attaque à la découverte
pattern_pin = Clouage
    .lower = clouage
    .described = un clouage
    .advice = Trouve la pièce qui ne peut pas quitter sa ligne.
    .threat = de gagner du matériel par un clouage
pattern_trapped_piece = Pièce enfermée
    .lower = pièce enfermée
    .described = une pièce enfermée
    .advice = Trouve celle qui n’a nulle part où aller.
    .threat = d’enfermer une de tes pièces
pattern_removed_defender = Élimination du défenseur
    .lower = élimination du défenseur
    .described = un défenseur à prendre ou à dévier
    .advice = Trouve ce qui n’est protégé que par une seule pièce.
    .threat = d’éliminer le défenseur d’une de tes pièces
pattern_promotion = Promotion
    .lower = promotion
    .described = un pion qui peut être promu
    .advice = Regarde ce qui lui barre la route.
    .threat = de promouvoir un pion
pattern_hanging_piece = Pièce en prise
    .lower = pièce en prise
    .described = une pièce mal défendue
    .advice = Regarde toutes les prises possibles.
    .threat = de prendre une pièce mal défendue
pattern_defence = Défense
    .lower = défense
    .described = une menace qu’un seul coup peut parer
    .advice = Demande-toi ce que ferait ton adversaire s’il rejouait.
    .threat = de poursuivre l’attaque

topic_mistakes = Tes erreurs
topic_tactics = Tactique
topic_imported = Problèmes importés
topic_two_rooks = Mater avec deux tours
topic_queen = Mater avec la dame
topic_rook = Mater avec la tour
topic_pawn_win = Gagner avec un pion
topic_pawn_hold = Tenir contre un pion

next_review = Fais le bilan de ta dernière partie
next_review_reason = Le coach trouve tes erreurs, et chacune devient une carte ici.
next_mistakes =
    { $count ->
        [one] Corrige { NUMBER($count) } erreur
       *[other] Corrige { NUMBER($count) } erreurs
    }
next_mistakes_reason = Trouve un meilleur coup que celui que tu as joué dans ta partie.
next_pattern = Problèmes : { FORM($pattern, "lower") }
next_pattern_reason = D’après les bilans de tes parties, c’est ce qui t’a coûté le plus cher.
next_puzzles = Résous quelques problèmes
next_puzzles_reason = Ils deviennent plus durs quand tu réussis, et plus faciles sinon.
next_drill_reason = Cette finale décide de bien des parties, et tu ne l’as pas encore réussie sans aide.

cards_none = Fais le bilan d’une partie, et chacune de tes erreurs deviendra une carte qui reviendra jusqu’à ce que tu la connaisses.
cards_none_due = Rien à revoir.
cards_next_due = La prochaine carte reviendra { $when }.
cards_early = Tu peux quand même revoir tes cartes maintenant : leurs dates ne changeront pas.
cards_due =
    { $count ->
        [one] { NUMBER($count) } carte à revoir.
       *[other] { NUMBER($count) } cartes à revoir.
    }
cards_in_all = Tu en as { NUMBER($count) } en tout.
cards_learnt = Tu en as appris { NUMBER($learnt) } sur { NUMBER($count) }.
wait_minutes = dans { count_minutes }
wait_hours = dans { count_hours }
wait_tomorrow = demain
wait_days = dans { count_days }

cost_learn = Apprendre : { FORM($pattern, "lower") }
cost_puzzles = Problèmes : { FORM($pattern, "lower") }

puzzles_rating = Ton classement aux problèmes est de { $rating }.
puzzles_solved = Tu en as résolu { NUMBER($solved) } sur { NUMBER($tried) } sans aide.
puzzles_built_in = Il y a { count_puzzles }.
puzzles_with_imported =
    { $imported ->
        [one] Il y a { count_puzzles }, plus { NUMBER($imported) } que tu as importé.
       *[other] Il y a { count_puzzles }, plus { NUMBER($imported) } que tu as importés.
    }

drill_best = Record : { $effort }
drill_best_run = Record : tenu { count_times } de suite
drill_not_done = Pas encore réussi sans aide
drill_not_tried = Pas encore essayé
effort_fewest = { count_moves }, soit le minimum
effort_more = { count_moves }, pour un minimum de { $fewest }

practice_import = Importer des problèmes Lichess
practice_remove = Retirer les problèmes importés
practice_remove_title = Retirer les problèmes importés ?
practice_remove_warning = Ton classement et les problèmes fournis restent. Tu pourras importer le fichier de nouveau.
practice_remove_agree = Retirer
practice_next = La suite pour toi
practice_start = Commencer
practice_choose_game = Choisir une partie à examiner
practice_mistakes = Travailler tes erreurs
practice_all_mistakes = Les revoir encore
practice_nothing_due = Rien à revoir
practice_costs = Ce qui te coûte le plus
practice_cost = Ce que cela t’a coûté
practice_learn = Apprendre
practice_puzzles = Problèmes
practice_any_puzzle = Tous les thèmes
practice_motifs = Thèmes
practice_endgames = Finales
practice_endgames_about = Une nouvelle position à chaque fois, contre la meilleure défense.

puzzles_difficulty = Difficulté
puzzles_easier = Plus facile
puzzles_usual = Mon niveau
puzzles_harder = Plus dur
puzzles_failed =
    { $count ->
        [one] Refaire { NUMBER($count) } manqué
       *[other] Refaire { NUMBER($count) } manqués
    }
topic_failed = Problèmes manqués
topic_run = Sprint de trois minutes
run_standing =
    { $count ->
        [one] Encore { $time } · { $count } résolu
       *[other] Encore { $time } · { $count } résolus
    }
run_penalty = Cela coûte dix secondes.
run_over = Temps écoulé
run_solved =
    { $count ->
        [0] Tu n’as résolu aucun problème.
       *[other] Tu as résolu { count_puzzles }.
    }
run_best = Ton record est de { $count }.
run_again = Recommencer
