habit_loose_piece = Ungedeckte Figuren
    .you = lässt du eine Figur ungedeckt
habit_ignored_threat = Übersehene Drohungen
    .you = übersiehst du eine Drohung
habit_allowed_fork = Zugelassene Gabeln
    .you = läufst du in eine Gabel
habit_allowed_tactic = Zugelassene Fesselungen und Spieße
    .you = lässt du eine Fesselung, einen Spieß oder eine ähnliche Taktik zu
habit_allowed_mate = Zugelassenes Matt
    .you = lässt du ein vermeidbares Matt zu
habit_missed_capture = Verpasste Schlagzüge
    .you = übersiehst du etwas, das du einfach schlagen könntest
habit_missed_fork = Verpasste Gabeln
    .you = verpasst du eine Gabel
habit_missed_tactic = Verpasste Fesselungen und Spieße
    .you = verpasst du eine Fesselung, einen Spieß oder eine ähnliche Taktik
habit_missed_mate = Verpasstes Matt
    .you = verpasst du ein Matt
habit_early_queen = Frühe Damenzüge
    .you = bringst du deine Dame früh ins Spiel
habit_king_in_the_middle = König in der Mitte
    .you = lässt du deinen König in der Mitte
habit_ending_mistake = Fehler im Endspiel
    .you = machst du in einem ruhigen Endspiel einen Fehler

habit_rate = { $rate }-mal pro Partie { FORM($habit, "you") }. Anderen mit deiner Wertung passiert das { $usual }-mal, mit 200 Punkten mehr { $above }-mal.
habit_share = In { $rate } % deiner Partien { FORM($habit, "you") }. Bei anderen mit deiner Wertung sind es { $usual } %, mit 200 Punkten mehr { $above } %.
insights_more_needed =
    { $count ->
        [one] Es fehlt noch eine Partie, bis sich etwas über deine Gewohnheiten sagen lässt.
       *[other] Es fehlen noch { $count } Partien, bis sich etwas über deine Gewohnheiten sagen lässt.
    }
insights_basis = Aus deinen letzten { NUMBER($games) } Partien, verglichen mit anderen mit einer Wertung um { $rating }.
insights_no_habit = Nichts geht deutlich öfter schief als bei deiner Wertung üblich.
insights_costliest = Keine Gewohnheit, aber das kostet dich mit am meisten:

own_games_offer =
    { $count ->
        [one] Eine deiner Partien wurde noch nicht auf Gewohnheiten untersucht.
       *[other] Lass den Trainer deine { NUMBER($count) } Partien durchgehen. Er sagt dir, woran du arbeiten kannst.
    }
own_games_start = Meine Partien auswerten
own_games_resume = Weiter
own_games_pause = Pause
own_games_progress = Ausgewertete Partien: { NUMBER($done) } von { NUMBER($all) }
own_games_none = Spiel ein paar Partien oder importiere deine eigenen und gib deinen Namen an. Nach zwanzig kann dir der Trainer sagen, woran du arbeiten kannst.
own_games_unreadable =
    { $count ->
        [one] Eine Partie ließ sich nicht lesen und wird ausgelassen.
       *[other] { NUMBER($count) } Partien ließen sich nicht lesen und werden ausgelassen.
    }

habits_title = Woran du arbeiten kannst
habits_is_habit = Eine Gewohnheit
habits_is_usual = Teuer, aber keine Gewohnheit
habits_you = Du
habits_peers = Gleich stark
habits_above = 200 mehr
habits_examples = Aus deinen Partien
habits_example = Zug { $number } aus einer deiner Partien
habits_lesson = Lektion lesen
habits_puzzles = Üben
habits_trend = Monat für Monat
habits_month = { $month }/{ $year }
insights_by_stage = Nach Partiephase
insights_by_color = Nach Farbe
insights_as_side = Mit { $side }
insights_by_opening = Nach Eröffnung
insights_opening = Eröffnung
insights_middlegame = Mittelspiel
insights_ending = Endspiel
insights_stage_note = Jeder Balken zeigt die Partien, die dort endeten. Von links: gewonnen, remis, verloren.
insights_percent = { $percent } %
insights_accuracy = { $percent } % Genauigkeit
insights_results = { $won } gewonnen, { $drawn } remis, { $lost } verloren
insights_turnarounds = Gewinn- und Verluststellungen
insights_converted = Gewinnstellungen verwertet
insights_saved = Verluststellungen gerettet
insights_share = { NUMBER($part) } von { NUMBER($whole) }
insights_by_clock = Fehler nach Restzeit
insights_clock_plenty = Über die Hälfte
insights_clock_half = Viertel bis Hälfte
insights_clock_quarter = Zehntel bis Viertel
insights_clock_little = Unter einem Zehntel
insights_mistakes_in_100 = { $count } in 100 Zügen
