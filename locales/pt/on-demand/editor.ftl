edit-board = Editar posição
set-up-a-position = Monte uma posição
leave-the-editor = Sair do editor
edits-discarded = A posição que você montou não foi guardada.
disc-counts = Vermelho { $count } · Amarelo { $number }
brushes-label = O que colocar
eraser = Apagar
swap-colors = Trocar cores
mirror = Espelhar
clear-board = Limpar
who-started = Quem começou
who-is-to-move = Quem joga agora
analyse-position = Analisar esta posição
editor-keyboard-help = Escolha uma casa com as setas. R põe uma peça vermelha, Y põe uma amarela, e Delete tira a peça.
editor-cell-empty = Fileira { $row }, coluna { $column }: vazia
editor-cell-taken = { $side ->
    [red] Fileira { $row }, coluna { $column }: vermelha
   *[yellow] Fileira { $row }, coluna { $column }: amarela
}

how-to-edit = Toque ou arraste para pôr peças, em qualquer ordem. Toque de novo em uma peça para tirá-la.
draft-is-valid = Isso pode acontecer em uma partida de verdade. É a vez do { $side }.
draft-turn-ambiguous = Os dois lados têm o mesmo número de peças: confira de quem é a vez. Por enquanto, é do { $side }.
draft-is-won = Esta partida acabou: o { $side } tem quatro em linha.
draft-is-full = Esta partida acabou: o tabuleiro está cheio.

board-error-floating = { $count ->
    [one] A peça marcada não tem nada embaixo: { $cells }.
   *[other] As peças marcadas não têm nada embaixo: { $cells }.
}
board-error-disc-count = { $count ->
    [one] O { $side } tem { $count } peça a mais que o { $other_side }. A diferença só pode ser de uma peça.
   *[other] O { $side } tem { $count } peças a mais que o { $other_side }. A diferença só pode ser de uma peça.
}
board-error-first-player = O { $side } tem uma peça a mais, então foi ele que começou, e a vez é do { $other_side }. Mude isso ou as peças.
board-error-both-won = Os dois lados têm quatro em linha, mas a primeira linha de quatro encerra a partida.
board-error-moves-after-win = O { $side } tem quatro em linha, mas há peças que só podem ter sido jogadas depois disso.
board-error-unreachable = { $count ->
    [one] Nenhuma ordem de jogadas chega à peça marcada: { $cells }.
   *[other] Nenhuma ordem de jogadas chega às peças marcadas: { $cells }.
}
