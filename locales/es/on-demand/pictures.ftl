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

first-disc-is-one-defence = La ficha 1 es solo una de las defensas más largas.
discs-are-one-defence = Las fichas 1 a { $number } muestran solo una de las defensas más largas.
first-play = { $player ->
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
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Juega { $places }, que obliga a bloquear, y luego { $cell }.
       *[other] Juega { $places }, obligando a bloquear cada vez, y luego { $cell }.
    }
   *[named] { $places ->
        [1] { $player } juega { $places }, que obliga a bloquear, y luego { $cell }.
       *[other] { $player } juega { $places }, obligando a bloquear cada vez, y luego { $cell }.
    }
}
that-threatens-both = Eso amenaza { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
that-stacks-threats = Eso amenaza { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
threatens-both = { $player ->
    [you] Tú amenazas { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
   *[named] { $player } amenaza { $cell } y { $second_cell } a la vez, y solo se puede bloquear una.
}
has-stacked-threats = { $player ->
    [you] Tú amenazas { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
   *[named] { $player } amenaza { $cell } y, justo encima, { $second_cell }. Bloquear la primera abre la segunda.
}

answer-on-top = { $player ->
    [you] Desde ahí, responde encima de cada ficha.
   *[named] Desde ahí, { $player } responde encima de cada ficha.
}
answer-on-top-or-twin = { $player ->
    [you] Desde ahí, responde encima de cada ficha, o en la casilla con la misma letra ({ $twins }).
   *[named] Desde ahí, { $player } responde encima de cada ficha, o en la casilla con la misma letra ({ $twins }).
}
play-and-answer = { $player ->
    [you] Juega { $cell } y luego responde encima de cada ficha.
   *[named] { $player } juega { $cell } y luego responde encima de cada ficha.
}
play-and-answer-or-twin = { $player ->
    [you] Juega { $cell } y luego responde encima de cada ficha, o en la casilla con la misma letra ({ $twins }).
   *[named] { $player } juega { $cell } y luego responde encima de cada ficha, o en la casilla con la misma letra ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final solo te queda jugar { $second_cell }.
       *[no] La amenaza de { $cell } está en fila par, y al final solo te queda jugar { $second_cell }.
    }
   *[named] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final a { $foe } solo le queda jugar { $second_cell }.
       *[no] La amenaza de { $cell } está en fila par, y al final a { $foe } solo le queda jugar { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final tienes que jugar bajo esa estrella u otra.
       *[no] La amenaza de { $cell } está en fila par, y al final tienes que jugar bajo esa estrella u otra.
    }
   *[named] { $odd ->
        [yes] La amenaza de { $cell } está en fila impar, y al final { $foe } tiene que jugar bajo esa estrella u otra.
       *[no] La amenaza de { $cell } está en fila par, y al final { $foe } tiene que jugar bajo esa estrella u otra.
    }
}
filling-makes-four = Así, al llenarse el tablero, se consiguen las filas pares y, con ellas, cuatro en línea en { $cells }.
other-fours-come-late = { $foe ->
    [you] Cualquier línea tuya llegaría tarde.
   *[named] Cualquier línea de { $foe } llegaría tarde.
}

nobody-can-force-a-win = Ningún bando puede forzar la victoria.
no-room-for-four = { $player ->
    [you] No te queda espacio para hacer cuatro.
   *[named] A { $player } no le queda espacio para hacer cuatro.
}
shut-out = { $player ->
    [you] { $foe } puede cortar todas tus líneas respondiendo encima, pero nunca bajo una casilla con su propia marca.
   *[named] { $foe ->
        [you] Puedes cortar todas las líneas de { $player } respondiendo encima, pero nunca bajo una casilla con tu marca.
       *[named] { $foe } puede cortar todas las líneas de { $player } respondiendo encima, pero nunca bajo una casilla con su propia marca.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Tus amenazas ({ $places }) están en filas pares, así que { $foe } nunca tendrá que jugar debajo por falta de jugadas.
       *[yellow] Tus amenazas ({ $places }) están en filas impares de una sola columna, así que { $foe } nunca tendrá que jugar debajo por falta de jugadas.
    }
   *[named] { $foe ->
        [you] { $side ->
            [red] Las amenazas de { $player } ({ $places }) están en filas pares, así que nunca tendrás que jugar debajo por falta de jugadas.
           *[yellow] Las amenazas de { $player } ({ $places }) están en filas impares de una sola columna, así que nunca tendrás que jugar debajo por falta de jugadas.
        }
       *[named] { $side ->
            [red] Las amenazas de { $player } ({ $places }) están en filas pares, así que { $foe } nunca tendrá que jugar debajo por falta de jugadas.
           *[yellow] Las amenazas de { $player } ({ $places }) están en filas impares de una sola columna, así que { $foe } nunca tendrá que jugar debajo por falta de jugadas.
        }
    }
}
threats-can-be-met = { $player ->
    [you] Tú amenazas { $places }, pero hay defensa.
   *[named] { $player } amenaza { $places }, pero hay defensa.
}

numbered-disc = Ficha { $number }: { $side } en { $cell }.
side-gets = { $player ->
    [you] Te quedas con { $cells }.
   *[named] { $player } se queda con { $cells }.
}
a-four-on = Hay un cuatro en línea marcado en { $cells }.

watch-it = Ver cómo
win-is-far-off = Esta victoria queda muy lejos. Puedes ver una forma de llegar a ella.
watch-from-here = Así podría seguir la partida.
step-plays = { $player ->
    [you] Juegas { $cell }.
   *[named] { $player } juega { $cell }.
}
step-threatens = { $player ->
    [you] Juegas { $cell } y amenazas { $places }.
   *[named] { $player } juega { $cell } y amenaza { $places }.
}
step-sets-the-plan = { $player ->
    [you] Juegas { $cell }. Ahora las marcas indican para quién es cada casilla.
   *[named] { $player } juega { $cell }. Ahora las marcas indican para quién es cada casilla.
}
step-answers = { $player ->
    [you] Respondes en { $cell }.
   *[named] { $player } responde en { $cell }.
}
step-makes-four = { $player ->
    [you] Haces cuatro en { $cell }.
   *[named] { $player } hace cuatro en { $cell }.
}
step-blocks = { $player ->
    [you] Bloqueas { $cell }.
   *[named] { $player } bloquea { $cell }.
}
step-defends = { $player ->
    [you] Juegas { $cell }: ninguna jugada resiste más.
   *[named] { $player } juega { $cell }: ninguna jugada resiste más.
}
step-waits = { $player ->
    [you] Supongamos que juegas { $cell }.
   *[named] Supongamos que { $player } juega { $cell }.
}
step-runs-out = { $player ->
    [you] Juegas { $cell }: ya no puedes aplazarlo más.
   *[named] { $player } juega { $cell }: ya no puede aplazarlo más.
}
