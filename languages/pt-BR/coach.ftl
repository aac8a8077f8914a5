coach_best = Esse é o melhor lance.
coach_good = Esse é um bom lance.
coach_better = Era melhor { FORM($best, "action") }.
coach_better_because = Era melhor { FORM($best, "action") }, um lance que { $purpose }.
coach_better_mates = { CAPITAL(FORM($best, "action")) } daria xeque-mate.
coach_better_saves = { CAPITAL(FORM($best, "action")) } manteria { FORM($victim, "owned_role") } a salvo.
coach_hard_to_find =
    { ID($mover) ->
        [side_you] Quase ninguém com o seu rating teria visto isso.
       *[other] Quase ninguém com o rating { FORM($mover, "of") } teria visto isso.
    }

coach_only_move = Qualquer outro lance seria um erro.
coach_rarely_found =
    { ID($mover) ->
        [side_you] Poucos jogadores com o seu rating encontram esse lance.
       *[other] Poucos jogadores com o rating { FORM($mover, "of") } encontram esse lance.
    }
coach_mistake_not_repeated =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($mover, "the")) } errou nesta mesma posição em outra partida, mas desta vez não.
       *[other] { CAPITAL(FORM($mover, "the")) } erraram nesta mesma posição em outra partida, mas desta vez não.
    }

coach_repetition =
    { $at_once ->
        [yes] Com isso, a mesma posição aparece pela terceira vez: é só empate por repetição.
       *[no] Agora { $line }, e a mesma posição aparece pela terceira vez: é só empate por repetição.
    }
coach_stalemate_trick = Isso permite um truque de afogamento: { $line }, e capturar essa peça é afogamento, pois { FORM($opponent, "king") } não tem para onde ir.
coach_missed_repetition =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($mover, "the")) } deixou passar um empate por repetição: { $line }, e a mesma posição aparece pela terceira vez.
       *[other] { CAPITAL(FORM($mover, "the")) } deixaram passar um empate por repetição: { $line }, e a mesma posição aparece pela terceira vez.
    }
coach_missed_stalemate =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($mover, "the")) } deixou passar um empate por afogamento: { $line }, e capturar a peça que dá xeque afoga { FORM($mover, "king") }, que não tem para onde ir.
       *[other] { CAPITAL(FORM($mover, "the")) } deixaram passar um empate por afogamento: { $line }, e capturar a peça que dá xeque afoga { FORM($mover, "king") }, que não tem para onde ir.
    }
coach_missed_perpetual_check =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($mover, "the")) } deixou passar um empate por xeque perpétuo: { $line }, e o rei não consegue escapar dos xeques.
       *[other] { CAPITAL(FORM($mover, "the")) } deixaram passar um empate por xeque perpétuo: { $line }, e o rei não consegue escapar dos xeques.
    }

coach_stalemate = Isso é afogamento, que só dá empate: { FORM($opponent, "king") } não está em xeque, e nenhuma peça pode se mover.
coach_perpetual_check =
    { ID($opponent) ->
        [side_you] Agora { FORM($opponent, "the") } pode perseguir { FORM($mover, "king") } com xeques sem fim, o que só dá empate: tudo começa quando { $line }.
       *[other] Agora { FORM($opponent, "the") } podem perseguir { FORM($mover, "king") } com xeques sem fim, o que só dá empate: tudo começa quando { $line }.
    }

coach_own_king = Isso deixa { FORM($mover, "king") } exposto a ataques.
coach_attack_on_king = Isso desperdiça uma chance de atacar { FORM($opponent, "king") }.
coach_own_passed_pawn = Isso desperdiça a chance de ter um forte peão passado, que nenhum { FORM($opponent, "of_pawns") } pode parar.
coach_other_passed_pawn =
    { ID($opponent) ->
        [side_you] Isso torna perigoso o seu peão passado: nenhum { FORM($mover, "of_pawns") } pode pará-lo.
       *[other] Isso torna perigoso o peão passado { FORM($opponent, "of") }: nenhum { FORM($mover, "of_pawns") } pode pará-lo.
    }
