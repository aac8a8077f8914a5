app_name = Oakboard
app_version = Oakboard { $version }

board_name = Échiquier
board_legal_move = coup possible
board_promotion = Promouvoir en
board_square = { $square }, { $piece }
board_square_empty = { $square }, vide
board_promotion_choice = { CAPITAL($role) }
board_move_made = { FORM($side, "bare") } : { $action }.
board_check = Échec.

side_label = { FORM($side, "bare") }
piece_label = { CAPITAL($piece) }

app_pages = Pages
tab_play = Jouer
tab_practice = Exercices
tab_games = Parties
tab_learn = Apprendre
tab_progress = Progrès
tab_settings = Réglages
button_dismiss = Fermer

about_title = À propos
about_motto = Les échecs sans compte et sans réseau.
about_licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0, à ton choix.
about_folder = Toutes ses données sont dans { $folder }
about_translations = Les traductions de l’anglais ont été écrites par un modèle de langage, et aucun locuteur natif ne les a relues.
about_log = En cas de problème, joins le journal à ton signalement. Il peut citer des noms de fichiers, mais ne contient aucune partie.
about_save_log = Enregistrer le journal

button_done = Terminé
button_close = Fermer
button_go_back = Retour
button_more = Plus
button_first_move = Début de la partie
button_previous_move = Coup précédent
button_next_move = Coup suivant
button_back_to_games = Retour aux parties
button_learn_more = En savoir plus
button_cancel = Annuler
button_review = Bilan
button_take_back = Annuler le coup
button_undo = Annuler
button_hint = Indice
button_moves = Coups
button_flip = Tourner l’échiquier
button_resume = Continuer
button_start_game = Commencer
button_try_again = Retenter
button_analyse = Analyser
