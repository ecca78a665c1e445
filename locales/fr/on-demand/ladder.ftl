your-rating = Ton classement : { $rating }
rating-rose = Classement { $rating } (+{ $change })
rating-fell = Classement { $rating } (−{ $change })
no-rating-yet = Termine une partie contre l’ordinateur sans indice ni coup annulé pour avoir ton classement.
play-next-badge = Conseillé
play-suggested = À affronter : { $name }
ladder-note = Affronte qui tu veux : rien n’est verrouillé. Gagne sans indice ni coup annulé pour décrocher un trophée. Les nombres sont leurs classements.
game-was-assisted = Tu as eu de l’aide : partie non classée.
next-level = Niveau suivant : { $opponent }
easier-opponent = Plus facile : { $opponent }
play-chosen = Affronter { $name }
rematch = Revanche
share-text-win = J’ai battu { $opponent } à Fourfall !
share-text-loss = J’ai perdu contre { $opponent } à Fourfall.
share-text-draw = J’ai fait match nul contre { $opponent } à Fourfall.
share-text-side-won = { $side } a gagné notre partie de Fourfall !
share-text-two-player-draw = Nous avons fait match nul à Fourfall.
ended-board-full = Grille pleine, et aucune ligne de quatre.
won-by-double-threat = { $moves ->
    [one] En { $moves } coup, par une double menace.
   *[other] En { $moves } coups, par une double menace.
}
won-by-open-three = { $moves ->
    [one] En { $moves } coup, par un trois ouvert.
   *[other] En { $moves } coups, par un trois ouvert.
}
won-by-stacked-threats = { $moves ->
    [one] En { $moves } coup, par menaces superposées.
   *[other] En { $moves } coups, par menaces superposées.
}
won-by-forcing-run = { $moves ->
    [one] En { $moves } coup, par une suite de menaces.
   *[other] En { $moves } coups, par une suite de menaces.
}
won-by-odd-threat = { $moves ->
    [one] En { $moves } coup, par une menace impaire.
   *[other] En { $moves } coups, par une menace impaire.
}
won-by-even-threat = { $moves ->
    [one] En { $moves } coup, par une menace paire.
   *[other] En { $moves } coups, par une menace paire.
}
won-horizontally = { $moves ->
    [one] En { $moves } coup, à l’horizontale.
   *[other] En { $moves } coups, à l’horizontale.
}
won-vertically = { $moves ->
    [one] En { $moves } coup, à la verticale.
   *[other] En { $moves } coups, à la verticale.
}
won-diagonally = { $moves ->
    [one] En { $moves } coup, en diagonale.
   *[other] En { $moves } coups, en diagonale.
}
won-on-top = { $moves ->
    [one] En { $moves } coup, par-dessus le dernier jeton.
   *[other] En { $moves } coups, par-dessus le dernier jeton.
}
classics-note = Les quatre adversaires d’origine, des règles simples à la recherche poussée.
ladder-level = Niveau { $number }
ladder-top = L’épreuve finale
trophy-count = Trophées : { $won } sur { $count }
trophy-bronze = Trophée de bronze !
trophy-silver = Trophée d’argent !
trophy-gold = Trophée d’or !
trophy-diamond = Trophée de diamant !
trophy-first-win = Ta première victoire contre { $opponent }.
trophy-beat-perfect = Tu as battu Parfait. Un sans-faute !
trophy-won-on = Trophée gagné le { $value }