coach_pawns = Isso enfraquece { FORM($mover, "pawns") }, que já não se defendem tão bem uns aos outros.
coach_activity =
    { ID($mover) ->
        [side_you] Isso deixa suas peças com menos liberdade do que poderiam ter.
       *[other] Isso deixa as peças { $mover } com menos liberdade do que poderiam ter.
    }

coach_allows_long_mate =
    { $is_ignored ->
        [yes] Isso ignora a ameaça de { FORM($motif, "bare") }, que começa quando { $line }.
       *[no] Isso permite { $motif }, que começa quando { $line }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] Isso ignora a ameaça de { FORM($motif, "bare") }: { $line_and_outcome }.
       *[no] Isso permite { $motif }: { $line_and_outcome }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } já estava sob ataque e continua em perigo: { $line_and_outcome }.
       *[no] Isso deixa { FORM($victim, "owned") } sob ataque: { $line_and_outcome }.
    }
coach_trade_allows_motif = A troca é equilibrada, mas permite { $motif }: { $line_and_outcome }.
coach_trade_allows = A troca é equilibrada, mas { $line_and_outcome }.
coach_allows = Agora { $line_and_outcome }.

coach_capture_ignored =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } já estava sob ataque, e agora { FORM($taker, "the") } { FORM($victim, "pronoun") } captura.
       *[no] { CAPITAL(FORM($victim, "owned")) } já estava sob ataque, e agora { FORM($taker, "the") } { FORM($victim, "pronoun") } captura: no fim das contas, { $outcome }.
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] Mover { FORM($moved, "the") } deixa { FORM($victim, "owned") } sem defesa, e { FORM($taker, "the") } { FORM($victim, "pronoun") } captura.
       *[no] Mover { FORM($moved, "the") } deixa { FORM($victim, "owned") } sem defesa, e { FORM($taker, "the") } { FORM($victim, "pronoun") } captura: no fim das contas, { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] Mover { FORM($moved, "the") } deixa { FORM($victim, "owned") } sem defensores suficientes, e { FORM($taker, "the") } { FORM($victim, "pronoun") } captura.
       *[no] Mover { FORM($moved, "the") } deixa { FORM($victim, "owned") } sem defensores suficientes, e { FORM($taker, "the") } { FORM($victim, "pronoun") } captura: no fim das contas, { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Mover { FORM($moved, "the") } abre caminho para { FORM($taker, "the") } capturar { FORM($victim, "owned") }.
       *[no] Mover { FORM($moved, "the") } abre caminho para { FORM($taker, "the") } capturar { FORM($victim, "owned") }: no fim das contas, { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] Nada defende { FORM($victim, "owned") }, então { FORM($taker, "the") } { FORM($victim, "pronoun") } captura.
       *[no] Nada defende { FORM($victim, "owned") }, então { FORM($taker, "the") } { FORM($victim, "pronoun") } captura: no fim das contas, { $outcome }.
    }
coach_capture_was_guarded =
    { FORM($bait, "gender") ->
        [feminine] { CAPITAL(FORM($bait, "the")) } estava defendida: { FORM($taker, "the") } recaptura, e { $outcome }.
       *[masculine] { CAPITAL(FORM($bait, "the")) } estava defendido: { FORM($taker, "the") } recaptura, e { $outcome }.
    }
coach_capture_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($taker, "the")) } captura { FORM($victim, "owned") }, que vale mais, e assim { $outcome }.
       *[no] { CAPITAL(FORM($victim, "owned")) } tem mais atacantes do que defensores: { FORM($taker, "the") } { FORM($victim, "pronoun") } captura, e { $outcome }.
    }

coach_missed_free_piece =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } deixou de ganhar { FORM($victim, "a") } de graça: nada defendia { FORM($victim, "owned") }, e { FORM($taker, "the") } podia capturá-l{ FORM($victim, "pronoun") }.
       *[other] { CAPITAL(FORM($winner, "the")) } deixaram de ganhar { FORM($victim, "a") } de graça: nada defendia { FORM($victim, "owned") }, e { FORM($taker, "the") } podia capturá-l{ FORM($victim, "pronoun") }.
    }
