verdict-unblocked-row = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué les trois jetons alignés par { $other_player } sur une rangée.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } n’a pas bloqué tes trois jetons alignés sur une rangée.
       *[named] Au coup { $number }, { $player } n’a pas bloqué les trois jetons alignés par { $other_player } sur une rangée.
    }
}
verdict-unblocked-column = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué les trois jetons alignés par { $other_player } dans une colonne.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } n’a pas bloqué tes trois jetons alignés dans une colonne.
       *[named] Au coup { $number }, { $player } n’a pas bloqué les trois jetons alignés par { $other_player } dans une colonne.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué les trois jetons alignés par { $other_player } en diagonale.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } n’a pas bloqué tes trois jetons alignés en diagonale.
       *[named] Au coup { $number }, { $player } n’a pas bloqué les trois jetons alignés par { $other_player } en diagonale.
    }
}
verdict-played-under = { $player ->
    [you] Au coup { $number }, tu as joué juste sous une case gagnante pour { $other_player }.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } a joué juste sous ta case gagnante.
       *[named] Au coup { $number }, { $player } a joué juste sous une case gagnante pour { $other_player }.
    }
}
verdict-open-three = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : un trois ouvert.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : un trois ouvert.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : un trois ouvert.
    }
}
verdict-double-threat = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : une double menace.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : une double menace.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : une double menace.
    }
}
verdict-stacked-threats = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : des menaces superposées.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : des menaces superposées.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : des menaces superposées.
    }
}
verdict-forcing-run = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : une suite de menaces.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : une suite de menaces.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : une suite de menaces.
    }
}
verdict-odd-threat = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : une menace impaire.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : une menace impaire.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : une menace impaire.
    }
}
verdict-even-threat = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : une menace paire.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : une menace paire.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : une menace paire.
    }
}
verdict-follow-up = { $player ->
    [you] Au coup { $number }, tu as offert à { $other_player } un moyen de gagner : simplement jouer par-dessus.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un moyen de gagner : simplement jouer par-dessus.
       *[named] Au coup { $number }, { $player } a offert à { $other_player } un moyen de gagner : simplement jouer par-dessus.
    }
}
verdict-forced-win = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } de forcer la victoire.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis de forcer la victoire.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } de forcer la victoire.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } a resserré l’étau peu à peu, et au coup { $number }, tu n’avais plus d’issue.
   *[named] { $other_player ->
        [you] Tu as resserré l’étau peu à peu, et au coup { $number }, { $player } n’avait plus d’issue.
       *[named] { $other_player } a resserré l’étau peu à peu, et au coup { $number }, { $player } n’avait plus d’issue.
    }
}
verdict-missed-win-lost = { $moves ->
    [one] { $player ->
        [you] Au coup { $number }, tu as raté une victoire en { $moves } coup, et { $other_player } a fini par gagner.
       *[named] { $other_player ->
            [you] Au coup { $number }, { $player } a raté une victoire en { $moves } coup, et tu as fini par gagner.
           *[named] Au coup { $number }, { $player } a raté une victoire en { $moves } coup, et { $other_player } a fini par gagner.
        }
    }
   *[other] { $player ->
        [you] Au coup { $number }, tu as raté une victoire en { $moves } coups, et { $other_player } a fini par gagner.
       *[named] { $other_player ->
            [you] Au coup { $number }, { $player } a raté une victoire en { $moves } coups, et tu as fini par gagner.
           *[named] Au coup { $number }, { $player } a raté une victoire en { $moves } coups, et { $other_player } a fini par gagner.
        }
    }
}
verdict-missed-win = { $moves ->
    [one] { $player ->
        [you] Au coup { $number }, tu as raté une victoire en { $moves } coup.
       *[named] Au coup { $number }, { $player } a raté une victoire en { $moves } coup.
    }
   *[other] { $player ->
        [you] Au coup { $number }, tu as raté une victoire en { $moves } coups.
       *[named] Au coup { $number }, { $player } a raté une victoire en { $moves } coups.
    }
}
verdict-missed-win-drew = { $player ->
    [you] Match nul, et pourtant tu pouvais gagner au coup { $number }.
   *[named] Match nul, et pourtant { $player } pouvait gagner au coup { $number }.
}
verdict-clean-draw = Un nul bien tenu : aucun camp n’a raté de victoire rapide.
verdict-none-yet = Jusqu’ici, aucune victoire rapide n’a été ratée ni offerte.
verdict-agreed-draw = Les deux camps ont convenu d’un match nul.
key-moments = Moments clés
see-key-moments = { $count ->
    [1] Voir le moment clé
   *[other] Voir les { $count } moments clés
}
idea-missed-block = Un blocage manqué
moment-good-move = { $player ->
    [you] Coup { $number } : bien joué !
   *[named] Coup { $number } : { $player } a trouvé.
}
moment-played = { $player ->
    [you] Coup { $number } : tu as joué en { $cell }.
   *[named] Coup { $number } : { $player } a joué en { $cell }.
}
moment-missed-win = { $player ->
    [you] Coup { $number } : tu as raté une victoire en { $moves }.
   *[named] Coup { $number } : { $player } a raté une victoire en { $moves }.
}
why-side-wins = { $player ->
    [you] Pourquoi tu peux gagner.
   *[named] Pourquoi { $player } peut gagner.
}
why-it-is-drawn = Pourquoi personne ne gagne.
find-a-better-move = Trouver un meilleur coup
play-it-out = S’exercer
earlier-moment = Avant : coup { $number }
later-moment = Après : coup { $number }
finish = Terminer
back-to-the-review = Retour au bilan
show-me = Montre-moi
related-lesson = Suivre la leçon sur ce thème
take-back-move = Annuler le coup
tip-own-four = Avant tout, cherche une case qui te donne une ligne de quatre.
tip-block = Avant chaque coup, demande-toi ce que menace le dernier jeton adverse. Une ligne de trois se bloque tout de suite.
tip-diagonal = C’est en diagonale que les lignes de trois se voient le moins. Après chaque jeton adverse, suis les deux diagonales qui le traversent.
tip-played-under = Avant de jouer un jeton, regarde la case au-dessus. Si elle fait gagner ton adversaire, évite cette colonne.
tip-open-three = Bloque deux jetons alignés tant qu’il y a de la place des deux côtés. À trois, c’est trop tard.
tip-double-threat = Surveille les cases où deux lignes se croisent. Un seul jeton y crée deux menaces.
tip-stacked-threats = Une menace pas encore jouable devient fatale si la case du dessous en est une aussi. Surveille cette case du dessous.
tip-forcing-run = Une menace impose la réponse. Suis chacune jusqu’au bout, et vois quelle case le blocage ouvre au-dessus.
tip-odd-threat = Quand la grille se remplit, les rangées impaires vont plutôt à { $side }, qui a commencé. { $side } finit donc souvent par gagner avec une ligne de trois dont la quatrième case est sur la rangée 3 ou 5.
tip-even-rows = En jouant toujours par-dessus, un camp obtient les rangées 2, 4 et 6. Cela arrange { $other_side } : pour l’en empêcher, il faut à { $side } une menace sur une rangée impaire.
tip-zugzwang = Une menace pas encore jouable interdit sa colonne à l’autre camp. Compte qui sera à court de coups en premier.
praise-four = La case était libre, et tu l’as prise.
praise-no-defence = À partir de ce coup, tu n’as laissé aucune défense.
plan-legend = Les petits anneaux marquent les cases qui iront à Rouge, et les losanges celles qui iront à Jaune. Une étoile complète une ligne de quatre, et une croix marque la case en dessous.
back-at-move = Retour au coup { $number }.
a-better-move = Un meilleur coup
task-find-the-win = Il y avait ici une victoire rapide. Joue le jeton qui la lance.
task-keep-the-win = Joue un jeton qui préserve la victoire.
task-hold-the-draw = Joue un jeton qui tient le nul.
task-stop-the-threat = Joue un jeton qui écarte ce danger.
task-avoid-the-trap = Ici, tous les coups perdent face à un jeu parfait. Trouves-en un qui évite au moins ce piège.
attempt-makes-four = Quatre jetons alignés.
attempt-holds-draw = Ce coup tient le nul, quoi que fasse l’autre camp.
attempt-only-draws = Ce coup ne donne que le nul.
attempt-wins = Ce coup gagne, si la suite est parfaite.
attempt-wins-slowly = Ce coup gagne aussi, mais il y a plus rapide.
attempt-avoids-trap = Ce coup évite le piège et rend la victoire adverse bien plus dure à trouver.
attempt-avoids-trap-but-loses = Ce coup évite le piège. Il perd quand même face à un jeu parfait, contrairement à { $cell_list }.
try-another-column = Essaie une autre colonne.
play-out-subtitle = Contre la meilleure défense.
play-out-your-side = { $side ->
    [red] Tu as les rouges.
   *[yellow] Tu as les jaunes.
}
play-out-swaps-sides = { $side ->
    [red] Change de camp pour voir comment faire : tu as maintenant les rouges.
   *[yellow] Change de camp pour voir comment faire : tu as maintenant les jaunes.
}
play-out-reply = { $side } a joué en { $cell }.
play-out-thinking = { $side } choisit sa défense…
play-out-hint = Le plus rapide est de commencer en { $cell }.
play-out-won = Tu as gagné contre la meilleure défense.
play-out-win-missed = La victoire t’échappe. Annule ce coup et essaie une autre colonne.
play-out-won-heading = Bien joué !
