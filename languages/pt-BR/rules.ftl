refusal_game_over = A partida acabou, então não dá para fazer mais lances.
refusal_unreadable = Isso não parece um lance: tente algo como e4, { letter_knight }f3, O-O ou e2e4.
refusal_ambiguous =
    { FORM($role, "gender") ->
        [feminine] Suas { FORM($role, "plural") } em { $first } e { $second } podem ir para { $to }, então diga qual, como em { $first }{ $to }.
       *[masculine] Seus { FORM($role, "plural") } em { $first } e { $second } podem ir para { $to }, então diga qual, como em { $first }{ $to }.
    }
refusal_promotion_missing = O peão que chega a { $to } tem que virar dama, torre, bispo ou cavalo: escolha uma peça.
refusal_no_piece = Não há nenhuma peça em { $square }.
refusal_no_such_piece = Você não tem { FORM($role, "a") } que possa ir para { $square }.
refusal_not_your_piece = { CAPITAL(FORM($piece, "the")) } é { FORM($side, "of") }, e a vez é { FORM($turn, "of") }.
refusal_own_piece = { CAPITAL(FORM($occupant, "your_role")) } está em { FORM($occupant, "square") }, e você não pode capturar uma peça sua.
refusal_wrong_shape =
    { ID($role) ->
        [role_pawn] O peão anda uma casa para a frente, ou duas se estiver na fileira inicial, então não pode ir de { $from } para { $to }.
        [role_knight] O cavalo anda em L, duas casas em uma direção e uma para o lado, então não pode ir de { $from } para { $to }.
        [role_bishop] O bispo só anda pelas diagonais, então não pode ir de { $from } para { $to }.
        [role_rook] A torre só anda pelas fileiras e colunas, então não pode ir de { $from } para { $to }.
        [role_queen] A dama só anda pelas fileiras, colunas e diagonais, então não pode ir de { $from } para { $to }.
       *[role_king] O rei anda uma casa de cada vez, então não pode ir de { $from } para { $to }.
    }
refusal_blocked = { CAPITAL(FORM($piece, "your_role")) } não pode pular { FORM($blocker, "the") }.
refusal_pawn_blocked_next = Seu peão está bloqueado { FORM($blocker, "by") }: o peão não pula peças nem captura para a frente.
refusal_pawn_blocked = Seu peão está bloqueado { FORM($blocker, "by") }: o peão nunca captura para a frente.
refusal_pawn_backward = Seu peão em { $pawn } não pode voltar: os peões só andam para a frente.
refusal_pawn_nothing_to_take = O peão só anda na diagonal para capturar, e não há nada para capturar em { $to }.
refusal_pawn_double_step = O peão só pode andar duas casas a partir da fileira inicial, e o seu já está em { $pawn }.
refusal_en_passant_expired = É tarde demais para capturar o peão em { $victim } en passant: isso só vale logo depois que ele anda duas casas.
refusal_pinned =
    { FORM($piece, "gender") ->
        [feminine] { CAPITAL(FORM($piece, "your_role")) } está cravada: esse lance deixaria { FORM($pinner, "the") } atacar seu rei.
       *[masculine] { CAPITAL(FORM($piece, "your_role")) } está cravado: esse lance deixaria { FORM($pinner, "the") } atacar seu rei.
    }
refusal_still_in_check = Seu rei está levando xeque { FORM($checker, "of") }, e esse lance não resolve isso.
refusal_capture_into_check = Seu rei não pode capturar em { $to }, porque { FORM($attacker, "the") } defende essa casa.
refusal_into_check = Seu rei não pode ir para { $to }, onde seria atacado { FORM($attacker, "by") }.
refusal_kings_adjacent = Os dois reis nunca podem ficar lado a lado, e { $to } é vizinha do rei em { $other_king }.
refusal_castle_king_moved = Você não pode fazer o roque, porque seu rei já se moveu.
refusal_castle_rook_moved = Você não pode fazer o roque desse lado, porque a torre de { $home } já se moveu.
refusal_castle_no_right = Você não tem direito ao roque { $wing } nesta posição.
refusal_castle_no_rook = Você não tem torre em { $home } para fazer o roque.
refusal_castle_blocked = Você não pode fazer o roque enquanto { FORM($blocker, "the") } estiver no caminho.
refusal_castle_in_check = Não se pode fazer o roque em xeque, e { FORM($checker, "the") } está dando xeque.
refusal_castle_through_check = Seu rei passaria por { $square }, casa atacada { FORM($attacker, "by") }.
refusal_castle_into_check = Seu rei iria parar em { $square }, casa atacada { FORM($attacker, "by") }.

fen_empty = o FEN está vazio
fen_too_many_fields = o FEN tem { $count } campos, e o máximo é seis
fen_rows = o campo do tabuleiro precisa de 8 fileiras e tem { $count }
fen_row_length = a fileira { $row } do campo do tabuleiro não tem 8 casas
fen_symbol = o campo do tabuleiro contém { $symbol }, que não é letra de peça nem número de 1 a 8
fen_turn = o campo de quem joga deve ser w ou b
fen_castling = o campo do roque contém { $symbol }, mas só aceita K, Q, k, q, letras de colunas ou um hífen
fen_en_passant = o campo de en passant deve ser uma casa da terceira ou da sexta fileira, ou um hífen
fen_halfmove_clock = o campo da contagem de meios-lances deve ser um número inteiro de 0 a 65535
fen_move_number = o campo do número do lance deve ser um número inteiro de 0 a 65535
fen_kings =
    { $count ->
        [0] { FORM($side, "the") } não têm rei e precisam de exatamente um
       *[other] { FORM($side, "the") } têm { $count } reis e precisam de exatamente um
    }
fen_pawn_on_end_row = há um peão em { $square }, e nenhum peão pode ficar na primeira ou na última fileira
fen_waiting_side_in_check = { FORM($side, "the") } estão em xeque, mas não é a vez delas
