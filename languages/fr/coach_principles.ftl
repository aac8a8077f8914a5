coach_principle_leaves_check = est la façon la plus sûre de parer l’échec
    .idea = Compare les façons de parer l’échec : prendre, interposer une pièce ou fuir.
coach_principle_rescues = met { FORM($piece, "owned_role") } à l’abri
    .idea = Une de tes pièces est en danger.
coach_principle_guards = protège { FORM($piece, "owned") }
    .idea = Une de tes pièces a besoin d’être protégée.
coach_principle_covers = contrôle la case { FORM($piece, "square") }, où { FORM($piece, "owned_role") } veut aller
    .idea = Contrôle une case que vise l’adversaire.
coach_principle_blocks = occupe la case { FORM($piece, "square") } avant { FORM($piece, "owned_role") }
    .idea = Occupe une case avant l’adversaire.
coach_principle_sells =
    { FORM($piece, "gender") ->
        [feminine] obtient { FORM($price, "a") } contre { FORM($piece, "owned_role") }, perdue de toute façon
       *[masculine] obtient { FORM($price, "a") } contre { FORM($piece, "owned_role") }, perdu de toute façon
    }
    .idea = Une pièce est perdue : vends-la le plus cher possible.
coach_principle_strikes_back = gagne { $piece } en retour
    .idea = Réponds à la menace par une autre menace.
coach_principle_captures = prend { FORM($piece, "the_role") } sans risque
    .idea = Cherche une prise sans risque.
coach_principle_trades_when_ahead =
    { ID($mover) ->
        [side_you] échange des pièces, ce qui donne plus de poids à ton avantage matériel
       *[other] échange des pièces, ce qui donne plus de poids à l’avantage matériel { FORM($mover, "of") }
    }
    .idea = Tu as plus de matériel : cherche un échange.
coach_principle_removes_attacker = élimine { FORM($piece, "the_role") } qui attaquait
    .idea = Débarrasse-toi d’un attaquant.
coach_principle_damages_pawns = double { FORM($opponent, "pawns") }
    .idea = Cherche un échange qui abîme les pions adverses.
coach_principle_castles = éloigne { FORM($mover, "king") } du centre et met une tour en jeu
    .idea = Pense à la sécurité de ton roi.
coach_principle_develops = met une nouvelle pièce en jeu
    .idea = Mets une nouvelle pièce en jeu.
coach_principle_takes_centre = lutte pour le centre
    .idea = Lutte pour le centre.
coach_principle_pins = cloue { $pinned } sur { FORM($behind, "the_role") }
    .idea = Cherche un clouage.
coach_principle_chases = gagne un temps en attaquant { $piece }
    .idea = Gagne un temps en attaquant une pièce avec une autre qui vaut moins.
coach_principle_opens_king = ouvre une brèche dans les pions devant { FORM($opponent, "king") }
    .idea = Ouvre une brèche dans l’abri du roi adverse.
coach_principle_attacks_kings_pawns = attaque les pions devant { FORM($opponent, "king") }, pour ouvrir une colonne contre lui
    .idea = Sers-toi d’un pion pour ouvrir une colonne contre le roi adverse.
coach_principle_attacks_king = lance une attaque contre { FORM($opponent, "king") }, avec d’autres échecs à venir
    .idea = Attaque le roi.
coach_principle_stops_castling = oblige { FORM($opponent, "king") } à bouger, ce qui le prive du roque
    .idea = Empêche le roi adverse de roquer.
coach_principle_drives_king = force { FORM($opponent, "king") } à bouger
    .idea = Regarde les échecs que tu peux donner.
coach_principle_joins_attack = dirige une pièce de plus contre { FORM($opponent, "king") }
    .idea = Amène une autre pièce à l’attaque.
coach_principle_defends_king = amène un défenseur de plus auprès { FORM($mover, "of_king") }
    .idea = Ton roi aurait besoin d’un autre défenseur.
coach_principle_escape_square = ouvre une case de fuite pour { FORM($mover, "king") }
    .idea = Donne de l’air à ton roi.
coach_principle_open_file = place la tour sur une colonne qu’aucun { FORM($mover, "of_pawns") } ne bloque
    .idea = Profite d’une colonne ouverte.
coach_principle_seventh_row = amène la tour sur la rangée de départ { FORM($opponent, "of_pawns") }
    .idea = Fais entrer une pièce au cœur du camp adverse.
coach_principle_behind_pawn = met la tour à sa place, derrière le pion passé en { FORM($piece, "square") }
    .idea = Place-toi derrière le pion passé.
coach_principle_stops_pawn = surveille la route du pion passé en { FORM($piece, "square") }
    .idea = Arrête le pion passé.
coach_principle_pushes_passed_pawn = rapproche un pion passé de la promotion
    .idea = Un pion passé est fait pour avancer.
coach_principle_makes_passed_pawn = crée un pion passé, qu’aucun autre pion ne peut arrêter
    .idea = Crée un pion passé.
coach_principle_opposition = prend l’opposition, car les rois se font face et c’est à l’autre camp de jouer
    .idea = Prends l’opposition.
coach_principle_enters_square = fait entrer le roi dans le carré du pion en { FORM($piece, "square") }, assez près pour le rattraper
    .idea = Approche-toi assez pour rattraper le pion.
coach_principle_activates_king = met { FORM($mover, "king") } en jeu, comme il le faut en finale
    .idea = En finale, toutes les pièces doivent travailler.
