CREATE TABLE games (
    id             INTEGER PRIMARY KEY,
    started_at     INTEGER NOT NULL, -- seconds since 1970
    played_at      INTEGER NOT NULL,
    start_fen      TEXT    NOT NULL,
    chess960       INTEGER NOT NULL,
    moves          TEXT    NOT NULL, -- UCI, with spaces between
    step           INTEGER,          -- NULL when two people play
    computer_white INTEGER,
    seconds        INTEGER,          -- NULL without a clock
    increment      INTEGER,
    clock_ms       TEXT,             -- what the mover had left after each move, with spaces between
    spent_ms       INTEGER,          -- on the move that is due
    declared       TEXT,             -- white_resigned, black_resigned, agreement or flag
    hints          INTEGER NOT NULL,
    first_result   TEXT,             -- won, drawn or lost, for a game that counts in the record
    recorded       INTEGER NOT NULL DEFAULT FALSE,
    finished       INTEGER NOT NULL  -- follows from the rest, and is here only to be searched by
) STRICT;

CREATE INDEX unfinished ON games (played_at) WHERE NOT finished;
CREATE INDEX unrecorded ON games (played_at) WHERE first_result IS NOT NULL AND NOT recorded;

CREATE TABLE in_play (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    game     INTEGER NOT NULL REFERENCES games
) STRICT;
