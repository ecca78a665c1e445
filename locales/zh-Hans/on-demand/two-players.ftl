two-players-intro = 共用一块屏幕，轮流下。可以填名字、记比分，还能帮小朋友一把。
two-players-start = 同屏对战
two-players-heading = 面对面
remote-friend-heading = 不在一起
named-turn = 轮到{ $name }。
named-wins = { $name }赢了！
named-played = { $name }下了第{ $column }列。
named-starts = { $name }先下。
two-player-score = { $name } { $won } · { $to } { $lost } · 和棋 { $drawn }
players = 玩家
player-name = { $side ->
    [red] 红方名字（选填）
   *[yellow] 黄方名字（选填）
}
threat-warnings = 有威胁时提醒谁
threat-warnings-off = 都不提醒
reset-score = 比分清零
warning-block = 小心！{ $name }下第{ $column }列就能连成四子。
warning-two-threats = 小心！{ $name }有两处能连成四子。
warning-under = 小心！你要是下第{ $column }列，{ $name }下在上面就赢了。
warning-under-several = 小心！你要是下第{ $columns }列，{ $name }下在上面就赢了。
