lost-to-a-row = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $foe } fez na horizontal.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na horizontal.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $foe } fez na horizontal.
    }
}
lost-to-a-column = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $foe } fez na vertical.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na vertical.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $foe } fez na vertical.
    }
}
lost-to-a-diagonal = { $player ->
    [you] Na jogada { $number }, você não bloqueou o trio que { $foe } fez na diagonal.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } não bloqueou o seu trio na diagonal.
       *[named] Na jogada { $number }, { $player } não bloqueou o trio que { $foe } fez na diagonal.
    }
}
lost-by-playing-under = { $player ->
    [you] Na jogada { $number }, você jogou logo abaixo da casa em que { $foe } faz quatro.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } jogou logo abaixo da casa em que você faz quatro.
       *[named] Na jogada { $number }, { $player } jogou logo abaixo da casa em que { $foe } faz quatro.
    }
}
lost-to-an-open-three = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com um trio aberto.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com um trio aberto.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com um trio aberto.
    }
}
lost-to-a-double-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com uma ameaça dupla.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça dupla.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com uma ameaça dupla.
    }
}
lost-to-stacked-threats = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com ameaças empilhadas.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com ameaças empilhadas.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com ameaças empilhadas.
    }
}
lost-to-a-forcing-run = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com uma série de ameaças.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma série de ameaças.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com uma série de ameaças.
    }
}
lost-to-an-odd-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com uma ameaça ímpar.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça ímpar.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com uma ameaça ímpar.
    }
}
lost-to-an-even-threat = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer com uma ameaça par.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer com uma ameaça par.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer com uma ameaça par.
    }
}
lost-to-following-up = { $player ->
    [you] Na jogada { $number }, você abriu caminho para { $foe } vencer só jogando por cima.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } abriu caminho para você vencer só jogando por cima.
       *[named] Na jogada { $number }, { $player } abriu caminho para { $foe } vencer só jogando por cima.
    }
}
lost-to-a-forced-win = { $player ->
    [you] Na jogada { $number }, você deixou { $foe } forçar a vitória.
   *[named] { $foe ->
        [you] Na jogada { $number }, { $player } deixou você forçar a vitória.
       *[named] Na jogada { $number }, { $player } deixou { $foe } forçar a vitória.
    }
}
lost-with-no-way-out = { $player ->
    [you] { $foe } foi fechando o cerco, e na jogada { $number } você já não tinha saída.
   *[named] { $foe ->
        [you] Você foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
       *[named] { $foe } foi fechando o cerco, e na jogada { $number } { $player } já não tinha saída.
    }
}
lost-after-a-missed-win = { $player ->
    [you] { $moves ->
        [one] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogada, e { $foe } acabou vencendo.
       *[other] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogadas, e { $foe } acabou vencendo.
    }
   *[named] { $foe ->
        [you] { $moves ->
            [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada, e você acabou vencendo.
           *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas, e você acabou vencendo.
        }
       *[named] { $moves ->
           [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada, e { $foe } acabou vencendo.
          *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas, e { $foe } acabou vencendo.
       }
    }
}
missed-a-win-at = { $player ->
    [you] { $moves ->
        [one] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogada.
       *[other] Na jogada { $number }, você deixou passar uma vitória em { $moves } jogadas.
    }
   *[named] { $moves ->
       [one] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogada.
      *[other] Na jogada { $number }, { $player } deixou passar uma vitória em { $moves } jogadas.
   }
}
drawn-after-a-missed-win = { $player ->
    [you] Terminou em empate, mas você teve a vitória na mão na jogada { $number }.
   *[named] Terminou em empate, mas { $player } teve a vitória na mão na jogada { $number }.
}
drawn-with-no-moment = Um empate bem defendido: ninguém deixou passar uma vitória rápida.
no-moment-yet = Até aqui, ninguém deixou passar nem permitiu uma vitória rápida.
ended-in-an-agreed-draw = Os jogadores concordaram com o empate.
key-moments = Momentos-chave
see-key-moments = { $count ->
    [0] Ver os { $count } momentos-chave
    [one] Ver o momento-chave
   *[other] Ver os { $count } momentos-chave
}

idea-missed-block = Faltou bloquear
moment-found = { $player ->
    [you] Jogada { $number }: muito bem!
   *[named] Jogada { $number }: { $player } acertou.
}
moment-played = { $player ->
    [you] Jogada { $number }: você jogou em { $cell }.
   *[named] Jogada { $number }: { $player } jogou em { $cell }.
}
moment-missed = { $player ->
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
lesson-on-this = Fazer a lição sobre isso
take-it-back = Desfazer

tip-own-four = Antes de tudo, procure uma casa em que você faça quatro.
tip-block = Antes de cada jogada, veja o que a última peça do outro lado ameaça. Um trio precisa ser bloqueado logo.
tip-diagonal = Os trios na diagonal são os mais difíceis de notar. A cada peça do outro lado, siga as duas diagonais que passam por ela.
tip-played-under = Antes de jogar uma peça, olhe a casa acima dela. Se ali o outro lado faz quatro, evite essa coluna.
tip-open-three = Bloqueie duas peças alinhadas enquanto há espaço dos dois lados. Com três, já é tarde.
tip-double-threat = Atenção às casas onde duas linhas se cruzam. Uma peça ali cria duas ameaças.
tip-stacked-threats = Uma ameaça que ainda não pode ser jogada é fatal quando a casa de baixo também se torna ameaça. Vigie essa casa de baixo.
tip-forcing-run = Uma ameaça força a resposta. Siga cada uma até o fim e veja que casa o bloqueio abre logo acima.
tip-odd-threat = Conforme o tabuleiro enche, as fileiras ímpares tendem a ficar com o { $side }, que começou. Por isso, um trio do { $side } com a quarta casa na fileira 3 ou 5 costuma vencer no fim.
tip-even-rows = Quem joga sempre por cima fica com as fileiras 2, 4 e 6. Isso favorece o { $other }, então o { $side } precisa de uma ameaça em fileira ímpar para quebrar esse plano.
tip-waiting = Uma ameaça que ainda não pode ser jogada fecha a coluna para o outro lado. Conte quem fica primeiro sem outras jogadas.
praise-four = A casa ficou livre, e você aproveitou.
praise-no-defence = A partir desta jogada, você não deixou defesa.
key-to-the-plan = Os anéis pequenos mostram as casas que serão do Vermelho, e os losangos, as do Amarelo. A estrela faz quatro, e o X é a casa embaixo dela.

back-at-move = De volta à jogada { $number }.
a-better-move = Uma jogada melhor
task-find-the-win = Havia uma vitória rápida aqui. Ache a primeira jogada.
task-keep-the-win = Jogue uma peça que mantenha a vitória.
task-hold-the-draw = Jogue uma peça que segure o empate.
task-stop-it = Jogue uma peça que impeça isso.
task-avoid-the-trap = Aqui, todas as jogadas perdem contra o jogo perfeito. Ache uma que ao menos evite esta armadilha.
try-makes-four = Essa faz quatro.
try-holds = Essa segura o empate, não importa o que o outro lado faça.
try-only-draws = Essa só empata.
try-wins = Essa vence, com jogo perfeito daqui em diante.
try-wins-slowly = Essa também vence, mas há um caminho mais rápido.
try-avoids-the-trap = Essa evita a armadilha e dificulta muito a vitória do outro lado.
try-avoids-the-trap-only = Essa evita a armadilha. Ainda perde contra o jogo perfeito, ao contrário de { $places }.
try-another-column = Tente outra coluna.

against-the-best-defence = Contra a melhor defesa.
practice-begins = Você joga com o { $side }.
practice-swaps-sides = Troque de lado e veja como se faz: agora você joga com o { $side }.
practice-reply = O { $side } jogou em { $cell }.
practice-waiting = O { $side } está escolhendo a defesa…
practice-hint = O caminho mais rápido começa em { $cell }.
practice-won = Você venceu contra a melhor defesa.
practice-let-go = Assim a vitória escapa. Desfaça e tente outra coluna.
played-out-and-won = Muito bem!
