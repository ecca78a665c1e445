puzzle-win-in = 请在{ $moves }步内获胜。
puzzle-your-move = 你是{ $side }，轮到你了。
puzzle-slower-win = 这样也能赢，但要{ $moves }步。还有更快的下法。
puzzle-only-draws = 这样就赢不了了，{ $other_side }可以守和。
puzzle-loses = 这样会输，{ $other_side }将在{ $moves }步内获胜。
puzzle-loses-to-idea = 这样会输。关键在于：{ $name }。
solution-first-move = 从第{ $column }列开始，按数字顺序看。
solution-moves = 连同对方的应着，各列依次是{ $digits }。
puzzle-theme-list = 题型：{ $themes }。
daily-puzzle-difficulty = 今日谜题：{ $level }（{ $difficulty }）
puzzle-difficulty = 本题：{ $level }（{ $difficulty }）
puzzle-rating-summary = { $count ->
    [0] 初始解题等级分{ $rating }
   *[other] 解题等级分{ $rating } · { $count }题中解出{ $solved }题
}
puzzles-not-loaded = 谜题加载失败。请检查网络后刷新。
no-such-puzzle = 这个链接没有对应的谜题，试试这一道吧。
puzzle-theme-fork = 双重威胁
puzzle-theme-stack = 叠加威胁
puzzle-theme-zugzwang = 迫移
puzzle-theme-forcing = 连续威胁
puzzle-theme-four = 四连
puzzle-theme-block = 堵截
puzzle-theme-diagonal = 斜线
puzzle-theme-open-three = 活三
puzzle-theme-under = 别下在威胁下方
puzzle-theme-odd = 奇数行威胁
puzzle-theme-even = 偶数行威胁
puzzle-theme-quiet = 伏笔
puzzle-theme-defence = 防守
puzzle-solved = 解出来了！
solution-heading = 答案
puzzle-correct-move = 下对了。
find-the-safe-move = 找出唯一安全的一步。
explanation-pending = 正在分析原因……
puzzle-others-lose = 下其他列都会输。
puzzle-goal-hold = 只有一列守得住，其他都会输。
puzzle-goal-win = 每一步都只有一列赢得最快，对方会做最顽强的防守。
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-fiendish = 超难
show-solution = 看答案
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
daily-outdated = 这是之前的题目，现在有新题了。
open-daily-puzzle = 去看看
share-text-daily = Fourfall每日一题，{ $value }
