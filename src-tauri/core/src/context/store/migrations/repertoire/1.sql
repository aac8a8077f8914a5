-- Each is one PGN game, with its variations.
CREATE TABLE chapters (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- gives their order
    id     INTEGER NOT NULL UNIQUE,           -- names the chapter on every device, whatever becomes of its text
    side   TEXT    NOT NULL,                  -- white or black
    digest BLOB    NOT NULL,                  -- of its text
    edits  TEXT    NOT NULL,                  -- JSON: which edits its text has had, as for a game
    pgn    TEXT    NOT NULL
) STRICT;

CREATE INDEX by_text ON chapters (digest);

-- The schedule of each card that has been shown. It outlasts the card's chapter.
CREATE TABLE schedules (
    card        INTEGER PRIMARY KEY, -- follows from its position and the repertoire's move there
    stability   REAL    NOT NULL,    -- this and the next are FSRS's
    difficulty  REAL    NOT NULL,
    is_learning INTEGER NOT NULL,    -- it has not been answered since it was first shown, or last missed
    reviewed_at INTEGER NOT NULL,    -- this and the next are in seconds since 1970
    due_at      INTEGER NOT NULL
) STRICT;
