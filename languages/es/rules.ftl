refusal_game_over = La partida terminó, así que no se pueden hacer más jugadas.
refusal_unreadable = Eso no parece una jugada: prueba con algo como e4, { letter_knight }f3, O-O o e2e4.
refusal_ambiguous = Tus { FORM($role, "plural") } de { $first } y { $second } pueden ir a { $to }, así que indica cuál mueves, como en { $first }{ $to }.
refusal_promotion_missing = Un peón que llega a { $to } debe convertirse en dama, torre, alfil o caballo: elige una pieza.
refusal_no_piece = No hay ninguna pieza en { $square }.
refusal_no_such_piece = No tienes { FORM($role, "un") } que pueda hacer esa jugada a { $square }.
refusal_not_your_piece = { CAPITAL(FORM($piece, "el")) } es de { FORM($side, "object") }, y juegan { FORM($turn, "subject") }.
refusal_own_piece = En { FORM($occupant, "square") } está tu propi{ FORM($occupant, "o") } { FORM($occupant, "role") }, y no puedes capturar{ FORM($occupant, "lo") }.
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] El peón avanza una casilla, o dos desde su fila inicial, así que no puede ir de { $from } a { $to }.
        [role_knight] El caballo se mueve en L, dos casillas en una dirección y una hacia un lado, así que no puede ir de { $from } a { $to }.
        [role_bishop] El alfil solo se mueve por las diagonales, así que no puede ir de { $from } a { $to }.
        [role_rook] La torre solo se mueve por filas y columnas, así que no puede ir de { $from } a { $to }.
        [role_queen] La dama solo se mueve por filas, columnas y diagonales, así que no puede ir de { $from } a { $to }.
       *[role_king] El rey se mueve una casilla cada vez, así que no puede ir de { $from } a { $to }.
    }
refusal_blocked = Tu { FORM($piece, "role") } no puede saltar sobre { FORM($blocker, "el") }.
refusal_pawn_blocked_next = Tu peón está bloqueado por { FORM($blocker, "el") }: un peón no puede saltar ni capturar de frente.
refusal_pawn_blocked = Tu peón está bloqueado por { FORM($blocker, "el") }: un peón nunca captura de frente.
refusal_pawn_backward = Tu peón de { $pawn } no puede retroceder: los peones solo avanzan.
refusal_pawn_nothing_to_take = El peón solo va en diagonal para capturar, y en { $to } no hay nada que capturar.
refusal_pawn_double_step = El peón solo puede avanzar dos casillas desde su fila inicial, y el tuyo ya está en { $pawn }.
refusal_en_passant_expired = Ya es tarde para capturar al paso el peón de { $victim }: hay que hacerlo justo después de su avance doble.
refusal_pinned = Tu { FORM($piece, "role") } está clavad{ FORM($piece, "o") }: si { FORM($piece, "lo") } movieras ahí, { FORM($pinner, "el") } atacaría a tu rey.
refusal_still_in_check = { CAPITAL(FORM($checker, "el")) } da jaque a tu rey, y esa jugada no lo evita.
refusal_capture_into_check = Tu rey no puede capturar en { $to }, porque { FORM($attacker, "el") } defiende esa casilla.
refusal_into_check = Tu rey no puede ir a { $to }, donde lo atacaría { FORM($attacker, "el") }.
refusal_kings_adjacent = Los dos reyes nunca pueden tocarse, y { $to } está junto al rey de { $other_king }.
refusal_castle_king_moved = No puedes enrocar, porque tu rey ya se movió.
refusal_castle_rook_moved = No puedes enrocar por ese lado, porque la torre de { $home } ya se movió.
refusal_castle_no_right = En esta posición no tienes derecho al enroque { $wing }.
refusal_castle_no_rook = No tienes una torre en { $home } con la que enrocar.
refusal_castle_blocked = No puedes enrocar mientras { FORM($blocker, "el") } esté en medio.
refusal_castle_in_check = No puedes enrocar estando en jaque, y { FORM($checker, "el") } te da jaque.
refusal_castle_through_check = Tu rey pasaría por { $square }, una casilla atacada por { FORM($attacker, "el") }.
refusal_castle_into_check = Tu rey quedaría en { $square }, una casilla atacada por { FORM($attacker, "el") }.

fen_empty = el FEN está vacío
fen_too_many_fields = el FEN tiene { $count } campos, y el máximo es seis
fen_rows = el campo del tablero necesita 8 filas y tiene { $count }
fen_row_length = la fila { $row } del campo del tablero no tiene 8 casillas
fen_symbol = el campo del tablero contiene { $symbol }, que no es una letra de pieza ni un número del 1 al 8
fen_turn = el campo del turno debe ser w o b
fen_castling = el campo del enroque contiene { $symbol }; admite K, Q, k, q, letras de columna o un guion
fen_en_passant = el campo de captura al paso debe ser una casilla de la tercera o la sexta fila, o un guion
fen_halfmove_clock = el contador de medias jugadas debe ser un número entero entre 0 y 65535
fen_move_number = el número de jugada debe ser un número entero entre 0 y 65535
fen_kings = { FORM($side, "subject") } tienen { $count } reyes y necesitan exactamente uno
fen_pawn_on_end_row = hay un peón en { $square }, y no puede haber peones en la primera ni en la última fila
fen_waiting_side_in_check = { FORM($side, "subject") } están en jaque aunque no es su turno
