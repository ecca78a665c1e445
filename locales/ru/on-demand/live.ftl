friend-games-damaged = Не удалось прочитать список партий с друзьями. Копию мы сохранили, и ссылки по-прежнему работают.
invite-a-friend = Позвать друга
live-game-intro = Отправьте ссылку и играйте, как только друг её откроет: на время или не спеша, когда удобно.
link-game-intro = После каждого хода вы отправляете другу ссылку, а он присылает ответную. Сервер не нужен.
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
state-cancelled = Отменена
state-link-to-send = Осталось отправить ссылку
state-no-connection = Нет связи
creating-invitation = Создаём приглашение…
invitation-failed = Нет связи с сервером, поэтому онлайн-партию не начать.
too-many-rooms = У вас или у людей в вашей сети открыто слишком много партий. Доиграйте или отмените одну либо попробуйте позже.
daily-limit-reached = Сегодня сервер больше ничего не может сохранить. Попробуйте завтра.
seat-needs-storage = Чтобы сохранить ваше место в онлайн-партии, нужно хранилище браузера, а оно недоступно.
play-by-link-instead = Играть по ссылкам
waiting-for-friend = Ждём друга…
scan-or-type = Отсканируйте QR-код или введите { $slot } на странице { $value }
invitation-qr-label = Ссылка в виде QR-кода
share-invitation = Отправить ссылку
share-text-invitation = Сыграем в «четыре в ряд»? { $slot }
share-text-spectate = Смотрите партию в «четыре в ряд»: { $slot }
options = Параметры
cancel-invitation = Отменить
your-name = Ваше имя (необязательно)
your-color = Ваш цвет
color-choice-random = Случайно
color-choice-red = Красный (первый ход)
color-choice-yellow = Жёлтый (второй ход)
clock = Часы
clock-none = Без часов
done = Готово
fair-opening = Начать с равного дебюта
fair-opening-note = При лучшей игре всегда побеждает тот, кто ходит первым. Равный дебют — это четыре фишки, после которых шансы сторон одинаковы.
terms-with-fair-opening = { $value } · Равный дебют
opening-was-set-up = Первые четыре фишки — это равный дебют.
clock-in-minutes = { $count } мин + { $increment } с
clock-in-seconds = { $count } с + { $increment } с
friend-invites-you = { $has_name ->
    [yes] { $name } зовёт вас сыграть.
   *[no] Вас зовут сыграть.
}
your-color-and-order = { $side ->
    [red] У вас красные и первый ход.
   *[yellow] У вас жёлтые и второй ход.
}
join = Играть
friend-has-joined = Друг уже в игре.
room-options-changed = Как раз когда вы входили, параметры изменились. Партию ещё можно отменить.
seat-taken = Место уже занято.
invitation-was-cancelled = Это приглашение отменено.
you = Вы
friend = Друг
open-seat = Свободно
is-connected = В сети
is-away = Не в сети
title-your-turn = ● Ваш ход · Fourfall
friend-turn = { $has_name ->
    [yes] Ходит { $name }.
   *[no] Ход друга.
}
friend-played = { $has_name ->
    [yes] { $name }: ход в столбец { $column }.
   *[no] Друг сыграл в столбец { $column }.
}
sending-move = Отправляем ход…
move-not-sent = Ваш ход пока не дошёл. Пробуем ещё…
move-too-late = Ход не сделан: партия уже ушла вперёд.
move-rejected = Ход не сделан: сервер его отклонил.
reconnecting = Связь потеряна. Пробуем снова…
reconnecting-with-clock = Нет связи. Часы могут быть неточны.
request-failed = Запрос не дошёл до сервера. Проверьте связь и попробуйте ещё раз.
request-rejected = Сервер отклонил запрос. Обновите страницу и попробуйте ещё раз.
request-too-late = Уже поздно: партия ушла вперёд.
you-are-watching = Вы смотрите эту партию.
clocks-start-later = Часы пойдут, когда вы оба сделаете по ходу и будете здесь.
offer-a-draw = Ничья?
you-offer-a-draw = Вы предложили ничью.
friend-offers-draw = { $has_name ->
    [yes] { $name } предлагает ничью.
   *[no] Друг предлагает ничью.
}
draw-was-declined = Ваше предложение ничьей отклонено.
accept = Принять
decline = Отклонить
friend-not-back = { $has_name ->
    [yes] { $name } всё не возвращается.
   *[no] Друг всё не возвращается.
}
friend-inactive = { $has_name ->
    [yes] { $name } не ходит уже несколько дней.
   *[no] Друг не ходит уже несколько дней.
}
friend-is-away = { $has_name ->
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
claim-game = Забрать победу
resign = Сдаться
resign-question = Сдаться? Будет засчитано поражение.
yes-resign = Да, сдаться
cancel-game = Отменить партию
cancel-game-question = Отменить партию? Она никому не засчитается.
yes-cancel-game = Да, отменить
friend-wins = { $has_name ->
    [yes] { $name } побеждает!
   *[no] Друг побеждает!
}
game-cancelled = Партия отменена.
game-not-counted = Она не засчитана.
you-resigned = Вы сдались.
you-timed-out = У вас вышло время.
you-left = Вы ушли, не доиграв партию.
clock-is-low = Ваше время почти вышло.
friend-resigned = { $has_name ->
    [yes] { $name } сдаётся.
   *[no] Друг сдаётся.
}
friend-timed-out = { $has_name ->
    [yes] { $name } проигрывает по времени.
   *[no] Друг проигрывает по времени.
}
friend-left = { $has_name ->
    [yes] { $name } покидает партию.
   *[no] Друг покидает партию.
}
draw-was-agreed = Оба игрока согласились.
running-score = { $has_name ->
    [yes] Вы { $won } · { $name } { $lost } · Ничьи { $drawn }
   *[no] Вы { $won } · Друг { $lost } · Ничьи { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } предлагает реванш.
   *[no] Друг предлагает реванш.
}
you-offer-a-rematch = { $has_name ->
    [yes] Ждём, когда { $name } примет реванш…
   *[no] Ждём, когда друг примет реванш…
}
accept-rematch = Принять реванш
withdraw-offer = Отозвать
rematch-cancelled = Реванша не будет.
friend-is-waiting = { $has_name ->
    [yes] { $name } ждёт вашего хода.
   *[no] Друг ждёт вашего хода.
}
game-has-ended = { $has_name ->
    [yes] Ваша партия окончена (соперник — { $name }).
   *[no] Ваша партия с другом окончена.
}
see-the-result = Узнать результат
go-to-game = К партии
finding-room = Ищем партию…
no-such-room = По этой ссылке партии нет. Возможно, её срок истёк или ссылка обрезана.
room-is-full = Зрителей слишком много. Впустим вас, как только освободится место.
room-needs-a-server = Это ссылка на онлайн-партию, а у этого сайта нет для них сервера.
game-link-damaged = Ссылка неполная. Попросите друга прислать её ещё раз.
game-link-newer-version = Ссылка создана в более новой версии Fourfall. Обновите страницу и откройте её снова.
game-link-bad-moves = Ходы в этой ссылке нарушают правила: { $cause }.
game-link-outdated = Это ссылка на более ранний момент партии. Вот позиция сейчас.
game-link-skips-moves = Ссылка не продолжает вашу партию: в ней пропущены ходы. Ничего не изменилось.
game-link-conflicts = Ссылка не продолжает вашу партию: игра в ней шла иначе. Ничего не изменилось.
game-link-after-resigning = Когда был сделан этот ход, вы уже сдались.
use-link-board = Взять доску из ссылки
link-game-unknown = В этом браузере такой партии не было. Нажмите «Играть», чтобы продолжить её здесь.
link-game-how-it-works = После каждого хода отправляйте ссылку.
link-game-how-to-start = Сделайте первый ход и отправьте ссылку.
let-friend-start = Пусть начнёт друг
link-game-how-to-reply = Сделайте ход и отправьте ссылку в ответ.
link-game-send = { $has_name ->
    [yes] Теперь отправьте ссылку: { $name } ждёт.
   *[no] Теперь отправьте ссылку другу.
}
link-game-send-last = { $has_name ->
    [yes] Отправьте последнюю ссылку: { $name } ждёт.
   *[no] Отправьте другу последнюю ссылку.
}
share-text-link-game = Наша партия в «четыре в ряд»: { $slot }
show-qr-code = QR-код
name-label = Имя
discard-game = Удалить
discard-game-question = Удалить партию? Она никому не засчитается.
yes-discard = Да, удалить
