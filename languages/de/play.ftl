status_your_move = Du bist am Zug
status_to_move = { $player } am Zug
status_confirming = So ziehen?
status_blunder = Ein Patzer
status_thinking = { $player } denkt nach …
status_finding_hint = Tipp wird gesucht …
status_weighing_draw = { $player } überlegt …
status_draw = Remis
status_stalemate = Patt. Remis
status_lost =
    { $is_checkmate ->
        [yes] Matt. Du hast verloren
       *[no] Du hast verloren
    }
status_you_won =
    { $is_checkmate ->
        [yes] Matt. Du hast gewonnen
       *[no] Du hast gewonnen
    }
status_side_won =
    { $is_checkmate ->
        [yes] Matt. { $side } gewinnt
       *[no] { $side } gewinnt
    }

note_premove_refused = Dein vorgemerkter Zug wurde nicht gespielt.
note_premove = Vorgemerkt: { $from } nach { $to }. Zum Zurücknehmen tippe auf ein leeres Feld.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Noch einmal „Tipp“ zeigt die Figur.
note_hint_piece = { $idea } Nutze { FORM($piece, "your_acc") }. Noch einmal „Tipp“ zeigt den Zug.
play_coach_on = Trainer einschalten
play_coach_off = Trainer ausschalten
note_hint = Tipp: { $action }.
note_attack = { CAPITAL(FORM($attacker, "the")) } greift { LIST(FORM($targets, "your_acc"), list_comma, list_and) } an.
note_draw_declined = Der Computer glaubt, dass er besser steht, und lehnt das Remis ab.
note_typed_premove = Vorgemerkt: { $typed }. Zum Zurücknehmen drücke Esc.
note_typed_in_the_past = Du hast eine frühere Stellung angesehen. So steht die Partie jetzt. Gib deinen Zug noch einmal ein.
note_check = Schach! { CAPITAL(FORM($checker, "the")) } greift deinen König an.
note_repeated_once = Diese Stellung ist jetzt zweimal vorgekommen. Beim dritten Mal ist es remis.
note_moves_until_draw = Noch { count_moves } bis zum Remis, wenn nichts geschlagen wird und kein Bauer zieht.
note_en_passant_open = Nur in diesem Zug darf dein Bauer auf { $from } den Bauern auf { $victim } en passant schlagen, indem er nach { $to } zieht.
note_en_passant_played = Das war en passant: Dein Bauer zog mit einem Doppelschritt nach { $victim } und wurde geschlagen, als stünde er auf { $to }.
note_looking_back = Du siehst eine frühere Stellung. An der Partie hat sich nichts geändert.
note_win_stands = In deiner Bilanz bleibt das erste Ergebnis dieser Partie: ein Sieg.
note_draw_stands = In deiner Bilanz bleibt das erste Ergebnis dieser Partie: ein Remis.
note_loss_stands = In deiner Bilanz bleibt das erste Ergebnis dieser Partie: eine Niederlage.
note_wins =
    { $count ->
        [1] Dein erster Sieg gegen { $level }!
       *[other] Das sind schon { NUMBER($count) } Siege gegen { $level }.
    }

ending_checkmate = { CAPITAL(FORM($loser, "own")) } König wird { LIST(FORM($checkers, "by"), list_and) } angegriffen, und kein Zug kann ihn retten.
ending_stalemate = { CAPITAL(FORM($stuck, "has")) } keinen erlaubten Zug, aber { FORM($stuck, "own") } König steht nicht im Schach. Also gewinnt niemand.
ending_insufficient_material = Keine Seite hat noch genug Figuren zum Mattsetzen.
ending_repetition = Dieselbe Stellung ist dreimal vorgekommen.
ending_fifty_moves = Beide Seiten haben fünfzig Züge gemacht, ohne zu schlagen oder einen Bauern zu ziehen.
ending_resignation = { CAPITAL(FORM($loser, "has")) } aufgegeben.
ending_agreement = Beide Seiten haben sich auf Remis geeinigt.
ending_out_of_time = { CAPITAL(FORM($flagged, "has")) } die Zeit überschritten, und { FORM($opponent, "has") } noch genug Material zum Mattsetzen.
ending_out_of_time_drawn = { CAPITAL(FORM($flagged, "has")) } die Zeit überschritten, aber { FORM($opponent, "can") } auf keine Weise mehr mattsetzen.

resign_who = Wer gibt auf?
resign_side = { $side } gibt auf
resign_counts = Das zählt in deiner Bilanz als Niederlage.
resign_does_not_count = Die Partie endet als Niederlage. Deine Bilanz ändert sich nicht.

player_bar_lost = Geschlagene Figuren von { $side }: { LIST($pieces, list_comma) }
player_bar_lost_nothing = Geschlagene Figuren von { $side }: keine
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
       *[other] { $count } { FORM($role, "plural") }
    }

