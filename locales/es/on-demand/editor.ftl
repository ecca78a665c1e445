edit-board = Editar tablero
set-up-a-position = Prepara una posición
leave-the-editor = Salir del editor
edits-discarded = La posición que preparaste no se guardó.
disc-counts = Rojo { $count } · Amarillo { $number }
brushes-label = Qué poner
eraser = Borrar
swap-colors = Invertir colores
mirror = Reflejar
clear-board = Vaciar
who-started = Quién empezó
who-is-to-move = A quién le toca
analyse-position = Analizar esta posición
editor-keyboard-help = Elige una casilla con las flechas. Pulsa R (roja) o Y (amarilla) para poner una ficha, o Supr para quitarla.
editor-cell-empty = Fila { $row }, columna { $column }: vacía
editor-cell-taken = { $side ->
    [red] Fila { $row }, columna { $column }: roja
   *[yellow] Fila { $row }, columna { $column }: amarilla
}

how-to-edit = Toca o arrastra para poner fichas, en cualquier orden. Vuelve a tocar una para quitarla.
draft-is-valid = Esta posición puede darse en una partida. Le toca a { $side }.
draft-turn-ambiguous = Hay tantas fichas rojas como amarillas, así que comprueba a quién le toca. Ahora le toca a { $side }.
draft-is-won = Esta partida terminó: { $side } tiene cuatro en línea.
draft-is-full = Esta partida terminó: el tablero está lleno.

board-error-floating = { $count ->
    [1] La ficha marcada no tiene nada debajo: { $cells }.
   *[other] Las fichas marcadas no tienen nada debajo: { $cells }.
}
board-error-disc-count = { $count ->
    [1] { $side } tiene { $count } ficha más que { $other_side }. Un bando solo puede llevar una de ventaja.
   *[other] { $side } tiene { $count } fichas más que { $other_side }. Un bando solo puede llevar una de ventaja.
}
board-error-first-player = { $side } tiene una ficha más, así que empezó { $side } y le toca a { $other_side }. Cambia eso o las fichas.
board-error-both-won = Los dos bandos tienen cuatro en línea, pero la partida termina con el primero.
board-error-moves-after-win = { $side } tiene cuatro en línea, pero algunas fichas tuvieron que jugarse después.
board-error-unreachable = { $count ->
    [1] Ningún orden de jugadas llega a la ficha marcada: { $cells }.
   *[other] Ningún orden de jugadas llega a las fichas marcadas: { $cells }.
}
