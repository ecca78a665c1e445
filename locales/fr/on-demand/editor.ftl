edit-board = Modifier la grille
set-up-a-position = Composer une position
leave-the-editor = Quitter l’éditeur
edits-dropped = La position que tu as composée n’a pas été gardée.
disc-counts = Rouge { $count } · Jaune { $number }
brushes = Ce qu’un appui met dans une case
eraser = Gomme
swap-colors = Inverser les couleurs
mirror = Miroir
clear-board = Vider
who-began = Qui a commencé
who-is-to-move = Qui doit jouer
find-the-best-move = Analyser cette position
editor-keys = Au clavier, choisis une case avec les flèches. R y place un jeton rouge, Y un jaune, et Suppr la vide.
spot-empty = { $cell }, vide
spot-taken = { $side ->
    [red] { $cell }, rouge
   *[yellow] { $cell }, jaune
}
how-to-edit = Touche ou glisse pour placer des jetons, dans l’ordre que tu veux. Touche à nouveau un jeton pour l’enlever.
draft-is-possible = Cette position peut arriver en partie. À { $side } de jouer.
draft-is-level = Les deux camps ont autant de jetons : vérifie qui doit jouer. Pour l’instant, c’est { $side }.
draft-is-won = La partie est finie : { $side } a aligné quatre jetons.
draft-is-full = La partie est finie : la grille est pleine.
flaw-floating = { $count ->
    [one] Il n’y a rien sous le jeton en { $cells }.
   *[other] Il n’y a rien sous les jetons en { $cells }.
}
flaw-too-many = { $count ->
    [one] { $other ->
        [red] { $side } a { $count } jeton de plus que Rouge. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
       *[yellow] { $side } a { $count } jeton de plus que Jaune. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
    }
   *[other] { $other ->
        [red] { $side } a { $count } jetons de plus que Rouge. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
       *[yellow] { $side } a { $count } jetons de plus que Jaune. Comme on joue à tour de rôle, l’écart ne dépasse jamais un jeton.
    }
}
flaw-did-not-begin = { $side } a un jeton de plus, donc { $side } a commencé et c’est à { $other } de jouer. Change cela, ou les jetons.
flaw-both-won = Les deux camps ont une ligne de quatre, or la première met fin à la partie.
flaw-played-on = { $side } a une ligne de quatre, mais la partie a forcément continué après.
flaw-no-order = { $count ->
    [one] Aucun ordre de coups ne donne cette grille : impossible de placer le jeton en { $cells }.
   *[other] Aucun ordre de coups ne donne cette grille : impossible de placer les jetons en { $cells }.
}
