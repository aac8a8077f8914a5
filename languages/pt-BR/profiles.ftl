profiles_title = Perfis
profiles_who = Quem vai jogar?
profiles_alone = Mais alguém joga neste aparelho? Cada perfil tem suas próprias partidas, rating, curso e ajustes.
profiles_open = Trocar de perfil
profiles_add = Adicionar perfil
profiles_back_up = Fazer backup de todos os perfis
profiles_deleted = Excluídos
profiles_kept =
    { $days ->
        [one] Um perfil excluído pode ser recuperado por { $days } dia.
       *[other] Um perfil excluído pode ser recuperado por { $days } dias.
    }
profile_unnamed = Jogador { $number }
profile_edit = Editar { $name }
profile_edit_title = Editar perfil
profile_name = Nome
profile_chip = Ficha
profile_chip_label = Ficha { $number }: { $role }
profile_save = Salvar
profile_delete = Excluir
profile_delete_title = Excluir { $name }?
profile_delete_question =
    { $days ->
        [one] O perfil será excluído com todas as partidas, o rating e o curso. Você pode recuperá-lo por { $days } dia; depois, ele é apagado.
       *[other] O perfil será excluído com todas as partidas, o rating e o curso. Você pode recuperá-lo por { $days } dias; depois, ele é apagado.
    }
profile_undelete = Recuperar

partner_legend = O segundo jogador
partner_guest = Visitante
partner_manner = Ao terminar, a partida vai para os dois perfis.
status_named_won =
    { $is_checkmate ->
        [yes] Xeque-mate. { $name } venceu
       *[no] { $name } venceu
    }
status_named_to_move = Vez de { $name }
resign_named = { $name }

backup_place_title = De quem é este backup?
backup_place_question = O arquivo { $file } será mesclado ao perfil que você escolher.
