### Numbers, lists and dates, and the counts that several sentences share.

# $units is the last three digits, and $thousands all that comes before them.
number_grouped = { $thousands },{ $units }
# $whole may have a sign.
number_decimal = { $whole }.{ $fraction }
number_word =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
       *[other] { $count }
    }

## The separators for LIST.

list_comma = ,{ " " }
list_and = { " " }and{ " " }

## Counts.

count_moves =
    { $count ->
        [one] { NUMBER($count) } move
       *[other] { NUMBER($count) } moves
    }
count_games =
    { $count ->
        [one] { NUMBER($count) } game
       *[other] { NUMBER($count) } games
    }
count_puzzles =
    { $count ->
        [one] { NUMBER($count) } puzzle
       *[other] { NUMBER($count) } puzzles
    }
count_hints =
    { $count ->
        [one] { NUMBER($count) } hint
       *[other] { NUMBER($count) } hints
    }
count_minutes =
    { $count ->
        [one] { NUMBER($count) } minute
       *[other] { NUMBER($count) } minutes
    }
count_hours =
    { $count ->
        [one] { NUMBER($count) } hour
       *[other] { NUMBER($count) } hours
    }
count_days =
    { $count ->
        [one] { NUMBER($count) } day
       *[other] { NUMBER($count) } days
    }
count_times =
    { $count ->
        [one] { NUMBER($count) } time
       *[other] { NUMBER($count) } times
    }

## Dates. $month is from 1 to 12.

date_day_month_year = { $day } { date_month } { $year }
date_day_month = { $day } { date_month }
date_month_year = { date_month } { $year }
date_month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
