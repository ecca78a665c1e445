diagram-side-cells = { $side }占有：{ $cells }。
diagram-win = 红方在从左下角开始的斜线上连成四子获胜。
diagram-centre = 经过每个格子的连线数：角上3条，正中13条。
diagram-double-threat = 红方同时威胁标出的两格，黄方只能堵住一个。
diagram-under-threat = 黄方正等着标出的格子。轮到红方，不能下第2列和第6列。
diagram-odd-threat = 轮到红方下第2列。红方得到第1行，黄方得到第2行，红方在第3行获胜，正好在黄方的威胁下方。
diagram-even-threat = 轮到红方下第2列。红方在第2行的威胁毫无用处：黄方会占住这一格，再在第4行获胜。
diagram-empty = 空棋盘。
