app_name = Oakboard
app_version = Oakboard { $version }

board_name = Schachbrett
board_legal_move = erlaubter Zug
board_promotion = Umwandeln in
board_square = { $square }, { $piece }
board_square_empty = { $square }, leer
board_promotion_choice = { $role }
board_move_made = { $side }: { CAPITAL($action) }.
board_check = Schach.

side_label = { CAPITAL($side) }
piece_label = { CAPITAL($piece) }

app_pages = Seiten
tab_play = Spielen
tab_practice = Üben
tab_games = Partien
tab_learn = Lernen
tab_progress = Erfolge
tab_settings = Optionen
button_dismiss = Ausblenden

about_title = Über Oakboard
about_motto = Schach ohne Konto und ohne Internet.
about_licence = Oakboard ist freie Software, wahlweise unter der MIT- oder der Apache-2.0-Lizenz.
about_folder = Alles Gespeicherte liegt in { $folder }
about_translations = Die Übersetzungen aus dem Englischen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.
about_log = Wenn etwas schiefgegangen ist, schicke das Protokoll mit deiner Meldung. Es kann Dateinamen enthalten, aber keine Partien.
about_save_log = Protokoll speichern

button_done = Fertig
button_close = Schließen
button_go_back = Zurück
button_more = Mehr
button_first_move = Anfang der Partie
button_previous_move = Voriger Zug
button_next_move = Nächster Zug
button_back_to_games = Zurück zu den Partien
button_learn_more = Mehr dazu
button_cancel = Abbrechen
button_review = Auswerten
button_take_back = Zurücknehmen
button_undo = Zurück
button_hint = Tipp
button_moves = Züge
button_flip = Brett drehen
button_resume = Fortsetzen
button_start_game = Partie starten
button_try_again = Nochmal
button_analyse = Analysieren
