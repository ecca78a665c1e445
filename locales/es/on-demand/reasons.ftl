reason-missed-win = { $player ->
    [you] Se te escapó una victoria en { $cell }.
   *[named] A { $player } se le escapó una victoria en { $cell }.
}
reason-left-win-open = { $player ->
    [you] Dejaste libre { $cell }, donde { $other_player } puede ganar ya.
   *[named] { $other_player ->
        [you] { $player } dejó libre { $cell }, donde puedes ganar ya.
       *[named] { $player } dejó libre { $cell }, donde { $other_player } puede ganar ya.
    }
}
reason-played-under = { $player ->
    [you] Jugaste debajo de { $cell }, donde ahora { $other_player } puede ganar.
   *[named] { $other_player ->
        [you] { $player } jugó debajo de { $cell }, donde ahora puedes ganar.
       *[named] { $player } jugó debajo de { $cell }, donde ahora { $other_player } puede ganar.
    }
}
reason-double-threat = { $player ->
    [you] Permitiste una doble amenaza: { $other_player } juega en la columna { $reply } y amenaza { $cell } y { $second_cell } a la vez.
   *[named] { $other_player ->
        [you] { $player } permitió una doble amenaza: juegas en la columna { $reply } y amenazas { $cell } y { $second_cell } a la vez.
       *[named] { $player } permitió una doble amenaza: { $other_player } juega en la columna { $reply } y amenaza { $cell } y { $second_cell } a la vez.
    }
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
