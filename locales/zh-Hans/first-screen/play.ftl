column-is-full = 第{ $column }列满了，换一列吧。
your-turn = 轮到你了。
side-turn = 轮到{ $side }。
opponent-thinking = { $opponent }正在思考……
game-drawn = 和棋。
you-win = 你赢了！
side-wins = { $side }赢了！
opponent-wins = { $opponent }赢了！
you-played = 你下了第{ $column }列。
side-played = { $side }下了第{ $column }列。
opponent-played = { $opponent }下了第{ $column }列。
side-starts = { $side }先下。
you-are-color = { $side ->
    [red] 你是红方。
   *[yellow] 你是黄方。
}
score-two-players = 红方 { $won } · 黄方 { $lost } · 和棋 { $drawn }
score-vs-computer = 你 { $won } · { $opponent } { $lost } · 和棋 { $drawn }
game-left-unfinished = 你有一局棋没下完。
restore = 恢复那一局
applies-next-game = 从下一局开始生效。
computer-move-failed = 电脑没能落子。请检查网络。
try-again = 再试一次
engine-load-failed = Fourfall的部分内容下载失败。请检查网络。
solver-unavailable = 下载失败，无法给出答案。
game-is-saved = 本局每下一步都会保存。
game-is-not-saved = 关闭页面后，本局不会保留。
offline-ready = Fourfall已可离线使用。
offline-preparing = 正在为离线使用做准备……
offline-interrupted = 下载失败，Fourfall还不能离线使用。它会继续尝试。
offline-unavailable = Fourfall在这里无法离线使用。这需要HTTPS，还需要浏览器允许。
heading-play = 来下四子棋
review-this-game = 复盘本局
why-that-move = 为什么这样下？
new-game = 新对局
undo = 撤销
redo = 重做
hint = 提示
order-first = 先手
order-second = 后手
order-alternate = 轮流先手
opponent = 对手
turn-order-label = 你执
opponent-synced = 你现在的对手是{ $opponent }，这是你在各设备上最近一次的选择。
game-is-assisted = 本局有辅助，将单独统计。
start-over = 重新开始
how-to-play = 选一列落子，横、竖、斜连成四子就赢。
review = 复盘
ladder = 天梯
invite = 邀请
ladder-list-heading = 天梯，从弱到强
ladder-play-opponent = { $done ->
    [yes] 挑战{ $name }（已战胜过）
   *[no] 挑战{ $name }
}
score-compact = { $won } – { $lost }
