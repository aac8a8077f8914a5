-- Every game, whether it was played, imported or analysed.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    origin       BLOB    NOT NULL UNIQUE,    -- names the game on every device: for an import, the digest of its text
    digest       BLOB,                       -- of its text now, where that is not its origin
    source       TEXT    NOT NULL,           -- played, imported or analysis
    added_at     INTEGER NOT NULL,           -- seconds since 1970: when it was last played, or came in
    annotated    INTEGER NOT NULL,           -- changed on the analysis board
    deleted      INTEGER NOT NULL DEFAULT 0, -- 0, or a number that the games deleted together share
    edits        TEXT,                       -- JSON: which edits its text has had, to tell a newer version from an older
    opponent     TEXT,                       -- such as ladder-4, if the computer played
    player_color TEXT,                       -- white or black: against the computer, or as named_colors has it
    result       TEXT    NOT NULL,           -- this and the next six follow from the text, and are here to be searched by
    words        TEXT    NOT NULL,
    white        TEXT,                       -- this and the next are as names.folded is
    black        TEXT,
    date         INTEGER,                    -- such as 20250328193000, with zeros for what is not known
    half_moves   INTEGER NOT NULL DEFAULT 0,
    identity     INTEGER,                    -- the same whatever its notes; NULL after a repair, until all are made again
    play_id      INTEGER,                    -- this and the rest are for played games
    play         TEXT,                       -- JSON: its terms, moves, clock and ending, which its text is made from
    twin_of      INTEGER,                    -- the play_id of the game that it is another way of
    unfinished   INTEGER NOT NULL DEFAULT FALSE,
    first_result TEXT,                       -- won, drawn or lost, for a game that counts in the record
    recorded     INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- Holds all that a filter or an order asks about.
CREATE INDEX list ON games (
    deleted DESC, added_at DESC, id, date, half_moves, source, opponent, player_color, result, words);
CREATE INDEX alike ON games (identity);
CREATE INDEX twins ON games (twin_of) WHERE twin_of IS NOT NULL;
CREATE INDEX changed ON games (digest) WHERE digest IS NOT NULL;
CREATE INDEX unfinished ON games (added_at) WHERE unfinished;
CREATE INDEX unrecorded ON games (added_at) WHERE first_result IS NOT NULL AND NOT recorded;
CREATE INDEX own ON games (date, id) WHERE player_color IS NOT NULL AND deleted = 0;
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

-- A cache, from which the player's habits are added up.
CREATE TABLE brief_reviews (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    basis  TEXT NOT NULL, -- the method, the player's side and what the game was: with any other, it is made again
    review TEXT           -- JSON, or NULL if the game could not be read
) STRICT;

CREATE TABLE in_play (
    only_row  INTEGER PRIMARY KEY CHECK (only_row = 1),
    play_id   INTEGER NOT NULL,
    untouched TEXT -- the game's JSON until somebody moves in it, since it has no row before that
) STRICT;

-- The names in imported games that the player has been asked about, or has given.
CREATE TABLE names (
    folded TEXT NOT NULL UNIQUE, -- in small letters, with single spaces
    name   TEXT NOT NULL,
    status TEXT NOT NULL         -- own, offered or refused
) STRICT;

-- The side that has one of the player's names, unless both have.
CREATE VIEW named_colors AS
WITH own AS NOT MATERIALIZED (SELECT folded FROM names WHERE status = 'own')
SELECT id AS game,
       CASE EXISTS (SELECT 1 FROM own WHERE folded = white) - EXISTS (SELECT 1 FROM own WHERE folded = black)
           WHEN 1 THEN 'white' WHEN -1 THEN 'black'
       END AS color
FROM games WHERE source = 'imported';
