progress-damaged = 无法读取你的进度。损坏的数据已另行保留，没有删除。
no-such-lesson = 这个链接没有对应的课。这里是全部课程。
your-next-step = 接下来
start-the-lesson = 开始学习
continue-lesson = 继续学习
course-heading = 课程
course-is-done = 你学完了全部课程
course-is-done-detail = 你战胜了完美棋手！继续下棋吧：对局中下错的局面，会回到这里供你练习。
course-play-a-game = 去下棋
exercises-done = 已完成习题：{ $solved }/{ $count }。
back-to-the-course = 返回课程
read-the-guide = 规则和更多内容，请看指南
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
exercise-game-drawn = 棋盘满了，是和棋。再试一次吧，每一局都可以不一样。
exercise-game-lost = 这一局输了。再试一次吧，拿不准时可以看提示。
practice-heading = 练习
practise = 去练习
practise-now = 现在练习
practice-session-size = 有{ $count }个你下错过的局面，可以再试一次了。
practice-due-count = 你的对局和训练中有{ $count }个局面该复习了。
practice-next-due = 现在没有要复习的。下一个局面会在{ $value }出现。
practice-empty = 没有要复习的。你在对局或训练中下错的局面会来到这里，反复出现，直到你掌握为止。
card-from-game = 这个局面来自你在{ $value }与{ $opponent }的对局。
card-from-friend-game = 这个局面来自你在{ $value }与朋友的对局。
card-from-drill = 你训练时在这里失手了。
openings-heading = 开局
openings-detail = 训练一方的前五步，或探索每一步会带来什么结果。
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
model-game-done = 这一局下完了！一次就下出好棋的步数：{ $solved }/{ $count }。
perfect-heading = 战胜完美棋手
perfect-about = 最终挑战：从空棋盘下起，不失手、不看提示，赢下一局。
perfect-play = 挑战完美棋手
perfect-subtitle = 战胜完美棋手 · 第{ $number }步 · 纪录{ $depth }步
perfect-intro = 你是先手，所以能赢。一旦失手，教练会叫停并告诉你原因。你能走多远？
perfect-keep-going = 你仍是胜势，而且还没用过辅助。继续加油。
perfect-helped-run = 接着下，把这一局赢下来。这次用了辅助，想刷新纪录就得重新开始。
perfect-depth = 你的纪录：{ $moves }步不失手。获胜最多需要{ $limit }步。
perfect-won-alone = 你没用任何辅助就战胜了完美棋手！这是课程的最终成就。
perfect-won-with-help = 你借助辅助战胜了完美棋手。现在全靠自己试试吧。
perfect-achieved = 你没用辅助就战胜了完美棋手。这个游戏里没有比这更难的了。
insights-heading = 你常输在哪里
insights-need-more = { $count ->
    [0] 你还没有可供总结的败局。要有{ $limit }局才能看出规律。
   *[other] 你只输过{ $count }局。要有{ $limit }局才能看出规律。
}
insights-in-progress = 正在复盘你的对局，还剩{ $count }局。
insights-no-pattern = 复盘了你最近输的{ $limit }局，没有哪种错误让你输过两次。
insights-no-trend = 你输的局数太少，还看不出这方面有没有进步。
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
