game-count = { $count }局
games-damaged = 有{ $count }局无法读取，不能显示。没有删除任何内容。
games-unavailable = { $full ->
    [yes] 此浏览器的存储空间已满，暂时无法显示或导出你保存的对局。
   *[no] 此浏览器的存储空间不可用，暂时无法显示或导出你保存的对局。
}
page-number = 第{ $page }页，共{ $count }页
won-against = 你战胜了{ $opponent }
drew-with = 你与{ $opponent }和棋
lost-to = 你输给了{ $opponent }
won-against-friend = { $has_name ->
    [yes] 你战胜了{ $name }
   *[no] 你战胜了朋友
}
drew-with-friend = { $has_name ->
    [yes] 你与{ $name }和棋
   *[no] 你与朋友和棋
}
lost-to-friend = { $has_name ->
    [yes] 你输给了{ $name }
   *[no] 你输给了朋友
}
side-won = { $side }胜
drawn = 和棋
unfinished-game = 未下完的对局
played-as = { $side ->
    [red] 执红
   *[yellow] 执黄
}
played-between = { $opponent }对{ $second_opponent }
move-count = { $moves }步
ended-by-resigning = { $side }认输
ended-by-leaving = { $side }离开对局
ended-by-time = { $side }超时
ended-by-agreement = 双方同意和棋
assisted = 用过帮助
replay-move = { $player ->
    [you] 第{ $number }步（共{ $count }步）：你下第{ $column }列。
   *[named] 第{ $number }步（共{ $count }步）：{ $player }下第{ $column }列。
}
delete-local-question = 要从此浏览器删除这一局吗？
delete-everywhere-question = 要从这里和所有已关联的设备上删除这一局吗？
delete-unsynced-question = 要从此浏览器删除这一局吗？服务器或其他设备上的副本会保留到此设备再次同步为止。
game-rejected-limit = 只保存在此浏览器中。你在服务器上的对局数已达上限。
game-rejected-conflict = 只保存在此浏览器中。服务器上已有另一局棋用了这个ID。
game-rejected-invalid = 只保存在此浏览器中。服务器读不出这一局。
your-progress = 你的进步
rating-chart-description = 你的等级分从{ $from }的{ $number }分变为{ $to }的{ $rating }分。
rating-note = 每和电脑下完一局后，你的等级分。用过帮助的对局不计分。
opponent-friends = 好友
opponent-two-players = 双人对战（按红方计）
chart-max = 最高：{ $count }
chart-description = 从{ $from }到{ $to }：{ $won }胜，{ $drawn }和，{ $lost }负。
chart-caption-computer = { $weeks ->
    [0] 与电脑的对局（未用帮助），按天统计。
    [1] 与电脑的对局（未用帮助），按周统计。
   *[other] 与电脑的对局（未用帮助），每根柱代表{ $weeks }周。
}
chart-caption-opponent = { $weeks ->
    [0] 与{ $opponent }的对局（未用帮助），按天统计。
    [1] 与{ $opponent }的对局（未用帮助），按周统计。
   *[other] 与{ $opponent }的对局（未用帮助），每根柱代表{ $weeks }周。
}
chart-caption-two-players = { $weeks ->
    [0] 双人对战中红方的成绩（未用帮助），按天统计。
    [1] 双人对战中红方的成绩（未用帮助），按周统计。
   *[other] 双人对战中红方的成绩（未用帮助），每根柱代表{ $weeks }周。
}
chart-caption-friends = { $weeks ->
    [0] 与朋友的对局（未用帮助），按天统计。
    [1] 与朋友的对局（未用帮助），按周统计。
   *[other] 与朋友的对局（未用帮助），每根柱代表{ $weeks }周。
}
chart-empty-computer = 你还没有不靠帮助和电脑下完过一局。
chart-empty-opponent = 你还没有不靠帮助和{ $opponent }下完过一局。
chart-empty-two-players = 还没有不靠帮助下完的双人对战。
chart-empty-friends = 你还没有不靠帮助和朋友下完过一局。
chart-heading = 成绩走势
won = 获胜
lost = 落败
any-opponent = 不限
any-result = 不限
result = 结果
newer = 较新
older = 较早
link-device-question = 要关联此设备吗？
link-device-detail = 这里的对局会和另一台设备上的合成一份战绩，并通过服务器上的副本保持同步。请确认这是你自己的链接再继续。
link-this-device = 关联此设备
no-games = 还没有下完的对局
no-games-detail = 下完一局，就能在这里回放，还能看到你的等级分和与每个对手交手的成绩。
play-a-game = 去下棋
before-first-move = 还没有落子。
all-games = 全部对局
game-deleted = 对局已删除。
delete = 删除
results = 成绩
against = 对手
streak = 连胜
streaks-note = 连胜的两个数字是当前连胜和最长连胜。“用过帮助”是指用过撤销或提示、换过对手，或自己摆过局面。
