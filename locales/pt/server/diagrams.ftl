diagram-side-cells = O { $side } tem { $cells }.
diagram-win = O Vermelho vence na diagonal de a1 a d4.
diagram-centre = Quantas linhas passam por cada casa: 3 no canto, 13 no meio.
diagram-double-threat = O Vermelho ameaça b1 e f1. O Amarelo só pode bloquear uma.
diagram-under-threat = O Amarelo espera por b2 e f2. É a vez do Vermelho, que precisa evitar as colunas 2 e 6.
diagram-odd-threat = Vez do Vermelho. Ele fica com b1, o Amarelo com b2, e o Vermelho vence em b3, logo abaixo da ameaça do Amarelo.
diagram-even-threat = Vez do Vermelho. A ameaça dele em b2 não vale nada: o Amarelo ocupa essa casa e depois vence em b4.
diagram-empty = Um tabuleiro vazio.
