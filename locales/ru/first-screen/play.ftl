column-is-full = Столбец { $column } полон. Выберите другой.
your-turn = Ваш ход.
side-turn = Ходит { $side }.
opponent-thinking = { $opponent } думает…
game-drawn = Ничья.
you-win = Вы победили!
side-wins = { $side } побеждает!
opponent-wins = { $opponent } побеждает!
you-played = Вы сыграли в столбец { $column }.
side-played = { $side } сыграл в столбец { $column }.
opponent-played = { $opponent }: ход в столбец { $column }.
side-starts = Начинает { $side }.
you-are-color = { $side ->
    [red] Вы играете красными.
   *[yellow] Вы играете жёлтыми.
}
score-two-players = Красный { $won } · Жёлтый { $lost } · Ничьи { $drawn }
score-vs-computer = Вы { $won } · { $opponent } { $lost } · Ничьи { $drawn }
game-left-unfinished = Вы не доиграли партию.
restore = Вернуть её
applies-next-game = Это действует со следующей партии.
computer-move-failed = Компьютер не смог сделать ход. Проверьте связь.
try-again = Ещё раз
engine-load-failed = Часть Fourfall не загрузилась. Проверьте связь.
solver-unavailable = Ответа нет: загрузка не удалась.
game-is-saved = Партия сохраняется после каждого хода.
game-is-not-saved = Партия пропадёт, если закрыть страницу.
offline-ready = Fourfall готов к работе без интернета.
offline-preparing = Готовимся к работе без интернета…
offline-interrupted = Fourfall пока не готов к работе без интернета: загрузка не удалась. Попытки продолжатся.
offline-unavailable = Здесь Fourfall нельзя сохранить для работы без интернета. Нужны HTTPS и браузер, который это разрешает.
heading-play = Игра «четыре в ряд»
review-this-game = Разобрать партию
why-that-move = Почему этот ход?
new-game = Заново
undo = Отмена
redo = Вернуть
hint = Подсказка
order-first = Первый ход
order-second = Второй ход
order-alternate = По очереди
opponent = Соперник
turn-order-label = Ваша сторона
opponent-synced = Теперь ваш соперник — { $opponent }: это ваш последний выбор на одном из устройств.
game-is-assisted = Это партия с помощью, она учитывается отдельно.
start-over = Начать заново
how-to-play = Выберите столбец. Соберите четыре в ряд: вбок, вверх или по диагонали.
review = Разбор
ladder = Лестница
invite = Позвать
ladder-list-heading = Лестница, от слабых к сильным
ladder-play-opponent = { $done ->
    [yes] Сыграть: { $name } (вы уже побеждали)
   *[no] Сыграть: { $name }
}
score-compact = { $won } : { $lost }
