minimax = Minimax
lab-bad-depth = La profundidad debe ser un número entero de 1 a { $limit }. Aquí se usa { $depth }.
lab-bad-seed = La semilla debe ser un número entero de 0 a { $value }. Aquí se usa 0.
lab-plays = { $name }: columna { $column }.
lab-to-move = Juega { $side }, que busca un valor alto.
lab-legend = Cada columna muestra el valor de minimax y, debajo, el resultado exacto del solucionador. «Gana 3» es una victoria en el tercer ply. ¿Es tu primera vez? { $slot }.
lab-guide-link = Lee cómo funciona
positions-visited = { $count ->
    [1] { NUMBER($count) } posición
   *[other] { NUMBER($count) } posiciones
}
grouped-number = { NUMBER($count) }

score-win = Gana { $ply }
score-loss = Pierde { $ply }
score-at-most = como máximo { $score }
score-at-least = como mínimo { $score }

column-score = Columna { $column }: valor de minimax, { $score }
column-score-with-solver = Columna { $column }: valor de minimax, { $score }; según el solucionador, { $forecast }

minimax-chooses = A profundidad { $depth }, minimax elige la columna { $column }, con valor «{ $score }».
tie-by-centre = { $count ->
    [1] { $count } columna tiene ese valor, y es la más cercana al centro.
   *[other] Hay { $count } columnas empatadas, y esta es la más cercana al centro.
}
tie-by-seed = { $count ->
    [1] { $count } columna tiene ese valor, y la semilla de la partida la eligió.
   *[other] Hay { $count } columnas empatadas, y la semilla aleatoria de la partida eligió esta.
}
minimax-draw-not-win = No alcanza a ver que así empata, mientras que la columna { $better } gana.
minimax-loss-not-win = No alcanza a ver que así pierde, mientras que la columna { $better } gana.
minimax-loss-not-draw = No alcanza a ver que así pierde, mientras que la columna { $better } empata.
every-column-loses = El solucionador dice que todas las columnas pierden.
solver-agrees-win = El solucionador confirma que así mantiene la victoria.
solver-agrees-draw = El solucionador confirma que así mantiene el empate.
classic-wins = Clásico juega en la columna { $column } por su primera regla: ganar ya.
classic-blocks = Clásico juega en la columna { $column } por su segunda regla: bloquear una victoria.
classic-plays-centre = Clásico juega en la columna { $column } por su tercera regla: si no puede ganar ni debe bloquear, jugar lo más cerca posible del centro.
how-expert-chooses = Experto consulta al solucionador todas las victorias y derrotas a 18 plies o menos.
how-perfect-chooses = Perfecto se guía solo por el solucionador.
how-level-chooses = { $ply ->
    [1] { $opponent } calcula { $ply } ply, pero solo en las líneas en que se ha fijado.
   *[other] { $opponent } calcula { $ply } plies, pero solo en las líneas en que se ha fijado.
}
how-solver-level-chooses = { $ply ->
    [1] { $opponent } consulta al solucionador todas las victorias y derrotas a { $ply } ply, y elige a su gusto entre las columnas que parecen iguales.
   *[other] { $opponent } consulta al solucionador todas las victorias y derrotas a { $ply } plies o menos, y elige a su gusto entre las columnas que parecen iguales.
}
level-wins = Vio que la columna { $column } gana.
level-blocks = Vio una amenaza y la bloqueó en la columna { $column }.
level-follows-habit = La columna { $column } va con su estilo: «{ $name }».
level-evaluates = La columna { $column } le pareció la mejor.
overlooked-own-win = No notó que podía ganar en la columna { $column }.
overlooked-threat = No notó la amenaza de la columna { $column }.
overlooked-win-above = No notó que el otro bando gana encima de esa ficha.
solver-quickest-win = { $moves ->
    [1] La columna { $column } gana de inmediato.
   *[other] La columna { $column } gana en { $moves } jugadas, y ninguna gana antes.
}
solver-slowest-loss = { $moves ->
    [1] Todas las columnas pierden en la siguiente jugada, así que la { $column } vale tanto como cualquiera.
   *[other] Todas las columnas pierden. Con la { $column }, la derrota llega en { $moves } jugadas, y ninguna resiste más.
}
solver-draw = La columna { $column } empata, y ninguna logra más.
solver-found-nothing = No vio ninguna, así que eligió la columna { $column }, que ninguna supera según minimax a profundidad 5.
solver-found-losses = { $count ->
    [1] No vio ninguna victoria, pero sí que la columna { $columns } pierde. De las demás eligió la { $column }, que ninguna supera según minimax a profundidad 5.
   *[other] No vio ninguna victoria, pero sí que las columnas { $columns } pierden. De las demás eligió la { $column }, que ninguna supera según minimax a profundidad 5.
}
minimax-comparison = { $same ->
    [yes] Los números son los de minimax a profundidad { $depth }, para comparar. También elegiría la columna { $column }.
   *[no] Los números son los de minimax a profundidad { $depth }, para comparar. Elegiría la columna { $column }.
}

