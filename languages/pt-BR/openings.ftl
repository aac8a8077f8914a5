opening_coded = { $eco } { $name }
count_chapters =
    { $count ->
        [0] { NUMBER($count) } capítulos
        [one] { NUMBER($count) } capítulo
       *[other] { NUMBER($count) } capítulos
    }
count_positions =
    { $count ->
        [0] { NUMBER($count) } posições
        [one] { NUMBER($count) } posição
       *[other] { NUMBER($count) } posições
    }

explorer_open = Explorar
explorer_sample = Partidas de quem
explorer_moves = Lances jogados aqui
sample_under = Rating abaixo de { $rating }
sample_between = Rating de { $from } a { $to }
sample_from = Rating a partir de { $rating }
sample_own = Minhas partidas de { $side }
sample_library = Todas as partidas da biblioteca
explorer_games = { NUMBER($count) }
explorer_rare = <1%
explorer_row = { $san }: { count_games }, ou { $percent }%.
explorer_scores = { CAPITAL(FORM($first, "the")) } venceram { $first_won }%, { FORM($second, "the") } venceram { $second_won }%, e houve { $drawn }% de empates.
explorer_in_repertoire = Está no seu repertório de { $side }.
explorer_people = Com base em { count_games } do Lichess. Lances raros ficam de fora.
explorer_too_few = Poucas partidas passaram por aqui, então não dá para dizer o que as pessoas jogam.
explorer_library = Com base em { count_games } da sua biblioteca.
explorer_none = Nenhuma partida da sua biblioteca continuou a partir daqui.
explorer_none_own = Nenhuma partida sua continuou a partir daqui. Uma partida importada passa a ser sua quando você informa seu nome em Partidas.
explorer_indexing = Suas partidas ainda estão sendo lidas: { $percent }% até agora.
explorer_list_games =
    { $count ->
        [one] Ver a partida que chegou aqui
       *[other] Ver as { count_games } que chegaram aqui
    }
explorer_read = Ler sobre esta abertura
explorer_add = Pôr no repertório de { $side }
explorer_added = A linha está no seu repertório de { $side }.
filter_position = Só partidas que chegaram a uma posição
filter_position_clear = Ver partidas com qualquer posição

line_play = Jogar a linha
line_next_move = Agora vem { $next }.
line_other_move = Essa é outra linha. Esta continua com { $next }.

practice_openings = Aberturas
practice_openings_about = Escolha seus primeiros lances e mantenha-os na memória com poucos minutos por dia.
repertoire_title = Repertório de { $side }
repertoire_not_begun = Não iniciado
repertoire_due_in_short =
    { $count ->
        [0] { NUMBER($count) } pendentes
        [one] { NUMBER($count) } pendente
       *[other] { NUMBER($count) } pendentes
    }
repertoire_new_in_short =
    { $count ->
        [0] { NUMBER($count) } novas
        [one] { NUMBER($count) } nova
       *[other] { NUMBER($count) } novas
    }
repertoire_due =
    { $count ->
        [0] { count_positions } pendentes
        [one] { count_positions } pendente
       *[other] { count_positions } pendentes
    }
repertoire_new = { count_positions } para aprender
repertoire_how_it_goes = Cada lance é mostrado uma vez e depois cobrado em intervalos cada vez maiores.
repertoire_seen = Você já viu { NUMBER($seen) } de { count_positions }.
repertoire_learn = Aprender
repertoire_drill = Treinar
repertoire_drill_named = Treinar seu repertório de { $side }
repertoire_drill_anyway = Treinar mesmo assim
repertoire_import = Importar PGN
repertoire_export = Exportar como PGN
repertoire_remove_all = Remover todos os capítulos
repertoire_add_line = Adicionar linha
repertoire_empty = Escolha suas aberturas
repertoire_empty_advice = O repertório reúne os lances que você pretende jogar. Use um dos nossos, jogue os seus lances no tabuleiro ou importe um estudo.
repertoire_chapters = Capítulos
repertoire_chapters_about = Abra um para ler ou alterar.
repertoire_back = Voltar ao repertório

starters_title = Prontos para usar
starter_add = Adicionar
starter_add_named = Adicionar { $name }
starter_e4 = 1. e4: Abertura Italiana
starter_e4_about = Posições abertas e ataques rápidos. A melhor escolha para começar.
starter_d4 = 1. d4: Sistema Londres
starter_d4_about = Um só esquema sólido contra quase tudo.
starter_against_e4 = Contra 1. e4: Jogo Aberto
starter_against_e4_about = Responda com 1… e5 e enfrente os ataques precoces.
starter_against_d4 = Contra 1. d4: Gambito da Dama Recusado
starter_against_d4_about = Segure o centro com 1… d5. Serve também contra 1. c4 e 1. { letter_knight }f3.

chapter_own_lines = Minhas linhas
chapter_unnamed = Capítulo
chapter_kept = Os lances vão para o seu repertório de { $side }
chapters_more =
    { $count ->
        [one] Ver mais (resta { count_chapters })
       *[other] Ver mais (restam { count_chapters })
    }
chapter_remove = Remover
chapter_remove_named = Remover { $name }
chapter_remove_title = Remover do repertório?
chapter_remove_warning = O capítulo “{ $name }” será removido para sempre. O que você aprendeu das posições dele fica guardado, caso você as adicione de novo.
chapters_remove_warning =
    { $count ->
        [one] { count_chapters } será removido para sempre. Se quiser uma cópia, exporte o repertório antes.
       *[other] { count_chapters } serão removidos para sempre. Se quiser uma cópia, exporte o repertório antes.
    }

coverage_title = Cobertura
coverage_about = Contra jogadores de rating próximo de { $rating }, você tem resposta até o lance { $moves } em { $percent }% das partidas.
coverage_by_move = Porcentagem de partidas com resposta, por lance
coverage_move = Lance { $number }
gaps_title = Os lances mais prováveis que ainda não têm resposta
gap_how_often =
    { $games ->
        [one] Na maioria das partidas
       *[other] Em 1 a cada { NUMBER($games) } partidas
    }

departures_title = Suas últimas partidas
departure_player = Você saiu do seu repertório com { $played }: nele, o lance é { $expected }.
departure_due = Essa posição está no treino de hoje.
departure_opponent = O adversário saiu do seu repertório com { $played }.
departure_line_ended = Você seguiu seu repertório até o fim, antes de { $played }.
departure_none = A partida não saiu do seu repertório.
departure_drill = Treinar
departure_add = Adicionar resposta

drill_your_move = O que você joga aqui?
drill_new_move = Novo: jogue { $answer }
drill_missed_move = Seu lance é { $answer }
drill_wrong = Esse não está no seu repertório
drill_right = Certo
drill_line_ends = Fim da linha
drill_words = { $words }
drill_so_far = Até aqui: { $moves }
drill_last_move = { $played }: { $words }
drill_missed =
    { $count ->
        [one] O lance que você errou volta em breve.
       *[other] Os { $count } lances que você errou voltam em breve.
    }
drill_next_line = Próxima linha
drill_play_on = Seguir jogando
