idea-four = Cuatro en línea
idea-played-under = Jugar bajo una amenaza
idea-open-three = Un tres abierto
idea-double-threat = Una doble amenaza
idea-stacked-threats = Amenazas apiladas
idea-forcing-run = Una cadena de amenazas
idea-odd-threat = Una amenaza impar
idea-even-threat = Una amenaza par
idea-follow-up = Responder encima
idea-draw = Un empate
idea-opening = La apertura

move-makes-four = La columna { $column } hace cuatro.
move-wins = La columna { $column } mantiene la victoria.
move-draws = La columna { $column } mantiene el empate.
move-holds-out = Aquí todo pierde ante un juego perfecto, pero la columna { $column } resiste bien.
move-wins-slowly = La columna { $column } también gana, pero hay una forma más rápida.
move-loses-sooner = La partida ya estaba perdida, pero la columna { $column } pierde antes.
move-gives-up-win = La columna { $column } convierte una victoria en empate.
move-turns-win-into-loss = La columna { $column } convierte una victoria en derrota.
move-turns-draw-into-loss = La columna { $column } convierte un empate en derrota.

effect-makes-threat = Esa ficha crea una amenaza en la fila { $row }.
effect-blocks = { $player ->
    [you] Esa ficha bloquea la línea que buscabas.
   *[named] Esa ficha bloquea la línea que buscaba { $player }.
}
effect-takes-key-cell = { $player ->
    [you] Esa ficha ocupa la casilla que querías.
   *[named] Esa ficha ocupa la casilla que quería { $player }.
}
effect-builds = Esa ficha se suma a la línea ganadora.
effect-keeps-closed = { $player ->
    [you] Así no llegas a la casilla marcada de la columna { $column }.
   *[named] Así { $player } no llega a la casilla marcada de la columna { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] Esa ficha queda justo bajo tu propia amenaza, así que te la bloquean.
   *[named] Con esa ficha, { $player } juega justo bajo su propia amenaza, así que se la bloquean.
}
effect-opens-cell = { $player ->
    [you] Esa ficha te deja llegar a la casilla de encima.
   *[named] Esa ficha deja que { $player } llegue a la casilla de encima.
}

open-lines-more = Los números indican en cuántas líneas de cuatro puede entrar cada casilla. Esta jugada tiene { $count }, y una más floja solo { $number }.
open-lines-fewer = Los números indican en cuántas líneas de cuatro puede entrar cada casilla. Esta jugada solo tiene { $count }, y una mejor tiene { $number }.

defence-danger = { $player ->
    [you] Buscas la línea resaltada.
   *[named] { $player } busca la línea resaltada.
}
defence-chance = { $player ->
    [you] Con una jugada mejor, habrías completado la línea resaltada.
   *[named] Con una jugada mejor, { $player } habría completado la línea resaltada.
}
defence-at-once = { $other_player ->
    [you] Ahora la bloqueas en la columna { $column }.
   *[named] Ahora { $other_player } la bloquea en la columna { $column }.
}
defence-by-zugzwang = { $player ->
    [you] Ahora te quedas antes sin jugadas seguras y tienes que dejar que { $other_player } la bloquee.
   *[named] { $other_player ->
        [you] Ahora { $player } se queda antes sin jugadas seguras y tiene que dejar que la bloquees.
       *[named] Ahora { $player } se queda antes sin jugadas seguras y tiene que dejar que { $other_player } la bloquee.
    }
}
defence-in-time = { $other_player ->
    [you] Ahora tienes tiempo de bloquearla.
   *[named] Ahora { $other_player } tiene tiempo de bloquearla.
}

can-make-four = { $player ->
    [you] Puedes hacer cuatro en la columna { $column }.
   *[named] { $player } puede hacer cuatro en la columna { $column }.
}
first-winning-move = { $player ->
    [you] Juegas en la columna { $column }.
   *[named] { $player } juega en la columna { $column }.
}
makes-double-threat = Eso amenaza las dos estrellas, y solo se puede bloquear una.
makes-stacked-threats = Eso amenaza las dos estrellas, y bloquear la de abajo abre la de arriba.
follow-the-run = Sigue los números: cada amenaza obliga a bloquear, hasta que hay dos a la vez.
has-double-threat = { $player ->
    [you] Tú amenazas las dos estrellas, y solo se puede bloquear una.
   *[named] { $player } amenaza las dos estrellas, y solo se puede bloquear una.
}
has-stacked-threats = { $player ->
    [you] Tú amenazas las dos estrellas, y bloquear la de abajo abre la de arriba.
   *[named] { $player } amenaza las dos estrellas, y bloquear la de abajo abre la de arriba.
}

