board-row = Reihe { $row }
board-column = Spalte { $column }
board-column-full = Spalte { $column }, voll
cell-name = Spalte { $column } Reihe { $row }
cell-empty = leer
cell-taken = { $side ->
    [red] rot
   *[yellow] gelb
}
cell-winning = { $side ->
    [red] rot, in der Gewinnlinie
   *[yellow] gelb, in der Gewinnlinie
}
outcome-win = Sieg
outcome-draw = Remis
outcome-loss = Verlust
outcome-in-moves = in { $moves }
column-pending = Spalte { $column }: wird berechnet
column-forecast = { $best ->
    [yes] Spalte { $column }: { $forecast }, bester Zug
   *[no] Spalte { $column }: { $forecast }
}
forecast-draw = Remis
forecast-win = { $moves ->
    [0] { $side } hat gewonnen
    [one] { $side } gewinnt in einem Zug
   *[other] { $side } gewinnt in { $moves } Zügen
}
board-caption = Das Brett. Reihe 1 ist unten.
column-buttons-label = Stein einwerfen
column-outcomes = Wozu jede Spalte führt
