puzzle-rush = Спринт
rush-rules = Решите как можно больше задач за три минуты. Чем дальше, тем сложнее. Три ошибки — и забег окончен.
rush-start = Старт
rush-again = Ещё раз
rush-end = Закончить забег
rush-best = Ваш рекорд: { $count }
rush-new-best = Новый рекорд!
rush-challenge = { $count ->
    [one] У друга в этом забеге { $count } решённая задача. Сможете больше?
    [few] У друга в этом забеге { $count } решённые задачи. Сможете больше?
    [many] У друга в этом забеге { $count } решённых задач. Сможете больше?
   *[other] У друга в этом забеге { $count } решённые задачи. Сможете больше?
}
rush-beat-friend = Вы обошли друга! Его результат: { $count }.
rush-friend-score = Результат друга: { $count }.
rush-score = { $count ->
    [one] Решена { $count } задача
    [few] Решено { $count } задачи
    [many] Решено { $count } задач
   *[other] Решено { $count } задачи
}
rush-time-up = Время вышло!
rush-out-of-misses = Это третья ошибка.
rush-ended = Забег окончен.
rush-last-run = Ваш последний забег
rush-time-left = Осталось времени
rush-solved-label = Решено
rush-misses = Ошибки: { $count } из { $limit }
rush-missed = Мимо.
rush-time-is-low = Осталось тридцать секунд.
rush-misses-heading = Разберите ошибки с тренером
rush-replay-miss = Разобрать ошибку { $number }
rush-challenge-friend = Бросить вызов другу
back-to-rush = К забегу
share-text-rush = { $count ->
    [one] Мой результат в спринте Fourfall — { $count } задача. Попробуйте тот же забег!
    [few] Мой результат в спринте Fourfall — { $count } задачи. Попробуйте тот же забег!
    [many] Мой результат в спринте Fourfall — { $count } задач. Попробуйте тот же забег!
   *[other] Мой результат в спринте Fourfall — { $count } задачи. Попробуйте тот же забег!
}
rush-ready = Готовы?
untimed-puzzles = Задачи без таймера
