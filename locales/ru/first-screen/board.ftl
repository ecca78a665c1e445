board-row = Ряд { $row }
board-column = Столбец { $column }
board-column-full = Столбец { $column }, заполнен
cell-name = столбец { $column } ряд { $row }
cell-empty = пусто
cell-taken = { $side ->
    [red] красная
   *[yellow] жёлтая
}
cell-winning = { $side ->
    [red] красная, в победной линии
   *[yellow] жёлтая, в победной линии
}
outcome-win = Поб.
outcome-draw = Ничья
outcome-loss = Пораж.
outcome-in-moves = за { $moves }
column-pending = Столбец { $column }: идёт расчёт
column-forecast = { $best ->
    [yes] Столбец { $column }: { $forecast }, лучший ход
   *[no] Столбец { $column }: { $forecast }
}
forecast-draw = ничья
forecast-win = { $moves ->
    [0] { $side } победил
    [one] { $side } выигрывает за { $moves } ход
    [few] { $side } выигрывает за { $moves } хода
    [many] { $side } выигрывает за { $moves } ходов
   *[other] { $side } выигрывает за { $moves } хода
}
board-caption = Доска. Ряд 1 — нижний.
column-buttons-label = Бросить фишку
column-outcomes = К чему ведёт каждый столбец
