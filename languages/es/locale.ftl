language_name = Español
text_direction = ltr

letter_king = R
letter_queen = D
letter_rook = T
letter_bishop = A
letter_knight = C

opening_colon = :{ " " }

first_weekday = monday
search_months =
    enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago, septiembre setiembre sep sept,
    octubre oct, noviembre nov, diciembre dic

search_fillers =
    a acerca ajedrez al algo algun alguna como con cual cuales cuando cuanta cuantas cuanto cuantos de decir del dime donde
    el en es esa ese eso esta estan este esto explica explicame favor funciona funcionan hace hacer hago hay la las le
    llama lo los me mi mis no o ocurre para permite permitido por porque posible puede pueden puedes puedo que quien quiere
    regla reglas se si significa significado sirve sobre son su sus te tu tus un una unas unos y yo
search_articles = el la los las
search_endings = s, acion ando iendo ado ada ido ida ar er ir an en a e o
search_synonyms =
    rojo roja negro negra, dama reina, caballo caballito, torre castillo, capturar comer tomar matar, tablas empate empatar,
    defender proteger defiende, cambiar intercambiar, rendirse abandonar rindo rinde, reloj cronometro, puntuacion elo rating,
    maquina ordenador computadora computador bot ia motor, empezar comenzar iniciar empieza comienza, centro medio,
    enroque enrocar enrocarse, coronar promocion promocionar promover, mover mueve movimiento jugada, casilla escaque,
    pieza ficha, horquilla tenedor doble, rival oponente adversario, 1 uno, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis,
    7 siete, 8 ocho, 9 nueve, 10 diez, 16 dieciseis, 20 veinte, 50 cincuenta, 100 cien
search_spellings = { "" }

desktop_generic_name = Ajedrez
desktop_comment = Ajedrez sin conexión para quienes están aprendiendo
desktop_keywords = ajedrez;problemas;entrenador;pgn;
