game-first-move = Comece no centro. É a única primeira jogada que vence.
game-row-three = A fileira 3 favorece o Vermelho, e todas as linhas nela precisam desta casa.

two-threats = Duas ameaças à espera
two-threats-about = O Vermelho cria uma ameaça ímpar, junta outra ameaça e espera.
two-threats-diagonals = Jogar por cima começa duas diagonais de uma vez.
two-threats-row-five = A fileira 5 também é ímpar. Esta peça reforça uma diagonal que desce para a esquerda e cruza a fileira 3.
two-threats-corner = Uma peça, duas funções: bloqueia a diagonal longa do Amarelo e abre a casa de cima para a diagonal do Vermelho.
two-threats-odd = Aí está a ameaça ímpar, na fileira 3. O Amarelo nunca poderá jogar embaixo dela com segurança.
two-threats-too-late = O Amarelo tem uma ameaça na mesma coluna, na fileira 4. Ela fica acima da do Vermelho, então chega tarde demais. O Vermelho só responde por cima.
two-threats-second = Uma segunda ameaça fecha também a coluna 5 para o Amarelo. As jogadas seguras estão acabando.
two-threats-zugzwang = O Vermelho ocupou a última casa segura, e o Amarelo tem de jogar embaixo de uma ameaça. Isso é zugzwang.

lower-threat = A ameaça de baixo vence
lower-threat-about = O trio do Vermelho na fileira 3 vence o do Amarelo na fileira 4.
lower-threat-spread = O Amarelo jogou ao lado do centro. O Vermelho se espalha pela fileira de baixo, para ter onde construir.
lower-threat-take = O Amarelo jogou na fileira 2, então o Vermelho ocupa a 3, por cima.
lower-threat-second = Uma segunda peça na fileira 3, e a única jogada que vence. Agora, quem jogar no centro abre a casa entre as duas.
lower-threat-guard = O Amarelo estava a uma peça de ameaçar justamente a casa de que o Vermelho precisa. O Vermelho bloqueia essa diagonal primeiro.
lower-threat-three = Um trio na fileira 3, com uma ameaça ímpar em cada ponta.
lower-threat-above = O trio do Amarelo na fileira 4 parece igualmente bom. Mas as ameaças dele ficam acima das do Vermelho, e a de baixo vem primeiro.
lower-threat-enough = Esta jogada abandona a ameaça na coluna 6, mas bloqueia a linha do Amarelo na fileira 2. Uma ameaça ímpar basta.
lower-threat-zugzwang = Só resta a coluna 2, e o Amarelo tem de jogar embaixo da ameaça.

quick-stack = Uma pilha rápida
quick-stack-about = O Vermelho transforma uma ameaça inofensiva em vitória em onze jogadas.
quick-stack-crossing = A única jogada que vence. As diagonais do Vermelho se cruzam nesta casa.
quick-stack-even = Uma ameaça na fileira 2. Essa fileira favorece o Amarelo, então a ameaça não vence sozinha. Mas, com outra logo acima, venceria.
quick-stack-block = O Amarelo tinha duas peças na diagonal longa. O Vermelho bloqueia antes que sejam três.
quick-stack-force = Esta ameaça força um bloqueio, e o Vermelho ganha de graça uma segunda peça na fileira 3.
quick-stack-stacked = Agora o Vermelho tem duas ameaças na coluna 3, uma em cima da outra.
quick-stack-under = Com ameaças empilhadas, o Vermelho pode jogar embaixo delas. O Amarelo tem de bloquear a de baixo, e o Vermelho vence por cima.

undercut = Passar por baixo
undercut-about = O Amarelo vence uma ameaça ímpar criando uma ameaça mais abaixo.
undercut-patience = Contra um começo no centro, o Amarelo não pode forçar a vitória. Ocupe a fileira 2 e espere um erro.
undercut-slip = Aí está o erro: o Vermelho tentou logo um trio aberto. O Amarelo bloqueia, e agora é ele que pode vencer.
undercut-centre = A casa central da fileira 4 é a melhor para o Amarelo. Todas as linhas nessa fileira precisam dela.
undercut-block = A única jogada que vence. Bloqueia a diagonal do Vermelho e também a fileira de baixo.
undercut-race = O Amarelo tem uma ameaça par, na fileira 4. Mas o Vermelho tem uma ímpar na fileira 5, e isso costuma vencer uma ameaça par em outra coluna.
undercut-below = A jogada-chave: uma ameaça na fileira 2, abaixo da do Vermelho na coluna 6. Agora o Vermelho nunca vai chegar lá.
undercut-wait = Daqui em diante, basta o Amarelo responder a cada jogada, sem jogar embaixo de nenhuma das duas ameaças.
undercut-zugzwang = Não resta nenhuma casa segura, e o Vermelho tem de jogar embaixo de uma ameaça.

wrong-row = Uma ameaça na fileira errada
wrong-row-about = O Amarelo ignora a ameaça par do Vermelho e vence na fileira 4.
wrong-row-level = O Vermelho começou ao lado do centro, então, com jogo perfeito, dá empate. O Amarelo ocupa a fileira 2.
wrong-row-two = O Vermelho tem duas peças alinhadas, com espaço dos dois lados. Bloqueie agora, antes que virem um trio aberto.
wrong-row-slip = A ameaça do Vermelho foi um erro. Foi fácil bloquear, e agora o Amarelo pode vencer.
wrong-row-spoil = O Vermelho tinha duas peças em uma diagonal que cruza a fileira 3. Jogar por cima estraga essa diagonal e ocupa a fileira 4.
wrong-row-ignore = A ameaça do Vermelho está na fileira 2, então o Amarelo ficará com essa casa respondendo por cima. Ele a ignora e constrói na fileira 4.
wrong-row-even = O bloqueio também cria uma ameaça par. Agora o Amarelo só precisa esperar.
wrong-row-nothing = A ameaça par do Vermelho não deu em nada. Ele teve de jogar embaixo dela, e o Amarelo bloqueia.

edge-start = Punir um mau começo
edge-start-about = O Vermelho começa perto da borda, e o Amarelo joga por cima até o fim.
edge-start-reply = O Vermelho começou perto da borda, o que perde. Só uma resposta vence: junto à peça do Vermelho, do lado do centro.
edge-start-top = Jogar por cima é a única jogada que vence. Isso impede o Vermelho de dominar esta coluna.
edge-start-wait = O Amarelo continua respondendo por cima. Isso não entrega nada e reforça, discretamente, uma linha na fileira 3.
edge-start-block = Aqui, jogar por cima tem mais uma função: bloqueia a linha do Vermelho na fileira 2.
edge-start-threats = Agora os dois lados ameaçam a fileira 2 no centro, então quem jogar primeiro nessa coluna perde. O Amarelo fez as contas: o Vermelho fica sem jogadas primeiro.
edge-start-zugzwang = Só resta o centro, e é a vez do Vermelho.
