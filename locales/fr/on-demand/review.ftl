reviewing = Bilan en cours : coup { $number } sur { $count }…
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
grades-and-graph = Notes et graphique
grades-legend = ✓ meilleur coup · ?! imprécision : victoire plus lente ou défaite plus rapide · ? erreur : la victoire devient un nul · ?? gaffe : cela devient une défaite
