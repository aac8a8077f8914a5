CREATE TABLE puzzles (
    id     INTEGER PRIMARY KEY,     -- from 1, with no gaps
    key    INTEGER NOT NULL UNIQUE, -- the digest of its position and moves, since spreadsheets spoil Lichess's ids
    fen    TEXT    NOT NULL,
    moves  TEXT    NOT NULL,
    rating INTEGER NOT NULL,
    themes TEXT    NOT NULL
) STRICT;

-- Finds a puzzle of any pattern and rating by one seek.
CREATE TABLE picks (
    pattern INTEGER NOT NULL, -- every puzzle has -1, and the next migration names the others
    band    INTEGER NOT NULL, -- the rating over 25
    puzzle  INTEGER NOT NULL,
    PRIMARY KEY (pattern, band, puzzle)
) STRICT, WITHOUT ROWID;
