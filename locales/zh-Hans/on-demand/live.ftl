friend-games-damaged = 读不出你的好友对局列表。副本已保留，各局的链接仍然有效。
invite-a-friend = 邀请朋友
live-game-intro = 发个链接，朋友一打开就能开下：可以计时，也可以有空再下一步。
link-game-intro = 每下一步都会生成一个链接，发给朋友，朋友再回你一个。全程不经过服务器。
open-games = 你进行中的对局
live-games = 对局
game-invitation = 邀请
game-with-a-friend = 朋友
state-your-turn = 轮到你
state-their-turn = 轮到对方
state-waiting = 尚未加入
state-rematch = 已提议再来一局
state-draw-offered = 已提和
state-won = 你赢了
state-lost = 你输了
state-drawn = 和棋
state-cancelled = 已取消
state-link-to-send = 最后的链接待发送
state-no-connection = 未连接
creating-invitation = 正在生成邀请……
invitation-failed = 连不上服务器，无法开始在线对局。
too-many-rooms = 你或同一网络中的人开的对局太多了。请下完或取消一局，或稍后再试。
daily-limit-reached = 服务器今天无法再保存更多内容了。请明天再试。
seat-needs-storage = 在线对局要用此浏览器的存储空间来保留你的座位，但它现在不可用。
play-by-link-instead = 改为互发链接来下
waiting-for-friend = 正在等朋友加入……
scan-or-type = 扫码，或打开{ $value }，输入{ $slot }
invitation-qr-label = 链接的二维码
share-invitation = 分享链接
share-text-invitation = 来和我下四子棋吧！{ $slot }
share-text-spectate = 来看这局四子棋：{ $slot }
options = 选项
cancel-invitation = 取消
your-name = 你的名字（选填）
your-color = 你的颜色
color-choice-random = 随机
color-choice-red = 红方（先手）
color-choice-yellow = 黄方（后手）
clock = 计时
clock-none = 不计时
done = 完成
fair-opening = 使用公平开局
fair-opening-note = 在最佳下法下，先手总能赢。公平开局会先摆好四枚棋子，让双方机会均等。
terms-with-fair-opening = { $value } · 公平开局
opening-was-set-up = 前四枚棋子是摆好的公平开局。
clock-in-minutes = { $count }分钟+{ $increment }秒
clock-in-seconds = { $count }秒+{ $increment }秒
friend-invites-you = { $has_name ->
    [yes] { $name }邀请你下棋。
   *[no] 有人邀请你下棋。
}
your-color-and-order = { $side ->
    [red] 你是红方，先手。
   *[yellow] 你是黄方，后手。
}
join = 加入
friend-has-joined = 朋友已加入。
room-options-changed = 就在你加入时，选项被改动了。你仍可以取消对局。
seat-taken = 座位已经有人了。
invitation-was-cancelled = 这个邀请已取消。
you = 你
friend = 朋友
open-seat = 空位
is-connected = 在线
is-away = 离开
title-your-turn = ● 轮到你了 · Fourfall
friend-turn = { $has_name ->
    [yes] 轮到{ $name }。
   *[no] 轮到朋友。
}
friend-played = { $has_name ->
    [yes] { $name }下了第{ $column }列。
   *[no] 朋友下了第{ $column }列。
}
sending-move = 正在发送你这一步……
move-not-sent = 你这一步还没发出去，仍在重试……
move-too-late = 对局已有变化，你这一步没有生效。
move-rejected = 服务器拒绝了你这一步，它没有生效。
reconnecting = 连接已断开，正在重连……
reconnecting-with-clock = 连接已断开，计时可能不准。
request-failed = 请求没能发到服务器。请检查网络后重试。
request-rejected = 服务器拒绝了请求。请刷新页面后重试。
request-too-late = 来不及了，对局已经有了变化。
you-are-watching = 你正在观战。
clocks-start-later = 双方各下一步且都在场时开始计时。
offer-a-draw = 提和
you-offer-a-draw = 你已提议和棋。
friend-offers-draw = { $has_name ->
    [yes] { $name }提议和棋。
   *[no] 朋友提议和棋。
}
draw-was-declined = 对方拒绝了你的和棋提议。
accept = 接受
decline = 拒绝
friend-not-back = { $has_name ->
    [yes] { $name }一直没回来。
   *[no] 朋友一直没回来。
}
friend-inactive = { $has_name ->
    [yes] { $name }好几天没落子了。
   *[no] 朋友好几天没落子了。
}
friend-is-away = { $has_name ->
    [yes] { $name }暂时离开了。
   *[no] 朋友暂时离开了。
}
claim-in-minutes = { $count }分钟后你可以申请判胜。
claim-in-hours = { $count }小时后你可以申请判胜。
claim-in-days = { $count }天后你可以申请判胜。
claim-game = 申请判胜
resign = 认输
resign-question = 要认输吗？这一局会记为落败。
yes-resign = 确定认输
cancel-game = 取消对局
cancel-game-question = 要取消这一局吗？双方都不计成绩。
yes-cancel-game = 确定取消对局
friend-wins = { $has_name ->
    [yes] { $name }赢了！
   *[no] 朋友赢了！
}
game-cancelled = 对局已取消。
game-not-counted = 双方都不计成绩。
you-resigned = 你认输了。
you-timed-out = 你超时了。
you-left = 你中途离开了对局。
clock-is-low = 你的时间快用完了。
friend-resigned = { $has_name ->
    [yes] { $name }认输了。
   *[no] 朋友认输了。
}
friend-timed-out = { $has_name ->
    [yes] { $name }超时了。
   *[no] 朋友超时了。
}
friend-left = { $has_name ->
    [yes] { $name }离开了对局。
   *[no] 朋友离开了对局。
}
draw-was-agreed = 双方同意和棋。
running-score = { $has_name ->
    [yes] 你 { $won } · { $name } { $lost } · 和棋 { $drawn }
   *[no] 你 { $won } · 朋友 { $lost } · 和棋 { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name }想再来一局。
   *[no] 朋友想再来一局。
}
you-offer-a-rematch = { $has_name ->
    [yes] 正在等{ $name }同意再来一局……
   *[no] 正在等朋友同意再来一局……
}
accept-rematch = 同意再来一局
withdraw-offer = 撤回
rematch-cancelled = 再来一局的提议已取消。
friend-is-waiting = { $has_name ->
    [yes] { $name }在等你落子。
   *[no] 朋友在等你落子。
}
game-has-ended = { $has_name ->
    [yes] 你和{ $name }的对局已结束。
   *[no] 你和朋友的对局已结束。
}
see-the-result = 查看结果
go-to-game = 前往对局
finding-room = 正在查找对局……
no-such-room = 这个链接没有对应的对局。对局可能已过期，也可能是链接不完整。
room-is-full = 这一局的观战人数已满。一有空位就会让你进入。
room-needs-a-server = 这是在线对局的链接，但本站不支持在线对局。
game-link-damaged = 链接不完整。请朋友再发一次吧。
game-link-newer-version = 这个链接来自更新版本的Fourfall。请刷新页面后重新打开。
game-link-bad-moves = 链接中的棋步不符合规则：{ $cause }。
game-link-outdated = 那是这局棋较早的链接。这里显示的是最新局面。
game-link-skips-moves = 那个链接和你的对局接不上：中间跳过了几步。对局没有改动。
game-link-conflicts = 那个链接和你的对局接不上：棋步不一样。对局没有改动。
game-link-after-resigning = 下那一步时，你已经认输了。
use-link-board = 改用链接中的局面
link-game-unknown = 此浏览器没有这局棋的记录。加入后就能在这里接着下。
link-game-how-it-works = 每下一步，就把链接发回去。
link-game-how-to-start = 你先下一步，再发送链接。
let-friend-start = 让朋友先下
link-game-how-to-reply = 下完你这一步，再把链接发回去。
link-game-send = { $has_name ->
    [yes] 现在把链接发给{ $name }吧。
   *[no] 现在把链接发给朋友吧。
}
link-game-send-last = { $has_name ->
    [yes] 把最后这个链接发给{ $name }吧。
   *[no] 把最后这个链接发给朋友吧。
}
share-text-link-game = 我们的四子棋对局：{ $slot }
show-qr-code = 二维码
name-label = 名字
discard-game = 丢弃
discard-game-question = 要丢弃这一局吗？双方都不计成绩。
yes-discard = 确定丢弃
