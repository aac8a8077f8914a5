coach_best = Das ist der beste Zug.
coach_good = Das ist ein guter Zug.
coach_better = Besser war es, { FORM($best, "action") }.
coach_better_because = Besser war es, { FORM($best, "action") }. Das { $purpose }.
coach_better_mates = Besser war es, { FORM($best, "action") }. Das wäre Matt gewesen.
coach_better_saves = Besser war es, { FORM($best, "action") }. Das rettet { FORM($victim, "owned_role_acc") }.
coach_hard_to_find =
    { ID($mover) ->
        [side_you] Das hätte mit deiner Wertung kaum jemand gesehen.
       *[other] Das hätte kaum jemand gesehen, der so stark spielt wie { $mover }.
    }

coach_only_move = Jeder andere Zug wäre ein Fehler gewesen.
coach_rarely_found =
    { ID($mover) ->
        [side_you] Das finden mit deiner Wertung nur wenige.
       *[other] Das finden nur wenige, die so stark spielen wie { $mover }.
    }
coach_mistake_not_repeated = In genau dieser Stellung { FORM($mover, "has_inverted") } in einer anderen Partie einen Fehler gemacht, diesmal aber nicht.

coach_repetition =
    { $at_once ->
        [yes] Damit entsteht zum dritten Mal dieselbe Stellung. Das ist nur remis durch Stellungswiederholung.
       *[no] Jetzt { FORM($line, "inverted") }. Damit entsteht zum dritten Mal dieselbe Stellung, und das ist nur remis.
    }
coach_stalemate_trick = Das erlaubt einen Patt-Trick: { CAPITAL($line) }. Wird die Figur geschlagen, ist es Patt, denn { FORM($opponent, "own") } König kann nicht ziehen.
coach_missed_repetition = { CAPITAL(FORM($mover, "has")) } ein Remis durch Stellungswiederholung verpasst: { CAPITAL($line) }, und dieselbe Stellung ist zum dritten Mal entstanden.
coach_missed_stalemate = { CAPITAL(FORM($mover, "has")) } ein Remis durch einen Patt-Trick verpasst: { CAPITAL($line) }. Wird die Figur geschlagen, die Schach gibt, ist es Patt, denn { FORM($mover, "own") } König kann nicht ziehen.
coach_missed_perpetual_check = { CAPITAL(FORM($mover, "has")) } ein Remis durch Dauerschach verpasst: { CAPITAL($line) }, und der König entkommt den Schachgeboten nicht.

coach_stalemate = Das ist Patt und damit nur remis: { CAPITAL(FORM($opponent, "own")) } König steht nicht im Schach, und keine Figur kann ziehen.
coach_perpetual_check = { CAPITAL(FORM($opponent, "can")) } { FORM($mover, "own_dat") } König jetzt immer wieder Schach geben, und das ist nur remis. Zuerst { FORM($line, "inverted") }.

coach_own_king = Danach ist { FORM($mover, "own") } König leicht anzugreifen.
coach_attack_on_king = Das vergibt die Chance, { FORM($opponent, "own_acc") } König anzugreifen.
coach_own_passed_pawn = Das vergibt die Chance auf einen starken Freibauern, den keiner { FORM($opponent, "own_plural_gen") } Bauern aufhalten kann.
coach_other_passed_pawn = Das macht { FORM($opponent, "own_acc") } Freibauern gefährlich: Keiner { FORM($mover, "own_plural_gen") } Bauern kann ihn aufhalten.
coach_pawns = Danach sind { FORM($mover, "own_plural") } Bauern schwach und können einander schlechter decken.
coach_activity = Danach haben { FORM($mover, "own_plural") } Figuren weniger Spielraum, als möglich war.

coach_allows_long_mate =
    { $is_ignored ->
        [yes] Es drohte schon { $motif }, und dieser Zug tut nichts dagegen. Es beginnt so: { CAPITAL($line) }.
       *[no] Das erlaubt { FORM($motif, "acc") }. Es beginnt so: { CAPITAL($line) }.
    }
coach_allows_motif =
    { $is_ignored ->
        [yes] Es drohte schon { $motif }, und dieser Zug tut nichts dagegen: { CAPITAL($line_and_outcome) }.
       *[no] Das erlaubt { FORM($motif, "acc") }: { CAPITAL($line_and_outcome) }.
    }
coach_leaves_attacked =
    { $is_ignored ->
        [yes] { CAPITAL(FORM($victim, "owned")) } war schon angegriffen und ist es immer noch: { CAPITAL($line_and_outcome) }.
       *[no] Danach ist { FORM($victim, "owned") } angegriffen: { CAPITAL($line_and_outcome) }.
    }
