refusal_game_over = La partie est terminée : on ne peut plus jouer de coup.
refusal_unreadable = Cela ne ressemble pas à un coup : essaie par exemple e4, { letter_knight }f3, O-O ou e2e4.
refusal_ambiguous =
    { FORM($role, "gender") ->
        [feminine] Tes { FORM($role, "plural") } en { $first } et en { $second } peuvent toutes deux aller en { $to } : précise laquelle, par exemple { $first }{ $to }.
       *[masculine] Tes { FORM($role, "plural") } en { $first } et en { $second } peuvent tous deux aller en { $to } : précise lequel, par exemple { $first }{ $to }.
    }
refusal_promotion_missing = Un pion qui arrive en { $to } doit devenir une dame, une tour, un fou ou un cavalier : à toi de choisir.
refusal_no_piece = Il n’y a pas de pièce en { $square }.
refusal_no_such_piece = Tu n’as pas de { $role } qui puisse aller ainsi en { $square }.
refusal_not_your_piece = { CAPITAL($piece) } appartient { FORM($side, "to") }, et c’est { FORM($turn, "to") } de jouer.
refusal_own_piece = { CAPITAL(FORM($occupant, "your_role")) } est déjà en { FORM($occupant, "square") }, et tu ne peux pas { FORM($occupant, "pronoun") } prendre.
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] Le pion avance d’une case, ou de deux depuis sa rangée de départ : il ne peut pas aller de { $from } à { $to }.
        [role_knight] Le cavalier se déplace en L, deux cases tout droit puis une de côté : il ne peut pas aller de { $from } à { $to }.
        [role_bishop] Le fou ne se déplace qu’en diagonale : il ne peut pas aller de { $from } à { $to }.
        [role_rook] La tour ne suit que les rangées et les colonnes : elle ne peut pas aller de { $from } à { $to }.
        [role_queen] La dame ne suit que les rangées, les colonnes et les diagonales : elle ne peut pas aller de { $from } à { $to }.
       *[role_king] Le roi se déplace d’une case à la fois : il ne peut pas aller de { $from } à { $to }.
    }
refusal_blocked = { CAPITAL(FORM($piece, "your_role")) } ne peut pas sauter par-dessus { $blocker }.
refusal_pawn_blocked_next = Ton pion est bloqué par { $blocker } : un pion ne peut ni sauter ni prendre tout droit.
refusal_pawn_blocked = Ton pion est bloqué par { $blocker } : un pion ne prend jamais tout droit.
refusal_pawn_backward = Ton pion en { $pawn } ne peut pas reculer : les pions ne font qu’avancer.
refusal_pawn_nothing_to_take = Un pion ne va en diagonale que pour prendre, et il n’y a rien à prendre en { $to }.
refusal_pawn_double_step = Un pion ne peut avancer de deux cases que depuis sa rangée de départ, et le tien est déjà en { $pawn }.
refusal_en_passant_expired = Il est trop tard pour prendre en passant le pion en { $victim } : il fallait le faire juste après son double pas.
refusal_pinned =
    { FORM($piece, "gender") ->
        [feminine] { CAPITAL(FORM($piece, "your_role")) } est clouée : après ce coup, { $pinner } attaquerait ton roi.
       *[masculine] { CAPITAL(FORM($piece, "your_role")) } est cloué : après ce coup, { $pinner } attaquerait ton roi.
    }
refusal_still_in_check = Ton roi est mis en échec par { $checker }, et ce coup ne pare pas l’échec.
refusal_capture_into_check = Ton roi ne peut pas prendre en { $to }, car { $attacker } défend cette case.
refusal_into_check = Ton roi ne peut pas aller en { $to }, où { $attacker } l’attaquerait.
refusal_kings_adjacent = Deux rois ne peuvent jamais se toucher, et la case { $to } est voisine du roi en { $other_king }.
refusal_castle_king_moved = Tu ne peux pas roquer, car ton roi a déjà bougé.
refusal_castle_rook_moved = Tu ne peux pas roquer de ce côté, car la tour de { $home } a déjà bougé.
refusal_castle_no_right = Tu n’as pas le droit de faire le { $wing } roque dans cette position.
refusal_castle_no_rook = Tu n’as pas de tour en { $home } pour roquer.
refusal_castle_blocked = Tu ne peux pas roquer tant que { $blocker } barre le passage.
refusal_castle_in_check = Tu ne peux pas roquer pendant un échec, et { $checker } attaque ton roi.
refusal_castle_through_check = Ton roi traverserait la case { $square }, attaquée par { $attacker }.
refusal_castle_into_check = Ton roi arriverait sur la case { $square }, attaquée par { $attacker }.

fen_empty = le FEN est vide
fen_too_many_fields = le FEN a { $count } champs, pour un maximum de six
fen_rows = le champ de l’échiquier doit avoir 8 rangées, et en a { $count }
fen_row_length = la rangée { $row } du champ de l’échiquier ne fait pas 8 cases
fen_symbol = le champ de l’échiquier contient { $symbol }, qui n’est ni une lettre de pièce ni un chiffre de 1 à 8
fen_turn = le champ du trait doit être w ou b
fen_castling = le champ du roque contient { $symbol } ; il accepte K, Q, k, q, des lettres de colonne ou un tiret
fen_en_passant = le champ de la prise en passant doit être une case de la troisième ou de la sixième rangée, ou un tiret
fen_halfmove_clock = le compteur de demi-coups doit être un nombre entier de 0 à 65535
fen_move_number = le numéro du coup doit être un nombre entier de 0 à 65535
fen_kings =
    { $count ->
        [0] { $side } n’ont pas de roi, et il leur en faut exactement un
       *[other] { $side } ont { $count } rois, et il leur en faut exactement un
    }
fen_pawn_on_end_row = il y a un pion en { $square }, or aucun pion ne peut être sur la première ou la dernière rangée
fen_waiting_side_in_check = { $side } sont en échec alors qu’ils n’ont pas le trait
