puzzle-record-damaged = Не удалось прочитать ваши результаты в задачах. Повреждённая копия не удалена, а отложена.
win-in = { $moves ->
    [one] Выиграйте за { $moves } ход.
    [few] Выиграйте за { $moves } хода.
    [many] Выиграйте за { $moves } ходов.
   *[other] Выиграйте за { $moves } хода.
}
your-move-as = { $side ->
    [red] Ваш ход, вы играете красными.
   *[yellow] Ваш ход, вы играете жёлтыми.
}
slower-win = { $moves ->
    [one] Так победа займёт { $moves } ход. Можно быстрее.
    [few] Так победа займёт { $moves } хода. Можно быстрее.
    [many] Так победа займёт { $moves } ходов. Можно быстрее.
   *[other] Так победа займёт { $moves } хода. Можно быстрее.
}
win-let-go = Так победа упущена. { $other } может удержать ничью.
that-loses = { $moves ->
    [one] Этот ход проигрывает. { $other } побеждает за { $moves } ход.
    [few] Этот ход проигрывает. { $other } побеждает за { $moves } хода.
    [many] Этот ход проигрывает. { $other } побеждает за { $moves } ходов.
   *[other] Этот ход проигрывает. { $other } побеждает за { $moves } хода.
}
that-loses-to = Этот ход проигрывает. Идея: { $name }.
answer-is = Следите за номерами, начиная со столбца { $column }.
answer-in-full = Столбцы вместе с ответами соперника: { $digits }.
themes-are = { $themes ->
    [1] Тема: { $themes }.
   *[other] Темы: { $themes }.
}
todays-puzzle = Задача дня: { $level } ({ $difficulty })
this-puzzle = Эта задача: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Начальный рейтинг в задачах: { $rating }
   *[other] Рейтинг в задачах { $rating } · Решено { $solved } из { $count }
}
puzzles-not-loaded = Не удалось загрузить задачи. Проверьте связь и обновите страницу.
no-such-puzzle = По этой ссылке задачи нет. Вот другая.
theme-fork = Двойная угроза
theme-stack = Двухэтажная угроза
theme-zugzwang = Цугцванг
theme-forcing = Серия угроз
theme-four = Четыре в ряд
theme-block = Блок
theme-diagonal = Диагональ
theme-open-three = Открытая тройка
theme-under = Не ходите под угрозу
theme-odd = Нечётная угроза
theme-even = Чётная угроза
theme-quiet = Тихий ход
theme-defence = Защита
puzzle-solved = Решено!
the-answer = Ответ
that-is-right = Верно.
find-the-safe-move = Найдите защиту.
working-out-why = Выясняем почему…
others-lose = Все остальные столбцы проигрывают.
one-column-holds = Спасает только один столбец, остальные проигрывают.
one-column-is-quickest = Каждый раз ищите самый быстрый путь: он один. Соперник защищается как может.
level-easy = лёгкая
level-medium = средняя
level-hard = сложная
level-fiendish = коварная
answer = Ответ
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
daily-given-up = В этот раз не вышло. Новая задача — каждый день.
daily-is-past = Это задача одного из прошлых дней. Уже есть новая.
open-todays = Открыть
daily-shared = Задача дня в Fourfall, { $written }
