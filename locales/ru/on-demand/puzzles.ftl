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
    [one] Так победа займёт { $moves } ход. Можно быстрее.
    [few] Так победа займёт { $moves } хода. Можно быстрее.
    [many] Так победа займёт { $moves } ходов. Можно быстрее.
   *[other] Так победа займёт { $moves } хода. Можно быстрее.
}
puzzle-only-draws = Так победа упущена. { $other_side } может удержать ничью.
puzzle-loses = { $moves ->
    [one] Этот ход проигрывает. { $other_side } побеждает за { $moves } ход.
    [few] Этот ход проигрывает. { $other_side } побеждает за { $moves } хода.
    [many] Этот ход проигрывает. { $other_side } побеждает за { $moves } ходов.
   *[other] Этот ход проигрывает. { $other_side } побеждает за { $moves } хода.
}
solution-first-move = Следите за номерами, начиная со столбца { $column }.
solution-moves = Столбцы вместе с ответами соперника: { $digits }.
puzzle-theme-list = { $themes ->
    [1] Тема: { $themes }.
   *[other] Темы: { $themes }.
}
daily-puzzle-difficulty = Задача дня: { $level } ({ $difficulty })
puzzle-difficulty = Эта задача: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Начальный рейтинг в задачах: { $rating }
   *[other] Рейтинг в задачах { $rating } · Решено { $solved } из { $count }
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
puzzle-goal-win = Каждый раз ищите самый быстрый путь: он один. Соперник защищается как может.
difficulty-easy = лёгкая
difficulty-medium = средняя
difficulty-hard = сложная
difficulty-fiendish = коварная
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
daily-given-up = В этот раз не вышло. Новая задача — каждый день.
daily-outdated = Это задача одного из прошлых дней. Уже есть новая.
open-daily-puzzle = Открыть
share-text-daily = Задача дня в Fourfall, { $value }
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [one] { $count }-day streak
    [few] { $count }-day streak
    [many] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [one] Best: { $count } day
    [few] Best: { $count } day
    [many] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
