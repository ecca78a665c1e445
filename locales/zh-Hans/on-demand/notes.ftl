opponent-chat = 对手聊天
server-data-summary = 服务器会保存你的对局和进度的副本，这样你在其他设备上也能看到。
server-data-details = 具体保存了什么？
no-matching-games = 没有符合筛选条件的对局。
show-all-games = 显示全部对局
is-this-your-game = 这是你的对局吗？
reclaim-seat = 你的座位在当初加入对局的那个浏览器里。请回到那边继续，或把两边关联起来：在那边打开“设置”，选“关联设备”，再把它的关联码输入到这里。
invite-another = 邀请其他人
