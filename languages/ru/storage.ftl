file_settings = настройки
    .gen = настроек
    .acc = настройки
file_record = статистика
    .gen = статистики
    .acc = статистику
file_games = партии
    .gen = партий
    .acc = партии
file_progress = результаты практики
    .gen = результатов практики
    .acc = результаты практики
file_repertoire = репертуары
    .gen = репертуаров
    .acc = репертуары
file_puzzles = импортированные задачи
    .gen = импортированных задач
    .acc = импортированные задачи

notice_missing = Файл { FORM($file, "gen") } не найден.
notice_damaged = Файл { FORM($file, "gen") } был повреждён и сохранён под именем { $name }.
notice_outdated = Из файла { FORM($file, "gen") } пропала часть данных.
notice_outdated_kept = Из файла { FORM($file, "gen") } пропала часть данных. Он сохранён под именем { $name }.
notice_copy_and_salvage_in_use = Используется последняя исправная копия и всё, что удалось прочитать из файла.
notice_salvage_in_use = Используется всё, что удалось из него прочитать.
notice_copy_in_use = Используется последняя исправная копия.
notice_no_copy = Исправной копии не нашлось, поэтому он создан заново.
notice_newer_version = Файл { FORM($file, "gen") } создан более новой версией Oakboard. Он оставлен как есть, и в него ничего не сохраняется.
notice_save_failed = Не удалось сохранить { FORM($file, "acc") }: { $cause }. Можно играть дальше.
notice_copy_failed = Не удалось обновить запасную копию { FORM($file, "gen") }: { $cause }.
notice_game_unreadable = Не удалось открыть твою последнюю партию: { $cause }. Она не удалена, а пока начата новая.
notice_migration_failed = Данные прежней версии Oakboard пока не удалось перенести: { $cause }. Ничего не потеряно, при следующем запуске будет новая попытка.
notice_already_open = Oakboard уже открыт в другом окне. Сыгранное в этом окне не сохраняется.

error_sentence = { CAPITAL($error) }.
error_restart = Закрой Oakboard и открой его снова.

error_stopped = ядро программы остановилось
error_internal = в Oakboard произошёл сбой, подробности — в журнале
error_kept_game = не удалось открыть отложенную партию: { $cause }
error_exercise = не удалось подготовить упражнение: { $cause }
error_message = сообщение не распознано: { $cause }
error_library = библиотека недоступна: { $cause }
error_progress = не удалось сохранить результаты практики: { $cause }
error_puzzles = импортированные задачи недоступны: { $cause }
error_repertoire = не удалось сохранить репертуар: { $cause }
error_no_such_chapter = этой главы нет в твоём репертуаре
error_no_such_game = этой партии нет в библиотеке
error_bad_name =
    { $longest ->
        [one] имя не может быть пустым или длиннее { $longest } символа
       *[other] имя не может быть пустым или длиннее { $longest } символов
    }
error_name_taken = профиль с именем «{ $name }» уже есть
error_chip_taken = эта фишка занята другим профилем
error_too_many_profiles =
    { $most ->
        [one] на устройстве может быть не больше { $most } профиля
       *[other] на устройстве может быть не больше { $most } профилей
    }
error_last_profile = единственный профиль удалить нельзя
error_no_such_profile = этот профиль удалён
error_profiles = не удалось сохранить или открыть профиль: { $cause }
error_no_analysis = на доске анализа не открыта партия
error_position = не удалось расставить позицию: { $cause }
error_already_over = в этой позиции партия уже окончена
error_past_limit = это не поместится в партию: { $cause }
error_unsaved = твой анализ ещё не сохранён: { $cause }
error_coach = тренер не может этого сделать: { $cause }
error_not_reviewed = в нынешнем виде эта партия ещё не разобрана
error_busy = уже идёт другой импорт, экспорт или резервное копирование
error_cancelled = действие отменено
error_read = не удалось прочитать файл { $name }: { $cause }
error_no_games = в файле { $name } нет партий
error_no_puzzles = в файле { $name } нет задач
error_write = не удалось записать файл { $name }: { $cause }
error_write_unnamed = не удалось записать файл: { $cause }
error_no_games_pasted = во вставленном тексте нет партий
error_unreadable_game = не удалось прочитать эту партию: { $cause }
error_clipboard = не удалось воспользоваться буфером обмена: { $cause }

cause_damaged = файл повреждён
cause_outdated = из файла пропали данные, которые есть в его копии
cause_newer = файл создан более новой версией
cause_closed = файл занят другим окном или записан более новой версией
cause_not_rebuilt = { $fault }, и восстановить его не удалось: { $cause }
cause_not_stored = она больше не хранится
cause_text_lost = запись партии пропала при повреждении библиотеки
cause_bad_field = в поле { $field } недопустимое значение
cause_bad_move = ход { $written } не принят
cause_no_such_opening = в дебютной книге нет такого дебюта
cause_review_length =
    { $longest ->
        [one] для разбора в партии должно быть от 1 до { $longest } полухода
       *[other] для разбора в партии должно быть от 1 до { $longest } полуходов
    }
cause_not_a_backup = это не резервная копия Oakboard
cause_newer_backup = это резервная копия из более новой версии Oakboard
cause_long_line = одна из строк слишком длинная
cause_backup_item = запись { $number }: { $cause }
cause_in_member = { $name }, { $cause }
cause_not_migrated = данные прежней версии Oakboard ещё не перенесены
cause_incomplete = перенеслось не всё
cause_repertoire_too_large = он занял бы больше { $megabytes } МБ, поэтому ничего не добавлено. Сборнику партий место в разделе «Партии»
