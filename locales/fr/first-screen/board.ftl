board-row = Rangée { $row }
board-column = Colonne { $column }
board-column-full = Colonne { $column }, pleine
cell-name = colonne { $column } rangée { $row }
cell-empty = vide
cell-taken = { $side ->
    [red] rouge
   *[yellow] jaune
}
cell-winning = { $side ->
    [red] rouge, dans la ligne gagnante
   *[yellow] jaune, dans la ligne gagnante
}
outcome-win = Gagné
outcome-draw = Nul
outcome-loss = Perdu
outcome-in-moves = en { $moves }
column-pending = Colonne { $column } : calcul en cours
column-forecast = { $best ->
    [yes] Colonne { $column } : { $forecast }, meilleur coup
   *[no] Colonne { $column } : { $forecast }
}
forecast-draw = match nul
forecast-win = { $moves ->
    [0] { $side } a gagné
    [one] { $side } gagne en { $moves } coup
   *[other] { $side } gagne en { $moves } coups
}
board-caption = La grille. La rangée 1 est en bas.
column-buttons-label = Jouer un jeton
column-outcomes = L’issue de chaque colonne
