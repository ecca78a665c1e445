puzzle-win-in = 请在{ $moves }步内获胜。
puzzle-your-move = 你是{ $side }，轮到你了。
puzzle-slower-win = 这样要{ $moves }步。能找到更快的赢法吗？
puzzle-only-draws = 这样只能和棋：{ $other_side }守得住。
puzzle-loses = 这样会输，{ $other_side }将在{ $moves }步内获胜。
solution-first-move = 从第{ $column }列开始，按数字顺序看。
solution-moves = 双方依次下这几列：{ $digits }。
puzzle-theme-list = 题型：{ $themes }。
daily-puzzle-difficulty = 今日谜题：{ $level }（{ $difficulty }）
puzzle-difficulty = 本题：{ $level }（{ $difficulty }）
puzzle-rating-summary = { $count ->
    [0] 你的等级分：{ $rating }
   *[other] 你的等级分：{ $rating } · 已解出{ $solved }/{ $count }题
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
puzzle-goal-win = 对方会全力防守，找出最快的赢法。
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
    [0] 一次就解出来了！
   *[other] 解出来了，错了{ $count }次。
}
daily-streak = 已连续解出{ $count }天。
daily-given-up = 这次没解出来。明天还有新题。
daily-outdated = 这是之前的题目，今天有新题了。
open-daily-puzzle = 去看看
share-text-daily = Fourfall每日一题，{ $value }
puzzle-allows-four = 这样{ $other_side }就能连成四子。
puzzle-plays-under = 这样{ $other_side }下在你这一子上面就赢了。
puzzle-allows-open-three = 这样{ $other_side }就能做出两头都空着的活三。
puzzle-allows-double-threat = 这样{ $other_side }就能同时做出两个威胁。
puzzle-allows-stacked-threats = 这样{ $other_side }就能叠起上下两个威胁。
puzzle-allows-forcing-run = 这样{ $other_side }就能靠连续威胁取胜。
puzzle-allows-zugzwang = 这样会输：你会比{ $other_side }先用完安全的棋。
puzzle-checking = 我看看……
puzzle-also-wins = 这样也能赢！
puzzle-goal-only-win = 只有一列能赢。你找得到吗？
past-daily-puzzle = { $value }的每日一题
past-daily-note = 往期题目，随便玩玩，不影响连续天数。
no-such-daily = 那天的题还没出，先做今天的吧。
clue-block = { $other_side }就要连成四子了。在哪里？
clue-double-threat = 找一步能同时做出两个威胁的棋。
clue-stacked-threats = 做一个威胁，让对方一堵，你下在它上面就能赢。
clue-forcing = 做一个{ $other_side }不得不堵的威胁。
clue-quiet = 正确的一步暂时没有威胁。想想它埋下了什么伏笔。
clue-stop-double-threat = { $other_side }想同时做出两个威胁。先阻止它。
clue-defend = 假如轮到{ $other_side }，对方会怎么下？你该怎么破坏？
clue-column = 下第{ $column }列。
daily-used-hint = 用了提示。
streak-days = { $count ->
    [0] 开始连续记录
   *[other] 连续{ $count }天
}
streak-best = 最长：{ $count }天
streak-rules = 解出每日一题，连续天数就不会断。每周可以休息一天。点过去的日期，还能玩玩往期的题。
calendar = 日历
previous-month = 上个月
next-month = 下个月
day-solved = { $value }：已解出
day-solved-late = { $value }：事后补做
day-forgiven = { $value }：漏了一天，但连续天数没断
day-unsolved = { $value }：未解出
legend-solved = 已解出
legend-forgiven = 休息日
legend-late = 事后补做
give-up-question = 你会看到答案，但今天不计入连续天数。用提示则不受影响。
yes-give-up = 是，显示答案
