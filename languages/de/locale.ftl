language_name = Deutsch
text_direction = ltr

letter_king = K
letter_queen = D
letter_rook = T
letter_bishop = L
letter_knight = S

opening_colon = :{ " " }

first_weekday = monday
search_months =
    januar jan janner, februar feb, marz maerz mar mrz, april apr, mai, juni jun, juli jul, august aug, september sep sept,
    oktober okt, november nov, dezember dez

search_fillers =
    aber als am an auf bedeuten bedeutet bedeutung bei beim bin bitte das dass darf darfst dein deine dem den denn der des die
    dies diese dieser du durfen eigentlich ein eine einem einen einer eines erklar erklare erlaubt es funktionieren
    funktioniert fur geht gibt hat heisst ich im in ist kann kannst konnen man mein meine meinem meinen mich mir mit moglich
    muss nennt nicht ob oder passiert regel regeln sag sich sind soll sollte uber und viel viele vom von wann warum was welche
    welcher welches wenn wer werden weshalb wie wieso wird wo zu zum zur
search_articles = der die das
search_endings = s, ern en em er e n t, ung
search_synonyms =
    rot schwarz, springer pferd pferdchen ross, dame konigin, schlagen nehmen fressen rauswerfen, remis unentschieden,
    decken schutzen verteidigen, tauschen abtausch abtauschen, aufgeben kapitulieren, uhr schachuhr bedenkzeit,
    wertung elo dwz rating, computer bot ki engine, anfang beginn start, zentrum mitte, rochade rochieren,
    matt schachmatt mattsetzen, zug ziehen, umwandlung verwandeln umwandeln, partie spiel, gabel doppelangriff,
    fesselung fesseln gefesselt, 1 eins, 2 zwei, 3 drei, 4 vier, 5 funf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn,
    16 sechzehn, 20 zwanzig, 50 funfzig, 100 hundert
search_spellings = ae a, oe o, ue u

desktop_generic_name = Schach
desktop_comment = Offline-Schach für alle, die es lernen
desktop_keywords = Schach;Aufgaben;Taktik;Trainer;chess;pgn;
