nudge-threatened = { $other_player } tem uma ameaça.
nudge-risks-double-threat = Cuidado, ou { $other_player } faz uma ameaça dupla.
hint-press-again = Toque de novo em Dica para ver a jogada.
hint-wins = A coluna { $column } vence agora.
hint-double-threat = A coluna { $column } ameaça as duas casas marcadas.
hint-blocks = A coluna { $column } impede { $other_player } de fazer quatro.
hint-only-draw = A coluna { $column } é a única que não perde.
hint-only-win = A coluna { $column } é a única que vence.
hint-safe = A coluna { $column } é segura.
hint-quickest-win = A coluna { $column } vence mais rápido.
hint-slowest-loss = A coluna { $column } resiste mais tempo.
hint-forecast-draw = Você pode segurar o empate.
hint-forecast-win = { $moves ->
    [one] Você pode vencer em { $moves } jogada.
   *[other] Você pode vencer em { $moves } jogadas.
}
hint-forecast-loss = { $moves ->
    [one] Com jogo perfeito, { $other_player } vence em { $moves } jogada.
   *[other] Com jogo perfeito, { $other_player } vence em { $moves } jogadas.
}
solver-working = Calculando…
nudge-can-win = Você pode fazer quatro agora.
nudge-can-double-threat = Você pode criar duas ameaças de uma vez.
nudge-trap-above = Atenção à casa acima da sua peça.
nudge-no-threats = Ninguém pode fazer quatro ainda. Pense mais à frente.
why = Por quê?
