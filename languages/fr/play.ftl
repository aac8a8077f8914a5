status_your_move = À toi de jouer
status_to_move = Aux { $player } de jouer
status_confirming = Jouer ce coup ?
status_blunder = Une gaffe
status_thinking = { $player } réfléchit…
status_finding_hint = Recherche d’un indice…
status_weighing_draw = { $player } y réfléchit…
status_draw = Partie nulle
status_stalemate = Pat. Partie nulle
status_lost =
    { $is_checkmate ->
        [yes] Mat. Tu as perdu
       *[no] Tu as perdu
    }
status_you_won =
    { $is_checkmate ->
        [yes] Mat. Tu as gagné
       *[no] Tu as gagné
    }
status_side_won =
    { $is_checkmate ->
        [yes] Mat. { CAPITAL($side) } gagnent
       *[no] { CAPITAL($side) } gagnent
    }

note_premove_refused = Ton coup anticipé n’a pas été joué.
note_premove = Coup anticipé : de { $from } à { $to }. Touche une case vide pour l’annuler.
note_proposed = { CAPITAL($action) }.
note_hint_idea = { $idea } Appuie encore sur Indice pour voir la pièce.
note_hint_piece = { $idea } Joue { FORM($piece, "your") }. Appuie encore sur Indice pour voir le coup.
play_coach_on = Laisser parler le coach
play_coach_off = Faire taire le coach
note_hint = Indice : { $action }.
note_attack = { CAPITAL($attacker) } attaque { LIST(FORM($targets, "your"), list_comma, list_and) }.
note_draw_declined = L’ordinateur pense avoir l’avantage, et refuse la nulle.
note_typed_premove = Coup anticipé : { $typed }. Appuie sur Échap pour l’annuler.
note_typed_in_the_past = Tu regardais une position précédente, et voici où en est la partie. Tape de nouveau ton coup.
note_check = Échec ! { CAPITAL($checker) } attaque ton roi.
note_repeated_once = Cette position est apparue deux fois. À la troisième, la partie sera nulle.
note_moves_until_draw = Nulle dans { count_moves }, sauf en cas de prise ou de coup de pion.
note_en_passant_open = À ce coup seulement, ton pion en { $from } peut prendre en passant le pion en { $victim }, en allant en { $to }.
note_en_passant_played = C’était une prise en passant : ton pion a avancé de deux cases jusqu’en { $victim }, et a été pris comme s’il s’était arrêté en { $to }.
note_looking_back = Tu regardes une position précédente. La partie, elle, n’a pas changé.
note_win_stands = Ton palmarès garde le premier résultat de cette partie : une victoire.
note_draw_stands = Ton palmarès garde le premier résultat de cette partie : une nulle.
note_loss_stands = Ton palmarès garde le premier résultat de cette partie : une défaite.
note_wins =
    { $count ->
        [1] Ta première victoire contre { FORM($level, "against") } !
       *[other] Cela fait { NUMBER($count) } victoires contre { FORM($level, "against") }.
    }

ending_checkmate = { CAPITAL(FORM($loser, "king")) } est attaqué par { LIST($checkers, list_comma, list_and) }, et aucun coup ne peut le sauver.
ending_stalemate =
    { ID($stuck) ->
        [side_you] Tu n’as aucun coup légal, mais ton roi n’est pas en échec : personne ne gagne.
       *[other] { CAPITAL($stuck) } n’ont aucun coup légal, mais leur roi n’est pas en échec : personne ne gagne.
    }
ending_insufficient_material = Aucun camp n’a plus assez de pièces pour mater.
ending_repetition = La même position est apparue trois fois.
ending_fifty_moves = Chaque camp a joué cinquante coups sans prise ni coup de pion.
ending_resignation = { CAPITAL(FORM($loser, "have")) } abandonné.
ending_agreement = Les deux camps ont accepté la nulle.
ending_out_of_time =
    { ID($opponent) ->
        [side_you] { CAPITAL(FORM($flagged, "have")) } dépassé le temps, alors que tu avais encore de quoi mater.
       *[other] { CAPITAL(FORM($flagged, "have")) } dépassé le temps, alors que { $opponent } avaient encore de quoi mater.
    }
ending_out_of_time_drawn =
    { ID($opponent) ->
        [side_you] { CAPITAL(FORM($flagged, "have")) } dépassé le temps, mais tu n’avais plus aucun moyen de mater.
       *[other] { CAPITAL(FORM($flagged, "have")) } dépassé le temps, mais { $opponent } n’avaient plus aucun moyen de mater.
    }

resign_who = Qui abandonne ?
resign_side = { CAPITAL($side) }
resign_counts = Cela compte comme une défaite dans ton palmarès.
resign_does_not_count = La partie se termine par une défaite. Ton palmarès ne change pas.

