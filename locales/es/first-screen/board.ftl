board-row = Fila { $row }
board-column = Columna { $column }
board-column-full = Columna { $column }, llena
cell-name = columna { $column } fila { $row }
cell-empty = vacía
cell-taken = { $side ->
    [red] roja
   *[yellow] amarilla
}
cell-winning = { $side ->
    [red] roja, en la línea ganadora
   *[yellow] amarilla, en la línea ganadora
}

outcome-win = Gana
outcome-draw = Empate
outcome-loss = Pierde
outcome-in-moves = en { $moves }

column-pending = Columna { $column }: calculando
column-forecast = { $best ->
    [yes] Columna { $column }: { $forecast }, la mejor
   *[no] Columna { $column }: { $forecast }
}

forecast-draw = hay empate
forecast-win = { $moves ->
    [0] { $side } ganó
    [1] { $side } gana en { $moves } jugada
   *[other] { $side } gana en { $moves } jugadas
}

board-caption = El tablero. La fila 1 es la de abajo.
column-buttons-label = Soltar una ficha
column-outcomes = A qué lleva cada columna
