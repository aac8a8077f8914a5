editor_no_king = { CAPITAL(FORM($side, "the")) } precisam de um rei.
editor_kings = { CAPITAL(FORM($side, "the")) } têm { $count } reis, e só podem ter um.
editor_waiting_side_in_check = { CAPITAL(FORM($side, "king")) } está em xeque, então não pode ser a vez { FORM($turn, "of") }.
editor_fault = { CAPITAL($error) }.
editor_not_a_fen = Esse texto não é um FEN, então a posição fica como estava.
editor_unreadable_fen = A posição fica como estava, pois { $error }.
editor_nothing_to_play = Não há mais nada para jogar.
editor_too_many = Em uma partida real, { FORM($side, "the") } nunca teriam tantas peças, mas você pode jogar assim.
editor_ready = Tudo pronto, e { FORM($side, "the") } jogam.

editor_right = { CAPITAL($side) }: { $wing }

editor_pieces = Peças
editor_move = Mover peças
editor_move_advice = Mova as peças ou escolha uma nova
editor_place_advice = Toque em uma casa para pôr a peça
editor_remove = Tirar peças
editor_remove_advice = Toque em uma peça para tirá-la
editor_play = Jogar
editor_clear = Limpar
editor_start = Posição inicial
editor_paste_fen = Colar FEN
editor_turn = Quem joga
editor_castling = Roque permitido, com rei e torre nas casas iniciais
editor_fen = FEN
