games_title = { $white } – { $black }
games_analysis = Análise
games_unfinished = Inacabada
games_select = Selecionar { $title }
games_has_notes = Notas
games_has_review = Revisada
games_first_won = Registrada como vitória: vale o primeiro resultado.
games_first_drawn = Registrada como empate: vale o primeiro resultado.
games_first_lost = Registrada como derrota: vale o primeiro resultado.

games_selected =
    { $count ->
        [0] { NUMBER($count) } selecionadas
        [one] { NUMBER($count) } selecionada
       *[other] { NUMBER($count) } selecionadas
    }
games_erase_warning =
    { $count ->
        [one] { count_games } será apagada para sempre. Seu histórico não muda.
       *[other] { count_games } serão apagadas para sempre. Seu histórico não muda.
    }
games_page = { NUMBER($page) } de { NUMBER($pages) }

order_label = Ordenar
order_newest = Mais recentes
order_oldest = Mais antigas
order_added_last = Últimas adicionadas
order_added_first = Primeiras adicionadas
order_longest = Mais longas
order_shortest = Mais curtas
order_opening_a_to_z = Abertura, de A a Z
order_opening_z_to_a = Abertura, de Z a A

names_offer = Você é { $name }?
names_offer_reason = Esse nome aparece na maioria das partidas que você importou. Se for o seu, elas mostram suas vitórias e derrotas e abrem do seu lado do tabuleiro.
names_accept = Sou eu
names_refuse = Não sou eu
names_title = Seus nomes
names_explanation = Uma partida importada com um destes nomes é sua: ela mostra se você venceu e abre do seu lado do tabuleiro.
names_none = Você ainda não informou nenhum nome.
names_new = Nome que você usa no jogo
names_add = Adicionar
names_remove = Remover { $name }
names_in_games =
    { $count ->
        [0] Em nenhuma partida ainda
       *[other] Em { count_games }
    }
names_advice = Uma partida importada conta como sua se tiver um dos seus nomes.

filter_you_as = De { $side }
filter_side_won = { CAPITAL($side) } venceram

chart_bar = { $name }: vitórias { $won }, empates { $drawn }, derrotas { $lost }
chart_wins = { $won } de { $total }
chart_undated =
    { $count ->
        [one] { NUMBER($count) } resultado antigo não tem data e só é contado por nível.
       *[other] { NUMBER($count) } resultados antigos não têm data e só são contados por nível.
    }

games_list = Suas partidas
games_import = Importar
games_paste = Colar
games_export_all = Exportar todas as partidas
games_back_up = Fazer backup de tudo
games_back_up_own = Fazer backup deste perfil
games_restore = Restaurar um backup
games_analysis_board = Tabuleiro de análise
games_editor = Montar uma posição
games_openings = Jogar uma abertura
games_select_all = Selecionar tudo
games_export = Exportar
games_delete = Excluir
games_undelete = Recuperar
games_erase = Apagar
games_erase_title = Apagar para sempre?
games_pages = Páginas de partidas
games_first_page = Primeira página
games_previous_page = Página anterior
games_next_page = Próxima página
games_last_page = Última página

games_none = Nenhuma partida ainda
games_none_advice = Toda partida que você joga fica guardada aqui. Você também pode importar um arquivo PGN, arrastá-lo para esta janela ou colá-lo.
games_none_deleted = Nada foi excluído
games_none_deleted_advice = Uma partida excluída fica aqui até você recuperá-la ou apagá-la.
games_no_match = Nenhuma partida encontrada
games_no_match_advice = Tente usar menos palavras ou um filtro mais amplo.
games_behind = Seus últimos lances ainda não estão nesta lista.

openings_search = Buscar aberturas
openings_search_hint = Nome, código ou lances
openings_no_match = Nenhuma abertura tem nome, código ou lances assim.

filter_search = Buscar partidas
filter_search_hint = Nome, abertura, ano
filter_open = Filtrar
filter_kind = Tipo
filter_all = Todas
filter_played = Jogadas aqui
filter_imported = Importadas
filter_analysis = Análises
filter_deleted = Excluídas
filter_level = Adversário
filter_any_level = Contra todos
filter_side = Cor
filter_any_side = Qualquer cor
filter_result = Resultado
filter_any_result = Todo resultado
filter_you_won = Você venceu
filter_you_lost = Você perdeu
filter_drawn = Empatadas
filter_unfinished = Inacabadas

chart_title = Seus resultados
chart_empty = Termine uma partida contra o computador, e suas vitórias, empates e derrotas aparecem aqui em gráficos, por período e por adversário.
chart_play = Jogar agora
chart_by_day = Por dia
chart_by_week = Por semana
chart_by_month = Por mês
chart_by_year = Por ano
chart_by_level = Vitórias por adversário
