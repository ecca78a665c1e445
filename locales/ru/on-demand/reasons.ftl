reason-missed-win = { $player ->
    [you] Вы упускаете победу в столбце { $column }.
   *[named] { $player } упускает победу в столбце { $column }.
}
reason-left-win-open = { $other_player ->
    [you] Столбец { $column } остаётся открытым, и там вы можете сразу выиграть.
   *[named] Столбец { $column } остаётся открытым, и там { $other_player } может сразу выиграть.
}
reason-played-under = { $other_player ->
    [you] Это ход прямо под отмеченную клетку, где теперь вы можете выиграть.
   *[named] Это ход прямо под отмеченную клетку, где теперь { $other_player } может выиграть.
}
reason-double-threat = { $other_player ->
    [you] Этот ход допускает двойную угрозу: вы ходите в столбец { $column }, угрожая в обеих отмеченных клетках.
   *[named] Этот ход допускает двойную угрозу: { $other_player } ходит в столбец { $column }, угрожая в обеих отмеченных клетках.
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [one] Теперь вы можете выиграть за { $moves } ход при любой защите.
        [few] Теперь вы можете выиграть за { $moves } хода при любой защите.
        [many] Теперь вы можете выиграть за { $moves } ходов при любой защите.
       *[other] Теперь вы можете выиграть за { $moves } хода при любой защите.
    }
   *[named] { $moves ->
        [one] Теперь { $other_player } может выиграть за { $moves } ход при любой защите.
        [few] Теперь { $other_player } может выиграть за { $moves } хода при любой защите.
        [many] Теперь { $other_player } может выиграть за { $moves } ходов при любой защите.
       *[other] Теперь { $other_player } может выиграть за { $moves } хода при любой защите.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [one] Вы упускаете верную победу в { $moves } ход.
        [few] Вы упускаете верную победу в { $moves } хода.
        [many] Вы упускаете верную победу в { $moves } ходов.
       *[other] Вы упускаете верную победу в { $moves } хода.
    }
   *[named] { $moves ->
        [one] { $player } упускает верную победу в { $moves } ход.
        [few] { $player } упускает верную победу в { $moves } хода.
        [many] { $player } упускает верную победу в { $moves } ходов.
       *[other] { $player } упускает верную победу в { $moves } хода.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Лучшим для вас был столбец { $columns }.
       *[other] Лучшими для вас были столбцы { $columns }.
    }
   *[named] { $columns ->
        [1] { $player }: лучшим был столбец { $columns }.
       *[other] { $player }: лучшими были столбцы { $columns }.
    }
}
best-play-draws = При лучшей игре — ничья.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] Вы победили.
        [one] Вы выигрываете за { $moves } ход.
        [few] Вы выигрываете за { $moves } хода.
        [many] Вы выигрываете за { $moves } ходов.
       *[other] Вы выигрываете за { $moves } хода.
    }
   *[named] { $moves ->
        [0] { $player } побеждает.
        [one] { $player }: победа за { $moves } ход.
        [few] { $player }: победа за { $moves } хода.
        [many] { $player }: победа за { $moves } ходов.
       *[other] { $player }: победа за { $moves } хода.
    }
}
