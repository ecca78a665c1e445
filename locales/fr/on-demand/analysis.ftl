side-has-won = { $player ->
    [you] Tu as gagné.
   *[named] { $player } a gagné.
}
side-to-move = { $player ->
    [you] À toi de jouer.
   *[named] À { $player } de jouer.
}
move-description = { $player ->
    [you] Coup { $number } : toi, colonne { $column }.
   *[named] Coup { $number } : { $player }, colonne { $column }.
}
graph-bar-title = Coup { $number } : { $forecast }
best-line-explained = Avec un jeu parfait, les prochains coups sont dans ces colonnes : { $slot }
threats-none = { $player ->
    [you] Tu n’as aucune menace.
   *[named] { $player } n’a aucune menace.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] Tu as une menace impaire en colonne { $column }, rangée { $row }.
       *[no] Tu as une menace paire en colonne { $column }, rangée { $row }.
    }
   *[named] { $odd ->
        [yes] { $player } a une menace impaire en colonne { $column }, rangée { $row }.
       *[no] { $player } a une menace paire en colonne { $column }, rangée { $row }.
    }
}
empty-board = Grille vide
paste-a-game = Coller
game-is-drawn = Match nul.
puzzle-wrong-move = Pas celui-là.
graph-description = Qui était en position de gagner après chaque coup. La liste des coups le dit aussi.
no-move-was-better = Il n’y avait pas mieux.
best-but-lost = C’était déjà perdu, et aucun coup ne résiste plus longtemps.
wins-more-slowly = Ce coup gagne encore, mais moins vite.
viewing-variation = Tu essaies d’autres coups. La partie est toujours là.
grading-this-move = Évaluation du coup…
board-was-set-up = Cette position a été composée. Les coups sont notés à partir d’ici.
play-either-side = Joue les deux camps. Au-dessus de chaque colonne, tu vois son issue avec un jeu parfait.
best-line = Meilleure suite
threats = Menaces
no-best-line = aucune
back-to-the-game = Retour à la partie
row-parity-note = Quand la grille se remplit, les rangées impaires vont plutôt à { $side }, et les paires à { $other_side }.
play-from-here = Jouer d’ici
replace-game-question = Tu as une partie en cours dans l’onglet Jouer. La remplacer par celle-ci ?
replace-and-play = Remplacer et jouer
start-the-game = Lancer la partie
set-up-is-assisted = Depuis une position composée, la partie n’est pas classée.
share-position = Partager cette position
share-position-detail = Le lien ouvre cette page telle quelle. Les chiffres sont les colonnes jouées, au format des solveurs.
copy-move-digits = Copier les chiffres
copy-emoji = Copier en émojis
game-replaced = La partie sur la grille a été remplacée.
player-label = { $player ->
    [you] Toi
   *[named] { $player }
}
make-main-line = En faire la partie
end-of-game-note = C’était le dernier coup. Recule pour parcourir la partie.
best-makes-four = Le mieux pour { $side } est la colonne { $column } : elle aligne quatre jetons.
best-double-threat = Le mieux pour { $side } est la colonne { $column } : elle menace les deux cases marquées.
best-blocks = Le mieux pour { $side } est la colonne { $column } : elle empêche { $other_side } d’aligner quatre jetons.
best-only-draw = Le mieux pour { $side } est la colonne { $column } : tous les autres coups perdent.
best-only-win = Le mieux pour { $side } est la colonne { $column } : c’est le seul coup gagnant.
best-draws = Le mieux pour { $side } est la colonne { $column } : elle tient le nul, et aucun coup ne gagne.
best-quickest-win = Le mieux pour { $side } est la colonne { $column } : aucun coup ne gagne plus vite.
best-slowest-loss = Le mieux pour { $side } est la colonne { $column } : tous les coups perdent, et aucun ne résiste plus longtemps.
variations = Variantes
variation-description = Variante de niveau { $depth }, à partir du coup { $number }. Colonnes : { $line_columns }
promote-variation = Promouvoir
delete-from-here = Supprimer la suite
delete-variation = Supprimer la variante
moves-deleted = Variante supprimée à partir de ce coup.
variation-deleted = La variante a été supprimée, avec ses sous-variantes.
too-many-variations = { $limit ->
    [one] Une partie peut avoir { $limit } variante. Supprimes-en une pour en ajouter une autre.
   *[other] Une partie peut avoir { $limit } variantes. Supprimes-en une pour en ajouter une autre.
}
variations-omitted = { $limit ->
    [one] Une partie peut avoir { $limit } variante, et ce lien en a plus. Variantes ignorées : { $count }.
   *[other] Une partie peut avoir { $limit } variantes, et ce lien en a plus. Variantes ignorées : { $count }.
}