coach_principle_frees = rend { FORM($piece, "owned_role") } plus libre de ses mouvements
    .idea = Donne plus de place à une de tes pièces.
coach_principle_gains_space = gagne de l’espace
    .idea = Gagne de l’espace.
coach_principle_waits = tient la position mieux que tout autre
    .idea = Aucun coup forçant ne marche ici : cherche un coup solide.

coach_flaw_threat = Maintenant, { $line }.
coach_flaw_wrong_taker = Prendre avec { FORM($role, "the") } met { FORM($piece, "owned_role") } en danger : { $line }.
coach_flaw_weakens_king = Ce pion abritait { FORM($mover, "king") }, qui est maintenant exposé à une attaque : { $line }.
coach_flaw_open_to_check = Ce coup découvre { FORM($mover, "king") } : { $line }, et la dame peut ensuite lui donner échec en { $square }.
coach_flaw_king_opened = Maintenant, { $line }, ce qui ouvre une brèche dans les pions devant { FORM($mover, "king") }.
coach_flaw_king_attacked = Maintenant, { FORM($mover, "king") } subit une attaque : { $line }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Maintenant, { FORM($mover, "king") } ne pourra plus roquer, et reste au centre.
       *[no] Maintenant, { $line }, donc { FORM($mover, "king") } ne pourra plus roquer, et reste au centre.
    }
coach_flaw_king_in_the_middle = Ce coup laisse { FORM($mover, "king") } au centre, où il est facile à attaquer.
coach_flaw_early_queen = La dame sort trop tôt, alors que { FORM($mover, "pieces") } ne sont pas encore développées, et elle risque d’être pourchassée.
coach_flaw_slow_development = Ce coup ne sort aucune nouvelle pièce, alors que { FORM($mover, "have") } encore { number_word } cavaliers ou fous sur leur case de départ.
coach_flaw_loses_time = Ce coup perd du temps : { $first } et chasse { FORM($piece, "owned_role") }.
coach_flaw_driven_away = Maintenant, { $first }, ce qui gagne de l’espace et repousse { FORM($piece, "owned_role") } à l’écart, en { $square }.
coach_flaw_gives_up_square =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($role, "your")) }
       *[other] { CAPITAL(FORM($role, "the")) } { FORM($mover, "of") }
    } { $is_outpost ->
        [yes] contrôlait la case { $square }, et maintenant { $line }, où aucun pion ne peut chasser cette pièce.
       *[no] contrôlait la case { $square }, et maintenant { $line }.
    }
coach_flaw_pin = Maintenant, { $line } et cloue { FORM($pinned, "owned") } sur { FORM($behind, "the_role") } : cette pièce clouée ne défend plus vraiment rien.
coach_flaw_centre = Ce coup abandonne le centre : { $line }.
coach_flaw_lets_piece_in =
    { ID($mover) ->
        [side_you] Ce coup laisse une pièce entrer dans ton camp : { $line }.
       *[other] Ce coup laisse une pièce entrer dans le camp { FORM($mover, "of") } : { $line }.
    }
coach_flaw_trades_when_behind = Ce coup échange des pièces alors que { FORM($opponent, "have") } plus de matériel, et chaque échange donne plus de poids à cet avantage.
coach_flaw_trades_attack_away =
    { ID($mover) ->
        [side_you] Ce coup échange les dames, ce qui met fin à ton attaque contre { FORM($opponent, "king") }.
       *[other] Ce coup échange les dames, ce qui met fin à l’attaque { FORM($mover, "of") } contre { FORM($opponent, "king") }.
    }
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] Ce coup abîme { FORM($mover, "pawns") } : le pion en { $square } est doublé.
       *[no] Maintenant, { $line }, ce qui abîme { FORM($mover, "pawns") } : le pion en { $square } est doublé.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes] Ce coup isole { FORM($mover, "pawn") } en { $square } : aucun autre pion ne pourra plus le défendre.
       *[no] Maintenant, { $line }, ce qui isole { FORM($mover, "pawn") } en { $square } : aucun autre pion ne peut le défendre.
    }
coach_flaw_shuts_in = Maintenant, { $line }, et { FORM($piece, "owned") } est à l’étroit, presque sans case sûre.
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] Après ce coup, { FORM($opponent, "have") } un pion passé en { $square }, qu’aucun pion ne peut arrêter.
       *[no] Maintenant, { $first }, et { FORM($opponent, "passed_pawn") } arrive en { $square }, sans aucun pion pour l’arrêter.
    }
coach_flaw_passed_pawn_runs = Maintenant, { FORM($opponent, "passed_pawn") } file en { $square }, et aucun pion ne peut l’arrêter.
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] Ce coup échange les dernières pièces, et la finale de pions est perdue pour { $mover }.
       *[no] Ce coup échange les dernières pièces, et la finale de pions est bien moins bonne pour { $mover }.
    }
coach_flaw_leaves_square = { CAPITAL(FORM($mover, "king")) } est maintenant hors du carré du pion en { FORM($piece, "square") }, trop loin pour le rattraper.
coach_flaw_opposition = Maintenant, { $line } et prend l’opposition : les rois se font face, et c’est { FORM($mover, "to") } de céder le passage.
coach_flaw_passive_king = Ce coup laisse { FORM($opponent, "king") } devenir le plus actif : il marche jusqu’en { $square }, près { FORM($mover, "of_pawns") }.
