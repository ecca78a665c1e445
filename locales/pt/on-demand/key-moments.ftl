headline-unblocked-row = { $player ->
    [you] Na jogada { $number }, você não bloqueou um trio na horizontal.
   *[named] Na jogada { $number }, { $player } não bloqueou um trio na horizontal.
}
headline-unblocked-column = { $player ->
    [you] Na jogada { $number }, você não bloqueou um trio na vertical.
   *[named] Na jogada { $number }, { $player } não bloqueou um trio na vertical.
}
headline-unblocked-diagonal = { $player ->
    [you] Na jogada { $number }, você não bloqueou um trio na diagonal.
   *[named] Na jogada { $number }, { $player } não bloqueou um trio na diagonal.
}
headline-played-under = { $player ->
    [you] Na jogada { $number }, você jogou logo abaixo de uma casa vencedora.
   *[named] Na jogada { $number }, { $player } jogou logo abaixo de uma casa vencedora.
}
headline-missed-win = { $player ->
    [you] { $moves ->
        [one] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogada.
       *[other] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogadas.
    }
   *[named] { $moves ->
       [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada.
      *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas.
   }
}
headline-open-three = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } fazer um trio com as duas pontas livres.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você fazer um trio com as duas pontas livres.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } fazer um trio com as duas pontas livres.
    }
}
headline-double-threat = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } criar duas ameaças de uma vez.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você criar duas ameaças de uma vez.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } criar duas ameaças de uma vez.
    }
}
headline-stacked-threats = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } pôr uma ameaça em cima de outra.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você pôr uma ameaça em cima de outra.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } pôr uma ameaça em cima de outra.
    }
}
headline-forcing-run = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } vencer com uma ameaça atrás da outra.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você vencer com uma ameaça atrás da outra.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } vencer com uma ameaça atrás da outra.
    }
}
headline-quick-win = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } forçar uma vitória rápida.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você forçar uma vitória rápida.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } forçar uma vitória rápida.
    }
}
headline-easy-plan = { $player ->
    [you] Na jogada { $number }, você deu um plano fácil para { $other_player }.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deu um plano fácil para você.
       *[named] Na jogada { $number }, { $player } deu um plano fácil para { $other_player }.
    }
}
headline-cornered = { $player ->
    [you] { $other_player } foi fechando o cerco, e na jogada { $number } você já não tinha saída.
   *[named] { $other_player ->
        [you] Você foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
       *[named] { $other_player } foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
    }
}
headline-weak-defence = { $player ->
    [you] Sua jogada { $number } foi a que mais enfraqueceu a defesa.
   *[named] A jogada { $number } de { $player } foi a que mais enfraqueceu a defesa.
}
headline-win-to-draw = { $player ->
    [you] Sua jogada { $number } transformou a vitória em empate.
   *[named] A jogada { $number } de { $player } transformou a vitória em empate.
}
headline-win-to-loss = { $player ->
    [you] Sua jogada { $number } transformou a vitória em derrota.
   *[named] A jogada { $number } de { $player } transformou a vitória em derrota.
}
headline-draw-to-loss = { $player ->
    [you] Sua jogada { $number } transformou o empate em derrota.
   *[named] A jogada { $number } de { $player } transformou o empate em derrota.
}

headline-that-decided-it = Foi aí que a partida virou.
headline-lost-since-move = { $player ->
    [you] Você já estava perdendo: a partida virou na sua jogada { $number }.
   *[named] { $player } já estava perdendo: a partida virou quando fez a jogada { $number }.
}
headline-lost-from-the-start = { $player ->
    [you] Você já estava perdendo: com jogo perfeito, o outro lado podia vencer desde o início.
   *[named] { $player } já estava perdendo: com jogo perfeito, o outro lado podia vencer desde o início.
}
headline-already-lost = A essa altura, a partida já estava perdida.

headline-clean-draw = Um empate bem defendido: ninguém chegou a ter a vitória na mão.
headline-no-slips = Nenhum erro até aqui.
headline-agreed-draw = Os jogadores concordaram com o empate.
headline-could-still-win = { $player ->
    [you] Com jogo perfeito, você ainda podia ter vencido.
   *[named] Com jogo perfeito, { $player } ainda podia ter vencido.
}
headline-still-a-draw = Com jogo perfeito, ainda dava empate.
key-moments = Momentos-chave
see-key-moments = { $count ->
    [0] Ver os { $count } momentos-chave
    [one] Ver o momento-chave
   *[other] Ver os { $count } momentos-chave
}

