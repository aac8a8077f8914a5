app_name = Oakboard
app_version = Oakboard { $version }

board_name = Шахматная доска
board_legal_move = возможный ход
board_promotion = Выбор фигуры для превращения
board_square = { $square }, { $piece }
board_square_empty = { $square }, пусто
board_promotion_choice = { CAPITAL($role) }
board_move_made = { CAPITAL($side) }: { $action }.
board_check = Шах.

side_label = { CAPITAL($side) }
    .gen = { FORM($side, "gen") }
piece_label = { CAPITAL($piece) }

app_pages = Разделы
tab_play = Игра
tab_practice = Практика
tab_games = Партии
tab_learn = Учёба
tab_progress = Успехи
tab_settings = Настройки
button_dismiss = Скрыть

about_title = О программе
about_motto = Шахматы без регистрации и без интернета.
about_licence = Это свободная программа под лицензией MIT или Apache 2.0, на твой выбор.
about_folder = Все её данные хранятся в папке { $folder }
about_translations = Переводы с английского сделаны языковой моделью, и носители языка их не проверяли.
about_log = Если что-то пошло не так, приложи журнал к сообщению об ошибке. В нём могут быть имена файлов, но партий нет.
about_save_log = Сохранить журнал

button_done = Готово
button_close = Закрыть
button_go_back = Назад
button_more = Ещё
button_first_move = Начало партии
button_previous_move = Предыдущий ход
button_next_move = Следующий ход
button_back_to_games = К партиям
button_learn_more = Подробнее
button_cancel = Отмена
button_review = Разбор
button_take_back = Вернуть ход
button_undo = Вернуть
button_hint = Подсказка
button_moves = Ходы
button_flip = Перевернуть доску
button_resume = Продолжить
button_start_game = Начать партию
button_try_again = Ещё раз
button_analyse = Анализ