coach_trade_allows_motif = Der Abtausch ist ausgeglichen, erlaubt aber { FORM($motif, "acc") }: { CAPITAL($line_and_outcome) }.
coach_trade_allows = Der Abtausch ist ausgeglichen, aber danach { FORM($line_and_outcome, "inverted") }.
coach_allows = Jetzt { FORM($line_and_outcome, "inverted") }.

coach_capture_ignored =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } war schon angegriffen, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") } jetzt.
       *[no] { CAPITAL(FORM($victim, "owned")) } war schon angegriffen, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") } jetzt. Insgesamt { $outcome }.
    }
coach_capture_left_unguarded =
    { $is_all ->
        [yes] Nach dem Zug { FORM($moved, "the_gen") } ist { FORM($victim, "owned") } ungedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }.
       *[no] Nach dem Zug { FORM($moved, "the_gen") } ist { FORM($victim, "owned") } ungedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }. Insgesamt { $outcome }.
    }
coach_capture_left_outnumbered =
    { $is_all ->
        [yes] Nach dem Zug { FORM($moved, "the_gen") } ist { FORM($victim, "owned") } nicht mehr oft genug gedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }.
       *[no] Nach dem Zug { FORM($moved, "the_gen") } ist { FORM($victim, "owned") } nicht mehr oft genug gedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }. Insgesamt { $outcome }.
    }
coach_capture_opened =
    { $is_all ->
        [yes] Der Zug { FORM($moved, "the_gen") } macht den Weg frei: { CAPITAL(FORM($taker, "the")) } schlägt { FORM($victim, "owned_acc") }.
       *[no] Der Zug { FORM($moved, "the_gen") } macht den Weg frei: { CAPITAL(FORM($taker, "the")) } schlägt { FORM($victim, "owned_acc") }. Insgesamt { $outcome }.
    }
coach_capture_unguarded =
    { $is_all ->
        [yes] { CAPITAL(FORM($victim, "owned")) } ist ungedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }.
       *[no] { CAPITAL(FORM($victim, "owned")) } ist ungedeckt, und { FORM($taker, "the") } schlägt { FORM($victim, "pronoun_acc") }. Insgesamt { $outcome }.
    }
coach_capture_was_guarded = { CAPITAL(FORM($bait, "the")) } war gedeckt: { CAPITAL(FORM($taker, "the")) } schlägt zurück, und so { $outcome }.
coach_capture_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($taker, "the")) } schlägt { FORM($victim, "owned_acc") }, { FORM($victim, "relative") } mehr wert ist. So { $outcome }.
       *[no] { CAPITAL(FORM($victim, "owned")) } hat mehr Angreifer als Verteidiger: { CAPITAL(FORM($taker, "the")) } schlägt { FORM($victim, "pronoun_acc") }, und so { $outcome }.
    }

coach_missed_free_piece = { CAPITAL(FORM($winner, "has")) } ein Geschenk übersehen: { CAPITAL(FORM($victim, "owned")) } war ungedeckt, und { FORM($taker, "the") } konnte { FORM($victim, "pronoun_acc") } schlagen.
coach_missed_exchange =
    { $is_cheaper ->
        [yes] { CAPITAL(FORM($winner, "has")) } eine Chance verpasst: { CAPITAL(FORM($taker, "the")) } kann { FORM($victim, "owned_acc") } schlagen, { FORM($victim, "relative") } mehr wert ist. So { $outcome }.
       *[no] { CAPITAL(FORM($winner, "has")) } eine Chance verpasst: { CAPITAL(FORM($victim, "owned")) } ist nicht oft genug gedeckt, also kann { FORM($taker, "the") } { FORM($victim, "pronoun_acc") } schlagen. So { $outcome }.
    }
coach_missed_order = { CAPITAL(FORM($winner, "has")) } die Chance verpasst, { FORM($victim, "owned_acc") } nach einem Zwischenzug zu gewinnen: { CAPITAL($line_and_outcome) }.
coach_missed_long_mate = { CAPITAL(FORM($winner, "has")) } { FORM($motif, "acc") } übersehen. Es beginnt so: { CAPITAL($line) }.
coach_missed_motif = { CAPITAL(FORM($winner, "has")) } { FORM($motif, "acc") } übersehen: { CAPITAL($line_and_outcome) }.
coach_missed = { CAPITAL(FORM($winner, "has")) } eine Chance verpasst: { CAPITAL($line_and_outcome) }.

