verdict-unblocked-row = { $player ->
    [you] 第{ $number }步，你没有堵住{ $other_player }横着的三子。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }没有堵住你横着的三子。
       *[named] 第{ $number }步，{ $player }没有堵住{ $other_player }横着的三子。
    }
}
verdict-unblocked-column = { $player ->
    [you] 第{ $number }步，你没有堵住{ $other_player }竖着的三子。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }没有堵住你竖着的三子。
       *[named] 第{ $number }步，{ $player }没有堵住{ $other_player }竖着的三子。
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] 第{ $number }步，你没有堵住{ $other_player }斜着的三子。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }没有堵住你斜着的三子。
       *[named] 第{ $number }步，{ $player }没有堵住{ $other_player }斜着的三子。
    }
}
verdict-played-under = { $player ->
    [you] 第{ $number }步，你正好下在了{ $other_player }的制胜格下方。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }正好下在了你的制胜格下方。
       *[named] 第{ $number }步，{ $player }正好下在了{ $other_player }的制胜格下方。
    }
}
verdict-open-three = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：活三。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：活三。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：活三。
    }
}
verdict-double-threat = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：双重威胁。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：双重威胁。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：双重威胁。
    }
}
verdict-stacked-threats = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：叠加威胁。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：叠加威胁。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：叠加威胁。
    }
}
verdict-forcing-run = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：连续威胁。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：连续威胁。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：连续威胁。
    }
}
verdict-odd-threat = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：奇数行威胁。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：奇数行威胁。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：奇数行威胁。
    }
}
verdict-even-threat = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：偶数行威胁。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：偶数行威胁。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：偶数行威胁。
    }
}
verdict-follow-up = { $player ->
    [you] 第{ $number }步，你给了{ $other_player }取胜的机会：一直跟下就行。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }给了你取胜的机会：一直跟下就行。
       *[named] 第{ $number }步，{ $player }给了{ $other_player }取胜的机会：一直跟下就行。
    }
}
verdict-forced-win = { $player ->
    [you] 第{ $number }步，你让{ $other_player }有了必胜的下法。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }让你有了必胜的下法。
       *[named] 第{ $number }步，{ $player }让{ $other_player }有了必胜的下法。
    }
}
verdict-cornered = { $player ->
    [you] { $other_player }步步紧逼，到第{ $number }步，你已无路可走。
   *[named] { $other_player ->
        [you] 你步步紧逼，到第{ $number }步，{ $player }已无路可走。
       *[named] { $other_player }步步紧逼，到第{ $number }步，{ $player }已无路可走。
    }
}
verdict-missed-win-lost = { $player ->
    [you] 第{ $number }步，你错过了{ $moves }步获胜的机会，最后{ $other_player }赢了。
   *[named] { $other_player ->
        [you] 第{ $number }步，{ $player }错过了{ $moves }步获胜的机会，最后你赢了。
       *[named] 第{ $number }步，{ $player }错过了{ $moves }步获胜的机会，最后{ $other_player }赢了。
    }
}
verdict-missed-win = { $player ->
    [you] 第{ $number }步，你错过了{ $moves }步获胜的机会。
   *[named] 第{ $number }步，{ $player }错过了{ $moves }步获胜的机会。
}
verdict-missed-win-drew = { $player ->
    [you] 最后是和棋，不过你在第{ $number }步本有机会赢。
   *[named] 最后是和棋，不过{ $player }在第{ $number }步本有机会赢。
}
verdict-clean-draw = 一盘守得漂亮的和棋：双方都没有错过速胜的机会。
verdict-none-yet = 到目前为止，双方都没有错过或送出速胜的机会。
verdict-agreed-draw = 双方同意和棋。
key-moments = 关键时刻
see-key-moments = { $count ->
    [1] 查看关键时刻
   *[other] 查看{ $count }个关键时刻
}
idea-missed-block = 漏堵
moment-good-move = { $player ->
    [you] 第{ $number }步：好棋！
   *[named] 第{ $number }步：{ $player }找到了好棋。
}
moment-played = { $player ->
    [you] 第{ $number }步：你下了{ $cell }。
   *[named] 第{ $number }步：{ $player }下了{ $cell }。
}
moment-missed-win = { $player ->
    [you] 第{ $number }步：你本可{ $moves }步获胜。
   *[named] 第{ $number }步：{ $player }本可{ $moves }步获胜。
}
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
take-back-move = 退回这一步
tip-own-four = 先别管别的，找找有没有能让你连成四子的格子。
tip-block = 每次落子前，先想想对方上一子威胁哪里。看到三子就要马上堵。
tip-diagonal = 斜着的三子最容易看漏。对方每下一子，都顺着经过它的两条斜线看一看。
tip-played-under = 落子前，先看看它上面那一格。如果对方能在那里连成四子，就别下这一列。
tip-open-three = 对方两子相连、两边又有空位时就要堵，等到三子就晚了。
tip-double-threat = 留意两条线交叉的格子，在那里落一子就能做出两个威胁。
tip-stacked-threats = 一个暂时下不到的威胁，一旦它下面那格也成了威胁，就防不住了。盯紧下面那一格。
tip-forcing-run = 做出威胁，对方就只有一种应法。把每个威胁都算下去，看对方一堵，上面哪一格就能下了。
tip-odd-threat = 棋盘渐满时，奇数行多半归先手的{ $side }。所以{ $side }的三子如果缺的那格在第3行或第5行，往往能赢到最后。
tip-even-rows = 一直跟下的一方能得到第2、4、6行。这对{ $other_side }有利，所以{ $side }需要一个奇数行威胁来破解。
tip-zugzwang = 一个暂时下不到的威胁，会让对方不敢下这一列。数一数，谁会先在别处无棋可下。
praise-four = 对方留下了空当，你抓住了。
praise-no-defence = 从这一步起，你没给对方留下任何防守的机会。
plan-legend = 小圆圈是红方会得到的格子，菱形是黄方的。星号处能连成四子，叉号是它下面那一格。
back-at-move = 回到第{ $number }步。
a-better-move = 更好的下法
task-find-the-win = 这里本可以速胜。下出第一步吧。
task-keep-the-win = 下出一步能保住胜势的棋。
task-hold-the-draw = 下出一步能守和的棋。
task-stop-the-threat = 落一子，阻止对方。
task-avoid-the-trap = 对方不出错的话，这里怎么下都会输。找一步至少能避开这个陷阱的棋。
attempt-makes-four = 连成四子了。
attempt-holds-draw = 这样不管对方怎么下，都能守和。
attempt-only-draws = 这样只能和棋。
attempt-wins = 这样能赢，只要接下来不出错。
attempt-wins-slowly = 这样也能赢，但还有更快的下法。
attempt-avoids-trap = 避开了陷阱，对方想赢就难多了。
attempt-avoids-trap-but-loses = 避开了陷阱。对方不出错的话你还是会输，但下{ $cell_list }就不会。
try-another-column = 换一列试试。
play-out-subtitle = 对方会做最顽强的防守。
play-out-your-side = 你是{ $side }。
play-out-swaps-sides = 换一边，看看是怎么赢的：现在你是{ $side }。
play-out-reply = { $side }下了{ $cell }。
play-out-thinking = { $side }正在想怎么防守……
play-out-hint = 最快的赢法从{ $cell }开始。
play-out-won = 你攻破了最顽强的防守。
play-out-win-missed = 这样就赢不了了。退回这一步，换一列试试。
play-out-won-heading = 下得好！
