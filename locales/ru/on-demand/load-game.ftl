file-open-failed = Не удалось открыть файл { $file }.
text-too-large = Текст слишком большой. Предел — { $limit } МБ.
file-too-large = Файл { $file } слишком большой. Предел — { $limit } МБ.
text-no-games = В тексте не нашлось ни ходов, ни доски.
file-no-games = В файле { $file } не нашлось ни ходов, ни доски.
table-no-games = В таблице не нашлось столбца с ходами или досками.
text-game-count = { $count ->
    [0] В таком виде текст не прочитать.
    [one] В тексте { $count } партия.
    [few] В тексте { $count } партии.
    [many] В тексте { $count } партий.
   *[other] В тексте { $count } партии.
}
file-game-count = { $count ->
    [0] В таком виде файл { $file } не прочитать.
    [one] В файле { $file } — { $count } партия.
    [few] В файле { $file } — { $count } партии.
    [many] В файле { $file } — { $count } партий.
   *[other] В файле { $file } — { $count } партии.
}
text-game-count-skipped = { $count ->
    [one] В тексте { $count } партия. Ещё { $skipped } прочитать не удалось.
    [few] В тексте { $count } партии. Ещё { $skipped } прочитать не удалось.
    [many] В тексте { $count } партий. Ещё { $skipped } прочитать не удалось.
   *[other] В тексте { $count } партии. Ещё { $skipped } прочитать не удалось.
}
file-game-count-skipped = { $count ->
    [one] В файле { $file } — { $count } партия. Ещё { $skipped } прочитать не удалось.
    [few] В файле { $file } — { $count } партии. Ещё { $skipped } прочитать не удалось.
    [many] В файле { $file } — { $count } партий. Ещё { $skipped } прочитать не удалось.
   *[other] В файле { $file } — { $count } партии. Ещё { $skipped } прочитать не удалось.
}
parsed-as-one-based = Прочитано как номера столбцов, считая с 1.
parsed-as-zero-based = Прочитано как номера столбцов, считая с 0.
parsed-as-letters = Прочитано как буквы столбцов.
parsed-as-cells = Прочитано как названия клеток.
parsed-as-board = Прочитано как доска. Ходы неизвестны, поэтому оценок у них не будет.
parsed-as-episode = Прочитано как эпизод.
parsed-as-link = Прочитано как ссылка. Откроется так, как её отправили.
ambiguous-counting = Их можно считать и с 0.
ambiguous-first-player = Непонятно, чей ход.
ambiguous-orientation = Доску можно повернуть и иначе, так что проверьте её.
legend-mismatch = Указанная очерёдность ходов не сходится с фишками, поэтому верим фишкам.
parsed-moves = { $count ->
    [one] { $count } фишка: { $digits }
    [few] { $count } фишки: { $digits }
    [many] { $count } фишек: { $digits }
   *[other] { $count } фишки: { $digits }
}
parse-error-unreadable = Строка { $line }: не удалось прочитать.
parse-error-mixed-counting = Строка { $line }: есть и 0, и 7. Пронумеруйте столбцы от 0 до 6 или от 1 до 7.
parse-error-bad-move = Строка { $line }: фишка { $number }: { $error }.
parse-error-misnumbered = Строка { $line }: нумерация ходов сбивается на номере { $number }.
parse-error-row-count = { $count ->
    [one] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } такой ряд.
    [few] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких ряда.
    [many] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких рядов.
   *[other] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких ряда.
}
parse-error-cell-count = Строка { $line }: на доске 42 клетки, а здесь { $count }.
parse-error-too-many-colors = Строка { $line }: на доске больше двух видов фишек.
parse-error-bad-cell = Строка { $line }: в клетке не фишка и не пустое место: { $value }
parse-error-orientation = Строка { $line }: непонятно, как повёрнута доска. Нарисуйте её в шесть рядов.
parse-error-rounded = Строка { $line }: электронная таблица округлила ходы как число, и последние потеряны. Нужен исходный файл.
parse-error-too-many-players = Строка { $line }: в партии больше двух игроков, возможно, в имени опечатка: { $value }
parse-error-impossible-board = Строка { $line }: такая позиция невозможна. { $cause }
parse-error-no-moves = Строка { $line }: в партии нет ходов.
parse-error-field-count = { $count ->
    [one] Строка { $line }: в ней { $count } поле, а в заголовке — { $number }.
    [few] Строка { $line }: в ней { $count } поля, а в заголовке — { $number }.
    [many] Строка { $line }: в ней { $count } полей, а в заголовке — { $number }.
   *[other] Строка { $line }: в ней { $count } поля, а в заголовке — { $number }.
}
parse-error-invalid-json = Строка { $line }: JSON обрезан или содержит ошибку.
parse-error-other-game = Строка { $line }: это запись другой игры или доски другого размера.
parse-error-bad-episode = Строка { $line }: ходы эпизода не приводят к его доскам.
count-from-zero = Считать столбцы с 0
count-from-one = Считать столбцы с 1
load-game-heading = Загрузить партию
load-game-detail = Вставьте ходы, ссылку или нарисованную доску либо перетащите файл на эту страницу.
load-game-placeholder = 4453 или 1. d1 d2 2. e1 c1
open-a-file = Открыть файл
show-more = Показать ещё
analyse-game = Анализировать
analyse-with-turn = Ходит { $side }
fix-in-the-editor = Исправить в редакторе
truncate-and-analyse = Анализ до этого места
parsing-games = Читаем…
