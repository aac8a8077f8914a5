-- Every game, whether it was played, imported or analysed.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    origin       BLOB    NOT NULL UNIQUE,    -- names the game on every device: for an import, the digest of its text
    digest       BLOB,                       -- of its text now, where that is not its origin
    source       TEXT    NOT NULL,           -- played, imported or analysis
    added_at     INTEGER NOT NULL,           -- seconds since 1970: when it was last played, or came in
    annotated    INTEGER NOT NULL,           -- changed on the analysis board
    deleted      INTEGER NOT NULL DEFAULT 0, -- 0, or a number that the games deleted together share
    opponent     TEXT,                       -- such as ladder-4; this and the next are NULL unless the computer played
    player_color TEXT,                       -- white or black
    result       TEXT    NOT NULL,           -- this and the next follow from the text, and are here to be searched by
    words        TEXT    NOT NULL,
    play_id      INTEGER,                    -- this and the rest are for played games
    play         TEXT,                       -- JSON: its terms, moves, clock and ending, which its text is made from
    unfinished   INTEGER NOT NULL DEFAULT FALSE,
    first_result TEXT,                       -- won, drawn or lost, for a game that counts in the record
    recorded     INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- Holds all that a filter asks about, in the order of the list.
CREATE INDEX list ON games (deleted DESC, added_at DESC, id, source, opponent, player_color, result, words);
CREATE INDEX changed ON games (digest) WHERE digest IS NOT NULL;
CREATE INDEX unfinished ON games (added_at) WHERE unfinished;
CREATE INDEX unrecorded ON games (added_at) WHERE first_result IS NOT NULL AND NOT recorded;
CREATE INDEX against_computer ON games (added_at) WHERE opponent IS NOT NULL;

CREATE TABLE texts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    pgn  TEXT NOT NULL
) STRICT;

CREATE TABLE reviews (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    engine   TEXT NOT NULL, -- the name of the one that made it
    searches TEXT NOT NULL  -- JSON: by FEN, the evaluation and the best line
) STRICT;

CREATE TABLE in_play (
    only_row  INTEGER PRIMARY KEY CHECK (only_row = 1),
    play_id   INTEGER NOT NULL,
    untouched TEXT -- the game's JSON until somebody moves in it, since it has no row before that
) STRICT;
