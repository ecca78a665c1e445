chat-pip = { $chat_line ->
    [hello] 嗨！和我做朋友好不好？
    [hello-2] 哇，棋子！我最喜欢棋子啦。
    [foiled] 咦？那一格本来是我的吗？
    [foiled-2] 呜，那是我留着的位子。
    [blocked] 我堵住啦！你看到没？
    [blocked-2] 等等，我刚才拦住你了？
    [pressed] 哎呀！你怎么老是快赢了！
    [lucky] 咦，你刚才好像差点就赢啦！
    [won] 我赢了？我赢啦！
    [won-2] 下完了吗？我做到了吗？
    [lost] 哇，你好厉害呀！
    [lost-2] 真好玩！再来再来！
    [draw] 我们都赢啦！算是吧。
    [why] 我觉得棋子住在那儿会很舒服！
   *[why-block] 你下那儿就四个啦，我居然发现了！
}
chat-stax = { $chat_line ->
    [hello] 戴好安全帽，开工！
    [hello-2] 万丈高楼平地起！
    [foiled] 喂，我正在那儿施工呢！
    [foiled-2] 那可是我的工地！
    [blocked] 前方施工，请绕行！
    [blocked-2] 你这是违章建筑哦。
    [pressed] 整栋楼都在晃啦！
    [lucky] 好险，你刚才就差一块砖。
    [won] 百年工程，质量过硬！
    [won-2] 封顶大吉！
    [lost] 楼塌啦——
    [lost-2] 我回去重画图纸。
    [draw] 没地方可盖喽。
    [why] 那块地看着结实，正好打地基。
   *[why-block] 你下那儿就四连了，我只好叫你停工。
}
chat-dash = { $chat_line ->
    [hello] 各就各位，冲冲冲！
    [hello-2] 比比谁先冲到四连！
    [foiled] 哇，有路障！
    [foiled-2] 喂，你占我车道了！
    [blocked] 别想超车！
    [blocked-2] 我先到一步！
    [pressed] 刹车！快刹车！
    [lucky] 你刚才开过出口啦！
    [won] 第一个冲线！
    [won-2] 嗖！追不上我吧。
    [lost] 终点前被反超了！
    [lost-2] 早该看看后视镜的。
    [draw] 同时冲线！
    [why] 哪有空想，看着快就冲了！
   *[why-block] 你下那儿就四连了，我当然要抢道。
}
chat-brick = { $chat_line ->
    [hello] 你过不去。
    [hello-2] 我是墙。来撞。
    [foiled] 哼。堵人是我的活。
    [foiled-2] 哼。堵得好。
    [blocked] 没门。
    [blocked-2] 此路不通。
    [pressed] 有点裂了。
    [lucky] 刚才有缝。现在没了。
    [won] 墙赢了。
    [won-2] 早说了。结实。
    [lost] 缝让你找着了。
    [lost-2] 碎了。服气。
    [draw] 谁都没过去。挺好。
    [why] 看着稳。就下了。
   *[why-block] 你本来能四连。现在不能。
}
chat-echo = { $chat_line ->
    [hello] 你好！你好！你好……
    [hello-2] 请多指教，指教，指教……
    [foiled] 被堵了，堵了，堵了……
    [foiled-2] 哎呀，呀，呀……
    [blocked] 我先到，先到，先到！
    [blocked-2] 我早听见啦，啦，啦……
    [pressed] 又来？又来？又来？
    [lucky] 你错过了，过了，过了……
    [won] 我赢啦！赢啦！啦……
    [won-2] 再来一遍，一遍！
    [lost] 下得漂亮，漂亮，亮……
    [lost-2] 我飘远了，远了……
    [draw] 平手，平手，平手。
    [why] 那一步听着就对，就对，就对。
   *[why-block] 你下那儿就能四连，四连，四连。
}
chat-ziggy = { $chat_line ->
    [hello] 横平竖直多没劲。
    [hello-2] 来点歪门邪道吧！
    [foiled] 这都看得见？讨厌！
    [foiled-2] 喂！那可是我的绝招。
    [blocked] 你鬼，我比你更鬼。
    [blocked-2] 想得美，小机灵鬼！
    [pressed] 好啦好啦，手下留情！
    [lucky] 哈！到嘴的鸭子飞了吧。
    [won] 这就叫歪打正着！
    [won-2] 没想到吧？
    [lost] 糟糕，歪错方向了。
    [lost-2] 你的花招更高，佩服！
    [draw] 和棋？也太规矩了吧。
    [why] 那儿歪得正合我意，就下啦。
   *[why-block] 你想在那儿四连？可瞒不过我！
}
chat-spark = { $chat_line ->
    [hello] 电量满格，来吧！
    [hello-2] 准备好看烟花了吗！
    [foiled] 滋啦！你剪了我的电线。
    [foiled-2] 啊，那条线刚通上电！
    [blocked] 啪！给你拉闸。
    [blocked-2] 让你短路！
    [pressed] 喂，进攻可是我的专长！
    [lucky] 呼，刚才差点把我烧焦！
    [won] 轰隆隆！
    [won-2] 怎么样，被电到了吧？
    [lost] 电量……快……没了……
    [lost-2] 你烧断了我的保险丝！
    [draw] 咱俩都哑火了。
    [why] 我试了几步，就这步噼啪冒火花。
   *[why-block] 你下那儿就四连了，我赶紧给你断电。
}
chat-moss = { $chat_line ->
    [hello] 不急，找个树墩坐坐。
    [hello-2] 嗯，看看能长出什么来。
    [foiled] 啊，你把那棵苗拔了。
    [foiled-2] 唔，那棵我浇了好久呢。
    [blocked] 顺手除除草。
    [blocked-2] 可别种进我的园子呀。
    [pressed] 哎哟，这么急做什么。
    [lucky] 刚才那个果子，都熟透喽。
    [won] 时候到了，瓜熟蒂落。
    [won-2] 你看，慢工出细活嘛。
    [lost] 收成不错啊，朋友。
    [lost-2] 也罢，该打个盹了。
    [draw] 和和气气，也挺好。
    [why] 我想了好一阵，觉得那块土正合适。
   *[why-block] 你在那儿快长成四连了，我就锄掉啦。
}
chat-vector = { $chat_line ->
    [hello] 目标已锁定。
    [hello-2] 系统就绪。开始。
    [foiled] 进攻被拦截。已记录。
    [foiled-2] 检测到障碍。重新规划路线。
    [blocked] 威胁已清除。
    [blocked-2] 拒绝访问。
    [pressed] 警告：压力过高。
    [lucky] 你的胜机已过期。
    [won] 任务完成。
    [won-2] 结果：与计算一致。
    [lost] 错误。错误。下得好。
    [lost-2] 败局已存档。评价：出色。
    [draw] 和棋已确认。
    [why] 已扫描后续九步。没有哪列得分更高。
   *[why-block] 检测到该处即将四连。已清除。
}
chat-zenith = { $chat_line ->
    [hello] 欢迎登临绝顶。
    [hello-2] 能到此处者寥寥。请吧。
    [foiled] 竟敢拦本王的驾？
    [foiled-2] 守得有几分本事。
    [blocked] 本王不准。
    [blocked-2] 什么都逃不过本王的眼。
    [pressed] 在本王殿上，好大的胆子！
    [lucky] 方才，王座险些归你。
    [won] 王冠仍归本王。
    [won-2] 虽败犹荣。改日再来登顶。
    [lost] 本王甘拜下风。
    [lost-2] 王冠归你了，好好戴着。
    [draw] 那便与你平分天下。
    [why] 本王算了十二步，未见更妙的一手。
   *[why-block] 你下那里便成四连，本王岂能答应。
}
chat-classic = { $chat_line ->
    [hello] 请投入棋子，开始游戏！
    [hello-2] 一号玩家，请准备！
    [foiled] 嘟。被堵住了！
    [foiled-2] 滋——防得漂亮。
    [blocked] 哔！规则二：堵住。
    [blocked-2] 啵。我看见啦！
    [pressed] 哔哔！威胁太多啦！
    [lucky] 嘟！你漏掉了一次胜机。
    [won] 游戏结束。再来一局？
    [won-2] 刷新最高分！
    [lost] 恭喜通关！来个奖励关？
    [lost-2] 哔……我的程序被你破解了。
    [draw] 棋盘已满。平局！
    [why] 赢不了也不用堵，我就尽量下中间。
   *[why-block] 你下那儿就四连了，按规则我得堵。
}
chat-easy = { $chat_line ->
    [hello] 我一直在练习。开始吧？
    [hello-2] 我能提前算三枚棋子哦！
    [foiled] 啊，你也看出来了！
    [foiled-2] 堵得好！我记个笔记。
    [blocked] 这一步我预习过！
    [blocked-2] 这题作业里有。
    [pressed] 这题超纲啦！
    [lucky] 啊！你刚才本来能赢的。
    [won] 功课没白做！
    [won-2] 我考了满分！
    [lost] 你比我想得还远！
    [lost-2] 我回去接着啃书。
    [draw] 咱俩考了一样的分。
    [why] 我提前算了三枚棋子，没有分更高的了。
   *[why-block] 你下那儿就四连了，所以我堵上啦。
}
chat-hard = { $chat_line ->
    [hello] 我可不会放水。
    [hello-2] 拿出你的本事来。
    [foiled] 正确。保持住。
    [foiled-2] 很好，没走神。
    [blocked] 意图太明显。
    [blocked-2] 光这样还不够。
    [pressed] 总算让我出汗了。
    [lucky] 刚才你能赢的。专心！
    [won] 下次看远一点。
    [won-2] 看好了，棋要这么下。
    [lost] 这一局，是你凭本事赢的。
    [lost-2] 你技高一筹。好样的。
    [draw] 平手。还算过得去。
    [why] 我提前算了五枚棋子，这步不输任何一步。
   *[why-block] 你下那儿就是四连，我当然要堵。
}
chat-expert = { $chat_line ->
    [hello] 啊，有人来切磋，甚好。
    [hello-2] 请坐请坐，手谈一局？
    [foiled] 不得不说，好眼力。
    [foiled-2] 嗯，教科书般的应对。
    [blocked] 这一招，老朽见过。
    [blocked-2] 想法甚妙，可惜不成。
    [pressed] 哎呀，真是锲而不舍。
    [lucky] 可惜啊，你方才本可取胜。
    [won] 今天的课就上到这里。
    [won-2] 课后不妨看看复盘。
    [lost] 了不起！青出于蓝啊。
    [lost-2] 我的讲义得重写了。
    [draw] 这盘和棋，颇有学问。
    [why] 我推演了九步，没找到更好的下法。
   *[why-block] 你下那里便是四连，老朽别无选择。
}
chat-perfect = { $chat_line ->
    [hello] 每种结局我都知晓。开始吧？
    [hello-2] 你若先行，便有一条路。
    [foiled] 是的，就是那一格。
    [foiled-2] 正该如此。
    [blocked] 这是必然。
    [blocked-2] 那条路，已到尽头。
    [pressed] 你步步向前，我很欣赏。
    [lucky] 方才，正是你的时机。
    [won] 结局早已写好。
    [won-2] 再来吧，我一直都在。
    [lost] 当真无懈可击。
    [lost-2] 你找到了那条路。
    [draw] 圆满的平衡。
    [why] 我知晓每一局的结局，没有哪列更好。
   *[why-block] 你会在那里连成四子，我便落在那里。
}
chat-stax-tower = 你怎么给我的塔封顶啦！
chat-dash-row = 你挡住我的冲刺直道了！
chat-ziggy-diagonal = 连我的斜线都看穿，过分！
why-pip-beside = 我就是想挨着你坐嘛！
why-stax-towers = 那一列已经开工了，我就爱盖高塔。
why-dash-rows = 紧挨着我自己的棋子。横着冲最快！
why-brick-blocking = 你想在那儿连线。现在别想了。
why-echo-on-top = 你下哪儿，我就下在上面，上面，上面。
why-ziggy-diagonals = 斜对着我的一枚棋子呀，这还用问！
why-spark-threats = 这步能做出威胁。接招吧！
why-moss-traps = 我种下了一个威胁，留着以后用。不急。
why-vector-centre = 经过中间几列的连线最多。最优解。
see-it-in-the-lab = 去实验室看看
opponent-says = { $opponent }说：{ $value }

why-threat = 这样我就有三个了，只差一个。
why-spoils-row = 你在那一行已有两个，所以我挡一下。
why-spoils-column = 你在那一列已有两个，所以我盖住了。
why-spoils-diagonal = 你在那条斜线上已有两个，所以我切断了它。
why-centre = 经过中间这一列的连线最多。
