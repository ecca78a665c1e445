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

sample-defence-one-disc = La ficha 1 es solo una de las defensas más largas.
sample-defence-discs = Las fichas 1 a { $number } muestran solo una de las defensas más largas.
first-winning-move = { $player ->
    [you] Juega { $cell }.
   *[named] { $player } juega { $cell }.
}
if-played = { $player ->
    [you] Si juegas { $cell }
   *[named] Si { $player } juega { $cell }
}

can-make-four = { $player ->
    [you] Puedes hacer cuatro en { $cell }.
   *[named] { $player } puede hacer cuatro en { $cell }.
}
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Juega { $cell_list }, que obliga a bloquear, y luego { $cell }.
       *[other] Juega { $cell_list }, obligando a bloquear cada vez, y luego { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } juega { $cell_list }, que obliga a bloquear, y luego { $cell }.
       *[other] { $player } juega { $cell_list }, obligando a bloquear cada vez, y luego { $cell }.
    }
}
makes-double-threat = Eso amenaza { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
makes-stacked-threats = Eso amenaza { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
has-double-threat = { $player ->
    [you] Tú amenazas { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
   *[named] { $player } amenaza { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
}
has-stacked-threats = { $player ->
    [you] Tú amenazas { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
   *[named] { $player } amenaza { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
}

follow-up = { $player ->
    [you] Desde ahí, responde encima de cada ficha.
   *[named] Desde ahí, { $player } responde encima de cada ficha.
}
follow-up-with-pairs = { $player ->
    [you] Desde ahí, responde encima de cada ficha, o en la casilla con la misma letra ({ $pairs }).
   *[named] Desde ahí, { $player } responde encima de cada ficha, o en la casilla con la misma letra ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Juega { $cell } y luego responde encima de cada ficha.
   *[named] { $player } juega { $cell } y luego responde encima de cada ficha.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Juega { $cell } y luego responde encima de cada ficha, o en la casilla con la misma letra ({ $pairs }).
   *[named] { $player } juega { $cell } y luego responde encima de cada ficha, o en la casilla con la misma letra ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final solo te queda jugar { $second_cell }.
       *[no] La amenaza de { $cell } está en fila par, y al final solo te queda jugar { $second_cell }.
    }
   *[named] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final a { $other_player } solo le queda jugar { $second_cell }.
       *[no] La amenaza de { $cell } está en fila par, y al final a { $other_player } solo le queda jugar { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final tienes que jugar bajo esa estrella u otra.
       *[no] La amenaza de { $cell } está en fila par, y al final tienes que jugar bajo esa estrella u otra.
    }
   *[named] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final { $other_player } tiene que jugar bajo esa estrella u otra.
       *[no] La amenaza de { $cell } está en fila par, y al final { $other_player } tiene que jugar bajo esa estrella u otra.
    }
}
follow-up-makes-four = Así, al llenarse el tablero, se consiguen las filas pares y, con ellas, cuatro en línea en { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Cualquier línea tuya llegaría tarde.
   *[named] Cualquier línea de { $other_player } llegaría tarde.
}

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
    [you] { $side ->
        [red] Tus amenazas ({ $cell_list }) están en filas pares, así que { $other_player } nunca tendrá que jugar debajo por falta de jugadas.
       *[yellow] Tus amenazas ({ $cell_list }) están en filas impares de una sola columna, así que { $other_player } nunca tendrá que jugar debajo por falta de jugadas.
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] Las amenazas de { $player } ({ $cell_list }) están en filas pares, así que nunca tendrás que jugar debajo por falta de jugadas.
           *[yellow] Las amenazas de { $player } ({ $cell_list }) están en filas impares de una sola columna, así que nunca tendrás que jugar debajo por falta de jugadas.
        }
       *[named] { $side ->
            [red] Las amenazas de { $player } ({ $cell_list }) están en filas pares, así que { $other_player } nunca tendrá que jugar debajo por falta de jugadas.
           *[yellow] Las amenazas de { $player } ({ $cell_list }) están en filas impares de una sola columna, así que { $other_player } nunca tendrá que jugar debajo por falta de jugadas.
        }
    }
}
threats-defensible = { $player ->
    [you] Tú amenazas { $cell_list }, pero hay defensa.
   *[named] { $player } amenaza { $cell_list }, pero hay defensa.
}

numbered-disc = Ficha { $number }: { $side } en { $cell }.
side-gets-cells = { $player ->
    [you] Te quedas con { $cells }.
   *[named] { $player } se queda con { $cells }.
}
marked-four = Hay un cuatro en línea marcado en { $cells }.

playback-start = Ver cómo
playback-long-win = Esta victoria queda muy lejos. Puedes ver una forma de llegar a ella.
playback-intro = Así podría seguir la partida.
playback-plays = { $player ->
    [you] Juegas { $cell }.
   *[named] { $player } juega { $cell }.
}
playback-threatens = { $player ->
    [you] Juegas { $cell } y amenazas { $cell_list }.
   *[named] { $player } juega { $cell } y amenaza { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] Juegas { $cell }. Ahora las marcas indican para quién es cada casilla.
   *[named] { $player } juega { $cell }. Ahora las marcas indican para quién es cada casilla.
}
playback-replies = { $player ->
    [you] Respondes en { $cell }.
   *[named] { $player } responde en { $cell }.
}
playback-makes-four = { $player ->
    [you] Haces cuatro en { $cell }.
   *[named] { $player } hace cuatro en { $cell }.
}
playback-blocks = { $player ->
    [you] Bloqueas { $cell }.
   *[named] { $player } bloquea { $cell }.
}
playback-defends = { $player ->
    [you] Juegas { $cell }: ninguna jugada resiste más.
   *[named] { $player } juega { $cell }: ninguna jugada resiste más.
}
playback-waiting-move = { $player ->
    [you] Supongamos que juegas { $cell }.
   *[named] Supongamos que { $player } juega { $cell }.
}
playback-zugzwang = { $player ->
    [you] Juegas { $cell }: ya no puedes aplazarlo más.
   *[named] { $player } juega { $cell }: ya no puede aplazarlo más.
}
