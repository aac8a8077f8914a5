language_name = Português (Brasil)
text_direction = ltr

letter_king = R
letter_queen = D
letter_rook = T
letter_bishop = B
letter_knight = C

opening_colon = :{ " " }

first_weekday = sunday
search_months =
    janeiro jan, fevereiro fev, março mar, abril abr, maio mai, junho jun, julho jul, agosto ago, setembro set,
    outubro out, novembro nov, dezembro dez

search_fillers =
    a acontece algum alguma ao aos as chama com como da das de deve devo dizer do dos e ela ele em essa esse esta este
    eu explica explique favor faz fazer funciona funcionam ha isso isto me meu meus minha minhas na nao nas no nos o
    onde os ou para pela pelo permitido pode podem por porque posso possivel pra quais qual quando quanta quantas
    quanto quantos que quem quer regra regras sao se ser seu seus significa significado sobre sua suas tem um uma
    voce xadrez
search_articles = o a os as
search_endings = s, amento imento ando endo indo ado ada ido ida ao oe ar er ir am em ou a e o
search_synonyms =
    vermelhas pretas negras, cavalo cavalinho, dama rainha, torre castelo, peão peões pião, capturar comer tomar matar,
    xeque cheque, roque rocar, promoção promover coroar coroação, proteger proteção defender defesa, lance jogada,
    mover movimento andar mexer, fileira linha, abandonar desistir, relógio cronômetro, rating elo,
    acréscimo incremento,
    computador bot robô ia motor, começar iniciar início, vencer ganhar vitória, centro meio, cravada pregadura,
    final finais, diagonal diagonais, 2 dois duas, 3 três, 4 quatro, 5 cinco, 6 seis, 7 sete, 8 oito, 9 nove, 10 dez,
    16 dezesseis, 20 vinte, 50 cinquenta, 100 cem
search_spellings = ch x

desktop_generic_name = Xadrez
desktop_comment = Xadrez offline para quem está aprendendo
desktop_keywords = xadrez;problemas;treinador;pgn;
