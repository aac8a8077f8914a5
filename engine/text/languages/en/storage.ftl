### What went wrong, and what it means for the player's data. $cause is a clause, such as those at the end.

file_settings = settings
file_record = record
file_games = games
file_progress = progress in practice
file_repertoire = repertoires
file_puzzles = imported puzzles

## Notices. $file is one of the above.

notice_missing = The file with your { $file } was missing.
notice_damaged = The file with your { $file } was damaged, and is kept as { $name }.
notice_outdated = The file with your { $file } had lost some of its contents.
notice_outdated_kept = The file with your { $file } had lost some of its contents, and is kept as { $name }.
notice_copy_and_salvage_in_use = The last good copy is in use, with all that could still be read of the file.
notice_salvage_in_use = All that could still be read of it is in use.
notice_copy_in_use = The last good copy is in use.
notice_no_copy = There was no good copy, so it starts afresh.
notice_newer_version = The file with your { $file } is from a newer Oakboard. It is left untouched, and nothing is saved to it.
notice_save_failed = Your { $file } could not be saved: { $cause }. You can play on.
notice_copy_failed = The spare copy of your { $file } could not be renewed: { $cause }.
notice_game_unreadable = Your last game could not be opened: { $cause }. It is still stored, and a new game has begun.
notice_migration_failed = What the earlier Oakboard stored could not be moved over yet: { $cause }. Nothing is lost, and the next start tries again.
notice_already_open = Oakboard is already open in another window. Nothing played in this one is saved.

## An error on its own.

error_sentence = { CAPITAL($error) }.
error_restart = Close Oakboard and open it again.

## Errors, as clauses that can follow a colon. $name is a file's.

error_stopped = the back end has stopped
error_internal = something went wrong inside Oakboard, and the log says what
error_kept_game = the kept game cannot be opened: { $cause }
error_exercise = the exercise cannot be set up: { $cause }
error_message = a message was not understood: { $cause }
error_library = the library cannot be used: { $cause }
error_progress = your progress in practice cannot be kept: { $cause }
error_puzzles = the imported puzzles cannot be used: { $cause }
error_repertoire = the repertoire cannot be kept: { $cause }
error_no_such_chapter = that chapter is not in your repertoire
error_no_such_game = that game is not in the library
error_bad_name = a name cannot be blank, or longer than { $longest } characters
error_name_taken = there is a profile called { $name } already
error_chip_taken = another profile has that chip
error_too_many_profiles = a device can have no more than { $most } profiles
error_last_profile = the only profile cannot be deleted
error_no_such_profile = that profile has been deleted
error_profiles = the profile cannot be saved or opened: { $cause }
error_no_analysis = no game is open on the analysis board
error_position = the position cannot be set up: { $cause }
error_already_over = the game is already over in this position
error_past_limit = the game cannot hold that: { $cause }
error_unsaved = your analysis is not saved yet: { $cause }
error_coach = the coach cannot do that: { $cause }
error_not_reviewed = that game has not been reviewed as it now stands
error_busy = another import, export or backup is under way
error_cancelled = it was cancelled
error_read = { $name } cannot be read: { $cause }
error_no_games = there is no game in { $name }
error_no_puzzles = there is no puzzle in { $name }
error_write = { $name } cannot be written: { $cause }
error_write_unnamed = the file cannot be written: { $cause }
error_no_games_pasted = there is no game in the pasted text
error_unreadable_game = that game cannot be read: { $cause }
error_clipboard = the clipboard cannot be used: { $cause }

## Causes, as clauses that can follow a colon.

cause_damaged = the file is damaged
cause_outdated = the file has lost something that its copy has
cause_newer = the file is from a newer version
cause_closed = another window has the file, or a newer version wrote it
cause_not_rebuilt = { $fault }, and cannot be rebuilt: { $cause }
cause_not_stored = it is not stored any more
cause_text_lost = its text was lost when the library was damaged
cause_bad_field = its { $field } makes no sense
cause_bad_move = the move { $written } is refused
cause_no_such_opening = the book has no such opening
cause_review_length = a game needs from 1 to { $longest } half-moves to be reviewed
cause_not_a_backup = it is not an Oakboard backup
cause_newer_backup = it is a backup from a newer Oakboard
cause_long_line = a line is too long
cause_backup_item = item { $number }: { $cause }
cause_in_member = { $name }, { $cause }
cause_not_migrated = what an earlier Oakboard stored has not been moved over yet
cause_incomplete = not everything arrived
cause_repertoire_too_large = it would hold more than { $megabytes } MB, so nothing is added. A collection of games belongs in Games
