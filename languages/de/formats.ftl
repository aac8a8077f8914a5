number_grouped = { $thousands }.{ $units }
number_decimal = { $whole },{ $fraction }
number_word =
    { $count ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $count }
    }

list_comma = ,{ " " }
list_and = { " " }und{ " " }

count_moves =
    { $count ->
        [one] { NUMBER($count) } Zug
       *[other] { NUMBER($count) } Züge
    }
count_games =
    { $count ->
        [one] { NUMBER($count) } Partie
       *[other] { NUMBER($count) } Partien
    }
count_puzzles =
    { $count ->
        [one] { NUMBER($count) } Aufgabe
       *[other] { NUMBER($count) } Aufgaben
    }
count_hints =
    { $count ->
        [one] { NUMBER($count) } Tipp
       *[other] { NUMBER($count) } Tipps
    }
count_minutes =
    { $count ->
        [one] { NUMBER($count) } Minute
       *[other] { NUMBER($count) } Minuten
    }
count_hours =
    { $count ->
        [one] { NUMBER($count) } Stunde
       *[other] { NUMBER($count) } Stunden
    }
count_days =
    { $count ->
        [one] { NUMBER($count) } Tag
       *[other] { NUMBER($count) } Tage
    }
count_times = { NUMBER($count) }-mal

date_day_month_year = { $day }. { date_month } { $year }
date_day_month = { $day }. { date_month }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
