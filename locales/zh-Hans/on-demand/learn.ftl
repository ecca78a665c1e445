progress-damaged = 读不出你的进度。损坏的副本已保留。
no-such-lesson = 这个链接没有对应的课。这里是全部课程。
your-next-step = 接下来
start-the-lesson = 开始学习
continue-lesson = 继续学习
course-heading = 课程
course-is-done = 你学完了全部课程
course-is-done-detail = 你战胜了完美棋手！接着下吧，下错的局面会出现在这里，供你练习。
course-play-a-game = 去下棋
exercises-done = 已完成习题：{ $solved }/{ $count }。
back-to-the-course = 返回课程
read-the-guide = 查看规则和指南
take-the-lesson = 学这一课
lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = 看一看
exercise-your-move = { $side ->
    [red] 你是红方，轮到你了
   *[yellow] 你是黄方，轮到你了
}
exercise-try-again = { $side ->
    [red] 你是红方，再试一次
   *[yellow] 你是黄方，再试一次
}
exercise-opponent-thinking = { $name }正在思考……
exercise-checking = 来看看……
exercise-done = 真棒！
exercise-holds-out = 仍是败势，但很顽强
exercise-still-wins = 这样也能赢。
exercise-failed = 这次没成功
back = 后退
next = 继续
skip = 跳过
hint-play-cell = 下在打勾的第{ $column }列。
lesson-is-done = { $count ->
    [1] 本课学完了。你完成了习题。
   *[other] 本课学完了。你完成了全部{ $count }道习题。
}
lesson-partly-done = 已完成习题：{ $solved }/{ $count }。剩下的可以以后再做。
next-lesson = 下一课：{ $name }
related-puzzles = 相关谜题
resume-exercises = 做剩下的题
repeat-lesson = 再学一遍
done-drill = 这个开局到此结束。
done-drill-with-mistake = 这个局面以后还会出现在“练习”中。
exercise-game-won = 你战胜了{ $name }！
exercise-game-drawn = 棋盘满了，是和棋。再试一次吧，下一局说不定就赢了。
exercise-game-lost = 这一局输了。再试一次吧，拿不准时可以看提示。
practice-heading = 练习
practise = 去练习
practise-now = 现在练习
practice-session-size = 有{ $count }个你下错过的局面，可以再试一次了。
practice-due-count = 有{ $count }个局面等你练习。
practice-next-due = 都练完了。下次练习在{ $value }。
practice-empty = 现在没有要练的。对局和训练中下错的局面会出现在这里，直到你下对为止。
card-from-game = 这个局面来自你在{ $value }与{ $opponent }的对局。
card-from-friend-game = 这个局面来自你在{ $value }与朋友的对局。
card-from-drill = 你训练时在这里下错过。
openings-heading = 开局
openings-detail = 练练你的前五步，或看看每一步会带来什么结果。
drill-as = { $side }训练
drill-heading = { $side }开局训练
drill-restart = 重新开始
explore = 探索
opening-is-won = { $side }能赢
opening-is-drawn = 和棋
opening-to-move = 按最佳下法计算。轮到{ $side }。
opening-book-ends = 开局到此结束。
moves-so-far = 已下的棋步
next-moves = 下一步
opening-start = 起点
back-to-move = 回到第{ $number }步，第{ $column }列
opening-your-results = 你是{ $side }时：{ $won }胜，{ $drawn }和，{ $lost }负。
model-games-heading = 示范对局
model-games-detail = 从第一子到最后一子，猜猜胜方怎么下。
model-game-start = 开始猜棋
model-game-finished = 已完成
model-game-intro = { $side ->
    [red] 猜猜红方的每一步。只要是好棋就算对。
   *[yellow] 猜猜黄方的每一步。只要是好棋就算对。
}
model-game-differs = 实战下的是第{ $column }列。
model-game-prompt = 现在猜第{ $number }步。
model-game-done = 这一局下完了！{ $count }步中，你有{ $solved }步一次就下对了。
perfect-heading = 战胜完美棋手
perfect-about = 最终挑战：从空棋盘下起，不出错、不看提示，赢下一局。
perfect-play = 挑战完美棋手
perfect-subtitle = 战胜完美棋手 · 第{ $number }步 · 纪录{ $depth }步
perfect-intro = 你是先手，所以能赢。一旦下错，教练会叫停并告诉你原因。你能走多远？
perfect-keep-going = 你仍是胜势，而且还没用过帮助。继续加油。
perfect-helped-run = 接着下，把这一局赢下来。这次用过帮助，想刷新纪录就得重新开始。
perfect-depth = 你的纪录：连续{ $moves }步不出错。获胜最多需要{ $limit }步。
perfect-won-alone = 你全靠自己战胜了完美棋手！这是课程的最高成就。
perfect-won-with-help = 你靠一点帮助战胜了完美棋手。现在全靠自己试试吧。
perfect-achieved = 你全靠自己战胜了完美棋手。没有比这更难的了！
insights-heading = 你常输在哪里
insights-need-more = { $count ->
    [0] 你还没有可供总结的败局。要有{ $limit }局才能看出规律。
   *[other] 你只输过{ $count }局。要有{ $limit }局才能看出规律。
}
insights-in-progress = 正在复盘你的对局，还剩{ $count }局。
insights-no-pattern = 你最近输的{ $limit }局里，没有哪种错误特别突出。
insights-no-trend = 有没有进步，现在还看不出来。
loss-cause-missed-four = 最近输的{ $limit }局中，你有{ $count }局看漏了自己的四连。
loss-cause-missed-win = 最近输的{ $limit }局中，你有{ $count }局错过了获胜的机会。
loss-cause-missed-block = 最近输的{ $limit }局中，你有{ $count }局漏堵了横线或竖线。
loss-cause-missed-diagonal = 最近输的{ $limit }局中，你有{ $count }局看漏了斜线。
loss-cause-played-under = 最近输的{ $limit }局中，你有{ $count }局下在了威胁下方。
loss-cause-open-three = 最近输的{ $limit }局中，你有{ $count }局没防住活三。
loss-cause-double-threat = 最近输的{ $limit }局中，你有{ $count }局没防住双重威胁。
loss-cause-stacked-threats = 最近输的{ $limit }局中，你有{ $count }局没防住叠加威胁。
loss-cause-forcing-run = 最近输的{ $limit }局中，你有{ $count }局没防住连续威胁。
loss-cause-zugzwang = 最近输的{ $limit }局中，你有{ $count }局输在奇偶行的争夺上。
trend-better = 有进步：再之前的{ $limit }局中有{ $number }局。
trend-same = 和再之前的{ $limit }局一样多。
trend-worse = 比以前多了：再之前的{ $limit }局中有{ $number }局。
insights-see-games = 查看这些对局
insights-loss = 对战{ $opponent }，{ $value }
insights-loss-to-friend = 对战朋友，{ $value }
