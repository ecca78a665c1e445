nudge-threatened = { $foe } tem uma ameaça.
nudge-double-threat-looms = Cuidado, ou { $foe } faz uma ameaça dupla.
hint-again = Toque de novo em Dica para ver a jogada.
hint-wins = A coluna { $column } vence agora.
hint-threatens-twice = A coluna { $column } ameaça { $cell } e { $second_cell } de uma vez.
hint-blocks = A coluna { $column } impede { $foe } de fazer quatro em { $cell }.
hint-only-draw = A coluna { $column } é a única que não perde.
hint-only-win = A coluna { $column } é a única que vence.
hint-safe = A coluna { $column } é segura.
hint-quickest = A coluna { $column } é o caminho mais rápido.
hint-longest = A coluna { $column } resiste mais tempo.
prospect-draw = Você pode segurar o empate.
prospect-win = { $moves ->
    [one] Você pode vencer em { $moves } jogada.
   *[other] Você pode vencer em { $moves } jogadas.
}
prospect-loss = { $moves ->
    [one] Com jogo perfeito, { $foe } vence em { $moves } jogada.
   *[other] Com jogo perfeito, { $foe } vence em { $moves } jogadas.
}
working-it-out = Calculando…
nudge-can-win = Você pode fazer quatro agora.
nudge-can-threaten-twice = Você pode criar duas ameaças de uma vez.
nudge-trap-above = Atenção à casa acima da sua peça.
nudge-nothing-near = Ninguém pode fazer quatro ainda. Pense mais à frente.
why = Por quê?
