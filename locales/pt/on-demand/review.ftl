reviewing = Em revisão: { $percent }%…
accuracy = { $player ->
    [you] Você manteve o resultado em { $percent }% das jogadas ({ $kept } de { $count }).
   *[named] { $player } manteve o resultado em { $percent }% das jogadas ({ $kept } de { $count }).
}
accuracy-unavailable = { $player ->
    [you] Você nunca teve vitória nem empate para manter.
   *[named] { $player } nunca teve vitória nem empate para manter.
}
grade-best = melhor
grade-inaccuracy = imprecisão
grade-mistake = erro
grade-blunder = erro grave

side-plays = { $player ->
    [you] Você joga
   *[named] { $player } joga
}
forecast-after-move = depois, { $forecast }

moves-heading = Jogadas
strip-label = Quem vence
grades-legend = ✓ melhor · ?! imprecisão: vitória mais lenta ou derrota mais rápida · ? erro: de vitória a empate · ?? erro grave: passou a ser derrota
moves-empty = Suas jogadas vão aparecer aqui.
