verdict-unblocked-row = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $other_player } fez na horizontal.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na horizontal.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $other_player } fez na horizontal.
    }
}
verdict-unblocked-column = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $other_player } fez na vertical.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na vertical.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $other_player } fez na vertical.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $other_player } fez na diagonal.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na diagonal.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $other_player } fez na diagonal.
    }
}
verdict-played-under = { $player ->
    [you] Na jogada { $number }, você jogou logo abaixo da casa em que { $other_player } faz quatro.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } jogou logo abaixo da casa em que você faz quatro.
       *[named] Na jogada { $number }, { $player } jogou logo abaixo da casa em que { $other_player } faz quatro.
    }
}
verdict-open-three = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com um trio aberto.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com um trio aberto.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com um trio aberto.
    }
}
verdict-double-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com uma ameaça dupla.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça dupla.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com uma ameaça dupla.
    }
}
verdict-stacked-threats = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com ameaças empilhadas.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com ameaças empilhadas.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com ameaças empilhadas.
    }
}
verdict-forcing-run = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com uma série de ameaças.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma série de ameaças.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com uma série de ameaças.
    }
}
verdict-odd-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com uma ameaça ímpar.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça ímpar.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com uma ameaça ímpar.
    }
}
verdict-even-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer com uma ameaça par.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça par.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer com uma ameaça par.
    }
}
verdict-follow-up = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $other_player } vencer só jogando por cima.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer só jogando por cima.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $other_player } vencer só jogando por cima.
    }
}
verdict-forced-win = { $player ->
    [you] Na jogada { $number }, você deixou { $other_player } forçar a vitória.
   *[named] { $other_player ->
        [you] Na jogada { $number }, { $player } deixou você forçar a vitória.
       *[named] Na jogada { $number }, { $player } deixou { $other_player } forçar a vitória.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } foi fechando o cerco, e na jogada { $number } você já não tinha saída.
   *[named] { $other_player ->
        [you] Você foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
       *[named] { $other_player } foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
    }
}
verdict-missed-win-lost = { $player ->
    [you] { $moves ->
        [one] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogada, e { $other_player } acabou vencendo.
       *[other] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogadas, e { $other_player } acabou vencendo.
    }
   *[named] { $other_player ->
        [you] { $moves ->
            [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada, e você acabou vencendo.
           *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas, e você acabou vencendo.
        }
       *[named] { $moves ->
           [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada, e { $other_player } acabou vencendo.
          *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas, e { $other_player } acabou vencendo.
       }
    }
}
verdict-missed-win = { $player ->
    [you] { $moves ->
        [one] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogada.
       *[other] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogadas.
    }
   *[named] { $moves ->
       [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada.
      *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas.
   }
}
verdict-missed-win-drew = { $player ->
    [you] Terminou em empate, mas você teve a vitória na mão na jogada { $number }.
   *[named] Terminou em empate, mas { $player } teve a vitória na mão na jogada { $number }.
}
verdict-clean-draw = Um empate bem defendido: ninguém deixou passar uma vitória rápida.
verdict-none-yet = Até aqui, ninguém deixou passar nem permitiu uma vitória rápida.
verdict-agreed-draw = Os jogadores concordaram com o empate.
key-moments = Momentos-chave
see-key-moments = { $count ->
    [0] Ver os { $count } momentos-chave
    [one] Ver o momento-chave
   *[other] Ver os { $count } momentos-chave
}

idea-missed-block = Faltou bloquear
moment-good-move = { $player ->
    [you] Jogada { $number }: muito bem!
   *[named] Jogada { $number }: { $player } acertou.
}
moment-played = { $player ->
    [you] Jogada { $number }: você jogou em { $cell }.
   *[named] Jogada { $number }: { $player } jogou em { $cell }.
}
moment-missed-win = { $player ->
    [you] Jogada { $number }: você não viu a vitória em { $moves }.
   *[named] Jogada { $number }: { $player } não viu a vitória em { $moves }.
}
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
take-back-move = Desfazer

tip-own-four = Antes de tudo, procure uma casa em que você faça quatro.
tip-block = Antes de cada jogada, veja o que a última peça do outro lado ameaça. Um trio precisa ser bloqueado logo.
tip-diagonal = Os trios na diagonal são os mais difíceis de notar. A cada peça do outro lado, siga as duas diagonais que passam por ela.
tip-played-under = Antes de jogar uma peça, olhe a casa acima dela. Se ali o outro lado faz quatro, evite essa coluna.
tip-open-three = Bloqueie duas peças alinhadas enquanto há espaço dos dois lados. Com três, já é tarde.
tip-double-threat = Atenção às casas onde duas linhas se cruzam. Uma peça ali cria duas ameaças.
tip-stacked-threats = Uma ameaça que ainda não pode ser jogada é fatal quando a casa de baixo também se torna ameaça. Vigie essa casa de baixo.
tip-forcing-run = Uma ameaça força a resposta. Siga cada uma até o fim e veja que casa o bloqueio abre logo acima.
tip-odd-threat = Conforme o tabuleiro enche, as fileiras ímpares tendem a ficar com o { $side }, que começou. Por isso, um trio do { $side } com a quarta casa na fileira 3 ou 5 costuma vencer no fim.
tip-even-rows = Quem joga sempre por cima fica com as fileiras 2, 4 e 6. Isso favorece o { $other_side }, então o { $side } precisa de uma ameaça em fileira ímpar para quebrar esse plano.
tip-zugzwang = Uma ameaça que ainda não pode ser jogada fecha a coluna para o outro lado. Conte quem fica primeiro sem outras jogadas.
praise-four = A casa ficou livre, e você aproveitou.
praise-no-defence = A partir desta jogada, você não deixou defesa.
plan-legend = Os anéis pequenos mostram as casas que serão do Vermelho, e os losangos, as do Amarelo. A estrela faz quatro, e o X é a casa embaixo dela.

back-at-move = De volta à jogada { $number }.
a-better-move = Uma jogada melhor
task-find-the-win = Havia uma vitória rápida aqui. Ache a primeira jogada.
task-keep-the-win = Jogue uma peça que mantenha a vitória.
task-hold-the-draw = Jogue uma peça que segure o empate.
task-stop-the-threat = Jogue uma peça que impeça isso.
task-avoid-the-trap = Aqui, todas as jogadas perdem contra o jogo perfeito. Ache uma que ao menos evite esta armadilha.
attempt-makes-four = Essa faz quatro.
attempt-holds-draw = Essa segura o empate, não importa o que o outro lado faça.
attempt-only-draws = Essa só empata.
attempt-wins = Essa vence, com jogo perfeito daqui em diante.
attempt-wins-slowly = Essa também vence, mas há um caminho mais rápido.
attempt-avoids-trap = Essa evita a armadilha e dificulta muito a vitória do outro lado.
attempt-avoids-trap-but-loses = Essa evita a armadilha. Ainda perde contra o jogo perfeito, ao contrário de { $cell_list }.
try-another-column = Tente outra coluna.

play-out-subtitle = Contra a melhor defesa.
play-out-your-side = Você joga com o { $side }.
play-out-swaps-sides = Troque de lado e veja como se faz: agora você joga com o { $side }.
play-out-reply = O { $side } jogou em { $cell }.
play-out-thinking = O { $side } está escolhendo a defesa…
play-out-hint = O caminho mais rápido começa em { $cell }.
play-out-won = Você venceu contra a melhor defesa.
play-out-win-missed = Assim a vitória escapa. Desfaça e tente outra coluna.
play-out-won-heading = Muito bem!
