nudge-threatened = { $other_player } hat eine Drohung.
nudge-risks-double-threat = Pass auf, sonst bekommt { $other_player } eine Doppeldrohung.
hint-press-again = Drück noch mal „Tipp“ für den Zug.
hint-wins = Spalte { $column } gewinnt sofort.
hint-double-threat = Spalte { $column } droht auf beiden markierten Feldern.
hint-blocks = Spalte { $column } verhindert den Vierer von { $other_player }.
hint-only-draw = Spalte { $column } ist der einzige Zug, der nicht verliert.
hint-only-win = Spalte { $column } ist der einzige Zug, der gewinnt.
hint-safe = Spalte { $column } ist sicher.
hint-quickest-win = Spalte { $column } gewinnt am schnellsten.
hint-slowest-loss = Mit Spalte { $column } hältst du am längsten durch.
hint-forecast-draw = Du kannst das Remis halten.
hint-forecast-win = { $moves ->
    [one] Du kannst in einem Zug gewinnen.
   *[other] Du kannst in { $moves } Zügen gewinnen.
}
hint-forecast-loss = { $moves ->
    [one] Bei bestem Spiel gewinnt { $other_player } in einem Zug.
   *[other] Bei bestem Spiel gewinnt { $other_player } in { $moves } Zügen.
}
solver-working = Wird berechnet …
nudge-can-win = Du kannst sofort einen Vierer bilden.
nudge-can-double-threat = Du kannst doppelt drohen.
nudge-trap-above = Achte auf das Feld über deinem Stein.
nudge-no-threats = Noch kann niemand einen Vierer bilden. Denk weiter voraus.
why = Warum?
