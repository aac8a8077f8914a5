-- Cards and first tries. Rows are only ever added, so two devices merge by union.
CREATE TABLE journal (
    id     INTEGER PRIMARY KEY, -- for a card the digest of its position and game, and for a try a random number
    entry  TEXT NOT NULL,       -- JSON. The rest follows from it, and is here to be searched by.
    kind   TEXT NOT NULL,       -- card, card_try, puzzle_try, drill_try or unknown
    puzzle INTEGER,
    at     INTEGER,
    number INTEGER
) STRICT;

CREATE INDEX by_kind ON journal (kind, puzzle, at, number);

-- Kept up as tries arrive. Without the row, it is made again from the journal.
CREATE TABLE totals (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    totals   TEXT NOT NULL -- JSON
) STRICT;

-- The reviews whose mistakes have been made into cards.
CREATE TABLE gathered (
    origin BLOB    NOT NULL, -- of the game, as in games.sqlite
    size   INTEGER NOT NULL, -- of the review, which grows if the game goes on and is reviewed again
    PRIMARY KEY (origin, size)
) STRICT;
