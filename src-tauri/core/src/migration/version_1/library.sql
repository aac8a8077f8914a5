CREATE TABLE entries (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    origin       BLOB    NOT NULL UNIQUE,    -- names the game on every device: for an import, the digest of its text
    digest       BLOB,                       -- of its text now, where that is not its origin
    source       TEXT    NOT NULL,           -- played, imported or analysis
    added_at     INTEGER NOT NULL,           -- seconds since 1970: when it was last played, or came in
    annotated    INTEGER NOT NULL,           -- changed on the analysis board
    deleted      INTEGER NOT NULL DEFAULT 0, -- 0, or a number that the games deleted together share
    game         INTEGER UNIQUE,             -- its id in games.sqlite
    stamp        INTEGER,                    -- of the state of that game which the text shows
    step         INTEGER,
    player_white INTEGER,                    -- NULL unless it was against the computer
    result       TEXT    NOT NULL,           -- this and the next follow from the text, and are here to be searched by
    words        TEXT    NOT NULL
) STRICT;

-- Holds all that a filter asks about, in the order of the list.
CREATE INDEX shelf ON entries (deleted DESC, added_at DESC, id, source, step, player_white, result, words);
CREATE INDEX changed ON entries (digest) WHERE digest IS NOT NULL;

CREATE TABLE texts (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    pgn   TEXT NOT NULL
) STRICT;

CREATE TABLE reviews (
    entry    INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    searches TEXT NOT NULL -- JSON: by FEN, the evaluation and the best line
) STRICT;
