reason-missed-win = { $player ->
    [you] 你错过了在{ $cell }获胜的机会。
   *[named] { $player }错过了在{ $cell }获胜的机会。
}
reason-left-win-open = { $player ->
    [you] 你没有堵住{ $cell }，{ $other_player }下在那里马上就赢。
   *[named] { $other_player ->
        [you] { $player }没有堵住{ $cell }，你下在那里马上就赢。
       *[named] { $player }没有堵住{ $cell }，{ $other_player }下在那里马上就赢。
    }
}
reason-played-under = { $player ->
    [you] 你下在了{ $cell }下方，现在{ $other_player }下那一格就能赢。
   *[named] { $other_player ->
        [you] { $player }下在了{ $cell }下方，现在你下那一格就能赢。
       *[named] { $player }下在了{ $cell }下方，现在{ $other_player }下那一格就能赢。
    }
}
reason-double-threat = { $player ->
    [you] 你没防住双重威胁：{ $other_player }下第{ $reply }列，就能同时威胁{ $cell }和{ $second_cell }。
   *[named] { $other_player ->
        [you] { $player }没防住双重威胁：你下第{ $reply }列，就能同时威胁{ $cell }和{ $second_cell }。
       *[named] { $player }没防住双重威胁：{ $other_player }下第{ $reply }列，就能同时威胁{ $cell }和{ $second_cell }。
    }
}
reason-forced-loss = { $other_player ->
    [you] 你现在有{ $moves }步必胜的下法。
   *[named] { $other_player }现在有{ $moves }步必胜的下法。
}
reason-missed-forced-win = { $player ->
    [you] 你本来有{ $moves }步必胜的下法。
   *[named] { $player }本来有{ $moves }步必胜的下法。
}
best-columns = { $player ->
    [you] 你的最佳选择是第{ $columns }列。
   *[named] { $player }的最佳选择是第{ $columns }列。
}
best-play-draws = 双方都不出错就是和棋。
best-play-wins = { $player ->
    [you] { $moves ->
        [0] 你赢了。
       *[other] 你可在{ $moves }步内获胜。
    }
   *[named] { $moves ->
        [0] { $player }赢了。
       *[other] { $player }可在{ $moves }步内获胜。
    }
}