idea-missed-block = Faltou bloquear
idea-missed-win = A vitória escapou
moment-label = { $player ->
    [you] Sua jogada { $number }.
   *[named] Jogada { $number } de { $player }.
}
moment-finish = A vitória começou aqui.
moment-no-escape = Não havia saída.
why-side-wins = { $player ->
    [you] Por que você pode vencer.
   *[named] Por que { $player } pode vencer.
}
why-it-is-drawn = Por que ninguém vence.
find-a-better-move = Achar uma jogada melhor
play-it-out = Jogar até o fim
earlier-moment = Antes: jogada { $number }
later-moment = Depois: jogada { $number }
finish = Concluir
back-to-the-review = Voltar à revisão
show-me = Mostrar
related-lesson = Fazer a lição sobre isso
train-the-opening = Treinar a abertura
take-back-move = Desfazer

tip-own-four = Antes de tudo, procure uma casa em que você faça quatro.
tip-own-threats = Antes de cada jogada, imagine as ameaças que você pode criar. Alguma leva a duas de uma vez?
tip-block = Antes de cada jogada, veja o que a última peça do outro lado ameaça. Um trio precisa ser bloqueado logo.
tip-diagonal = Os trios na diagonal são os mais difíceis de notar. A cada peça do outro lado, siga as duas diagonais que passam por ela.
tip-played-under = Antes de jogar uma peça, olhe a casa acima dela. Se ali o outro lado faz quatro, evite essa coluna.
tip-open-three = Bloqueie duas peças alinhadas enquanto há espaço dos dois lados. Com três, já é tarde.
tip-double-threat = Atenção às casas onde duas linhas se cruzam. Uma peça ali cria duas ameaças.
tip-stacked-threats = Quando o outro lado tem uma ameaça no ar, vigie as casas logo acima e logo abaixo dela. Uma segunda ameaça ali vence.
tip-forcing-run = Antes de cada jogada, imagine as ameaças que o outro lado pode criar. O que ele faria depois do seu bloqueio?
tip-opening = Na abertura, fique nas colunas do meio e ocupe as casas por onde passam mais linhas de quatro.
tip-own-threat = Não jogue embaixo da sua própria ameaça. Evite essa coluna até o outro lado ter de jogar nela.
tip-cell-above = Antes de jogar uma peça, veja se o outro lado quer a casa de cima.
tip-build-odd = Se você começa, prepare uma ameaça na fileira 3 ou 5 e não deixe que bloqueiem essas linhas.
tip-build-even = Se você joga depois, prepare uma ameaça na fileira 2 ou 4 e não deixe que bloqueiem essas linhas.
tip-spoil-odd = Se você joga depois, bloqueie as linhas que terminam na fileira 3 ou 5 enquanto só têm duas peças.
tip-spoil-even = Se você começa, bloqueie cedo as linhas que terminam em fileira par e crie sua ameaça na fileira 3 ou 5.
tip-block-early = Bloqueie uma linha enquanto ela só tem duas peças. Quando a última casa fica no ar, já é tarde.
tip-no-escape = Você se defendeu bem, mas o outro lado não errou. Para poder forçar a vitória, jogue primeiro e comece no centro.
praise-four = A casa ficou livre, e você aproveitou.
praise-no-defence = Daqui em diante, ninguém segurava você.

a-better-move = Uma jogada melhor
a-tougher-defence = Uma defesa mais firme
try-another-column = Tente outra coluna.

play-out-subtitle = Contra o jogo perfeito.
play-out-your-side = Você joga com o { $side }.
play-out-hint = O caminho mais rápido começa na coluna { $column }.
play-out-won = Você venceu contra a melhor defesa.
play-out-win-missed = Desfaça a jogada e tente outra coluna.
play-out-won-heading = Muito bem!
stop-failed = Agora não dá mais para impedir: todas as jogadas perdem. Sua chance foi antes.
swap-sides = Trocar de lado
