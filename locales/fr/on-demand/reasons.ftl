reason-missed-win = { $player ->
    [you] Tu as raté une victoire en colonne { $column }.
   *[named] { $player } a raté une victoire en colonne { $column }.
}
reason-left-win-open = { $other_player ->
    [you] Cela laisse libre la colonne { $column }, où tu peux gagner tout de suite.
   *[named] Cela laisse libre la colonne { $column }, où { $other_player } peut gagner tout de suite.
}
reason-played-under = { $other_player ->
    [you] C’est juste sous la case marquée, où tu peux maintenant gagner.
   *[named] C’est juste sous la case marquée, où { $other_player } peut maintenant gagner.
}
reason-double-threat = { $other_player ->
    [you] Cela permet une double menace : tu joues en colonne { $column } et tu menaces les deux cases marquées.
   *[named] Cela permet une double menace : { $other_player } joue en colonne { $column } et menace les deux cases marquées.
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [one] Tu peux maintenant forcer la victoire en { $moves } coup.
       *[other] Tu peux maintenant forcer la victoire en { $moves } coups.
    }
   *[named] { $moves ->
        [one] { $other_player } peut maintenant forcer la victoire en { $moves } coup.
       *[other] { $other_player } peut maintenant forcer la victoire en { $moves } coups.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [one] Tu pouvais forcer la victoire en { $moves } coup.
       *[other] Tu pouvais forcer la victoire en { $moves } coups.
    }
   *[named] { $moves ->
        [one] { $player } pouvait forcer la victoire en { $moves } coup.
       *[other] { $player } pouvait forcer la victoire en { $moves } coups.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Le mieux pour toi, c’était la colonne { $columns }.
       *[other] Le mieux pour toi, c’était les colonnes { $columns }.
    }
   *[named] { $columns ->
        [1] Le mieux pour { $player }, c’était la colonne { $columns }.
       *[other] Le mieux pour { $player }, c’était les colonnes { $columns }.
    }
}
best-play-draws = Match nul en jeu parfait.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] Tu as gagné.
        [one] Tu gagnes en { $moves } coup.
       *[other] Tu gagnes en { $moves } coups.
    }
   *[named] { $moves ->
        [0] { $player } a gagné.
        [one] { $player } gagne en { $moves } coup.
       *[other] { $player } gagne en { $moves } coups.
    }
}
