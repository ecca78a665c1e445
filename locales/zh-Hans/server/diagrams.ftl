diagram-side-cells = { $side }占有{ $cells }。
diagram-win = 红方在a1到d4的斜线上连成四子获胜。
diagram-centre = 经过每个格子的连线数：角上3条，正中13条。
diagram-double-threat = 红方威胁b1和f1，黄方只能堵住一个。
diagram-under-threat = 黄方正等着b2和f2。轮到红方，不能下第2列和第6列。
diagram-odd-threat = 轮到红方。红方得到b1，黄方得到b2，红方在b3获胜，正好在黄方的威胁下方。
diagram-even-threat = 轮到红方。红方在b2的威胁毫无用处：黄方会占住这一格，再在b4获胜。
diagram-empty = 空棋盘。
