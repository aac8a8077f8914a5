### What the app needs to know about a language. These are lists and settings, and are not translated word for word.

# As its speakers call it.
language_name = English
# `ltr` or `rtl`.
text_direction = ltr

## The letters of the pieces in a written move.

letter_king = K
letter_queen = Q
letter_rook = R
letter_bishop = B
letter_knight = N

# Between the family of an opening and its variation.
opening_colon = :{ " " }

## The calendar.

# `monday` or `sunday`.
first_weekday = monday
# What the search in Games takes for each month, with commas between the months and spaces between one month's forms.
search_months =
    january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept,
    october oct, november nov, december dec

## The search in Learn, which ignores case, accents and apostrophes.

# Words that make a question of a subject, and say nothing about which passage answers it.
search_fillers =
    a about allowed am an and any are at be called can cant chess could did do does doesnt dont explain for get happen
    happens how i if in is isnt it its many me mean meaning means much my of on or please possible rule rules should
    tell that the there this to was what whats when where which who why will with wont work works would you your
# Those that a heading may begin with, and still be about nothing but the word after them.
search_articles = the
# Endings that are cut off, so that the forms of a word find each other. From each group in turn, the first that fits goes.
search_endings = s, ing ion ed ly e
# Each word of a group finds the others.
search_synonyms =
    red black, knight horse horsey pony night nite, rook tower, capture take eat kill, draw tie, protect defend guard,
    trade swap, resign surrender forfeit quit, clock timer, rating elo, computer bot ai engine, begin start,
    centre middle, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 16 sixteen,
    20 twenty, 50 fifty, 100 hundred
# Pairs of letters that readers may type and the pages have instead, as in "color", "center", "defense" and "analyze".
search_spellings = or our, ter tre, ens enc, iz is, yz ys, tic tis

## The Linux desktop entry.

desktop_generic_name = Chess
desktop_comment = Offline chess for people who are learning
# Each is followed by a semicolon.
desktop_keywords = chess;puzzles;coach;pgn;
