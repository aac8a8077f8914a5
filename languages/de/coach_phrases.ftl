coach_piece =
    { ID($role) ->
        [role_king] { $role }
       *[other] { $role } auf { $square }
    }
    .the =
        { ID($role) ->
            [role_king] { FORM($role, "the") }
           *[other] { FORM($role, "the") } auf { $square }
        }
    .the_acc =
        { ID($role) ->
            [role_king] { FORM($role, "the_acc") }
           *[other] { FORM($role, "the_acc") } auf { $square }
        }
    .the_gen =
        { ID($role) ->
            [role_king] { FORM($role, "the_gen") }
           *[other] { FORM($role, "the_gen") } auf { $square }
        }
    .owned =
        { FORM($role, "gender") ->
            [feminine] { FORM($owner, "own_e") } { coach_piece }
           *[masculine] { FORM($owner, "own") } { coach_piece }
        }
    .owned_acc =
        { ID($role) ->
            [role_king] { FORM($owner, "own_acc") } König
            [role_queen] { FORM($owner, "own_e") } Dame auf { $square }
           *[other] { FORM($owner, "own_acc") } { FORM($role, "oblique") } auf { $square }
        }
    .owned_role =
        { FORM($role, "gender") ->
            [feminine] { FORM($owner, "own_e") } { $role }
           *[masculine] { FORM($owner, "own") } { $role }
        }
    .owned_role_acc =
        { FORM($role, "gender") ->
            [feminine] { FORM($owner, "own_e") } { $role }
           *[masculine] { FORM($owner, "own_acc") } { FORM($role, "oblique") }
        }
    .role_acc = { FORM($role, "the_acc") }
    .role_dat = { FORM($role, "the_dat") }
    .unguarded_acc =
        { FORM($role, "gender") ->
            [feminine] eine ungedeckte { $role }
           *[masculine] einen ungedeckten { FORM($role, "oblique") }
        }
    .attacking_acc =
        { FORM($role, "gender") ->
            [feminine] die angreifende { $role }
           *[masculine] den angreifenden { FORM($role, "oblique") }
        }
    .pronoun =
        { FORM($role, "gender") ->
            [feminine] sie
           *[masculine] er
        }
    .pronoun_acc =
        { FORM($role, "gender") ->
            [feminine] sie
           *[masculine] ihn
        }
    .relative =
        { FORM($role, "gender") ->
            [feminine] die
           *[masculine] der
        }
    .square = { $square }

## A clause is a main clause. Its inverted form begins with the verb, to follow "jetzt" or "dann". An action is an infinitive with "zu".

coach_move_castle = { FORM($piece, "owned_role") } rochiert
    .inverted = rochiert { FORM($piece, "owned_role") }
    .action = { $wing } zu rochieren
coach_move_capture_promotion = { FORM($piece, "owned_role") } schlägt { FORM($victim, "the_acc") } mit Umwandlung in { FORM($promotion, "a_acc") }
    .inverted = schlägt { FORM($piece, "owned_role") } { FORM($victim, "the_acc") } mit Umwandlung in { FORM($promotion, "a_acc") }
    .action = { FORM($victim, "the_acc") } zu schlagen und dabei in { FORM($promotion, "a_acc") } umzuwandeln
coach_move_promotion = { FORM($piece, "owned_role") } verwandelt sich auf { $to } in { FORM($promotion, "a_acc") }
    .inverted = verwandelt sich { FORM($piece, "owned_role") } auf { $to } in { FORM($promotion, "a_acc") }
    .action = auf { $to } in { FORM($promotion, "a_acc") } umzuwandeln
coach_move_capture = { FORM($piece, "owned_role") } schlägt { FORM($victim, "the_acc") }
    .inverted = schlägt { FORM($piece, "owned_role") } { FORM($victim, "the_acc") }
    .action = mit { FORM($piece, "role_dat") } { FORM($victim, "the_acc") } zu schlagen
coach_move_capture_check = { FORM($piece, "owned_role") } schlägt mit Schach { FORM($victim, "the_acc") }
    .inverted = schlägt { FORM($piece, "owned_role") } mit Schach { FORM($victim, "the_acc") }
    .action = mit { FORM($piece, "role_dat") } { FORM($victim, "the_acc") } zu schlagen
coach_move_recapture =
    { $is_check ->
        [yes] { FORM($piece, "owned_role") } schlägt mit Schach zurück
       *[no] { FORM($piece, "owned_role") } schlägt zurück
    }
    .inverted =
        { $is_check ->
            [yes] schlägt { FORM($piece, "owned_role") } mit Schach zurück
           *[no] schlägt { FORM($piece, "owned_role") } zurück
        }
