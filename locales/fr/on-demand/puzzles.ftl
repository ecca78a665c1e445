puzzle-win-in = { $moves ->
    [one] Gagne en { $moves } coup.
   *[other] Gagne en { $moves } coups.
}
puzzle-your-move = { $side ->
    [red] À toi, avec les rouges.
   *[yellow] À toi, avec les jaunes.
}
puzzle-slower-win = { $moves ->
    [one] Cela gagne, mais en { $moves } coup. Il y a plus rapide.
   *[other] Cela gagne, mais en { $moves } coups. Il y a plus rapide.
}
puzzle-only-draws = La victoire t’échappe. { $other_side } peut tenir le nul.
puzzle-loses = { $moves ->
    [one] Ce coup perd. { $other_side } gagne en { $moves } coup.
   *[other] Ce coup perd. { $other_side } gagne en { $moves } coups.
}
puzzle-loses-to-idea = Ce coup perd. L’idée : { $name }.
solution-first-move = Suis les numéros, depuis la colonne { $column }.
solution-moves = Les colonnes, réponses comprises, sont { $digits }.
puzzle-theme-list = Thème : { $themes }.
daily-puzzle-difficulty = Défi du jour : { $level } ({ $difficulty })
puzzle-difficulty = Ce défi : { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Classement de départ : { $rating }
   *[other] { $solved ->
        [one] Classement aux défis : { $rating } · { $solved } résolu sur { $count }
       *[other] Classement aux défis : { $rating } · { $solved } résolus sur { $count }
    }
}
puzzles-not-loaded = Impossible de charger les défis. Vérifie ta connexion et recharge la page.
no-such-puzzle = Ce lien ne mène à aucun défi. En voici un autre.
puzzle-theme-fork = Double menace
puzzle-theme-stack = Menaces superposées
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-forcing = Suite de menaces
puzzle-theme-four = Ligne de quatre
puzzle-theme-block = Blocage
puzzle-theme-diagonal = Diagonale
puzzle-theme-open-three = Trois ouvert
puzzle-theme-under = Jamais sous une menace
puzzle-theme-odd = Menace impaire
puzzle-theme-even = Menace paire
puzzle-theme-quiet = Coup tranquille
puzzle-theme-defence = Défense
puzzle-solved = Résolu !
solution-heading = La solution
puzzle-correct-move = C’est ça.
find-the-safe-move = Trouve le seul coup sûr.
explanation-pending = L’explication arrive…
puzzle-others-lose = Toutes les autres colonnes perdent.
puzzle-goal-hold = Une colonne tient. Toutes les autres perdent.
puzzle-goal-win = À chaque étape, une seule colonne gagne au plus vite, face à la meilleure défense.
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
difficulty-fiendish = Diabolique
show-solution = Solution
give-up = Renoncer
next-puzzle = Défi suivant
any-theme = Tous
puzzle-theme = Thème
daily-puzzle = Défi du jour
analyse = Analyser
daily-solved = { $count ->
    [0] Résolu du premier coup.
    [one] Résolu après { $count } essai raté.
   *[other] Résolu après { $count } essais ratés.
}
daily-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
daily-given-up = Raté pour cette fois. Il y en a un nouveau chaque jour.
daily-outdated = C’était le défi d’un jour passé. Il y en a un nouveau.
open-daily-puzzle = Ouvrir
share-text-daily = Le défi du jour de Fourfall, { $value }
