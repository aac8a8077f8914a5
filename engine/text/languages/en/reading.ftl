### Why a file, a game or a puzzle cannot be read. Each is a clause that can follow a colon.

## Why reading or writing failed. $text is the system's or a library's own.

cause_disk_full = the disk is full
cause_read_only = the disk is read-only
cause_not_found = there is no such file or folder
cause_permission_denied = permission is denied
cause_is_folder = it is a folder
cause_system = { $text }

## What is wrong with a whole file.

input_foreign_format = it is a .{ $extension } file. Only text is read, by itself or in a .zip, .gz or .zst archive
input_database = it is a { $program } file. Export its games from there as PGN
input_picture = it is a picture
input_not_text = it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8
input_too_deep = it is packed in more than { $limit } archives
input_compressed = it is compressed, and must be unpacked first
input_empty_archive = the archive is empty
input_damaged = it is damaged or cut short ({ $cause })
input_too_large = it unpacks to more than { $gigabytes } GB

## Where a game is at fault, and what is kept of it. $reason is from the next group.

pgn_fault = game { $game }, line { $line }: { $reason }
pgn_fault_game_kept = game { $game }, line { $line }: { $reason }. The game is kept as it reads.
pgn_fault_moves_kept = game { $game }, line { $line }: { $reason }. The moves before it are kept.
# $reason is pgn_refused, which has its own full stop.
pgn_fault_refused_moves_kept = game { $game }, line { $line }: { $reason } The moves before it are kept.

## What is wrong with a game. $written is as the file has it.

pgn_refused = { $written } is refused. { $refusal }
pgn_foreign_letter = { $written } starts with a piece letter that is not English. Only K, Q, R, B, N and figurines are read
pgn_pass_in_check = { $written } passes while the king is in check
pgn_skipped_number = move { $written } stands where move { $expected } is due, so moves may be missing
pgn_late_start = the moves begin with number { $number }, and no FEN tag gives their position
pgn_lone_number = the number { $number } has no move after it
pgn_spaced_knight = N { $written } could be a knight's move, or the sign for a novelty and a pawn's move
pgn_moves_after_semicolon = a semicolon makes a comment of “{ $written }”, which may be meant as moves
pgn_nested_comment = a comment has a move and then another { "{" }, so a { "}" } may be missing
pgn_two_results = the Result tag says { $tagged }, and the moves end with { $marked }
pgn_early_result = the result { $result } stands before the moves
pgn_after_result = { $written } follows the result of a game
pgn_prose = “{ $written }” may be moves, and cannot be read as such
pgn_bad_fen = the FEN tag is bad: { $error }
pgn_variant = the variant { $written } is not supported. Only standard chess and Chess960 are
pgn_bad_tag = the tag { $written } is not of the form [Name "value"]
pgn_bad_glyph = { $written } is not an annotation from $0 to $255
pgn_open_comment = a comment is opened with { "{" } and never closed
pgn_open_variation = a variation is opened with ( and never closed
pgn_stray = { $written } stands where it has no meaning
pgn_long_line = a line is longer than { $megabytes } MB
pgn_long_comment = a comment is longer than { $kilobytes } KB
pgn_too_much_text = its tags and comments come to more than { $megabytes } MB
pgn_too_many_tags = it has more than { $limit } tags
pgn_too_many_moves = it has more than { $limit } half-moves
pgn_too_deep = its variations are nested more than { $limit } deep
pgn_rest_unreadable = the rest of the file cannot be read: { $cause }

## Why a row of a table is no puzzle. $column is its name in Lichess's header.

row_fault = line { $line }: { $flaw }
row_missing_column = it has no { $column } column
row_bad_fen = its FEN is wrong: { $error }
row_illegal_move = its move { $number }, { $written }, cannot be played
row_length = it has { $count } moves, and needs an even number from 2 to { $limit }, with the opponent's first
row_rating = its rating, “{ $written }”, is no whole number from 1 to 4000
row_long_line = the line is too long
