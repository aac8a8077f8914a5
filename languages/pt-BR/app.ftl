app_name = Oakboard
app_version = Oakboard { $version }

board_name = Tabuleiro de xadrez
board_legal_move = lance legal
board_promotion = Promover a
board_square = { $square }, { $piece }
board_square_empty = { $square }, vazia
board_promotion_choice = { CAPITAL($role) }
board_move_made = { CAPITAL($side) }: { $action }.
board_check = Xeque.

side_label = { CAPITAL($side) }
piece_label = { CAPITAL($piece) }

app_pages = Páginas
tab_play = Jogar
tab_practice = Treino
tab_games = Partidas
tab_learn = Aprender
tab_progress = Progresso
tab_settings = Ajustes
button_dismiss = Dispensar

about_title = Sobre o Oakboard
about_motto = Xadrez sem conta e sem internet.
about_licence = É um software livre, sob a licença MIT ou a Apache 2.0, à sua escolha.
about_folder = Tudo o que ele guarda fica em { $folder }
about_translations = As traduções do inglês foram escritas por um modelo de linguagem, e nenhum falante nativo as revisou.
about_log = Se algo deu errado, envie o log junto com seu relato. Ele pode citar nomes de arquivos, mas não contém partidas.
about_save_log = Salvar o log

button_done = Pronto
button_close = Fechar
button_go_back = Voltar
button_more = Mais
button_first_move = Início da partida
button_previous_move = Lance anterior
button_next_move = Próximo lance
button_back_to_games = Voltar a Partidas
button_learn_more = Saiba mais
button_cancel = Cancelar
button_review = Revisar
button_take_back = Voltar o lance
button_undo = Desfazer
button_hint = Dica
button_moves = Lances
button_flip = Girar tabuleiro
button_resume = Retomar
button_start_game = Começar
button_try_again = Tentar de novo
button_analyse = Analisar
