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

sample-defence-one-disc = A peça 1 é só uma das defesas mais longas.
sample-defence-discs = As peças de 1 a { $number } mostram só uma das defesas mais longas.
first-winning-move = { $player ->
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
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Jogue em { $cell_list }, forçando um bloqueio, e depois em { $cell }.
       *[other] Jogue em { $cell_list }, forçando um bloqueio de cada vez, e depois em { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } joga em { $cell_list }, forçando um bloqueio, e depois em { $cell }.
       *[other] { $player } joga em { $cell_list }, forçando um bloqueio de cada vez, e depois em { $cell }.
    }
}
makes-double-threat = Isso ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
makes-stacked-threats = Isso ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
has-double-threat = { $player ->
    [you] Você ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
   *[named] { $player } ameaça { $cell } e { $second_cell }, e só é possível bloquear uma.
}
has-stacked-threats = { $player ->
    [you] Você ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
   *[named] { $player } ameaça { $cell } e, logo acima, { $second_cell }. Bloquear a primeira abre a segunda.
}

follow-up = { $player ->
    [you] Daí em diante, responda por cima de cada peça.
   *[named] Daí em diante, { $player } responde por cima de cada peça.
}
follow-up-with-pairs = { $player ->
    [you] Daí em diante, responda por cima de cada peça, ou na letra igual ({ $pairs }).
   *[named] Daí em diante, { $player } responde por cima de cada peça, ou na letra igual ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Jogue em { $cell } e depois responda por cima de cada peça.
   *[named] { $player } joga em { $cell } e depois responde por cima de cada peça.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Jogue em { $cell } e depois responda por cima de cada peça, ou na letra igual ({ $pairs }).
   *[named] { $player } joga em { $cell } e depois responde por cima de cada peça, ou na letra igual ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim você só pode jogar em { $second_cell }.
       *[no] A ameaça em { $cell } está em fileira par, e no fim você só pode jogar em { $second_cell }.
    }
   *[named] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim { $other_player } só pode jogar em { $second_cell }.
       *[no] A ameaça em { $cell } está em fileira par, e no fim { $other_player } só pode jogar em { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim você tem de jogar embaixo dessa estrela ou de outra.
       *[no] A ameaça em { $cell } está em fileira par, e no fim você tem de jogar embaixo dessa estrela ou de outra.
    }
   *[named] { $odd ->
        [yes] A ameaça em { $cell } está em fileira ímpar, e no fim { $other_player } tem de jogar embaixo dessa estrela ou de outra.
       *[no] A ameaça em { $cell } está em fileira par, e no fim { $other_player } tem de jogar embaixo dessa estrela ou de outra.
    }
}
follow-up-makes-four = Isso garante as fileiras pares conforme o tabuleiro enche e, com elas, a linha de quatro em { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Você só faria quatro tarde demais.
   *[named] { $other_player } só faria quatro tarde demais.
}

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
    [you] { $side ->
        [red] Suas ameaças ({ $cell_list }) estão em fileiras pares, por isso a falta de jogadas nunca obriga { $other_player } a jogar embaixo de uma delas.
       *[yellow] Suas ameaças ({ $cell_list }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga { $other_player } a jogar embaixo de uma delas.
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] As ameaças de { $player } ({ $cell_list }) estão em fileiras pares, por isso a falta de jogadas nunca obriga você a jogar embaixo de uma delas.
           *[yellow] As ameaças de { $player } ({ $cell_list }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga você a jogar embaixo de uma delas.
        }
       *[named] { $side ->
            [red] As ameaças de { $player } ({ $cell_list }) estão em fileiras pares, por isso a falta de jogadas nunca obriga { $other_player } a jogar embaixo de uma delas.
           *[yellow] As ameaças de { $player } ({ $cell_list }) estão em fileiras ímpares de uma só coluna, por isso a falta de jogadas nunca obriga { $other_player } a jogar embaixo de uma delas.
        }
    }
}
threats-defensible = { $player ->
    [you] Você ameaça { $cell_list }, mas há defesa.
   *[named] { $player } ameaça { $cell_list }, mas há defesa.
}

numbered-disc = Peça { $number }: { $side } em { $cell }.
side-gets-cells = { $player ->
    [you] Você fica com { $cells }.
   *[named] { $player } fica com { $cells }.
}
marked-four = Há uma linha de quatro marcada em { $cells }.

playback-start = Assistir
playback-long-win = Esta vitória ainda está longe. Você pode ver um jeito de chegar lá.
playback-intro = Veja um dos caminhos possíveis.
playback-plays = { $player ->
    [you] Você joga em { $cell }.
   *[named] { $player } joga em { $cell }.
}
playback-threatens = { $player ->
    [you] Você joga em { $cell } e ameaça { $cell_list }.
   *[named] { $player } joga em { $cell } e ameaça { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] Você joga em { $cell }. Agora as marcas mostram quem fica com cada casa.
   *[named] { $player } joga em { $cell }. Agora as marcas mostram quem fica com cada casa.
}
playback-replies = { $player ->
    [you] Você responde em { $cell }.
   *[named] { $player } responde em { $cell }.
}
playback-makes-four = { $player ->
    [you] Você faz quatro em { $cell }.
   *[named] { $player } faz quatro em { $cell }.
}
playback-blocks = { $player ->
    [you] Você bloqueia { $cell }.
   *[named] { $player } bloqueia { $cell }.
}
playback-defends = { $player ->
    [you] Você joga em { $cell }. Nenhuma jogada resiste mais tempo.
   *[named] { $player } joga em { $cell }. Nenhuma jogada resiste mais tempo.
}
playback-waiting-move = { $player ->
    [you] Digamos que você jogue em { $cell }.
   *[named] Digamos que { $player } jogue em { $cell }.
}
playback-zugzwang = { $player ->
    [you] Você joga em { $cell }, pois não pode mais adiar.
   *[named] { $player } joga em { $cell }, pois não pode mais adiar.
}
