coach_principle_leaves_check = ist der sicherste Weg aus dem Schach
    .idea = Vergleiche die Wege aus dem Schach: schlagen, dazwischenziehen oder ausweichen.
coach_principle_rescues = bringt { FORM($piece, "owned_role_acc") } in Sicherheit
    .idea = Eine deiner Figuren ist in Gefahr.
coach_principle_guards = deckt { FORM($piece, "owned_acc") }
    .idea = Eine deiner Figuren braucht Deckung.
coach_principle_covers = bewacht das Feld { FORM($piece, "square") }, auf das { FORM($piece, "owned_role") } ziehen will
    .idea = Bewache ein Feld, auf das der Gegner will.
coach_principle_blocks = besetzt { FORM($piece, "square") }, bevor { FORM($piece, "owned_role") } dorthin kommt
    .idea = Besetze ein Feld, bevor es der Gegner tut.
coach_principle_sells = bringt noch { FORM($price, "a_acc") } für { FORM($piece, "owned_role_acc") }, { FORM($piece, "relative") } ohnehin verloren ist
    .idea = Hol für eine verlorene Figur heraus, was du kannst.
coach_principle_strikes_back = gewinnt im Gegenzug { FORM($piece, "the_acc") }
    .idea = Beantworte die Drohung mit einer eigenen.
coach_principle_captures = schlägt gefahrlos { FORM($piece, "role_acc") }
    .idea = Suche etwas, das du gefahrlos schlagen kannst.
coach_principle_trades_when_ahead = tauscht Figuren ab, sodass { FORM($mover, "own") } Materialvorteil mehr zählt
    .idea = Du hast mehr Material, also suche einen Abtausch.
coach_principle_removes_attacker = beseitigt { FORM($piece, "attacking_acc") }
    .idea = Beseitige einen Angreifer.
coach_principle_damages_pawns = beschert { FORM($opponent, "dat") } einen Doppelbauern
    .idea = Suche einen Abtausch, der die gegnerischen Bauern schwächt.
coach_principle_castles = holt { FORM($mover, "own_acc") } König aus der Mitte und bringt einen Turm ins Spiel
    .idea = Sorge für die Sicherheit deines Königs.
coach_principle_develops = bringt eine neue Figur ins Spiel
    .idea = Bring eine neue Figur ins Spiel.
coach_principle_takes_centre = nimmt den Kampf ums Zentrum auf
    .idea = Kämpfe ums Zentrum.
coach_principle_pins = fesselt { FORM($pinned, "the_acc") } an { FORM($behind, "role_acc") }
    .idea = Suche eine Fesselung.
coach_principle_chases = greift { FORM($piece, "the_acc") } an und gewinnt so Zeit
    .idea = Gewinne Zeit: Greif eine Figur mit einer an, die weniger wert ist.
coach_principle_opens_king = bricht den Bauernschutz vor { FORM($opponent, "own_dat") } König auf
    .idea = Brich den Schutz des gegnerischen Königs auf.
coach_principle_attacks_kings_pawns = greift die Bauern vor { FORM($opponent, "own_dat") } König an, um eine Linie gegen ihn zu öffnen
    .idea = Öffne mit einem Bauern eine Linie gegen den gegnerischen König.
coach_principle_attacks_king = startet einen Angriff auf { FORM($opponent, "own_acc") } König, und weitere Schachgebote folgen
    .idea = Mach Jagd auf den König.
coach_principle_stops_castling = zwingt { FORM($opponent, "own_acc") } König zu ziehen, sodass er nie mehr rochieren kann
    .idea = Hindere den gegnerischen König an der Rochade.
coach_principle_drives_king = zwingt { FORM($opponent, "own_acc") } König zu ziehen
    .idea = Sieh dir deine Schachgebote an.
coach_principle_joins_attack = richtet eine weitere Figur auf { FORM($opponent, "own_acc") } König
    .idea = Hol eine weitere Figur zum Angriff.
coach_principle_defends_king = stellt { FORM($mover, "own_dat") } König einen weiteren Verteidiger zur Seite
    .idea = Dein König könnte noch einen Verteidiger brauchen.
