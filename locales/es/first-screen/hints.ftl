nudge-threatened = { $foe } tiene una amenaza.
nudge-double-threat-looms = Cuidado: { $foe } puede crear una doble amenaza.
hint-again = Pulsa Pista otra vez para ver la jugada.
hint-wins = La columna { $column } gana ya.
hint-threatens-twice = La columna { $column } amenaza { $cell } y { $second_cell } a la vez.
hint-blocks = La columna { $column } impide que { $foe } haga cuatro en { $cell }.
hint-only-draw = La columna { $column } es la única que no pierde.
hint-only-win = La columna { $column } es la única que gana.
hint-safe = La columna { $column } es segura.
hint-quickest = La columna { $column } es la vía más rápida.
hint-longest = La columna { $column } es la que más resiste.
prospect-draw = Puedes mantener el empate.
prospect-win = { $moves ->
    [1] Puedes ganar en { $moves } jugada.
   *[other] Puedes ganar en { $moves } jugadas.
}
prospect-loss = { $moves ->
    [1] Con juego perfecto, { $foe } gana en { $moves } jugada.
   *[other] Con juego perfecto, { $foe } gana en { $moves } jugadas.
}
working-it-out = Calculando…
nudge-can-win = Puedes hacer cuatro ahora mismo.
nudge-can-threaten-twice = Puedes crear dos amenazas a la vez.
nudge-trap-above = Ojo con lo que queda encima de tu ficha.
nudge-nothing-near = Nadie puede hacer cuatro aún: piensa a más largo plazo.
why = ¿Por qué?
