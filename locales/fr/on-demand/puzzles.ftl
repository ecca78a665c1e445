puzzle-win-in = { $moves ->
    [one] Gagne en { $moves } coup.
   *[other] Gagne en { $moves } coups.
}
puzzle-your-move = { $side ->
    [red] À toi, avec les rouges.
   *[yellow] À toi, avec les jaunes.
}
puzzle-slower-win = { $moves ->
    [one] Il faut { $moves } coup. Peux-tu trouver plus rapide ?
   *[other] Il faut { $moves } coups. Peux-tu trouver plus rapide ?
}
puzzle-only-draws = Ce n’est qu’un nul : { $other_side } peut tenir.
puzzle-loses = { $moves ->
    [one] Ce coup perd. { $other_side } gagne en { $moves } coup.
   *[other] Ce coup perd. { $other_side } gagne en { $moves } coups.
}
solution-first-move = Suis les numéros, depuis la colonne { $column }.
solution-moves = Les colonnes des deux camps, dans l’ordre : { $digits }.
puzzle-theme-list = Thème : { $themes }.
daily-puzzle-difficulty = Défi du jour : { $level } ({ $difficulty })
puzzle-difficulty = Ce défi : { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Ton classement : { $rating }
   *[other] { $solved ->
        [one] Ton classement : { $rating } · { $solved } résolu sur { $count }
       *[other] Ton classement : { $rating } · { $solved } résolus sur { $count }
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
puzzle-goal-hold = Une colonne te sauve. Les autres perdent.
puzzle-goal-win = Trouve la victoire la plus rapide contre la meilleure défense.
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
difficulty-fiendish = Très difficile
show-solution = Solution
give-up = Renoncer
next-puzzle = Défi suivant
any-theme = Tous
puzzle-theme = Thème
daily-puzzle = Défi du jour
analyse = Analyser
daily-solved = { $count ->
    [0] Résolu sans erreur !
    [one] Résolu, avec { $count } erreur.
   *[other] Résolu, avec { $count } erreurs.
}
daily-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
daily-given-up = Pas cette fois. Un nouveau défi t’attend demain.
daily-outdated = C’était un ancien défi. Il y en a un nouveau aujourd’hui.
open-daily-puzzle = Ouvrir
share-text-daily = Le défi du jour de Fourfall, { $value }
puzzle-allows-four = Ça laisse { $other_side } aligner quatre jetons.
puzzle-plays-under = Ça laisse { $other_side } gagner juste au-dessus de ton jeton.
puzzle-allows-open-three = Ça laisse { $other_side } aligner trois jetons avec les deux bouts libres.
puzzle-allows-double-threat = Ça laisse { $other_side } créer deux menaces à la fois.
puzzle-allows-stacked-threats = Ça laisse { $other_side } superposer deux menaces.
puzzle-allows-forcing-run = Ça laisse { $other_side } gagner en enchaînant les menaces.
puzzle-allows-zugzwang = Ce coup perd : tu seras à court de coups sûrs avant { $other_side }.
puzzle-checking = Voyons…
puzzle-also-wins = Ça gagne aussi !
puzzle-goal-only-win = Une seule colonne gagne. Sauras-tu la trouver ?
past-daily-puzzle = Défi du { $value }
past-daily-note = Un ancien défi, pour le plaisir. Il ne change pas ta série.
no-such-daily = Ce défi n’est pas encore sorti. Voici celui d’aujourd’hui.
clue-block = { $other_side } va aligner quatre jetons. Où ça ?
clue-double-threat = Cherche un coup qui crée deux menaces à la fois.
clue-stacked-threats = Crée une menace dont le blocage te fait gagner juste au-dessus.
clue-forcing = Crée une menace que { $other_side } devra bloquer.
clue-quiet = Le bon coup ne menace encore rien. Pense à ce qu’il prépare.
clue-stop-double-threat = { $other_side } prépare deux menaces à la fois. Empêche ça d’abord.
clue-defend = Imagine que c’est à { $other_side } de jouer. Quel est son plan, et comment le déjouer ?
clue-column = Joue en colonne { $column }.
daily-used-hint = Avec l’aide d’un indice.
streak-days = { $count ->
    [0] Lance une série
    [one] Série de { $count } jour
   *[other] Série de { $count } jours
}
streak-best = { $count ->
    [one] Record : { $count } jour
   *[other] Record : { $count } jours
}
streak-rules = Résous le défi du jour pour prolonger ta série. Tu peux sauter un jour par semaine. Touche un jour passé pour y jouer, pour le plaisir.
calendar = Calendrier
previous-month = Mois précédent
next-month = Mois suivant
day-solved = { $value } : résolu
day-solved-late = { $value } : résolu plus tard
day-forgiven = { $value } : manqué, mais ta série a continué
day-unsolved = { $value } : non résolu
legend-solved = Résolu
legend-forgiven = Repos
legend-late = Résolu plus tard
give-up-question = Tu verras la solution, mais ce jour ne comptera pas pour ta série. Un indice ne lui coûte rien.
yes-give-up = Oui, voir la solution
