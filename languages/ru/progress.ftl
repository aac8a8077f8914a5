start_question = Насколько хорошо ты играешь?
start_new = Только начинаю
start_knows_the_moves = Знаю ходы
start_online = Играю онлайн
start_online_rating = Рейтинг там около { $rating }
start_from_games = Как в моих партиях
start_games_suggest =
    { $count ->
        [one] Судя по твоим ходам в { $count } импортированной партии, твой рейтинг — около { $rating }.
       *[other] Судя по твоим ходам в { $count } импортированных партиях, твой рейтинг — около { $rating }.
    }
start_use_estimate = Начать с него

rated_game = На рейтинг, если без возвратов и подсказок.
rated_game_watched = Партия рейтинговая, пока ты не вернёшь ход, не возьмёшь подсказку или тебя не остановит тренер.
rated_no_more = Эта партия не рейтинговая.
rated_result = Твой рейтинг: { $rating } ({ $change })
rated_help_title = Играть без рейтинга?
rated_undo_warning = Если вернуть ход, эта партия не изменит твой рейтинг. В статистику она всё равно пойдёт.
rated_hint_warning = С подсказкой эта партия не изменит твой рейтинг. В статистику она всё равно пойдёт.
rated_undo_agree = Вернуть ход
rated_hint_agree = Показать подсказку
rated_leave_title = Оставить рейтинговую партию?
rated_kept = Пока ты к ней не вернёшься, в рейтинге она считается поражением.

progress_rating = Твой рейтинг
progress_margin = ± { $margin }
progress_range = Скорее всего, твоя сила игры — от { $lowest } до { $highest }.
progress_not_begun = Это твой начальный рейтинг. Он уточнится примерно за восемь партий.
progress_provisional =
    { $count ->
        [one] Рейтинг рассчитан по { $count } рейтинговой партии и пока предварительный.
       *[other] Рейтинг рассчитан по { $count } рейтинговым партиям и пока предварительный.
    }
progress_settled =
    { $count ->
        [one] Рейтинг рассчитан по { NUMBER($count) } рейтинговой партии.
       *[other] Рейтинг рассчитан по { NUMBER($count) } рейтинговым партиям.
    }
progress_set_aside =
    { $count ->
        [one] { NUMBER($count) } неоконченная партия считается поражением, пока ты её не продолжишь.
        [few] { NUMBER($count) } неоконченные партии считаются поражениями, пока ты их не продолжишь.
       *[many] { NUMBER($count) } неоконченных партий считаются поражениями, пока ты их не продолжишь.
    }
progress_unrated_title = Какой у тебя уровень?
progress_unrated = Ответь на один вопрос и играй с равными по силе соперниками. Твой рейтинг уточнится примерно за восемь партий.
progress_back_to_game = К своей партии
progress_scale = Шкала рассчитана по партиям людей на Lichess. Это не официальный рейтинг. Партия с компьютером из обычной начальной позиции считается рейтинговой, если в ней не было возврата хода, подсказки или остановки тренером.
progress_graph = Партия за партией
progress_graph_label = Твой рейтинг изменился с { $first } до { $last }.
progress_graph_start = Начало
progress_graph_game = Партия { NUMBER($count) }
progress_by_opponent = Результаты по соперникам
progress_opponent = Соперник
