language_name = Français
text_direction = ltr

letter_king = R
letter_queen = D
letter_rook = T
letter_bishop = F
letter_knight = C

opening_colon = { "\u00A0: " }

first_weekday = monday
search_months =
    janvier janv jan, fevrier fevr fev, mars, avril avr, mai, juin, juillet juil, aout, septembre sept sep,
    octobre oct, novembre nov, decembre dec

search_fillers =
    a ai appelle arrive au autorise aux avec c ca ce cela ces cest cet cette combien comment d dans de des dire dis dit
    doit dois droit du dun dune echecs elle en es est et explique faire fait faut fonctionne il j jai je l la le les
    lorsque m ma marche me mes moi mon n ne nest on ou par pas permis peut peux plait possible pour pourquoi puis qu
    quand que quel quelle quelles quels quest qui quoi quun quune regle regles s sa se ses si signifie sil son sont stp
    sur svp t ta te tes ton tu un une veut y
search_articles = le la les l un une
search_endings = s x, ement age ent er ez ee e
search_synonyms =
    rouge noir, cavalier cheval chevaux chevalier, dame reine, prendre prise prend capture manger tuer,
    nulle nul egalite, proteger protection defendre defend, echange troc, abandon abandonner capituler,
    pendule horloge chrono chronometre minuteur, classement elo, ordinateur ordi bot robot ia moteur,
    commencer debuter depart, centre milieu, echiquier plateau damier, promotion promouvoir promu,
    deplacer bouger mouvement, 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix, 16 seize,
    20 vingt, 50 cinquante, 100 cent
search_spellings = clef cle, rock roqu

desktop_generic_name = Jeu d’échecs
desktop_comment = Les échecs hors ligne, pour apprendre
desktop_keywords = échecs;echecs;problèmes;coach;pgn;
