headline-unblocked-row = { $player ->
    [you] 第{ $number }步，你没有堵住横着的三子。
   *[named] 第{ $number }步，{ $player }没有堵住横着的三子。
}
headline-unblocked-column = { $player ->
    [you] 第{ $number }步，你没有堵住竖着的三子。
   *[named] 第{ $number }步，{ $player }没有堵住竖着的三子。
}
headline-unblocked-diagonal = { $player ->
    [you] 第{ $number }步，你没有堵住斜着的三子。
   *[named] 第{ $number }步，{ $player }没有堵住斜着的三子。
}
headline-played-under = { $player ->
    [you] 第{ $number }步，你正好下在了制胜格下方。
   *[named] 第{ $number }步，{ $player }正好下在了制胜格下方。
}
headline-missed-win = { $player ->
    [you] 第{ $number }步，你错过了{ $moves }步获胜的机会。
   *[named] 第{ $number }步，{ $player }错过了{ $moves }步获胜的机会。
}
headline-open-three = { $player ->
    [you] 你的第{ $number }步让{ $other_player }能做出两头都空着的三子。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你能做出两头都空着的三子。
       *[named] { $player }的第{ $number }步让{ $other_player }能做出两头都空着的三子。
    }
}
headline-double-threat = { $player ->
    [you] 你的第{ $number }步让{ $other_player }能同时做出两个威胁。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你能同时做出两个威胁。
       *[named] { $player }的第{ $number }步让{ $other_player }能同时做出两个威胁。
    }
}
headline-stacked-threats = { $player ->
    [you] 你的第{ $number }步让{ $other_player }能做出上下相叠的两个威胁。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你能做出上下相叠的两个威胁。
       *[named] { $player }的第{ $number }步让{ $other_player }能做出上下相叠的两个威胁。
    }
}
headline-forcing-run = { $player ->
    [you] 你的第{ $number }步让{ $other_player }能靠一个接一个的威胁取胜。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你能靠一个接一个的威胁取胜。
       *[named] { $player }的第{ $number }步让{ $other_player }能靠一个接一个的威胁取胜。
    }
}
headline-quick-win = { $player ->
    [you] 你的第{ $number }步让{ $other_player }有了速胜的下法。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你有了速胜的下法。
       *[named] { $player }的第{ $number }步让{ $other_player }有了速胜的下法。
    }
}
headline-easy-plan = { $player ->
    [you] 你的第{ $number }步让{ $other_player }有了简单的赢法。
   *[named] { $other_player ->
        [you] { $player }的第{ $number }步让你有了简单的赢法。
       *[named] { $player }的第{ $number }步让{ $other_player }有了简单的赢法。
    }
}
headline-cornered = { $player ->
    [you] { $other_player }步步紧逼，到第{ $number }步，你已无路可走。
   *[named] { $other_player ->
        [you] 你步步紧逼，到第{ $number }步，{ $player }已无路可走。
       *[named] { $other_player }步步紧逼，到第{ $number }步，{ $player }已无路可走。
    }
}
headline-weak-defence = { $player ->
    [you] 你的第{ $number }步对防守的削弱最大。
   *[named] { $player }的第{ $number }步对防守的削弱最大。
}
headline-win-to-draw = { $player ->
    [you] 你的第{ $number }步把赢棋下成了和棋。
   *[named] { $player }的第{ $number }步把赢棋下成了和棋。
}
headline-win-to-loss = { $player ->
    [you] 你的第{ $number }步把赢棋下成了输棋。
   *[named] { $player }的第{ $number }步把赢棋下成了输棋。
}
headline-draw-to-loss = { $player ->
    [you] 你的第{ $number }步把和棋下成了输棋。
   *[named] { $player }的第{ $number }步把和棋下成了输棋。
}
headline-that-decided-it = 这就是全局的转折点。
headline-lost-since-move = { $player ->
    [you] 那时你已是败势：转折点在你的第{ $number }步。
   *[named] 那时{ $player }已是败势：转折点在该方的第{ $number }步。
}
headline-lost-from-the-start = { $player ->
    [you] 那时你已是败势：只要不出错，对方从一开始就能赢。
   *[named] 那时{ $player }已是败势：只要不出错，另一方从一开始就能赢。
}
headline-already-lost = 那时已经是败势了。
headline-clean-draw = 一盘守得漂亮的和棋：双方始终都没有胜机。
headline-no-slips = 到目前为止，谁都没出错。
headline-agreed-draw = 双方同意和棋。
headline-could-still-win = { $player ->
    [you] 按最佳下法，你本来还能赢。
   *[named] 按最佳下法，{ $player }本来还能赢。
}
headline-still-a-draw = 按最佳下法，当时仍是和棋。
key-moments = 关键时刻
see-key-moments = { $count ->
    [1] 查看关键时刻
   *[other] 查看{ $count }个关键时刻
}
idea-missed-block = 漏堵
idea-missed-win = 错失胜机
moment-label = { $player ->
    [you] 你的第{ $number }步。
   *[named] { $player }的第{ $number }步。
}
moment-finish = 胜利从这里开始。
moment-no-escape = 已经无路可走了。
why-side-wins = { $player ->
    [you] 为什么你能赢。
   *[named] 为什么{ $player }能赢。
}
why-it-is-drawn = 为什么谁也赢不了。
find-a-better-move = 找更好的下法
play-it-out = 下到底
earlier-moment = 上一处：第{ $number }步
later-moment = 下一处：第{ $number }步
finish = 结束
back-to-the-review = 返回复盘
show-me = 看答案
related-lesson = 学习相关课程
train-the-opening = 训练开局
take-back-move = 退回这一步
tip-own-four = 先别管别的，找找有没有能让你连成四子的格子。
tip-own-threats = 每次落子前，把你能做出的威胁都想一遍。有没有哪个能接着做出双重威胁？
tip-block = 每次落子前，先想想对方上一子威胁哪里。看到三子就要马上堵。
tip-diagonal = 斜着的三子最容易看漏。对方每下一子，都顺着经过它的两条斜线看一看。
tip-played-under = 落子前，先看看它上面那一格。如果对方能在那里连成四子，就别下这一列。
tip-open-three = 对方两子相连、两边又有空位时就要堵，等到三子就晚了。
tip-double-threat = 留意两条线交叉的格子，在那里落一子就能做出两个威胁。
tip-stacked-threats = 对方有悬空的威胁时，守好紧挨着它的上下两格。那里再有一个威胁，对方就赢了。
tip-forcing-run = 每次落子前，把对方能做出的威胁都想一遍。你堵完之后，对方又能下哪里？
tip-opening = 开局时多下中间几列，占住经过的四连最多的格子。
tip-own-threat = 别下在自己的威胁下方。留着那一列，等对方不得不下。
tip-cell-above = 落子前，先想想对方是不是想要它上面那一格。
tip-build-odd = 先手时，争取在第3行或第5行做出威胁，别让这些线被堵住。
tip-build-even = 后手时，争取在第2行或第4行做出威胁，别让这些线被堵住。
tip-spoil-odd = 后手时，通向第3行或第5行的线，要趁它只有两子就堵住。
tip-spoil-even = 先手时，尽早堵住通向偶数行的线，并在第3行或第5行做出自己的威胁。
tip-block-early = 趁一条线只有两子时就堵。等它最后一格悬在空中，就晚了。
tip-no-escape = 你防守得很好，只是对方没有出错。想要必胜，就先下，并从中间开局。
praise-four = 对方留下了空当，你抓住了。
praise-no-defence = 从这一步起，对方就挡不住你了。
a-better-move = 更好的下法
a-tougher-defence = 更顽强的防守
try-another-column = 换一列试试。
play-out-subtitle = 对方会按最佳下法应对。
play-out-your-side = 你是{ $side }。
play-out-hint = 最快的赢法从第{ $column }列开始。
play-out-won = 你攻破了最顽强的防守。
play-out-win-missed = 悔一步，换一列试试。
play-out-won-heading = 下得好！
stop-failed = 已经防不住了：这里怎么下都会输。机会在更早的时候。
swap-sides = 换一边