plan-needs-cells = { $player ->
    [you] { $count ->
        [1] Solo necesitas la casilla marcada.
       *[other] Necesitas las casillas marcadas.
    }
   *[named] { $count ->
        [1] { $player } solo necesita la casilla marcada.
       *[other] { $player } necesita las casillas marcadas.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] No puedes jugar debajo sin peligro, y te quedarás antes sin otras jugadas.
       *[other] Si juegas debajo de una, te la quitan, y te quedarás antes sin otras jugadas.
    }
   *[named] { $count ->
        [1] { $other_player } no puede jugar debajo sin peligro, y se quedará antes sin otras jugadas.
       *[other] { $other_player } se quedará antes sin otras jugadas y tendrá que jugar debajo de ellas.
    }
}
plan-starts-with = { $player ->
    [you] Juegas en la columna { $column }, buscando la línea resaltada.
   *[named] { $player } juega en la columna { $column }, buscando la línea resaltada.
}
plan-aims-for = { $player ->
    [you] Buscas la línea resaltada.
   *[named] { $player } busca la línea resaltada.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] Con juego perfecto, todo acaba en una amenaza en la fila { $row }, y te quedas antes sin jugadas seguras.
   *[named] Con juego perfecto, todo acaba en una amenaza en la fila { $row }, y { $other_player } se queda antes sin jugadas seguras.
}
plan-ends-in-follow-up = { $player ->
    [you] Con juego perfecto, consigues esas casillas al llenarse el tablero, respondiendo casi siempre encima.
   *[named] Con juego perfecto, { $player } consigue esas casillas al llenarse el tablero, respondiendo casi siempre encima.
}
plan-ends-in-two-threats = { $other_player ->
    [you] Con juego perfecto, todo acaba en dos amenazas a la vez, y solo puedes bloquear una.
   *[named] Con juego perfecto, todo acaba en dos amenazas a la vez, y { $other_player } solo puede bloquear una.
}
try-to-stop-it = Intentar evitarlo
show-the-proof = Ver la prueba

proof-sample-line = Primero van las fichas numeradas. Son una forma de resistir al máximo.
proof-numbered-first = Primero van las fichas numeradas.
proof-ends-in-two-threats = La última amenaza las dos estrellas.
follow-up = { $player ->
    [you] Desde ahí, respondes encima de cada ficha.
   *[named] Desde ahí, { $player } responde encima de cada ficha.
}
follow-up-with-pairs = { $player ->
    [you] Desde ahí, respondes encima de cada ficha, o en la casilla con la misma letra.
   *[named] Desde ahí, { $player } responde encima de cada ficha, o en la casilla con la misma letra.
}
proof-zugzwang = { $other_player ->
    [you] Al final tienes que jugar en una cruz, justo bajo una estrella.
   *[named] Al final, { $other_player } tiene que jugar en una cruz, justo bajo una estrella.
}
proof-even-rows = Así, al llenarse el tablero, se consiguen las filas pares y, con ellas, la línea resaltada.
opponent-fours-too-late = { $other_player ->
    [you] Cualquier línea tuya llegaría tarde.
   *[named] Cualquier línea de { $other_player } llegaría tarde.
}
plan-legend = Rojo se queda con los aros pequeños, y Amarillo, con los rombos.

nobody-can-force-a-win = Ningún bando puede forzar la victoria.
no-room-for-four = { $player ->
    [you] No te queda espacio para hacer cuatro.
   *[named] A { $player } no le queda espacio para hacer cuatro.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } puede cortar todas tus líneas respondiendo encima, pero nunca bajo una casilla con su propia marca.
   *[named] { $other_player ->
        [you] Puedes cortar todas las líneas de { $player } respondiendo encima, pero nunca bajo una casilla con tu marca.
       *[named] { $other_player } puede cortar todas las líneas de { $player } respondiendo encima, pero nunca bajo una casilla con su propia marca.
    }
}
threats-on-wrong-rows = { $player ->
    [you] Tus amenazas marcadas están en las filas equivocadas, así que el otro bando nunca tendrá que jugar debajo.
   *[named] Las amenazas marcadas de { $player } están en las filas equivocadas, así que el otro bando nunca tendrá que jugar debajo.
}
threats-defensible = { $player ->
    [you] Tus amenazas marcadas se pueden frenar.
   *[named] Las amenazas marcadas de { $player } se pueden frenar.
}

spoken-four = Hay una línea de cuatro resaltada para { $side }: { $cells }.
spoken-four-needs = Aún necesita: { $cells }.
spoken-disc = Ficha { $number }: { $side } en la columna { $column }, fila { $row }.
spoken-owner = { $side } se queda con: { $cells }.
spoken-twins = Estas casillas llevan la misma letra: { $cells }.
spoken-threat = { $side } tiene una amenaza en la columna { $column }, fila { $row }.

playback-start = Ver cómo
playback-intro = Así podría seguir la partida.
playback-plays = { $player ->
    [you] Juegas en la columna { $column }.
   *[named] { $player } juega en la columna { $column }.
}
playback-on-top = { $player ->
    [you] Respondes encima, en la columna { $column }.
   *[named] { $player } responde encima, en la columna { $column }.
}
playback-threatens = { $player ->
    [you] Juegas en la columna { $column } y creas una amenaza en la fila { $row }.
   *[named] { $player } juega en la columna { $column } y crea una amenaza en la fila { $row }.
}
playback-plays-under = { $player ->
    [you] Juegas en la columna { $column }, justo bajo una amenaza.
   *[named] { $player } juega en la columna { $column }, justo bajo una amenaza.
}
playback-blocks = { $player ->
    [you] Bloqueas en la columna { $column }.
   *[named] { $player } bloquea en la columna { $column }.
}
playback-makes-four = { $player ->
    [you] Haces cuatro en la columna { $column }.
   *[named] { $player } hace cuatro en la columna { $column }.
}

task-find-the-win = Aquí hay una victoria rápida. Encuéntrala.
task-keep-the-win = Desde aquí puedes ganar. Busca una jugada que mantenga la victoria.
task-hold-the-draw = Con juego perfecto, esto es empate. Busca una jugada que lo mantenga.
task-hold-out = Aquí todo pierde ante un juego perfecto. Busca la defensa que más resista.
attempt-misses-four = La columna { $column } no hace cuatro, pero otra sí.
attempt-misses-win = { $moves ->
    [1] Otra columna gana en { $moves } jugada.
   *[other] Otra columna gana en { $moves } jugadas.
}
attempt-makes-four = Así haces cuatro.
