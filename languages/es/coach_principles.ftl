coach_principle_leaves_check = es la forma más segura de salir del jaque
    .idea = Compara las formas de salir del jaque: capturar, tapar o apartarse.
coach_principle_rescues = pone a salvo { FORM($piece, "al_owned_role") }
    .idea = Algo tuyo está en peligro.
coach_principle_guards = protege { FORM($piece, "al_owned") }
    .idea = Algo tuyo necesita protección.
coach_principle_covers = controla { FORM($piece, "square") }, adonde quiere ir { FORM($piece, "owned_role") }
    .idea = Controla una casilla que quiere el otro bando.
coach_principle_blocks = ocupa { FORM($piece, "square") } antes que { FORM($piece, "owned_role") }
    .idea = Ocupa una casilla antes que el otro bando.
coach_principle_sells = consigue { FORM($price, "un") } por { FORM($piece, "owned_role") }, que de todos modos estaba perdid{ FORM($piece, "o") }
    .idea = Saca lo que puedas por una pieza que está perdida.
coach_principle_strikes_back = consigue a cambio { FORM($piece, "el") }
    .idea = Responde a la amenaza con otra amenaza.
coach_principle_captures = captura { FORM($piece, "el_role") } sin riesgo
    .idea = Busca una captura segura.
coach_principle_trades_when_ahead =
    { ID($mover) ->
        [side_you] cambia piezas, y así tu ventaja de material pesa más
       *[other] cambia piezas, y así la ventaja de material de { FORM($mover, "object") } pesa más
    }
    .idea = Tienes más material, así que busca un cambio.
coach_principle_removes_attacker = elimina { FORM($piece, "al_role") } atacante
    .idea = Elimina a un atacante.
coach_principle_damages_pawns =
    { ID($opponent) ->
        [side_you] te deja con peones doblados
       *[other] deja a { FORM($opponent, "object") } con peones doblados
    }
    .idea = Busca un cambio que estropee los peones del otro bando.
coach_principle_castles = saca { FORM($mover, "al_king") } del centro y pone una torre en juego
    .idea = Ocúpate de la seguridad de tu rey.
coach_principle_develops = pone en juego una pieza nueva
    .idea = Pon en juego una pieza nueva.
coach_principle_takes_centre = lucha por el centro
    .idea = Lucha por el centro.
coach_principle_pins = clava { FORM($pinned, "el") } contra { FORM($behind, "el_role") }
    .idea = Busca una clavada.
coach_principle_chases = gana un tiempo al atacar { FORM($piece, "al") }
    .idea = Gana un tiempo atacando a una pieza con otra de menos valor.
coach_principle_opens_king = rompe el escudo de peones { FORM($opponent, "del_king") }
    .idea = Rompe el escudo del otro rey.
coach_principle_attacks_kings_pawns = ataca el escudo de peones { FORM($opponent, "del_king") }, para abrir una columna contra él
    .idea = Usa un peón para abrir una columna contra el otro rey.
coach_principle_attacks_king = inicia un ataque contra { FORM($opponent, "king") }, con más jaques en camino
    .idea = Lánzate contra el rey.
coach_principle_stops_castling = obliga { FORM($opponent, "al_king") } a moverse, de modo que ya no podrá enrocar
    .idea = Impide que el otro rey enroque.
coach_principle_drives_king = obliga { FORM($opponent, "al_king") } a moverse
    .idea = Mira qué jaques tienes.
coach_principle_joins_attack = suma una pieza más al ataque contra { FORM($opponent, "king") }
    .idea = Suma otra pieza al ataque.
coach_principle_defends_king = suma una pieza más a la defensa { FORM($mover, "del_king") }
    .idea = A tu rey le vendría bien otro defensor.
coach_principle_escape_square = le da { FORM($mover, "al_king") } una salida de la última fila
    .idea = Dale aire a tu rey.
coach_principle_open_file = pone la torre en una columna donde no le estorba ninguno de { FORM($mover, "pawns") }
    .idea = Aprovecha una columna abierta.
coach_principle_seventh_row = lleva la torre a la fila donde empiezan { FORM($opponent, "pawns") }
    .idea = Mete una pieza hasta el fondo de la posición rival.
coach_principle_behind_pawn = pone la torre donde debe estar, detrás del peón pasado de { FORM($piece, "square") }
    .idea = Ponte detrás del peón pasado.
coach_principle_stops_pawn = vigila el camino del peón pasado de { FORM($piece, "square") }
    .idea = Frena el peón pasado.
coach_principle_pushes_passed_pawn = acerca un peón pasado a la coronación
    .idea = Los peones pasados deben avanzar.
coach_principle_makes_passed_pawn = crea un peón pasado, que ningún otro peón puede frenar
    .idea = Crea un peón pasado.
coach_principle_opposition = gana la oposición: los reyes quedan frente a frente y le toca mover al otro bando
    .idea = Gana la oposición.
coach_principle_enters_square = entra en el cuadrado { FORM($piece, "del") }, lo bastante cerca para alcanzar{ FORM($piece, "lo") }
    .idea = Acércate lo bastante para alcanzar al peón.
coach_principle_activates_king = pone en juego { FORM($mover, "al_king") }, como pide un final
    .idea = En un final, todas las piezas tienen que trabajar.
coach_principle_frees = le da { FORM($piece, "al_owned_role") } más espacio para actuar
    .idea = Dale más espacio a una de tus piezas.
coach_principle_gains_space = gana espacio
    .idea = Gana algo de espacio.
coach_principle_waits = es lo que mejor sostiene la posición
    .idea = Aquí no funciona nada forzante, así que busca una jugada sólida.

