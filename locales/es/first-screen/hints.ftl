nudge-threatened = { $other_player } tiene una amenaza.
nudge-risks-double-threat = Cuidado: { $other_player } puede crear una doble amenaza.
hint-press-again = Pulsa Pista otra vez para ver la jugada.
hint-wins = La columna { $column } gana ya.
hint-double-threat = La columna { $column } amenaza las dos casillas marcadas.
hint-blocks = La columna { $column } impide que { $other_player } haga cuatro.
hint-only-draw = La columna { $column } es la única que no pierde.
hint-only-win = La columna { $column } es la única que gana.
hint-safe = La columna { $column } es segura.
hint-quickest-win = La columna { $column } es la que gana antes.
hint-slowest-loss = La columna { $column } es la que más resiste.
hint-forecast-draw = Puedes mantener el empate.
hint-forecast-win = { $moves ->
    [1] Puedes ganar en { $moves } jugada.
   *[other] Puedes ganar en { $moves } jugadas.
}
hint-forecast-loss = { $moves ->
    [1] Con juego perfecto, { $other_player } gana en { $moves } jugada.
   *[other] Con juego perfecto, { $other_player } gana en { $moves } jugadas.
}
solver-working = Calculando…
nudge-can-win = Puedes hacer cuatro ahora mismo.
nudge-can-double-threat = Puedes crear dos amenazas a la vez.
nudge-trap-above = Ojo con la casilla sobre tu ficha.
nudge-no-threats = Nadie puede hacer cuatro aún: piensa a más largo plazo.
why = ¿Por qué?
