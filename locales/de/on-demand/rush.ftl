puzzle-rush = Rätsel­sprint
rush-rules = Lös in drei Minuten so viele Rätsel, wie du kannst. Sie werden schwerer, und nach drei Fehlversuchen ist Schluss.
rush-start = Los
rush-again = Neuer Sprint
rush-end = Sprint beenden
rush-best = Dein Rekord: { $count }
rush-new-best = Neuer Rekord!
rush-challenge = { $count ->
    [one] Dein Gegenüber hat eins dieser Rätsel gelöst. Schaffst du mehr?
   *[other] Dein Gegenüber hat { $count } dieser Rätsel gelöst. Schaffst du mehr?
}
rush-beat-friend = Gewonnen! Dein Gegenüber kam nur auf { $count }.
rush-friend-score = Dein Gegenüber kam auf { $count }.
rush-score = { $count ->
    [one] { $count } Rätsel gelöst
   *[other] { $count } Rätsel gelöst
}
rush-time-up = Die Zeit ist um!
rush-out-of-misses = Das waren drei Fehlversuche.
rush-ended = Sprint beendet.
rush-last-run = Dein letzter Sprint
rush-time-left = Restzeit
rush-solved-label = Gelöst
rush-misses = Fehlversuche: { $count } von { $limit }
rush-missed = Daneben.
rush-time-is-low = Noch dreißig Sekunden.
rush-misses-heading = Geh deine Fehlversuche mit dem Coach durch
rush-replay-miss = Fehlversuch { $number } nachspielen
rush-challenge-friend = Freunde herausfordern
back-to-rush = Zum Sprint
share-text-rush = { $count ->
    [one] Ich habe im Rätselsprint von Fourfall ein Rätsel gelöst. Probier denselben Sprint!
   *[other] Ich habe im Rätselsprint von Fourfall { $count } Rätsel gelöst. Probier denselben Sprint!
}
rush-ready = Bereit?
untimed-puzzles = Rätsel ohne Uhr
