CREATE TEMP TABLE IF NOT EXISTS doubtful (entry INTEGER PRIMARY KEY, pgn TEXT);

-- A game whose text is lost stays in the list with an empty one, so that the player can see which it was.
INSERT OR IGNORE INTO texts
SELECT id, coalesce((SELECT pgn FROM doubtful WHERE entry = id), '') FROM entries;

-- A text whose entry is lost comes in again, and is searched by its tags.
INSERT OR IGNORE INTO entries (id, origin, source, added_at, annotated, result, words)
SELECT entry, digest(pgn), 'imported', unixepoch(), FALSE,
       coalesce((SELECT column1 FROM (VALUES ('1-0'), ('0-1'), ('1/2-1/2')) WHERE instr(pgn, '[Result "' || column1)), '*'),
       lower(substr(pgn, 1, instr(pgn, char(10, 10))))
FROM texts WHERE entry NOT IN (SELECT id FROM entries);

DELETE FROM texts WHERE entry NOT IN (SELECT id FROM entries);
DELETE FROM reviews WHERE entry NOT IN (SELECT id FROM entries);

-- With no stamp, a played game is taken from the file of played games again. It keeps its notes only if it is marked
-- as annotated, which an older entry would not know of.
UPDATE entries SET digest = nullif(digest(pgn), origin), stamp = NULL, annotated = TRUE
FROM texts WHERE entry = id AND digest(pgn) IS NOT coalesce(digest, origin);
