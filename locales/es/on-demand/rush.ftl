puzzle-rush = Contrarreloj
rush-rules = Resuelve todos los retos que puedas en tres minutos. Cada vez son más difíciles, y con tres fallos se acaba la ronda.
rush-start = Empezar
rush-again = Otra ronda
rush-end = Terminar la ronda
rush-best = Tu récord: { $count }
rush-new-best = ¡Nuevo récord!
rush-challenge = { $count ->
    [1] Tu rival resolvió { $count } de estos retos. ¿Puedes superarlo?
   *[other] Tu rival resolvió { $count } de estos retos. ¿Puedes superarlo?
}
rush-beat-friend = ¡Superaste a tu rival, que logró { $count }!
rush-friend-score = Tu rival logró { $count }.
rush-score = { $count ->
    [1] { $count } reto resuelto
   *[other] { $count } retos resueltos
}
rush-time-up = ¡Se acabó el tiempo!
rush-out-of-misses = Ya van tres fallos.
rush-ended = Fin de la ronda.
rush-last-run = Tu última ronda
rush-time-left = Tiempo restante
rush-solved-label = Resueltos
rush-misses = Fallos: { $count } de { $limit }
rush-missed = Fallaste.
rush-time-is-low = Quedan treinta segundos.
rush-misses-heading = Repasa tus fallos con el entrenador
rush-replay-miss = Repasar el fallo { $number }
rush-challenge-friend = Desafiar a alguien
back-to-rush = Ver ronda
share-text-rush = { $count ->
    [1] Resolví { $count } reto en la contrarreloj de Fourfall. ¡Prueba la misma ronda!
   *[other] Resolví { $count } retos en la contrarreloj de Fourfall. ¡Prueba la misma ronda!
}
rush-ready = ¿Empezamos?
untimed-puzzles = Retos sin reloj
