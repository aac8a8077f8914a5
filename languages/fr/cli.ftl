cli_bad_fen = FEN incorrect : { $error }
cli_cannot_read = impossible de lire { $name } : { $cause }
cli_cannot_write = impossible d’écrire les parties : { $cause }
cli_refused = { $written } est refusé. { $refusal }
cli_fault_in_file = { $name }, { $fault }
cli_no_games = il n’y a aucune partie dans { $name }
cli_no_moves_by = { $name } ne contient aucun coup d’un joueur nommé { $player }
cli_left_out =
    { $count ->
        [one] { $count } partie sur { $games } n’a pas pu être lue
       *[other] { $count } parties sur { $games } n’ont pas pu être lues
    }
cli_in_doubt =
    { $count ->
        [one] { $count } partie sur { $games } est peut-être incomplète
       *[other] { $count } parties sur { $games } sont peut-être incomplètes
    }
cli_unread_files = certains fichiers dans { $name } n’ont pas pu être lus
cli_holds_puzzles = il contient des problèmes, que l’application peut importer
cli_is_backup = c’est une sauvegarde, que l’application peut restaurer

cli_reviewing_games = parties à examiner : { $count }
cli_lengths_left_out = parties écartées, de moins de { $shortest } ou de plus de { $longest } demi-coups : { $count }
cli_review_progress = partie { $game } : position { $done } sur { $all }

help_about = Le moteur d’échecs d’Oakboard. Sans commande, il communique en UCI sur l’entrée et la sortie standard
help_bench = Lancer une recherche fixe, et afficher son nombre de nœuds et sa vitesse
help_pgn = Afficher en PGN propre chaque partie lisible d’un fichier PGN, et dire pourquoi les autres sont écartées
help_file = Le fichier, qui peut être une archive .zip, .gz ou .zst, ou - pour l’entrée standard
help_position = Jouer des coups, et décrire en JSON la position obtenue
help_moves = Des coups en notation SAN ou UCI
help_explain = Juger un coup, et dire ce qui ne va pas
help_move = En notation SAN ou UCI
help_coach_rating = Adapter les coups conseillés et les compliments à un joueur de ce classement, de 400 à 2400
help_json = Afficher du JSON
help_review = Faire le bilan de chaque partie d’un fichier PGN, et l’afficher en PGN annoté
help_json_array = Afficher plutôt un tableau JSON
help_predict = Jouer des coups, et afficher en JSON la probabilité qu’un humain joue ensuite chaque coup légal
help_predict_rating = Son classement, sur l’échelle de Lichess. Hors de 400 à 2400, il est ramené à la limite la plus proche
help_rating = Estimer le classement d’un joueur d’après ses coups dans un fichier PGN, et l’afficher en JSON
help_insights = Examiner les parties d’un joueur dans un fichier PGN, et nommer les habitudes qui lui coûtent le plus
help_player = Le nom du joueur tel qu’il figure dans la balise White ou Black, sans tenir compte de la casse
help_opening = Jouer des coups, et afficher en JSON le nom de l’ouverture et ce qui se joue ensuite
help_opening_rating = Ne compter que les parties de cette tranche de classement : moins de 1400, jusqu’à 1699, ou au-delà
help_puzzles = Les problèmes fournis avec l’application
help_puzzles_export = Les afficher en CSV, avec les colonnes de Lichess et le coup de l’adversaire en premier
help_course = Les exercices du cours
help_course_export = Afficher une ligne de JSON pour chacun
help_fen = La position de départ, à la place de la position habituelle
help_chess960 = Lire les droits de roque du FEN, et roquer, comme en Chess960
help_lang = La langue des phrases et des noms, par exemple fr. Les clés, les raisons et les coups restent en anglais
cli_no_such_language = les langues sont { LIST($tags, list_comma, list_and) }
