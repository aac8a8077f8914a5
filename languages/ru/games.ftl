games_title = { $white } – { $black }
games_analysis = Анализ
games_unfinished = Не окончена
games_select = Выбрать: { $title }
games_has_notes = Заметки
games_has_review = Разобрана
games_first_won = Записана как победа: в счёт идёт первый результат.
games_first_drawn = Записана как ничья: в счёт идёт первый результат.
games_first_lost = Записана как поражение: в счёт идёт первый результат.

games_selected = Выбрано: { NUMBER($count) }
games_erase_warning =
    { $count ->
        [one] { count_games } исчезнет навсегда. Твоя статистика не изменится.
       *[other] { count_games } исчезнут навсегда. Твоя статистика не изменится.
    }
games_page = { NUMBER($page) } из { NUMBER($pages) }

order_label = Порядок
order_newest = Сначала новые
order_oldest = Сначала старые
order_added_last = Недавно добавленные
order_added_first = Давно добавленные
order_longest = Сначала длинные
order_shortest = Сначала короткие
order_opening_a_to_z = Дебют, от А до Я
order_opening_z_to_a = Дебют, от Я до А

names_offer = { $name } — это ты?
names_offer_reason = Это имя есть в большинстве импортированных партий. Если оно твоё, в них будут видны твои победы и поражения, а доска откроется с твоей стороны.
names_accept = Это я
names_refuse = Не я
names_title = Твои имена
names_explanation = Импортированная партия с одним из этих имён — твоя: в ней виден твой результат, а доска открывается с твоей стороны.
names_none = Пока не указано ни одного имени.
names_new = Твоё имя в партиях
names_add = Добавить
names_remove = Убрать имя { $name }
names_in_games =
    { $count ->
        [0] Пока ни в одной партии
        [one] В { NUMBER($count) } партии
       *[other] В { NUMBER($count) } партиях
    }
names_advice = Импортированная партия считается твоей, если в ней есть одно из твоих имён.

filter_you_as = Ты за { FORM($side, "gen") }
filter_side_won = Победа { FORM($side, "gen") }

chart_bar = { $name }: побед — { $won }, ничьих — { $drawn }, поражений — { $lost }
chart_wins = { $won } из { $total }
chart_undated =
    { $count ->
        [one] У { NUMBER($count) } старого результата нет даты, и он учтён только по уровню.
       *[other] У { NUMBER($count) } старых результатов нет даты, и они учтены только по уровню.
    }

games_list = Твои партии
games_import = Импорт
games_paste = Вставить
games_export_all = Экспорт всех партий
games_back_up = Резервная копия всего
games_back_up_own = Резервная копия профиля
games_restore = Восстановить из копии
games_analysis_board = Доска анализа
games_editor = Расставить позицию
games_openings = Сыграть дебют
games_select_all = Выбрать все
games_export = Экспорт
games_delete = Удалить
games_undelete = Вернуть
games_erase = Стереть
games_erase_title = Стереть навсегда?
games_pages = Страницы списка партий
games_first_page = Первая страница
games_previous_page = Предыдущая страница
games_next_page = Следующая страница
games_last_page = Последняя страница

games_none = Партий пока нет
games_none_advice = Здесь сохраняется каждая твоя партия. А ещё можно импортировать файл PGN, перетащить его в это окно или вставить его текст.
games_none_deleted = Удалённых партий нет
games_none_deleted_advice = Удалённая партия ждёт здесь, пока ты не вернёшь или не сотрёшь её.
games_no_match = Подходящих партий нет
games_no_match_advice = Убери часть слов или расширь фильтр.
games_behind = Твоих последних ходов в этом списке пока нет.

openings_search = Поиск дебютов
openings_search_hint = Название, код или ходы
openings_no_match = Дебюта с таким названием, кодом или ходами нет.

filter_search = Поиск партий
filter_search_hint = Игрок, дебют, год
filter_open = Фильтр
filter_kind = Тип
filter_all = Все партии
filter_played = Сыгранные здесь
filter_imported = Импортированные
filter_analysis = Анализ
filter_deleted = Удалённые
filter_level = Соперник
filter_any_level = Любой соперник
filter_side = Цвет
filter_any_side = Любой цвет
filter_result = Результат
filter_any_result = Любой исход
filter_you_won = Твои победы
filter_you_lost = Твои поражения
filter_drawn = Ничьи
filter_unfinished = Неоконченные

chart_title = Твои результаты
chart_empty = Доиграй партию с компьютером, и здесь появятся графики твоих побед, ничьих и поражений: по времени и по соперникам.
chart_play = Сыграть сейчас
chart_by_day = По дням
chart_by_week = По неделям
chart_by_month = По месяцам
chart_by_year = По годам
chart_by_level = Победы по соперникам
