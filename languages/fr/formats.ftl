number_grouped = { $thousands } { $units }
number_decimal = { $whole },{ $fraction }
number_word =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $count }
    }

list_comma = ,{ " " }
list_and = { " " }et{ " " }

count_moves =
    { $count ->
        [one] { NUMBER($count) } coup
       *[other] { NUMBER($count) } coups
    }
count_games =
    { $count ->
        [one] { NUMBER($count) } partie
       *[other] { NUMBER($count) } parties
    }
count_puzzles =
    { $count ->
        [one] { NUMBER($count) } problème
       *[other] { NUMBER($count) } problèmes
    }
count_hints =
    { $count ->
        [one] { NUMBER($count) } indice
       *[other] { NUMBER($count) } indices
    }
count_minutes =
    { $count ->
        [one] { NUMBER($count) } minute
       *[other] { NUMBER($count) } minutes
    }
count_hours =
    { $count ->
        [one] { NUMBER($count) } heure
       *[other] { NUMBER($count) } heures
    }
count_days =
    { $count ->
        [one] { NUMBER($count) } jour
       *[other] { NUMBER($count) } jours
    }
count_times = { NUMBER($count) } fois

date_day_month_year = { date_day_month } { $year }
date_day_month =
    { $day ->
        [1] 1er { date_month }
       *[other] { $day } { date_month }
    }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
