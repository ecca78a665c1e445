headline-unblocked-row = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué trois jetons alignés sur une rangée.
   *[named] Au coup { $number }, { $player } n’a pas bloqué trois jetons alignés sur une rangée.
}
headline-unblocked-column = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué trois jetons alignés dans une colonne.
   *[named] Au coup { $number }, { $player } n’a pas bloqué trois jetons alignés dans une colonne.
}
headline-unblocked-diagonal = { $player ->
    [you] Au coup { $number }, tu n’as pas bloqué trois jetons alignés en diagonale.
   *[named] Au coup { $number }, { $player } n’a pas bloqué trois jetons alignés en diagonale.
}
headline-played-under = { $player ->
    [you] Au coup { $number }, tu as joué juste sous une case gagnante.
   *[named] Au coup { $number }, { $player } a joué juste sous une case gagnante.
}
headline-missed-win = { $player ->
    [you] { $moves ->
        [one] Au coup { $number }, tu as raté une victoire en { $moves } coup.
       *[other] Au coup { $number }, tu as raté une victoire en { $moves } coups.
    }
   *[named] { $moves ->
        [one] Au coup { $number }, { $player } a raté une victoire en { $moves } coup.
       *[other] Au coup { $number }, { $player } a raté une victoire en { $moves } coups.
    }
}
headline-open-three = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } d’aligner trois jetons avec les deux bouts libres.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis d’aligner trois jetons avec les deux bouts libres.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } d’aligner trois jetons avec les deux bouts libres.
    }
}
headline-double-threat = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } de créer deux menaces à la fois.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis de créer deux menaces à la fois.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } de créer deux menaces à la fois.
    }
}
headline-stacked-threats = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } de superposer deux menaces.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis de superposer deux menaces.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } de superposer deux menaces.
    }
}
headline-forcing-run = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } de gagner en enchaînant les menaces.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis de gagner en enchaînant les menaces.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } de gagner en enchaînant les menaces.
    }
}
headline-quick-win = { $player ->
    [you] Au coup { $number }, tu as permis à { $other_player } de forcer une victoire rapide.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a permis de forcer une victoire rapide.
       *[named] Au coup { $number }, { $player } a permis à { $other_player } de forcer une victoire rapide.
    }
}
headline-easy-plan = { $player ->
    [you] Au coup { $number }, tu as offert un plan facile à { $other_player }.
   *[named] { $other_player ->
        [you] Au coup { $number }, { $player } t’a offert un plan facile.
       *[named] Au coup { $number }, { $player } a offert un plan facile à { $other_player }.
    }
}
headline-cornered = { $player ->
    [you] { $other_player } a resserré l’étau peu à peu, et au coup { $number }, tu n’avais plus d’issue.
   *[named] { $other_player ->
        [you] Tu as resserré l’étau peu à peu, et au coup { $number }, { $player } n’avait plus d’issue.
       *[named] { $other_player } a resserré l’étau peu à peu, et au coup { $number }, { $player } n’avait plus d’issue.
    }
}
headline-weak-defence = { $player ->
    [you] C’est ton coup { $number } qui a le plus affaibli ta défense.
   *[named] C’est le coup { $number } de { $player } qui a le plus affaibli sa défense.
}
headline-win-to-draw = { $player ->
    [you] Au coup { $number }, tu as changé une victoire en nul.
   *[named] Au coup { $number }, { $player } a changé une victoire en nul.
}
headline-win-to-loss = { $player ->
    [you] Au coup { $number }, tu as changé une victoire en défaite.
   *[named] Au coup { $number }, { $player } a changé une victoire en défaite.
}
headline-draw-to-loss = { $player ->
    [you] Au coup { $number }, tu as changé un nul en défaite.
   *[named] Au coup { $number }, { $player } a changé un nul en défaite.
}
headline-that-decided-it = C’est là que la partie a basculé.
headline-lost-since-move = { $player ->
    [you] C’était déjà perdu pour toi : la partie a basculé à ton coup { $number }.
   *[named] C’était déjà perdu pour { $player } : la partie a basculé à son coup { $number }.
}
headline-lost-from-the-start = { $player ->
    [you] C’était déjà perdu pour toi : en jeu parfait, l’autre camp pouvait gagner dès le début.
   *[named] C’était déjà perdu pour { $player } : en jeu parfait, l’autre camp pouvait gagner dès le début.
}
headline-already-lost = La partie était alors déjà perdue.
headline-clean-draw = Un nul bien tenu : aucun camp n’a jamais été en position de gagner.
headline-no-slips = Aucune erreur pour l’instant.
headline-agreed-draw = Les deux camps ont convenu d’un match nul.
headline-could-still-win = { $player ->
    [you] En jeu parfait, tu pouvais encore gagner.
   *[named] En jeu parfait, { $player } pouvait encore gagner.
}
headline-still-a-draw = En jeu parfait, c’était encore un nul.
key-moments = Moments clés
see-key-moments = { $count ->
    [1] Voir le moment clé
   *[other] Voir les { $count } moments clés
}
idea-missed-block = Un blocage manqué
idea-missed-win = Une victoire ratée
moment-label = { $player ->
    [you] Ton coup { $number }.
   *[named] { $player }, coup { $number }.
}
moment-finish = La victoire se dessine ici.
moment-no-escape = Il n’y avait plus d’issue.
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
train-the-opening = Travailler l’ouverture
take-back-move = Annuler le coup
tip-own-four = Avant tout, cherche une case qui te donne une ligne de quatre.
tip-own-threats = Avant chaque coup, imagine les menaces que tu peux créer. L’une d’elles mène-t-elle à deux menaces à la fois ?
tip-block = Avant chaque coup, demande-toi ce que menace le dernier jeton adverse. Une ligne de trois se bloque tout de suite.
tip-diagonal = C’est en diagonale que les lignes de trois se voient le moins. Après chaque jeton adverse, suis les deux diagonales qui le traversent.
tip-played-under = Avant de jouer un jeton, regarde la case au-dessus. Si elle fait gagner ton adversaire, évite cette colonne.
tip-open-three = Bloque deux jetons alignés tant qu’il y a de la place des deux côtés. À trois, c’est trop tard.
tip-double-threat = Surveille les cases où deux lignes se croisent. Un seul jeton y crée deux menaces.
tip-stacked-threats = Quand ton adversaire a une menace en l’air, surveille les cases juste au-dessus et en dessous. Une deuxième menace y serait gagnante.
tip-forcing-run = Avant chaque coup, imagine les menaces que ton adversaire peut créer. Que lui permettrait ton blocage ?
tip-opening = Dans l’ouverture, reste dans les colonnes du milieu et prends les cases où passent le plus de lignes de quatre.
tip-own-threat = Ne joue pas sous ta propre menace. Laisse cette colonne jusqu’à ce que ton adversaire doive y jouer.
tip-cell-above = Avant de jouer un jeton, demande-toi si ton adversaire veut la case au-dessus.
tip-build-odd = Quand tu commences, prépare une menace sur la rangée 3 ou 5, et évite qu’on bloque ces lignes.
tip-build-even = Quand tu joues en second, prépare une menace sur la rangée 2 ou 4, et évite qu’on bloque ces lignes.
tip-spoil-odd = Quand tu joues en second, bloque les lignes qui finissent sur la rangée 3 ou 5 tant qu’elles n’ont que deux jetons.
tip-spoil-even = Quand tu commences, bloque tôt les lignes qui finissent sur une rangée paire, et construis ta menace sur la rangée 3 ou 5.
tip-block-early = Bloque une ligne tant qu’elle n’a que deux jetons. Une fois sa dernière case en l’air, c’est trop tard.
tip-no-escape = Tu as bien défendu, mais ton adversaire n’a fait aucune erreur. Pour pouvoir forcer la victoire, joue en premier et commence au centre.
praise-four = La case était libre, et tu l’as prise.
praise-no-defence = À partir de là, impossible de t’arrêter.
a-better-move = Un meilleur coup
a-tougher-defence = Une défense plus solide
try-another-column = Essaie une autre colonne.
play-out-subtitle = Contre un jeu parfait.
play-out-your-side = { $side ->
    [red] Tu as les rouges.
   *[yellow] Tu as les jaunes.
}
play-out-hint = Le plus rapide est de commencer en colonne { $column }.
play-out-won = Tu as gagné contre la meilleure défense.
play-out-win-missed = Reprends ce coup et essaie une autre colonne.
play-out-won-heading = Bien joué !
stop-failed = Impossible de parer : ici, tous les coups perdent. Il fallait agir plus tôt.
swap-sides = Changer de camp
