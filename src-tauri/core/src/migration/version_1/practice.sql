-- Rows are only ever added, and schedules, ratings and bests follow from them. So two devices merge by union.
CREATE TABLE entries (
    id    INTEGER PRIMARY KEY, -- for a card the digest of its position and game, and for a try a random number
    entry TEXT NOT NULL        -- JSON
) STRICT;

-- The reviews whose mistakes have been made into cards.
CREATE TABLE gathered (
    origin BLOB    NOT NULL, -- of the game, as in library.sqlite
    size   INTEGER NOT NULL, -- of the review, which grows if the game goes on and is reviewed again
    PRIMARY KEY (origin, size)
) STRICT;