coach_flaw_threat = Ahora { $line }.
coach_flaw_wrong_taker = Tras capturar con { FORM($role, "el") }, { FORM($piece, "owned_role") } está perdid{ FORM($piece, "o") }: { $line }.
coach_flaw_weakens_king = Ese peón protegía { FORM($mover, "al_king") }, que ahora queda expuesto al ataque: { $line }.
coach_flaw_open_to_check = Esto deja al descubierto { FORM($mover, "al_king") }: si { $line }, la dama puede darle jaque desde { $square }.
coach_flaw_king_opened = Ahora { $line }, lo que rompe el escudo de peones { FORM($mover, "del_king") }.
coach_flaw_king_attacked = Ahora { FORM($mover, "king") } sufre un ataque: { $line }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Ahora { FORM($mover, "king") } ya no podrá enrocar y se queda en el centro.
       *[no] Ahora { $line }, así que { FORM($mover, "king") } ya no podrá enrocar y se queda en el centro.
    }
coach_flaw_king_in_the_middle = Así { FORM($mover, "king") } se queda en el centro, donde es fácil atacarlo.
coach_flaw_early_queen =
    { ID($mover) ->
        [side_you] La dama sale demasiado pronto, con tus demás piezas aún en casa, y pueden perseguirla.
       *[other] La dama sale demasiado pronto, con las demás piezas { $mover } aún en casa, y pueden perseguirla.
    }
coach_flaw_slow_development =
    { ID($mover) ->
        [side_you] Así no sale ninguna pieza nueva, y { number_word } de tus caballos y alfiles siguen en casa.
       *[other] Así no sale ninguna pieza nueva, y { number_word } de los caballos y alfiles de { FORM($mover, "object") } siguen en casa.
    }
coach_flaw_loses_time = Así se pierde tiempo: { $first } y obliga { FORM($piece, "al_owned_role") } a retirarse.
coach_flaw_driven_away = Ahora { $first }, lo que gana espacio y empuja { FORM($piece, "al_owned_role") } hasta { $square }.
coach_flaw_gives_up_square =
    { ID($mover) ->
        [side_you] Tu { $role }
       *[other]
            { FORM($role, "gender") ->
                [feminine] La { $role } { FORM($mover, "feminine") }
               *[masculine] El { $role } { FORM($mover, "masculine") }
            }
    } controlaba { $square }, y ahora { $line }{ $is_outpost ->
        [yes] , donde ningún peón puede expulsar a esa pieza.
       *[no] .
    }
coach_flaw_pin = Ahora { $line } y clava { FORM($pinned, "owned") } contra { FORM($behind, "el_role") }, y una pieza clavada no defiende de verdad.
coach_flaw_centre = Así se cede el centro: { $line }.
coach_flaw_lets_piece_in =
    { ID($mover) ->
        [side_you] Esto deja entrar una pieza en tu mitad del tablero: { $line }.
       *[other] Esto deja entrar una pieza en el campo de { FORM($mover, "object") }: { $line }.
    }
coach_flaw_trades_when_behind =
    { ID($opponent) ->
        [side_you] Así se cambian piezas cuando tú tienes más material, y con cada cambio esa ventaja pesa más.
       *[other] Así se cambian piezas cuando { FORM($opponent, "subject") } tienen más material, y con cada cambio esa ventaja pesa más.
    }
coach_flaw_trades_attack_away =
    { ID($mover) ->
        [side_you] Así se cambian las damas, y se acaba tu ataque contra { FORM($opponent, "king") }.
       *[other] Así se cambian las damas, y se acaba el ataque de { FORM($mover, "object") } contra { FORM($opponent, "king") }.
    }
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] Esto estropea { FORM($mover, "pawns") }: el de { $square } queda doblado.
       *[no] Ahora { $line }, lo que estropea { FORM($mover, "pawns") }: el de { $square } queda doblado.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes] Esto aísla uno de { FORM($mover, "pawns") }, el de { $square }: ningún otro peón podrá defenderlo.
       *[no] Ahora { $line }, lo que aísla uno de { FORM($mover, "pawns") }, el de { $square }: ningún otro peón puede defenderlo.
    }
coach_flaw_shuts_in = Ahora { $line }, y { FORM($piece, "owned") } queda encerrad{ FORM($piece, "o") }, casi sin casillas seguras.
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] Esto crea un peón pasado para { FORM($opponent, "object") } en { $square }, y ningún peón puede frenarlo.
       *[no] Ahora { $first }, y { FORM($opponent, "passed_pawn") } llega a { $square }, sin ningún peón que lo frene.
    }
coach_flaw_passed_pawn_runs = Ahora { FORM($opponent, "passed_pawn") } corre hasta { $square }, y ningún peón puede frenarlo.
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] Así se cambian las últimas piezas, y el final de reyes y peones está perdido para { FORM($mover, "object") }.
       *[no] Así se cambian las últimas piezas, y el final de reyes y peones es mucho menos prometedor para { FORM($mover, "object") }.
    }
coach_flaw_leaves_square = Ahora { FORM($mover, "king") } está fuera del cuadrado { FORM($piece, "del") }, demasiado lejos para alcanzar{ FORM($piece, "lo") }.
coach_flaw_opposition = Ahora { $line } y gana la oposición: los reyes quedan frente a frente, y { FORM($mover, "king") } tiene que ceder el paso.
coach_flaw_passive_king = Así { FORM($opponent, "king") } pasa a ser el más activo: camina hasta { $square }, cerca de { FORM($mover, "pawns") }.
