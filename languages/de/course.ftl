course_title = Der Kurs
course_reference = Etwas nachschlagen
course_back = Zurück zum Kurs
course_next = Als Nächstes
course_next_named = Weiter: { $lesson }
course_finished = Du hast den Kurs geschafft
course_finished_about = Alle Lektionen bleiben offen, und was du falsch hattest, kommt weiterhin dran.
course_missed = Falsch gelöste Übungen
course_missed_due =
    { $count ->
        [one] Eine falsch gelöste Übung wiederholen
       *[other] { NUMBER($count) } falsch gelöste Übungen wiederholen
    }
course_placement = Wo anfangen?
course_find_stage = Meine Etappe mit zehn Stellungen finden
course_test = Test
course_test_named = Test: { $stage }
course_test_out = Bestehen und abkürzen
course_score = { $right } von { $asked } richtig
course_lessons_done =
    { $all ->
        [one] { $done } von { $all } Lektion
       *[other] { $done } von { $all } Lektionen
    }
course_stage_passed = Bestanden
course_play = Gegen { $opponent } spielen
course_again = Wiederholen

lesson_step = { $number } von { $all }
lesson_found = { $found } von { $all } gefunden
lesson_moves = Zug { $made } von { $most }
lesson_star_moves = Züge: { $made }, Minimum: { $fewest }
lesson_right = Richtig.
lesson_stalemate = Patt
lesson_check = Schach
lesson_none_of_them = Nichts davon
lesson_in_check = Der König steht im Schach, denn { FORM($checker, "the") } greift ihn an.
lesson_not_in_check = Nichts greift den König an, also steht er nicht im Schach.
lesson_can_move = Es gibt noch einen Zug: { $action }.
lesson_cannot_move = Probiere jede Figur aus: Es gibt keinen Zug mehr.
lesson_tap_star = Tipp: Wähle das Feld mit dem Stern.
lesson_stars_on = Sterne auf { LIST($squares, list_comma, list_and) }.
lesson_rings_on = Ringe auf { LIST($squares, list_comma, list_and) }.

lesson_wrong_shape =
    { ID($role) ->
        [role_pawn] Ein Bauer zieht ein Feld vor, von seiner Startreihe aus auch zwei.
        [role_knight] Ein Springer zieht wie ein L: zwei Felder geradeaus und eins zur Seite.
        [role_bishop] Ein Läufer zieht nur schräg.
        [role_rook] Ein Turm zieht nur gerade: nach oben, unten, links oder rechts.
        [role_queen] Eine Dame zieht gerade oder schräg und biegt unterwegs nie ab.
       *[role_king] Ein König zieht immer nur ein Feld weit.
    }
lesson_blocked = { CAPITAL(FORM($role, "your")) } kann über keine Figur springen. Finde einen Weg außen herum.
lesson_own_piece = Auf diesem Feld steht schon eine deiner Figuren.
lesson_follow_arrow = Tipp: Folge dem Pfeil.
lesson_taken = Dort würde { FORM($role, "the") } deine Figur schlagen.
lesson_star_out_of_reach = Einen Stern kannst du jetzt nicht mehr erreichen.

lesson_done = { $lesson }: geschafft
lesson_score = Du hattest { $right } von { $asked } beim ersten Versuch richtig.
lesson_missed_return = Was du falsch hattest, kommt wieder, damit du es richtig lösen kannst.
test_passed = Du hast bestanden
test_failed = Noch nicht
test_needs = Zum Bestehen musst du { $count } richtig haben. Du kannst es jederzeit wieder versuchen.
placement_start = Beginne mit „{ $stage }“
placement_about = Die Lektionen davor bleiben offen.
