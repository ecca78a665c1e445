reason-missed-win = { $player ->
    [you] 你错过了在第{ $column }列获胜的机会。
   *[named] { $player }错过了在第{ $column }列获胜的机会。
}
reason-left-win-open = { $other_player ->
    [you] 这步没有堵住第{ $column }列，你下在那里马上就赢。
   *[named] 这步没有堵住第{ $column }列，{ $other_player }下在那里马上就赢。
}
reason-played-under = { $other_player ->
    [you] 这步正好下在标出的格子下方，现在你下那一格就能赢。
   *[named] 这步正好下在标出的格子下方，现在{ $other_player }下那一格就能赢。
}
reason-double-threat = { $other_player ->
    [you] 这步没防住双重威胁：你下第{ $column }列，就能同时威胁标出的两格。
   *[named] 这步没防住双重威胁：{ $other_player }下第{ $column }列，就能同时威胁标出的两格。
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
