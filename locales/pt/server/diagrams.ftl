diagram-side-cells = O { $side } tem: { $cells }.
diagram-win = O Vermelho vence na diagonal que sai do canto inferior esquerdo.
diagram-centre = Quantas linhas passam por cada casa: 3 no canto, 13 no meio.
diagram-double-threat = O Vermelho ameaça as duas casas marcadas. O Amarelo só pode bloquear uma.
diagram-under-threat = O Amarelo espera pelas casas marcadas. É a vez do Vermelho, que precisa evitar as colunas 2 e 6.
diagram-odd-threat = Vez do Vermelho, na coluna 2. Ele fica com a fileira 1, o Amarelo com a 2, e o Vermelho vence na 3, logo abaixo da ameaça do Amarelo.
diagram-even-threat = Vez do Vermelho, na coluna 2. A ameaça dele na fileira 2 não vale nada: o Amarelo ocupa essa casa e depois vence na fileira 4.
diagram-empty = Um tabuleiro vazio.