coach_principle_escape_square = gibt { FORM($mover, "own_dat") } König einen Fluchtweg von der Grundreihe
    .idea = Verschaffe deinem König Luft.
coach_principle_open_file = stellt den Turm auf eine Linie, die keiner { FORM($mover, "own_plural_gen") } Bauern versperrt
    .idea = Nutze eine offene Linie.
coach_principle_seventh_row = bringt den Turm auf die Reihe, auf der { FORM($opponent, "own_plural") } Bauern starten
    .idea = Dringe mit einer Figur tief in die gegnerische Stellung ein.
coach_principle_behind_pawn = stellt den Turm dorthin, wo er hingehört: hinter den Freibauern auf { FORM($piece, "square") }
    .idea = Geh hinter den Freibauern.
coach_principle_stops_pawn = bewacht den Weg des Freibauern auf { FORM($piece, "square") }
    .idea = Halte den Freibauern auf.
coach_principle_pushes_passed_pawn = bringt einen Freibauern der Umwandlung näher
    .idea = Freibauern müssen laufen.
coach_principle_makes_passed_pawn = schafft einen Freibauern, den kein anderer Bauer aufhalten kann
    .idea = Bilde einen Freibauern.
coach_principle_opposition = gewinnt die Opposition: Die Könige stehen sich gegenüber, und die andere Seite muss ziehen
    .idea = Nimm die Opposition ein.
coach_principle_enters_square = bringt den König ins Quadrat { FORM($piece, "the_gen") }, nah genug, um { FORM($piece, "pronoun_acc") } einzuholen
    .idea = Komm nah genug heran, um den Bauern einzuholen.
coach_principle_activates_king = bringt { FORM($mover, "own_acc") } König ins Spiel, wie es das Endspiel verlangt
    .idea = Im Endspiel muss jede Figur mitarbeiten.
coach_principle_frees = sorgt dafür, dass { FORM($piece, "owned_role") } mehr Spielraum hat
    .idea = Gib einer deiner Figuren mehr Spielraum.
coach_principle_gains_space = gewinnt Raum
    .idea = Gewinne Raum.
coach_principle_waits = hält die Stellung besser zusammen als jeder andere Zug
    .idea = Hier lässt sich nichts erzwingen, also suche einen soliden Zug.

coach_flaw_threat = Jetzt { FORM($line, "inverted") }.
coach_flaw_wrong_taker = Nach dem Schlagen mit { FORM($role, "the_dat") } geht { FORM($piece, "owned_role") } verloren: { CAPITAL($line) }.
coach_flaw_weakens_king = Dieser Bauer hat { FORM($mover, "own_acc") } König geschützt, der nun leicht anzugreifen ist: { CAPITAL($line) }.
coach_flaw_open_to_check = Das entblößt { FORM($mover, "own_acc") } König: { CAPITAL($line) }, und dann kann ihm die Dame von { $square } aus Schach geben.
coach_flaw_king_opened = Jetzt { FORM($line, "inverted") }. Das bricht den Bauernschutz vor { FORM($mover, "own_dat") } König auf.
coach_flaw_king_attacked = Jetzt wird { FORM($mover, "own") } König angegriffen: { CAPITAL($line) }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Jetzt kann { FORM($mover, "own") } König nie mehr rochieren und bleibt in der Mitte.
       *[no] Jetzt { FORM($line, "inverted") }. So kann { FORM($mover, "own") } König nie mehr rochieren und bleibt in der Mitte.
    }
