idea-four = Quatro em linha
idea-played-under = Jogar embaixo da ameaça
idea-open-three = Um trio aberto
idea-double-threat = Uma ameaça dupla
idea-stacked-threats = Ameaças empilhadas
idea-forcing-run = Uma série de ameaças
idea-odd-threat = Uma ameaça ímpar
idea-even-threat = Uma ameaça par
idea-follow-up = Jogar por cima
idea-draw = Um empate
idea-opening = A abertura

move-makes-four = A coluna { $column } faz quatro.
move-wins = A coluna { $column } mantém a vitória.
move-draws = A coluna { $column } segura o empate.
move-holds-out = Aqui, todas as jogadas perdem contra o jogo perfeito, mas a coluna { $column } resiste bem.
move-wins-slowly = A coluna { $column } ainda vence, mas há um caminho mais rápido.
move-loses-sooner = A partida já estava perdida, mas a coluna { $column } perde mais cedo.
move-gives-up-win = A coluna { $column } transforma a vitória em empate.
move-turns-win-into-loss = A coluna { $column } transforma a vitória em derrota.
move-turns-draw-into-loss = A coluna { $column } transforma o empate em derrota.

effect-makes-threat = Essa peça cria uma ameaça na fileira { $row }.
effect-blocks = { $player ->
    [you] Essa peça bloqueia a linha de quatro que você queria.
   *[named] Essa peça bloqueia a linha de quatro que { $player } queria.
}
effect-takes-key-cell = { $player ->
    [you] Essa peça ocupa a casa que você queria.
   *[named] Essa peça ocupa a casa que { $player } queria.
}
effect-builds = Essa peça reforça a linha vencedora.
effect-keeps-closed = { $player ->
    [you] Isso impede você de chegar à casa marcada na coluna { $column }.
   *[named] Isso impede { $player } de chegar à casa marcada na coluna { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] Essa peça fica logo abaixo da sua própria ameaça, que assim é bloqueada.
   *[named] Com essa peça, { $player } joga logo abaixo da própria ameaça, que assim é bloqueada.
}
effect-opens-cell = { $player ->
    [you] Essa peça deixa você chegar à casa de cima.
   *[named] Essa peça deixa { $player } chegar à casa de cima.
}

open-lines-more = Os números mostram de quantas linhas de quatro cada casa pode fazer parte. Esta jogada tem { $count }, e uma mais fraca só { $number }.
open-lines-fewer = Os números mostram de quantas linhas de quatro cada casa pode fazer parte. Esta jogada só tem { $count }, e uma melhor tem { $number }.

defence-danger = { $player ->
    [you] Você quer a linha destacada.
   *[named] { $player } quer a linha destacada.
}
defence-chance = { $player ->
    [you] Com uma jogada melhor, você teria feito a linha destacada.
   *[named] Com uma jogada melhor, { $player } teria feito a linha destacada.
}
defence-at-once = { $other_player ->
    [you] Agora você a bloqueia na coluna { $column }.
   *[named] Agora { $other_player } a bloqueia na coluna { $column }.
}
defence-by-zugzwang = { $player ->
    [you] Agora você fica sem jogadas seguras primeiro e tem de deixar { $other_player } bloquear.
   *[named] { $other_player ->
        [you] Agora { $player } fica sem jogadas seguras primeiro e tem de deixar você bloquear.
       *[named] Agora { $player } fica sem jogadas seguras primeiro e tem de deixar { $other_player } bloquear.
    }
}
defence-in-time = { $other_player ->
    [you] Agora você tem tempo de bloqueá-la.
   *[named] Agora { $other_player } tem tempo de bloqueá-la.
}

can-make-four = { $player ->
    [you] Você pode fazer quatro na coluna { $column }.
   *[named] { $player } pode fazer quatro na coluna { $column }.
}
first-winning-move = { $player ->
    [you] Você joga na coluna { $column }.
   *[named] { $player } joga na coluna { $column }.
}
makes-double-threat = Isso ameaça as duas estrelas, e só é possível bloquear uma.
makes-stacked-threats = Isso ameaça as duas estrelas, e bloquear a de baixo abre a de cima.
follow-the-run = Siga os números: cada ameaça força um bloqueio, até surgirem duas de uma vez.
has-double-threat = { $player ->
    [you] Você ameaça as duas estrelas, e só é possível bloquear uma.
   *[named] { $player } ameaça as duas estrelas, e só é possível bloquear uma.
}
has-stacked-threats = { $player ->
    [you] Você ameaça as duas estrelas, e bloquear a de baixo abre a de cima.
   *[named] { $player } ameaça as duas estrelas, e bloquear a de baixo abre a de cima.
}

plan-needs-cells = { $player ->
    [you] { $count ->
        [1] Você só precisa da casa marcada.
       *[other] Você precisa das casas marcadas.
    }
   *[named] { $count ->
        [1] { $player } só precisa da casa marcada.
       *[other] { $player } precisa das casas marcadas.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] Você não pode jogar embaixo dela com segurança, e vai ficar sem outras jogadas primeiro.
       *[other] Se jogar embaixo de uma, você a entrega, e vai ficar sem outras jogadas primeiro.
    }
   *[named] { $count ->
        [1] { $other_player } não pode jogar embaixo dela com segurança, e vai ficar sem outras jogadas primeiro.
       *[other] { $other_player } vai ficar sem outras jogadas primeiro e terá de jogar embaixo delas.
    }
}
plan-starts-with = { $player ->
    [you] Você joga na coluna { $column }, em busca da linha destacada.
   *[named] { $player } joga na coluna { $column }, em busca da linha destacada.
}
plan-aims-for = { $player ->
    [you] Você busca a linha destacada.
   *[named] { $player } busca a linha destacada.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] Com jogo perfeito, isso acaba em uma ameaça na fileira { $row }, e você fica sem jogadas seguras primeiro.
   *[named] Com jogo perfeito, isso acaba em uma ameaça na fileira { $row }, e { $other_player } fica sem jogadas seguras primeiro.
}
plan-ends-in-follow-up = { $player ->
    [you] Com jogo perfeito, você fica com essas casas conforme o tabuleiro enche, jogando quase sempre por cima.
   *[named] Com jogo perfeito, { $player } fica com essas casas conforme o tabuleiro enche, jogando quase sempre por cima.
}
plan-ends-in-two-threats = { $other_player ->
    [you] Com jogo perfeito, isso acaba em duas ameaças de uma vez, e você só pode bloquear uma.
   *[named] Com jogo perfeito, isso acaba em duas ameaças de uma vez, e { $other_player } só pode bloquear uma.
}
try-to-stop-it = Tentar impedir
show-the-proof = Ver a prova

