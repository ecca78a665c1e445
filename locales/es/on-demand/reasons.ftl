reason-missed-win = { $player ->
    [you] Se te escapó una victoria en la columna { $column }.
   *[named] A { $player } se le escapó una victoria en la columna { $column }.
}
reason-left-win-open = { $other_player ->
    [you] Eso deja libre la columna { $column }, donde puedes ganar ya.
   *[named] Eso deja libre la columna { $column }, donde { $other_player } puede ganar ya.
}
reason-played-under = { $other_player ->
    [you] Esa ficha queda justo bajo la casilla marcada, donde ahora puedes ganar.
   *[named] Esa ficha queda justo bajo la casilla marcada, donde ahora { $other_player } puede ganar.
}
reason-double-threat = { $other_player ->
    [you] Eso permite una doble amenaza: juegas en la columna { $column } y amenazas las dos casillas marcadas.
   *[named] Eso permite una doble amenaza: { $other_player } juega en la columna { $column } y amenaza las dos casillas marcadas.
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [1] Ahora puedes forzar la victoria en { $moves } jugada.
       *[other] Ahora puedes forzar la victoria en { $moves } jugadas.
    }
   *[named] { $moves ->
        [1] Ahora { $other_player } puede forzar la victoria en { $moves } jugada.
       *[other] Ahora { $other_player } puede forzar la victoria en { $moves } jugadas.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [1] Podías haber forzado la victoria en { $moves } jugada.
       *[other] Podías haber forzado la victoria en { $moves } jugadas.
    }
   *[named] { $moves ->
        [1] { $player } podía haber forzado la victoria en { $moves } jugada.
       *[other] { $player } podía haber forzado la victoria en { $moves } jugadas.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Lo mejor para ti era la columna { $columns }.
       *[other] Lo mejor para ti eran las columnas { $columns }.
    }
   *[named] { $columns ->
        [1] Lo mejor para { $player } era la columna { $columns }.
       *[other] Lo mejor para { $player } eran las columnas { $columns }.
    }
}
best-play-draws = Empate con juego perfecto.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] Ganaste.
        [1] Ganas en { $moves } jugada.
       *[other] Ganas en { $moves } jugadas.
    }
   *[named] { $moves ->
        [0] Ganó { $player }.
        [1] { $player } gana en { $moves } jugada.
       *[other] { $player } gana en { $moves } jugadas.
    }
}
