minimax = Minimax
lab-bad-depth = A profundidade deve ser um número inteiro de 1 a { $limit }. Vamos usar { $depth }.
lab-bad-seed = A semente deve ser um número inteiro de 0 a { $value }. Vamos usar 0.
lab-plays = { $name } joga na coluna { $column }.
lab-to-move = O { $side } joga e busca o maior valor.
lab-legend = Cada coluna mostra o valor do minimax e, abaixo, o resultado exato do solucionador. “Vit. 3” é vitória no terceiro lance, e “Der.” é derrota. Primeira vez aqui? { $slot }.
lab-guide-link = Leia como funciona
positions-visited = { $count ->
    [0] { NUMBER($count) } posições
    [one] { NUMBER($count) } posição
   *[other] { NUMBER($count) } posições
}
grouped-number = { NUMBER($count) }

score-win = Vit. { $ply }
score-loss = Der. { $ply }
score-at-most = no máximo { $score }
score-at-least = no mínimo { $score }

column-score = Coluna { $column }: valor do minimax, { $score }
column-score-with-solver = Coluna { $column }: valor do minimax, { $score }; segundo o solucionador, { $forecast }

minimax-chooses = Na profundidade { $depth }, o minimax escolhe a coluna { $column }, com valor { $score }.
tie-by-centre = { $count ->
    [one] Há { $count } coluna com esse valor, e essa é a mais próxima do centro.
   *[other] Há { $count } colunas com esse valor, e essa é a mais próxima do centro.
}
tie-by-seed = { $count ->
    [one] Há { $count } coluna com esse valor, e a semente da partida escolheu essa.
   *[other] Há { $count } colunas com esse valor, e a semente da partida escolheu essa.
}
minimax-draw-not-win = Ele não vê que ela empata, enquanto a coluna { $better } vence.
minimax-loss-not-win = Ele não vê que ela perde, enquanto a coluna { $better } vence.
minimax-loss-not-draw = Ele não vê que ela perde, enquanto a coluna { $better } empata.
every-column-loses = O solucionador diz que todas as colunas perdem.
solver-agrees-win = O solucionador confirma que ela mantém a vitória.
solver-agrees-draw = O solucionador confirma que ela mantém o empate.
classic-wins = O Clássico joga na coluna { $column }, pela primeira regra: vencer agora.
classic-blocks = O Clássico joga na coluna { $column }, pela segunda regra: bloquear uma vitória.
classic-plays-centre = O Clássico joga na coluna { $column }, pela terceira regra: se não há como vencer nem o que bloquear, jogar o mais perto possível do centro.
how-expert-chooses = O Especialista pede ao solucionador todas as vitórias e derrotas em até 18 lances.
how-perfect-chooses = O Perfeito só segue o solucionador.
how-level-chooses = { $ply ->
    [0] { $opponent } vê { $ply } lances à frente, mas só nas linhas que notou.
    [one] { $opponent } vê { $ply } lance à frente, mas só nas linhas que notou.
   *[other] { $opponent } vê { $ply } lances à frente, mas só nas linhas que notou.
}
how-solver-level-chooses = { $ply ->
    [one] { $opponent } pede ao solucionador todas as vitórias e derrotas em até { $ply } lance. Se as colunas parecem iguais, joga no seu estilo.
   *[other] { $opponent } pede ao solucionador todas as vitórias e derrotas em até { $ply } lances. Se as colunas parecem iguais, joga no seu estilo.
}
level-wins = Viu que a coluna { $column } vence.
level-blocks = Viu uma ameaça e a bloqueou na coluna { $column }.
level-follows-habit = A coluna { $column } é uma jogada típica deste adversário: “{ $name }”.
level-evaluates = Achou que a coluna { $column } era a melhor.
overlooked-own-win = Não notou que podia vencer na coluna { $column }.
overlooked-threat = Não notou a ameaça na coluna { $column }.
overlooked-win-above = Não notou que o outro lado vence por cima dessa peça.
solver-quickest-win = { $moves ->
    [one] A coluna { $column } vence de imediato.
   *[other] A coluna { $column } vence em { $moves } jogadas, e nenhuma vence mais cedo.
}
solver-slowest-loss = { $moves ->
    [one] Todas as colunas perdem na próxima jogada, então a coluna { $column } é tão boa quanto as outras.
   *[other] Todas as colunas perdem. Com a coluna { $column }, isso leva { $moves } jogadas, e nenhuma resiste mais.
}
solver-draw = A coluna { $column } empata, e nenhuma faz melhor.
solver-found-nothing = Não viu nenhuma, então escolheu a coluna { $column }, que tem o valor mais alto no minimax de profundidade 5.
solver-found-losses = { $count ->
    [one] Não viu nenhuma vitória, mas viu que a coluna { $columns } perde. Das restantes, escolheu a coluna { $column }, que tem o valor mais alto no minimax de profundidade 5.
   *[other] Não viu nenhuma vitória, mas viu que as colunas { $columns } perdem. Das restantes, escolheu a coluna { $column }, que tem o valor mais alto no minimax de profundidade 5.
}
minimax-comparison = { $same ->
    [yes] Os números são os do minimax na profundidade { $depth }, para comparar. Ele também escolheria a coluna { $column }.
   *[no] Os números são os do minimax na profundidade { $depth }, para comparar. Ele escolheria a coluna { $column }.
}