proof-sample-line = As peças numeradas vêm primeiro. São um dos jeitos de resistir ao máximo.
proof-numbered-first = As peças numeradas vêm primeiro.
proof-ends-in-two-threats = A última ameaça as duas estrelas.
follow-up = { $player ->
    [you] Daí em diante, você responde por cima de cada peça.
   *[named] Daí em diante, { $player } responde por cima de cada peça.
}
follow-up-with-pairs = { $player ->
    [you] Daí em diante, você responde por cima de cada peça, ou na letra igual.
   *[named] Daí em diante, { $player } responde por cima de cada peça, ou na letra igual.
}
proof-zugzwang = { $other_player ->
    [you] No fim, você tem de jogar em um X, logo abaixo de uma estrela.
   *[named] No fim, { $other_player } tem de jogar em um X, logo abaixo de uma estrela.
}
proof-even-rows = Isso garante as fileiras pares conforme o tabuleiro enche e, com elas, a linha destacada.
opponent-fours-too-late = { $other_player ->
    [you] Você só faria quatro tarde demais.
   *[named] { $other_player } só faria quatro tarde demais.
}
plan-legend = Os anéis pequenos são as casas que ficam com o Vermelho, e os losangos, as do Amarelo.

nobody-can-force-a-win = Nenhum lado pode forçar a vitória.
no-room-for-four = { $player ->
    [you] Você já não tem espaço para fazer quatro.
   *[named] { $player } já não tem espaço para fazer quatro.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } pode estragar todas as suas linhas de quatro jogando por cima, sem nunca jogar embaixo de uma casa com a própria marca.
   *[named] { $other_player ->
        [you] Você pode estragar todas as linhas de quatro de { $player } jogando por cima, sem nunca jogar embaixo de uma casa com a sua marca.
       *[named] { $other_player } pode estragar todas as linhas de quatro de { $player } jogando por cima, sem nunca jogar embaixo de uma casa com a própria marca.
    }
}
threats-on-wrong-rows = { $player ->
    [you] Suas ameaças marcadas estão nas fileiras erradas, por isso o outro lado nunca terá de jogar embaixo delas.
   *[named] As ameaças marcadas de { $player } estão nas fileiras erradas, por isso o outro lado nunca terá de jogar embaixo delas.
}
threats-defensible = { $player ->
    [you] Há defesa contra as suas ameaças marcadas.
   *[named] Há defesa contra as ameaças marcadas de { $player }.
}

spoken-four = Há uma linha de quatro destacada para o { $side }: { $cells }.
spoken-four-needs = Ela ainda precisa de: { $cells }.
spoken-disc = Peça { $number }: { $side } na coluna { $column }, fileira { $row }.
spoken-owner = O { $side } fica com: { $cells }.
spoken-twins = Estas casas têm a mesma letra: { $cells }.
spoken-threat = O { $side } tem uma ameaça na coluna { $column }, fileira { $row }.

playback-start = Assistir
playback-intro = Veja um dos caminhos possíveis.
playback-plays = { $player ->
    [you] Você joga na coluna { $column }.
   *[named] { $player } joga na coluna { $column }.
}
playback-on-top = { $player ->
    [you] Você responde por cima, na coluna { $column }.
   *[named] { $player } responde por cima, na coluna { $column }.
}
playback-threatens = { $player ->
    [you] Você joga na coluna { $column } e cria uma ameaça na fileira { $row }.
   *[named] { $player } joga na coluna { $column } e cria uma ameaça na fileira { $row }.
}
playback-plays-under = { $player ->
    [you] Você joga na coluna { $column }, logo abaixo de uma ameaça.
   *[named] { $player } joga na coluna { $column }, logo abaixo de uma ameaça.
}
playback-blocks = { $player ->
    [you] Você bloqueia na coluna { $column }.
   *[named] { $player } bloqueia na coluna { $column }.
}
playback-makes-four = { $player ->
    [you] Você faz quatro na coluna { $column }.
   *[named] { $player } faz quatro na coluna { $column }.
}

task-find-the-win = Há uma vitória rápida aqui. Encontre-a.
task-keep-the-win = Daqui você pode vencer. Ache uma jogada que mantenha a vitória.
task-hold-the-draw = Com jogo perfeito, dá empate. Ache uma jogada que segure o empate.
task-hold-out = Aqui, todas as jogadas perdem contra o jogo perfeito. Ache a que resiste mais.
attempt-misses-four = A coluna { $column } não faz quatro, mas há outra que faz.
attempt-misses-win = { $moves ->
    [one] Outra coluna vence em { $moves } jogada.
   *[other] Outra coluna vence em { $moves } jogadas.
}
attempt-makes-four = Essa faz quatro.
