nudge-threatened = { $other_player } a une menace.
nudge-risks-double-threat = Attention, { $other_player } prépare une double menace.
hint-press-again = Appuie encore sur Indice pour voir le coup.
hint-wins = La colonne { $column } gagne tout de suite.
hint-double-threat = La colonne { $column } menace les deux cases marquées.
hint-blocks = La colonne { $column } empêche { $other_player } d’aligner quatre jetons.
hint-only-draw = Seule la colonne { $column } ne perd pas.
hint-only-win = Seule la colonne { $column } gagne.
hint-safe = La colonne { $column } est sûre.
hint-quickest-win = La colonne { $column } gagne le plus vite.
hint-slowest-loss = La colonne { $column } résiste le plus longtemps.
hint-forecast-draw = Tu peux tenir le nul.
hint-forecast-win = { $moves ->
    [one] Tu peux gagner en { $moves } coup.
   *[other] Tu peux gagner en { $moves } coups.
}
hint-forecast-loss = { $moves ->
    [one] Avec un jeu parfait, { $other_player } gagne en { $moves } coup.
   *[other] Avec un jeu parfait, { $other_player } gagne en { $moves } coups.
}
solver-working = Calcul en cours…
nudge-can-win = Tu peux aligner quatre jetons dès ce coup.
nudge-can-double-threat = Tu peux créer deux menaces d’un coup.
nudge-trap-above = Attention à la case au-dessus de ton jeton.
nudge-no-threats = Pas encore de ligne de quatre en vue : regarde plus loin.
why = Pourquoi ?
