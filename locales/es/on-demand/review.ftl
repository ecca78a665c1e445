reviewing = Revisando: { $percent } %…
accuracy = { $player ->
    [you] Mantuviste el resultado en el { $percent } % de las jugadas ({ $kept } de { $count }).
   *[named] { $player } mantuvo el resultado en el { $percent } % de las jugadas ({ $kept } de { $count }).
}
accuracy-unavailable = { $player ->
    [you] Nunca tuviste una victoria ni un empate que mantener.
   *[named] { $player } nunca tuvo una victoria ni un empate que mantener.
}
grade-best = mejor
grade-inaccuracy = imprecisión
grade-mistake = error
grade-blunder = error grave

side-plays = { $player ->
    [you] Juegas
   *[named] { $player } juega
}
forecast-after-move = y entonces { $forecast }

moves-heading = Jugadas
strip-label = Quién gana
grades-legend = ✓ mejor · ?! imprecisión: se gana más tarde o se pierde antes · ? error: de victoria a empate · ?? error grave: se pasa a perder
moves-empty = Aquí aparecerán tus jugadas.
