coach_principle_leaves_check = é o jeito mais seguro de sair do xeque
    .idea = Compare os jeitos de sair do xeque: capturar, bloquear ou fugir.
coach_principle_rescues = tira { FORM($piece, "owned_role") } do perigo
    .idea = Uma peça sua está em perigo.
coach_principle_guards = protege { FORM($piece, "owned") }
    .idea = Uma peça sua precisa de proteção.
coach_principle_covers = controla { FORM($piece, "square") }, para onde { FORM($piece, "owned_role") } quer ir
    .idea = Controle uma casa que o outro lado quer.
coach_principle_blocks = ocupa { FORM($piece, "square") } antes que { FORM($piece, "owned_role") } chegue lá
    .idea = Ocupe uma casa antes do outro lado.
coach_principle_sells = troca { FORM($piece, "owned_role") }, que já não tem salvação, por { FORM($price, "a") }
    .idea = Consiga o que puder por uma peça que já está perdida.
coach_principle_strikes_back = ganha, em troca, { FORM($piece, "the") }
    .idea = Responda à ameaça com outra ameaça.
coach_principle_captures = captura { FORM($piece, "the_role") } com segurança
    .idea = Procure uma captura segura.
coach_principle_trades_when_ahead =
    { ID($mover) ->
        [side_you] troca peças, o que faz a sua vantagem material pesar mais
       *[other] troca peças, o que faz a vantagem material { FORM($mover, "of") } pesar mais
    }
    .idea = Você tem mais material, então procure uma troca.
coach_principle_removes_attacker = elimina { FORM($piece, "the_role") } que estava atacando
    .idea = Elimine um atacante.
coach_principle_damages_pawns = deixa { FORM($opponent, "the") } com peões dobrados
    .idea = Procure uma troca que estrague os peões do outro lado.
coach_principle_castles = tira { FORM($mover, "king") } do centro e põe uma torre em jogo
    .idea = Cuide da segurança do seu rei.
coach_principle_develops = põe mais uma peça em jogo
    .idea = Ponha mais uma peça em jogo.
coach_principle_takes_centre = luta pelo centro
    .idea = Lute pelo centro.
coach_principle_pins = crava { FORM($pinned, "the") } contra { FORM($behind, "the_role") }
    .idea = Procure uma cravada.
coach_principle_chases = ganha tempo atacando { FORM($piece, "the") }
    .idea = Ganhe tempo atacando uma peça com outra de menor valor.
coach_principle_opens_king = rompe o escudo de peões { FORM($opponent, "of_king") }
    .idea = Rompa o escudo do outro rei.
coach_principle_attacks_kings_pawns = ataca os peões na frente { FORM($opponent, "of_king") }, para abrir uma coluna contra ele
    .idea = Use um peão para abrir uma coluna contra o outro rei.
coach_principle_attacks_king = começa um ataque contra { FORM($opponent, "king") }, com mais xeques pela frente
    .idea = Vá atrás do rei.
coach_principle_stops_castling = obriga { FORM($opponent, "king") } a se mover e a perder o direito ao roque
    .idea = Impeça o outro rei de fazer o roque.
coach_principle_drives_king = obriga { FORM($opponent, "king") } a se mover
    .idea = Veja quais xeques você pode dar.
coach_principle_joins_attack = aponta mais uma peça para { FORM($opponent, "king") }
    .idea = Traga mais uma peça para o ataque.
coach_principle_defends_king = traz mais um defensor para perto { FORM($mover, "of_king") }
    .idea = Mais um defensor faria bem ao seu rei.
coach_principle_escape_square = abre uma saída da última fileira para { FORM($mover, "king") }
    .idea = Dê um respiro ao seu rei.
coach_principle_open_file = põe a torre em uma coluna que nenhum { FORM($mover, "of_pawns") } bloqueia
    .idea = Aproveite uma coluna aberta.
coach_principle_seventh_row = leva a torre para a fileira inicial { FORM($opponent, "of_pawns") }
    .idea = Invada a posição do outro lado com uma peça.
coach_principle_behind_pawn = põe a torre no lugar certo, atrás { FORM($piece, "of") }, que é um peão passado
    .idea = Fique atrás do peão passado.