coach_cannot_take_back = { CAPITAL(FORM($defender, "can")) } nicht mit { FORM($role, "the_dat") } auf { $square } zurückschlagen, denn dann { FORM($why, "inverted") }.
coach_taking_back_no_help = Auf { $square } zurückzuschlagen hilft nicht, denn dann { FORM($why, "inverted") }.
coach_cannot_take = { CAPITAL(FORM($defender, "can")) } { FORM($victim, "the_acc") } nicht schlagen, denn dann { FORM($why, "inverted") }.
coach_reply_fails = { CAPITAL(FORM($reply, "inverted")) }, dann { FORM($why, "inverted") }.
coach_reply_mate = { $line }, und das ist Matt
    .inverted = { FORM($line, "inverted") }, und das ist Matt
coach_reply_long_mate = { $first } und erzwingt { FORM($motif, "acc") }
    .inverted = { FORM($first, "inverted") } und erzwingt { FORM($motif, "acc") }

coach_idea_motif = Suche { FORM($motif, "acc") }.
coach_idea_free_piece = Suche eine Figur, die nicht gedeckt ist.
coach_idea_gain = Suche einen Weg, Material zu gewinnen.
coach_idea_defend = { CAPITAL($opponent) } { $threat }.
coach_idea_threaten = Suche einen Zug, der etwas droht.
coach_idea_principle = { FORM($principle, "idea") }
coach_purpose = Das { $purpose }.

coach_solution = Das funktioniert so: { CAPITAL($line_and_outcome) }.
coach_solution_free_piece = Das funktioniert, weil { FORM($victim, "owned") } ungedeckt war.
coach_solution_mate =
    { $back_rank ->
        [yes] Das funktioniert, weil die eigenen Figuren { FORM($loser, "own_acc") } König auf der Grundreihe einsperren und nichts dazwischenziehen kann.
       *[no] Das funktioniert, weil { FORM($loser, "own") } König kein sicheres Feld mehr hat und nichts den Angreifer schlagen oder dazwischenziehen kann.
    }

coach_warning = Vorsicht: { $opponent } { $threat }.
coach_well_played = Es war gut, { FORM($played, "action") }. Das { $purpose }.
coach_advice_early_queen = Bring Springer und Läufer vor der Dame ins Spiel, denn sie lässt sich leicht jagen.
coach_advice_development = Versuche am Anfang, mit jedem Zug eine neue Figur ins Spiel zu bringen.
coach_advice_king_cover = Die Bauern vor deinem König schützen ihn am besten, wenn sie stehen bleiben.
coach_advice_castling = Rochiere früh: In der Mitte ist der König leicht anzugreifen.
coach_advice_trades = Wenn du weniger Material hast, lass die Figuren auf dem Brett. Jeder Abtausch hilft dem Gegner.
coach_advice_centre = Kämpfe mit deinen Bauern um die vier Felder im Zentrum.
coach_advice_active_king = Sind nur noch wenige Figuren da, wird dein König zum Kämpfer. Bring ihn nach vorn.

coach_story_turned = Die Partie ist im { $number }. Zug gekippt: { CAPITAL($slip) }.
coach_story_win_slipped = Der Sieg wurde im { $number }. Zug verspielt: { CAPITAL($slip) }.
coach_story_gradual = Kein einzelner Fehler hat diese Partie entschieden: { CAPITAL(FORM($winner, "has")) } nach und nach die Oberhand gewonnen.
coach_story_off_the_board = { CAPITAL(FORM($winner, "has")) } gewonnen, obwohl auf dem Brett für { FORM($loser, "acc") } noch nichts verloren war.
coach_story_level = Am Ende steht keine Seite auf Gewinn, und kein Fehler hat einen Sieg verschenkt.
coach_story_good_move = Im { $number }. Zug { FORM($mover, "has_inverted") } gut daran getan, { FORM($played, "action") }.
coach_story_sound_run =
    { $count ->
        [one] { CAPITAL(FORM($mover, "has")) } auch einen soliden Zug gemacht.
       *[other] { CAPITAL(FORM($mover, "has")) } { $count } solide Züge in Folge gemacht.
    }
coach_slip_loose = { FORM($mover, "has") } { FORM($role, "a_acc") } ungedeckt gelassen
coach_slip_allowed = { FORM($mover, "has") } { FORM($motif, "acc") } zugelassen
coach_slip_lost = { FORM($mover, "has") } { $material } hergegeben
coach_slip_missed = { FORM($mover, "has") } { FORM($motif, "acc") } übersehen
coach_slip_missed_gain = { FORM($mover, "has") } die Chance verpasst, { $material } zu gewinnen
coach_slip_draw = { FORM($mover, "has") } ein Remis zugelassen
coach_slip_move = { FORM($mover, "has") } den Fehler gemacht, { FORM($played, "action") }