coach_missed_exchange =
    { ID($winner) ->
        [side_you]
            { $is_cheaper ->
                [yes] { CAPITAL(FORM($winner, "the")) } perdeu uma chance: { FORM($taker, "the") } pode capturar { FORM($victim, "owned") }, que vale mais, e { $outcome }.
               *[no] { CAPITAL(FORM($winner, "the")) } perdeu uma chance: { FORM($victim, "owned") } tem poucos defensores, então { FORM($taker, "the") } pode capturá-l{ FORM($victim, "pronoun") }, e { $outcome }.
            }
       *[other]
            { $is_cheaper ->
                [yes] { CAPITAL(FORM($winner, "the")) } perderam uma chance: { FORM($taker, "the") } pode capturar { FORM($victim, "owned") }, que vale mais, e { $outcome }.
               *[no] { CAPITAL(FORM($winner, "the")) } perderam uma chance: { FORM($victim, "owned") } tem poucos defensores, então { FORM($taker, "the") } pode capturá-l{ FORM($victim, "pronoun") }, e { $outcome }.
            }
    }
coach_missed_order =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } podia ganhar { FORM($victim, "owned") } fazendo antes um lance intermediário: { $line_and_outcome }.
       *[other] { CAPITAL(FORM($winner, "the")) } podiam ganhar { FORM($victim, "owned") } fazendo antes um lance intermediário: { $line_and_outcome }.
    }
coach_missed_long_mate =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } deixou passar { $motif }, que começa quando { $line }.
       *[other] { CAPITAL(FORM($winner, "the")) } deixaram passar { $motif }, que começa quando { $line }.
    }
coach_missed_motif =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } deixou passar { $motif }: { $line_and_outcome }.
       *[other] { CAPITAL(FORM($winner, "the")) } deixaram passar { $motif }: { $line_and_outcome }.
    }
coach_missed =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } perdeu uma chance: { $line_and_outcome }.
       *[other] { CAPITAL(FORM($winner, "the")) } perderam uma chance: { $line_and_outcome }.
    }

coach_cannot_take_back =
    { ID($defender) ->
        [side_you] { CAPITAL(FORM($defender, "the")) } não pode recapturar em { $square } com { FORM($role, "the") }, porque aí { $why }.
       *[other] { CAPITAL(FORM($defender, "the")) } não podem recapturar em { $square } com { FORM($role, "the") }, porque aí { $why }.
    }
coach_taking_back_no_help = Recapturar em { $square } não adianta, porque aí { $why }.
coach_cannot_take =
    { ID($defender) ->
        [side_you] { CAPITAL(FORM($defender, "the")) } não pode capturar { FORM($victim, "the") }, porque aí { $why }.
       *[other] { CAPITAL(FORM($defender, "the")) } não podem capturar { FORM($victim, "the") }, porque aí { $why }.
    }
coach_reply_fails = Se { $reply }, { $why }.
coach_reply_mate = { $line }, e é xeque-mate
coach_reply_long_mate = { $first }, o que leva a { $motif }

coach_idea_motif = Procure { $motif }.
coach_idea_free_piece = Procure algo que esteja sem defesa.
coach_idea_gain = Procure um jeito de ganhar material.
coach_idea_defend = { CAPITAL(FORM($opponent, "the")) } ameaçam { $threat }.
coach_idea_threaten = Procure um lance que crie uma ameaça.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = Esse lance { $purpose }.

coach_solution = Funciona porque { $line_and_outcome }.
coach_solution_free_piece = Funciona porque nada defendia { FORM($victim, "owned") }.
coach_solution_mate =
    { $back_rank ->
        [yes] Funciona porque { FORM($loser, "king") } está preso na última fileira pelas próprias peças, e nada pode bloquear o xeque.
       *[no] Funciona porque { FORM($loser, "king") } não tem mais nenhuma casa segura, e nada pode capturar ou bloquear o atacante.
    }

