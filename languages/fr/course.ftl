course_title = Le cours
course_reference = Faire une recherche
course_back = Retour au cours
course_next = À suivre
course_next_named = À suivre : { $lesson }
course_finished = Tu as terminé le cours
course_finished_about = Toutes les leçons restent ouvertes, et ce que tu as manqué continue de revenir.
course_missed = Exercices manqués
course_missed_due =
    { $count ->
        [one] Refaire un exercice manqué
       *[other] Refaire { NUMBER($count) } exercices manqués
    }
course_placement = Par où commencer
course_find_stage = Trouver mon étape en dix positions
course_test = Test
course_test_named = Test : { $stage }
course_test_out = Réussis-le pour sauter l’étape
course_score = Score : { $right } sur { $asked }
course_lessons_done =
    { $done ->
        [one] { $done } leçon sur { $all }
       *[other] { $done } leçons sur { $all }
    }
course_stage_passed = Réussie
course_play = Affronter { $opponent }
course_again = Refaire

lesson_step = { $number } sur { $all }
lesson_found = Trouvé : { $found } sur { $all }
lesson_moves = Coup { $made } sur { $most }
lesson_star_moves = Coups : { $made }, minimum { $fewest }
lesson_right = C’est ça.
lesson_stalemate = Pat
lesson_check = Échec
lesson_none_of_them = Rien de tout ça
lesson_in_check = Le roi est mis en échec par { $checker }.
lesson_not_in_check = Rien n’attaque le roi : il n’est donc pas en échec.
lesson_can_move = Il reste un coup : { $action }.
lesson_cannot_move = Essaie chaque pièce : il ne reste aucun coup.
lesson_tap_star = Indice : touche la case qui porte l’étoile.
lesson_stars_on = Étoiles en { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Cercles en { LIST($squares, list_comma, list_and) }.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] Le pion avance d’une case, ou de deux depuis sa rangée de départ.
        [role_knight] Le cavalier se déplace en L : deux cases tout droit, puis une de côté.
        [role_bishop] Le fou ne se déplace qu’en diagonale.
        [role_rook] La tour ne se déplace qu’en ligne droite : en haut, en bas, à gauche ou à droite.
        [role_queen] La dame se déplace en ligne droite ou en diagonale, sans jamais tourner en chemin.
       *[role_king] Le roi ne se déplace que d’une case à la fois.
    }
lesson_blocked = { CAPITAL(FORM($role, "your")) } ne peut pas sauter par-dessus une pièce. Fais un détour.
lesson_own_piece = Une de tes pièces occupe déjà cette case.
lesson_follow_arrow = Indice : suis la flèche.
lesson_taken = Sur cette case, { FORM($role, "the") } prendrait ta pièce.
lesson_star_out_of_reach = Une étoile est maintenant hors de ta portée.

lesson_done = { $lesson } : c’est fait
lesson_score =
    { $right ->
        [0] Tu n’as eu aucune bonne réponse sur { $asked } du premier coup.
        [one] Tu as eu { $right } bonne réponse sur { $asked } du premier coup.
       *[other] Tu as eu { $right } bonnes réponses sur { $asked } du premier coup.
    }
lesson_missed_return = Ce que tu as manqué reviendra, pour que tu puisses le réussir.
test_passed = Tu as réussi
test_failed = Pas encore
test_needs = Il en faut { $count } pour réussir, et tu peux réessayer quand tu veux.
placement_start = Commence par « { $stage } »
placement_about = Les leçons précédentes restent ouvertes.
