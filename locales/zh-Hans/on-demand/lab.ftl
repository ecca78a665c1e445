minimax = Minimax
lab-bad-depth = 深度必须是1到{ $limit }的整数。这里改用{ $depth }。
lab-bad-seed = 随机种子必须是0到{ $value }的整数。这里改用0。
lab-plays = { $name }下第{ $column }列。
lab-to-move = 轮到{ $side }，目标是拿高分。
lab-legend = 每列上方是Minimax的评分，评分下面是求解器算出的真实结果。“胜3”表示在第3层获胜。第一次接触？{ $slot }。
lab-guide-link = 看看原理
positions-visited = { NUMBER($count) }个局面
grouped-number = { NUMBER($count) }
score-win = 胜{ $ply }
score-loss = 负{ $ply }
score-at-most = 至多{ $score }
score-at-least = 至少{ $score }
column-score = 第{ $column }列：Minimax评分为{ $score }
column-score-with-solver = 第{ $column }列：Minimax评分为{ $score }；求解器的结论是{ $forecast }
minimax-chooses = 深度为{ $depth }时，Minimax选第{ $column }列，评分为{ $score }。
tie-by-centre = 共有{ $count }列同分，这一列最靠近中间。
tie-by-seed = 这是本局的随机种子从同分的{ $count }列中选出的。
minimax-draw-not-win = 它看不出这样只能和棋，而下第{ $better }列能赢。
minimax-loss-not-win = 它看不出这样会输，而下第{ $better }列能赢。
minimax-loss-not-draw = 它看不出这样会输，而下第{ $better }列能守和。
every-column-loses = 求解器判定下哪一列都会输。
solver-agrees-win = 求解器也认为这样能保住胜势。
solver-agrees-draw = 求解器也认为这样能守和。
classic-wins = 经典棋手下第{ $column }列，依据第一条规则：能赢就赢。
classic-blocks = 经典棋手下第{ $column }列，依据第二条规则：对方要赢就堵。
classic-plays-centre = 经典棋手下第{ $column }列，依据第三条规则：赢不了也不用堵时，下最靠近中间的列。
how-expert-chooses = 专家会向求解器查询十八层以内的所有胜负。
how-perfect-chooses = 完美棋手只听求解器的。
how-level-chooses = { $opponent }能算{ $ply }层，但只沿着它注意到的连线去算。
how-solver-level-chooses = { $opponent }会向求解器查询{ $ply }层以内的所有胜负，遇到看起来一样好的列，就凭自己的喜好选。
level-wins = 它看出下第{ $column }列能赢。
level-blocks = 它看到了威胁，在第{ $column }列堵住了。
level-follows-habit = 第{ $column }列正合它的棋风：“{ $name }”。
level-evaluates = 它觉得第{ $column }列看起来最好。
overlooked-own-win = 它没注意到自己下第{ $column }列就能赢。
overlooked-threat = 它没注意到第{ $column }列的威胁。
overlooked-win-above = 它没注意到对方下在这一子上面就能赢。
solver-quickest-win = { $moves ->
    [1] 下第{ $column }列马上就赢。
   *[other] 下第{ $column }列能在{ $moves }步内获胜，没有哪列赢得更快。
}
solver-slowest-loss = { $moves ->
    [1] 不管下哪一列，对方下一步都会赢，所以下第{ $column }列也一样。
   *[other] 下哪一列都会输。下第{ $column }列的话对方要{ $moves }步才能赢，没有哪列撑得更久。
}
solver-draw = 下第{ $column }列能和棋，没有哪列更好。
solver-found-nothing = 它没看到胜负，于是选了第{ $column }列，这是深度为5的Minimax的首选之一。
solver-found-losses = { $count ->
    [1] 它没看到赢法，但看出下第{ $columns }列会输。剩下的列中，它选了第{ $column }列，这是深度为5的Minimax的首选之一。
   *[other] 它没看到赢法，但看出下第{ $columns }列都会输。剩下的列中，它选了第{ $column }列，这是深度为5的Minimax的首选之一。
}
minimax-comparison = { $same ->
    [yes] 这些数字是深度为{ $depth }的Minimax的评分，供对比。它也会选第{ $column }列。
   *[no] 这些数字是深度为{ $depth }的Minimax的评分，供对比。它会选第{ $column }列。
}
tree-expected-line = 搜索预计双方依次下这几列：{ $digits }，已用星号标出。
tree-played-line = 星号标的是实际下的那一列。Minimax预计之后依次下这几列：{ $digits }。
tree-detail = 展开节点可查看它下面的棋步。顶层的每一列都从头搜索，所以分数都是准确的；剪枝从它们的下一层开始。
ply-number = 第{ $ply }层
tree-ply-searching = { $best ->
    [yes] 轮到{ $side }，取其中的最高分。
   *[no] 轮到{ $side }，取其中的最低分。
}
tree-ply-done = { $best ->
    [yes] 轮到{ $side }，取其中的最高分：{ $bound }。
   *[no] 轮到{ $side }，取其中的最低分：{ $bound }。
}
why-pruned = { $best ->
    [yes] { $side }在这里至少能得到{ $score }，而{ $other_side }靠之前的选择已能把分数压到{ $bound }。{ $other_side }走这条路没有好处，所以其余各列都被剪枝。
   *[no] { $side }在这里能把分数压到{ $score }，而{ $other_side }靠之前的选择已能得到{ $bound }。{ $other_side }走这条路没有好处，所以其余各列都被剪枝。
}
node-plays = 下第{ $column }列
node-won = { $side }已获胜
node-evaluated = 轮到{ $side }；已评估
node-max-or-min = { $best ->
    [yes] { $side }取最高分
   *[no] { $side }取最低分
}
leaf-won = { $side }在第{ $ply }层连成四子，这比任何评估分都重要。赢得越早，分量越重。
leaf-weights = 经过一个空格的连线中，有三子的每条计{ $three_weight }分，有两子的每条计{ $two_weight }分。
leaf-side-total = { $side }得{ $sum }分：{ $cells }。
leaf-side-zero = { $side }得0分：没有机会。
leaf-score = 评分为{ $sum } − { $other_sum } = { $score }。
steps-full-depth = 逐步查看深度为{ $depth }的搜索。
steps-reduced-depth = 把同一次搜索的深度缩减到{ $depth }，逐步查看。
stack-no-score = { $side }：暂无分数
stack-trying = { $side }，正在试第{ $column }列：暂无分数
stack-scored = { $best ->
    [yes] { $side }：目前最高分为{ $score }
   *[no] { $side }：目前最低分为{ $score }
}
stack-trying-scored = { $best ->
    [yes] { $side }，正在试第{ $column }列：目前最高分为{ $score }
   *[no] { $side }，正在试第{ $column }列：目前最低分为{ $score }
}
search-step-start = 轮到{ $side }，将依次给每一列评分。
search-step-try = { $side }试下第{ $column }列。
search-step-game-over = 对局到此结束：{ $score }。
search-step-evaluate = 搜索不再深入，于是评估这个局面：{ $score }。
search-step-return = { $best ->
    [yes] { $side }选分数最高的应法，所以第{ $column }列的分数是{ $bound }。
   *[no] { $side }选分数最低的应法，所以第{ $column }列的分数是{ $bound }。
}
search-step-end = 每一列都有了分数，{ $side }取最高分：{ $score }。
match-continues = 它们会从上面的局面接着下。
write-a-bot = 自己写一个机器人，测测它的等级分
match-first-move = { $side }先下。
match-played = { $side ->
    [red] { $opponent }（红方）下了第{ $column }列。
   *[yellow] { $opponent }（黄方）下了第{ $column }列。
}
match-won = { $side ->
    [red] { $opponent }（红方）下了第{ $column }列，赢了。
   *[yellow] { $opponent }（黄方）下了第{ $column }列，赢了。
}
match-drew = { $side ->
    [red] { $opponent }（红方）下了第{ $column }列，双方和棋。
   *[yellow] { $opponent }（黄方）下了第{ $column }列，双方和棋。
}
example-needs-depth-5 = 三层不够，五层才行
example-fails-depth-5 = 三层、五层都不够
example-prunes-most = 剪枝省得最多
pruning-chart-heading = 剪枝能省多少
pruning-chart-detail = 各深度访问的局面数，算到上面所选的深度为止。采用对数刻度：每多一层都成倍增加。
depth = 深度
without-pruning = 不剪枝
with-pruning = 剪枝
resume-counting = 继续计数
stop-counting = 停止计数
choose-one = 请选择……
example-position = 示例局面
alpha-beta = Alpha-Beta剪枝
centre-first = 先试中间
lab-undo = 退一步
leaf-drawn = 棋盘已满，没有四连，计0分。
evaluation-heading = 评估
lab-game-over = 对局已结束。
stopped = 已停止。
searching = 正在搜索……
lab-game-over-detail = 退一步就能看到搜索过程。
columns-scored = 已评分的列
run = 运行
stop = 停止
step-through-search = 逐步查看
pause-the-search = 暂停搜索
run-the-search = 自动运行
tree-heading = 搜索树
node-pruned = 已剪枝
node-unsearched = 未搜索
node-drawn = 和棋
match-heading = 看两个对手下棋
pause = 暂停
match-start = 观战
match-step = 单步
restart = 重新开始
