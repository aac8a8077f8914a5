### Imports, exports, backups and deletions.

## While one is under way.

progress_importing = Importing… { count_games }
progress_importing_puzzles = Importing… { count_puzzles }
progress_importing_chapters = Importing into the repertoire…
progress_exporting_chapters = Exporting the repertoire…
progress_exporting = Exporting… { count_games }
progress_backing_up = Backing up… { count_games }
progress_restoring = Restoring… { count_games }

## How it went.

report_exported = Exported { count_games }.
report_exported_chapters = Exported { count_chapters }.
report_backed_up = Backed up { count_games }, your record, practice, repertoires and settings. Deleted games are left out.
report_all_backed_up = Backed up every profile, with { count_games } in all. Deleted games and profiles are left out.
report_restored = The backup's record, practice, repertoires and settings are merged with yours.
report_deleted = Deleted { count_games }.
report_undeleted = Brought back { count_games }.
report_erased = Erased { count_games }.
report_puzzles_removed = Removed { count_puzzles }.
report_log_saved = The log is saved.
report_incomplete = The file is written, with { count_games }, but not everything could be read.

## One of several files. $report is whole sentences, and $error begins with the file's name.

report_on_file = { $name }: { $report }
report_unreadable_file = { $error }.

## What came of an import. $items is `games`, `puzzles` or `chapters`.

import_nothing_new = Nothing new.
import_added =
    { $items ->
        [puzzles] Added { count_puzzles }.
        [chapters] Added { count_chapters }.
       *[games] Added { count_games }.
    }
import_known =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } was already here.
               *[other] { count_puzzles } were already here.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } was already here.
               *[other] { count_chapters } were already here.
            }
       *[games]
            { $count ->
                [one] { count_games } was already here.
               *[other] { count_games } were already here.
            }
    }
import_diverged =
    { $count ->
        [one] { count_games } went another way here, so both ways are kept, each with its own notes.
       *[other] { count_games } went another way here, so both ways of each are kept, with their own notes.
    }
import_merged =
    { $items ->
        [chapters] What is new in { count_chapters } is added to what was here.
       *[games]
            { $count ->
                [one] { count_games } was already here, and is updated with what is new in its notes, moves or review.
               *[other] { count_games } were already here, and are updated with what is new in their notes, moves or reviews.
            }
    }
import_outdated =
    { $count ->
        [one] { count_games } has been edited here since, and keeps your newer notes.
       *[other] { count_games } have been edited here since, and keep your newer notes.
    }
import_left_out =
    { $items ->
        [puzzles] { count_puzzles } could not be read.
        [chapters] { count_chapters } could not be read.
       *[games] { count_games } could not be read.
    }
import_in_doubt =
    { $items ->
        [puzzles] { count_puzzles } may not be whole.
        [chapters] { count_chapters } may not be whole.
       *[games] { count_games } may not be whole.
    }
import_stopped = It stopped early: { $cause }.

## The details of what was left out. $words are those that the game is searched by.

omitted_game = A game was lost to damage.
omitted_known_game = A game was lost to damage: { $words }.
omitted_file = The file with your { $file } could not be read: { $cause }.
import_fault = { CAPITAL($fault) }
import_more_faults = And { NUMBER($count) } more.

## Labels.

progress_label = Progress
import_see_why = See why
import_faults = What was left out
