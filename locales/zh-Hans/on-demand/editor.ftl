edit-board = 编辑棋盘
set-up-a-position = 摆放局面
leave-the-editor = 退出编辑
edits-discarded = 你摆的局面没有保留。
disc-counts = 红方 { $count } · 黄方 { $number }
brushes-label = 摆什么
eraser = 擦除
swap-colors = 交换颜色
mirror = 左右翻转
clear-board = 清空
who-started = 谁先下
who-is-to-move = 轮到谁
analyse-position = 分析这个局面
editor-keyboard-help = 使用键盘时，按方向键选格子，按R放红子，按Y放黄子，按Delete清除。
editor-cell-empty = 第{ $row }行，第{ $column }列：空
editor-cell-taken = { $side ->
    [red] 第{ $row }行，第{ $column }列：红子
   *[yellow] 第{ $row }行，第{ $column }列：黄子
}
how-to-edit = 点按或拖动来摆棋子，顺序不限。再点一下棋子就能拿掉。
draft-is-valid = 这个局面在实战中可能出现。轮到{ $side }。
draft-turn-ambiguous = 双方棋子一样多，请确认轮到谁。目前设为{ $side }。
draft-is-won = 本局已结束：{ $side }连成了四子。
draft-is-full = 本局已结束：棋盘已满。
board-error-floating = { $count ->
    [1] 标出的棋子下面是空的：{ $cells }。
   *[other] 标出的棋子下面都是空的：{ $cells }。
}
board-error-disc-count = { $side }比{ $other_side }多{ $count }枚棋子。轮流落子的话，最多只会多一枚。
board-error-first-player = { $side }多一枚棋子，所以应是{ $side }先下，现在轮到{ $other_side }。请修改先后手，或调整棋子。
board-error-both-won = 双方都连成了四子，可是第一个四连出现时，对局就该结束了。
board-error-moves-after-win = { $side }已连成四子，可是从局面看，之后还有人落子。
board-error-unreachable = { $count ->
    [1] 不管按什么顺序轮流落子，都下不到标出的这枚棋子：{ $cells }。
   *[other] 不管按什么顺序轮流落子，都下不到标出的这些棋子：{ $cells }。
}
