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
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [one] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
