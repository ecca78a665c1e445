board-row = Fileira { $row }
board-column = Coluna { $column }
board-column-full = Coluna { $column }, cheia
cell-name = coluna { $column } fileira { $row }
cell-empty = vazia
cell-taken = { $side ->
    [red] vermelha
   *[yellow] amarela
}
cell-winning = { $side ->
    [red] vermelha, na linha vencedora
   *[yellow] amarela, na linha vencedora
}

outcome-win = Vence
outcome-draw = Empate
outcome-loss = Perde
outcome-in-moves = em { $moves }

column-pending = Coluna { $column }: calculando
column-forecast = { $best ->
    [yes] Coluna { $column }: { $forecast }, a melhor
   *[no] Coluna { $column }: { $forecast }
}

forecast-draw = empate
forecast-win = { $moves ->
    [0] o { $side } venceu
    [one] o { $side } vence em { $moves } jogada
   *[other] o { $side } vence em { $moves } jogadas
}

board-caption = O tabuleiro. A fileira 1 é a de baixo.
column-buttons-label = Jogar uma peça
column-outcomes = O resultado de cada coluna
