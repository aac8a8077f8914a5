profiles_title = Профили
profiles_who = Кто играет?
profiles_alone = На этом устройстве играет кто-то ещё? У каждого профиля свои партии, рейтинг, курс и настройки.
profiles_open = Сменить профиль
profiles_add = Добавить профиль
profiles_back_up = Резервная копия всех профилей
profiles_deleted = Удалённые
profiles_kept =
    { $days ->
        [one] Удалённый профиль можно восстановить в течение { $days } дня.
       *[other] Удалённый профиль можно восстановить в течение { $days } дней.
    }
profile_unnamed = Игрок { $number }
profile_edit = Изменить профиль «{ $name }»
profile_edit_title = Изменить профиль
profile_name = Имя
profile_chip = Фишка
profile_chip_label = Фишка { $number }: { $role }
profile_save = Сохранить
profile_delete = Удалить
profile_delete_title = Удалить профиль «{ $name }»?
profile_delete_question =
    { $days ->
        [one] Профиль будет удалён вместе со всеми партиями, рейтингом и курсом. В течение { $days } дня его можно восстановить, а потом он будет стёрт.
       *[other] Профиль будет удалён вместе со всеми партиями, рейтингом и курсом. В течение { $days } дней его можно восстановить, а потом он будет стёрт.
    }
profile_undelete = Восстановить

partner_legend = Второй игрок
partner_guest = Гость
partner_manner = Когда партия закончится, она сохранится в обоих профилях.
status_named_won =
    { $is_checkmate ->
        [yes] Мат. Побеждает { $name }
       *[no] Побеждает { $name }
    }
status_named_to_move = Ходит { $name }
resign_named = { $name } сдаётся

backup_place_title = Чья это резервная копия?
backup_place_question = Данные из файла { $file } будут добавлены в профиль, который ты выберешь.
