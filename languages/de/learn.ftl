learn_no_hits = Nichts gefunden. Versuche ein kürzeres Wort wie Rochade oder Remis.
learn_partial_hits = Keine Textstelle enthält alle deine Wörter. Diese passen am besten.
learn_hits =
    { $count ->
        [one] { NUMBER($count) } Textstelle
       *[other] { NUMBER($count) } Textstellen
    }
learn_hit_under_heading = { $page }: { $heading }
learn_solved = Gelöst.
learn_not_quite = Nicht ganz.

learn_back = Zurück zur Partie
learn_back_to_exercise = Zurück zur Übung
learn_back_to_lesson = Zurück zur Lektion
learn_back_to_progress = Zurück zu den Erfolgen
learn_back_to_board = Zurück zum Brett
learn_contents = Inhalt
learn_results = Treffer
learn_all_pages = Alle Seiten zeigen
learn_title = Schach lernen
learn_search = Alle Seiten durchsuchen
learn_neighbours = Vorige und nächste Seite
learn_previous = Zurück
learn_next = Weiter

learn_try_it = Probier es aus
learn_how_to_move = Ziehe eine Figur, oder tippe erst auf sie und dann auf ihr Zielfeld.

learn_play_title = Andere Partie starten?
learn_play_keeps = Du hast eine laufende Partie. Sie bleibt gespeichert, und du kannst sie unter „Neue Partie“ fortsetzen.
learn_play_agree = Behalten und starten
