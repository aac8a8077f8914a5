editor_no_king = { $side } braucht einen König.
editor_kings = { $side } hat { $count } Könige, darf aber nur einen haben.
editor_waiting_side_in_check = { CAPITAL(FORM($side, "own")) } König steht im Schach, also kann { $turn } nicht am Zug sein.
editor_fault = { $error }.
editor_not_a_fen = Dieser Text ist keine FEN, also bleibt die Stellung, wie sie war.
editor_unreadable_fen = Die Stellung bleibt, wie sie war: { $error }.
editor_nothing_to_play = Hier gibt es nichts mehr zu spielen.
editor_too_many = So viele Figuren hätte { $side } in keiner echten Partie, aber du kannst so spielen.
editor_ready = Fertig, { $side } ist am Zug.

editor_right = { $side } { $wing }

editor_pieces = Figuren
editor_move = Figuren verschieben
editor_move_advice = Verschiebe Figuren oder wähle eine neue
editor_place_advice = Tippe auf ein Feld, um sie aufzustellen
editor_remove = Figuren entfernen
editor_remove_advice = Tippe auf eine Figur, um sie zu entfernen
editor_play = Spielen
editor_clear = Leeren
editor_start = Grundstellung
editor_paste_fen = FEN einfügen
editor_turn = Am Zug
editor_castling = Darf rochieren, wenn König und Turm zu Hause stehen
editor_fen = FEN
