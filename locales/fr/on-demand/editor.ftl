edit-board = Modifier la grille
set-up-a-position = Composer une position
leave-the-editor = Quitter l’éditeur
edits-discarded = La position que tu as composée n’a pas été gardée.
disc-counts = Rouge { $count } · Jaune { $number }
brushes-label = Quoi placer
eraser = Gomme
swap-colors = Inverser les couleurs
mirror = Miroir
clear-board = Vider
who-started = Qui a commencé
who-is-to-move = À qui de jouer
analyse-position = Analyser cette position
editor-keyboard-help = Au clavier, choisis une case avec les flèches. R y place un jeton rouge, Y un jaune, et Suppr la vide.
editor-cell-empty = Rangée { $row }, colonne { $column } : vide
editor-cell-taken = { $side ->
    [red] Rangée { $row }, colonne { $column } : rouge
   *[yellow] Rangée { $row }, colonne { $column } : jaune
}
how-to-edit = Touche ou glisse pour placer des jetons, dans l’ordre que tu veux. Touche à nouveau un jeton pour l’enlever.
draft-is-valid = Cette position peut arriver en partie. À { $side } de jouer.
draft-turn-ambiguous = Les deux camps ont autant de jetons : vérifie qui doit jouer. Pour l’instant, c’est { $side }.
draft-is-won = La partie est finie : { $side } a aligné quatre jetons.
draft-is-full = La partie est finie : la grille est pleine.
board-error-floating = { $count ->
    [one] Il n’y a rien sous le jeton marqué : { $cells }.
   *[other] Il n’y a rien sous les jetons marqués : { $cells }.
}
board-error-disc-count = { $count ->
    [one] { $other_side ->
        [red] { $side } a { $count } jeton de plus que Rouge. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
       *[yellow] { $side } a { $count } jeton de plus que Jaune. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
    }
   *[other] { $other_side ->
        [red] { $side } a { $count } jetons de plus que Rouge. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
       *[yellow] { $side } a { $count } jetons de plus que Jaune. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
    }
}
board-error-first-player = { $side } a un jeton de plus, donc { $side } a commencé et c’est à { $other_side } de jouer. Change cela, ou les jetons.
board-error-both-won = Les deux camps ont une ligne de quatre, or la première met fin à la partie.
board-error-moves-after-win = { $side } a une ligne de quatre, mais la partie a forcément continué après.
board-error-unreachable = { $count ->
    [one] Aucun ordre de coups ne permet de placer le jeton marqué : { $cells }.
   *[other] Aucun ordre de coups ne permet de placer les jetons marqués : { $cells }.
}
