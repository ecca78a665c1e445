reviewing = 正在复盘：{ $percent }%……
accuracy = { $player ->
    [you] 你有{ $percent }%的棋步保住了胜势或和势（{ $kept }/{ $count }步）。
   *[named] { $player }有{ $percent }%的棋步保住了胜势或和势（{ $kept }/{ $count }步）。
}
accuracy-unavailable = { $player ->
    [you] 你始终没有可保住的胜势或和势。
   *[named] { $player }始终没有可保住的胜势或和势。
}
grade-best = 最佳
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 败着
side-plays = { $player ->
    [you] 你下
   *[named] { $player }下
}
forecast-after-move = 之后{ $forecast }
moves-heading = 棋谱
strip-label = 谁占优
grades-legend = ✓ 最佳 · ?! 欠佳：赢得更慢或输得更快 · ? 失误：赢棋变和棋 · ?? 败着：变成输棋
moves-empty = 你走的每一步都会列在这里。
