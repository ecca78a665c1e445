idea-four = 四连
idea-played-under = 下在威胁下方
idea-open-three = 活三
idea-double-threat = 双重威胁
idea-stacked-threats = 叠加威胁
idea-forcing-run = 连续威胁
idea-odd-threat = 奇数行威胁
idea-even-threat = 偶数行威胁
idea-follow-up = 跟下
idea-draw = 和棋
idea-opening = 开局
move-makes-four = 下第{ $column }列能连成四子。
move-wins = 下第{ $column }列能保住胜势。
move-draws = 下第{ $column }列能守和。
move-holds-out = 对方不出错的话，这里怎么下都会输，但第{ $column }列是顽强的防守。
move-wins-slowly = 下第{ $column }列也能赢，但还有更快的下法。
move-loses-sooner = 本来就是败势，但下第{ $column }列输得更快。
move-gives-up-win = 下第{ $column }列，赢棋就成了和棋。
move-turns-win-into-loss = 下第{ $column }列，赢棋就成了输棋。
move-turns-draw-into-loss = 下第{ $column }列，和棋就成了输棋。
effect-makes-threat = 这一子在第{ $row }行做出了威胁。
effect-blocks = { $player ->
    [you] 这一子堵住了你想连的四子。
   *[named] 这一子堵住了{ $player }想连的四子。
}
effect-takes-key-cell = { $player ->
    [you] 这一子占了你想下的那一格。
   *[named] 这一子占了{ $player }想下的那一格。
}
effect-builds = 这一子给制胜的那条线添了一子。
effect-keeps-closed = { $player ->
    [you] 它让你下不到第{ $column }列标出的那一格。
   *[named] 它让{ $player }下不到第{ $column }列标出的那一格。
}
effect-wastes-own-threat = { $player ->
    [you] 这一子正好下在你自己的威胁下方，威胁就会被堵住。
   *[named] 这一子正好下在{ $player }自己的威胁下方，威胁就会被堵住。
}
effect-opens-cell = { $player ->
    [you] 这一子让你能下到它上面那一格。
   *[named] 这一子让{ $player }能下到它上面那一格。
}
open-lines-more = 数字表示每一格能参与多少种四连。这一步有{ $count }种，较弱的一步只有{ $number }种。
open-lines-fewer = 数字表示每一格能参与多少种四连。这一步只有{ $count }种，更好的一步有{ $number }种。
defence-danger = { $player ->
    [you] 你想连成框出的四子。
   *[named] { $player }想连成框出的四子。
}
defence-chance = { $player ->
    [you] 换一步更好的棋，你本可以连成框出的四子。
   *[named] 换一步更好的棋，{ $player }本可以连成框出的四子。
}
defence-at-once = { $other_player ->
    [you] 现在你在第{ $column }列堵住它。
   *[named] 现在{ $other_player }在第{ $column }列堵住它。
}
defence-by-zugzwang = { $player ->
    [you] 现在你会先用完安全的棋，只好让{ $other_player }堵住它。
   *[named] { $other_player ->
        [you] 现在{ $player }会先用完安全的棋，只好让你堵住它。
       *[named] 现在{ $player }会先用完安全的棋，只好让{ $other_player }堵住它。
    }
}
defence-in-time = { $other_player ->
    [you] 现在你来得及堵住它。
   *[named] 现在{ $other_player }来得及堵住它。
}
can-make-four = { $player ->
    [you] 你可以在第{ $column }列连成四子。
   *[named] { $player }可以在第{ $column }列连成四子。
}
first-winning-move = { $player ->
    [you] 你下第{ $column }列。
   *[named] { $player }下第{ $column }列。
}
makes-double-threat = 这样就同时威胁两个星号，堵得了一个，堵不了两个。
makes-stacked-threats = 这样就同时威胁两个星号。堵了下面的，上面的就能下了。
follow-the-run = 顺着数字看：每个威胁都逼对方来堵，直到同时出现两个威胁。
has-double-threat = { $player ->
    [you] 你同时威胁两个星号，堵得了一个，堵不了两个。
   *[named] { $player }同时威胁两个星号，堵得了一个，堵不了两个。
}
has-stacked-threats = { $player ->
    [you] 你同时威胁两个星号。堵了下面的，上面的就能下了。
   *[named] { $player }同时威胁两个星号。堵了下面的，上面的就能下了。
}
plan-needs-cells = { $player ->
    [you] { $count ->
        [1] 你只差标出的那一格。
       *[other] 你还需要标出的那几格。
    }
   *[named] { $count ->
        [1] { $player }只差标出的那一格。
       *[other] { $player }还需要标出的那几格。
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] 你下在它下方就会输，而别处的棋你会先下完。
       *[other] 你下在哪格下方，哪格就会被占，而别处的棋你会先下完。
    }
   *[named] { $count ->
        [1] { $other_player }下在它下方就会输，而别处的棋又会先下完。
       *[other] { $other_player }会先下完别处的棋，只好下在它们下方。
    }
}
plan-starts-with = { $player ->
    [you] 你下第{ $column }列，目标是框出的四连。
   *[named] { $player }下第{ $column }列，目标是框出的四连。
}
plan-aims-for = { $player ->
    [you] 你的目标是框出的四连。
   *[named] { $player }的目标是框出的四连。
}
plan-ends-in-zugzwang = { $other_player ->
    [you] 按最佳下法，最后会在第{ $row }行形成威胁，而你会先用完安全的棋。
   *[named] 按最佳下法，最后会在第{ $row }行形成威胁，而{ $other_player }会先用完安全的棋。
}
plan-ends-in-follow-up = { $player ->
    [you] 按最佳下法，你主要靠跟下，就能随着棋盘填满占到这几格。
   *[named] 按最佳下法，{ $player }主要靠跟下，就能随着棋盘填满占到这几格。
}
plan-ends-in-two-threats = { $other_player ->
    [you] 按最佳下法，最后会同时出现两个威胁，而你只能堵住一个。
   *[named] 按最佳下法，最后会同时出现两个威胁，而{ $other_player }只能堵住一个。
}
try-to-stop-it = 试着防住
show-the-proof = 看证明
proof-sample-line = 带数字的棋子先下。这是撑得最久的一种下法。
proof-numbered-first = 带数字的棋子先下。
proof-ends-in-two-threats = 其中最后一子同时威胁两个星号。
follow-up = { $player ->
    [you] 此后，对方每下一子，你就跟在它上面。
   *[named] 此后，另一方每下一子，{ $player }就跟在它上面。
}
follow-up-with-pairs = { $player ->
    [you] 此后，对方每下一子，你就跟在它上面，或下在字母相同的格子里。
   *[named] 此后，另一方每下一子，{ $player }就跟在它上面，或下在字母相同的格子里。
}
proof-zugzwang = { $other_player ->
    [you] 到最后，你只能下在叉号处，正好在星号下方。
   *[named] 到最后，{ $other_player }只能下在叉号处，正好在星号下方。
}
proof-even-rows = 这样，随着棋盘填满就能占到偶数行，连成框出的四子。
opponent-fours-too-late = { $other_player ->
    [you] 你想连成四子，怎么都来不及。
   *[named] { $other_player }想连成四子，怎么都来不及。
}
plan-legend = 小圆圈是红方会得到的格子，菱形是黄方的。
nobody-can-force-a-win = 双方都没有必胜的下法。
no-room-for-four = { $player ->
    [you] 你已经没有地方连成四子了。
   *[named] { $player }已经没有地方连成四子了。
}
blocked-by-follow-up = { $player ->
    [you] { $other_player }只要一直跟下，又不下在带己方标记的格子下方，就能破坏你的所有四连。
   *[named] { $other_player ->
        [you] 你只要一直跟下，又不下在带己方标记的格子下方，就能破坏{ $player }的所有四连。
       *[named] { $other_player }只要一直跟下，又不下在带己方标记的格子下方，就能破坏{ $player }的所有四连。
    }
}
threats-on-wrong-rows = { $player ->
    [you] 标出的是你的威胁，但所在的行不对，所以另一方不会被迫下在它们下方。
   *[named] 标出的是{ $player }的威胁，但所在的行不对，所以另一方不会被迫下在它们下方。
}
threats-defensible = { $player ->
    [you] 标出的是你的威胁，但都防得住。
   *[named] 标出的是{ $player }的威胁，但都防得住。
}
spoken-four = 框出了{ $side }的一个四连：{ $cells }。
spoken-four-needs = 还差：{ $cells }。
spoken-disc = { $number }号棋子：{ $side }下在第{ $column }列第{ $row }行。
spoken-owner = { $side }会得到：{ $cells }。
spoken-twins = 这些格子字母相同：{ $cells }。
spoken-threat = { $side }在第{ $column }列第{ $row }行有威胁。
playback-start = 看演示
playback-intro = 下面是一种可能的下法。
playback-plays = { $player ->
    [you] 你下第{ $column }列。
   *[named] { $player }下第{ $column }列。
}
playback-on-top = { $player ->
    [you] 你在第{ $column }列跟下。
   *[named] { $player }在第{ $column }列跟下。
}
playback-threatens = { $player ->
    [you] 你下第{ $column }列，在第{ $row }行做出威胁。
   *[named] { $player }下第{ $column }列，在第{ $row }行做出威胁。
}
playback-plays-under = { $player ->
    [you] 你下第{ $column }列，正好在威胁下方。
   *[named] { $player }下第{ $column }列，正好在威胁下方。
}
playback-blocks = { $player ->
    [you] 你堵在第{ $column }列。
   *[named] { $player }堵在第{ $column }列。
}
playback-makes-four = { $player ->
    [you] 你在第{ $column }列连成四子。
   *[named] { $player }在第{ $column }列连成四子。
}
task-find-the-win = 这里可以速胜。找找看。
task-keep-the-win = 这个局面你能赢。找一步能保住胜势的棋。
task-hold-the-draw = 双方都不出错就是和棋。找一步能守和的棋。
task-hold-out = 对方不出错的话，这里怎么下都会输。找出最顽强的防守。
attempt-misses-four = 下第{ $column }列连不成四子，另一列却可以。
attempt-misses-win = 下另一列能{ $moves }步获胜。
attempt-makes-four = 连成四子了。
