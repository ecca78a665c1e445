idea-four = Четыре в ряд
idea-played-under = Ход под угрозу
idea-open-three = Открытая тройка
idea-double-threat = Двойная угроза
idea-stacked-threats = Двухэтажная угроза
idea-forcing-run = Серия угроз
idea-odd-threat = Нечётная угроза
idea-even-threat = Чётная угроза
idea-follow-up = Игра сверху
idea-draw = Ничья
sample-defence-one-disc = Фишка 1 — лишь одна из самых упорных защит.
sample-defence-discs = Фишки с 1 по { $number } — лишь одна из самых упорных защит.
first-winning-move = { $player ->
    [you] Сыграйте на { $cell }.
   *[named] { $player } ходит на { $cell }.
}
if-played = { $player ->
    [you] Если вы пойдёте на { $cell }
   *[named] Если { $player } пойдёт на { $cell }
}
can-make-four = { $player ->
    [you] Вы можете собрать четвёрку на { $cell }.
   *[named] { $player } может собрать четвёрку на { $cell }.
}
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Сыграйте на { $cell_list }, вынуждая блок, а затем на { $cell }.
       *[other] Сыграйте на { $cell_list }, каждый раз вынуждая блок, а затем на { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } ходит на { $cell_list }, вынуждая блок, а затем на { $cell }.
       *[other] { $player } ходит на { $cell_list }, каждый раз вынуждая блок, а затем на { $cell }.
    }
}
makes-double-threat = Возникают две угрозы, на { $cell } и { $second_cell }, а заблокировать можно только одну.
makes-stacked-threats = Возникают угрозы на { $cell } и прямо над ней, на { $second_cell }. Блок первой открывает вторую.
has-double-threat = { $player ->
    [you] Вы угрожаете сразу на { $cell } и { $second_cell }, а заблокировать можно только одну клетку.
   *[named] { $player } угрожает сразу на { $cell } и { $second_cell }, а заблокировать можно только одну клетку.
}
has-stacked-threats = { $player ->
    [you] Вы угрожаете на { $cell } и прямо выше, на { $second_cell }. Блок первой угрозы открывает вторую.
   *[named] { $player } угрожает на { $cell } и прямо выше, на { $second_cell }. Блок первой угрозы открывает вторую.
}
follow-up = { $player ->
    [you] Дальше отвечайте сверху на каждый ход.
   *[named] Дальше { $player } отвечает сверху на каждый ход.
}
follow-up-with-pairs = { $player ->
    [you] Дальше отвечайте на каждый ход сверху или в клетке с той же меткой ({ $pairs }).
   *[named] Дальше { $player } отвечает на каждый ход сверху или в клетке с той же меткой ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Сыграйте на { $cell }, а потом отвечайте сверху на каждый ход.
   *[named] { $player } ходит на { $cell }, а потом отвечает сверху на каждый ход.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Сыграйте на { $cell }, а потом отвечайте на каждый ход сверху или в клетке с той же меткой ({ $pairs }).
   *[named] { $player } ходит на { $cell }, а потом отвечает на каждый ход сверху или в клетке с той же меткой ({ $pairs }).
}
zugzwang-at-cell = { $odd ->
    [yes] { $other_player ->
        [you] Угроза на { $cell } — в нечётном ряду, и в итоге вам придётся пойти на { $second_cell }.
       *[named] Угроза на { $cell } — в нечётном ряду, и в итоге { $other_player } поневоле пойдёт на { $second_cell }.
    }
   *[no] { $other_player ->
        [you] Угроза на { $cell } — в чётном ряду, и в итоге вам придётся пойти на { $second_cell }.
       *[named] Угроза на { $cell } — в чётном ряду, и в итоге { $other_player } поневоле пойдёт на { $second_cell }.
    }
}
zugzwang-under-any-threat = { $odd ->
    [yes] { $other_player ->
        [you] Угроза на { $cell } — в нечётном ряду, и в итоге вам придётся пойти под эту или другую звезду.
       *[named] Угроза на { $cell } — в нечётном ряду, и в итоге { $other_player } поневоле пойдёт под эту или другую звезду.
    }
   *[no] { $other_player ->
        [you] Угроза на { $cell } — в чётном ряду, и в итоге вам придётся пойти под эту или другую звезду.
       *[named] Угроза на { $cell } — в чётном ряду, и в итоге { $other_player } поневоле пойдёт под эту или другую звезду.
    }
}
follow-up-makes-four = Так, пока доска заполняется, можно занять чётные ряды, а с ними и четвёрку на { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Вы не успеете собрать свою четвёрку.
   *[named] { $other_player } не успеет собрать свою четвёрку.
}
nobody-can-force-a-win = При верной защите никому не выиграть.
no-room-for-four = { $player ->
    [you] У вас не осталось места для четвёрки.
   *[named] { $player } уже не соберёт четвёрку: нет места.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } может испортить любую вашу четвёрку, отвечая сверху — но не ходя под клетки со своим значком.
   *[named] { $other_player ->
        [you] { $player } не соберёт четвёрку, если вы будете отвечать сверху — но не ходя под клетки со своим значком.
       *[named] { $player } не соберёт четвёрку, если { $other_player } будет отвечать сверху — но не ходя под клетки со своим значком.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Ваши угрозы ({ $cell_list }) стоят в чётных рядах, поэтому { $other_player } до конца партии сможет не ходить под них.
       *[yellow] Ваши угрозы ({ $cell_list }) стоят в нечётных рядах одного столбца, поэтому { $other_player } до конца партии сможет не ходить под них.
    }
   *[named] { $side ->
        [red] { $other_player ->
            [you] { $player } держит угрозы ({ $cell_list }) в чётных рядах, поэтому вы до конца партии сможете не ходить под них.
           *[named] { $player } держит угрозы ({ $cell_list }) в чётных рядах, поэтому { $other_player } до конца партии сможет не ходить под них.
        }
       *[yellow] { $other_player ->
            [you] { $player } держит угрозы ({ $cell_list }) в нечётных рядах одного столбца, поэтому вы до конца партии сможете не ходить под них.
           *[named] { $player } держит угрозы ({ $cell_list }) в нечётных рядах одного столбца, поэтому { $other_player } до конца партии сможет не ходить под них.
        }
    }
}
threats-defensible = { $player ->
    [you] Вы угрожаете на { $cell_list }, но защита есть.
   *[named] { $player } угрожает на { $cell_list }, но защита есть.
}
numbered-disc = Фишка { $number }: { $side } на { $cell }.
side-gets-cells = { $player ->
    [you] Вы получаете { $cells }.
   *[named] { $player } получает { $cells }.
}
marked-four = Отмечена четвёрка: { $cells }.
playback-start = Смотреть
playback-long-win = До этой победы ещё далеко. Можно посмотреть один из путей к ней.
playback-intro = Вот как может пойти игра.
playback-plays = { $player ->
    [you] Вы ходите на { $cell }.
   *[named] { $player } ходит на { $cell }.
}
playback-threatens = { $player ->
    [you] Вы ходите на { $cell } с угрозой на { $cell_list }.
   *[named] { $player } ходит на { $cell } с угрозой на { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] Вы ходите на { $cell }. Теперь значки показывают, кому достанется каждая клетка.
   *[named] { $player } ходит на { $cell }. Теперь значки показывают, кому достанется каждая клетка.
}
playback-replies = { $player ->
    [you] Вы отвечаете на { $cell }.
   *[named] { $player } отвечает на { $cell }.
}
playback-makes-four = { $player ->
    [you] Вы собираете четвёрку на { $cell }.
   *[named] { $player } собирает четвёрку на { $cell }.
}
playback-blocks = { $player ->
    [you] Вы блокируете { $cell }.
   *[named] { $player } блокирует { $cell }.
}
playback-defends = { $player ->
    [you] Вы ходите на { $cell }: дольше не продержаться.
   *[named] { $player } ходит на { $cell }: дольше не продержаться.
}
playback-waiting-move = { $player ->
    [you] Допустим, вы ходите на { $cell }.
   *[named] Допустим, { $player } ходит на { $cell }.
}
playback-zugzwang = { $player ->
    [you] Вы ходите на { $cell }: тянуть больше нельзя.
   *[named] { $player } ходит на { $cell }: тянуть больше нельзя.
}
