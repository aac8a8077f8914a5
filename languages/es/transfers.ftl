progress_importing = Importando… { count_games }
progress_importing_puzzles = Importando… { count_puzzles }
progress_importing_chapters = Importando al repertorio…
progress_exporting_chapters = Exportando el repertorio…
progress_exporting = Exportando… { count_games }
progress_backing_up = Haciendo la copia… { count_games }
progress_restoring = Restaurando… { count_games }

report_exported = Exportaste { count_games }.
report_exported_chapters = Exportaste { count_chapters }.
report_backed_up = La copia incluye { count_games }, tu historial, tu práctica, tus repertorios y tus ajustes. Las partidas eliminadas quedan fuera.
report_all_backed_up = La copia incluye todos los perfiles, con { count_games } en total. Las partidas y los perfiles eliminados quedan fuera.
report_restored = El historial, la práctica, los repertorios y los ajustes de la copia se combinaron con los tuyos.
report_deleted = Eliminaste { count_games }.
report_undeleted = Recuperaste { count_games }.
report_erased = Borraste { count_games }.
report_puzzles_removed = Quitaste { count_puzzles }.
report_log_saved = Registro guardado.
report_incomplete = El archivo se escribió, con { count_games }, pero no se pudo leer todo.

report_on_file = { $name }: { $report }
report_unreadable_file = { $error }.

import_nothing_new = Nada nuevo.
import_added =
    { $items ->
        [puzzles] Añadiste { count_puzzles }.
        [chapters] Añadiste { count_chapters }.
       *[games] Añadiste { count_games }.
    }
import_known =
    { $items ->
        [puzzles] { count_puzzles }
        [chapters] { count_chapters }
       *[games] { count_games }
    } { $count ->
        [one] ya estaba aquí.
       *[other] ya estaban aquí.
    }
import_diverged =
    { $count ->
        [one] { count_games } siguió aquí por otro camino, así que se conservan las dos versiones, cada una con sus notas.
       *[other] { count_games } siguieron aquí por otro camino, así que se conservan las dos versiones de cada una, con sus notas.
    }
import_merged =
    { $items ->
        [chapters] Las novedades de { count_chapters } se añadieron a lo que ya había.
       *[games]
            { $count ->
                [one] { count_games } ya estaba aquí, y se actualizó con las novedades de sus notas, jugadas o revisión.
               *[other] { count_games } ya estaban aquí, y se actualizaron con las novedades de sus notas, jugadas o revisiones.
            }
    }
import_outdated =
    { $count ->
        [one] { count_games } se editó aquí después, y conserva tus notas más recientes.
       *[other] { count_games } se editaron aquí después, y conservan tus notas más recientes.
    }
import_left_out =
    { $items ->
        [puzzles] No fue posible leer { count_puzzles }.
        [chapters] No fue posible leer { count_chapters }.
       *[games] No fue posible leer { count_games }.
    }
import_in_doubt =
    { $items ->
        [puzzles] Puede que falte algo en { count_puzzles }.
        [chapters] Puede que falte algo en { count_chapters }.
       *[games] Puede que falte algo en { count_games }.
    }
import_stopped = Se detuvo antes de terminar: { $cause }.

omitted_game = Se perdió una partida por daños en el archivo.
omitted_known_game = Se perdió una partida por daños en el archivo: { $words }.
omitted_file = No se pudo leer el archivo con { $file }: { $cause }.
import_fault = { CAPITAL($fault) }
import_more_faults = Y { NUMBER($count) } más.

progress_label = Progreso
import_see_why = Ver por qué
import_faults = Qué quedó fuera
