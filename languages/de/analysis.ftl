analysis_clocks = Uhren { $white } – { $black }
analysis_unsaved = Deine letzte Änderung ist nicht gespeichert: { $cause }.

outcome_checkmate = Schachmatt.
outcome_stalemate = Patt.
outcome_insufficient_material = Keine Seite hat noch genug Material zum Mattsetzen.
outcome_repetition = Diese Stellung ist dreimal vorgekommen, das ist remis.
outcome_fifty_moves = Fünfzig Züge lang wurde nichts geschlagen und kein Bauer gezogen, das ist remis.

engine_lines = Beste Varianten
engine_depth = Tiefe { $depth }
engine_chances = Chancen: { $first } { $first_chances } %, { $second } { $second_chances } %
engine_mates = +M{ $moves }
engine_is_mated = −M{ $moves }

review_white_chances = Weiß { $chances } %
review_your_chances = Deine Chancen: von { $before } % auf { $after } %
review_side_chances = Chancen für { $side }: von { $before } % auf { $after } %
review_percent = { $percent } %
review_practise_side = Fehler von { $side } üben

verdict_best = Bester Zug
verdict_good = Gut
verdict_inaccuracy = Ungenauigkeit
verdict_mistake = Fehler
verdict_blunder = Patzer

feedback_best = Bester Zug.
feedback_good = Guter Zug.
feedback_marked = { $verdict }.
feedback_your_turn = Du bist dran.
feedback_task = Finde einen besseren Zug als den gespielten.
feedback_solved = Gelöst.
feedback_not_yet = Noch nicht.
feedback_something_better = Es gibt etwas Besseres.
feedback_try_another = Versuche einen anderen Zug.
feedback_unjudged = Nicht bewertet.
feedback_given = Dieser Zug wurde gespielt, bevor die Partie mit „Ab hier spielen“ übernommen wurde.
feedback_variation = Ausgewertet werden nur die Züge der Partie, und das hier ist eine Variante.

analysis_title = Analyse
analysis_pane = Züge und Auswertung
analysis_kept = In deinen Partien gespeichert
analysis_not_kept = Ziehe für beide Seiten
analysis_summary = Überblick
analysis_end_of_line = Ende der Variante
analysis_no_moves = Noch keine Züge. Was du ziehst, wird mit allen Varianten gespeichert.
analysis_engine = Engine

drawing_draw = Zeichnen
drawing_advice = Ziehe für einen Pfeil, tippe für einen Ring. Zum Löschen zeichne ihn noch einmal.
drawing_clear = Löschen
drawing_colors = Farbe
drawing_green = Grün
drawing_red = Rot
drawing_yellow = Gelb
drawing_blue = Blau

analysis_play_on = Ab hier spielen
analysis_resume = Partie fortsetzen
analysis_undo = Änderung zurücknehmen
analysis_promote = Variante aufwerten
analysis_remove = Ab hier löschen
analysis_edit = Stellung bearbeiten
analysis_copy_fen = FEN kopieren
analysis_fen_copied = Die Stellung ist kopiert.
analysis_copy_pgn = PGN kopieren
analysis_pgn_copied = Die Partie ist kopiert.
analysis_export = PGN exportieren
analysis_export_review = Auswertung exportieren
analysis_details = Partiedaten
analysis_comment = Kommentar
analysis_comment_field = Kommentar zu diesem Zug
analysis_comment_save = Speichern
analysis_discard = Verwerfen
analysis_rename = Umbenennen
analysis_name_field = Name dieser Analyse
analysis_play_on_kept = Deine laufende Partie wird für später aufgehoben.

review_graph = Gewinnchancen im Lauf der Partie
review_running = Der Trainer geht die Partie durch …
review_progress = Auswertung
review_no_slip = Keine Seite hat einen Fehler gemacht
review_step_through = Geh die Partie Zug für Zug durch und erfahre, was der Trainer dazu sagt.
review_moments = Was die Partie entschieden hat
review_invitation =
    { $moments ->
        [one] Der Trainer hat einen Moment gefunden, der einen zweiten Blick lohnt. Der Pfeil unten führt dich hin.
       *[other] Der Trainer hat { $moments } Momente gefunden, die einen zweiten Blick lohnen. Die Pfeile unten führen dich hindurch.
    }
review_moment_number = { $number } von { $moments }
review_moment_count =
    { $moments ->
        [one] { $moments } Moment
       *[other] { $moments } Momente
    }
review_previous_moment = Voriger Moment
review_next_moment = Nächster Moment
review_accuracy = Genauigkeit
review_inaccuracies = Ungenauigkeiten
review_mistakes = Fehler
review_blunders = Patzer
review_show_me = Zeigen
review_show_answer = Lösung zeigen
review_back = Zurück zur Partie

analysis_first_name = { $topic }, { $date } { $time }
analysis_share = PGN teilen

tag_event = Veranstaltung
tag_site = Ort
tag_date = Datum
tag_round = Runde
tag_white = Weiß
tag_black = Schwarz
tag_result = Ergebnis
tag_time_control = Bedenkzeit
tag_white_elo = Wertung Weiß
tag_black_elo = Wertung Schwarz
tag_opening = Eröffnung
tag_termination = Partieende
tag_variant = Variante
