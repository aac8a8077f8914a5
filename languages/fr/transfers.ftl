progress_importing = Importation… { count_games }
progress_importing_puzzles = Importation… { count_puzzles }
progress_importing_chapters = Importation dans le répertoire…
progress_exporting_chapters = Exportation du répertoire…
progress_exporting = Exportation… { count_games }
progress_backing_up = Sauvegarde… { count_games }
progress_restoring = Restauration… { count_games }

report_exported =
    { $count ->
        [one] { count_games } exportée.
       *[other] { count_games } exportées.
    }
report_exported_chapters =
    { $count ->
        [one] { count_chapters } exporté.
       *[other] { count_chapters } exportés.
    }
report_backed_up = La sauvegarde contient { count_games }, ton palmarès, tes exercices, tes répertoires et tes réglages. Les parties supprimées n’y sont pas.
report_all_backed_up = Tous les profils sont sauvegardés, avec { count_games } en tout. Les parties et les profils supprimés sont laissés de côté.
report_restored = Le palmarès, les exercices, les répertoires et les réglages de la sauvegarde sont fusionnés avec les tiens.
report_deleted =
    { $count ->
        [one] { count_games } supprimée.
       *[other] { count_games } supprimées.
    }
report_undeleted =
    { $count ->
        [one] { count_games } récupérée.
       *[other] { count_games } récupérées.
    }
report_erased =
    { $count ->
        [one] { count_games } effacée.
       *[other] { count_games } effacées.
    }
report_puzzles_removed =
    { $count ->
        [one] { count_puzzles } retiré.
       *[other] { count_puzzles } retirés.
    }
report_log_saved = Le journal est enregistré.
report_incomplete = Le fichier est écrit, avec { count_games }, mais tout n’a pas pu être lu.

report_on_file = { $name } : { $report }
report_unreadable_file = { $error }.

import_nothing_new = Rien de nouveau.
import_added =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } ajouté.
               *[other] { count_puzzles } ajoutés.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } ajouté.
               *[other] { count_chapters } ajoutés.
            }
       *[games]
            { $count ->
                [one] { count_games } ajoutée.
               *[other] { count_games } ajoutées.
            }
    }
import_known =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } était déjà là.
               *[other] { count_puzzles } étaient déjà là.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } était déjà là.
               *[other] { count_chapters } étaient déjà là.
            }
       *[games]
            { $count ->
                [one] { count_games } était déjà là.
               *[other] { count_games } étaient déjà là.
            }
    }
import_diverged =
    { $count ->
        [one] { count_games } a pris une autre tournure ici : les deux versions sont gardées, chacune avec ses notes.
       *[other] { count_games } ont pris une autre tournure ici : les deux versions de chacune sont gardées, avec leurs notes.
    }
import_merged =
    { $items ->
        [chapters] Les nouveautés de { count_chapters } sont ajoutées à ce qui était déjà là.
       *[games]
            { $count ->
                [one] { count_games } était déjà là, et reçoit les nouveautés de ses notes, de ses coups ou de son bilan.
               *[other] { count_games } étaient déjà là, et reçoivent les nouveautés de leurs notes, de leurs coups ou de leurs bilans.
            }
    }
import_outdated =
    { $count ->
        [one] { count_games } a été modifiée ici depuis, et garde tes notes plus récentes.
       *[other] { count_games } ont été modifiées ici depuis, et gardent tes notes plus récentes.
    }
import_left_out =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } n’a pas pu être lu.
               *[other] { count_puzzles } n’ont pas pu être lus.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } n’a pas pu être lu.
               *[other] { count_chapters } n’ont pas pu être lus.
            }
       *[games]
            { $count ->
                [one] { count_games } n’a pas pu être lue.
               *[other] { count_games } n’ont pas pu être lues.
            }
    }
import_in_doubt =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } est peut-être incomplet.
               *[other] { count_puzzles } sont peut-être incomplets.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } est peut-être incomplet.
               *[other] { count_chapters } sont peut-être incomplets.
            }
       *[games]
            { $count ->
                [one] { count_games } est peut-être incomplète.
               *[other] { count_games } sont peut-être incomplètes.
            }
    }
import_stopped = L’importation s’est arrêtée avant la fin : { $cause }.

omitted_game = Une partie endommagée a été perdue.
omitted_known_game = Une partie endommagée a été perdue : { $words }.
omitted_file = Le fichier de { $file } n’a pas pu être lu : { $cause }.
import_fault = { CAPITAL($fault) }
import_more_faults = Et { NUMBER($count) } de plus.

progress_label = Progression
import_see_why = Voir pourquoi
import_faults = Ce qui a été laissé de côté
