puzzle-record-damaged = 无法读取你的解题记录。损坏的数据已另行保留，没有删除。
win-in = 请在{ $moves }步内获胜。
your-move-as = 你是{ $side }，轮到你了。
slower-win = 这样也能赢，但要{ $moves }步。还有更快的下法。
win-let-go = 这样就赢不了了，{ $other }可以守和。
that-loses = 这样会输，{ $other }将在{ $moves }步内获胜。
that-loses-to = 这样会输。关键在于：{ $name }。
answer-is = 从第{ $column }列开始，按数字顺序看。
answer-in-full = 连同对方的应着，各列依次是{ $digits }。
themes-are = 题型：{ $themes }。
todays-puzzle = 今日谜题：{ $level }（{ $difficulty }）
this-puzzle = 本题：{ $level }（{ $difficulty }）
puzzle-standing = { $count ->
    [0] 初始解题等级分{ $rating }
   *[other] 解题等级分{ $rating } · { $count }题中解出{ $solved }题
}
puzzles-not-loaded = 谜题加载失败。请检查网络后刷新。
no-such-puzzle = 这个链接没有对应的谜题，试试这一道吧。
theme-fork = 双重威胁
theme-stack = 叠加威胁
theme-zugzwang = 迫移
theme-forcing = 连续威胁
theme-four = 四连
theme-block = 堵截
theme-diagonal = 斜线
theme-open-three = 活三
theme-under = 别下在威胁下方
theme-odd = 奇数行威胁
theme-even = 偶数行威胁
theme-quiet = 伏笔
theme-defence = 防守
puzzle-solved = 解出来了！
the-answer = 答案
that-is-right = 下对了。
find-the-safe-move = 找出唯一安全的一步。
working-out-why = 正在分析原因……
others-lose = 下其他列都会输。
one-column-holds = 只有一列守得住，其他都会输。
one-column-is-quickest = 每一步都只有一列赢得最快，对方会做最顽强的防守。
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-fiendish = 超难
answer = 看答案
give-up = 放弃
next-puzzle = 下一题
any-theme = 不限
puzzle-theme = 题型
daily-puzzle = 每日一题
analyse = 分析
daily-solved = { $count ->
    [0] 一次就解出来了。
   *[other] 错了{ $count }次后解出来了。
}
daily-streak = 已连续解出{ $count }天。
daily-given-up = 这次没解出来。每天都有新题哦。
daily-is-past = 这是之前的题目，现在有新题了。
open-todays = 去看看
daily-shared = Fourfall每日一题，{ $written }
