reason-missed-win = { $player ->
    [you] Вы упускаете победу на { $cell }.
   *[named] { $player } упускает победу на { $cell }.
}
reason-left-win-open = { $player ->
    [you] Вы не блокируете { $cell }, где { $other_player } может сразу выиграть.
   *[named] { $other_player ->
        [you] { $player } не блокирует { $cell }, где вы можете сразу выиграть.
       *[named] { $player } не блокирует { $cell }, где { $other_player } может сразу выиграть.
    }
}
reason-played-under = { $player ->
    [you] Вы ходите под { $cell }, где теперь { $other_player } может выиграть.
   *[named] { $other_player ->
        [you] { $player } ходит под { $cell }, где теперь вы можете выиграть.
       *[named] { $player } ходит под { $cell }, где теперь { $other_player } может выиграть.
    }
}
reason-double-threat = { $player ->
    [you] Вы допускаете двойную угрозу: { $other_player } ходит в столбец { $reply }, угрожая сразу на { $cell } и { $second_cell }.
   *[named] { $other_player ->
        [you] { $player } допускает двойную угрозу: вы ходите в столбец { $reply }, угрожая сразу на { $cell } и { $second_cell }.
       *[named] { $player } допускает двойную угрозу: { $other_player } ходит в столбец { $reply }, угрожая сразу на { $cell } и { $second_cell }.
    }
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
