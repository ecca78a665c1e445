puzzle-rush = Corrida de desafios
rush-rules = Resolva quantos conseguir em três minutos. Eles vão ficando mais difíceis, e três erros encerram a corrida.
rush-start = Começar
rush-again = Correr de novo
rush-end = Encerrar
rush-best = Seu recorde: { $count }
rush-new-best = Novo recorde!
rush-challenge = { $count ->
    [one] Quem desafiou você resolveu { $count } destes desafios. Consegue superar?
   *[other] Quem desafiou você resolveu { $count } destes desafios. Consegue superar?
}
rush-beat-friend = Você superou a marca da outra pessoa: { $count }!
rush-friend-score = A outra pessoa resolveu { $count }.
rush-score = { $count ->
    [0] { $count } desafios resolvidos
    [one] { $count } desafio resolvido
   *[other] { $count } desafios resolvidos
}
rush-time-up = Acabou o tempo!
rush-out-of-misses = Foram três erros.
rush-ended = Fim da corrida.
rush-last-run = Sua última corrida
rush-time-left = Tempo restante
rush-solved-label = Resolvidos
rush-misses = Erros: { $count } de { $limit }
rush-missed = Essa não.
rush-time-is-low = Faltam trinta segundos.
rush-misses-heading = Reveja seus erros com o treinador
rush-replay-miss = Rever o erro { $number }
rush-challenge-friend = Desafiar alguém
back-to-rush = Voltar à corrida
share-text-rush = { $count ->
    [0] Resolvi { $count } desafios na corrida do Fourfall. Tente a mesma corrida!
    [one] Resolvi { $count } desafio na corrida do Fourfall. Tente a mesma corrida!
   *[other] Resolvi { $count } desafios na corrida do Fourfall. Tente a mesma corrida!
}
rush-ready = Vamos lá?
untimed-puzzles = Desafios sem relógio
