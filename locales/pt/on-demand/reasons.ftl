reason-missed-win = { $player ->
    [you] Você deixou passar a vitória em { $cell }.
   *[named] { $player } deixou passar a vitória em { $cell }.
}
reason-left-win-open = { $player ->
    [you] Você deixou livre a casa { $cell }, onde { $other_player } já pode vencer.
   *[named] { $other_player ->
        [you] { $player } deixou livre a casa { $cell }, onde você já pode vencer.
       *[named] { $player } deixou livre a casa { $cell }, onde { $other_player } já pode vencer.
    }
}
reason-played-under = { $player ->
    [you] Você jogou embaixo de { $cell }, onde agora { $other_player } pode vencer.
   *[named] { $other_player ->
        [you] { $player } jogou embaixo de { $cell }, onde agora você pode vencer.
       *[named] { $player } jogou embaixo de { $cell }, onde agora { $other_player } pode vencer.
    }
}
reason-double-threat = { $player ->
    [you] Você permitiu uma ameaça dupla: { $other_player } joga na coluna { $reply } e ameaça { $cell } e { $second_cell } de uma vez.
   *[named] { $other_player ->
        [you] { $player } permitiu uma ameaça dupla: você joga na coluna { $reply } e ameaça { $cell } e { $second_cell } de uma vez.
       *[named] { $player } permitiu uma ameaça dupla: { $other_player } joga na coluna { $reply } e ameaça { $cell } e { $second_cell } de uma vez.
    }
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [one] Agora você pode forçar a vitória em { $moves } jogada.
       *[other] Agora você pode forçar a vitória em { $moves } jogadas.
    }
   *[named] { $moves ->
        [one] Agora { $other_player } pode forçar a vitória em { $moves } jogada.
       *[other] Agora { $other_player } pode forçar a vitória em { $moves } jogadas.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [one] Você podia ter forçado a vitória em { $moves } jogada.
       *[other] Você podia ter forçado a vitória em { $moves } jogadas.
    }
   *[named] { $moves ->
        [one] { $player } podia ter forçado a vitória em { $moves } jogada.
       *[other] { $player } podia ter forçado a vitória em { $moves } jogadas.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Para você, a melhor era a coluna { $columns }.
       *[other] Para você, as melhores eram as colunas { $columns }.
    }
   *[named] { $columns ->
        [1] Para { $player }, a melhor era a coluna { $columns }.
       *[other] Para { $player }, as melhores eram as colunas { $columns }.
    }
}
best-play-draws = Empate com jogo perfeito.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] Você venceu.
        [one] Você vence em { $moves } jogada.
       *[other] Você vence em { $moves } jogadas.
    }
   *[named] { $moves ->
        [0] { $player } venceu.
        [one] { $player } vence em { $moves }.
       *[other] { $player } vence em { $moves }.
    }
}
