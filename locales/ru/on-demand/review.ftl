reviewing = Разбор: { $percent }%…
accuracy = { $player ->
    [you] Вы сохраняете исход в { $percent }% ходов ({ $kept } из { $count }).
   *[named] { $player } сохраняет исход в { $percent }% ходов ({ $kept } из { $count }).
}
accuracy-unavailable = { $player ->
    [you] Вам нечего было сохранять: ни выигрыша, ни ничьей.
   *[named] { $player }: сохранять было нечего — ни выигрыша, ни ничьей.
}
grade-best = лучший ход
grade-inaccuracy = неточность
grade-mistake = ошибка
grade-blunder = зевок
side-plays = { $player ->
    [you] Вы ходите в столбец
   *[named] { $player } ходит в столбец
}
forecast-after-move = после этого { $forecast }
moves-heading = Ходы
strip-label = Кто впереди
grades-legend = ✓ лучший ход · ?! неточность: победа позже или поражение раньше · ? ошибка: вместо победы ничья · ?? зевок: теперь это поражение
moves-empty = Здесь появятся ваши ходы.