player_bar_lost = Pièces perdues par { $side } : { LIST($pieces, list_comma) }
player_bar_lost_nothing = Pièces perdues par { $side } : aucune
player_bar_pieces =
    { $count ->
        [one] { $count } { $role }
       *[other] { $count } { FORM($role, "plural") }
    }

terms_shuffled = Les pièces de la première rangée sont mélangées.
terms_same_time = Chaque camp a { $time }.
terms_own_time = Tu as { $time }, et l’ordinateur a { $other }.
terms_two_times = Les Blancs ont { $time }, et l’autre camp a { $other }.
terms_increment = Chaque coup ajoute { $bonus }.
terms_delay = À chaque coup, la pendule attend { $bonus } avant de tourner.
terms_seconds =
    { $count ->
        [one] { NUMBER($count) } seconde
       *[other] { NUMBER($count) } secondes
    }
terms_counts = Cette partie compte dans ton palmarès.
terms_does_not_count = Cette partie ne compte pas dans ton palmarès.

kept_against_computer = Contre { FORM($level, "against") }, avec { $side }
kept_set_up = Depuis une position
kept_just_now = à l’instant
kept_minutes_ago = il y a { count_minutes }
kept_hours_ago = il y a { count_hours }
kept_days_ago = il y a { count_days }

result_won = Victoire
result_drawn = Nulle
result_lost = Défaite
result_won_letter = V
result_drawn_letter = N
result_lost_letter = D
record_won_against = Victoire contre { FORM($level, "against") }
record_drawn_against = Nulle contre { FORM($level, "against") }
record_lost_against = Défaite contre { FORM($level, "against") }
record_hints_used =
    { $count ->
        [one] { count_hints } utilisé
       *[other] { count_hints } utilisés
    }
suggestion_step_up = Trois victoires d’affilée. On monte d’un cran ?
suggestion_step_down = Trois défaites d’affilée. On descend d’un cran ?
suggestion_try = Essayer { $level }

play_new_game = Nouvelle
play_resign = Abandonner
play_offer_draw = Proposer la nulle
play_hide_pieces = Cacher les pièces
play_show_pieces = Montrer les pièces
resign_title = Abandonner cette partie ?
draw_title = Accepter la nulle ?
draw_question = La partie s’arrête ici si les deux joueurs sont d’accord.
draw_agree = D’accord

play_confirm = Confirmer
play_on = Continuer
play_back_to_now = Retour au jeu
play_again = Rejouer
stop_offer = Veux-tu que le coach t’arrête après une gaffe ?
stop_accept = Oui, merci
welcome_decline = Non, merci
welcome_question = Connais-tu les échecs ?
welcome_new = Je débute
welcome_knows_the_moves = Je connais les règles
welcome_plays = Je joue déjà

moves_latest = Dernier coup
moves_type = Ton coup
moves_none = Pas encore de coups.

new_game_title = Nouvelle partie
new_game_opponent = Adversaire
new_game_levels = Niveaux
new_game_color = Ta couleur
new_game_random_color = Au hasard
new_game_more = Plus d’options
new_game_play_to_mate = Jusqu’au mat : l’ordinateur n’abandonne jamais
new_game_play_to_mate_short = Jusqu’au mat
new_game_blindfold = À l’aveugle, avec les pièces cachées
new_game_blindfold_short = À l’aveugle
new_game_variant = Position de départ
new_game_standard = Normale
new_game_chess960 = Chess960
new_game_clock = Pendule
new_game_no_clock = Sans
new_game_kept = Gardées pour plus tard
new_game_in_progress = La partie en cours
new_game_resign = L’abandonner
new_game_keep = La garder

clock_none = Sans pendule
clock_other = Autre
clock_short_delay = { $minutes }, délai { $seconds }
clock_own_minutes = Tes minutes
clock_computers_minutes = Minutes de l’ordinateur
clock_minutes_of = Minutes { FORM($side, "of") }
clock_same = Autant
clock_bonus = Secondes par coup
clock_bonus_kind = Mode
clock_increment = Incrément
clock_delay = Délai
clock_bad_minutes = Indique un nombre de minutes entre { $least } et { $most }.
clock_bad_bonus = Indique un nombre entier de secondes, jusqu’à { $most }.

record_title = Ton palmarès
record_empty = Pas encore de partie terminée. Chaque partie contre l’ordinateur laisse une marque ici.
record_level = Adversaire
record_clear = Effacer le palmarès
record_clear_title = Effacer ton palmarès ?
record_clear_warning = Toutes ses marques, ses totaux et ses indices disparaîtront, ainsi que ton classement. Tu ne pourras pas les récupérer.
record_clear_agree = Effacer

material_title = Les points
material_unit =
    { $count ->
        [one] point
       *[other] points
    }
material_explained = Ils font le total des pièces qu’un camp a encore sur l’échiquier. Chaque camp commence avec 39 points, et le signe + montre qui est en tête. Ce n’est qu’un repère : ils ne décident jamais du résultat.
