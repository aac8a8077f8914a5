### The people who share a device. $name is a profile's, as its owner typed it.

profiles_title = Profiles
profiles_who = Who is playing?
profiles_alone = Does somebody else play on this device? Each profile has its own games, rating, course and settings.
profiles_open = Switch profile
profiles_add = Add a profile
profiles_back_up = Back up all profiles
profiles_deleted = Deleted
profiles_kept = A deleted profile can be brought back for { $days } days.
profile_unnamed = Player { $number }
profile_edit = Edit { $name }
profile_edit_title = Edit profile
profile_name = Name
profile_chip = Chip
# $role is a piece, and $number tells two chips with the same piece apart.
profile_chip_label = Chip { $number }: { $role }
profile_save = Save
profile_delete = Delete
profile_delete_title = Delete { $name }?
profile_delete_question = The profile goes with all its games, its rating and its course. You can bring it back for { $days } days, and then it is erased.
profile_undelete = Bring back

## A game between two profiles.

partner_legend = The second player
partner_guest = A guest
partner_manner = The game goes to both profiles when it ends.
status_named_won =
    { $is_checkmate ->
        [yes] Checkmate. { $name } won
       *[no] { $name } won
    }
status_named_to_move = { $name } to move
resign_named = { $name } resigns

## A backup of one profile, on a device that has several. $file is its name.

backup_place_title = Whose backup is this?
backup_place_question = { $file } will be merged into the profile that you choose.
