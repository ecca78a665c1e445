minimax = Minimax
lab-bad-depth = La profondeur doit être un entier de 1 à { $limit }. Voici le résultat avec { $depth }.
lab-bad-seed = La graine doit être un entier de 0 à { $value }. Voici le résultat avec 0.
lab-plays = { $name } joue colonne { $column }.
lab-to-move = À { $side } de jouer, en visant le score le plus haut.
lab-legend = Au-dessus de chaque colonne, le score du minimax, et dessous, le verdict du solveur. « Gain 3 » est une victoire au troisième demi-coup. Tu débutes ? { $slot }.
lab-guide-link = Lis comment ça marche
positions-visited = { $count ->
    [one] { NUMBER($count) } position
   *[other] { NUMBER($count) } positions
}
grouped-number = { NUMBER($count) }
score-win = Gain { $ply }
score-loss = Perte { $ply }
score-at-most = au plus { $score }
score-at-least = au moins { $score }
column-score = Colonne { $column } : le minimax donne { $score }
column-score-with-solver = Colonne { $column } : le minimax donne { $score } ; selon le solveur, { $forecast }
minimax-chooses = À la profondeur { $depth }, le minimax choisit la colonne { $column }, dont le score est { $score }.
tie-by-centre = { $count ->
    [one] Sur { $count } colonne ayant ce score, c’est la plus proche du centre.
   *[other] Des { $count } colonnes ayant ce score, c’est la plus proche du centre.
}
tie-by-seed = { $count ->
    [one] La graine de la partie l’a choisie parmi { $count } colonne ayant ce score.
   *[other] La graine de la partie l’a choisie parmi { $count } colonnes ayant ce score.
}
minimax-draw-not-win = Il ne voit pas que c’est un nul, alors que la colonne { $better } gagne.
minimax-loss-not-win = Il ne voit pas que c’est perdu, alors que la colonne { $better } gagne.
minimax-loss-not-draw = Il ne voit pas que c’est perdu, alors que la colonne { $better } fait nul.
every-column-loses = Selon le solveur, toutes les colonnes perdent.
solver-agrees-win = Le solveur confirme que ce coup préserve la victoire.
solver-agrees-draw = Le solveur confirme que ce coup tient le nul.
classic-wins = Classique joue en colonne { $column }, selon sa première règle : gagner tout de suite.
classic-blocks = Classique joue en colonne { $column }, selon sa deuxième règle : bloquer une victoire.
classic-plays-centre = Classique joue en colonne { $column }, selon sa troisième règle : sans victoire à prendre ni à bloquer, jouer au plus près du centre.
how-expert-chooses = Expert demande au solveur toutes les victoires et défaites sur dix-huit demi-coups.
how-perfect-chooses = Parfait ne se fie qu’au solveur.
how-level-chooses = { $ply ->
    [one] { $opponent } prévoit { $ply } demi-coup, mais seulement sur les lignes qui ont attiré son attention.
   *[other] { $opponent } prévoit { $ply } demi-coups, mais seulement sur les lignes qui ont attiré son attention.
}
how-solver-level-chooses = { $ply ->
    [one] { $opponent } demande au solveur toutes les victoires et défaites sur { $ply } demi-coup, et départage selon ses goûts les colonnes qui semblent se valoir.
   *[other] { $opponent } demande au solveur toutes les victoires et défaites sur { $ply } demi-coups, et départage selon ses goûts les colonnes qui semblent se valoir.
}
level-wins = Il a vu que la colonne { $column } gagne.
level-blocks = Il a vu une menace et l’a bloquée en colonne { $column }.
level-follows-habit = La colonne { $column } est bien dans son style : « { $name } ».
level-evaluates = La colonne { $column } lui a paru la meilleure.
overlooked-own-win = Il n’a pas vu qu’il pouvait gagner en colonne { $column }.
overlooked-threat = Il n’a pas vu la menace en colonne { $column }.
overlooked-win-above = Il n’a pas vu que l’autre camp gagne par-dessus ce jeton.
solver-quickest-win = { $moves ->
    [1] La colonne { $column } gagne tout de suite.
   *[other] La colonne { $column } gagne en { $moves } coups, et aucune ne gagne plus vite.
}
solver-slowest-loss = { $moves ->
    [1] Toutes les colonnes perdent au coup suivant : la colonne { $column } en vaut donc une autre.
   *[other] Toutes les colonnes perdent. Après la colonne { $column }, cela prend { $moves } coups, et aucune ne tient plus longtemps.
}
solver-draw = La colonne { $column } fait nul, et aucune ne fait mieux.
solver-found-nothing = Il n’en a vu aucune, et a donc choisi la colonne { $column }, l’une des mieux notées par le minimax à la profondeur 5.
solver-found-losses = { $count ->
    [one] Il n’a vu aucune victoire, mais a vu que la colonne { $columns } perd. Parmi les autres, il a choisi la colonne { $column }, l’une des mieux notées par le minimax à la profondeur 5.
   *[other] Il n’a vu aucune victoire, mais a vu que les colonnes { $columns } perdent. Parmi les autres, il a choisi la colonne { $column }, l’une des mieux notées par le minimax à la profondeur 5.
}
minimax-comparison = { $same ->
    [yes] Les nombres sont ceux du minimax à la profondeur { $depth }, pour comparer. Il choisirait aussi la colonne { $column }.
   *[no] Les nombres sont ceux du minimax à la profondeur { $depth }, pour comparer. Il choisirait la colonne { $column }.
}
tree-expected-line = La recherche prévoit les colonnes { $digits }, marquées d’une étoile.
tree-played-line = L’étoile marque la colonne jouée. Ensuite, le minimax prévoit les colonnes { $digits }.
tree-detail = Ouvre un nœud pour voir les coups qui suivent. Chaque colonne du haut a sa propre recherche : son score est donc exact. L’élagage commence en dessous.
ply-number = Demi-coup { $ply }
tree-ply-searching = { $best ->
    [yes] { $side } doit jouer, et prend le meilleur de ces scores.
   *[no] { $side } doit jouer, et prend le pire de ces scores.
}
tree-ply-done = { $best ->
    [yes] { $side } doit jouer, et prend le meilleur de ces scores : { $bound }.
   *[no] { $side } doit jouer, et prend le pire de ces scores : { $bound }.
}
why-pruned = { $best ->
    [yes] { $side } peut obtenir ici au moins { $score }, et { $other_side } peut déjà limiter le score à { $bound } par un choix antérieur. { $other_side } ne gagne rien à passer par là : les autres colonnes sont donc élaguées.
   *[no] { $side } peut limiter ici le score à { $score }, et { $other_side } peut déjà obtenir { $bound } par un choix antérieur. { $other_side } ne gagne rien à passer par là : les autres colonnes sont donc élaguées.
}
node-plays = Joue en { $column }
node-won = { $side } a gagné
node-evaluated = À { $side } de jouer ; évalué
node-max-or-min = { $best ->
    [yes] { $side } prend le meilleur
   *[no] { $side } prend le pire
}
leaf-won = { $side } aligne quatre jetons au demi-coup { $ply }, ce qui l’emporte sur toute évaluation. Plus une victoire arrive tôt, plus elle compte.
leaf-weights = Une case vide vaut { $three_weight } pour chaque ligne de trois jetons qui passe par elle, et { $two_weight } pour chaque ligne de deux.
leaf-side-total = { $side } totalise { $sum } : { $cells }.
leaf-side-zero = { $side } totalise 0 : aucune occasion.
leaf-score = Le score est { $sum } − { $other_sum } = { $score }.
steps-full-depth = La recherche à la profondeur { $depth }, étape par étape.
steps-reduced-depth = La même recherche limitée à la profondeur { $depth }, étape par étape.
stack-no-score = { $side } : pas encore de score
stack-trying = { $side } essaie la colonne { $column } : pas encore de score
stack-scored = { $best ->
    [yes] { $side } : meilleur score jusqu’ici, { $score }
   *[no] { $side } : pire score jusqu’ici, { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side } essaie la colonne { $column } : meilleur score jusqu’ici, { $score }
   *[no] { $side } essaie la colonne { $column } : pire score jusqu’ici, { $score }
}
search-step-start = { $side } doit jouer, et va noter les colonnes une à une.
search-step-try = { $side } essaie la colonne { $column }.
search-step-game-over = Cela termine la partie : { $score }.
search-step-evaluate = La recherche ne va pas plus loin, et évalue donc cette position : { $score }.
search-step-return = { $best ->
    [yes] { $side } prend la meilleure de ses réponses : la colonne { $column } fait donc remonter { $bound }.
   *[no] { $side } prend la pire de ses réponses : la colonne { $column } fait donc remonter { $bound }.
}
search-step-end = Chaque colonne a son score, et { $side } prend le meilleur : { $score }.
match-continues = Ils continuent à partir de la grille ci-dessus.
write-a-bot = Écris ton propre bot et découvre son classement
match-first-move = { $side } commence.
match-played = { $side ->
    [red] { $opponent } (rouge) a joué en colonne { $column }.
   *[yellow] { $opponent } (jaune) a joué en colonne { $column }.
}
match-won = { $side ->
    [red] { $opponent } (rouge) a joué en colonne { $column } et a gagné.
   *[yellow] { $opponent } (jaune) a joué en colonne { $column } et a gagné.
}
match-drew = { $side ->
    [red] { $opponent } (rouge) a joué en colonne { $column } : match nul.
   *[yellow] { $opponent } (jaune) a joué en colonne { $column } : match nul.
}
example-needs-depth-5 = Trois demi-coups échouent, cinq suffisent
example-fails-depth-5 = Ni trois ni cinq ne suffisent
example-prunes-most = L’élagage le plus efficace
pruning-chart-heading = Ce que l’élagage économise
pruning-chart-detail = Positions visitées à chaque profondeur, jusqu’à celle choisie plus haut. L’échelle est logarithmique : chaque demi-coup multiplie le total.
depth = Profondeur
without-pruning = Sans élagage
with-pruning = Avec élagage
resume-counting = Continuer à compter
stop-counting = Arrêter de compter
choose-one = Choisir…
example-position = Exemple de position
alpha-beta = Élagage alpha-bêta
centre-first = Essayer d’abord le centre
lab-undo = Annuler
leaf-drawn = La grille est pleine, sans ligne de quatre : le score est 0.
evaluation-heading = L’évaluation
lab-game-over = La partie est finie.
stopped = Arrêté.
searching = Recherche…
lab-game-over-detail = Annule un coup pour voir une recherche.
columns-scored = Colonnes notées
run = Lancer
stop = Arrêter
step-through-search = Suivre pas à pas
pause-the-search = Suspendre la recherche
run-the-search = Laisser tourner
tree-heading = L’arbre
node-pruned = élagué
node-unsearched = jamais exploré
node-drawn = match nul
match-heading = Regarder deux adversaires
pause = Pause
match-start = Regarder
match-step = Un coup
restart = Relancer
