lesson-record-damaged = 无法读取你的课程进度。损坏的数据已另行保留，没有删除。
no-such-lesson = 这个链接没有对应的课。这里是全部课程。
your-next-step = 接下来
start-the-lesson = 开始学习
go-on-with-the-lesson = 继续学习
course-heading = 课程
course-is-done = 你学完了全部课程
course-is-done-detail = 继续下棋吧。对局中下错的局面，会回到这里供你练习。
go-and-play = 去下棋
exercises-done = 已完成习题：{ $solved }/{ $count }。
back-to-the-course = 返回课程
read-the-guide = 规则和更多内容，请看指南
take-the-lesson = 学这一课
step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = 看一看
you-to-move = { $side ->
    [red] 你是红方，轮到你了
   *[yellow] 你是黄方，轮到你了
}
try-once-more = { $side ->
    [red] 你是红方，再试一次
   *[yellow] 你是黄方，再试一次
}
foe-to-move = { $name }正在思考……
checking = 来看看……
well-done = 真棒！
not-this-time = 这次没成功
go-back = 后退
go-on = 继续
skip-it = 跳过
hint-is-cell = 下在打勾的{ $cell }。
ringed-threat = 已标出{ $side }在{ $cell }的威胁。
lesson-is-done = { $count ->
    [1] 本课学完了。你完成了习题。
   *[other] 本课学完了。你完成了全部{ $count }道习题。
}
lesson-is-part-done = 已完成习题：{ $solved }/{ $count }。剩下的可以以后再做。
next-lesson = 下一课：{ $name }
puzzles-on-this = 相关谜题
do-the-rest = 做剩下的题
do-it-again = 再学一遍
slip-misses-four = 下{ $cell }连不成四子，但有一步可以。
slip-loses = 下{ $cell }会输。
slip-is-slow = 下{ $cell }也能赢，但还有更快的下法。
slip-is-no-win = 下{ $cell }就错过机会了。
slip-loses-later = 下{ $cell }到最后会输。
slip-only-draws = 下{ $cell }就赢不了了，只能和棋。
slip-is-answered = { $side }会用{ $cell }来应对。
done-stopped = 防住了。
done-kept = 这一步滴水不漏。
done-better = 这比你实战中下的那步更好。
done-drill = 直到这个开局结束，你一点也没吃亏。
done-drill-after-a-slip = 就是这一步。这个局面以后还会出现在“练习”中。
you-beat-it = 你战胜了{ $name }！
game-was-drawn = 棋盘满了，是和棋。再试一次吧，每一局都可以不一样。
game-was-lost = 这一局输了。再试一次吧，拿不准时可以看提示。
practice-heading = 练习
practise = 去练习
practise-now = 现在练习
practice-sitting = 有{ $count }个你下错过的局面，可以再试一次了。
practice-is-due = 你的对局和训练中有{ $count }个局面该复习了。
practice-comes-back = 现在没有要复习的。下一个局面会在{ $written }出现。
practice-has-nothing = 没有要复习的。你在对局或训练中下错的局面会来到这里，反复出现，直到你掌握为止。
card-of-a-game = 这个局面来自你在{ $written }与{ $opponent }的对局。
card-of-a-friends-game = 这个局面来自你在{ $written }与朋友的对局。
card-find-better = 你在这里下错了。找一步更好的棋。
card-of-an-opening = 你训练时在这里下错了。找一步不吃亏的棋。
openings-heading = 开局
openings-about = 训练一方的前五步，或探索每一步会带来什么结果。
drill-as = { $side }训练
drill-heading = { $side }开局训练
drill-keep-the-win = 这个局面你能赢。找一步能保住胜势的棋。
drill-keep-the-draw = 双方都不出错就是和棋。找一步能守和的棋。
drill-wait-for-a-slip = 对方不出错的话，你怎么下都会输。接着下，等着抓住对方的失误。
new-line = 重新开始
explore = 探索
opening-is-won = { $side }能赢
opening-is-drawn = 和棋
opening-to-move = 按最佳下法计算。轮到{ $side }。
book-ends = 开局到此结束。
moves-so-far = 已下的棋步
next-moves = 下一步
from-the-start = 起点
back-to-move = 回到第{ $number }步，第{ $column }列
own-results = 你是{ $side }时：{ $won }胜，{ $drawn }和，{ $lost }负。
insights-heading = 你常输在哪里
insights-need-more = { $count ->
    [0] 你还没有可供总结的败局。要有{ $limit }局才能看出规律。
   *[other] 你只输过{ $count }局。要有{ $limit }局才能看出规律。
}
insights-under-way = 正在复盘你的对局，还剩{ $count }局。
insights-find-no-habit = 复盘了你最近输的{ $limit }局，没有哪种错误让你输过两次。
insights-have-no-trend = 你输的局数太少，还看不出这方面有没有进步。
cost-missed-four = 最近输的{ $limit }局中，你有{ $count }局看漏了自己的四连。
cost-missed-win = 最近输的{ $limit }局中，你有{ $count }局错过了获胜的机会。
cost-missed-block = 最近输的{ $limit }局中，你有{ $count }局漏堵了横线或竖线。
cost-missed-diagonal = 最近输的{ $limit }局中，你有{ $count }局看漏了斜线。
cost-played-under = 最近输的{ $limit }局中，你有{ $count }局下在了威胁下方。
cost-open-three = 最近输的{ $limit }局中，你有{ $count }局没防住活三。
cost-double-threat = 最近输的{ $limit }局中，你有{ $count }局没防住双重威胁。
cost-stacked-threats = 最近输的{ $limit }局中，你有{ $count }局没防住叠加威胁。
cost-forcing-run = 最近输的{ $limit }局中，你有{ $count }局没防住连续威胁。
cost-zugzwang = 最近输的{ $limit }局中，你有{ $count }局输在奇偶行的争夺上。
trend-better = 有进步：再之前的{ $limit }局中有{ $number }局。
trend-same = 和再之前的{ $limit }局一样多。
trend-worse = 比以前多了：再之前的{ $limit }局中有{ $number }局。
see-those-games = 查看这些对局
loss-to = 对战{ $opponent }，{ $written }
loss-to-a-friend = 对战朋友，{ $written }
