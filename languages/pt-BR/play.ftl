status_your_move = Sua vez
status_to_move = { $player } jogam
status_confirming = Jogar este lance?
status_blunder = Erro grave
status_thinking = { $player } está pensando…
status_finding_hint = Procurando uma dica…
status_weighing_draw = { $player } está decidindo…
status_draw = Empate
status_stalemate = Rei afogado. Empate
status_lost =
    { $is_checkmate ->
        [yes] Xeque-mate. Você perdeu
       *[no] Você perdeu
    }
status_you_won =
    { $is_checkmate ->
        [yes] Xeque-mate. Você venceu
       *[no] Você venceu
    }
status_side_won =
    { $is_checkmate ->
        [yes] Xeque-mate. { CAPITAL($side) } vencem
       *[no] { CAPITAL($side) } vencem
    }

note_premove_refused = Seu pré-lance não foi jogado.
note_premove = Pré-lance: de { $from } para { $to }. Toque em uma casa vazia para cancelar.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Aperte Dica de novo para ver a peça.
note_hint_piece = { $idea } Use { FORM($piece, "your") }. Aperte Dica de novo para ver o lance.
play_coach_on = Deixar o treinador falar
play_coach_off = Silenciar o treinador
note_hint = Dica: { $action }.
note_attack = { CAPITAL(FORM($attacker, "the")) } ataca { LIST(FORM($targets, "your"), list_comma, list_and) }.
note_draw_declined = O computador acha que está melhor e recusa o empate.
note_typed_premove = Pré-lance: { $typed }. Aperte Esc para cancelar.
note_typed_in_the_past = Você estava vendo uma posição anterior, e esta é a posição atual. Digite seu lance de novo.
note_check = Xeque! { CAPITAL(FORM($checker, "the")) } ataca seu rei.
note_repeated_once = Esta posição já apareceu duas vezes. Na terceira, é empate.
note_moves_until_draw = Empate em { count_moves }, se não houver captura nem lance de peão.
note_en_passant_open = Só neste lance, seu peão em { $from } pode capturar o peão em { $victim } en passant, indo para { $to }.
note_en_passant_played = Foi uma captura en passant: seu peão andou duas casas até { $victim } e foi capturado como se tivesse parado em { $to }.
note_looking_back = Você está vendo uma posição anterior. A partida em si não mudou.
note_win_stands = No seu histórico fica o primeiro resultado desta partida: vitória.
note_draw_stands = No seu histórico fica o primeiro resultado desta partida: empate.
note_loss_stands = No seu histórico fica o primeiro resultado desta partida: derrota.
note_wins =
    { $count ->
        [1] Sua primeira vitória contra { FORM($level, "the") }!
       *[other] Já são { NUMBER($count) } vitórias contra { FORM($level, "the") }.
    }

ending_checkmate = { CAPITAL(FORM($loser, "king")) } está atacado { LIST(FORM($checkers, "by"), list_and) }, e nenhum lance pode salvá-lo.
ending_stalemate =
    { ID($stuck) ->
        [side_you] { CAPITAL(FORM($stuck, "the")) } não tem nenhum lance legal, mas { FORM($stuck, "king") } não está em xeque, então ninguém vence.
       *[other] { CAPITAL(FORM($stuck, "the")) } não têm nenhum lance legal, mas { FORM($stuck, "king") } não está em xeque, então ninguém vence.
    }
ending_insufficient_material = Nenhum dos lados tem peças suficientes para dar xeque-mate.
ending_repetition = A mesma posição apareceu três vezes.
ending_fifty_moves = Cada lado fez cinquenta lances sem captura nem lance de peão.
ending_resignation =
    { ID($loser) ->
        [side_you] { CAPITAL(FORM($loser, "the")) } abandonou a partida.
       *[other] { CAPITAL(FORM($loser, "the")) } abandonaram a partida.
    }
ending_agreement = Os dois lados concordaram com o empate.
ending_out_of_time =
    { ID($flagged) ->
        [side_you]
            { ID($opponent) ->
                [side_you] Seu tempo acabou, e { FORM($opponent, "the") } ainda tinha material para dar xeque-mate.
               *[other] Seu tempo acabou, e { FORM($opponent, "the") } ainda tinham material para dar xeque-mate.
            }
       *[other]
            { ID($opponent) ->
                [side_you] O tempo { FORM($flagged, "of") } acabou, e { FORM($opponent, "the") } ainda tinha material para dar xeque-mate.
               *[other] O tempo { FORM($flagged, "of") } acabou, e { FORM($opponent, "the") } ainda tinham material para dar xeque-mate.
            }
    }
ending_out_of_time_drawn =
    { ID($flagged) ->
        [side_you]
            { ID($opponent) ->
                [side_you] Seu tempo acabou, mas { FORM($opponent, "the") } não tinha como dar xeque-mate.
               *[other] Seu tempo acabou, mas { FORM($opponent, "the") } não tinham como dar xeque-mate.
            }
       *[other]
            { ID($opponent) ->
                [side_you] O tempo { FORM($flagged, "of") } acabou, mas { FORM($opponent, "the") } não tinha como dar xeque-mate.
               *[other] O tempo { FORM($flagged, "of") } acabou, mas { FORM($opponent, "the") } não tinham como dar xeque-mate.
            }
    }

