file-unopened = Не удалось открыть файл { $file }.
text-too-large = Текст не прочитать: он больше допустимых { $limit } МБ.
file-too-large = Файл { $file } не прочитать: он больше допустимых { $limit } МБ.
text-holds-nothing = Текст не прочитать: в нём нет ни ходов, ни доски.
file-holds-nothing = Файл { $file } не прочитать: в нём нет ни ходов, ни доски.
table-holds-nothing = Таблицу не прочитать: ни в одном её столбце нет ни ходов, ни досок.
text-holds = { $count ->
    [0] В таком виде текст не прочитать.
    [one] В тексте { $count } партия.
    [few] В тексте { $count } партии.
    [many] В тексте { $count } партий.
   *[other] В тексте { $count } партии.
}
file-holds = { $count ->
    [0] В таком виде файл { $file } не прочитать.
    [one] В файле { $file } — { $count } партия.
    [few] В файле { $file } — { $count } партии.
    [many] В файле { $file } — { $count } партий.
   *[other] В файле { $file } — { $count } партии.
}
text-holds-some = { $count ->
    [one] В тексте { $count } партия. Ещё { $skipped } прочитать не удалось.
    [few] В тексте { $count } партии. Ещё { $skipped } прочитать не удалось.
    [many] В тексте { $count } партий. Ещё { $skipped } прочитать не удалось.
   *[other] В тексте { $count } партии. Ещё { $skipped } прочитать не удалось.
}
file-holds-some = { $count ->
    [one] В файле { $file } — { $count } партия. Ещё { $skipped } прочитать не удалось.
    [few] В файле { $file } — { $count } партии. Ещё { $skipped } прочитать не удалось.
    [many] В файле { $file } — { $count } партий. Ещё { $skipped } прочитать не удалось.
   *[other] В файле { $file } — { $count } партии. Ещё { $skipped } прочитать не удалось.
}
read-from-one = Прочитано как номера столбцов, считая с 1.
read-from-zero = Прочитано как номера столбцов, считая с 0.
read-as-letters = Прочитано как буквы столбцов.
read-as-cells = Прочитано как названия клеток.
read-as-board = Прочитано как доска. Ходы неизвестны, поэтому оценок у них не будет.
read-as-an-episode = Прочитано как эпизод.
read-as-a-link = Прочитано как ссылка. Откроется так, как её отправили.
doubt-counting = Их можно считать и с 0.
doubt-starter = Непонятно, чей ход.
doubt-orientation = Клетки подходят и для другой ориентации, поэтому доску стоит проверить.
doubt-legend = Указанная очерёдность ходов не сходится с фишками, поэтому верим фишкам.
moves-read = { $moves ->
    [one] { $moves } ход: { $digits }
    [few] { $moves } хода: { $digits }
    [many] { $moves } ходов: { $digits }
   *[other] { $moves } хода: { $digits }
}
line-unread = Строка { $line }: не удалось прочитать.
line-mixed-counting = Строка { $line }: не подходит ни одна нумерация столбцов — есть и 0, и 7.
line-bad-move = Строка { $line }: ход { $number }: { $fault }.
line-misnumbered = Строка { $line }: нумерация ходов сбивается на номере { $number }.
line-rows = { $count ->
    [one] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } такой ряд.
    [few] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких ряда.
    [many] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких рядов.
   *[other] Строка { $line }: на доске 6 рядов по 7 клеток, а здесь { $count } таких ряда.
}
line-cells = Строка { $line }: на доске 42 клетки, а здесь { $count }.
line-colors = Строка { $line }: на доске больше двух видов фишек.
line-not-a-cell = Строка { $line }: в клетке не фишка и не пустое место: { $written }
line-orientation = Строка { $line }: доску можно прочитать в нескольких ориентациях. Её нужно нарисовать в шесть рядов.
line-rounded = Строка { $line }: электронная таблица округлила ходы как число, и последние потеряны. Нужен исходный файл.
line-players = Строка { $line }: в партии больше двух игроков, возможно, в имени опечатка: { $written }
line-impossible = Строка { $line }: такая доска не получится ни в одной партии. { $cause }
line-no-moves = Строка { $line }: там, где должна быть партия, нет ходов.
line-fields = { $count ->
    [one] Строка { $line }: в ней { $count } поле, а в заголовке — { $number }.
    [few] Строка { $line }: в ней { $count } поля, а в заголовке — { $number }.
    [many] Строка { $line }: в ней { $count } полей, а в заголовке — { $number }.
   *[other] Строка { $line }: в ней { $count } поля, а в заголовке — { $number }.
}
line-broken-data = Строка { $line }: JSON обрезан или содержит ошибку.
line-other-game = Строка { $line }: это запись другой игры или доски другого размера.
line-inconsistent = Строка { $line }: ходы эпизода не приводят к его доскам.
count-from-zero = Считать столбцы с 0
count-from-one = Считать столбцы с 1
bring-in = Загрузить партию
bring-in-detail = Вставьте ходы, ссылку или нарисованную доску либо перетащите файл на эту страницу.
bring-in-example = 4453 или 1. d1 d2 2. e1 c1
open-a-file = Открыть файл
show-more = Показать ещё
analyse-it = Анализировать
analyse-with-turn = Ходит { $side }
fix-in-the-editor = Исправить в редакторе
cut-and-analyse = Обрезать и анализировать
reading-games = Читаем…
