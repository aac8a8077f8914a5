-- A text that is not the one its entry names makes way for a copy's, and is used only if no copy has one.
CREATE TEMP TABLE IF NOT EXISTS doubtful (entry INTEGER PRIMARY KEY, pgn TEXT);

INSERT OR IGNORE INTO doubtful
SELECT entry, pgn FROM texts JOIN entries ON id = entry WHERE digest(pgn) IS NOT coalesce(digest, origin);

DELETE FROM texts
WHERE entry IN (SELECT entry FROM doubtful)
  AND digest(pgn) IS NOT (SELECT coalesce(digest, origin) FROM entries WHERE id = entry);
