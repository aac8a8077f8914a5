pattern_back_rank_mate = Grundreihen{ "\u00AD" }matt
    .described = ein Grundreihenmatt
    .advice = Der König ist von den eigenen Figuren eingesperrt.
    .threat = auf deiner Grundreihe mattzusetzen
pattern_mate_in_one = Matt in 1
    .described = ein Matt in einem Zug
    .advice = Prüfe jedes Schach.
    .threat = sofort mattzusetzen
pattern_mate_in_two = Matt in 2
    .described = ein Matt in zwei Zügen
    .advice = Suche einen Zug, der nur wenige Antworten lässt.
    .threat = ein Matt in zwei Zügen zu erzwingen
pattern_longer_mate = Längeres Matt
    .described = ein Matt in drei oder mehr Zügen
    .advice = Gib Schach, solange du kannst.
    .threat = ein Matt zu erzwingen
pattern_fork = Gabel
    .described = eine Gabel
    .advice = Greif mit einer Figur zwei an.
    .threat = zwei deiner Figuren mit einer Gabel anzugreifen
pattern_skewer = Spieß
    .described = einen Spieß
    .advice = Vertreibe eine Figur und schlage die dahinter.
    .threat = mit einem Spieß eine Figur zu gewinnen
pattern_discovered_attack = Abzugs{ "\u00AD" }angriff
    .described = einen Abzugsangriff
    .advice = Mach mit einer Figur den Weg für eine andere frei.
    .threat = einen Abzugsangriff zu spielen
pattern_pin = Fesselung
    .described = eine Fesselung
    .advice = Finde die Figur, die nicht wegziehen kann.
    .threat = mit einer Fesselung Material zu gewinnen
pattern_trapped_piece = Gefangene Figur
    .described = eine gefangene Figur
    .advice = Finde die, die nirgendwohin kann.
    .threat = eine deiner Figuren zu fangen
pattern_removed_defender = Verteidiger beseitigen
    .described = einen Verteidiger, der sich schlagen oder ablenken lässt
    .advice = Finde, was nur von einer Figur gedeckt wird.
    .threat = den Verteidiger einer deiner Figuren zu beseitigen
pattern_promotion = Umwandlung
    .described = einen Bauern, der sich verwandeln kann
    .advice = Sieh nach, was ihm im Weg steht.
    .threat = einen Bauern umzuwandeln
pattern_hanging_piece = Hängende Figur
    .described = eine Figur, die nicht gut genug gedeckt ist
    .advice = Prüfe jeden Schlagzug.
    .threat = eine Figur zu schlagen, die nicht gut genug gedeckt ist
pattern_defence = Verteidigung
    .described = eine Drohung, gegen die nur ein Zug hilft
    .advice = Frag dich, was dein Gegner täte, wenn er noch einmal ziehen dürfte.
    .threat = den Angriff fortzusetzen

topic_mistakes = Deine Fehler
topic_tactics = Taktik
topic_imported = Importierte Aufgaben
topic_two_rooks = Matt mit zwei Türmen
topic_queen = Matt mit der Dame
topic_rook = Matt mit dem Turm
topic_pawn_win = Mit einem Bauern gewinnen
topic_pawn_hold = Remis gegen einen Bauern

next_review = Werte deine letzte Partie aus
next_review_reason = Der Trainer findet deine Fehler, und aus jedem wird hier eine Karte.
next_mistakes = Verbessere { NUMBER($count) } Fehler
next_mistakes_reason = Finde einen besseren Zug als den aus deiner Partie.
next_pattern = Aufgaben: { $pattern }
next_pattern_reason = Das hat dich in deinen ausgewerteten Partien am meisten gekostet.
next_puzzles = Löse ein paar Aufgaben
next_puzzles_reason = Sie werden schwerer, wenn du sie löst, und sonst leichter.
next_drill_reason = Das entscheidet viele Partien, und du hast es noch nicht ohne Hilfe geschafft.

cards_none = Werte eine Partie aus. Dann wird aus jedem deiner Fehler eine Karte, die wiederkommt, bis du sie kannst.
cards_none_due = Nichts ist fällig.
cards_next_due = Die nächste Karte kommt { $when } wieder.
cards_early = Du kannst deine Karten trotzdem jetzt durchgehen. Ihre Termine bleiben dabei gleich.
cards_due =
    { $count ->
        [one] { NUMBER($count) } Karte ist fällig.
       *[other] { NUMBER($count) } Karten sind fällig.
    }
cards_in_all = Insgesamt hast du { NUMBER($count) }.
cards_learnt = Du hast { NUMBER($learnt) } von { NUMBER($count) } gelernt.
wait_minutes = in { count_minutes }
wait_hours = in { count_hours }
wait_tomorrow = morgen
wait_days =
    { $count ->
        [one] in { NUMBER($count) } Tag
       *[other] in { NUMBER($count) } Tagen
    }

cost_learn = Lernen: { $pattern }
cost_puzzles = Aufgaben: { $pattern }

puzzles_rating = Deine Aufgabenwertung ist { $rating }.
puzzles_solved = Du hast { NUMBER($solved) } von { NUMBER($tried) } ohne Hilfe gelöst.
puzzles_built_in = Es gibt { count_puzzles }.
puzzles_with_imported = Es gibt { count_puzzles }, dazu { NUMBER($imported) } von dir importierte.

drill_best = Bestleistung: { $effort }
drill_best_run = Bestleistung: { count_times } in Folge gehalten
drill_not_done = Noch nicht ohne Hilfe geschafft
drill_not_tried = Noch nicht versucht
effort_fewest = { count_moves }, schneller geht es nicht
effort_more = { count_moves }, es geht auch in { $fewest }

practice_import = Lichess-Aufgaben importieren
practice_remove = Importierte Aufgaben entfernen
practice_remove_title = Die importierten Aufgaben entfernen?
practice_remove_warning = Deine Wertung und die eingebauten Aufgaben bleiben. Du kannst die Datei wieder importieren.
practice_remove_agree = Entfernen
practice_next = Als Nächstes für dich
practice_start = Starten
practice_choose_game = Partie zum Auswerten wählen
practice_mistakes = Aus deinen Fehlern lernen
practice_all_mistakes = Noch einmal durchgehen
practice_nothing_due = Nichts ist fällig
practice_costs = Was dich am meisten kostet
practice_cost = Was es dich gekostet hat
practice_learn = Lernen
practice_puzzles = Aufgaben
practice_any_puzzle = Gemischte Aufgaben
practice_motifs = Motive
practice_endgames = Endspiele
practice_endgames_about = Jedes Mal aus einer neuen Stellung, gegen die beste Verteidigung.

puzzles_difficulty = Schwierigkeit
puzzles_easier = Leichter
puzzles_usual = Passend
puzzles_harder = Schwerer
puzzles_failed = { NUMBER($count) } ungelöste wiederholen
topic_failed = Ungelöste Aufgaben
topic_run = Drei-Minuten-Sprint
run_standing = Noch { $time } · { $count } gelöst
run_penalty = Das kostet zehn Sekunden.
run_over = Die Zeit ist um
run_solved = Du hast { count_puzzles } gelöst.
run_best = Dein Rekord ist { $count }.
run_again = Neuer Sprint