coach_move_check = { FORM($piece, "owned_role") } zieht mit Schach nach { $to }
    .inverted = zieht { FORM($piece, "owned_role") } mit Schach nach { $to }
    .action = mit { FORM($piece, "role_dat") } auf { $to } Schach zu geben
coach_move_quiet = { FORM($piece, "owned_role") } zieht nach { $to }
    .inverted = zieht { FORM($piece, "owned_role") } nach { $to }
    .action = { FORM($piece, "role_acc") } nach { $to } zu ziehen

coach_move_twin_capture =
    .action = mit { FORM($piece, "role_dat") } von { FORM($piece, "square") } zu schlagen
coach_move_twin =
    .action = { FORM($piece, "role_acc") } von { FORM($piece, "square") } nach { $to } zu ziehen

coach_motif_fork = eine Gabel
    .acc = eine Gabel
    .following = anschließender Gabel
coach_motif_pin = eine Fesselung
    .acc = eine Fesselung
    .following = anschließender Fesselung
coach_motif_skewer = ein Spieß
    .acc = einen Spieß
    .following = anschließendem Spieß
coach_motif_discovered_attack = ein Abzugsangriff
    .acc = einen Abzugsangriff
    .following = anschließendem Abzugsangriff
coach_motif_decoy = eine Hinlenkung mit { FORM($motif, "following") }
    .acc = { coach_motif_decoy }
coach_motif_x_ray = ein Röntgenangriff (eine Figur deckt eine andere durch eine gegnerische hindurch)
    .acc = einen Röntgenangriff (eine Figur deckt eine andere durch eine gegnerische hindurch)
coach_motif_in_between_move = ein Zwischenzug
    .acc = einen Zwischenzug
coach_motif_mate =
    { $count ->
        [1] ein Matt
       *[other] ein Matt in { number_word } Zügen
    }
    .acc = { coach_motif_mate }
coach_motif_back_rank_mate =
    { $count ->
        [1] ein Grundreihenmatt
       *[other] ein Grundreihenmatt in { number_word } Zügen
    }
    .acc = { coach_motif_back_rank_mate }

## A threat has its own verb, since only an infinitive takes a comma after it.

coach_threat_mate = droht Matt mit { FORM($role, "the_dat") } auf { $square }
coach_threat_long_mate = droht, { FORM($first, "action") } und in { number_word } Zügen mattzusetzen
coach_threat_capture = droht, { FORM($victim, "owned_acc") } zu schlagen
coach_threat_either = droht, entweder { FORM($victim, "owned_acc") } oder { FORM($other, "the_acc") } zu schlagen
coach_threat_shut_in = droht, { FORM($victim, "owned_acc") } zu schlagen, { FORM($victim, "relative") } kaum noch Felder hat
coach_threat_pinned = droht, { FORM($victim, "owned_acc") } zu schlagen, { FORM($victim, "relative") } an den König gefesselt ist
coach_threat_by_another = droht, { FORM($victim, "owned_acc") } mit { FORM($taker, "role_dat") } von { FORM($taker, "square") } zu schlagen
coach_threat_fork = droht eine Gabel mit { FORM($role, "the_dat") } auf { $square }
coach_threat_trap = droht, { FORM($victim, "owned_acc") } zu fangen
coach_threat_promotion = droht, einen Bauern umzuwandeln
coach_threat_piece = droht, { FORM($first, "action") } und so { FORM($role, "a_acc") } zu gewinnen
coach_threat_material = droht, { FORM($first, "action") } und so Material zu gewinnen

coach_line_then = { LIST($lead, list_comma) }, und { $last }
    .inverted = geht es so weiter: { CAPITAL(LIST($lead, list_comma)) }, und { $last }
coach_line_then_more = { $first }; { $rest }
    .inverted = { FORM($first, "inverted") }; { $rest }
coach_line_at_last = { LIST($lead, list_comma) }, und am Ende { FORM($last, "inverted") }
    .inverted = geht es so weiter: { CAPITAL(LIST($lead, list_comma)) }, und am Ende { FORM($last, "inverted") }

coach_line_attack = { $first } und greift { FORM($victim, "owned_acc") } an
    .inverted = { FORM($first, "inverted") } und greift { FORM($victim, "owned_acc") } an
