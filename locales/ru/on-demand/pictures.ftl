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
first-disc-is-one-defence = Фишка 1 — лишь одна из самых упорных защит.
discs-are-one-defence = Фишки с 1 по { $number } — лишь одна из самых упорных защит.
first-play = { $player ->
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
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Сыграйте на { $places }, вынуждая блок, а затем на { $cell }.
       *[other] Сыграйте на { $places }, каждый раз вынуждая блок, а затем на { $cell }.
    }
   *[named] { $places ->
        [1] { $player } ходит на { $places }, вынуждая блок, а затем на { $cell }.
       *[other] { $player } ходит на { $places }, каждый раз вынуждая блок, а затем на { $cell }.
    }
}
that-threatens-both = Возникают две угрозы, на { $cell } и { $second_cell }, а заблокировать можно только одну.
that-stacks-threats = Возникают угрозы на { $cell } и прямо над ней, на { $second_cell }. Блок первой открывает вторую.
threatens-both = { $player ->
    [you] Вы угрожаете сразу на { $cell } и { $second_cell }, а заблокировать можно только одну клетку.
   *[named] { $player } угрожает сразу на { $cell } и { $second_cell }, а заблокировать можно только одну клетку.
}
has-stacked-threats = { $player ->
    [you] Вы угрожаете на { $cell } и прямо выше, на { $second_cell }. Блок первой угрозы открывает вторую.
   *[named] { $player } угрожает на { $cell } и прямо выше, на { $second_cell }. Блок первой угрозы открывает вторую.
}
answer-on-top = { $player ->
    [you] Дальше отвечайте сверху на каждый ход.
   *[named] Дальше { $player } отвечает сверху на каждый ход.
}
answer-on-top-or-twin = { $player ->
    [you] Дальше отвечайте на каждый ход сверху или в клетке с той же меткой ({ $twins }).
   *[named] Дальше { $player } отвечает на каждый ход сверху или в клетке с той же меткой ({ $twins }).
}
play-and-answer = { $player ->
    [you] Сыграйте на { $cell }, а потом отвечайте сверху на каждый ход.
   *[named] { $player } ходит на { $cell }, а потом отвечает сверху на каждый ход.
}
play-and-answer-or-twin = { $player ->
    [you] Сыграйте на { $cell }, а потом отвечайте на каждый ход сверху или в клетке с той же меткой ({ $twins }).
   *[named] { $player } ходит на { $cell }, а потом отвечает на каждый ход сверху или в клетке с той же меткой ({ $twins }).
}
runs-out-at = { $odd ->
    [yes] { $foe ->
        [you] Угроза на { $cell } — в нечётном ряду, и в итоге вам придётся пойти на { $second_cell }.
       *[named] Угроза на { $cell } — в нечётном ряду, и в итоге { $foe } поневоле пойдёт на { $second_cell }.
    }
   *[no] { $foe ->
        [you] Угроза на { $cell } — в чётном ряду, и в итоге вам придётся пойти на { $second_cell }.
       *[named] Угроза на { $cell } — в чётном ряду, и в итоге { $foe } поневоле пойдёт на { $second_cell }.
    }
}
runs-out-under-a-threat = { $odd ->
    [yes] { $foe ->
        [you] Угроза на { $cell } — в нечётном ряду, и в итоге вам придётся пойти под эту или другую звезду.
       *[named] Угроза на { $cell } — в нечётном ряду, и в итоге { $foe } поневоле пойдёт под эту или другую звезду.
    }
   *[no] { $foe ->
        [you] Угроза на { $cell } — в чётном ряду, и в итоге вам придётся пойти под эту или другую звезду.
       *[named] Угроза на { $cell } — в чётном ряду, и в итоге { $foe } поневоле пойдёт под эту или другую звезду.
    }
}
filling-makes-four = Так, пока доска заполняется, можно занять чётные ряды, а с ними и четвёрку на { $cells }.
other-fours-come-late = { $foe ->
    [you] Вы не успеете собрать свою четвёрку.
   *[named] { $foe } не успеет собрать свою четвёрку.
}
nobody-can-force-a-win = При верной защите никому не выиграть.
no-room-for-four = { $player ->
    [you] У вас не осталось места для четвёрки.
   *[named] { $player } уже не соберёт четвёрку: нет места.
}
shut-out = { $player ->
    [you] { $foe } может испортить любую вашу четвёрку, отвечая сверху — но не ходя под клетки со своим значком.
   *[named] { $foe ->
        [you] { $player } не соберёт четвёрку, если вы будете отвечать сверху — но не ходя под клетки со своим значком.
       *[named] { $player } не соберёт четвёрку, если { $foe } будет отвечать сверху — но не ходя под клетки со своим значком.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Ваши угрозы ({ $places }) стоят в чётных рядах, поэтому { $foe } до конца партии сможет не ходить под них.
       *[yellow] Ваши угрозы ({ $places }) стоят в нечётных рядах одного столбца, поэтому { $foe } до конца партии сможет не ходить под них.
    }
   *[named] { $side ->
        [red] { $foe ->
            [you] { $player } держит угрозы ({ $places }) в чётных рядах, поэтому вы до конца партии сможете не ходить под них.
           *[named] { $player } держит угрозы ({ $places }) в чётных рядах, поэтому { $foe } до конца партии сможет не ходить под них.
        }
       *[yellow] { $foe ->
            [you] { $player } держит угрозы ({ $places }) в нечётных рядах одного столбца, поэтому вы до конца партии сможете не ходить под них.
           *[named] { $player } держит угрозы ({ $places }) в нечётных рядах одного столбца, поэтому { $foe } до конца партии сможет не ходить под них.
        }
    }
}
threats-can-be-met = { $player ->
    [you] Вы угрожаете на { $places }, но защита есть.
   *[named] { $player } угрожает на { $places }, но защита есть.
}
numbered-disc = Фишка { $number }: { $side } на { $cell }.
side-gets = { $player ->
    [you] Вы получаете { $cells }.
   *[named] { $player } получает { $cells }.
}
a-four-on = Отмечена четвёрка: { $cells }.
watch-it = Смотреть
win-is-far-off = До этой победы ещё далеко. Можно посмотреть один из путей к ней.
watch-from-here = Вот как может пойти игра.
step-plays = { $player ->
    [you] Вы ходите на { $cell }.
   *[named] { $player } ходит на { $cell }.
}
step-threatens = { $player ->
    [you] Вы ходите на { $cell } с угрозой на { $places }.
   *[named] { $player } ходит на { $cell } с угрозой на { $places }.
}
step-sets-the-plan = { $player ->
    [you] Вы ходите на { $cell }. Теперь значки показывают, кому достанется каждая клетка.
   *[named] { $player } ходит на { $cell }. Теперь значки показывают, кому достанется каждая клетка.
}
step-answers = { $player ->
    [you] Вы отвечаете на { $cell }.
   *[named] { $player } отвечает на { $cell }.
}
step-makes-four = { $player ->
    [you] Вы собираете четвёрку на { $cell }.
   *[named] { $player } собирает четвёрку на { $cell }.
}
step-blocks = { $player ->
    [you] Вы блокируете { $cell }.
   *[named] { $player } блокирует { $cell }.
}
step-defends = { $player ->
    [you] Вы ходите на { $cell }: дольше не продержаться.
   *[named] { $player } ходит на { $cell }: дольше не продержаться.
}
step-waits = { $player ->
    [you] Допустим, вы ходите на { $cell }.
   *[named] Допустим, { $player } ходит на { $cell }.
}
step-runs-out = { $player ->
    [you] Вы ходите на { $cell }: тянуть больше нельзя.
   *[named] { $player } ходит на { $cell }: тянуть больше нельзя.
}
