host-a-tournament = Провести турнир
back-to-your-tournament = Вернуться к турниру
join-code-label = Код
join-code-submit = Далее
join-code-malformed = В коде шесть знаков: латинские согласные и цифры, кроме L, Y, 0 и 1. Проверьте его и попробуйте ещё раз.
join-code-unknown = Этот код не подходит. Проверьте его или попросите новый: код перестаёт работать, когда турнир окончен или приглашение принято.
join-code-too-many = Слишком много неверных кодов. Подождите минуту или войдите по ссылке или QR-коду.
join-code-needs-a-server = Для турниров и кодов нужен сервер, а у этого сайта его нет.
tournaments-need-a-server = Для турниров нужен сервер, а у этого сайта его нет.
tournament-name = Название турнира
tournament-default-name = Кубок «Четыре в ряд»
tournament-rounds = Число туров
tournament-length = { $count ->
    [one] Турнир займёт примерно до { $count } минуты.
    [few] Турнир займёт примерно до { $count } минут.
    [many] Турнир займёт примерно до { $count } минут.
   *[other] Турнир займёт примерно до { $count } минуты.
}
tournament-round-robin = { $count ->
    [one] Если в нём не больше { $count } игрока, каждый играет с каждым. Если больше, встречаются те, кто близок по очкам.
    [few] Если в нём не больше { $count } игроков, каждый играет с каждым. Если больше, встречаются те, кто близок по очкам.
    [many] Если в нём не больше { $count } игроков, каждый играет с каждым. Если больше, встречаются те, кто близок по очкам.
   *[other] Если в нём не больше { $count } игрока, каждый играет с каждым. Если больше, встречаются те, кто близок по очкам.
}
create-tournament = Создать турнир
too-many-tournaments = У вас или у людей в вашей сети открыто слишком много турниров. Сначала завершите один.
your-tournaments = Ваши турниры
tournament-state-waiting = Ещё не начался
tournament-state-playing = Идёт
tournament-state-over = Окончен
finding-tournament = Ищем турнир…
no-such-tournament = По этой ссылке турнира нет. Возможно, его срок истёк или ссылка обрезана.
join-at = Откройте { $slot } и введите:
share-text-tournament = Приходите на наш турнир по игре «четыре в ряд»: { $slot }
link-is-local = На других устройствах этот адрес не откроется. Откройте Fourfall по сетевому адресу этого компьютера и создайте турнир там.
entrant-name = Ваше имя
entrant-name-needed = Сначала введите имя.
tournament-entry-closed = Смотреть можно, но новых игроков в этот турнир не принимают.
tournament-request-too-late = Не получилось: турнир уже ушёл вперёд.
waiting-for-players = Ждём игроков
round-count = Число туров: { $count }
round-of = Тур { $number } из { $count }
tournament-finished = Турнир окончен
host-needs-two = Начать можно, когда соберутся хотя бы два игрока.
host-can-start = Начинайте, когда все соберутся. Опоздавшие смогут войти позже.
you-have-joined = Вы в турнире под именем { $name }. Не закрывайте страницу: партия начнётся сама.
your-game-is-on = Ваша партия ждёт вас.
you-have-a-bye = В этом туре у вас нет соперника, поэтому вы получаете очко.
you-play-next-round = Вы сыграете в следующем туре.
games-left = { $count ->
    [one] Ещё идёт { $count } партия.
    [few] Ещё идут { $count } партии.
    [many] Ещё идут { $count } партий.
   *[other] Ещё идут { $count } партии.
}
next-round-in = Следующий тур начнётся через { $time }.
tournament-paused = Турнир приостановлен организатором.
you-paused = Пауза. Если закрыть эту страницу, игра продолжится через десять минут.
pause-after-round = После этого тура будет пауза.
waiting-for-second-player = Для следующего тура нужны два игрока. Если никто не придёт, турнир закончится через { $time }.
you-are-away = Вы вне игры, потому что вышли или пропустили партию.
come-back = Я снова здесь
you-were-removed = Вас исключили из этого турнира по решению организатора.
your-place = Ваше место: { $number } из { $count }. Ваши очки: { $score }.
leave-tournament = Выйти
leave-tournament-question = Выйти из турнира? Очки сохранятся, и вы сможете вернуться.
yes-leave = Да, выйти
players-joined = Игроков: { $count }
standings = Таблица
standings-rank = Место
standings-player = Игрок
standings-points = Очки
standings-tie-break = Коэф.
tie-break-note = При равенстве очков выше тот, чьи соперники набрали больше (это и есть коэффициент).
tie-break-note-more = Затем — тот, кто обыграл более сильных соперников, а потом — тот, у кого больше побед.
entrant-is-you = вы
entrant-is-away = вне игры
former-player = Бывший участник
games-this-round = Партии этого тура
versus = { $name } — { $other_name }
watch-game = Смотреть
your-results = Ваши партии
round-number = Тур { $number }
result-won = Победа (соперник — { $name }).
result-lost = Поражение (соперник — { $name }).
result-drawn = Ничья (соперник — { $name }).
result-bye = Соперника не было, и вы получили очко.
result-forfeit-won = Техническая победа.
result-forfeit-lost = Вы пропустили эту партию.
result-cancelled = Партия не доиграна.
podium = Призёры
podium-points = Очки: { $score }
download-results = Скачать результаты (CSV)
start-tournament = Начать турнир
start-round-now = Начать тур сейчас
resume-tournament = Продолжить
projector-view = Для проектора
host-plays-too = Тоже играть
entry-open = Принимать новых игроков
end-tournament = Завершить турнир
end-tournament-question = Завершить сейчас? Таблица станет итоговой, а недоигранные партии не засчитаются.
yes-end-it = Да, завершить
edit-player = Переименовать или исключить игрока
edit-player-named = { $name }: переименовать или исключить
rename-player = Переименовать
remove-player = Исключить
remove-player-question = Игрок исчезнет из таблицы и не сможет вернуться. Если его партия ещё идёт, победит соперник.
yes-remove-player = Да, исключить
full-screen = На весь экран
first-move-yours = Сделайте ход за { $time }, иначе проиграете.
first-move-theirs = { $name }: на первый ход осталось { $time }.
you-did-not-show = Вы не успели сделать ход.
opponent-did-not-show = { $name } пропускает партию.
nobody-showed = Никто не сделал хода.
game-stopped-by-host = Она остановлена организатором.
back-to-standings = Назад к таблице