coach_line_second_attack = { $first } und greift { FORM($victim, "owned_acc") } an, während auch { FORM($other, "the") } angegriffen ist
    .inverted = { FORM($first, "inverted") } und greift { FORM($victim, "owned_acc") } an, während auch { FORM($other, "the") } angegriffen ist
coach_line_second_discovery = { $first }, greift { FORM($victim, "owned_acc") } an und macht zugleich den Weg frei, sodass { FORM($attacker, "the") } { FORM($other, "the_acc") } angreift
    .inverted = { FORM($first, "inverted") }, greift { FORM($victim, "owned_acc") } an und macht zugleich den Weg frei, sodass { FORM($attacker, "the") } { FORM($other, "the_acc") } angreift
coach_line_mate_at_last = { $first }; am Ende setzt { FORM($role, "the") } auf { $square } matt
coach_line_threat = { $first } und { $threat }
    .inverted = { FORM($first, "inverted") } und { $threat }
coach_line_fork = { $first } und greift zugleich { FORM($one, "owned_acc") } und { FORM($other, "the_acc") } an
    .inverted = { FORM($first, "inverted") } und greift zugleich { FORM($one, "owned_acc") } und { FORM($other, "the_acc") } an
coach_line_skewer =
    { $is_mover ->
        [yes] { $first } und greift { FORM($front, "owned_acc") } an, und dahinter steht { FORM($behind, "the") }
       *[no] { $first }, { FORM($attacker, "the") } greift { FORM($front, "owned_acc") } an, und dahinter steht { FORM($behind, "the") }
    }
    .inverted =
        { $is_mover ->
            [yes] { FORM($first, "inverted") } und greift { FORM($front, "owned_acc") } an, und dahinter steht { FORM($behind, "the") }
           *[no] { FORM($first, "inverted") }, { FORM($attacker, "the") } greift { FORM($front, "owned_acc") } an, und dahinter steht { FORM($behind, "the") }
        }
coach_line_pin =
    { $is_mover ->
        [yes] { $first }, und { FORM($pinned, "owned") } kann nicht wegziehen, ohne { FORM($behind, "role_acc") } dahinter preiszugeben
       *[no] { $first }, und { FORM($pinned, "owned") } kann nicht wegziehen, weil sonst { FORM($pinner, "the") } { FORM($behind, "role_acc") } angreift
    }
    .inverted =
        { $is_mover ->
            [yes] { FORM($first, "inverted") }, und { FORM($pinned, "owned") } kann nicht wegziehen, ohne { FORM($behind, "role_acc") } dahinter preiszugeben
           *[no] { FORM($first, "inverted") }, und { FORM($pinned, "owned") } kann nicht wegziehen, weil sonst { FORM($pinner, "the") } { FORM($behind, "role_acc") } angreift
        }
coach_line_pinned_guard =
    { $is_mover ->
        [yes] { $first }, und { FORM($pinned, "owned") } kann nicht auf { $square } schlagen, ohne { FORM($behind, "role_acc") } dahinter preiszugeben
       *[no] { $first }, und { FORM($pinned, "owned") } kann nicht auf { $square } schlagen, weil sonst { FORM($pinner, "the") } { FORM($behind, "role_acc") } angreift
    }
    .inverted =
        { $is_mover ->
            [yes] { FORM($first, "inverted") }, und { FORM($pinned, "owned") } kann nicht auf { $square } schlagen, ohne { FORM($behind, "role_acc") } dahinter preiszugeben
           *[no] { FORM($first, "inverted") }, und { FORM($pinned, "owned") } kann nicht auf { $square } schlagen, weil sonst { FORM($pinner, "the") } { FORM($behind, "role_acc") } angreift
        }
coach_line_discovery = { $first } und macht den Weg frei, sodass { FORM($attacker, "the") } { FORM($target, "owned_acc") } angreift
    .inverted = { FORM($first, "inverted") } und macht den Weg frei, sodass { FORM($attacker, "the") } { FORM($target, "owned_acc") } angreift
coach_line_double_check = { $first }, und weil auch { FORM($attacker, "the") } Schach gibt, ist es ein Doppelschach
    .inverted = { FORM($first, "inverted") }, und weil auch { FORM($attacker, "the") } Schach gibt, ist es ein Doppelschach
coach_line_trap = { $first }, und { FORM($victim, "owned") } ist angegriffen und hat kein sicheres Feld
    .inverted = { FORM($first, "inverted") }, und { FORM($victim, "owned") } ist angegriffen und hat kein sicheres Feld