coach_flaw_king_in_the_middle = So bleibt { FORM($mover, "own") } König in der Mitte, wo er leicht anzugreifen ist.
coach_flaw_early_queen = Das bringt die Dame zu früh ins Spiel: Der Rest { FORM($mover, "own_plural_gen") } Figuren steht noch zu Hause, und die Dame lässt sich herumjagen.
coach_flaw_slow_development = Das bringt keine neue Figur ins Spiel, obwohl noch { number_word } { FORM($mover, "own_plural_gen") } Springer und Läufer zu Hause stehen.
coach_flaw_loses_time = Das kostet Zeit: { CAPITAL($first) } und verjagt { FORM($piece, "owned_role_acc") } wieder.
coach_flaw_driven_away = Jetzt { FORM($first, "inverted") }. Das gewinnt Raum und drängt { FORM($piece, "owned_role_acc") } nach { $square } ab.
coach_flaw_gives_up_square =
    { $is_outpost ->
        [yes]
            { FORM($role, "gender") ->
                [feminine] { CAPITAL(FORM($mover, "own_e")) } { $role } hat { $square } bewacht. Jetzt { FORM($line, "inverted") }. Von dort kann kein Bauer die Figur vertreiben.
               *[masculine] { CAPITAL(FORM($mover, "own")) } { $role } hat { $square } bewacht. Jetzt { FORM($line, "inverted") }. Von dort kann kein Bauer die Figur vertreiben.
            }
       *[no]
            { FORM($role, "gender") ->
                [feminine] { CAPITAL(FORM($mover, "own_e")) } { $role } hat { $square } bewacht. Jetzt { FORM($line, "inverted") }.
               *[masculine] { CAPITAL(FORM($mover, "own")) } { $role } hat { $square } bewacht. Jetzt { FORM($line, "inverted") }.
            }
    }
coach_flaw_pin = Jetzt { FORM($line, "inverted") } und fesselt { FORM($pinned, "owned_acc") } an { FORM($behind, "role_acc") }. Die gefesselte Figur deckt nun nichts mehr richtig.
coach_flaw_centre = Das gibt das Zentrum auf: { CAPITAL($line) }.
coach_flaw_lets_piece_in = Das lässt eine Figur in { FORM($mover, "own_e") } Bretthälfte: { CAPITAL($line) }.
coach_flaw_trades_when_behind = Das tauscht Figuren ab, aber { FORM($opponent, "has") } mehr Material. Mit jedem Abtausch zählt dieser Vorsprung mehr.
coach_flaw_trades_attack_away = Das tauscht die Damen und beendet { FORM($mover, "own_acc") } Angriff auf { FORM($opponent, "own_acc") } König.
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] Das schwächt { FORM($mover, "own_plural") } Bauern: Auf { $square } entsteht ein Doppelbauer.
       *[no] Jetzt { FORM($line, "inverted") }. Das schwächt { FORM($mover, "own_plural") } Bauern: Auf { $square } entsteht ein Doppelbauer.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes] Das isoliert { FORM($mover, "own_acc") } Bauern auf { $square }: Kein anderer Bauer kann ihn je decken.
       *[no] Jetzt { FORM($line, "inverted") }. Das isoliert { FORM($mover, "own_acc") } Bauern auf { $square }: Kein anderer Bauer kann ihn decken.
    }
coach_flaw_shuts_in = Jetzt { FORM($line, "inverted") }. Dann ist { FORM($piece, "owned") } eingesperrt und hat kaum ein sicheres Feld.
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] Das gibt { FORM($opponent, "dat") } einen Freibauern auf { $square }, den kein Bauer aufhalten kann.
       *[no] Jetzt { FORM($first, "inverted") }, und { FORM($opponent, "own") } Freibauer kommt nach { $square }, ohne dass ihn ein Bauer aufhalten kann.
    }
coach_flaw_passed_pawn_runs = Jetzt läuft { FORM($opponent, "own") } Freibauer weiter nach { $square }, und kein Bauer kann ihn aufhalten.
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] Das tauscht die letzten Figuren ab, und das Bauernendspiel ist für { FORM($mover, "acc") } verloren.
       *[no] Das tauscht die letzten Figuren ab, und das Bauernendspiel bietet { FORM($mover, "dat") } viel weniger.
    }
coach_flaw_leaves_square = { CAPITAL(FORM($mover, "own")) } König steht nicht mehr im Quadrat { FORM($piece, "the_gen") } und kann { FORM($piece, "pronoun_acc") } nicht einholen.
coach_flaw_opposition = Jetzt { FORM($line, "inverted") } und nimmt die Opposition ein: Die Könige stehen sich gegenüber, und { FORM($mover, "own") } König muss weichen.
coach_flaw_passive_king = So wird { FORM($opponent, "own") } König aktiv: Er läuft nach { $square } und kommt { FORM($mover, "own_plural_dat") } Bauern nahe.
