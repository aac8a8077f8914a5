number_grouped = { $thousands } { $units }
number_decimal = { $whole },{ $fraction }
number_word =
    { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[other] { $count }
    }

list_comma = ,{ " " }
list_and = { " " }y{ " " }

count_moves =
    { $count ->
        [one] { NUMBER($count) } jugada
       *[other] { NUMBER($count) } jugadas
    }
count_games =
    { $count ->
        [one] { NUMBER($count) } partida
       *[other] { NUMBER($count) } partidas
    }
count_puzzles =
    { $count ->
        [one] { NUMBER($count) } problema
       *[other] { NUMBER($count) } problemas
    }
count_hints =
    { $count ->
        [one] { NUMBER($count) } pista
       *[other] { NUMBER($count) } pistas
    }
count_minutes =
    { $count ->
        [one] { NUMBER($count) } minuto
       *[other] { NUMBER($count) } minutos
    }
count_hours =
    { $count ->
        [one] { NUMBER($count) } hora
       *[other] { NUMBER($count) } horas
    }
count_days =
    { $count ->
        [one] { NUMBER($count) } día
       *[other] { NUMBER($count) } días
    }
count_times =
    { $count ->
        [one] { NUMBER($count) } vez
       *[other] { NUMBER($count) } veces
    }

date_day_month_year = { $day } { date_month } { $year }
date_day_month = { $day } { date_month }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
