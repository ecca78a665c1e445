puzzle-win-in = 请在{ $moves }步内获胜。
puzzle-your-move = 你是{ $side }，轮到你了。
puzzle-slower-win = 这样也能赢，但要{ $moves }步。还有更快的下法。
puzzle-only-draws = 这样就赢不了了，{ $other_side }可以守和。
puzzle-loses = 这样会输，{ $other_side }将在{ $moves }步内获胜。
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
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
   *[other] { $count }-day streak
}
streak-best = { $count ->
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
