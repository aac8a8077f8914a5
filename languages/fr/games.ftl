games_title = { $white } – { $black }
games_analysis = Analyse
games_unfinished = Inachevée
games_select = Sélectionner { $title }
games_has_notes = Notes
games_has_review = Bilan fait
games_first_won = Comptée comme une victoire : c’est le premier résultat qui vaut.
games_first_drawn = Comptée comme une nulle : c’est le premier résultat qui vaut.
games_first_lost = Comptée comme une défaite : c’est le premier résultat qui vaut.

games_selected =
    { $count ->
        [one] { NUMBER($count) } choisie
       *[other] { NUMBER($count) } choisies
    }
games_erase_warning =
    { $count ->
        [one] { count_games } sera effacée pour de bon. Ton palmarès ne change pas.
       *[other] { count_games } seront effacées pour de bon. Ton palmarès ne change pas.
    }
games_page = { NUMBER($page) } sur { NUMBER($pages) }

order_label = Trier
order_newest = Plus récentes
order_oldest = Plus anciennes
order_added_last = Dernières ajoutées
order_added_first = Premières ajoutées
order_longest = Plus longues
order_shortest = Plus courtes
order_opening_a_to_z = Ouverture, de A à Z
order_opening_z_to_a = Ouverture, de Z à A

names_offer = Es-tu { $name } ?
names_offer_reason = Ce nom figure dans la plupart des parties que tu as importées. Si c’est le tien, elles montreront tes victoires et tes défaites, et s’ouvriront de ton côté.
names_accept = C’est moi
names_refuse = Pas moi
names_title = Tes noms
names_explanation = Une partie importée qui porte un de ces noms est à toi : elle indique si tu as gagné, et s’ouvre de ton côté.
names_none = Tu n’as pas encore donné de nom.
names_new = Ton nom ou ton pseudo
names_add = Ajouter
names_remove = Retirer { $name }
names_in_games =
    { $count ->
        [0] Dans aucune partie
       *[other] Dans { count_games }
    }
names_advice = Une partie importée est à toi si elle porte un de tes noms.

filter_you_as = Toi avec { $side }
filter_side_won = Victoire { FORM($side, "of") }

chart_bar = { $name } : { insights_results }
chart_wins = { $won } sur { $total }
chart_undated =
    { $count ->
        [one] { NUMBER($count) } ancien résultat n’a pas de date, et n’est compté que par niveau.
       *[other] { NUMBER($count) } anciens résultats n’ont pas de date, et ne sont comptés que par niveau.
    }

games_list = Tes parties
games_import = Importer
games_paste = Coller
games_export_all = Exporter toutes les parties
games_back_up = Tout sauvegarder
games_back_up_own = Sauvegarder ce profil
games_restore = Restaurer une sauvegarde
games_analysis_board = Échiquier d’analyse
games_editor = Créer une position
games_openings = Jouer une ouverture
games_select_all = Tout choisir
games_export = Exporter
games_delete = Supprimer
games_undelete = Récupérer
games_erase = Effacer
games_erase_title = Effacer pour de bon ?
games_pages = Pages de parties
games_first_page = Première page
games_previous_page = Page précédente
games_next_page = Page suivante
games_last_page = Dernière page

games_none = Pas encore de parties
games_none_advice = Toutes les parties que tu joues sont gardées ici. Tu peux aussi importer un fichier PGN, le déposer sur cette fenêtre ou coller son texte.
games_none_deleted = Rien n’est supprimé
games_none_deleted_advice = Une partie supprimée attend ici que tu la récupères ou que tu l’effaces.
games_no_match = Aucune partie ne correspond
games_no_match_advice = Essaie avec moins de mots, ou un filtre plus large.
games_behind = Tes derniers coups ne sont pas encore dans cette liste.

openings_search = Chercher une ouverture
openings_search_hint = Nom, code ou coups
openings_no_match = Aucune ouverture n’a ce nom, ce code ou ces coups.

filter_search = Chercher une partie
filter_search_hint = Joueur, ouverture…
filter_open = Filtrer
filter_kind = Type
filter_all = Toutes
filter_played = Jouées ici
filter_imported = Importées
filter_analysis = Analyses
filter_deleted = Supprimées
filter_level = Adversaire
filter_any_level = Tout adversaire
filter_side = Couleur
filter_any_side = Toute couleur
filter_result = Résultat
filter_any_result = Tout résultat
filter_you_won = Tes victoires
filter_you_lost = Tes défaites
filter_drawn = Nulles
filter_unfinished = Inachevées

chart_title = Tes résultats
chart_empty = Termine une partie contre l’ordinateur, et tes victoires, nulles et défaites s’afficheront ici, au fil du temps et par adversaire.
chart_play = Jouer une partie
chart_by_day = Par jour
chart_by_week = Par semaine
chart_by_month = Par mois
chart_by_year = Par année
chart_by_level = Victoires par adversaire
