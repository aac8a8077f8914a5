start_question = Quel est ton niveau ?
start_new = Je débute
start_knows_the_moves = Je connais les règles
start_online = Je joue en ligne
start_online_rating = Classement en ligne : environ { $rating }
start_from_games = D’après mes parties
start_games_suggest =
    { $count ->
        [one] Tes coups dans { $count } partie importée indiquent un classement d’environ { $rating }.
       *[other] Tes coups dans { $count } parties importées indiquent un classement d’environ { $rating }.
    }
start_use_estimate = Partir de là

rated_game = Partie classée, sauf si tu utilises Annuler ou Indice.
rated_game_watched = Partie classée, sauf si tu utilises Annuler ou Indice, ou si le coach t’arrête.
rated_no_more = Cette partie n’est pas classée.
rated_result = Ton classement : { $rating } ({ $change })
rated_help_title = Passer en partie non classée ?
rated_undo_warning = Si tu reprends ton coup, cette partie ne changera pas ton classement. Elle comptera quand même dans ton palmarès.
rated_hint_warning = Avec un indice, cette partie ne changera pas ton classement. Elle comptera quand même dans ton palmarès.
rated_undo_agree = Reprendre le coup
rated_hint_agree = Voir l’indice
rated_leave_title = Quitter ta partie classée ?
rated_kept = Tant que tu n’y reviens pas, elle compte comme une défaite au classement.

progress_rating = Ton classement
progress_margin = ± { $margin }
progress_range = Ton niveau se situe très probablement entre { $lowest } et { $highest }.
progress_not_begun = C’est ton point de départ. Il se stabilise en huit parties environ.
progress_provisional =
    { $count ->
        [one] Il repose sur { $count } partie classée, et reste provisoire.
       *[other] Il repose sur { $count } parties classées, et reste provisoire.
    }
progress_settled =
    { $count ->
        [one] Il repose sur { NUMBER($count) } partie classée.
       *[other] Il repose sur { NUMBER($count) } parties classées.
    }
progress_set_aside =
    { $count ->
        [one] Une partie inachevée compte comme une défaite, sauf si tu la continues.
       *[other] { NUMBER($count) } parties inachevées comptent comme des défaites, sauf si tu les continues.
    }
progress_unrated_title = Découvre ta force
progress_unrated = Réponds à une question, et affronte des adversaires de ta force. Ton classement se stabilise en huit parties environ.
progress_back_to_game = Retour à ta partie
progress_scale = L’échelle est estimée d’après des parties entre humains sur Lichess. Ce n’est pas un classement officiel. Une partie contre l’ordinateur depuis la position normale est classée, sauf en cas de coup annulé, d’indice ou d’arrêt par le coach.
progress_graph = Partie après partie
progress_graph_label = Ton classement est passé de { $first } à { $last }.
progress_graph_start = Départ
progress_graph_game = Partie { NUMBER($count) }
progress_by_opponent = Résultats par adversaire
progress_opponent = Adversaire
