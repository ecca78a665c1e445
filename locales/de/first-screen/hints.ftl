nudge-threatened = { $foe } hat eine Drohung.
nudge-double-threat-looms = Pass auf, sonst bekommt { $foe } eine Doppeldrohung.
hint-again = Drück noch mal „Tipp“ für den Zug.
hint-wins = Spalte { $column } gewinnt sofort.
hint-threatens-twice = Spalte { $column } droht auf { $cell } und { $second_cell } zugleich.
hint-blocks = Spalte { $column } verhindert den Vierer von { $foe } auf { $cell }.
hint-only-draw = Spalte { $column } ist der einzige Zug, der nicht verliert.
hint-only-win = Spalte { $column } ist der einzige Zug, der gewinnt.
hint-safe = Spalte { $column } ist sicher.
hint-quickest = Spalte { $column } ist der schnellste Weg.
hint-longest = Mit Spalte { $column } hältst du am längsten durch.
prospect-draw = Du kannst das Remis halten.
prospect-win = { $moves ->
    [one] Du kannst in einem Zug gewinnen.
   *[other] Du kannst in { $moves } Zügen gewinnen.
}
prospect-loss = { $moves ->
    [one] Bei bestem Spiel gewinnt { $foe } in einem Zug.
   *[other] Bei bestem Spiel gewinnt { $foe } in { $moves } Zügen.
}
working-it-out = Wird berechnet …
nudge-can-win = Du kannst sofort einen Vierer bilden.
nudge-can-threaten-twice = Du kannst doppelt drohen.
nudge-trap-above = Achte auf das Feld über deinem Stein.
nudge-nothing-near = Noch kann niemand einen Vierer bilden. Denk weiter voraus.
why = Warum?
