profiles_title = Perfiles
profiles_who = ¿Quién juega?
profiles_alone = ¿Juega alguien más en este dispositivo? Cada perfil tiene sus propias partidas, puntuación, curso y ajustes.
profiles_open = Otro perfil
profiles_add = Añadir un perfil
profiles_back_up = Hacer copia de todos los perfiles
profiles_deleted = Eliminados
profiles_kept = Un perfil eliminado se puede recuperar durante { $days } días.
profile_unnamed = Jugador { $number }
profile_edit = Editar el perfil de { $name }
profile_edit_title = Editar el perfil
profile_name = Nombre
profile_chip = Ficha
profile_chip_label = Ficha { $number }: { $role }
profile_save = Guardar
profile_delete = Eliminar
profile_delete_title = ¿Eliminar el perfil de { $name }?
profile_delete_question = Con el perfil se van todas sus partidas, su puntuación y su curso. Puedes recuperarlo durante { $days } días; después se borra.
profile_undelete = Recuperar

partner_legend = El segundo jugador
partner_guest = Un invitado
partner_manner = Al terminar, la partida se guarda en los dos perfiles.
status_named_won =
    { $is_checkmate ->
        [yes] Jaque mate. Gana { $name }
       *[no] Gana { $name }
    }
status_named_to_move = Juega { $name }
resign_named = { $name }

backup_place_title = ¿De quién es esta copia?
backup_place_question = { $file } se combinará con el perfil que elijas.
