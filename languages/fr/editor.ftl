editor_no_king = Il faut un roi { FORM($side, "to") }.
editor_kings = { CAPITAL($side) } ont { $count } rois, et ne peuvent en avoir qu’un.
editor_waiting_side_in_check = { CAPITAL(FORM($side, "king")) } est en échec : le trait ne peut donc pas être { FORM($turn, "to") }.
editor_fault = { CAPITAL($error) }.
editor_not_a_fen = Ce texte n’est pas un FEN : la position ne change pas.
editor_unreadable_fen = La position ne change pas, car { $error }.
editor_nothing_to_play = Il n’y a plus rien à jouer.
editor_too_many = Aucune vraie partie ne donnerait autant de pièces { FORM($side, "to") }, mais tu peux jouer quand même.
editor_ready = Tout est prêt, trait { FORM($side, "to") }.

editor_right = { FORM($side, "bare") } : { $wing }

editor_pieces = Pièces
editor_move = Déplacer des pièces
editor_move_advice = Déplace ou ajoute des pièces
editor_place_advice = Touche une case pour l’y poser
editor_remove = Retirer des pièces
editor_remove_advice = Touche une pièce pour la retirer
editor_play = Jouer
editor_clear = Vider
editor_start = Position initiale
editor_paste_fen = Coller un FEN
editor_turn = Trait
editor_castling = Roques permis, si le roi et la tour sont à leur place
editor_fen = FEN