coach_principle_stops_pawn = vigia o caminho { FORM($piece, "of") }, que é um peão passado
    .idea = Pare o peão passado.
coach_principle_pushes_passed_pawn = aproxima um peão passado da promoção
    .idea = Peão passado deve avançar.
coach_principle_makes_passed_pawn = cria um peão passado, que nenhum outro peão pode parar
    .idea = Crie um peão passado.
coach_principle_opposition = ganha a oposição: os reis ficam frente a frente, e o outro lado tem que jogar
    .idea = Ganhe a oposição.
coach_principle_enters_square = põe o rei no quadrado { FORM($piece, "of") }, perto o bastante para alcançá-l{ FORM($piece, "pronoun") }
    .idea = Chegue perto o bastante para alcançar o peão.
coach_principle_activates_king = põe { FORM($mover, "king") } em jogo, como o final exige
    .idea = No final, todas as peças têm que trabalhar.
coach_principle_frees = dá mais espaço para { FORM($piece, "owned_role") } agir
    .idea = Dê mais espaço a uma das suas peças.
coach_principle_gains_space = ganha espaço
    .idea = Ganhe espaço.
coach_principle_waits = sustenta a posição melhor do que qualquer outro
    .idea = Nenhum lance forçante funciona aqui, então procure um lance sólido.

coach_flaw_threat = Agora { $line }.
coach_flaw_wrong_taker = Capturar com { FORM($role, "the") } entrega { FORM($piece, "owned_role") }: { $line }.
coach_flaw_weakens_king = Esse peão protegia { FORM($mover, "king") }, que agora fica exposto a ataques depois que { $line }.
coach_flaw_open_to_check = Isso expõe { FORM($mover, "king") }: depois que { $line }, a dama pode dar xeque em { $square }.
coach_flaw_king_opened = Agora { $line }, o que rompe o escudo de peões { FORM($mover, "of_king") }.
coach_flaw_king_attacked = Agora { FORM($mover, "king") } fica sob ataque: { $line }.
coach_flaw_loses_castling =
    { $at_once ->
        [yes] Agora { FORM($mover, "king") } não pode mais fazer o roque e fica no centro.
       *[no] Agora { $line }, e assim { FORM($mover, "king") } não pode mais fazer o roque e fica no centro.
    }
coach_flaw_king_in_the_middle = Isso deixa { FORM($mover, "king") } no centro, onde é fácil atacá-lo.
coach_flaw_early_queen =
    { ID($mover) ->
        [side_you] A dama sai cedo demais, com suas outras peças ainda nas casas iniciais, e pode ser perseguida.
       *[other] A dama sai cedo demais, com as outras peças { $mover } ainda nas casas iniciais, e pode ser perseguida.
    }
coach_flaw_slow_development =
    { ID($mover) ->
        [side_you] Esse lance não desenvolve nenhuma peça, e { number_word } dos seus cavalos e bispos ainda estão nas casas iniciais.
       *[other] Esse lance não desenvolve nenhuma peça, e { number_word } dos cavalos e bispos { FORM($mover, "of") } ainda estão nas casas iniciais.
    }
coach_flaw_loses_time = Esse lance perde tempo: { $first } e expulsa { FORM($piece, "owned_role") } de lá.
coach_flaw_driven_away = Agora { $first }, o que ganha espaço e empurra { FORM($piece, "owned_role") } para { $square }.
coach_flaw_gives_up_square =
    { ID($mover) ->
        [side_you]
            { $is_outpost ->
                [yes] { CAPITAL(FORM($role, "your")) } controlava { $square }, e agora { $line }, de onde nenhum peão pode expulsar essa peça.
               *[no] { CAPITAL(FORM($role, "your")) } controlava { $square }, e agora { $line }.
            }
       *[other]
            { $is_outpost ->
                [yes] { CAPITAL(FORM($role, "the")) } { FORM($mover, "of") } controlava { $square }, e agora { $line }, de onde nenhum peão pode expulsar essa peça.
               *[no] { CAPITAL(FORM($role, "the")) } { FORM($mover, "of") } controlava { $square }, e agora { $line }.
            }
    }
