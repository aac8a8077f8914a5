### The command line. UCI, JSON keys and the names of fields are for programs, and are not here.

## Why a command failed, after the program's name and a colon.

cli_bad_fen = bad FEN: { $error }
cli_cannot_read = cannot read { $name }: { $cause }
cli_cannot_write = cannot write the games: { $cause }
cli_refused = { $written } is refused. { $refusal }
cli_fault_in_file = { $name }, { $fault }
cli_no_games = there is no game in { $name }
cli_no_moves_by = { $name } has no moves by a player called { $player }
cli_left_out = { $count } of { $games } games could not be read
cli_in_doubt = { $count } of { $games } games may not be whole
cli_unread_files = not every file in { $name } could be read
cli_holds_puzzles = it holds puzzles, which the app can import
cli_is_backup = it is a backup, which the app can restore

cli_reviewing_games = games to review: { $count }
cli_lengths_left_out = games left out for having under { $shortest } or over { $longest } half-moves: { $count }
cli_review_progress = game { $game }: { $done } of { $all } positions

## Help.

help_about = Oakboard's chess engine. With no command it speaks UCI on standard input and output
help_bench = Run a fixed search, and print its node count and speed
help_pgn = Print every readable game of a PGN file as clean PGN, and say why any other is left out
help_file = The file, which may be a .zip, .gz or .zst archive, or - for standard input
help_position = Play moves, and describe the position that they reach as JSON
help_moves = Moves in SAN or UCI notation
help_explain = Judge one move, and say what is wrong with it
help_move = In SAN or UCI notation
help_coach_rating = Suit the better moves and the praise to a player of this rating, from 400 to 2400
help_json = Print JSON
help_lang = The language of sentences and names, such as es. Keys, reasons and moves are always English
help_review = Review every game of a PGN file, and print it as annotated PGN
help_json_array = Print a JSON array instead
help_predict = Play moves, and print as JSON how likely a person is to play each legal move next
help_predict_rating = The person's rating on Lichess's scale. One outside 400 to 2400 is taken as the nearest inside
help_rating = Estimate a player's rating from the moves of their games in a PGN file, and print it as JSON
help_insights = Review a player's games in a PGN file, and name the habits that cost them most
help_player = The player's name as the White or Black tag has it, in any case
help_opening = Play moves, and print as JSON the opening's name and what people play next
help_opening_rating = Count only the games in this rating's band: under 1400, up to 1699, or above
help_puzzles = The puzzles that come with the app
help_puzzles_export = Print them as CSV in Lichess's columns, with the opponent's move first
help_course = The exercises of the course
help_course_export = Print a line of JSON for each
help_fen = The position to start from, instead of the usual one
help_chess960 = Read the FEN's castling rights, and castle, as in Chess960
cli_no_such_language = the languages are { LIST($tags, list_comma, list_and) }
