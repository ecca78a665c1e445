reviewing = Bilan en cours : { $percent } %…
accuracy = { $player ->
    [you] Tu as préservé le résultat dans { $percent } % des coups ({ $kept } sur { $count }).
   *[named] { $player } a préservé le résultat dans { $percent } % des coups ({ $kept } sur { $count }).
}
accuracy-unavailable = { $player ->
    [you] Tu n’as jamais eu de victoire ni de nul à préserver.
   *[named] { $player } n’a jamais eu de victoire ni de nul à préserver.
}
grade-best = meilleur coup
grade-inaccuracy = imprécision
grade-mistake = erreur
grade-blunder = gaffe
side-plays = { $player ->
    [you] Tu joues
   *[named] { $player } joue
}
forecast-after-move = puis { $forecast }
moves-heading = Coups
strip-label = Qui gagne
grades-legend = ✓ meilleur coup · ?! imprécision : victoire plus lente ou défaite plus rapide · ? erreur : la victoire devient un nul · ?? gaffe : cela devient une défaite
moves-empty = Tes coups s’afficheront ici.
