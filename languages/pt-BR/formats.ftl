number_grouped = { $thousands }.{ $units }
number_decimal = { $whole },{ $fraction }
number_word =
    { $count ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
       *[other] { $count }
    }

list_comma = ,{ " " }
list_and = { " " }e{ " " }

count_moves =
    { $count ->
        [0] { NUMBER($count) } lances
        [one] { NUMBER($count) } lance
       *[other] { NUMBER($count) } lances
    }
count_games =
    { $count ->
        [0] { NUMBER($count) } partidas
        [one] { NUMBER($count) } partida
       *[other] { NUMBER($count) } partidas
    }
count_puzzles =
    { $count ->
        [0] { NUMBER($count) } problemas
        [one] { NUMBER($count) } problema
       *[other] { NUMBER($count) } problemas
    }
count_hints =
    { $count ->
        [0] { NUMBER($count) } dicas
        [one] { NUMBER($count) } dica
       *[other] { NUMBER($count) } dicas
    }
count_minutes =
    { $count ->
        [0] { NUMBER($count) } minutos
        [one] { NUMBER($count) } minuto
       *[other] { NUMBER($count) } minutos
    }
count_hours =
    { $count ->
        [0] { NUMBER($count) } horas
        [one] { NUMBER($count) } hora
       *[other] { NUMBER($count) } horas
    }
count_days =
    { $count ->
        [0] { NUMBER($count) } dias
        [one] { NUMBER($count) } dia
       *[other] { NUMBER($count) } dias
    }
count_times =
    { $count ->
        [0] { NUMBER($count) } vezes
        [one] { NUMBER($count) } vez
       *[other] { NUMBER($count) } vezes
    }

date_day_month_year = { $day } { date_month } { $year }
date_day_month = { $day } { date_month }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }
