analysis_clocks = Temps { $white } – { $black }
analysis_unsaved = Ta dernière modification n’est pas enregistrée : { $cause }.

outcome_checkmate = Échec et mat.
outcome_stalemate = Pat.
outcome_insufficient_material = Aucun camp n’a plus de quoi mater.
outcome_repetition = Cette position est apparue trois fois : la partie est nulle.
outcome_fifty_moves = Cinquante coups sans prise ni coup de pion : la partie est nulle.

engine_lines = Meilleures lignes
engine_depth = profondeur { $depth }
engine_chances = Chances : { FORM($first, "bare") } { $first_chances } %, { FORM($second, "bare") } { $second_chances } %
engine_mates = +M{ $moves }
engine_is_mated = −M{ $moves }

review_white_chances = Blancs { $chances } %
review_your_chances = Tes chances : de { $before } % à { $after } %
review_side_chances = Chances { FORM($side, "of") } : de { $before } % à { $after } %
review_percent = { $percent } %
review_practise_side = Travailler les erreurs { FORM($side, "of") }

verdict_best = Meilleur
verdict_good = Bon
verdict_inaccuracy = Imprécision
verdict_mistake = Erreur
verdict_blunder = Gaffe

feedback_best = Meilleur coup.
feedback_good = Bon coup.
feedback_marked = { $verdict }.
feedback_your_turn = À toi de jouer.
feedback_task = Trouve un meilleur coup que celui de la partie.
feedback_solved = Trouvé.
feedback_not_yet = Pas encore.
feedback_something_better = Il y a mieux.
feedback_try_another = Essaie un autre coup.
feedback_unjudged = Non évalué.
feedback_given = Ce coup a été joué avant la reprise de la partie avec « Jouer d’ici ».
feedback_variation = Le bilan porte sur les coups de la partie, et ceci est une variante.

analysis_title = Analyse
analysis_pane = Coups et bilan
analysis_kept = Gardée dans tes parties
analysis_not_kept = Joue pour les deux camps
analysis_summary = Résumé
analysis_end_of_line = Fin de la ligne
analysis_no_moves = Pas encore de coups. Ceux que tu joueras seront gardés, avec leurs variantes.
analysis_engine = Moteur

drawing_draw = Dessiner
drawing_advice = Fais glisser pour une flèche, touche pour un cercle. Recommence pour l’effacer.
drawing_clear = Effacer
drawing_colors = Couleur
drawing_green = Vert
drawing_red = Rouge
drawing_yellow = Jaune
drawing_blue = Bleu

analysis_play_on = Jouer d’ici
analysis_resume = Continuer cette partie
analysis_undo = Annuler la modification
analysis_promote = Remonter la variante
analysis_remove = Supprimer à partir d’ici
analysis_edit = Modifier la position
analysis_copy_fen = Copier le FEN
analysis_fen_copied = La position est copiée.
analysis_copy_pgn = Copier le PGN
analysis_pgn_copied = La partie est copiée.
analysis_export = Exporter le PGN
analysis_export_review = Exporter le bilan
analysis_details = Détails de la partie
analysis_comment = Annoter
analysis_comment_field = Commentaire sur ce coup
analysis_comment_save = Enregistrer
analysis_discard = Ne pas garder
analysis_rename = Renommer
analysis_name_field = Nom de cette analyse
analysis_play_on_kept = Ta partie en cours est gardée pour plus tard.

review_graph = Chances de gain au fil de la partie
review_running = Le coach examine la partie…
review_progress = Bilan
review_no_slip = Aucun camp n’a fait d’erreur
review_step_through = Parcours la partie pour savoir ce que le coach pense de chaque coup.
review_moments = Ce qui a décidé de la partie
review_invitation =
    { $moments ->
        [one] Le coach a trouvé un moment qui mérite d’être revu. La flèche ci-dessous t’y mène.
       *[other] Le coach a trouvé { $moments } moments qui méritent d’être revus. Les flèches ci-dessous t’y mènent.
    }
review_moment_number = { $number } sur { $moments }
review_moment_count =
    { $moments ->
        [one] { $moments } moment
       *[other] { $moments } moments
    }
review_previous_moment = Moment précédent
review_next_moment = Moment suivant
review_accuracy = Précision
review_inaccuracies = Imprécisions
review_mistakes = Erreurs
review_blunders = Gaffes
review_show_me = Montrer
review_show_answer = Voir la réponse
review_back = Retour à la partie

analysis_first_name = { $topic }, { $date } { $time }
analysis_share = Partager le PGN

tag_event = Événement
tag_site = Lieu
tag_date = Date
tag_round = Ronde
tag_white = Blancs
tag_black = Noirs
tag_result = Résultat
tag_time_control = Cadence
tag_white_elo = Elo des Blancs
tag_black_elo = Elo des Noirs
tag_opening = Ouverture
tag_termination = Fin de partie
tag_variant = Variante
