CREATE TEMP TABLE IF NOT EXISTS doubtful (game INTEGER PRIMARY KEY, pgn TEXT);

-- A game whose text is lost stays in the list with an empty one, so that the player can see which it was.
INSERT OR IGNORE INTO texts
SELECT id, coalesce((SELECT pgn FROM doubtful WHERE game = id), '') FROM games;

-- A text whose row is lost comes in again, and is searched by its tags.
INSERT OR IGNORE INTO games (id, origin, source, added_at, annotated, result, words)
SELECT game, digest(pgn), 'imported', unixepoch(), FALSE,
       coalesce((SELECT column1 FROM (VALUES ('1-0'), ('0-1'), ('1/2-1/2')) WHERE instr(pgn, '[Result "' || column1)), '*'),
       lower(substr(pgn, 1, instr(pgn, char(10, 10))))
FROM texts WHERE game NOT IN (SELECT id FROM games);

DELETE FROM texts WHERE game NOT IN (SELECT id FROM games);
DELETE FROM reviews WHERE game NOT IN (SELECT id FROM games);

-- The row and its text are of different ages. A played game that is marked as annotated keeps the notes of its text,
-- and takes its moves from its row.
UPDATE games SET digest = nullif(digest(pgn), origin), annotated = TRUE, edits = NULL, identity = NULL
FROM texts WHERE game = id AND digest(pgn) IS NOT coalesce(digest, origin);

UPDATE games SET player_color = color FROM named_colors WHERE game = id AND player_color IS NOT color;
