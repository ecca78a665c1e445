today-beat = Ваш соперник — { $opponent }
today-play-again = И снова { $opponent }
today-level = Уровень { $number } из { $count }
today-play = Играть
today-solve = Решить
today-see = Открыть
today-daily-solved = Решено. Завтра будет новая.
today-rush-intro = Три минуты, три ошибки.
today-practice = Практика
today-practice-due = { $count ->
    [one] Вас ждёт { $count } позиция из ваших партий.
    [few] Вас ждут { $count } позиции из ваших партий.
    [many] Вас ждут { $count } позиций из ваших партий.
   *[other] Вас ждут { $count } позиции из ваших партий.
}
today-friends-waiting = Друзья ждут
today-last-game = Ваша последняя партия
today-or-play = Или просто сыграйте
more-ladder = Выберите соперника и взгляните на свои кубки.
more-history = Просмотр, разбор и экспорт ваших партий.
more-analysis = Расставьте позицию и узнайте, кто победит.
more-lab = Посмотрите, как думает компьютер.
more-guide = Правила и секреты победы.
more-bots = Напишите бота и узнайте его рейтинг.
