file-open-failed = 无法打开{ $file }。
text-too-large = 文本太大了，上限是{ $limit } MB。
file-too-large = { $file }太大了，上限是{ $limit } MB。
text-no-games = 这段文本里没找到棋步或棋盘。
file-no-games = { $file }里没找到棋步或棋盘。
table-no-games = 表格里没找到包含棋步或棋盘的列。
text-game-count = { $count ->
    [0] 这段文本无法直接读取。
   *[other] 文本中有{ $count }局棋。
}
file-game-count = { $count ->
    [0] { $file }无法直接读取。
   *[other] { $file }中有{ $count }局棋。
}
text-game-count-skipped = 文本中有{ $count }局棋，另有{ $skipped }局无法读取。
file-game-count-skipped = { $file }中有{ $count }局棋，另有{ $skipped }局无法读取。
parsed-as-one-based = 已按从1开始的列号读取。
parsed-as-zero-based = 已按从0开始的列号读取。
parsed-as-letters = 已按列的字母读取。
parsed-as-cells = 已按格子坐标读取。
parsed-as-board = 已按棋盘读取。落子顺序未知，所以不会评级。
parsed-as-episode = 已按episode记录读取。
parsed-as-link = 已按链接读取，打开后与分享时一样。
ambiguous-counting = 列号也可能是从0开始的。
ambiguous-first-player = 看不出轮到哪一方。
ambiguous-orientation = 这些格子按另一种方向排列也成立，请核对棋盘。
legend-mismatch = 其中写的先后手与棋子不符，已以棋子为准。
parsed-moves = 共{ $count }枚棋子：{ $digits }
parse-error-unreadable = 第{ $line }行：无法读取。
parse-error-mixed-counting = 第{ $line }行：列号里既有0又有7。请用0到6，或1到7。
parse-error-bad-move = 第{ $line }行，第{ $number }枚棋子：{ $error }。
parse-error-misnumbered = 第{ $line }行：棋步的编号在{ $number }处乱了顺序。
parse-error-row-count = 第{ $line }行：棋盘应有6行，每行7格，而这里有{ $count }个这样的行。
parse-error-cell-count = 第{ $line }行：棋盘应有42格，而这里有{ $count }格。
parse-error-too-many-colors = 第{ $line }行：棋盘上的棋子超过两种。
parse-error-bad-cell = 第{ $line }行：有一格既不是棋子也不是空格：{ $value }
parse-error-orientation = 第{ $line }行：棋盘按多种方向排列都成立。请把它画成六行。
parse-error-rounded = 第{ $line }行：电子表格把棋步当作数字舍入了，最后几步已丢失。请使用原始文件。
parse-error-too-many-players = 第{ $line }行：这局棋的玩家超过两人，可能有名字写错了：{ $value }
parse-error-impossible-board = 第{ $line }行：实战下不出这个局面。{ $cause }
parse-error-no-moves = 第{ $line }行：缺少这局棋的棋步。
parse-error-field-count = 第{ $line }行：这一行有{ $count }个字段，而表头有{ $number }个。
parse-error-invalid-json = 第{ $line }行：JSON不完整或格式有误。
parse-error-other-game = 第{ $line }行：这是其他游戏或其他尺寸棋盘的记录。
parse-error-bad-episode = 第{ $line }行：episode记录中的棋步与棋盘对不上。
count-from-zero = 改为列号从0开始
count-from-one = 改为列号从1开始
load-game-heading = 载入棋谱
load-game-detail = 粘贴棋步、链接或用字符画的棋盘，也可以把文件拖到此页面上。
load-game-placeholder = 4453，或1. d1 d2 2. e1 c1
open-a-file = 打开文件
show-more = 显示更多
analyse-game = 开始分析
analyse-with-turn = 轮到{ $side }
fix-in-the-editor = 在编辑器中修正
truncate-and-analyse = 分析到此处
parsing-games = 正在读取……
