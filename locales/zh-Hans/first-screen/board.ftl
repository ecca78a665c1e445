board-row = 第{ $row }行
board-column = 第{ $column }列
board-column-full = 第{ $column }列，已满
cell-name = 第{ $column }列第{ $row }行
cell-empty = 空
cell-taken = { $side ->
    [red] 红子
   *[yellow] 黄子
}
cell-winning = { $side ->
    [red] 红子，在获胜连线上
   *[yellow] 黄子，在获胜连线上
}
outcome-win = 胜
outcome-draw = 和
outcome-loss = 负
outcome-in-moves = { $moves }步
column-pending = 第{ $column }列：正在计算
column-forecast = { $best ->
    [yes] 第{ $column }列：{ $forecast }，最佳
   *[no] 第{ $column }列：{ $forecast }
}
forecast-draw = 和棋
forecast-win = { $moves ->
    [0] { $side }已获胜
   *[other] { $side }{ $moves }步获胜
}
board-caption = 棋盘。最下面是第1行。
column-buttons-label = 落子
column-outcomes = 各列结果
