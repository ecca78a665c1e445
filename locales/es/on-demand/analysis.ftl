side-has-won = { $player ->
    [you] Ganaste.
   *[named] Ganó { $player }.
}
side-to-move = { $player ->
    [you] Te toca.
   *[named] Juega { $player }.
}
move-description = { $player ->
    [you] Jugada { $number }: tú, columna { $column }.
   *[named] Jugada { $number }: { $player }, columna { $column }.
}
graph-bar-title = Jugada { $number }: { $forecast }
best-line-explained = Con juego perfecto, las próximas jugadas van en estas columnas: { $slot }
threats-none = { $player ->
    [you] Tú no tienes amenazas.
   *[named] { $player } no tiene amenazas.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] Tienes una amenaza impar en la columna { $column }, fila { $row }.
       *[no] Tienes una amenaza par en la columna { $column }, fila { $row }.
    }
   *[named] { $odd ->
        [yes] { $player } tiene una amenaza impar en la columna { $column }, fila { $row }.
       *[no] { $player } tiene una amenaza par en la columna { $column }, fila { $row }.
    }
}
empty-board = Tablero vacío
paste-a-game = Pegar partida
game-is-drawn = Es empate.
puzzle-wrong-move = Esa no.
graph-description = Quién iba ganando tras cada jugada. También lo ves en la lista de jugadas.
no-move-was-better = No había jugada mejor.
best-but-lost = La partida ya estaba perdida, y ninguna jugada resiste más.
wins-more-slowly = Sigue ganando, pero más despacio.
viewing-variation = Estás probando otras jugadas. La partida sigue aquí.
grading-this-move = Calificando esta jugada…
board-was-set-up = Es una posición preparada. Se califican las jugadas nuevas.
play-either-side = Juega con cualquier bando. Sobre cada columna ves a qué lleva con juego perfecto.
best-line = Mejor línea
threats = Amenazas
no-best-line = ninguna
back-to-the-game = Volver a la partida
row-parity-note = Al llenarse el tablero, las filas impares suelen ser para { $side }, y las pares, para { $other_side }.
play-from-here = Jugar posición
replace-game-question = Tienes una partida a medias en la página Jugar. ¿Quieres reemplazarla por esta?
replace-and-play = Reemplazar y jugar
start-the-game = Empezar la partida
set-up-is-assisted = Una partida desde una posición preparada no puntúa.
share-position = Comparte esta posición
share-position-detail = El enlace abre esta página tal como está. Los dígitos son las columnas jugadas, para usarlos en un solucionador.
copy-move-digits = Copiar dígitos
copy-emoji = Copiar tablero de emojis
game-replaced = Se reemplazó la partida del tablero.
player-label = { $player ->
    [you] Tú
   *[named] { $player }
}
make-main-line = Usar como partida
end-of-game-note = Esa fue la última jugada. Retrocede para repasar la partida.

best-makes-four = Lo mejor para { $side } es la columna { $column }: hace cuatro.
best-double-threat = Lo mejor para { $side } es la columna { $column }: amenaza las dos casillas marcadas.
best-blocks = Lo mejor para { $side } es la columna { $column }: impide que { $other_side } haga cuatro.
best-only-draw = Lo mejor para { $side } es la columna { $column }: las demás pierden.
best-only-win = Lo mejor para { $side } es la columna { $column }: es la única que gana.
best-draws = Lo mejor para { $side } es la columna { $column }: mantiene el empate, y ninguna gana.
best-quickest-win = Lo mejor para { $side } es la columna { $column }: ninguna gana antes.
best-slowest-loss = Lo mejor para { $side } es la columna { $column }: todas pierden, y ninguna resiste más.

variations = Variantes
variation-description = Variante de nivel { $depth }, desde la jugada { $number }. Columnas: { $line_columns }
promote-variation = Subir
delete-from-here = Borrar desde aquí
delete-variation = Borrar línea
moves-deleted = Se borró la línea desde esa jugada.
variation-deleted = Se borró la línea con sus variantes.
too-many-variations = El máximo de variantes por partida es { $limit }. Borra una para añadir otra.
variations-omitted = El máximo de variantes por partida es { $limit }, y este enlace tiene más. Variantes omitidas: { $count }.
