reason-missed-win = { $player ->
    [you] Tu as raté une victoire en { $cell }.
   *[named] { $player } a raté une victoire en { $cell }.
}
reason-left-win-open = { $player ->
    [you] Tu as laissé libre la case { $cell }, où { $other_player } peut gagner tout de suite.
   *[named] { $other_player ->
        [you] { $player } a laissé libre la case { $cell }, où tu peux gagner tout de suite.
       *[named] { $player } a laissé libre la case { $cell }, où { $other_player } peut gagner tout de suite.
    }
}
reason-played-under = { $player ->
    [you] Tu as joué sous { $cell }, où { $other_player } peut maintenant gagner.
   *[named] { $other_player ->
        [you] { $player } a joué sous { $cell }, où tu peux maintenant gagner.
       *[named] { $player } a joué sous { $cell }, où { $other_player } peut maintenant gagner.
    }
}
reason-double-threat = { $player ->
    [you] Tu as permis une double menace : { $other_player } joue en colonne { $reply } et menace à la fois { $cell } et { $second_cell }.
   *[named] { $other_player ->
        [you] { $player } a permis une double menace : tu joues en colonne { $reply } et tu menaces à la fois { $cell } et { $second_cell }.
       *[named] { $player } a permis une double menace : { $other_player } joue en colonne { $reply } et menace à la fois { $cell } et { $second_cell }.
    }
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
