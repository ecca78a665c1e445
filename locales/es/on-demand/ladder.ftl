your-rating = Puntuación: { $rating }
rating-rose = Puntuación { $rating } (+{ $change })
rating-fell = Puntuación { $rating } (−{ $change })
no-rating-yet = Para tener puntuación, termina una partida contra la máquina sin pistas ni deshacer.

play-next-badge = Siguiente
play-suggested = Próximo rival: { $name }
ladder-note = Elige a quien quieras: no hay nada bloqueado. Gana sin pistas ni deshacer y te llevas un trofeo. Los números son sus puntuaciones.

game-was-assisted = Tuviste ayuda: no puntúa.
next-level = Siguiente: { $opponent }
easier-opponent = Probar con { $opponent }
play-chosen = Jugar: { $name }
rematch = Revancha
share-text-win = ¡Le gané a { $opponent } en Fourfall!
share-text-loss = { $opponent } me ganó en Fourfall.
share-text-draw = Empaté con { $opponent } en Fourfall.
share-text-side-won = ¡{ $side } ganó nuestra partida de Fourfall!
share-text-two-player-draw = Empatamos nuestra partida de Fourfall.

ended-board-full = Tablero lleno, nadie hizo cuatro.
won-by-double-threat = { $moves ->
    [1] En { $moves } jugada: doble amenaza.
   *[other] En { $moves } jugadas: doble amenaza.
}
won-by-open-three = { $moves ->
    [1] En { $moves } jugada: tres abierto.
   *[other] En { $moves } jugadas: tres abierto.
}
won-by-stacked-threats = { $moves ->
    [1] En { $moves } jugada: amenazas apiladas.
   *[other] En { $moves } jugadas: amenazas apiladas.
}
won-by-forcing-run = { $moves ->
    [1] En { $moves } jugada: cadena de amenazas.
   *[other] En { $moves } jugadas: cadena de amenazas.
}
won-by-odd-threat = { $moves ->
    [1] En { $moves } jugada: amenaza impar.
   *[other] En { $moves } jugadas: amenaza impar.
}
won-by-even-threat = { $moves ->
    [1] En { $moves } jugada: amenaza par.
   *[other] En { $moves } jugadas: amenaza par.
}
won-horizontally = { $moves ->
    [1] En { $moves } jugada, en horizontal.
   *[other] En { $moves } jugadas, en horizontal.
}
won-vertically = { $moves ->
    [1] En { $moves } jugada, en vertical.
   *[other] En { $moves } jugadas, en vertical.
}
won-diagonally = { $moves ->
    [1] En { $moves } jugada, en diagonal.
   *[other] En { $moves } jugadas, en diagonal.
}
won-on-top = { $moves ->
    [1] En { $moves } jugada, sobre la última ficha.
   *[other] En { $moves } jugadas, sobre la última ficha.
}
classics-note = Los cuatro rivales originales, de las reglas simples a la búsqueda profunda.
ladder-level = Nivel { $number }
ladder-top = El desafío final
trophy-count = Trofeos: { $won } de { $count }
trophy-bronze = ¡Trofeo de bronce!
trophy-silver = ¡Trofeo de plata!
trophy-gold = ¡Trofeo de oro!
trophy-diamond = ¡Trofeo de diamante!
trophy-first-win = Primer triunfo ante { $opponent }.
trophy-beat-perfect = Venciste a Perfecto sin un fallo.
trophy-won-on = Trofeo ganado el { $value }
