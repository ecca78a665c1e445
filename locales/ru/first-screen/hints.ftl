nudge-threatened = { $other_player } угрожает.
nudge-risks-double-threat = Осторожно: { $other_player } готовит двойную угрозу.
hint-press-again = Нажмите ещё раз, чтобы увидеть ход.
hint-wins = Столбец { $column } выигрывает сразу.
hint-double-threat = Столбец { $column } даёт угрозы в обеих отмеченных клетках.
hint-blocks = Столбец { $column } — иначе { $other_player } соберёт четвёрку.
hint-only-draw = Не проигрывает только столбец { $column }.
hint-only-win = Выигрывает только столбец { $column }.
hint-safe = Столбец { $column } безопасен.
hint-quickest-win = Столбец { $column } — самый быстрый путь.
hint-slowest-loss = Столбец { $column } — самая упорная защита.
hint-forecast-draw = Вы можете удержать ничью.
hint-forecast-win = { $moves ->
    [one] Вы можете выиграть за { $moves } ход.
    [few] Вы можете выиграть за { $moves } хода.
    [many] Вы можете выиграть за { $moves } ходов.
   *[other] Вы можете выиграть за { $moves } хода.
}
hint-forecast-loss = { $moves ->
    [one] При лучшей игре { $other_player } выигрывает за { $moves } ход.
    [few] При лучшей игре { $other_player } выигрывает за { $moves } хода.
    [many] При лучшей игре { $other_player } выигрывает за { $moves } ходов.
   *[other] При лучшей игре { $other_player } выигрывает за { $moves } хода.
}
solver-working = Считаем…
nudge-can-win = Вы уже можете собрать четвёрку.
nudge-can-double-threat = Вы можете создать две угрозы сразу.
nudge-trap-above = Следите за клеткой над своей фишкой.
nudge-no-threats = Четвёрку пока никому не собрать. Думайте наперёд.
why = Почему?
