side-has-won = { $player ->
    [you] 你赢了。
   *[named] { $player }赢了。
}
side-to-move = { $player ->
    [you] 轮到你了。
   *[named] 轮到{ $player }了。
}
move-description = { $player ->
    [you] 第{ $number }步：你下第{ $column }列。
   *[named] 第{ $number }步：{ $player }下第{ $column }列。
}
graph-bar-title = 第{ $number }步：{ $forecast }
best-line-explained = 按最佳下法，双方依次下这几列：{ $slot }
threats-none = { $player ->
    [you] 你没有形成威胁。
   *[named] { $player }没有形成威胁。
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] 你在第{ $column }列第{ $row }行有一个奇数行威胁。
       *[no] 你在第{ $column }列第{ $row }行有一个偶数行威胁。
    }
   *[named] { $odd ->
        [yes] { $player }在第{ $column }列第{ $row }行有一个奇数行威胁。
       *[no] { $player }在第{ $column }列第{ $row }行有一个偶数行威胁。
    }
}
empty-board = 空棋盘
paste-a-game = 粘贴棋谱
game-is-drawn = 本局和棋。
puzzle-wrong-move = 不是这一步。
graph-description = 每一步之后哪方能赢。棋步列表中也有同样的信息。
no-move-was-better = 没有比这更好的下法了。
best-but-lost = 本来就是败势，没有撑得更久的下法了。
wins-more-slowly = 仍然能赢，只是慢一些。
viewing-variation = 你正在试别的下法。原来的对局还在。
grading-this-move = 正在给这一步评级……
board-was-set-up = 这个局面是摆出来的。从这里起的每一步都会评级。
play-either-side = 双方都由你来下。每列上方是按最佳下法会得到的结果。
best-line = 最佳变化
threats = 威胁
no-best-line = 无
back-to-the-game = 回到实战
row-parity-note = 棋盘渐满时，奇数行多半归{ $side }，偶数行多半归{ $other_side }。
play-from-here = 从这里下
replace-game-question = “下棋”页面还有一局没下完。要换成这一局吗？
replace-and-play = 替换并开始
start-the-game = 开始对局
set-up-is-assisted = 从摆好的局面开始下，不计等级分。
share-position = 分享这个局面
share-position-detail = 打开链接就能看到此页面现在的样子。这串数字是依次下过的列，可供求解器读取。
copy-move-digits = 复制数字
copy-emoji = 复制表情符号棋盘
game-replaced = 棋盘上原来的对局已被替换。
player-label = { $player ->
    [you] 你
   *[named] { $player }
}
make-main-line = 设为实战
end-of-game-note = 这是最后一步。往回退就能回看整局。
best-makes-four = { $side }最好下第{ $column }列：能连成四子。
best-double-threat = { $side }最好下第{ $column }列：能同时威胁标出的两格。
best-blocks = { $side }最好下第{ $column }列：能阻止{ $other_side }连成四子。
best-only-draw = { $side }最好下第{ $column }列：其他下法都会输。
best-only-win = { $side }最好下第{ $column }列：只有这一步能赢。
best-draws = { $side }最好下第{ $column }列：能守和，而且没有能赢的下法。
best-quickest-win = { $side }最好下第{ $column }列：没有赢得更快的下法了。
best-slowest-loss = { $side }最好下第{ $column }列：怎么下都会输，这样撑得最久。
variations = 变化
variation-description = 第{ $depth }级变化，从第{ $number }步起。依次下的列：{ $line_columns }
promote-variation = 提升
delete-from-here = 从这里删除
delete-variation = 删除变化
moves-deleted = 已删除这一步及之后的棋步。
variation-deleted = 已删除这个变化及其分支。
too-many-variations = 一局棋最多有{ $limit }个变化。删掉一个才能再添加。
variations-omitted = 一局棋最多有{ $limit }个变化，这个链接超出了上限。已略去{ $count }个变化。
