refusal_game_over = Die Partie ist zu Ende, es sind keine Züge mehr möglich.
refusal_unreadable = Das lässt sich nicht als Zug lesen. Versuche etwas wie e4, { letter_knight }f3, O-O oder e2e4.
refusal_ambiguous = Deine { FORM($role, "plural") } auf { $first } und { $second } können beide nach { $to } ziehen. Gib das Startfeld an, etwa { $first }{ $to }.
refusal_promotion_missing = Ein Bauer, der { $to } erreicht, muss zu Dame, Turm, Läufer oder Springer werden. Wähle eine Figur.
refusal_no_piece = Auf { $square } steht keine Figur.
refusal_no_such_piece =
    { FORM($role, "gender") ->
        [feminine] Du hast keine solche { $role }, die nach { $square } ziehen kann.
       *[masculine] Du hast keinen solchen { FORM($role, "oblique") }, der nach { $square } ziehen kann.
    }
refusal_not_your_piece = { CAPITAL(FORM($piece, "the")) } gehört { $side }, aber { $turn } ist am Zug.
refusal_own_piece = Auf { FORM($occupant, "square") } steht { FORM($occupant, "your_role") }, und eigene Figuren kannst du nicht schlagen.
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] Ein Bauer zieht ein Feld vor, von seiner Startreihe aus auch zwei. Er kann also nicht von { $from } nach { $to }.
        [role_knight] Ein Springer zieht wie ein L, zwei Felder geradeaus und eins zur Seite. Er kann also nicht von { $from } nach { $to }.
        [role_bishop] Ein Läufer zieht nur auf Diagonalen. Er kann also nicht von { $from } nach { $to }.
        [role_rook] Ein Turm zieht nur auf Reihen und Linien. Er kann also nicht von { $from } nach { $to }.
        [role_queen] Eine Dame zieht nur auf Reihen, Linien und Diagonalen. Sie kann also nicht von { $from } nach { $to }.
       *[role_king] Ein König zieht immer nur ein Feld weit. Er kann also nicht von { $from } nach { $to }.
    }
refusal_blocked = { CAPITAL(FORM($piece, "your_role")) } kann nicht über { FORM($blocker, "the_acc") } springen.
refusal_pawn_blocked_next = { CAPITAL(FORM($blocker, "the")) } blockiert deinen Bauern: Ein Bauer kann weder springen noch geradeaus schlagen.
refusal_pawn_blocked = { CAPITAL(FORM($blocker, "the")) } blockiert deinen Bauern: Ein Bauer schlägt nie geradeaus.
refusal_pawn_backward = Dein Bauer auf { $pawn } kann nicht zurück: Bauern ziehen nur vorwärts.
refusal_pawn_nothing_to_take = Ein Bauer zieht nur schräg, wenn er schlägt, und auf { $to } gibt es nichts zu schlagen.
refusal_pawn_double_step = Ein Bauer darf nur von seiner Startreihe aus zwei Felder ziehen, und deiner steht schon auf { $pawn }.
refusal_en_passant_expired = Es ist zu spät, den Bauern auf { $victim } en passant zu schlagen: Das geht nur direkt nach seinem Doppelschritt.
refusal_pinned = { CAPITAL(FORM($piece, "your_role")) } ist gefesselt: Nach diesem Zug würde { FORM($pinner, "the") } deinen König angreifen.
refusal_still_in_check = { CAPITAL(FORM($checker, "the")) } gibt deinem König Schach, und dieser Zug wehrt es nicht ab.
refusal_capture_into_check = Dein König kann nicht auf { $to } schlagen, weil { FORM($attacker, "the") } die Figur deckt.
refusal_into_check = Dein König kann nicht nach { $to }, denn dort würde ihn { FORM($attacker, "the") } angreifen.
refusal_kings_adjacent = Zwei Könige dürfen nie nebeneinanderstehen, und { $to } liegt neben dem König auf { $other_king }.
refusal_castle_king_moved = Du kannst nicht rochieren, weil dein König schon gezogen hat.
refusal_castle_rook_moved = Du kannst nicht zu dieser Seite rochieren, weil der Turm von { $home } schon gezogen hat.
refusal_castle_no_right = In dieser Stellung darfst du nicht { $wing } rochieren.
refusal_castle_no_rook = Du hast keinen Turm auf { $home }, mit dem du rochieren könntest.
refusal_castle_blocked = Du kannst nicht rochieren, solange { FORM($blocker, "the") } im Weg steht.
refusal_castle_in_check = Im Schach darfst du nicht rochieren, und { FORM($checker, "the") } gibt Schach.
refusal_castle_through_check = Dein König müsste über { $square } ziehen, und { FORM($attacker, "the") } greift dieses Feld an.
refusal_castle_into_check = Dein König würde auf { $square } landen, und { FORM($attacker, "the") } greift dieses Feld an.

fen_empty = Die FEN ist leer
fen_too_many_fields = Die FEN hat { $count } Teile, erlaubt sind höchstens sechs
fen_rows = Der Teil für das Brett braucht 8 Reihen, hat aber { $count }
fen_row_length = Reihe { $row } im Teil für das Brett ist nicht 8 Felder lang
fen_symbol = Im Teil für das Brett steht { $symbol }, und das ist weder ein Figurenbuchstabe noch eine Zahl von 1 bis 8
fen_turn = Die Seite am Zug muss mit w oder b angegeben sein
fen_castling = Im Teil für die Rochade steht { $symbol }; erlaubt sind K, Q, k, q, Linienbuchstaben oder ein Strich
fen_en_passant = Im Teil für en passant muss ein Feld der dritten oder sechsten Reihe oder ein Strich stehen
fen_halfmove_clock = Der Halbzugzähler muss eine ganze Zahl von 0 bis 65535 sein
fen_move_number = Die Zugnummer muss eine ganze Zahl von 0 bis 65535 sein
fen_kings = { $side } hat { $count } Könige und braucht genau einen
fen_pawn_on_end_row = Auf { $square } steht ein Bauer, aber auf einer Grundreihe darf keiner stehen
fen_waiting_side_in_check = { $side } steht im Schach, ist aber nicht am Zug
