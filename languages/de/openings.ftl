opening_coded = { $eco } { $name }
count_chapters = { NUMBER($count) } Kapitel
count_positions =
    { $count ->
        [one] { NUMBER($count) } Stellung
       *[other] { NUMBER($count) } Stellungen
    }

explorer_open = Buch
explorer_sample = Wessen Partien
explorer_moves = Hier gespielte Züge
sample_under = Wertung unter { $rating }
sample_between = Wertung { $from } bis { $to }
sample_from = Wertung ab { $rating }
sample_own = Meine Partien mit { $side }
sample_library = Alle Partien der Sammlung
explorer_games = { NUMBER($count) }
explorer_rare = <1 %
explorer_row = { $san }: { count_games }, also { $percent } %.
explorer_scores = { $first } gewann { $first_won } %, { $second } gewann { $second_won } %, Remis gab es in { $drawn } %.
explorer_in_repertoire = Der Zug ist in deinem { $side }-Repertoire.
explorer_people = Aus { count_games } auf Lichess. Seltene Züge fehlen.
explorer_too_few = Zu wenige Partien verliefen so, um zu sagen, was hier gespielt wird.
explorer_library = Aus { count_games } in deiner Sammlung.
explorer_none = Keine Partie in deiner Sammlung ging von hier aus weiter.
explorer_none_own = Keine deiner Partien ging von hier aus weiter. Eine importierte Partie gilt als deine, sobald du unter „Partien“ deinen Namen angibst.
explorer_indexing = Deine Partien werden noch gelesen: bisher { $percent } %.
explorer_list_games =
    { $count ->
        [one] Die Partie mit dieser Stellung zeigen
       *[other] Die { count_games } mit dieser Stellung zeigen
    }
explorer_read = Mehr zu dieser Eröffnung
explorer_add = Ins { $side }-Repertoire
explorer_added = Die Variante ist in deinem { $side }-Repertoire.
filter_position = Nur Partien mit einer bestimmten Stellung
filter_position_clear = Partien mit allen Stellungen zeigen

line_play = Nachspielen
line_next_move = Es folgt { $next }.
line_other_move = Das ist eine andere Variante. Diese geht mit { $next } weiter.

practice_openings = Eröffnungen
practice_openings_about = Wähle deine ersten Züge und halte sie mit ein paar Minuten am Tag frisch.
repertoire_title = { $side }-Repertoire
repertoire_not_begun = Nicht begonnen
repertoire_due_in_short = { NUMBER($count) } fällig
repertoire_new_in_short = { NUMBER($count) } neu
repertoire_due =
    { $count ->
        [one] { count_positions } ist fällig
       *[other] { count_positions } sind fällig
    }
repertoire_new = { count_positions } zu lernen
repertoire_how_it_goes = Jeder Zug wird einmal gezeigt und dann in immer längeren Abständen abgefragt.
repertoire_seen = Du kennst schon { NUMBER($seen) } von { count_positions }.
repertoire_learn = Lernen
repertoire_drill = Trainieren
repertoire_drill_named = Dein { $side }-Repertoire trainieren
repertoire_drill_anyway = Trotzdem trainieren
repertoire_import = PGN importieren
repertoire_export = Als PGN exportieren
repertoire_remove_all = Alle Kapitel entfernen
repertoire_add_line = Variante hinzufügen
repertoire_empty = Wähle deine Eröffnungen
repertoire_empty_advice = Ein Repertoire enthält die Züge, die du spielen willst. Nimm eins von uns, spiel dein eigenes auf dem Brett ein oder importiere eine Studie.
repertoire_chapters = Kapitel
repertoire_chapters_about = Öffne eins, um es zu lesen oder zu ändern.
repertoire_back = Zurück zum Repertoire

starters_title = Zum Loslegen
starter_add = Hinzufügen
starter_add_named = „{ $name }“ hinzufügen
starter_e4 = 1. e4: Italienische Partie
starter_e4_about = Offene Stellungen und schnelle Angriffe. Die beste Wahl für den Anfang.
starter_d4 = 1. d4: Londoner System
starter_d4_about = Ein solider Aufbau gegen fast alles.
starter_against_e4 = Gegen 1. e4: Offene Spiele
starter_against_e4_about = Antworte mit 1… e5 und wehre die frühen Angriffe ab.
starter_against_d4 = Gegen 1. d4: Abgelehntes Damengambit
starter_against_d4_about = Halte das Zentrum mit 1… d5. Das passt auch gegen 1. c4 und 1. { letter_knight }f3.

chapter_own_lines = Meine Varianten
chapter_unnamed = Kapitel
chapter_kept = Züge kommen in dein { $side }-Repertoire
chapters_more = Mehr zeigen (noch { count_chapters })
chapter_remove = Entfernen
chapter_remove_named = „{ $name }“ entfernen
chapter_remove_title = Aus dem Repertoire entfernen?
chapter_remove_warning = „{ $name }“ wird für immer entfernt. Dein Lernstand zu den Stellungen bleibt erhalten, falls du sie wieder hinzufügst.
chapters_remove_warning =
    { $count ->
        [one] { count_chapters } wird für immer entfernt. Exportiere das Repertoire vorher, wenn du eine Kopie willst.
       *[other] { count_chapters } werden für immer entfernt. Exportiere das Repertoire vorher, wenn du eine Kopie willst.
    }

coverage_title = Was es abdeckt
coverage_about = Bei Gegnern mit einer Wertung um { $rating } hast du in { $percent } % der Partien bis zum { $moves }. Zug eine Antwort.
coverage_by_move = Anteil der Partien mit einer Antwort, nach Zug
coverage_move = Zug { $number }
gaps_title = Die häufigsten Züge, auf die noch eine Antwort fehlt
gap_how_often =
    { $games ->
        [one] In den meisten Partien
       *[other] In 1 von { NUMBER($games) } Partien
    }

departures_title = Deine letzten Partien
departure_player = Du bist mit { $played } von deinem Repertoire abgewichen: Dort steht { $expected }.
departure_due = Diese Stellung ist heute fällig.
departure_opponent = Dein Gegner ist mit { $played } von deinem Repertoire abgewichen.
departure_line_ended = Du bist deinem Repertoire bis zum Ende gefolgt, dann kam { $played }.
departure_none = Die Partie ist nie von deinem Repertoire abgewichen.
departure_drill = Trainieren
departure_add = Antwort hinzufügen

drill_your_move = Was spielst du hier?
drill_new_move = Neu: Spiele { $answer }
drill_missed_move = Dein Zug ist { $answer }
drill_wrong = Das steht nicht in deinem Repertoire
drill_right = Richtig
drill_line_ends = Ende der Variante
drill_words = { $words }
drill_so_far = Bisher: { $moves }
drill_last_move = { $played }: { $words }
drill_missed =
    { $count ->
        [one] Der Zug, den du nicht wusstest, kommt bald wieder.
       *[other] Die { $count } Züge, die du nicht wusstest, kommen bald wieder.
    }
drill_next_line = Nächste Variante
drill_play_on = Weiterspielen
