habit_loose_piece = Peças soltas
    .you = Você deixa uma peça solta
habit_ignored_threat = Ameaças não vistas
    .you = Você não vê uma ameaça
habit_allowed_fork = Cair em garfos
    .you = Você cai em um garfo
habit_allowed_tactic = Permitir cravadas e espetos
    .you = Você permite uma cravada, um espeto ou um golpe parecido
habit_allowed_mate = Permitir xeque-mate
    .you = Você permite um xeque-mate que dava para evitar
habit_missed_capture = Capturas não vistas
    .you = Você deixa passar algo que era só capturar
habit_missed_fork = Garfos não vistos
    .you = Você deixa passar um garfo
habit_missed_tactic = Cravadas e espetos não vistos
    .you = Você deixa passar uma cravada, um espeto ou um golpe parecido
habit_missed_mate = Mates não vistos
    .you = Você deixa passar um xeque-mate
habit_early_queen = Dama cedo demais
    .you = Você sai cedo com a dama
habit_king_in_the_middle = Rei esquecido no centro
    .you = Você deixa o rei no centro
habit_ending_mistake = Erros no final
    .you = Você erra em um final tranquilo

habit_rate = { FORM($habit, "you") }: a média é de { $rate } por partida. Entre jogadores com o seu rating, é de { $usual }, e entre os que têm 200 pontos a mais, de { $above }.
habit_share = { FORM($habit, "you") } em { $rate }% das suas partidas. Jogadores com o seu rating fazem isso em { $usual }%, e os que têm 200 pontos a mais, em { $above }%.
insights_more_needed =
    { $count ->
        [one] Falta uma partida para ser possível dizer algo sobre seus hábitos.
       *[other] Faltam { $count } partidas para ser possível dizer algo sobre seus hábitos.
    }
insights_basis = Com base nas suas últimas { NUMBER($games) } partidas, em comparação com jogadores de rating próximo de { $rating }.
insights_no_habit = Nenhum erro é claramente mais frequente do que o normal para o seu rating.
insights_costliest = Não é um hábito, mas está entre os erros que custam mais caro:

own_games_offer =
    { $count ->
        [one] Uma das suas partidas ainda não foi examinada em busca de hábitos.
       *[other] Deixe o treinador rever suas { NUMBER($count) } partidas e dizer o que você pode melhorar.
    }
own_games_start = Revisar minhas partidas
own_games_resume = Continuar
own_games_pause = Pausar
own_games_progress = Partidas revisadas: { NUMBER($done) } de { NUMBER($all) }
own_games_none = Jogue algumas partidas, ou importe as suas e diga qual é o seu nome nelas. Depois de vinte, o treinador pode dizer o que melhorar.
own_games_unreadable =
    { $count ->
        [one] Uma partida não pôde ser lida e ficou de fora.
       *[other] { NUMBER($count) } partidas não puderam ser lidas e ficaram de fora.
    }

habits_title = O que melhorar
habits_is_habit = Um hábito
habits_is_usual = Custa caro, mas não é hábito
habits_you = Você
habits_peers = Seu rating
habits_above = 200 a mais
habits_examples = Das suas partidas
habits_example = Lance { $number } de uma partida sua
habits_lesson = Ler a lição
habits_puzzles = Treinar isso
habits_trend = Mês a mês
habits_month = { $month }/{ $year }
insights_by_stage = Por fase da partida
insights_by_color = Por cor
insights_as_side = De { $side }
insights_by_opening = Por abertura
insights_opening = Abertura
insights_middlegame = Meio-jogo
insights_ending = Final
insights_stage_note = Cada barra mostra as partidas que terminaram nessa fase: vitórias, empates e derrotas, da esquerda para a direita.
insights_percent = { $percent }%
insights_accuracy = { $percent }% de precisão
insights_results = Vitórias { $won }, empates { $drawn }, derrotas { $lost }
insights_turnarounds = Posições ganhas e perdidas
insights_converted = Posições ganhas que você venceu
insights_saved = Posições perdidas que você salvou
insights_share = { NUMBER($part) } de { NUMBER($whole) }
insights_by_clock = Erros por tempo restante
insights_clock_plenty = Mais da metade
insights_clock_half = De 1/4 à metade
insights_clock_quarter = De 1/10 a 1/4
insights_clock_little = Menos de 1/10
insights_mistakes_in_100 = { $count } em 100 lances
