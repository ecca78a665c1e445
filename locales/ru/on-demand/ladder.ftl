your-rating = Рейтинг { $rating }
rating-rose = Рейтинг { $rating } (+{ $change })
rating-fell = Рейтинг { $rating } (−{ $change })
no-rating-yet = Чтобы получить рейтинг, доиграйте партию с компьютером без подсказок и отмены ходов.
play-next-badge = На очереди
play-suggested = На очереди: { $name }
ladder-note = Играйте с кем хотите: открыты все. За победу без подсказок и отмены ходов — кубок. Числа — рейтинги соперников.
game-was-assisted = Вам помогали, поэтому партия без рейтинга.
next-level = Дальше: { $opponent }
easier-opponent = Полегче: { $opponent }
play-chosen = Сыграть: { $name }
rematch = Реванш
share-text-win = Моя победа в Fourfall! Соперник — { $opponent }.
share-text-loss = На этот раз { $opponent } побеждает меня в Fourfall.
share-text-draw = У меня ничья в Fourfall. Соперник — { $opponent }.
share-text-side-won = В нашей партии в Fourfall победил { $side }!
share-text-two-player-draw = Мы сыграли в Fourfall вничью.
ended-board-full = Доска заполнена, а четвёрки ни у кого нет.
won-by-double-threat = { $moves ->
    [one] За { $moves } ход, двойной угрозой.
    [few] За { $moves } хода, двойной угрозой.
    [many] За { $moves } ходов, двойной угрозой.
   *[other] За { $moves } хода, двойной угрозой.
}
won-by-open-three = { $moves ->
    [one] За { $moves } ход, открытой тройкой.
    [few] За { $moves } хода, открытой тройкой.
    [many] За { $moves } ходов, открытой тройкой.
   *[other] За { $moves } хода, открытой тройкой.
}
won-by-stacked-threats = { $moves ->
    [one] За { $moves } ход, двухэтажной угрозой.
    [few] За { $moves } хода, двухэтажной угрозой.
    [many] За { $moves } ходов, двухэтажной угрозой.
   *[other] За { $moves } хода, двухэтажной угрозой.
}
won-by-forcing-run = { $moves ->
    [one] За { $moves } ход, серией угроз.
    [few] За { $moves } хода, серией угроз.
    [many] За { $moves } ходов, серией угроз.
   *[other] За { $moves } хода, серией угроз.
}
won-by-odd-threat = { $moves ->
    [one] За { $moves } ход, нечётной угрозой.
    [few] За { $moves } хода, нечётной угрозой.
    [many] За { $moves } ходов, нечётной угрозой.
   *[other] За { $moves } хода, нечётной угрозой.
}
won-by-even-threat = { $moves ->
    [one] За { $moves } ход, чётной угрозой.
    [few] За { $moves } хода, чётной угрозой.
    [many] За { $moves } ходов, чётной угрозой.
   *[other] За { $moves } хода, чётной угрозой.
}
won-horizontally = { $moves ->
    [one] За { $moves } ход, по горизонтали.
    [few] За { $moves } хода, по горизонтали.
    [many] За { $moves } ходов, по горизонтали.
   *[other] За { $moves } хода, по горизонтали.
}
won-vertically = { $moves ->
    [one] За { $moves } ход, по вертикали.
    [few] За { $moves } хода, по вертикали.
    [many] За { $moves } ходов, по вертикали.
   *[other] За { $moves } хода, по вертикали.
}
won-diagonally = { $moves ->
    [one] За { $moves } ход, по диагонали.
    [few] За { $moves } хода, по диагонали.
    [many] За { $moves } ходов, по диагонали.
   *[other] За { $moves } хода, по диагонали.
}
won-on-top = { $moves ->
    [one] За { $moves } ход, поверх последней фишки.
    [few] За { $moves } хода, поверх последней фишки.
    [many] За { $moves } ходов, поверх последней фишки.
   *[other] За { $moves } хода, поверх последней фишки.
}
classics-note = Четыре самых первых соперника: от простых правил до глубокого расчёта.
ladder-level = Уровень { $number }
ladder-top = Последнее испытание
trophy-count = Кубки: { $won } из { $count }
trophy-bronze = Бронзовый кубок!
trophy-silver = Серебряный кубок!
trophy-gold = Золотой кубок!
trophy-diamond = Алмазный кубок!
trophy-first-win = { $opponent } впервые проигрывает вам.
trophy-beat-perfect = Вы обыграли Идеала. Безупречная партия!
trophy-won-on = Кубок получен { $value }