coach_line_takes_guard = { $first } und beseitigt damit den einzigen Verteidiger { FORM($victim, "the_gen") }
    .inverted = { FORM($first, "inverted") } und beseitigt damit den einzigen Verteidiger { FORM($victim, "the_gen") }
coach_line_guard_lured = { $first }, und { FORM($defender, "owned") }, die einzige Deckung { FORM($victim, "the_gen") }, wird abgelenkt
    .inverted = { FORM($first, "inverted") }, und { FORM($defender, "owned") }, die einzige Deckung { FORM($victim, "the_gen") }, wird abgelenkt
coach_line_overload = { $first }, und { FORM($defender, "owned") } ist überlastet, denn { FORM($defender, "pronoun") } kann nicht zurückschlagen und zugleich { FORM($victim, "the_acc") } decken
    .inverted = { FORM($first, "inverted") }, und { FORM($defender, "owned") } ist überlastet, denn { FORM($defender, "pronoun") } kann nicht zurückschlagen und zugleich { FORM($victim, "the_acc") } decken
coach_line_promotion =
    { $runs ->
        [yes] { $first } und ist auf dem Weg nach { $square } nicht mehr einzuholen
       *[no] { $first }, und am Ende erreicht ein Bauer { $square }
    }
    .inverted =
        { $runs ->
            [yes] { FORM($first, "inverted") } und ist auf dem Weg nach { $square } nicht mehr einzuholen
           *[no] { FORM($first, "inverted") }, und am Ende erreicht ein Bauer { $square }
        }

coach_line_and_outcome = { $line }. So { $outcome }
    .inverted = { FORM($line, "inverted") }. So { $outcome }
coach_line_and_price = { $line }. Selbst bei bester Verteidigung { $outcome }
    .inverted = { FORM($line, "inverted") }. Selbst bei bester Verteidigung { $outcome }

coach_purpose_mate = setzt matt
coach_purpose_long_mate = erzwingt { FORM($motif, "acc") }
coach_purpose_free_piece = gewinnt { FORM($victim, "unguarded_acc") }
coach_purpose_fork = greift mit einer Gabel { FORM($one, "the_acc") } und { FORM($other, "the_acc") } an und { $gain }
coach_purpose_pin = nutzt die Fesselung { FORM($pinned, "the_gen") } an { FORM($behind, "role_acc") } aus und { $gain }
coach_purpose_trap = fängt { FORM($victim, "the_acc") }
coach_purpose_motif = { $gain } durch { FORM($motif, "acc") }
coach_purpose_gain_after = { $gain }, und zwar so: { CAPITAL($rest) }
coach_purpose_threat = { $threat }
coach_purpose_threat_and_gain = { $gain }, denn der Zug { $threat }
coach_purpose_stops_capture = wehrt die Drohung gegen { FORM($victim, "owned_acc") } ab
coach_purpose_stops_mate = wehrt die Mattdrohung ab
coach_purpose_stops_pawn = verhindert die Umwandlung des Bauern
coach_purpose_stops_motif = verhindert { FORM($motif, "acc") }
coach_purpose_stops_loss = wehrt die Drohung ab, { $material } zu gewinnen

## An outcome begins with its verb, and material is in the accusative.

coach_outcome_promotion =
    { ID($winner) ->
        [side_you]
            { FORM($role, "gender") ->
                [feminine] bekommst du eine neue { $role }
               *[masculine] bekommst du einen neuen { $role }
            }
       *[other]
            { FORM($role, "gender") ->
                [feminine] bekommt { $winner } eine neue { $role }
               *[masculine] bekommt { $winner } einen neuen { $role }
            }
    }
coach_outcome_win =
    { ID($winner) ->
        [side_you] gewinnst du { $material }
       *[other] gewinnt { $winner } { $material }
    }
coach_outcome_loss =
    { ID($loser) ->
        [side_you] verlierst du { $material }
       *[other] verliert { $loser } { $material }
    }
coach_gain_promotion =
    { FORM($role, "gender") ->
        [feminine] bringt eine neue { $role }
       *[masculine] bringt einen neuen { $role }
    }
coach_gain_material = gewinnt { $material }

coach_material_won = { LIST($won, list_comma, list_and) }
coach_material_traded = { LIST($won, list_comma, list_and) } für { LIST($given, list_comma, list_and) }
coach_material_unnamed = Material
coach_pieces =
    { $count ->
        [one]
            { ID($role) ->
                [role_queen] die Dame
               *[other] { FORM($role, "a_acc") }
            }
       *[other] { number_word } { FORM($role, "plural") }
    }
