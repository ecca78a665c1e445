puzzle-rush = Sprint de défis
rush-rules = Résous un maximum de défis en trois minutes. Ils sont de plus en plus durs, et à trois erreurs, c’est fini.
rush-start = Lancer
rush-again = Recommencer
rush-end = Arrêter le sprint
rush-best = Ton record : { $count }
rush-new-best = Nouveau record !
rush-challenge = { $count ->
    [one] Ton adversaire a résolu { $count } de ces défis. Feras-tu mieux ?
   *[other] Ton adversaire a résolu { $count } de ces défis. Feras-tu mieux ?
}
rush-beat-friend = Tu as battu le score de ton adversaire ({ $count }) !
rush-friend-score = Score de ton adversaire : { $count }.
rush-score = { $count ->
    [one] { $count } défi résolu
   *[other] { $count } défis résolus
}
rush-time-up = Temps écoulé !
rush-out-of-misses = Ça fait trois erreurs.
rush-ended = Sprint terminé.
rush-last-run = Ton dernier sprint
rush-time-left = Temps restant
rush-solved-label = Résolus
rush-misses = Erreurs : { $count } sur { $limit }
rush-missed = Raté.
rush-time-is-low = Plus que trente secondes.
rush-misses-heading = Revois tes erreurs avec le coach
rush-replay-miss = Revoir l’erreur { $number }
rush-challenge-friend = Défier quelqu’un
back-to-rush = Retour au sprint
share-text-rush = { $count ->
    [one] J’ai résolu { $count } défi au sprint de Fourfall. Tente le même sprint !
   *[other] J’ai résolu { $count } défis au sprint de Fourfall. Tente le même sprint !
}
rush-ready = On y va ?
untimed-puzzles = Défis sans chrono
