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
sample-defence-one-disc = 1号棋子只是撑得最久的防守之一。
sample-defence-discs = 1到{ $number }号棋子只是撑得最久的防守之一。
first-winning-move = { $player ->
    [you] 你下{ $cell }。
   *[named] { $player }下{ $cell }。
}
if-played = { $player ->
    [you] 如果你下{ $cell }
   *[named] 如果{ $player }下{ $cell }
}
can-make-four = { $player ->
    [you] 你可以在{ $cell }连成四子。
   *[named] { $player }可以在{ $cell }连成四子。
}
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] 你先下{ $cell_list }，逼对方来堵，再下{ $cell }。
       *[other] 你依次下{ $cell_list }，步步逼对方来堵，再下{ $cell }。
    }
   *[named] { $cell_list ->
        [1] { $player }先下{ $cell_list }，逼对方来堵，再下{ $cell }。
       *[other] { $player }依次下{ $cell_list }，步步逼对方来堵，再下{ $cell }。
    }
}
makes-double-threat = 这样就同时威胁{ $cell }和{ $second_cell }，堵得了一个，堵不了两个。
makes-stacked-threats = 这样就威胁{ $cell }和它正上方的{ $second_cell }。堵了下面的，上面的就能下了。
has-double-threat = { $player ->
    [you] 你同时威胁{ $cell }和{ $second_cell }，而对方只能堵住一个。
   *[named] { $player }同时威胁{ $cell }和{ $second_cell }，堵得了一个，堵不了两个。
}
has-stacked-threats = { $player ->
    [you] 你威胁{ $cell }和它正上方的{ $second_cell }。堵了下面的，上面的就能下了。
   *[named] { $player }威胁{ $cell }和它正上方的{ $second_cell }。堵了下面的，上面的就能下了。
}
follow-up = { $player ->
    [you] 此后，对方每下一子，你就跟在它上面。
   *[named] 此后，另一方每下一子，{ $player }就跟在它上面。
}
follow-up-with-pairs = { $player ->
    [you] 此后，对方每下一子，你就跟在它上面，或下在字母相同的格子里（{ $pairs }）。
   *[named] 此后，另一方每下一子，{ $player }就跟在它上面，或下在字母相同的格子里（{ $pairs }）。
}
play-then-follow-up = { $player ->
    [you] 你先下{ $cell }，之后对方每下一子，就跟在它上面。
   *[named] { $player }先下{ $cell }，之后另一方每下一子，就跟在它上面。
}
play-then-follow-up-with-pairs = { $player ->
    [you] 你先下{ $cell }，之后对方每下一子，就跟在它上面，或下在字母相同的格子里（{ $pairs }）。
   *[named] { $player }先下{ $cell }，之后另一方每下一子，就跟在它上面，或下在字母相同的格子里（{ $pairs }）。
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] { $cell }的威胁在奇数行，到最后你只剩{ $second_cell }可下。
       *[no] { $cell }的威胁在偶数行，到最后你只剩{ $second_cell }可下。
    }
   *[named] { $odd ->
        [yes] { $cell }的威胁在奇数行，到最后{ $other_player }只剩{ $second_cell }可下。
       *[no] { $cell }的威胁在偶数行，到最后{ $other_player }只剩{ $second_cell }可下。
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] { $cell }的威胁在奇数行，到最后你只能下在这颗星或另一颗星的下方。
       *[no] { $cell }的威胁在偶数行，到最后你只能下在这颗星或另一颗星的下方。
    }
   *[named] { $odd ->
        [yes] { $cell }的威胁在奇数行，到最后{ $other_player }只能下在这颗星或另一颗星的下方。
       *[no] { $cell }的威胁在偶数行，到最后{ $other_player }只能下在这颗星或另一颗星的下方。
    }
}
follow-up-makes-four = 这样，随着棋盘填满就能占到偶数行，在{ $cells }连成四子。
opponent-fours-too-late = { $other_player ->
    [you] 你想连成四子，怎么都来不及。
   *[named] { $other_player }想连成四子，怎么都来不及。
}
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
    [you] { $side ->
        [red] 你的威胁（{ $cell_list }）在偶数行，所以{ $other_player }不会因为别处无棋可下而被迫下在威胁下方。
       *[yellow] 你的威胁（{ $cell_list }）在同一列的奇数行，所以{ $other_player }不会因为别处无棋可下而被迫下在威胁下方。
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] { $player }的威胁（{ $cell_list }）在偶数行，所以你不会因为别处无棋可下而被迫下在威胁下方。
           *[yellow] { $player }的威胁（{ $cell_list }）在同一列的奇数行，所以你不会因为别处无棋可下而被迫下在威胁下方。
        }
       *[named] { $side ->
            [red] { $player }的威胁（{ $cell_list }）在偶数行，所以{ $other_player }不会因为别处无棋可下而被迫下在威胁下方。
           *[yellow] { $player }的威胁（{ $cell_list }）在同一列的奇数行，所以{ $other_player }不会因为别处无棋可下而被迫下在威胁下方。
        }
    }
}
threats-defensible = { $player ->
    [you] 你威胁{ $cell_list }，但对方防得住。
   *[named] { $player }威胁{ $cell_list }，但有办法防住。
}
numbered-disc = { $number }号棋子：{ $side }下在{ $cell }。
side-gets-cells = { $player ->
    [you] 你会得到{ $cells }。
   *[named] { $player }会得到{ $cells }。
}
marked-four = 标出的四连：{ $cells }。
playback-start = 看演示
playback-long-win = 这场胜利还很远。你可以看看其中一种走法。
playback-intro = 下面是一种可能的下法。
playback-plays = { $player ->
    [you] 你下{ $cell }。
   *[named] { $player }下{ $cell }。
}
playback-threatens = { $player ->
    [you] 你下{ $cell }，威胁{ $cell_list }。
   *[named] { $player }下{ $cell }，威胁{ $cell_list }。
}
playback-shows-plan = { $player ->
    [you] 你下{ $cell }。现在，标记显示了每个格子会归谁。
   *[named] { $player }下{ $cell }。现在，标记显示了每个格子会归谁。
}
playback-replies = { $player ->
    [you] 你在{ $cell }应了一步。
   *[named] { $player }在{ $cell }应了一步。
}
playback-makes-four = { $player ->
    [you] 你在{ $cell }连成四子。
   *[named] { $player }在{ $cell }连成四子。
}
playback-blocks = { $player ->
    [you] 你堵住{ $cell }。
   *[named] { $player }堵住{ $cell }。
}
playback-defends = { $player ->
    [you] 你下{ $cell }，没有撑得更久的下法了。
   *[named] { $player }下{ $cell }，没有撑得更久的下法了。
}
playback-waiting-move = { $player ->
    [you] 假设你下{ $cell }。
   *[named] 假设{ $player }下{ $cell }。
}
playback-zugzwang = { $player ->
    [you] 你再也拖不下去了，只好下{ $cell }。
   *[named] { $player }再也拖不下去了，只好下{ $cell }。
}
