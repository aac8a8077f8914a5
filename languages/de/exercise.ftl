exercise_last_card = Das war die letzte
exercise_more_to_go = Danach noch { NUMBER($count) }
exercise_to_go = Noch { NUMBER($count) }
exercise_rating = Deine Aufgabenwertung: { $rating }
exercise_rating_changed = Deine Aufgabenwertung: { $rating } ({ $change })
exercise_moves = Züge: { $count }
exercise_fewest = Minimum: { $count }

exercise_judging = Mal sehen …
exercise_keep_going = Richtig. Spiel weiter
exercise_replying = Dein Gegner zieht
exercise_wrong = Der ist es nicht
exercise_loses_draw = Das vergibt das Remis
exercise_loses_win = Das vergibt den Sieg
exercise_loses_rook = Das verliert einen Turm
exercise_held = Gehalten
exercise_checkmate = Schachmatt
exercise_found_at_last = Der ist es
exercise_solved = Gelöst

exercise_hint_pattern = Tipp: Hier geht es um { FORM($pattern, "described") }. { FORM($pattern, "advice") }
exercise_hint_threat = Tipp: Dein Gegner droht, { FORM($pattern, "threat") }. Verhindere das.
exercise_hint_allowed = Tipp: Dein Zug in der Partie hat dem Gegner erlaubt, { FORM($pattern, "threat") }.
exercise_hint_piece = Tipp: Nutze die Figur auf { $square }.
exercise_castling = Rochade nach { $to }
exercise_was_right = Richtig war: { $action }.
exercise_you_played = Dein Zug in der Partie: { $action }.

task_side = Du spielst mit { $side }.
task_better_move = Finde einen besseren Zug.
task_hint_starts_over = Mit einem Tipp beginnt diese Karte von vorn.
task_tried_before = Diese Aufgabe hattest du schon, darum bleibt deine Wertung gleich.
task_next_move = Finde den nächsten Zug.
task_winning_move = Finde den einzigen Zug, der gewinnt.
task_defence = Dein Gegner droht etwas. Finde den einzigen Zug, der die Stellung hält.
task_best_move = Finde den besten Zug.
task_mate_in =
    { $count ->
        [one] Von hier aus lässt sich Matt in einem Zug erzwingen.
       *[other] Von hier aus lässt sich Matt in { NUMBER($count) } Zügen erzwingen.
    }
task_two_rooks = Nimm dem König mit deinen Türmen eine Reihe nach der anderen weg und halte sie von ihm fern.
task_queen = Sperre den König mit der Dame ein, hol deinen König dazu und pass auf, dass es kein Patt wird.
task_rook = Mach den Käfig mit dem Turm kleiner und lass deinen König daneben stehen.
task_pawn_win = Geh mit dem König voran, wandle den Bauern um und setze matt.
task_pawn_hold = Bleib vor dem Bauern und stell dich dem anderen König gegenüber, wenn er vorrückt.

done_card_returns = Diese Karte kommt { $when } wieder.
done_card_learnt = Du hast diese Karte gelernt.
done_card_early = Diese Karte war nicht fällig, darum bleibt ihr Termin gleich.
done_pattern = { $pattern }.
done_difficulty = Schwierigkeit: { $difficulty }.
done_estimated_difficulty = Geschätzte Schwierigkeit: { $difficulty }.
done_puzzle_helped = Mit einem Tipp bleibt deine Wertung gleich.
done_stalemate = Es ist Patt.
done_nothing_left = Dem Gegner bleibt nichts, womit er dich mattsetzen kann.
done_pawn_stopped = Der Bauer kommt nicht durch.
done_effort = Dein Ergebnis: { $effort }.
done_personal_best = Das ist deine Bestleistung.
done_earlier_best = { $record }.
done_drill_helped = Mit einem Tipp oder einer Zugrücknahme zählt es nicht als Bestleistung.

slip_stalemate = Es ist Patt: { CAPITAL(FORM($other, "own")) } König steht nicht im Schach und kann nicht ziehen.
slip_unguarded = { CAPITAL(FORM($other, "own")) } König kann { FORM($piece, "your_acc") } schlagen.
slip_too_little = Ein Läufer oder ein Springer allein kann nicht mattsetzen.
slip_repetition = Die Stellung ist dreimal vorgekommen, das ist remis.
slip_too_slow = Du kannst nicht mehr mattsetzen, bevor die 50-Züge-Regel greift.
slip_pawn_is_caught = { CAPITAL(FORM($other, "own")) } König holt deinen Bauern ein, und dein König kann ihn nicht rechtzeitig decken.
slip_edge_pawn = Ein Randbauer kommt nicht zur Umwandlung, wenn { FORM($other, "own") } König die Ecke erreicht oder deinen König dort einsperrt.
slip_opposition = { CAPITAL(FORM($other, "own")) } König zieht nach { $square } und steht deinem gegenüber. Er hat die Opposition, also kommst du nicht vorbei.
slip_blockade = { CAPITAL(FORM($other, "own")) } König zieht nach { $square } und lässt sich nicht mehr aus dem Weg deines Bauern drängen.
slip_win_is_gone = Nach diesem Zug ist die Partie nicht mehr gewonnen.
slip_out_of_moves = Du hast alle Züge verbraucht. Versuche es noch einmal von vorn.
slip_draw_is_gone = Nach diesem Zug kann dein Gegner den Sieg erzwingen.
slip_pawn_runs = Jetzt läuft der Bauer durch, und dein König kann ihn nicht aufhalten.
slip_key_square = { CAPITAL(FORM($other, "own")) } König kann sich den Weg nach { $square } vor seinen Bauern erzwingen und ihn von dort ans Ziel führen.
slip_squeezed = Dein König wird aus dem Weg gedrängt, und der Bauer verwandelt sich.

exercise_back = Zurück zum Üben
exercise_show_piece = Figur zeigen
exercise_show_move = Zug zeigen
exercise_skip = Auslassen
exercise_next = Weiter
exercise_finish = Beenden
