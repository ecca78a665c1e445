puzzle-record-damaged = Tes résultats aux défis sont illisibles. La copie abîmée a été mise de côté, pas supprimée.
win-in = { $moves ->
    [one] Gagne en { $moves } coup.
   *[other] Gagne en { $moves } coups.
}
your-move-as = { $side ->
    [red] À toi, avec les rouges.
   *[yellow] À toi, avec les jaunes.
}
slower-win = { $moves ->
    [one] Cela gagne, mais en { $moves } coup. Il y a plus rapide.
   *[other] Cela gagne, mais en { $moves } coups. Il y a plus rapide.
}
win-let-go = La victoire t’échappe. { $other } peut tenir le nul.
that-loses = { $moves ->
    [one] Ce coup perd. { $other } gagne en { $moves } coup.
   *[other] Ce coup perd. { $other } gagne en { $moves } coups.
}
that-loses-to = Ce coup perd. L’idée : { $name }.
answer-is = Suis les numéros, depuis la colonne { $column }.
answer-in-full = Les colonnes, réponses comprises, sont { $digits }.
themes-are = Thème : { $themes }.
todays-puzzle = Défi du jour : { $level } ({ $difficulty })
this-puzzle = Ce défi : { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Classement de départ : { $rating }
   *[other] { $solved ->
        [one] Classement aux défis : { $rating } · { $solved } résolu sur { $count }
       *[other] Classement aux défis : { $rating } · { $solved } résolus sur { $count }
    }
}
puzzles-not-loaded = Impossible de charger les défis. Vérifie ta connexion et recharge la page.
no-such-puzzle = Ce lien ne mène à aucun défi. En voici un autre.
theme-fork = Double menace
theme-stack = Menaces superposées
theme-zugzwang = Zugzwang
theme-forcing = Suite de menaces
theme-four = Ligne de quatre
theme-block = Blocage
theme-diagonal = Diagonale
theme-open-three = Trois ouvert
theme-under = Jamais sous une menace
theme-odd = Menace impaire
theme-even = Menace paire
theme-quiet = Coup tranquille
theme-defence = Défense
puzzle-solved = Résolu !
the-answer = La solution
that-is-right = C’est ça.
find-the-safe-move = Trouve le seul coup sûr.
working-out-why = L’explication arrive…
others-lose = Toutes les autres colonnes perdent.
one-column-holds = Une colonne tient. Toutes les autres perdent.
one-column-is-quickest = À chaque étape, une seule colonne gagne au plus vite, face à la meilleure défense.
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-fiendish = Diabolique
answer = Solution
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
daily-is-past = C’était le défi d’un jour passé. Il y en a un nouveau.
open-todays = Ouvrir
daily-shared = Le défi du jour de Fourfall, { $written }
