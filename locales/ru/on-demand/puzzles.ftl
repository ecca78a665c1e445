puzzle-win-in = { $moves ->
    [one] Выиграйте за { $moves } ход.
    [few] Выиграйте за { $moves } хода.
    [many] Выиграйте за { $moves } ходов.
   *[other] Выиграйте за { $moves } хода.
}
puzzle-your-move = { $side ->
    [red] Ваш ход, вы играете красными.
   *[yellow] Ваш ход, вы играете жёлтыми.
}
puzzle-slower-win = { $moves ->
    [one] Так победа займёт { $moves } ход. Найдёте путь быстрее?
    [few] Так победа займёт { $moves } хода. Найдёте путь быстрее?
    [many] Так победа займёт { $moves } ходов. Найдёте путь быстрее?
   *[other] Так победа займёт { $moves } хода. Найдёте путь быстрее?
}
puzzle-only-draws = Это только ничья: { $other_side } устоит.
puzzle-loses = { $moves ->
    [one] Этот ход проигрывает. { $other_side } побеждает за { $moves } ход.
    [few] Этот ход проигрывает. { $other_side } побеждает за { $moves } хода.
    [many] Этот ход проигрывает. { $other_side } побеждает за { $moves } ходов.
   *[other] Этот ход проигрывает. { $other_side } побеждает за { $moves } хода.
}
solution-first-move = Следите за номерами, начиная со столбца { $column }.
solution-moves = Столбцы обеих сторон по порядку: { $digits }.
puzzle-theme-list = { $themes ->
    [1] Тема: { $themes }.
   *[other] Темы: { $themes }.
}
daily-puzzle-difficulty = Задача дня: { $level } ({ $difficulty })
puzzle-difficulty = Эта задача: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Ваш рейтинг: { $rating }
   *[other] Ваш рейтинг: { $rating } · Решено { $solved } из { $count }
}
puzzles-not-loaded = Не удалось загрузить задачи. Проверьте связь и обновите страницу.
no-such-puzzle = По этой ссылке задачи нет. Вот другая.
puzzle-theme-fork = Двойная угроза
puzzle-theme-stack = Двухэтажная угроза
puzzle-theme-zugzwang = Цугцванг
puzzle-theme-forcing = Серия угроз
puzzle-theme-four = Четыре в ряд
puzzle-theme-block = Блок
puzzle-theme-diagonal = Диагональ
puzzle-theme-open-three = Открытая тройка
puzzle-theme-under = Не ходите под угрозу
puzzle-theme-odd = Нечётная угроза
puzzle-theme-even = Чётная угроза
puzzle-theme-quiet = Тихий ход
puzzle-theme-defence = Защита
puzzle-solved = Решено!
solution-heading = Ответ
puzzle-correct-move = Верно.
find-the-safe-move = Найдите защиту.
explanation-pending = Выясняем почему…
puzzle-others-lose = Все остальные столбцы проигрывают.
puzzle-goal-hold = Спасает только один столбец, остальные проигрывают.
puzzle-goal-win = Найдите самую быструю победу при лучшей защите.
difficulty-easy = лёгкая
difficulty-medium = средняя
difficulty-hard = сложная
difficulty-fiendish = очень сложная
show-solution = Ответ
give-up = Сдаться
next-puzzle = Следующая
any-theme = Любая
puzzle-theme = Тема
daily-puzzle = Задача дня
analyse = Анализ
daily-solved = { $count ->
    [0] Решено без ошибок.
    [one] Решено с { $count } ошибкой.
    [few] Решено с { $count } ошибками.
    [many] Решено с { $count } ошибками.
   *[other] Решено с { $count } ошибками.
}
daily-streak = { $count ->
    [one] Серия: { $count } день.
    [few] Серия: { $count } дня.
    [many] Серия: { $count } дней.
   *[other] Серия: { $count } дня.
}
daily-given-up = В этот раз не вышло. Завтра будет новая.
daily-outdated = Это прошлая задача. Сегодня есть новая.
open-daily-puzzle = Открыть
share-text-daily = Задача дня в Fourfall, { $value }
puzzle-allows-four = Так { $other_side } соберёт четвёрку.
puzzle-plays-under = Так { $other_side } выиграет ходом поверх вашей фишки.
puzzle-allows-open-three = Так { $other_side } построит тройку со свободными краями.
puzzle-allows-double-threat = Так { $other_side } создаст две угрозы сразу.
puzzle-allows-stacked-threats = Так { $other_side } создаст две угрозы, одну над другой.
puzzle-allows-forcing-run = Так { $other_side } выиграет, создавая угрозу за угрозой.
puzzle-allows-zugzwang = Так { $other_side } выиграет: у вас раньше кончатся безопасные ходы.
puzzle-checking = Посмотрим…
puzzle-also-wins = Так тоже можно выиграть!
puzzle-goal-only-win = Выигрывает только один столбец. Найдёте?
past-daily-puzzle = Задача дня за { $value }
past-daily-note = Это прошлая задача, просто для удовольствия. На серию она не влияет.
no-such-daily = Задача на тот день ещё не вышла. Вот сегодняшняя.
clue-block = { $other_side } вот-вот соберёт четвёрку. Где?
clue-double-threat = Ищите ход, который создаёт две угрозы сразу.
clue-stacked-threats = Создайте такую угрозу, чтобы выиграть ходом поверх блока.
clue-forcing = Создайте угрозу, которую { $other_side } обязан заблокировать.
clue-quiet = Верный ход пока ничем не грозит. Подумайте, что он готовит.
clue-stop-double-threat = { $other_side } готовит две угрозы сразу. Сначала помешайте ему.
clue-defend = Представьте, что ходит { $other_side }. Что он задумал и как ему помешать?
clue-column = Сыграйте в столбец { $column }.
daily-used-hint = Пригодилась подсказка.
streak-days = { $count ->
    [0] Начните серию
    [one] { $count } день подряд
    [few] { $count } дня подряд
    [many] { $count } дней подряд
   *[other] { $count } дня подряд
}
streak-best = { $count ->
    [one] Рекорд: { $count } день
    [few] Рекорд: { $count } дня
    [many] Рекорд: { $count } дней
   *[other] Рекорд: { $count } дня
}
streak-rules = Решайте задачу дня, чтобы серия росла. Один день в неделю можно пропустить. Нажмите на прошедший день, чтобы решить его задачу просто для удовольствия.
calendar = Календарь
previous-month = Предыдущий месяц
next-month = Следующий месяц
day-solved = { $value }: решено
day-solved-late = { $value }: решено позже
day-forgiven = { $value }: пропуск, но серия не прервалась
day-unsolved = { $value }: не решено
legend-solved = Решено
legend-forgiven = Выходной
legend-late = Решено позже
give-up-question = Вы увидите ответ, но этот день не войдёт в серию. Подсказка серии не вредит.
yes-give-up = Да, показать ответ
