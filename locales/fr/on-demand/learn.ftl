progress-damaged = Ta progression est illisible. On a gardé la copie abîmée.
no-such-lesson = Ce lien ne mène à aucune leçon. Voici le cours complet.
your-next-step = Ta prochaine étape
start-the-lesson = Commencer la leçon
continue-lesson = Continuer la leçon
course-heading = Le cours
course-is-done = Tu as terminé le cours
course-is-done-detail = Tu as battu Parfait ! Continue à jouer : quand tu te trompes dans une partie, la position revient ici en révision.
course-play-a-game = Faire une partie
exercises-done = Exercices faits : { $solved } sur { $count }.
back-to-the-course = Retour au cours
read-the-guide = Lire les règles et le guide
take-the-lesson = Suivre la leçon
lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = Observe
exercise-your-move = { $side ->
    [red] À toi, avec les rouges
   *[yellow] À toi, avec les jaunes
}
exercise-try-again = { $side ->
    [red] Réessaie, avec les rouges
   *[yellow] Réessaie, avec les jaunes
}
exercise-opponent-thinking = { $name } réfléchit…
exercise-checking = Voyons…
exercise-done = Bravo !
exercise-holds-out = Perdu, mais tenace
exercise-still-wins = Ça gagne aussi.
exercise-failed = Pas cette fois
back = Retour
next = Suivant
skip = Passer
hint-play-cell = Joue en colonne { $column }, sur la coche.
lesson-is-done = { $count ->
    [1] Leçon terminée. Tu as fait son exercice.
   *[other] Leçon terminée. Tu as fait les { $count } exercices.
}
lesson-partly-done = Exercices faits : { $solved } sur { $count }. Fais la suite quand tu veux.
next-lesson = Ensuite : { $name }
related-puzzles = Défis sur ce thème
resume-exercises = Faire le reste
repeat-lesson = Refaire
done-drill = C’est la fin de cette ouverture.
done-drill-with-mistake = Cette position reviendra plus tard, dans Révisions.
exercise-game-won = Tu as battu { $name } !
exercise-game-drawn = La grille est pleine : match nul. Réessaie, la prochaine sera peut-être la bonne.
exercise-game-lost = Perdu pour cette fois. Réessaie, et prends un indice si tu hésites.
practice-heading = Révisions
practise = Réviser
practise-now = Réviser maintenant
practice-session-size = { $count ->
    [one] Tu as { $count } erreur à corriger.
   *[other] Tu as { $count } erreurs à corriger.
}
practice-due-count = { $count ->
    [one] Tu as { $count } position à réviser.
   *[other] Tu as { $count } positions à réviser.
}
practice-next-due = Tu es à jour. Prochaine révision le { $value }.
practice-empty = Rien à réviser pour l’instant. Tes erreurs en partie et à l’entraînement reviennent ici jusqu’à ce que tu les corriges.
card-from-game = Position tirée de ta partie du { $value } contre { $opponent }.
card-from-friend-game = Position tirée de ta partie entre amis du { $value }.
card-from-drill = Tu as raté ce coup à l’entraînement.
openings-heading = Ouvertures
openings-detail = Travaille tes cinq premiers coups, ou explore où mène chaque coup.
drill-as = S’entraîner avec { $side }
drill-heading = Ouvertures, avec { $side }
drill-restart = Recommencer
explore = Explorer
opening-is-won = { $side } peut gagner
opening-is-drawn = Match nul
opening-to-move = En jeu parfait. À { $side } de jouer.
opening-book-ends = L’ouverture s’arrête ici.
moves-so-far = Les coups déjà joués
next-moves = Le prochain coup
opening-start = Début
back-to-move = Revenir au coup { $number }, en colonne { $column }
opening-your-results = { $won ->
    [one] { $drawn ->
        [one] { $lost ->
            [one] Toi avec { $side } : { $won } victoire, { $drawn } nul, { $lost } défaite.
           *[other] Toi avec { $side } : { $won } victoire, { $drawn } nul, { $lost } défaites.
        }
       *[other] { $lost ->
            [one] Toi avec { $side } : { $won } victoire, { $drawn } nuls, { $lost } défaite.
           *[other] Toi avec { $side } : { $won } victoire, { $drawn } nuls, { $lost } défaites.
        }
    }
   *[other] { $drawn ->
        [one] { $lost ->
            [one] Toi avec { $side } : { $won } victoires, { $drawn } nul, { $lost } défaite.
           *[other] Toi avec { $side } : { $won } victoires, { $drawn } nul, { $lost } défaites.
        }
       *[other] { $lost ->
            [one] Toi avec { $side } : { $won } victoires, { $drawn } nuls, { $lost } défaite.
           *[other] Toi avec { $side } : { $won } victoires, { $drawn } nuls, { $lost } défaites.
        }
    }
}
model-games-heading = Parties modèles
model-games-detail = Devine les coups du gagnant, du premier jeton au dernier.
model-game-start = Deviner les coups
model-game-finished = Terminée
model-game-intro = { $side ->
    [red] Devine chaque coup de Rouge. Tout bon coup compte.
   *[yellow] Devine chaque coup de Jaune. Tout bon coup compte.
}
model-game-differs = Le gagnant a choisi la colonne { $column }.
model-game-prompt = Devine maintenant le coup { $number }.
model-game-done = Fin de la partie ! Bons coups au premier essai : { $solved } sur { $count }.
perfect-heading = Battre Parfait
perfect-about = L’épreuve finale : gagne depuis le début, sans erreur ni indice.
perfect-play = Tu as l’avantage. À toi de conclure contre Parfait.
perfect-subtitle = Battre Parfait · coup { $number } · record { $depth }
perfect-intro = Tu commences, donc tu peux gagner. Si tu te trompes, le coach t’arrête et t’explique pourquoi. Jusqu’où iras-tu ?
perfect-keep-going = Tu peux toujours gagner, et sans aide jusqu’ici. Continue !
perfect-helped-run = Continue jusqu’à la victoire. Tu as eu de l’aide : recommence quand tu voudras battre ton record.
perfect-depth = { $moves ->
    [one] Ton record : { $moves } coup parfait. Il en faut jusqu’à { $limit } pour gagner.
   *[other] Ton record : { $moves } coups parfaits. Il en faut jusqu’à { $limit } pour gagner.
}
perfect-won-alone = Tu as battu Parfait, sans aucune aide ! C’est l’exploit final du cours.
perfect-won-with-help = Tu as battu Parfait, avec un peu d’aide. Maintenant, essaie sans aide.
perfect-achieved = Tu as battu Parfait sans aide. Il n’y a rien de plus dur dans ce jeu.
insights-heading = Ce qui te fait perdre
insights-need-more = { $count ->
    [0] Tu n’as pas encore de défaite à étudier. Il en faut { $limit } pour voir une tendance.
    [one] Tu n’as perdu qu’une partie. Il en faut { $limit } pour voir une tendance.
   *[other] Tu n’as perdu que { $count } parties. Il en faut { $limit } pour voir une tendance.
}
insights-in-progress = Bilan de tes parties… Encore { $count }.
insights-no-pattern = Aucun type d’erreur ne ressort de tes { $limit } dernières défaites.
insights-no-trend = Il est trop tôt pour savoir si ça s’améliore.
loss-cause-missed-four = Tu as raté ta propre ligne de quatre dans { $count } de tes { $limit } dernières défaites.
loss-cause-missed-win = Tu as raté une victoire dans { $count } de tes { $limit } dernières défaites.
loss-cause-missed-block = Tu n’as pas bloqué une rangée ou une colonne dans { $count } de tes { $limit } dernières défaites.
loss-cause-missed-diagonal = Tu n’as pas vu une diagonale dans { $count } de tes { $limit } dernières défaites.
loss-cause-played-under = Tu as joué sous une menace dans { $count } de tes { $limit } dernières défaites.
loss-cause-open-three = Tu as permis un trois ouvert dans { $count } de tes { $limit } dernières défaites.
loss-cause-double-threat = Tu as permis une double menace dans { $count } de tes { $limit } dernières défaites.
loss-cause-stacked-threats = Tu as permis des menaces superposées dans { $count } de tes { $limit } dernières défaites.
loss-cause-forcing-run = Tu as permis une suite de menaces dans { $count } de tes { $limit } dernières défaites.
loss-cause-zugzwang = Tu as perdu la bataille des rangées paires et impaires dans { $count } de tes { $limit } dernières défaites.
trend-better = Tu progresses : dans les { $limit } précédentes, c’était { $number }.
trend-same = C’était pareil dans les { $limit } précédentes.
trend-worse = C’est plus que dans les { $limit } précédentes, où c’était { $number }.
insights-see-games = Voir ces parties
insights-loss = Contre { $opponent }, { $value }
insights-loss-to-friend = Entre amis, { $value }
