-- Names the numbers in picks.pattern, which stay numbers since there are millions of them.
CREATE TABLE patterns (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

INSERT INTO patterns VALUES
    (-1, 'any'), (0, 'back_rank_mate'), (1, 'mate_in_one'), (2, 'mate_in_two'), (3, 'longer_mate'), (4, 'fork'),
    (5, 'skewer'), (6, 'discovered_attack'), (7, 'pin'), (8, 'trapped_piece'), (9, 'removed_defender'),
    (10, 'promotion'), (11, 'hanging_piece');
