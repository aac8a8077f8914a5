progress_importing = Импорт… { count_games }
progress_importing_puzzles = Импорт… { count_puzzles }
progress_importing_chapters = Импорт в репертуар…
progress_exporting_chapters = Экспорт репертуара…
progress_exporting = Экспорт… { count_games }
progress_backing_up = Создание копии… { count_games }
progress_restoring = Восстановление… { count_games }

report_exported =
    { $count ->
        [one] Экспортирована { count_games }.
       *[other] Экспортировано { count_games }.
    }
report_exported_chapters =
    { $count ->
        [one] Экспортирована { count_chapters }.
       *[other] Экспортировано { count_chapters }.
    }
report_backed_up = В резервной копии — { count_games }, твоя статистика, практика, репертуары и настройки. Удалённые партии в неё не вошли.
report_all_backed_up = В резервной копии — все профили, всего { count_games }. Удалённые партии и профили в неё не вошли.
report_restored = Статистика, практика, репертуары и настройки из копии объединены с твоими.
report_deleted =
    { $count ->
        [one] Удалена { count_games }.
       *[other] Удалено { count_games }.
    }
report_undeleted =
    { $count ->
        [one] Восстановлена { count_games }.
       *[other] Восстановлено { count_games }.
    }
report_erased =
    { $count ->
        [one] Стёрта { count_games }.
       *[other] Стёрто { count_games }.
    }
report_puzzles_removed =
    { $count ->
        [one] Удалена { count_puzzles }.
       *[other] Удалено { count_puzzles }.
    }
report_log_saved = Журнал сохранён.
report_incomplete = Файл записан, в нём { count_games }, но прочитать удалось не всё.

report_on_file = { $name }: { $report }
report_unreadable_file = { CAPITAL($error) }.

import_nothing_new = Ничего нового.
import_added =
    { $items ->
        [puzzles]
            { $count ->
                [one] Добавлена { count_puzzles }.
               *[other] Добавлено { count_puzzles }.
            }
        [chapters]
            { $count ->
                [one] Добавлена { count_chapters }.
               *[other] Добавлено { count_chapters }.
            }
       *[games]
            { $count ->
                [one] Добавлена { count_games }.
               *[other] Добавлено { count_games }.
            }
    }
import_known =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } здесь уже была.
               *[other] { count_puzzles } здесь уже были.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } здесь уже была.
               *[other] { count_chapters } здесь уже были.
            }
       *[games]
            { $count ->
                [one] { count_games } здесь уже была.
               *[other] { count_games } здесь уже были.
            }
    }
import_diverged =
    { $count ->
        [one] { count_games } здесь пошла иначе, поэтому сохранены обе версии, каждая со своими заметками.
       *[other] { count_games } здесь пошли иначе, поэтому сохранены обе версии, каждая со своими заметками.
    }
import_merged =
    { $items ->
        [chapters]
            { $count ->
                [one] Новое из { NUMBER($count) } главы добавлено к тому, что уже было.
               *[other] Новое из { NUMBER($count) } глав добавлено к тому, что уже было.
            }
       *[games]
            { $count ->
                [one] { count_games } здесь уже была и дополнена новыми заметками, ходами или разбором.
               *[other] { count_games } здесь уже были и дополнены новыми заметками, ходами или разбором.
            }
    }
import_outdated =
    { $count ->
        [one] { count_games } с тех пор изменена здесь, и в ней остались твои более новые заметки.
       *[other] { count_games } с тех пор изменены здесь, и в них остались твои более новые заметки.
    }
import_left_out =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } не читается.
               *[other] { count_puzzles } не читаются.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } не читается.
               *[other] { count_chapters } не читаются.
            }
       *[games]
            { $count ->
                [one] { count_games } не читается.
               *[other] { count_games } не читаются.
            }
    }
import_in_doubt =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles }, возможно, прочитана не полностью.
               *[other] { count_puzzles }, возможно, прочитаны не полностью.
            }
        [chapters]
            { $count ->
                [one] { count_chapters }, возможно, прочитана не полностью.
               *[other] { count_chapters }, возможно, прочитаны не полностью.
            }
       *[games]
            { $count ->
                [one] { count_games }, возможно, прочитана не полностью.
               *[other] { count_games }, возможно, прочитаны не полностью.
            }
    }
import_stopped = Импорт прерван: { $cause }.

omitted_game = Из-за повреждения потеряна партия.
omitted_known_game = Из-за повреждения потеряна партия: { $words }.
omitted_file = Не удалось прочитать файл { FORM($file, "gen") }: { $cause }.
import_fault = { CAPITAL($fault) }
import_more_faults = И ещё { NUMBER($count) }.

progress_label = Ход выполнения
import_see_why = Почему?
import_faults = Что пропущено