tree-expected-line = Las estrellas marcan las jugadas que prevé: { $digits }.
tree-played-line = La estrella marca la columna que se jugó. Desde ahí, minimax prevé las columnas { $digits }.
tree-detail = Abre un nodo para ver las jugadas que salen de él. Cada columna del primer nivel tiene su propia búsqueda, así que su valor es exacto. La poda empieza debajo.
ply-number = Ply { $ply }
tree-ply-searching = { $best ->
    [yes] Juega { $side }, y elige el valor más alto.
   *[no] Juega { $side }, y elige el valor más bajo.
}
tree-ply-done = { $best ->
    [yes] Juega { $side }, y elige el valor más alto: { $bound }.
   *[no] Juega { $side }, y elige el valor más bajo: { $bound }.
}
why-pruned = { $best ->
    [yes] Aquí { $side } puede lograr como mínimo { $score }, y { $other_side } ya puede limitar el valor a { $bound } con una elección anterior. { $other_side } no gana nada por este camino, así que las demás columnas se podan.
   *[no] Aquí { $side } puede limitar el valor a { $score }, y { $other_side } ya puede lograr { $bound } con una elección anterior. { $other_side } no gana nada por este camino, así que las demás columnas se podan.
}
node-plays = Juega { $column }
node-won = Ganó { $side }
node-evaluated = Juega { $side }; evaluada
node-max-or-min = { $best ->
    [yes] { $side } elige el máximo
   *[no] { $side } elige el mínimo
}

leaf-won = { $side } tiene cuatro en línea en el ply { $ply }, y eso pesa más que cualquier evaluación. Cuanto antes llega una victoria, más vale.
leaf-weights = Una casilla vacía suma { $three_weight } por cada línea de tres fichas en la que está, y { $two_weight } por cada línea de dos.
leaf-side-total = { $side } tiene { $sum }: { $cells }.
leaf-side-zero = { $side } tiene 0: ninguna oportunidad.
leaf-score = El valor es { $sum } − { $other_sum } = { $score }.

steps-full-depth = La búsqueda a profundidad { $depth }, paso a paso.
steps-reduced-depth = La misma búsqueda, recortada a profundidad { $depth }, paso a paso.
stack-no-score = { $side }: aún sin valor
stack-trying = { $side }, probando la columna { $column }: aún sin valor
stack-scored = { $best ->
    [yes] { $side }: lo mejor hasta ahora, { $score }
   *[no] { $side }: lo peor hasta ahora, { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side }, probando la columna { $column }: lo mejor hasta ahora, { $score }
   *[no] { $side }, probando la columna { $column }: lo peor hasta ahora, { $score }
}
search-step-start = Juega { $side }, y valorará las columnas una por una.
search-step-try = { $side } prueba la columna { $column }.
search-step-game-over = Así termina la partida: { $score }.
search-step-evaluate = La búsqueda se detiene aquí y evalúa esta posición: { $score }.
search-step-return = { $best ->
    [yes] { $side } elige su respuesta de mayor valor, así que la columna { $column } vale { $bound }.
   *[no] { $side } elige su respuesta de menor valor, así que la columna { $column } vale { $bound }.
}
search-step-end = Cada columna tiene ya su valor, y { $side } elige el más alto: { $score }.

match-continues = Empiezan desde el tablero de arriba.
write-a-bot = Crea tu propio bot y obtén su puntuación
match-first-move = Empieza { $side }.
match-played = { $side ->
    [red] { $opponent } (rojas) jugó en la columna { $column }.
   *[yellow] { $opponent } (amarillas) jugó en la columna { $column }.
}
match-won = { $side ->
    [red] { $opponent } (rojas) jugó en la columna { $column } y ganó.
   *[yellow] { $opponent } (amarillas) jugó en la columna { $column } y ganó.
}
match-drew = { $side ->
    [red] { $opponent } (rojas) jugó en la columna { $column }, y es empate.
   *[yellow] { $opponent } (amarillas) jugó en la columna { $column }, y es empate.
}

example-needs-depth-5 = Tres plies fallan, cinco aciertan
example-fails-depth-5 = Fallan tres y también cinco
example-prunes-most = Donde más ahorra la poda
pruning-chart-heading = Lo que ahorra la poda
pruning-chart-detail = Posiciones visitadas a cada profundidad, hasta la elegida arriba. La escala es logarítmica: cada ply multiplica el total.
depth = Prof.
without-pruning = Sin poda
with-pruning = Con poda
resume-counting = Seguir contando
stop-counting = Dejar de contar
choose-one = Elige una…
example-position = Posición de ejemplo
alpha-beta = Poda alfa-beta
centre-first = Probar primero el centro
lab-undo = Deshacer
leaf-drawn = El tablero está lleno y nadie hizo cuatro, así que vale 0.
evaluation-heading = La evaluación
lab-game-over = La partida terminó.
stopped = Búsqueda detenida.
searching = Buscando…
lab-game-over-detail = Deshaz una jugada para ver una búsqueda.
columns-scored = Columnas valoradas
run = Iniciar
stop = Detener
step-through-search = Ver paso a paso
pause-the-search = Pausar la búsqueda
run-the-search = Reproducir
tree-heading = El árbol
node-pruned = podada
node-unsearched = sin explorar
node-drawn = empate
match-heading = Mira jugar a dos rivales
pause = Pausar
match-start = Ver
match-step = Un paso
restart = Reiniciar
