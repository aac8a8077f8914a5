DELETE FROM in_play WHERE game NOT IN (SELECT id FROM games);

-- An older copy brings back the empty game that was on the board then.
DELETE FROM games WHERE NOT touched AND id NOT IN (SELECT game FROM in_play);
