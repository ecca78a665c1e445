your-rating = Puntuación: { $rating }
rating-rose = Puntuación: { $rating } (+{ $change })
rating-fell = Puntuación: { $rating } (−{ $change })
no-rating-yet = Para tener puntuación, termina una partida contra la máquina sin deshacer, pedir pistas ni ver los resultados de las columnas.

play-next-badge = Siguiente
play-suggested = Próximo rival: { $name }
ladder-note = Todos son personajes virtuales y ninguno está bloqueado. Los números son sus puntuaciones, según las partidas entre ellos. La marca indica a quiénes venciste sin ayuda.

game-was-assisted = Esta partida fue con ayuda y cuenta aparte.
next-level = Siguiente nivel: { $opponent }
easier-opponent = Alguien más fácil: { $opponent }
play-chosen = Jugar contra { $name }
rematch = Revancha
share-text-win = ¡Le gané a { $opponent } en Fourfall!
share-text-loss = { $opponent } me ganó en Fourfall.
share-text-draw = Empaté con { $opponent } en Fourfall.
share-text-side-won = ¡{ $side } ganó nuestra partida de Fourfall!
share-text-two-player-draw = Empatamos nuestra partida de Fourfall.

ended-board-full = Tablero lleno, y nadie hizo cuatro.
won-by-double-threat = { $moves ->
    [1] En { $moves } jugada, con una doble amenaza.
   *[other] En { $moves } jugadas, con una doble amenaza.
}
won-by-open-three = { $moves ->
    [1] En { $moves } jugada, con un tres abierto.
   *[other] En { $moves } jugadas, con un tres abierto.
}
won-by-stacked-threats = { $moves ->
    [1] En { $moves } jugada, con amenazas apiladas.
   *[other] En { $moves } jugadas, con amenazas apiladas.
}
won-by-forcing-run = { $moves ->
    [1] En { $moves } jugada, con una cadena de amenazas.
   *[other] En { $moves } jugadas, con una cadena de amenazas.
}
won-by-odd-threat = { $moves ->
    [1] En { $moves } jugada, con una amenaza impar.
   *[other] En { $moves } jugadas, con una amenaza impar.
}
won-by-even-threat = { $moves ->
    [1] En { $moves } jugada, con una amenaza par.
   *[other] En { $moves } jugadas, con una amenaza par.
}
won-horizontally = { $moves ->
    [1] En { $moves } jugada, con cuatro en horizontal.
   *[other] En { $moves } jugadas, con cuatro en horizontal.
}
won-vertically = { $moves ->
    [1] En { $moves } jugada, con cuatro en vertical.
   *[other] En { $moves } jugadas, con cuatro en vertical.
}
won-diagonally = { $moves ->
    [1] En { $moves } jugada, en diagonal.
   *[other] En { $moves } jugadas, en diagonal.
}
won-on-top = { $moves ->
    [1] En { $moves } jugada, sobre la última ficha.
   *[other] En { $moves } jugadas, sobre la última ficha.
}
classics-note = The four original opponents, from simple rules to a deep search.
ladder-level = Level { $number }
ladder-top = The final challenge
trophy-count = Trophies: { $won } of { $count }
trophy-bronze = Bronze trophy!
trophy-silver = Silver trophy!
trophy-gold = Gold trophy!
trophy-diamond = Diamond trophy!
trophy-first-win = Your first win against { $opponent }.
trophy-beat-perfect = You beat Perfect. That took a flawless game.
trophy-won-on = Trophy won on { $value }
