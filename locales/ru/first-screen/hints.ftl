nudge-threatened = { $foe } чем-то угрожает.
nudge-double-threat-looms = Осторожно: { $foe } готовит двойную угрозу.
hint-again = Нажмите ещё раз, чтобы увидеть ход.
hint-wins = Столбец { $column } выигрывает сразу.
hint-threatens-twice = Столбец { $column } даёт две угрозы: { $cell } и { $second_cell }.
hint-blocks = Столбец { $column } — иначе { $foe } соберёт четвёрку на { $cell }.
hint-only-draw = Не проигрывает только столбец { $column }.
hint-only-win = Выигрывает только столбец { $column }.
hint-safe = Столбец { $column } безопасен.
hint-quickest = Столбец { $column } — самый быстрый путь.
hint-longest = Столбец { $column } — самая упорная защита.
prospect-draw = Вы можете удержать ничью.
prospect-win = { $moves ->
    [one] Вы можете выиграть за { $moves } ход.
    [few] Вы можете выиграть за { $moves } хода.
    [many] Вы можете выиграть за { $moves } ходов.
   *[other] Вы можете выиграть за { $moves } хода.
}
prospect-loss = { $moves ->
    [one] При лучшей игре { $foe } выигрывает за { $moves } ход.
    [few] При лучшей игре { $foe } выигрывает за { $moves } хода.
    [many] При лучшей игре { $foe } выигрывает за { $moves } ходов.
   *[other] При лучшей игре { $foe } выигрывает за { $moves } хода.
}
working-it-out = Считаем…
nudge-can-win = Вы уже можете собрать четвёрку.
nudge-can-threaten-twice = Вы можете создать две угрозы сразу.
nudge-trap-above = Следите за клеткой над своей фишкой.
nudge-nothing-near = Четвёрку пока никому не собрать. Думайте наперёд.
why = Почему?
