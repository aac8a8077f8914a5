progress_importing = Import läuft … { count_games }
progress_importing_puzzles = Import läuft … { count_puzzles }
progress_importing_chapters = Import ins Repertoire läuft …
progress_exporting_chapters = Export des Repertoires läuft …
progress_exporting = Export läuft … { count_games }
progress_backing_up = Sicherung läuft … { count_games }
progress_restoring = Wiederherstellung läuft … { count_games }

report_exported = { count_games } exportiert.
report_exported_chapters = { count_chapters } exportiert.
report_backed_up = Gesichert sind { count_games }, deine Bilanz, dein Übungsstand, deine Repertoires und Optionen. Gelöschte Partien sind nicht dabei.
report_all_backed_up = Alle Profile sind gesichert, mit insgesamt { count_games }. Gelöschte Partien und Profile sind nicht dabei.
report_restored = Bilanz, Übungsstand, Repertoires und Optionen aus der Sicherung wurden mit deinen zusammengeführt.
report_deleted = { count_games } gelöscht.
report_undeleted = { count_games } zurückgeholt.
report_erased = { count_games } endgültig gelöscht.
report_puzzles_removed = { count_puzzles } entfernt.
report_log_saved = Das Protokoll ist gespeichert.
report_incomplete = Die Datei wurde mit { count_games } geschrieben, aber nicht alles ließ sich lesen.

report_on_file = { $name }: { $report }
report_unreadable_file = { $error }.

import_nothing_new = Nichts Neues.
import_added =
    { $items ->
        [puzzles] { count_puzzles } hinzugefügt.
        [chapters] { count_chapters } hinzugefügt.
       *[games] { count_games } hinzugefügt.
    }
import_known =
    { $items ->
        [puzzles] { count_puzzles } gab es hier schon.
        [chapters] { count_chapters } gab es hier schon.
       *[games] { count_games } gab es hier schon.
    }
import_diverged =
    { $count ->
        [one] { count_games } verlief hier anders. Beide Verläufe bleiben erhalten, jeder mit seinen Notizen.
       *[other] { count_games } verliefen hier anders. Jeweils beide Verläufe bleiben erhalten, jeder mit seinen Notizen.
    }
import_merged =
    { $items ->
        [chapters]
            { $count ->
                [one] Das Neue aus { NUMBER($count) } Kapitel wurde ergänzt.
               *[other] Das Neue aus { NUMBER($count) } Kapiteln wurde ergänzt.
            }
       *[games] { count_games } gab es hier schon. Neue Notizen, Züge oder Auswertungen wurden ergänzt.
    }
import_outdated =
    { $count ->
        [one] { count_games } wurde hier inzwischen bearbeitet und behält deine neueren Notizen.
       *[other] { count_games } wurden hier inzwischen bearbeitet und behalten deine neueren Notizen.
    }
import_left_out =
    { $items ->
        [puzzles] Nicht lesbar: { count_puzzles }.
        [chapters] Nicht lesbar: { count_chapters }.
       *[games] Nicht lesbar: { count_games }.
    }
import_in_doubt =
    { $items ->
        [puzzles] Vielleicht unvollständig: { count_puzzles }.
        [chapters] Vielleicht unvollständig: { count_chapters }.
       *[games] Vielleicht unvollständig: { count_games }.
    }
import_stopped = Der Import endete vorzeitig: { $cause }.

omitted_game = Eine Partie ging durch eine Beschädigung verloren.
omitted_known_game = Eine Partie ging durch eine Beschädigung verloren: { $words }.
omitted_file = Die Datei mit { FORM($file, "your_dat") } ließ sich nicht lesen: { $cause }.
import_fault = { $fault }
import_more_faults =
    { $count ->
        [one] Und noch ein Fall.
       *[other] Und { NUMBER($count) } weitere.
    }

progress_label = Fortschritt
import_see_why = Warum?
import_faults = Was ausgelassen wurde