coach_warning = Cuidado: { FORM($opponent, "the") } ameaçam { $threat }.
coach_well_played = Foi bom { FORM($played, "action") }, um lance que { $purpose }.
coach_advice_early_queen = Desenvolva os cavalos e os bispos antes da dama, que é fácil de perseguir.
coach_advice_development = No começo da partida, tente desenvolver uma peça nova a cada lance.
coach_advice_king_cover = Os peões na frente do seu rei protegem melhor quando ficam onde começaram.
coach_advice_castling = Faça o roque cedo: rei no centro é fácil de atacar.
coach_advice_trades = Com menos material, mantenha as peças no tabuleiro. Cada troca ajuda o outro lado.
coach_advice_centre = Lute pelas quatro casas do centro com seus peões.
coach_advice_active_king = Quando restam poucas peças, seu rei vira um guerreiro. Avance com ele.

coach_story_turned = A partida virou no lance { $number }, quando { $slip }.
coach_story_win_slipped = A vitória escapou no lance { $number }, quando { $slip }.
coach_story_gradual =
    { ID($winner) ->
        [side_you] Nenhum erro decidiu esta partida sozinho: { FORM($winner, "the") } foi ganhando vantagem aos poucos.
       *[other] Nenhum erro decidiu esta partida sozinho: { FORM($winner, "the") } foram ganhando vantagem aos poucos.
    }
coach_story_off_the_board =
    { ID($winner) ->
        [side_you] { CAPITAL(FORM($winner, "the")) } venceu, mas no tabuleiro ainda havia jogo para { FORM($loser, "the") }.
       *[other] { CAPITAL(FORM($winner, "the")) } venceram, mas no tabuleiro ainda havia jogo para { FORM($loser, "the") }.
    }
coach_story_level = A partida termina sem vencedor, e nenhum erro jogou uma vitória fora.
coach_story_good_move =
    { ID($mover) ->
        [side_you] { CAPITAL(FORM($mover, "the")) } jogou bem no lance { $number }, ao { FORM($played, "action") }.
       *[other] { CAPITAL(FORM($mover, "the")) } jogaram bem no lance { $number }, ao { FORM($played, "action") }.
    }
coach_story_sound_run =
    { ID($mover) ->
        [side_you]
            { $count ->
                [one] { CAPITAL(FORM($mover, "the")) } fez um bom lance ao longo da partida.
               *[other] { CAPITAL(FORM($mover, "the")) } fez { $count } bons lances seguidos.
            }
       *[other]
            { $count ->
                [one] { CAPITAL(FORM($mover, "the")) } fizeram um bom lance ao longo da partida.
               *[other] { CAPITAL(FORM($mover, "the")) } fizeram { $count } bons lances seguidos.
            }
    }
coach_slip_loose =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } deixou { FORM($role, "a") } sem defesa
       *[other] { FORM($mover, "the") } deixaram { FORM($role, "a") } sem defesa
    }
coach_slip_allowed =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } permitiu { $motif }
       *[other] { FORM($mover, "the") } permitiram { $motif }
    }
coach_slip_lost =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } entregou { $material }
       *[other] { FORM($mover, "the") } entregaram { $material }
    }
coach_slip_missed =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } deixou passar { $motif }
       *[other] { FORM($mover, "the") } deixaram passar { $motif }
    }
coach_slip_missed_gain =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } perdeu a chance de ganhar { $material }
       *[other] { FORM($mover, "the") } perderam a chance de ganhar { $material }
    }
coach_slip_draw =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } permitiu o empate
       *[other] { FORM($mover, "the") } permitiram o empate
    }
coach_slip_move =
    { ID($mover) ->
        [side_you] { FORM($mover, "the") } errou ao { FORM($played, "action") }
       *[other] { FORM($mover, "the") } erraram ao { FORM($played, "action") }
    }
