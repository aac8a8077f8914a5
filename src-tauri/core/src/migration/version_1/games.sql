CREATE TABLE games (
    id             INTEGER PRIMARY KEY,
    started_at     INTEGER NOT NULL, -- seconds since 1970
    played_at      INTEGER NOT NULL,
    start_fen      TEXT    NOT NULL,
    chess960       INTEGER NOT NULL,
    moves          TEXT    NOT NULL, -- UCI, with spaces between
    given          INTEGER,          -- how many of them it began with; NULL unless the player chose its start
    step           INTEGER,          -- NULL when two people play
    computer_white INTEGER,
    seconds        INTEGER,          -- NULL without a clock
    increment      INTEGER,
    clock_ms       TEXT,             -- what the mover had left after each move that was not given, with spaces between
    spent_ms       INTEGER,          -- on the move that is due
    declared       TEXT,             -- white_resigned, black_resigned, agreement or flag
    hints          INTEGER NOT NULL,
    first_result   TEXT,             -- won, drawn or lost, for a game that counts in the record
    recorded       INTEGER NOT NULL DEFAULT FALSE,
    deleted        INTEGER NOT NULL DEFAULT FALSE,
    stamp          INTEGER NOT NULL, -- changes with the moves, the ending or the hints
    touched        INTEGER NOT NULL, -- this and the next follow from the rest, and are here to be searched by
    finished       INTEGER NOT NULL
) STRICT;

CREATE INDEX unfinished ON games (played_at) WHERE NOT finished;
CREATE INDEX unrecorded ON games (played_at) WHERE first_result IS NOT NULL AND NOT recorded;

CREATE TABLE in_play (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    game     INTEGER NOT NULL REFERENCES games
) STRICT;
