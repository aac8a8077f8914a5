editor_no_king = { CAPITAL(FORM($side, "subject")) } necesitan un rey.
editor_kings = { CAPITAL(FORM($side, "subject")) } tienen { $count } reyes, y solo pueden tener uno.
editor_waiting_side_in_check = { CAPITAL(FORM($side, "king")) } está en jaque, así que no puede ser el turno de { FORM($turn, "object") }.
editor_fault = { CAPITAL($error) }.
editor_not_a_fen = Ese texto no es un FEN, así que la posición queda como estaba.
editor_unreadable_fen = La posición queda como estaba, porque { $error }.
editor_nothing_to_play = No queda nada por jugar.
editor_too_many = En una partida real { FORM($side, "subject") } no podrían tener tantas piezas, pero puedes jugarla.
editor_ready = Todo listo. Juegan { FORM($side, "subject") }.

editor_right = { CAPITAL($side) }, { $wing }

editor_pieces = Piezas
editor_move = Mover piezas
editor_move_advice = Mueve piezas o elige una para añadirla
editor_place_advice = Toca una casilla para ponerla ahí
editor_remove = Quitar piezas
editor_remove_advice = Toca una pieza para quitarla
editor_play = Jugar
editor_clear = Vaciar
editor_start = Posición inicial
editor_paste_fen = Pegar FEN
editor_turn = Juegan
editor_castling = Enroques posibles, con rey y torre en su sitio
editor_fen = FEN
