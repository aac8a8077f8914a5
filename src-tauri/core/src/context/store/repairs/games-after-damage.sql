-- A text that is not the one its game names makes way for a copy's, and is used only if no copy has one.
CREATE TEMP TABLE IF NOT EXISTS doubtful (game INTEGER PRIMARY KEY, pgn TEXT);

INSERT OR IGNORE INTO doubtful
SELECT game, pgn FROM texts JOIN games ON id = game WHERE digest(pgn) IS NOT coalesce(digest, origin);

DELETE FROM texts
WHERE game IN (SELECT game FROM doubtful)
  AND digest(pgn) IS NOT (SELECT coalesce(digest, origin) FROM games WHERE id = game);
