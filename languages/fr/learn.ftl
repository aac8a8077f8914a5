learn_no_hits = Aucun résultat. Essaie un mot plus court, comme roque ou nulle.
learn_partial_hits = Aucun passage ne contient tous tes mots. Voici les plus proches.
learn_hits =
    { $count ->
        [one] { NUMBER($count) } passage
       *[other] { NUMBER($count) } passages
    }
learn_hit_under_heading = { $page } : { $heading }
learn_solved = Trouvé.
learn_not_quite = Pas tout à fait.

learn_back = Retour à la partie
learn_back_to_exercise = Retour à l’exercice
learn_back_to_lesson = Retour à la leçon
learn_back_to_progress = Retour aux progrès
learn_back_to_board = Retour à l’échiquier
learn_contents = Sommaire
learn_results = Résultats
learn_all_pages = Voir toutes les pages
learn_title = Apprendre les échecs
learn_search = Chercher dans les pages
learn_neighbours = Pages précédente et suivante
learn_previous = Précédent
learn_next = Suivant

learn_try_it = À toi d’essayer
learn_how_to_move = Fais glisser une pièce, ou touche-la puis touche sa case d’arrivée.

learn_play_title = Commencer une autre partie ?
learn_play_keeps = Tu as une partie en cours. Elle sera gardée, et tu pourras la continuer depuis « Nouvelle partie ».
learn_play_agree = Garder et commencer