terms_shuffled = Die Grundreihe wird gemischt.
terms_same_time = Jede Seite hat { $time }.
terms_own_time = Du hast { $time }, der Computer hat { $other }.
terms_two_times = Weiß hat { $time }, die andere Seite hat { $other }.
terms_increment = Für jeden Zug gibt es { $bonus } dazu.
terms_delay = Die Uhr wartet bei jedem Zug { $bonus }, bevor sie läuft.
terms_seconds =
    { $count ->
        [one] { NUMBER($count) } Sekunde
       *[other] { NUMBER($count) } Sekunden
    }
terms_counts = Diese Partie zählt für deine Bilanz.
terms_does_not_count = Diese Partie zählt nicht für deine Bilanz.

kept_against_computer = Gegen { $level }, mit { $side }
kept_set_up = Aus einer Stellung
kept_just_now = gerade eben
kept_minutes_ago = vor { count_minutes }
kept_hours_ago = vor { count_hours }
kept_days_ago =
    { $count ->
        [one] vor { NUMBER($count) } Tag
       *[other] vor { NUMBER($count) } Tagen
    }

result_won = Sieg
result_drawn = Remis
result_lost = Niederlage
result_won_letter = S
result_drawn_letter = R
result_lost_letter = N
record_won_against = Sieg gegen { $level }
record_drawn_against = Remis gegen { $level }
record_lost_against = Niederlage gegen { $level }
record_hints_used = { count_hints } genutzt
suggestion_step_up = Drei Siege in Folge. Bereit für die nächste Stufe?
suggestion_step_down = Drei Niederlagen in Folge. Wie wäre es eine Stufe leichter?
suggestion_try = { $level } ausprobieren

play_new_game = Neue Partie
play_resign = Aufgeben
play_offer_draw = Remis anbieten
play_hide_pieces = Figuren verbergen
play_show_pieces = Figuren zeigen
resign_title = Diese Partie aufgeben?
draw_title = Auf Remis einigen?
draw_question = Die Partie endet hier, wenn beide einverstanden sind.
draw_agree = Einverstanden

play_confirm = Bestätigen
play_on = Weiterspielen
play_back_to_now = Zur Partie
play_again = Noch eine
stop_offer = Soll dich der Trainer nach einem Patzer stoppen?
stop_accept = Ja, bitte
welcome_decline = Nein, danke
welcome_question = Wie gut kennst du Schach?
welcome_new = Ich bin ganz neu
welcome_knows_the_moves = Ich kenne die Züge
welcome_plays = Ich spiele schon

moves_latest = Letzter Zug
moves_type = Zugeingabe
moves_none = Noch keine Züge.

new_game_title = Neue Partie
new_game_opponent = Gegner
new_game_levels = Spielstärken
new_game_color = Du spielst mit
new_game_random_color = Zufall
new_game_more = Weitere Optionen
new_game_play_to_mate = Bis zum Matt: Der Computer gibt nie auf
new_game_play_to_mate_short = Bis zum Matt
new_game_blindfold = Blindschach, mit verborgenen Figuren
new_game_blindfold_short = Blindschach
new_game_variant = Grundstellung
new_game_standard = Normal
new_game_chess960 = Chess960
new_game_clock = Uhr
new_game_no_clock = Ohne
new_game_kept = Für später aufgehoben
new_game_in_progress = Die laufende Partie
new_game_resign = Aufgeben
new_game_keep = Für später aufheben

clock_none = Ohne Uhr
clock_other = Andere
clock_short_delay = { $minutes }, Verzögerung { $seconds }
clock_own_minutes = Deine Minuten
clock_computers_minutes = Minuten des Computers
clock_minutes_of = Minuten für { $side }
clock_same = Gleich
clock_bonus = Sekunden pro Zug
clock_bonus_kind = Als
clock_increment = Gutschrift
clock_delay = Verzögerung
clock_bad_minutes = Gib die Minuten als Zahl von { $least } bis { $most } an.
clock_bad_bonus = Gib die Sekunden als ganze Zahl bis { $most } an.

record_title = Deine Bilanz
record_empty = Noch keine beendeten Partien. Jede Partie gegen den Computer wird hier eingetragen.
record_level = Gegner
record_clear = Bilanz löschen
record_clear_title = Deine Bilanz löschen?
record_clear_warning = Alle Einträge, Summen und Tipps werden gelöscht, und deine Wertung auch. Sie lassen sich nicht zurückholen.
record_clear_agree = Löschen

material_title = Die Punkte
material_unit =
    { $count ->
        [one] Punkt
       *[other] Punkte
    }
material_explained = Sie sind die Summe der Figuren, die eine Seite noch auf dem Brett hat. Jede Seite beginnt mit 39, und ein Plus zeigt, wer vorn liegt. Sie sind nur ein Anhaltspunkt und entscheiden nie die Partie.
