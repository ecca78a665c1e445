reason-missed-win = { $player ->
    [you] Você deixou passar a vitória na coluna { $column }.
   *[named] { $player } deixou passar a vitória na coluna { $column }.
}
reason-left-win-open = { $other_player ->
    [you] Isso deixa livre a coluna { $column }, onde você já pode vencer.
   *[named] Isso deixa livre a coluna { $column }, onde { $other_player } já pode vencer.
}
reason-played-under = { $other_player ->
    [you] A peça fica logo abaixo da casa marcada, onde agora você pode vencer.
   *[named] A peça fica logo abaixo da casa marcada, onde agora { $other_player } pode vencer.
}
reason-double-threat = { $other_player ->
    [you] Isso permite uma ameaça dupla: você joga na coluna { $column } e ameaça as duas casas marcadas.
   *[named] Isso permite uma ameaça dupla: { $other_player } joga na coluna { $column } e ameaça as duas casas marcadas.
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
