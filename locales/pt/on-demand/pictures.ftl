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

first-disc-is-one-defence = A peça 1 é só uma das defesas mais longas.
discs-are-one-defence = As peças de 1 a { $number } mostram só uma das defesas mais longas.
first-play = { $player ->
    [you] Jogue em { $cell }.
   *[named] { $player } joga em { $cell }.
}
if-played = { $player ->
    [you] Se você jogar em { $cell }
   *[named] Se { $player } jogar em { $cell }
}

can-make-four = { $player ->
    [you] Você pode fazer quatro em { $cell }.
   *[named] { $player } pode fazer quatro em { $cell }.
}
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Jogue em { $places }, forçando um bloqueio, e depois em { $cell }.
       *[other] Jogue em { $places }, forçando um bloqueio de cada vez, e depois em { $cell }.
    }
   *[named] { $places ->
        [1] { $player } joga em { $places }, forçando um bloqueio, e depois em { $cell }.
       *[other] { $player } joga em { $places }, forçando um bloqueio de cada vez, e depois em { $cell }.
    }
}
that-threatens-both = Isso ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
that-stacks-threats = Isso ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
threatens-both = { $player ->
    [you] Você ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
   *[named] { $player } ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
}
has-stacked-threats = { $player ->
    [you] Você ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
   *[named] { $player } ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
}

answer-on-top = { $player ->
    [you] Daí em diante, responda por cima de cada peça.
   *[named] Daí em diante, { $player } responde por cima de cada peça.
}
answer-on-top-or-twin = { $player ->
    [you] Daí em diante, responda por cima de cada peça, ou na letra igual ({ $twins }).
   *[named] Daí em diante, { $player } responde por cima de cada peça, ou na letra igual ({ $twins }).
}
play-and-answer = { $player ->
    [you] Jogue em { $cell } e depois responda por cima de cada peça.
   *[named] { $player } joga em { $cell } e depois responde por cima de cada peça.
}
play-and-answer-or-twin = { $player ->
    [you] Jogue em { $cell } e depois responda por cima de cada peça, ou na letra igual ({ $twins }).
   *[named] { $player } joga em { $cell } e depois responde por cima de cada peça, ou na letra igual ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim você só pode jogar em { $second_cell }.
       *[no] A ameaça em { $cell } está em fileira par, e no fim você só pode jogar em { $second_cell }.
    }
   *[named] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim { $foe } só pode jogar em { $second_cell }.
       *[no] A ameaça em { $cell } está em fileira par, e no fim { $foe } só pode jogar em { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim você tem de jogar embaixo dessa estrela ou de outra.
       *[no] A ameaça em { $cell } está em fileira par, e no fim você tem de jogar embaixo dessa estrela ou de outra.
    }
   *[named] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim { $foe } tem de jogar embaixo dessa estrela ou de outra.
       *[no] A ameaça em { $cell } está em fileira par, e no fim { $foe } tem de jogar embaixo dessa estrela ou de outra.
    }
}
filling-makes-four = Isso garante as fileiras pares conforme o tabuleiro enche e, com elas, a linha de quatro em { $cells }.
other-fours-come-late = { $foe ->
    [you] Você só faria quatro tarde demais.
   *[named] { $foe } só faria quatro tarde demais.
}

nobody-can-force-a-win = Nenhum lado pode forçar a vitória.
no-room-for-four = { $player ->
    [you] Você já não tem espaço para fazer quatro.
   *[named] { $player } já não tem espaço para fazer quatro.
}
shut-out = { $player ->
    [you] { $foe } pode estragar todas as suas linhas de quatro jogando por cima, sem nunca jogar embaixo de uma casa com a própria marca.
   *[named] { $foe ->
        [you] Você pode estragar todas as linhas de quatro de { $player } jogando por cima, sem nunca jogar embaixo de uma casa com a sua marca.
       *[named] { $foe } pode estragar todas as linhas de quatro de { $player } jogando por cima, sem nunca jogar embaixo de uma casa com a própria marca.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Suas ameaças ({ $places }) estão em fileiras pares, por isso a falta de jogadas nunca obriga { $foe } a jogar embaixo de uma delas.
       *[yellow] Suas ameaças ({ $places }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga { $foe } a jogar embaixo de uma delas.
    }
   *[named] { $foe ->
        [you] { $side ->
            [red] As ameaças de { $player } ({ $places }) estão em fileiras pares, por isso a falta de jogadas nunca obriga você a jogar embaixo de uma delas.
           *[yellow] As ameaças de { $player } ({ $places }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga você a jogar embaixo de uma delas.
        }
       *[named] { $side ->
            [red] As ameaças de { $player } ({ $places }) estão em fileiras pares, por isso a falta de jogadas nunca obriga { $foe } a jogar embaixo de uma delas.
           *[yellow] As ameaças de { $player } ({ $places }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga { $foe } a jogar embaixo de uma delas.
        }
    }
}
threats-can-be-met = { $player ->
    [you] Você ameaça { $places }, mas há defesa.
   *[named] { $player } ameaça { $places }, mas há defesa.
}

numbered-disc = Peça { $number }: { $side } em { $cell }.
side-gets = { $player ->
    [you] Você fica com { $cells }.
   *[named] { $player } fica com { $cells }.
}
a-four-on = Há uma linha de quatro marcada em { $cells }.

watch-it = Assistir
win-is-far-off = Esta vitória ainda está longe. Você pode ver um jeito de chegar lá.
watch-from-here = Veja um dos caminhos possíveis.
step-plays = { $player ->
    [you] Você joga em { $cell }.
   *[named] { $player } joga em { $cell }.
}
step-threatens = { $player ->
    [you] Você joga em { $cell } e ameaça { $places }.
   *[named] { $player } joga em { $cell } e ameaça { $places }.
}
step-sets-the-plan = { $player ->
    [you] Você joga em { $cell }. Agora as marcas mostram quem fica com cada casa.
   *[named] { $player } joga em { $cell }. Agora as marcas mostram quem fica com cada casa.
}
step-answers = { $player ->
    [you] Você responde em { $cell }.
   *[named] { $player } responde em { $cell }.
}
step-makes-four = { $player ->
    [you] Você faz quatro em { $cell }.
   *[named] { $player } faz quatro em { $cell }.
}
step-blocks = { $player ->
    [you] Você bloqueia { $cell }.
   *[named] { $player } bloqueia { $cell }.
}
step-defends = { $player ->
    [you] Você joga em { $cell }. Nenhuma jogada resiste mais tempo.
   *[named] { $player } joga em { $cell }. Nenhuma jogada resiste mais tempo.
}
step-waits = { $player ->
    [you] Digamos que você jogue em { $cell }.
   *[named] Digamos que { $player } jogue em { $cell }.
}
step-runs-out = { $player ->
    [you] Você joga em { $cell }, pois não pode mais adiar.
   *[named] { $player } joga em { $cell }, pois não pode mais adiar.
}
