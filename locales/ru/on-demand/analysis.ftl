side-has-won = { $player ->
    [you] Вы победили.
   *[named] { $player } побеждает.
}
side-to-move = { $player ->
    [you] Ваш ход.
   *[named] Ходит { $player }.
}
move-description = { $player ->
    [you] Ход { $number }: вы, столбец { $column }.
   *[named] Ход { $number }: { $player }, столбец { $column }.
}
graph-bar-title = Ход { $number }: { $forecast }
best-line-explained = При лучшей игре стороны по очереди ходят в эти столбцы: { $slot }
threats-none = { $player ->
    [you] У вас нет угроз.
   *[named] { $player } ничем не угрожает.
}
threats-list = { $player ->
    [you] Вы угрожаете на { $cells }.
   *[named] { $player } угрожает на { $cells }.
}
threat-on-odd-row = { $cell } (нечётный ряд)
threat-on-even-row = { $cell } (чётный ряд)
empty-board = Пустая доска
paste-a-game = Вставить партию
game-is-drawn = Партия окончилась вничью.
puzzle-wrong-move = Не этот ход.
graph-description = Кто выигрывал после каждого хода. То же сказано в списке ходов.
no-move-was-better = Лучше хода не было.
wins-more-slowly = Тоже выигрывает, но медленнее.
loses-sooner = Позиция уже была проиграна, а так поражение наступит быстрее.
viewing-variation = Вы пробуете другой вариант. Ходы партии сохранены.
grading-this-move = Оцениваем ход…
board-was-set-up = Позиция расставлена вручную. Следующие ходы получат оценки.
play-either-side = Ходите за любую сторону. Над каждым столбцом — его исход при лучшей игре.
best-line = Лучший вариант
threats = Угрозы
no-best-line = нет
back-to-the-game = Назад к партии
row-parity-note = Когда доска заполняется, нечётные ряды обычно получает { $side }, а чётные — { $other_side }.
play-from-here = Играть отсюда
replace-game-question = В разделе «Игра» есть незаконченная партия. Заменить её этой?
replace-and-play = Заменить и играть
start-the-game = Начать партию
set-up-is-assisted = Игра с расставленной позиции считается партией с помощью.
share-position = Поделиться позицией
share-position-detail = По ссылке откроется то, что вы видите сейчас. Цифры — это номера столбцов по ходам: такую запись понимают решатели.
copy-move-digits = Копировать цифры
copy-emoji = Копировать доску из эмодзи
game-replaced = Партия на доске заменена.
player-label = { $player ->
    [you] Вы
   *[named] { $player }
}
make-main-line = Сделать основным
end-of-game-note = Это был последний ход. Листайте назад, чтобы посмотреть партию.
best-makes-four = { $side ->
    [red] Лучший ход Красного — столбец { $column }: он даёт четвёрку.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: он даёт четвёрку.
}
best-double-threat = { $side ->
    [red] Лучший ход Красного — столбец { $column }: он даёт угрозы на { $cell } и { $second_cell }.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: он даёт угрозы на { $cell } и { $second_cell }.
}
best-blocks = { $side ->
    [red] Лучший ход Красного — столбец { $column }: иначе { $other_side } соберёт четвёрку на { $cell }.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: иначе { $other_side } соберёт четвёрку на { $cell }.
}
best-only-draw = { $side ->
    [red] Лучший ход Красного — столбец { $column }: остальные проигрывают.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: остальные проигрывают.
}
best-only-win = { $side ->
    [red] Лучший ход Красного — столбец { $column }: только он выигрывает.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: только он выигрывает.
}
best-draws = { $side ->
    [red] Лучший ход Красного — столбец { $column }: он держит ничью, а выигрыша нет.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: он держит ничью, а выигрыша нет.
}
best-quickest-win = { $side ->
    [red] Лучший ход Красного — столбец { $column }: быстрее не выиграть.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: быстрее не выиграть.
}
best-slowest-loss = { $side ->
    [red] Лучший ход Красного — столбец { $column }: проигрывают все ходы, но этот — самый упорный.
   *[yellow] Лучший ход Жёлтого — столбец { $column }: проигрывают все ходы, но этот — самый упорный.
}
variations = Варианты
main-line = Партия
variation-description = Вариант уровня { $depth }, с хода { $number }: { $cells }
promote-variation = Поднять
delete-from-here = Удалить отсюда
delete-variation = Удалить вариант
moves-deleted = Вариант обрезан перед этим ходом.
variation-deleted = Вариант удалён вместе с ответвлениями.
too-many-variations = { $limit ->
    [one] В партии может быть не больше { $limit } варианта. Удалите один, чтобы добавить новый.
    [few] В партии может быть не больше { $limit } вариантов. Удалите один, чтобы добавить новый.
    [many] В партии может быть не больше { $limit } вариантов. Удалите один, чтобы добавить новый.
   *[other] В партии может быть не больше { $limit } вариантов. Удалите один, чтобы добавить новый.
}
variations-omitted = { $limit ->
    [one] В партии может быть не больше { $limit } варианта, а в этой ссылке их больше. Пропущено вариантов: { $count }.
    [few] В партии может быть не больше { $limit } вариантов, а в этой ссылке их больше. Пропущено вариантов: { $count }.
    [many] В партии может быть не больше { $limit } вариантов, а в этой ссылке их больше. Пропущено вариантов: { $count }.
   *[other] В партии может быть не больше { $limit } вариантов, а в этой ссылке их больше. Пропущено вариантов: { $count }.
}
