reviewing = Rückblick: { $percent } % …
accuracy = { $player ->
    [you] Du hast in { $percent } % der Züge das Ergebnis gehalten ({ $kept } von { $count }).
   *[named] { $player } hat in { $percent } % der Züge das Ergebnis gehalten ({ $kept } von { $count }).
}
accuracy-unavailable = { $player ->
    [you] Du hattest nie einen Sieg oder ein Remis in der Hand.
   *[named] { $player } hatte nie einen Sieg oder ein Remis in der Hand.
}
grade-best = bester Zug
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Patzer
side-plays = { $player ->
    [you] Du spielst
   *[named] { $player } spielt
}
forecast-after-move = danach: { $forecast }
moves-heading = Züge
strip-label = Wer gewinnt
grades-legend = ✓ bester Zug · ?! Ungenauigkeit: gewinnt langsamer oder verliert schneller · ? Fehler: aus Sieg wurde Remis · ?? Patzer: es wurde eine Niederlage
moves-empty = Hier erscheinen deine Züge.