coach_flaw_pin = Agora { $line } e crava { FORM($pinned, "owned") } contra { FORM($behind, "the_role") }. Na prática, a peça cravada não defende mais nada.
coach_flaw_centre = Isso entrega o centro: { $line }.
coach_flaw_lets_piece_in =
    { ID($mover) ->
        [side_you] Isso deixa uma peça entrar no seu campo: { $line }.
       *[other] Isso deixa uma peça entrar no campo { FORM($mover, "of") }: { $line }.
    }
coach_flaw_trades_when_behind =
    { ID($opponent) ->
        [side_you] Esse lance troca peças quando { FORM($opponent, "the") } tem mais material, e cada troca faz essa vantagem pesar mais.
       *[other] Esse lance troca peças quando { FORM($opponent, "the") } têm mais material, e cada troca faz essa vantagem pesar mais.
    }
coach_flaw_trades_attack_away =
    { ID($mover) ->
        [side_you] Esse lance troca as damas e acaba com o seu ataque contra { FORM($opponent, "king") }.
       *[other] Esse lance troca as damas e acaba com o ataque { FORM($mover, "of") } contra { FORM($opponent, "king") }.
    }
coach_flaw_doubled_pawns =
    { $at_once ->
        [yes] Isso estraga { FORM($mover, "pawns") }: o de { $square } fica dobrado.
       *[no] Agora { $line }, o que estraga { FORM($mover, "pawns") }: o de { $square } fica dobrado.
    }
coach_flaw_isolated_pawn =
    { $at_once ->
        [yes]
            { ID($mover) ->
                [side_you] Isso isola seu peão em { $square }: nenhum outro peão pode defendê-lo.
               *[other] Isso isola o peão { FORM($mover, "masculine") } em { $square }: nenhum outro peão pode defendê-lo.
            }
       *[no]
            { ID($mover) ->
                [side_you] Agora { $line }, o que isola seu peão em { $square }: nenhum outro peão pode defendê-lo.
               *[other] Agora { $line }, o que isola o peão { FORM($mover, "masculine") } em { $square }: nenhum outro peão pode defendê-lo.
            }
    }
coach_flaw_shuts_in =
    { FORM($piece, "gender") ->
        [feminine] Agora { $line }, e { FORM($piece, "owned") } fica encurralada, quase sem casas seguras.
       *[masculine] Agora { $line }, e { FORM($piece, "owned") } fica encurralado, quase sem casas seguras.
    }
coach_flaw_passed_pawn =
    { $at_once ->
        [yes] Isso deixa { FORM($opponent, "the") } com um peão passado em { $square }, que nenhum peão pode parar.
       *[no]
            { ID($opponent) ->
                [side_you] Agora { $first }, e seu peão passado chega a { $square }, sem nenhum peão que o detenha.
               *[other] Agora { $first }, e o peão passado { FORM($opponent, "of") } chega a { $square }, sem nenhum peão que o detenha.
            }
    }
coach_flaw_passed_pawn_runs =
    { ID($opponent) ->
        [side_you] Agora seu peão passado avança até { $square }, e nenhum peão pode pará-lo.
       *[other] Agora o peão passado { FORM($opponent, "of") } avança até { $square }, e nenhum peão pode pará-lo.
    }
coach_flaw_pawn_ending =
    { $is_lost ->
        [yes] Esse lance troca as últimas peças, e o final só de reis e peões está perdido para { FORM($mover, "the") }.
       *[no] Esse lance troca as últimas peças, e o final só de reis e peões é bem pior para { FORM($mover, "the") }.
    }
coach_flaw_leaves_square = Agora { FORM($mover, "king") } está fora do quadrado { FORM($piece, "of") }, longe demais para alcançá-l{ FORM($piece, "pronoun") }.
coach_flaw_opposition =
    { ID($mover) ->
        [side_you] Agora { $line } e ganha a oposição: os reis ficam frente a frente, e é a sua vez de ceder passagem.
       *[other] Agora { $line } e ganha a oposição: os reis ficam frente a frente, e é a vez { FORM($mover, "of") } de ceder passagem.
    }
coach_flaw_passive_king = Isso deixa { FORM($opponent, "king") } ficar mais ativo: ele caminha até { $square }, perto { FORM($mover, "of_pawns") }.