resign_who = Quem abandona?
resign_side = { CAPITAL($side) }
resign_counts = Conta como derrota no seu histórico.
resign_does_not_count = A partida termina em derrota, mas seu histórico não muda.

player_bar_lost = Peças { $side } fora do tabuleiro: { LIST($pieces, list_comma) }
player_bar_lost_nothing = Peças { $side } fora do tabuleiro: nenhuma
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
       *[other] { $count } { FORM($role, "plural") }
    }

terms_shuffled = As peças da primeira fileira são embaralhadas.
terms_same_time = Cada lado tem { $time }.
terms_own_time = Você tem { $time }, e o computador tem { $other }.
terms_two_times = As brancas têm { $time }, e o outro lado tem { $other }.
terms_increment = Cada lance acrescenta { $bonus }.
terms_delay = A cada lance, o relógio espera { $bonus } antes de correr.
terms_seconds =
    { $count ->
        [0] { NUMBER($count) } segundos
        [one] { NUMBER($count) } segundo
       *[other] { NUMBER($count) } segundos
    }
terms_counts = Esta partida conta no seu histórico.
terms_does_not_count = Esta partida não conta no seu histórico.

kept_against_computer = Contra { FORM($level, "the") }, de { $side }
kept_set_up = A partir de uma posição
kept_just_now = agora mesmo
kept_minutes_ago = há { count_minutes }
kept_hours_ago = há { count_hours }
kept_days_ago = há { count_days }

result_won = Vitória
result_drawn = Empate
result_lost = Derrota
result_won_letter = V
result_drawn_letter = E
result_lost_letter = D
record_won_against = Vitória contra { FORM($level, "the") }
record_drawn_against = Empate contra { FORM($level, "the") }
record_lost_against = Derrota contra { FORM($level, "the") }
record_hints_used =
    { $count ->
        [0] Nenhuma dica usada
       *[other]
            { $count ->
                [one] { count_hints } usada
               *[other] { count_hints } usadas
            }
    }
suggestion_step_up = Três vitórias seguidas. Que tal subir um degrau?
suggestion_step_down = Três derrotas seguidas. Que tal descer um degrau?
suggestion_try = Enfrentar { FORM($level, "the") }

play_new_game = Novo jogo
play_resign = Abandonar
play_offer_draw = Propor empate
play_hide_pieces = Ocultar as peças
play_show_pieces = Mostrar as peças
resign_title = Abandonar esta partida?
draw_title = Aceitar o empate?
draw_question = A partida termina aqui se os dois jogadores concordarem.
draw_agree = Concordamos

play_confirm = Confirmar
play_on = Continuar
play_back_to_now = Posição atual
play_again = Revanche
stop_offer = Quer que o treinador pare o jogo quando você cometer um erro grave?
stop_accept = Sim, quero
welcome_decline = Não precisa
welcome_question = Quanto você sabe de xadrez?
welcome_new = Estou começando
welcome_knows_the_moves = Sei mover as peças
welcome_plays = Já jogo xadrez

moves_latest = Último lance
moves_type = Seu lance
moves_none = Nenhum lance ainda.

new_game_title = Novo jogo
new_game_opponent = Adversário
new_game_levels = Níveis
new_game_color = Você joga de
new_game_random_color = Tanto faz
new_game_more = Mais opções
new_game_play_to_mate = Jogar até o mate: o computador nunca abandona
new_game_play_to_mate_short = Até o mate
new_game_blindfold = Às cegas, com as peças ocultas
new_game_blindfold_short = Às cegas
new_game_variant = Posição inicial
new_game_standard = Normal
new_game_chess960 = Xadrez960
new_game_clock = Relógio
new_game_no_clock = Nenhum
new_game_kept = Guardadas para depois
new_game_in_progress = A partida em andamento
new_game_resign = Abandonar
new_game_keep = Guardar para depois

clock_none = Sem relógio
clock_other = Outro
clock_short_delay = { $minutes }, atraso { $seconds }
clock_own_minutes = Seus minutos
clock_computers_minutes = Minutos do computador
clock_minutes_of = Minutos { FORM($side, "of") }
clock_same = Iguais
clock_bonus = Segundos por lance
clock_bonus_kind = Na forma de
clock_increment = Acréscimo
clock_delay = Atraso
clock_bad_minutes = Informe os minutos com um número de { $least } a { $most }.
clock_bad_bonus = Informe os segundos com um número inteiro até { $most }.

record_title = Seu histórico
record_empty = Nenhuma partida terminada ainda. Cada uma contra o computador deixa uma marca aqui.
record_level = Adversário
record_clear = Limpar histórico
record_clear_title = Limpar seu histórico?
record_clear_warning = Todas as marcas, os totais e as dicas serão apagados, junto com seu rating. Não será possível recuperá-los.
record_clear_agree = Limpar

material_title = Os pontos
material_unit =
    { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
material_explained = São a soma das peças que cada lado ainda tem no tabuleiro. Cada lado começa com 39, e o sinal de mais mostra quem está na frente. Servem só de guia e nunca decidem o resultado.