tree-expected-line = As estrelas marcam as jogadas que ele prevê: { $digits }.
tree-played-line = A estrela está na coluna que foi jogada. A partir daí, o minimax prevê as colunas { $digits }.
tree-detail = Abra um nó para ver as jogadas abaixo dele. Cada coluna do topo tem sua própria busca, por isso o valor dela é exato. A poda começa mais abaixo.
ply-number = Lance { $ply }
tree-ply-searching = { $best ->
    [yes] É a vez do { $side }, que escolhe o maior destes valores.
   *[no] É a vez do { $side }, que escolhe o menor destes valores.
}
tree-ply-done = { $best ->
    [yes] É a vez do { $side }, que escolhe o maior destes valores: { $bound }.
   *[no] É a vez do { $side }, que escolhe o menor destes valores: { $bound }.
}
why-pruned = { $best ->
    [yes] Aqui o { $side } consegue no mínimo { $score }, e o { $other_side } já pode limitar o valor a { $bound } com uma escolha anterior. O { $other_side } não ganha nada vindo por aqui, então as outras colunas são podadas.
   *[no] Aqui o { $side } pode limitar o valor a { $score }, e o { $other_side } já consegue { $bound } com uma escolha anterior. O { $other_side } não ganha nada vindo por aqui, então as outras colunas são podadas.
}
node-plays = Col. { $column }
node-won = O { $side } venceu
node-evaluated = Avaliada. Vez do { $side }
node-max-or-min = { $best ->
    [yes] { $side } escolhe o maior
   *[no] { $side } escolhe o menor
}

leaf-won = O { $side } faz quatro em linha no lance { $ply }, o que vale mais que qualquer avaliação. Quanto mais cedo vem a vitória, mais ela vale.
leaf-weights = Uma casa vazia vale { $three_weight } por linha de três peças em que está, e { $two_weight } por linha de duas.
leaf-side-total = O { $side } tem { $sum }: { $cells }.
leaf-side-zero = O { $side } tem 0: nenhuma oportunidade.
leaf-score = O valor é { $sum } − { $other_sum } = { $score }.

steps-full-depth = A busca na profundidade { $depth }, passo a passo.
steps-reduced-depth = A mesma busca, reduzida à profundidade { $depth }, passo a passo.
stack-no-score = { $side }: ainda sem valor
stack-trying = { $side }, testando a coluna { $column }: ainda sem valor
stack-scored = { $best ->
    [yes] { $side }: melhor até agora, { $score }
   *[no] { $side }: pior até agora, { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side }, testando a coluna { $column }: melhor até agora, { $score }
   *[no] { $side }, testando a coluna { $column }: pior até agora, { $score }
}
search-step-start = É a vez do { $side }, que vai dar um valor a cada coluna, uma a uma.
search-step-try = O { $side } testa a coluna { $column }.
search-step-game-over = Isso encerra a partida: { $score }.
search-step-evaluate = A busca para aqui e avalia esta posição: { $score }.
search-step-return = { $best ->
    [yes] O { $side } escolhe a resposta de maior valor, então a coluna { $column } vale { $bound }.
   *[no] O { $side } escolhe a resposta de menor valor, então a coluna { $column } vale { $bound }.
}
search-step-end = Todas as colunas têm seu valor, e o { $side } escolhe o maior: { $score }.

match-continues = Eles continuam a partir do tabuleiro acima.
write-a-bot = Crie seu próprio bot e descubra o rating dele
match-first-move = O { $side } joga primeiro.
match-played = { $side ->
    [red] { $opponent } (vermelho) jogou na coluna { $column }.
   *[yellow] { $opponent } (amarelo) jogou na coluna { $column }.
}
match-won = { $side ->
    [red] { $opponent } (vermelho) jogou na coluna { $column } e venceu.
   *[yellow] { $opponent } (amarelo) jogou na coluna { $column } e venceu.
}
match-drew = { $side ->
    [red] { $opponent } (vermelho) jogou na coluna { $column }, e deu empate.
   *[yellow] { $opponent } (amarelo) jogou na coluna { $column }, e deu empate.
}

example-needs-depth-5 = Três lances falham, cinco acertam
example-fails-depth-5 = Três e cinco falham
example-prunes-most = Onde a poda poupa mais
pruning-chart-heading = O que a poda poupa
pruning-chart-detail = Posições visitadas em cada profundidade, até a que você escolheu. Cada lance multiplica o trabalho, por isso a escala é logarítmica.
depth = Profund.
without-pruning = Sem poda
with-pruning = Com poda
resume-counting = Continuar a contar
stop-counting = Parar de contar
choose-one = Escolha uma…
example-position = Posição de exemplo
alpha-beta = Poda alfa-beta
centre-first = Testar o centro primeiro
lab-undo = Desfazer
leaf-drawn = O tabuleiro encheu sem nenhuma linha, o que vale 0.
evaluation-heading = A avaliação
lab-game-over = A partida acabou.
stopped = Busca parada.
searching = Buscando…
lab-game-over-detail = Desfaça uma jogada para ver uma busca.
columns-scored = Colunas avaliadas
run = Iniciar
stop = Parar
step-through-search = Passo a passo
pause-the-search = Pausar a busca
run-the-search = Deixar correr
tree-heading = A árvore
node-pruned = podada
node-unsearched = não explorada
node-drawn = empate
match-heading = Assista a dois adversários
pause = Pausar
match-start = Assistir
match-step = Avançar
restart = Reiniciar
