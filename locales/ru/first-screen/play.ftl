column-is-full = Столбец { $column } полон. Выберите другой.
your-turn = Ваш ход.
side-s-turn = Ходит { $side }.
opponent-thinks = { $opponent } думает…
game-drawn = Ничья.
you-win = Вы победили!
side-wins = { $side } побеждает!
opponent-wins = { $opponent } побеждает!
you-played = Вы сыграли в столбец { $column }.
side-played = { $side } сыграл в столбец { $column }.
opponent-played = { $opponent }: ход в столбец { $column }.
side-begins = Начинает { $side }.
you-are = { $side ->
    [red] Вы играете красными.
   *[yellow] Вы играете жёлтыми.
}
score-of-two-players = Красный { $won } · Жёлтый { $lost } · Ничьи { $drawn }
score-against = Вы { $won } · { $opponent } { $lost } · Ничьи { $drawn }
game-left = Вы не доиграли партию.
bring-it-back = Вернуть её
from-next-game = Это действует со следующей партии.
computer-failed = Компьютер не смог сделать ход. Проверьте связь.
try-again = Ещё раз
engine-failed = Часть Fourfall не загрузилась. Проверьте связь.
no-answer = Ответа нет: загрузка не удалась.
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
order-by-turns = По очереди
opponent = Соперник
you-play = Ваша сторона
opponent-from-elsewhere = Теперь ваш соперник — { $opponent }: это ваш последний выбор на одном из устройств.
game-is-assisted = Это партия с помощью, она учитывается отдельно.
start-afresh = Начать заново
how-to-play = Выберите столбец. Соберите четыре в ряд: вбок, вверх или по диагонали.
review = Разбор
ladder = Лестница
invite = Позвать
roster = Лестница, от слабых к сильным
challenge-on-roster = { $done ->
    [yes] Сыграть: { $name } (вы уже побеждали)
   *[no] Сыграть: { $name }
}
score-in-short = { $won } : { $lost }
