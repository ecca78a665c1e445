nudge-threatened = { $foe } a une menace.
nudge-double-threat-looms = Attention, { $foe } prépare une double menace.
hint-again = Appuie encore sur Indice pour voir le coup.
hint-wins = La colonne { $column } gagne tout de suite.
hint-threatens-twice = La colonne { $column } menace à la fois { $cell } et { $second_cell }.
hint-blocks = La colonne { $column } empêche { $foe } de gagner en { $cell }.
hint-only-draw = Seule la colonne { $column } ne perd pas.
hint-only-win = Seule la colonne { $column } gagne.
hint-safe = La colonne { $column } est sûre.
hint-quickest = La colonne { $column } gagne le plus vite.
hint-longest = La colonne { $column } résiste le plus longtemps.
prospect-draw = Tu peux tenir le nul.
prospect-win = { $moves ->
    [one] Tu peux gagner en { $moves } coup.
   *[other] Tu peux gagner en { $moves } coups.
}
prospect-loss = { $moves ->
    [one] Avec un jeu parfait, { $foe } gagne en { $moves } coup.
   *[other] Avec un jeu parfait, { $foe } gagne en { $moves } coups.
}
working-it-out = Calcul en cours…
nudge-can-win = Tu peux aligner quatre jetons dès ce coup.
nudge-can-threaten-twice = Tu peux créer deux menaces d’un coup.
nudge-trap-above = Attention à la case au-dessus de ton jeton.
nudge-nothing-near = Pas encore de ligne de quatre en vue : regarde plus loin.
why = Pourquoi ?
