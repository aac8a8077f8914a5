games_title = { $white } – { $black }
games_analysis = Analyse
games_unfinished = Nicht beendet
games_select = { $title } auswählen
games_has_notes = Notizen
games_has_review = Ausgewertet
games_first_won = Als Sieg gezählt: Das erste Ergebnis gilt.
games_first_drawn = Als Remis gezählt: Das erste Ergebnis gilt.
games_first_lost = Als Niederlage gezählt: Das erste Ergebnis gilt.

games_selected = { NUMBER($count) } gewählt
games_erase_warning =
    { $count ->
        [one] { count_games } wird für immer gelöscht. Deine Bilanz bleibt, wie sie ist.
       *[other] { count_games } werden für immer gelöscht. Deine Bilanz bleibt, wie sie ist.
    }
games_page = { NUMBER($page) } von { NUMBER($pages) }

order_label = Sortierung
order_newest = Neueste zuerst
order_oldest = Älteste zuerst
order_added_last = Zuletzt hinzugefügt
order_added_first = Zuerst hinzugefügt
order_longest = Längste zuerst
order_shortest = Kürzeste zuerst
order_opening_a_to_z = Eröffnung, A bis Z
order_opening_z_to_a = Eröffnung, Z bis A

names_offer = Bist du { $name }?
names_offer_reason = Dieser Name steht in den meisten deiner importierten Partien. Wenn es deiner ist, zeigen sie deine Siege und Niederlagen und öffnen sich aus deiner Sicht.
names_accept = Das bin ich
names_refuse = Bin ich nicht
names_title = Deine Namen
names_explanation = Eine importierte Partie mit einem dieser Namen ist deine: Sie zeigt, ob du gewonnen hast, und öffnet sich aus deiner Sicht.
names_none = Du hast noch keinen Namen angegeben.
names_new = Dein Name in Partien
names_add = Hinzufügen
names_remove = { $name } entfernen
names_in_games =
    { $count ->
        [0] Noch in keiner Partie
       *[other] In { count_games }
    }
names_advice = Eine importierte Partie gilt als deine, wenn einer deiner Namen darin steht.

filter_you_as = Du mit { $side }
filter_side_won = Sieg für { $side }

chart_bar = { $name }: { $won } gewonnen, { $drawn } remis, { $lost } verloren
chart_wins = { $won } von { $total }
chart_undated =
    { $count ->
        [one] { NUMBER($count) } früheres Ergebnis hat kein Datum und wird nur nach Spielstärke gezählt.
       *[other] { NUMBER($count) } frühere Ergebnisse haben kein Datum und werden nur nach Spielstärke gezählt.
    }

games_list = Deine Partien
games_import = Importieren
games_paste = Einfügen
games_export_all = Alle Partien exportieren
games_back_up = Alles sichern
games_back_up_own = Dieses Profil sichern
games_restore = Sicherung wiederherstellen
games_analysis_board = Analysebrett
games_editor = Stellung aufbauen
games_openings = Eröffnung spielen
games_select_all = Alle auswählen
games_export = Exportieren
games_delete = Löschen
games_undelete = Zurückholen
games_erase = Endgültig löschen
games_erase_title = Endgültig löschen?
games_pages = Seiten der Partienliste
games_first_page = Erste Seite
games_previous_page = Vorige Seite
games_next_page = Nächste Seite
games_last_page = Letzte Seite

games_none = Noch keine Partien
games_none_advice = Jede Partie, die du spielst, wird hier gespeichert. Du kannst auch eine PGN-Datei importieren, in dieses Fenster ziehen oder einfügen.
games_none_deleted = Nichts gelöscht
games_none_deleted_advice = Eine gelöschte Partie wartet hier, bis du sie zurückholst oder endgültig löschst.
games_no_match = Keine passende Partie
games_no_match_advice = Versuche es mit weniger Wörtern oder weniger Filtern.
games_behind = Deine letzten Züge sind noch nicht in dieser Liste.

openings_search = Eröffnungen suchen
openings_search_hint = Name, Code oder Züge
openings_no_match = Keine Eröffnung hat so einen Namen, so einen Code oder solche Züge.

filter_search = Partien suchen
filter_search_hint = Name, Eröffnung, Jahr
filter_open = Filter
filter_kind = Art
filter_all = Alle Partien
filter_played = Hier gespielt
filter_imported = Importiert
filter_analysis = Analyse
filter_deleted = Gelöscht
filter_level = Gegner
filter_any_level = Alle Gegner
filter_side = Farbe
filter_any_side = Beide Farben
filter_result = Ergebnis
filter_any_result = Alle Ergebnisse
filter_you_won = Gewonnen
filter_you_lost = Verloren
filter_drawn = Remis
filter_unfinished = Nicht beendet

chart_title = Deine Ergebnisse
chart_empty = Spiel eine Partie gegen den Computer zu Ende. Dann siehst du hier deine Siege, Remis und Niederlagen, nach Zeit und nach Gegner.
chart_play = Jetzt spielen
chart_by_day = Nach Tag
chart_by_week = Nach Woche
chart_by_month = Nach Monat
chart_by_year = Nach Jahr
chart_by_level = Siege nach Gegner
