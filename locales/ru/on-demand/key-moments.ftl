verdict-unblocked-row = { $player ->
    [you] { $other_player } строит тройку по горизонтали, а вы на { $number }-м ходу её не блокируете.
   *[named] { $other_player ->
        [you] Вы строите тройку по горизонтали, а { $player } на { $number }-м ходу её не блокирует.
       *[named] { $other_player } строит тройку по горизонтали, а { $player } на { $number }-м ходу её не блокирует.
    }
}
verdict-unblocked-column = { $player ->
    [you] { $other_player } строит тройку по вертикали, а вы на { $number }-м ходу её не блокируете.
   *[named] { $other_player ->
        [you] Вы строите тройку по вертикали, а { $player } на { $number }-м ходу её не блокирует.
       *[named] { $other_player } строит тройку по вертикали, а { $player } на { $number }-м ходу её не блокирует.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] { $other_player } строит тройку по диагонали, а вы на { $number }-м ходу её не блокируете.
   *[named] { $other_player ->
        [you] Вы строите тройку по диагонали, а { $player } на { $number }-м ходу её не блокирует.
       *[named] { $other_player } строит тройку по диагонали, а { $player } на { $number }-м ходу её не блокирует.
    }
}
verdict-played-under = { $player ->
    [you] На { $number }-м ходу вы играете прямо под клетку, где { $other_player } выигрывает.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } играет прямо под вашу победную клетку.
       *[named] На { $number }-м ходу { $player } играет прямо под клетку, где { $other_player } выигрывает.
    }
}
verdict-open-three = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть открытой тройкой.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть открытой тройкой.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть открытой тройкой.
    }
}
verdict-double-threat = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть двойной угрозой.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть двойной угрозой.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть двойной угрозой.
    }
}
verdict-stacked-threats = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть двухэтажной угрозой.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть двухэтажной угрозой.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть двухэтажной угрозой.
    }
}
verdict-forcing-run = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть серией угроз.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть серией угроз.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть серией угроз.
    }
}
verdict-odd-threat = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть нечётной угрозой.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть нечётной угрозой.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть нечётной угрозой.
    }
}
verdict-even-threat = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть чётной угрозой.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть чётной угрозой.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть чётной угрозой.
    }
}
verdict-follow-up = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть, просто отвечая сверху.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть, просто отвечая сверху.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть, просто отвечая сверху.
    }
}
verdict-forced-win = { $player ->
    [you] На { $number }-м ходу вы ошибаетесь, и { $other_player } может выиграть при любой защите.
   *[named] { $other_player ->
        [you] На { $number }-м ходу { $player } ошибается, и вы можете выиграть при любой защите.
       *[named] На { $number }-м ходу { $player } ошибается, и { $other_player } может выиграть при любой защите.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } наступает шаг за шагом, и к { $number }-му ходу вам уже не спастись.
   *[named] { $other_player ->
        [you] Вы наступаете шаг за шагом, и к { $number }-му ходу { $player } уже не может спастись.
       *[named] { $other_player } наступает шаг за шагом, и к { $number }-му ходу { $player } уже не может спастись.
    }
}
verdict-missed-win-lost = { $player ->
    [you] { $moves ->
        [one] На { $number }-м ходу вы упускаете победу в { $moves } ход, и в итоге выигрывает { $other_player }.
        [few] На { $number }-м ходу вы упускаете победу в { $moves } хода, и в итоге выигрывает { $other_player }.
        [many] На { $number }-м ходу вы упускаете победу в { $moves } ходов, и в итоге выигрывает { $other_player }.
       *[other] На { $number }-м ходу вы упускаете победу в { $moves } хода, и в итоге выигрывает { $other_player }.
    }
   *[named] { $moves ->
        [one] { $other_player ->
            [you] На { $number }-м ходу { $player } упускает победу в { $moves } ход, и в итоге выигрываете вы.
           *[named] На { $number }-м ходу { $player } упускает победу в { $moves } ход, и в итоге выигрывает { $other_player }.
        }
        [few] { $other_player ->
            [you] На { $number }-м ходу { $player } упускает победу в { $moves } хода, и в итоге выигрываете вы.
           *[named] На { $number }-м ходу { $player } упускает победу в { $moves } хода, и в итоге выигрывает { $other_player }.
        }
        [many] { $other_player ->
            [you] На { $number }-м ходу { $player } упускает победу в { $moves } ходов, и в итоге выигрываете вы.
           *[named] На { $number }-м ходу { $player } упускает победу в { $moves } ходов, и в итоге выигрывает { $other_player }.
        }
       *[other] { $other_player ->
            [you] На { $number }-м ходу { $player } упускает победу в { $moves } хода, и в итоге выигрываете вы.
           *[named] На { $number }-м ходу { $player } упускает победу в { $moves } хода, и в итоге выигрывает { $other_player }.
        }
    }
}
verdict-missed-win = { $player ->
    [you] { $moves ->
        [one] На { $number }-м ходу вы упускаете победу в { $moves } ход.
        [few] На { $number }-м ходу вы упускаете победу в { $moves } хода.
        [many] На { $number }-м ходу вы упускаете победу в { $moves } ходов.
       *[other] На { $number }-м ходу вы упускаете победу в { $moves } хода.
    }
   *[named] { $moves ->
        [one] На { $number }-м ходу { $player } упускает победу в { $moves } ход.
        [few] На { $number }-м ходу { $player } упускает победу в { $moves } хода.
        [many] На { $number }-м ходу { $player } упускает победу в { $moves } ходов.
       *[other] На { $number }-м ходу { $player } упускает победу в { $moves } хода.
    }
}
verdict-missed-win-drew = { $player ->
    [you] В итоге ничья, хотя на { $number }-м ходу вы могли выиграть.
   *[named] На { $number }-м ходу { $player } упускает победу, и в итоге ничья.
}
verdict-clean-draw = Крепкая ничья: никто не упустил быстрой победы.
verdict-none-yet = Пока никто не упустил и не подарил быстрой победы.
verdict-agreed-draw = Игроки согласились на ничью.
key-moments = Ключевые моменты
see-key-moments = { $count ->
    [1] Смотреть ключевой момент
    [one] Смотреть { $count } ключевой момент
    [few] Смотреть { $count } ключевых момента
    [many] Смотреть { $count } ключевых моментов
   *[other] Смотреть { $count } ключевых момента
}
idea-missed-block = Пропущенная угроза
moment-good-move = { $player ->
    [you] Ход { $number }: отлично сыграно!
   *[named] Ход { $number }: { $player } находит решение.
}
moment-played = { $player ->
    [you] Ход { $number }: вы сыграли на { $cell }.
   *[named] Ход { $number }: { $player } ходит на { $cell }.
}
moment-missed-win = { $player ->
    [you] { $moves ->
        [one] Ход { $number }: вы упустили победу в { $moves } ход.
        [few] Ход { $number }: вы упустили победу в { $moves } хода.
        [many] Ход { $number }: вы упустили победу в { $moves } ходов.
       *[other] Ход { $number }: вы упустили победу в { $moves } хода.
    }
   *[named] { $moves ->
        [one] Ход { $number }: { $player } упускает победу в { $moves } ход.
        [few] Ход { $number }: { $player } упускает победу в { $moves } хода.
        [many] Ход { $number }: { $player } упускает победу в { $moves } ходов.
       *[other] Ход { $number }: { $player } упускает победу в { $moves } хода.
    }
}
why-side-wins = { $player ->
    [you] Почему вы можете выиграть.
   *[named] Почему { $player } может выиграть.
}
why-it-is-drawn = Почему никто не выигрывает.
find-a-better-move = Найти ход лучше
play-it-out = Доиграть
earlier-moment = Раньше: ход { $number }
later-moment = Позже: ход { $number }
finish = Готово
back-to-the-review = Назад к разбору
show-me = Показать
related-lesson = Пройти урок на эту тему
take-back-move = Отменить ход
tip-own-four = Первым делом ищите клетку, которая даст вам четвёрку.
tip-block = Перед каждым ходом проверяйте, чем грозит последняя фишка соперника. Тройку надо блокировать сразу.
tip-diagonal = Тройку по диагонали проглядеть легче всего. После каждого хода соперника проверяйте обе диагонали через его фишку.
tip-played-under = Прежде чем бросить фишку, посмотрите на клетку над ней. Если она даёт сопернику четвёрку, не трогайте этот столбец.
tip-open-three = Две фишки подряд, а по бокам свободно? Блокируйте сразу: когда их три, уже поздно.
tip-double-threat = Следите за клетками, где пересекаются две линии. Одна фишка там создаёт две угрозы.
tip-stacked-threats = Угроза, до которой пока не дотянуться, решает партию, если клетка под ней — тоже угроза. Следите за этой нижней клеткой.
tip-forcing-run = Угроза диктует ответ. Просчитайте каждую: какая клетка откроется над блоком?
tip-odd-threat = { $side ->
    [red] Когда доска заполняется, нечётные ряды обычно достаются Красному, ведь начинал он. Поэтому его тройка с четвёртой клеткой в ряду 3 или 5 в итоге часто выигрывает.
   *[yellow] Когда доска заполняется, нечётные ряды обычно достаются Жёлтому, ведь начинал он. Поэтому его тройка с четвёртой клеткой в ряду 3 или 5 в итоге часто выигрывает.
}
tip-even-rows = { $other_side ->
    [red] Кто всегда отвечает сверху, получает ряды 2, 4 и 6. Это выгодно Красному, поэтому { $side } должен помешать ему угрозой в нечётном ряду.
   *[yellow] Кто всегда отвечает сверху, получает ряды 2, 4 и 6. Это выгодно Жёлтому, поэтому { $side } должен помешать ему угрозой в нечётном ряду.
}
tip-zugzwang = Угроза, до которой пока не дотянуться, закрывает столбец для соперника. Посчитайте, у кого раньше кончатся другие ходы.
praise-four = Клетка осталась открытой, и вы её заняли.
praise-no-defence = С этого хода вы не оставили сопернику шансов.
plan-legend = Колечки — клетки, которые достанутся Красному, ромбики — Жёлтому. Ход на звезду даёт четвёрку, а крестик — клетка под ней.
back-at-move = Вернёмся к ходу { $number }.
a-better-move = Ход получше
task-find-the-win = Здесь была быстрая победа. Найдите её первый ход.
task-keep-the-win = Сделайте ход, который сохранит выигрыш.
task-hold-the-draw = Сделайте ход, который удержит ничью.
task-stop-the-threat = Сделайте ход, который этому помешает.
task-avoid-the-trap = При идеальной игре соперника здесь проигрывает любой ход. Найдите такой, что хотя бы обходит эту ловушку.
attempt-makes-four = Это четвёрка.
attempt-holds-draw = Так вы удержите ничью при любой игре соперника.
attempt-only-draws = Это только ничья.
attempt-wins = Это победа, если и дальше играть точно.
attempt-wins-slowly = Это тоже победа, но можно быстрее.
attempt-avoids-trap = Ловушка позади, и найти победу сопернику теперь куда труднее.
attempt-avoids-trap-but-loses = { $cell_list ->
    [1] Ловушка позади. Но при идеальной игре соперника этот ход всё же проигрывает, а спасал ход на { $cell_list }.
   *[other] Ловушка позади. Но при идеальной игре соперника этот ход всё же проигрывает, а спасали ходы на { $cell_list }.
}
try-another-column = Попробуйте другой столбец.
play-out-subtitle = Против лучшей защиты.
play-out-your-side = { $side ->
    [red] Вы играете красными.
   *[yellow] Вы играете жёлтыми.
}
play-out-swaps-sides = { $side ->
    [red] Поменяйтесь сторонами и посмотрите, как это делается: теперь вы играете красными.
   *[yellow] Поменяйтесь сторонами и посмотрите, как это делается: теперь вы играете жёлтыми.
}
play-out-reply = { $side } сыграл на { $cell }.
play-out-thinking = { $side } выбирает защиту…
play-out-hint = Самый быстрый путь начинается с { $cell }.
play-out-won = Вы выиграли, несмотря на лучшую защиту.
play-out-win-missed = Так победа упущена. Отмените ход и попробуйте другой столбец.
play-out-won-heading = Отлично сыграно!
