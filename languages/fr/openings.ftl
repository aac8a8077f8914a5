opening_coded = { $eco } { $name }
count_chapters =
    { $count ->
        [one] { NUMBER($count) } chapitre
       *[other] { NUMBER($count) } chapitres
    }
count_positions =
    { $count ->
        [one] { NUMBER($count) } position
       *[other] { NUMBER($count) } positions
    }

explorer_open = Explorer
explorer_sample = Parties de qui
explorer_moves = Coups joués ici
sample_under = Joueurs à moins de { $rating }
sample_between = Joueurs de { $from } à { $to }
sample_from = Joueurs à { $rating } et plus
sample_own = Mes parties avec { $side }
sample_library = Toute la bibliothèque
explorer_games = { NUMBER($count) }
explorer_rare = <1 %
explorer_row = { $san } : { count_games }, soit { $percent } %.
explorer_scores = { $first_won } % de victoires pour { $first }, { $second_won } % pour { $second }, et { $drawn } % de nulles.
explorer_in_repertoire = Ce coup est dans ton répertoire { FORM($side, "masculine") }.
explorer_people = D’après { count_games } sur Lichess. Les coups rares sont omis.
explorer_too_few = Trop peu de parties sont passées par ici pour dire ce qui se joue.
explorer_library = D’après { count_games } de ta bibliothèque.
explorer_none = Aucune partie de ta bibliothèque ne continue à partir d’ici.
explorer_none_own = Aucune de tes parties ne continue à partir d’ici. Une partie importée est à toi dès que la page Parties connaît ton nom.
explorer_indexing = La lecture de tes parties est en cours : { $percent } %.
explorer_list_games =
    { $count ->
        [one] Voir la partie passée par ici
       *[other] Voir les { count_games } passées par ici
    }
explorer_read = Découvrir cette ouverture
explorer_add = Ajouter au répertoire { FORM($side, "masculine") }
explorer_added = La ligne est dans ton répertoire { FORM($side, "masculine") }.
filter_position = Seulement les parties passées par une position
filter_position_clear = Voir les parties sans filtre de position

line_play = Jouer la ligne
line_next_move = Ensuite vient { $next }.
line_other_move = C’est une autre ligne. Celle-ci continue par { $next }.

practice_openings = Ouvertures
practice_openings_about = Choisis tes premiers coups, et révise-les quelques minutes par jour.
repertoire_title = Répertoire { FORM($side, "masculine") }
repertoire_not_begun = Pas commencé
repertoire_due_in_short = { NUMBER($count) } à revoir
repertoire_new_in_short =
    { $count ->
        [one] { NUMBER($count) } nouvelle
       *[other] { NUMBER($count) } nouvelles
    }
repertoire_due = { count_positions } à revoir
repertoire_new = { count_positions } à apprendre
repertoire_how_it_goes = Chaque coup t’est montré une fois, puis demandé à des intervalles de plus en plus longs.
repertoire_seen =
    { $seen ->
        [one] Tu as vu { NUMBER($seen) } position sur { NUMBER($count) }.
       *[other] Tu as vu { NUMBER($seen) } positions sur { NUMBER($count) }.
    }
repertoire_learn = Apprendre
repertoire_drill = Réviser
repertoire_drill_named = Réviser ton répertoire { FORM($side, "masculine") }
repertoire_drill_anyway = Réviser quand même
repertoire_import = Importer un PGN
repertoire_export = Exporter en PGN
repertoire_remove_all = Retirer tous les chapitres
repertoire_add_line = Ajouter une ligne
repertoire_empty = Choisis tes ouvertures
repertoire_empty_advice = Un répertoire, ce sont les coups que tu comptes jouer. Prends l’un des nôtres, joue tes propres coups sur l’échiquier, ou importe une étude.
repertoire_chapters = Chapitres
repertoire_chapters_about = Ouvres-en un pour le lire ou le modifier.
repertoire_back = Retour au répertoire

starters_title = Prêts à l’emploi
starter_add = Ajouter
starter_add_named = Ajouter { $name }
starter_e4 = 1. e4 : la partie italienne
starter_e4_about = Des positions ouvertes et des attaques rapides. Le meilleur choix pour commencer.
starter_d4 = 1. d4 : le système de Londres
starter_d4_about = Un seul schéma solide contre presque tout.
starter_against_e4 = Contre 1. e4 : le jeu ouvert
starter_against_e4_about = Réponds 1… e5, et repousse les attaques précoces.
starter_against_d4 = Contre 1. d4 : le gambit dame refusé
starter_against_d4_about = Tiens le centre avec 1… d5. Ce coup répond aussi à 1. c4 et à 1. { letter_knight }f3.

chapter_own_lines = Mes lignes
chapter_unnamed = Chapitre
chapter_kept = Les coups vont dans ton répertoire { FORM($side, "masculine") }
chapters_more =
    { $count ->
        [one] Voir plus ({ count_chapters } restant)
       *[other] Voir plus ({ count_chapters } restants)
    }
chapter_remove = Retirer
chapter_remove_named = Retirer { $name }
chapter_remove_title = Retirer du répertoire ?
chapter_remove_warning = Le chapitre « { $name } » sera retiré pour de bon. Ce que tu as appris de ses positions est gardé, au cas où tu les ajouterais de nouveau.
chapters_remove_warning =
    { $count ->
        [one] { count_chapters } sera retiré pour de bon. Exporte d’abord le répertoire si tu veux une copie.
       *[other] { count_chapters } seront retirés pour de bon. Exporte d’abord le répertoire si tu veux une copie.
    }

coverage_title = Ce qu’il couvre
coverage_about = Contre des joueurs classés environ { $rating }, tu as une réponse jusqu’au coup { $moves } dans { $percent } % des parties.
coverage_by_move = Part des parties où tu as une réponse, coup par coup
coverage_move = Coup { $number }
gaps_title = Les coups les plus probables encore sans réponse
gap_how_often =
    { $games ->
        [one] Dans la plupart des parties
       *[other] Dans 1 partie sur { NUMBER($games) }
    }

departures_title = Tes dernières parties
departure_player = Tu as quitté ton répertoire avec { $played } : il prévoit { $expected }.
departure_due = Cette position est à revoir aujourd’hui.
departure_opponent = Ton adversaire a quitté ton répertoire avec { $played }.
departure_line_ended = Tu as suivi ton répertoire jusqu’au bout, avant { $played }.
departure_none = La partie n’a jamais quitté ton répertoire.
departure_drill = Réviser
departure_add = Ajouter une réponse

drill_your_move = Que joues-tu ici ?
drill_new_move = Nouveau : joue { $answer }
drill_missed_move = Ton coup est { $answer }
drill_wrong = Ce n’est pas dans ton répertoire
drill_right = C’est ça
drill_line_ends = Fin de la ligne
drill_words = { $words }
drill_so_far = Jusqu’ici : { $moves }
drill_last_move = { $played } : { $words }
drill_missed =
    { $count ->
        [one] Le coup que tu as manqué reviendra bientôt.
       *[other] Les { $count } coups que tu as manqués reviendront bientôt.
    }
drill_next_line = Ligne suivante
drill_play_on = Jouer la suite
