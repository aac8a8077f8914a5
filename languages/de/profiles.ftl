profiles_title = Profile
profiles_who = Wer spielt?
profiles_alone = Spielt noch jemand an diesem Gerät? Jedes Profil hat eigene Partien und Optionen, eine eigene Wertung und einen eigenen Kurs.
profiles_open = Profil wechseln
profiles_add = Profil hinzufügen
profiles_back_up = Alle Profile sichern
profiles_deleted = Gelöscht
profiles_kept = Ein gelöschtes Profil lässt sich { $days } Tage lang zurückholen.
profile_unnamed = Profil { $number }
profile_edit = { $name } bearbeiten
profile_edit_title = Profil bearbeiten
profile_name = Name
profile_chip = Spielstein
profile_chip_label = Spielstein { $number }: { $role }
profile_save = Speichern
profile_delete = Löschen
profile_delete_title = { $name } löschen?
profile_delete_question = Das Profil wird mit allen Partien, seiner Wertung und seinem Kurs gelöscht. Du kannst es { $days } Tage lang zurückholen, danach ist es endgültig weg.
profile_undelete = Zurückholen

partner_legend = Wer spielt mit?
partner_guest = Ein Gast
partner_manner = Am Ende wird die Partie in beiden Profilen gespeichert.
status_named_won =
    { $is_checkmate ->
        [yes] Matt. { $name } gewinnt
       *[no] { $name } gewinnt
    }
status_named_to_move = { $name } am Zug
resign_named = { $name } gibt auf

backup_place_title = Wem gehört diese Sicherung?
backup_place_question = { $file } wird mit dem Profil zusammengeführt, das du wählst.
