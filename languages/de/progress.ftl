start_question = Wie gut spielst du?
start_new = Ich bin ganz neu
start_knows_the_moves = Ich kenne die Züge
start_online = Ich spiele online
start_online_rating = Wertung dort etwa { $rating }
start_from_games = Wie in meinen Partien
start_games_suggest =
    { $count ->
        [one] Deine Züge in { $count } importierten Partie sprechen für eine Wertung um { $rating }.
       *[other] Deine Züge in { $count } importierten Partien sprechen für eine Wertung um { $rating }.
    }
start_use_estimate = Damit starten

rated_game = Gewertet, bis du „Zurück“ oder „Tipp“ nutzt.
rated_game_watched = Gewertet, bis du „Zurück“ oder „Tipp“ nutzt oder der Trainer dich stoppt.
rated_no_more = Diese Partie wird nicht gewertet.
rated_result = Deine Wertung: { $rating } ({ $change })
rated_help_title = Ohne Wertung weiterspielen?
rated_undo_warning = Wenn du einen Zug zurücknimmst, ändert diese Partie deine Wertung nicht. Für deine Bilanz zählt sie trotzdem.
rated_hint_warning = Mit einem Tipp ändert diese Partie deine Wertung nicht. Für deine Bilanz zählt sie trotzdem.
rated_undo_agree = Zurücknehmen
rated_hint_agree = Tipp zeigen
rated_leave_title = Gewertete Partie verlassen?
rated_kept = Bis du sie fortsetzt, wird sie als Niederlage gewertet.

progress_rating = Deine Wertung
progress_margin = ± { $margin }
progress_range = Deine Spielstärke liegt sehr wahrscheinlich zwischen { $lowest } und { $highest }.
progress_not_begun = Das ist dein Startwert. Nach etwa acht Partien pendelt sich die Wertung ein.
progress_provisional =
    { $count ->
        [one] Sie beruht auf { $count } gewerteten Partie und ist noch vorläufig.
       *[other] Sie beruht auf { $count } gewerteten Partien und ist noch vorläufig.
    }
progress_settled =
    { $count ->
        [one] Sie beruht auf { NUMBER($count) } gewerteten Partie.
       *[other] Sie beruht auf { NUMBER($count) } gewerteten Partien.
    }
progress_set_aside =
    { $count ->
        [one] Eine nicht beendete Partie zählt als Niederlage, solange du sie nicht fortsetzt.
       *[other] { NUMBER($count) } nicht beendete Partien zählen als Niederlagen, solange du sie nicht fortsetzt.
    }
progress_unrated_title = Wie gut bist du?
progress_unrated = Beantworte eine Frage und spiel gegen Gegner, die so stark sind wie du. Nach etwa acht Partien pendelt sich deine Wertung ein.
progress_back_to_game = Zurück zu deiner Partie
progress_scale = Die Skala ist anhand der Partien von Menschen auf Lichess geschätzt. Sie ist keine offizielle Wertung. Eine Partie gegen den Computer aus der normalen Grundstellung wird gewertet, außer du nutzt „Zurück“ oder „Tipp“ oder der Trainer stoppt dich.
progress_graph = Partie für Partie
progress_graph_label = Deine Wertung ging von { $first } auf { $last }.
progress_graph_start = Start
progress_graph_game = Partie { NUMBER($count) }
progress_by_opponent = Ergebnisse nach Gegner
progress_opponent = Gegner
