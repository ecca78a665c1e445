lesson-record-damaged = Ta progression dans les leçons est illisible. La copie abîmée a été mise de côté, pas supprimée.
no-such-lesson = Ce lien ne mène à aucune leçon. Voici le cours complet.
your-next-step = Ta prochaine étape
start-the-lesson = Commencer la leçon
go-on-with-the-lesson = Continuer la leçon
course-heading = Le cours
course-is-done = Tu as terminé le cours
course-is-done-detail = Continue à jouer. Quand tu te trompes dans une partie, la position revient ici en révision.
go-and-play = Faire une partie
exercises-done = Exercices faits : { $solved } sur { $count }.
back-to-the-course = Retour au cours
read-the-guide = Les règles et plus, dans le guide
take-the-lesson = Suivre la leçon
step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = Observe
you-to-move = { $side ->
    [red] À toi, avec les rouges
   *[yellow] À toi, avec les jaunes
}
try-once-more = { $side ->
    [red] Réessaie, avec les rouges
   *[yellow] Réessaie, avec les jaunes
}
foe-to-move = { $name } réfléchit…
checking = Voyons…
well-done = Bravo !
not-this-time = Pas cette fois
go-back = Retour
go-on = Suivant
skip-it = Passer
hint-is-cell = Joue en { $cell }, sur la coche.
ringed-threat = { $side ->
    [red] La menace rouge en { $cell } est marquée.
   *[yellow] La menace jaune en { $cell } est marquée.
}
lesson-is-done = { $count ->
    [1] Leçon terminée. Tu as fait son exercice.
   *[other] Leçon terminée. Tu as fait les { $count } exercices.
}
lesson-is-part-done = Exercices faits : { $solved } sur { $count }. Le reste t’attendra.
next-lesson = Ensuite : { $name }
puzzles-on-this = Défis sur ce thème
do-the-rest = Faire le reste
do-it-again = Refaire
slip-misses-four = En { $cell }, tu n’alignes pas quatre jetons. Un autre coup le permet.
slip-loses = En jouant en { $cell }, tu perds.
slip-is-slow = Après { $cell }, tu peux encore gagner, mais il y a plus rapide.
slip-is-no-win = En jouant en { $cell }, tu laisses passer ta chance.
slip-loses-later = En jouant en { $cell }, tu finis par perdre.
slip-only-draws = En jouant en { $cell }, tu laisses filer la victoire : ce n’est plus qu’un nul.
slip-is-answered = { $side } répondrait en { $cell }.
done-stopped = Danger écarté.
done-kept = Ce coup ne cède rien.
done-better = C’est mieux que ton coup dans la partie.
done-drill = Tu n’as rien cédé, jusqu’au bout de cette ouverture.
done-drill-after-a-slip = C’est le bon coup. Cette position reviendra plus tard, dans Révisions.
you-beat-it = Tu as battu { $name } !
game-was-drawn = La grille est pleine : match nul. Réessaie, chaque partie peut être différente.
game-was-lost = Cette partie est perdue. Réessaie, et demande un indice si tu hésites.
practice-heading = Révisions
practise = Réviser
practise-now = Réviser maintenant
practice-sitting = { $count ->
    [one] { $count } position où tu as fait une erreur attend un nouvel essai.
   *[other] { $count } positions où tu as fait une erreur attendent un nouvel essai.
}
practice-is-due = { $count ->
    [one] { $count } position de tes parties et entraînements est à réviser.
   *[other] { $count } positions de tes parties et entraînements sont à réviser.
}
practice-comes-back = Rien à réviser pour l’instant. La prochaine position revient le { $written }.
practice-has-nothing = Rien à réviser. Quand tu te trompes en partie ou à l’entraînement, la position arrive ici, et revient jusqu’à ce que tu la maîtrises.
card-of-a-game = Position tirée de ta partie du { $written } contre { $opponent }.
card-of-a-friends-game = Position tirée de ta partie entre amis du { $written }.
card-find-better = Tu as fait une erreur ici. Trouve un meilleur coup.
card-of-an-opening = Tu as fait un faux pas ici à l’entraînement. Trouve un coup qui ne cède rien.
openings-heading = Ouvertures
openings-about = Entraîne-toi aux cinq premiers coups d’un camp, ou explore où mène chaque coup.
drill-as = S’entraîner avec { $side }
drill-heading = Ouvertures, avec { $side }
drill-keep-the-win = D’ici, tu peux gagner. Trouve un coup qui préserve la victoire.
drill-keep-the-draw = Avec un jeu parfait, c’est un nul. Trouve un coup qui le tient.
drill-wait-for-a-slip = Ici, tu perds face à un jeu parfait, quoi que tu fasses. Continue, et guette le faux pas.
new-line = Recommencer
explore = Explorer
opening-is-won = { $side } peut gagner
opening-is-drawn = Match nul
opening-to-move = En jeu parfait. À { $side } de jouer.
book-ends = L’ouverture s’arrête ici.
moves-so-far = Les coups déjà joués
next-moves = Le prochain coup
from-the-start = Début
back-to-move = Revenir au coup { $number }, en colonne { $column }
own-results = { $won ->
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
insights-heading = Ce qui te fait perdre
insights-need-more = { $count ->
    [0] Tu n’as pas encore de défaite à étudier. Il en faut { $limit } pour voir une tendance.
    [one] Tu n’as perdu qu’une partie. Il en faut { $limit } pour voir une tendance.
   *[other] Tu n’as perdu que { $count } parties. Il en faut { $limit } pour voir une tendance.
}
insights-under-way = Le bilan de tes parties est en cours. Il en reste { $count }.
insights-find-no-habit = Dans les bilans de tes { $limit } dernières défaites, aucun type d’erreur ne revient deux fois.
insights-have-no-trend = Tu as trop peu de défaites pour savoir si cela s’améliore.
cost-missed-four = Tu as raté ta propre ligne de quatre dans { $count } de tes { $limit } dernières défaites.
cost-missed-win = Tu as raté une victoire dans { $count } de tes { $limit } dernières défaites.
cost-missed-block = Tu as manqué un blocage, horizontal ou vertical, dans { $count } de tes { $limit } dernières défaites.
cost-missed-diagonal = Tu n’as pas vu une diagonale dans { $count } de tes { $limit } dernières défaites.
cost-played-under = Tu as joué sous une menace dans { $count } de tes { $limit } dernières défaites.
cost-open-three = Tu as permis un trois ouvert dans { $count } de tes { $limit } dernières défaites.
cost-double-threat = Tu as permis une double menace dans { $count } de tes { $limit } dernières défaites.
cost-stacked-threats = Tu as permis des menaces superposées dans { $count } de tes { $limit } dernières défaites.
cost-forcing-run = Tu as permis une suite de menaces dans { $count } de tes { $limit } dernières défaites.
cost-zugzwang = Tu as perdu la bataille des rangées paires et impaires dans { $count } de tes { $limit } dernières défaites.
trend-better = Tu progresses : dans les { $limit } précédentes, c’était { $number }.
trend-same = C’était pareil dans les { $limit } précédentes.
trend-worse = C’est plus que dans les { $limit } précédentes, où c’était { $number }.
see-those-games = Voir ces parties
loss-to = Contre { $opponent }, { $written }
loss-to-a-friend = Entre amis, { $written }
