friends-damaged = Не удалось прочитать список партий с друзьями. Он отложен, а ссылки на партии по-прежнему работают.
invite-a-friend = Позвать друга
about-rooms = Отправьте ссылку и играйте, как только друг её откроет: на время или не спеша, когда удобно.
about-letters = Каждый ход создаёт ссылку: вы отправляете её другу, а в ответ получаете новую. Сервер не участвует.
open-games = Ваши текущие партии
live-games = Партии
game-invitation = Приглашение
game-with-a-friend = Друг
state-your-turn = Ваш ход
state-their-turn = Ход соперника
state-waiting = Ждём друга
state-rematch = Предложен реванш
state-draw-offered = Предложена ничья
state-won = Победа
state-lost = Поражение
state-drawn = Ничья
state-called-off = Отменена
state-link-to-send = Осталось отправить ссылку
state-unknown = Нет связи
making-invitation = Создаём приглашение…
invitation-failed = Нет связи с сервером, поэтому онлайн-партию не начать.
too-many-rooms = У вас или у людей в вашей сети открыто слишком много партий. Доиграйте или отмените одну либо попробуйте позже.
daily-limit-reached = Сегодня сервер больше ничего не может сохранить. Попробуйте завтра.
seat-needs-storage = Чтобы сохранить ваше место в онлайн-партии, нужно хранилище браузера, а оно недоступно.
play-by-link-instead = Играть по ссылкам
waiting-for-friend = Ждём друга…
scan-to-join = Отправьте ссылку или QR-код.
qr-of-the-link = Ссылка в виде QR-кода
share-invitation = Отправить ссылку
invitation-text = Сыграем в «четыре в ряд»? { $slot }
watch-text = Смотрите партию в «четыре в ряд»: { $slot }
options = Параметры
cancel-invitation = Отменить
your-name = Ваше имя (необязательно)
your-color = Ваш цвет
pick-random = Любой, по жребию
pick-red = Красный, первый ход
pick-yellow = Жёлтый, второй ход
clock = Часы
clock-none = Без часов
done = Готово
clock-in-minutes = { $count ->
    [one] По { $count } минуте плюс { $increment } с на ход
    [few] По { $count } минуты плюс { $increment } с на ход
    [many] По { $count } минут плюс { $increment } с на ход
   *[other] По { $count } минуты плюс { $increment } с на ход
}
clock-in-seconds = { $count ->
    [one] По { $count } секунде плюс { $increment } с на ход
    [few] По { $count } секунды плюс { $increment } с на ход
    [many] По { $count } секунд плюс { $increment } с на ход
   *[other] По { $count } секунды плюс { $increment } с на ход
}
invites-you = { $named ->
    [yes] { $name } зовёт вас сыграть.
   *[no] Вас зовут сыграть.
}
you-will-be = { $side ->
    [red] У вас красные и первый ход.
   *[yellow] У вас жёлтые и второй ход.
}
join = Играть
friend-has-joined = Друг уже в игре.
terms-changed = Как раз когда вы входили, цвета или часы изменились. Партию ещё можно отменить.
seat-is-gone = Место уже занято.
invitation-was-cancelled = Это приглашение отменено.
you = Вы
friend = Друг
open-seat = Свободно
is-connected = В сети
is-away = Не в сети
title-your-turn = ● Ваш ход · Fourfall
friend-s-turn = { $named ->
    [yes] Ходит { $name }.
   *[no] Ход друга.
}
friend-played = { $named ->
    [yes] { $name }: ход в столбец { $column }.
   *[no] Друг сыграл в столбец { $column }.
}
sending-move = Отправляем ход…
move-not-sent = Ваш ход пока не дошёл. Пробуем ещё…
move-taken-back = Ход не сделан: партия уже ушла вперёд.
move-refused = Ход не сделан: сервер его отклонил.
reconnecting = Связь потеряна. Пробуем снова…
reconnecting-on-the-clock = Нет связи. Часы могут быть неточны.
request-failed = Запрос не дошёл до сервера. Проверьте связь и попробуйте ещё раз.
request-refused = Сервер отклонил запрос. Обновите страницу и попробуйте ещё раз.
request-too-late = Партия ушла вперёд, и это уже не действует.
you-are-watching = Вы смотрите эту партию.
clocks-start-later = Часы пойдут, когда вы оба сделаете по ходу и будете здесь.
offer-a-draw = Ничья?
you-offer-a-draw = Вы предложили ничью.
offers-a-draw = { $named ->
    [yes] { $name } предлагает ничью.
   *[no] Друг предлагает ничью.
}
draw-was-declined = Ваше предложение ничьей отклонено.
accept = Принять
decline = Отклонить
has-gone = { $named ->
    [yes] { $name } всё не возвращается.
   *[no] Друг всё не возвращается.
}
has-not-moved = { $named ->
    [yes] { $name } не ходит уже несколько дней.
   *[no] Друг не ходит уже несколько дней.
}
is-away-now = { $named ->
    [yes] { $name } не в сети.
   *[no] Друг не в сети.
}
claim-in-minutes = { $count ->
    [one] Забрать победу можно через { $count } минуту.
    [few] Забрать победу можно через { $count } минуты.
    [many] Забрать победу можно через { $count } минут.
   *[other] Забрать победу можно через { $count } минуты.
}
claim-in-hours = { $count ->
    [one] Забрать победу можно через { $count } час.
    [few] Забрать победу можно через { $count } часа.
    [many] Забрать победу можно через { $count } часов.
   *[other] Забрать победу можно через { $count } часа.
}
claim-in-days = { $count ->
    [one] Забрать победу можно через { $count } день.
    [few] Забрать победу можно через { $count } дня.
    [many] Забрать победу можно через { $count } дней.
   *[other] Забрать победу можно через { $count } дня.
}
claim = Забрать победу
resign = Сдаться
resign-question = Сдаться? Будет засчитано поражение.
yes-resign = Да, сдаться
call-off = Отменить партию
call-off-question = Отменить партию? Она никому не засчитается.
yes-call-off = Да, отменить
friend-wins = { $named ->
    [yes] { $name } побеждает!
   *[no] Друг побеждает!
}
was-called-off = Партия отменена.
nothing-was-recorded = Она никому не засчитана.
you-resigned = Вы сдались.
you-ran-out = У вас вышло время.
you-left = Вы ушли, не доиграв партию.
clock-is-low = Ваше время почти вышло.
friend-resigned = { $named ->
    [yes] { $name } сдаётся.
   *[no] Друг сдаётся.
}
friend-ran-out = { $named ->
    [yes] { $name } проигрывает по времени.
   *[no] Друг проигрывает по времени.
}
friend-left = { $named ->
    [yes] { $name } покидает партию.
   *[no] Друг покидает партию.
}
draw-was-agreed = По соглашению игроков.
running-score = { $named ->
    [yes] Вы { $won } · { $name } { $lost } · Ничьи { $drawn }
   *[no] Вы { $won } · Друг { $lost } · Ничьи { $drawn }
}
offers-a-rematch = { $named ->
    [yes] { $name } предлагает реванш.
   *[no] Друг предлагает реванш.
}
you-offer-a-rematch = { $named ->
    [yes] Ждём, когда { $name } примет реванш…
   *[no] Ждём, когда друг примет реванш…
}
accept-rematch = Принять реванш
withdraw = Отозвать
rematch-is-off = Реванша не будет.
waits-for-your-move = { $named ->
    [yes] { $name } ждёт вашего хода.
   *[no] Друг ждёт вашего хода.
}
game-has-ended = { $named ->
    [yes] Ваша партия окончена (соперник — { $name }).
   *[no] Ваша партия с другом окончена.
}
see-the-result = Узнать результат
go-to-game = К партии
finding-room = Ищем партию…
no-such-room = По этой ссылке партии нет. Возможно, её срок истёк или ссылка обрезана.
room-is-crowded = Все места для зрителей заняты. Вас впустят, когда одно освободится.
room-needs-a-server = Это ссылка на онлайн-партию, а у этого сайта нет для них сервера.
letter-damaged = Ссылка неполная. Попросите друга прислать её ещё раз.
letter-is-newer = Ссылка создана в более новой версии Fourfall. Обновите страницу и откройте её снова.
letter-has-bad-moves = Ходы в этой ссылке нарушают правила: { $cause }.
letter-is-earlier = Это ссылка на более ранний момент партии. Вот позиция сейчас.
letter-skips = Ссылка не продолжает вашу партию: в ней пропущены ходы. Ничего не изменилось.
letter-contradicts = Ссылка не продолжает вашу партию: игра в ней шла иначе. Ничего не изменилось.
letter-crossed = Когда был сделан этот ход, вы уже сдались.
use-the-link = Взять доску из ссылки
letter-from-elsewhere = В этом браузере такой партии не было. Нажмите «Играть», чтобы продолжить её здесь.
letter-how-it-works = Каждый ход создаёт ссылку для ответа.
letter-how-to-begin = Сделайте первый ход и отправьте ссылку.
let-friend-begin = Пусть начнёт друг
letter-how-to-answer = Сделайте ход и отправьте ссылку в ответ.
letter-to-send = { $named ->
    [yes] Теперь отправьте ссылку: { $name } ждёт.
   *[no] Теперь отправьте ссылку другу.
}
letter-ends-game = { $named ->
    [yes] Отправьте последнюю ссылку: { $name } ждёт.
   *[no] Отправьте другу последнюю ссылку.
}
letter-text = Наша партия в «четыре в ряд»: { $slot }
show-qr-code = QR-код
name = Имя
forget-game = Удалить
forget-question = Удалить партию? Она никому не засчитается.
yes-forget = Да, удалить
