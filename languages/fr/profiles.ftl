profiles_title = Profils
profiles_who = Qui joue ?
profiles_alone = Quelqu’un d’autre joue sur cet appareil ? Chaque profil a ses parties, son classement, son cours et ses réglages.
profiles_open = Changer de profil
profiles_add = Ajouter un profil
profiles_back_up = Sauvegarder tous les profils
profiles_deleted = Supprimés
profiles_kept = Un profil supprimé peut être récupéré pendant { $days } jours.
profile_unnamed = Joueur { $number }
profile_edit = Modifier { $name }
profile_edit_title = Modifier le profil
profile_name = Nom
profile_chip = Jeton
profile_chip_label = Jeton { $number } : { $role }
profile_save = Enregistrer
profile_delete = Supprimer
profile_delete_title = Supprimer { $name } ?
profile_delete_question = Le profil disparaît avec toutes ses parties, son classement et son cours. Tu peux le récupérer pendant { $days } jours, puis il sera effacé.
profile_undelete = Récupérer

partner_legend = Le deuxième joueur
partner_guest = Un invité
partner_manner = Une fois terminée, la partie est gardée dans les deux profils.
status_named_won =
    { $is_checkmate ->
        [yes] Mat. { $name } a gagné
       *[no] { $name } a gagné
    }
status_named_to_move = À { $name } de jouer
resign_named = { $name }

backup_place_title = À qui est cette sauvegarde ?
backup_place_question = Le fichier { $file } sera fusionné avec le profil que tu choisis.
