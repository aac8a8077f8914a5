today_title = Heute
today_minutes = Zeit pro Tag
today_begin = Loslegen
today_continue = Weiter
today_see_course = Ganzen Kurs ansehen
today_part_done = (erledigt)

today_missed =
    { $count ->
        [one] 1 falsch gelöste Übung
       *[other] { NUMBER($count) } falsch gelöste Übungen
    }
today_mistakes = { NUMBER($count) } Fehler aus deinen Partien
today_lines = { count_positions } aus deinem { $side }-Repertoire
today_next_lesson =
    { $count ->
        [one] Eine Lektion: { $lesson }
       *[other] { $count } Lektionen, ab „{ $lesson }“
    }
today_lessons =
    { $count ->
        [one] Eine Lektion
       *[other] { $count } Lektionen
    }
today_puzzles = { count_puzzles }: { $pattern }
today_game = Eine Partie gegen { $opponent }
today_game_played = Eine Partie
today_review = Die Auswertung dazu

today_done = Das war alles für heute.
today_learnt = Du hast die Lektion „{ $lesson }“ geschafft.
today_put_right = Du hast { count_positions } gelöst, die du vorher falsch hattest.
today_solved = Du hast { count_puzzles } gelöst.

calendar_title = Übungstage
calendar_days =
    { $count ->
        [0] Hier erscheinen die Tage, an denen du spielst oder übst.
       *[other] { count_days } in diesen fünf Wochen.
    }
calendar_weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

milestones_title = Meilensteine
milestone_first_mate = Setze in einer Partie matt
milestone_nothing_left_loose = Spiel eine ganze Partie, ohne eine Figur einzustellen
milestones_beaten = Du hast { $count } von { $all } Charakteren besiegt.
milestone_character =
    { $is_beaten ->
        [yes] { $opponent }, besiegt
       *[no] { $opponent }, noch nicht besiegt
    }
