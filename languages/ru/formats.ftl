number_grouped = { $thousands } { $units }
number_decimal = { $whole },{ $fraction }
number_word =
    { $count ->
        [1] один
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
       *[other] { $count }
    }

list_comma = ,{ " " }
list_and = { " " }и{ " " }

## Counts are in the nominative. A sentence that needs another case has its own words.

count_moves =
    { $count ->
        [one] { NUMBER($count) } ход
        [few] { NUMBER($count) } хода
       *[many] { NUMBER($count) } ходов
    }
count_games =
    { $count ->
        [one] { NUMBER($count) } партия
        [few] { NUMBER($count) } партии
       *[many] { NUMBER($count) } партий
    }
count_puzzles =
    { $count ->
        [one] { NUMBER($count) } задача
        [few] { NUMBER($count) } задачи
       *[many] { NUMBER($count) } задач
    }
count_hints =
    { $count ->
        [one] { NUMBER($count) } подсказка
        [few] { NUMBER($count) } подсказки
       *[many] { NUMBER($count) } подсказок
    }
count_minutes =
    { $count ->
        [one] { NUMBER($count) } минута
        [few] { NUMBER($count) } минуты
       *[many] { NUMBER($count) } минут
    }
count_hours =
    { $count ->
        [one] { NUMBER($count) } час
        [few] { NUMBER($count) } часа
       *[many] { NUMBER($count) } часов
    }
count_days =
    { $count ->
        [one] { NUMBER($count) } день
        [few] { NUMBER($count) } дня
       *[many] { NUMBER($count) } дней
    }
count_times =
    { $count ->
        [one] { NUMBER($count) } раз
        [few] { NUMBER($count) } раза
       *[many] { NUMBER($count) } раз
    }

date_day_month_year = { date_day_month } { $year }
date_day_month =
    { $month ->
        [3] { $day } марта
        [5] { $day } мая
        [6] { $day } июня
        [7] { $day } июля
       *[other] { $day } { date_month }
    }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] янв.
        [2] февр.
        [3] март
        [4] апр.
        [5] май
        [6] июнь
        [7] июль
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
