your-rating = Classement { $rating }
rating-rose = Classement { $rating } (+{ $change })
rating-fell = Classement { $rating } (−{ $change })
no-rating-yet = Pour avoir un classement, termine une partie contre l’ordinateur sans coup annulé, sans indice et sans afficher l’issue des colonnes.
play-next-badge = Conseillé
play-suggested = À affronter : { $name }
ladder-note = Ces personnages sont tous joués par l’ordinateur, et aucun n’est verrouillé. Les nombres sont leurs classements, issus de parties entre eux. Une coche indique que tu as gagné sans aide.
game-was-assisted = Partie avec aide : elle compte à part.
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
classics-note = The four original opponents, from simple rules to a deep search.
ladder-level = Level { $number }
ladder-top = The final challenge
trophy-count = Trophies: { $won } of { $count }
trophy-bronze = Bronze trophy!
trophy-silver = Silver trophy!
trophy-gold = Gold trophy!
trophy-diamond = Diamond trophy!
trophy-first-win = Your first win against { $opponent }.
trophy-beat-perfect = You beat Perfect. That took a flawless game.
trophy-won-on = Trophy won on { $value }
