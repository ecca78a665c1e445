lost-to-a-row = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $foe } en horizontal.
   *[named] { $foe ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en horizontal.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $foe } en horizontal.
    }
}
lost-to-a-column = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $foe } en vertical.
   *[named] { $foe ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en vertical.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $foe } en vertical.
    }
}
lost-to-a-diagonal = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $foe } en diagonal.
   *[named] { $foe ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en diagonal.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $foe } en diagonal.
    }
}
lost-by-playing-under = { $player ->
    [you] En la jugada { $number } jugaste justo bajo la casilla ganadora de { $foe }.
   *[named] { $foe ->
        [you] En la jugada { $number }, { $player } jugó justo bajo tu casilla ganadora.
       *[named] En la jugada { $number }, { $player } jugó justo bajo la casilla ganadora de { $foe }.
    }
}
lost-to-an-open-three = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: un tres abierto.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: un tres abierto.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: un tres abierto.
    }
}
lost-to-a-double-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: una doble amenaza.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una doble amenaza.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: una doble amenaza.
    }
}
lost-to-stacked-threats = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: amenazas apiladas.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: amenazas apiladas.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: amenazas apiladas.
    }
}
lost-to-a-forcing-run = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: una cadena de amenazas.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una cadena de amenazas.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: una cadena de amenazas.
    }
}
lost-to-an-odd-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: una amenaza impar.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una amenaza impar.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: una amenaza impar.
    }
}
lost-to-an-even-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: una amenaza par.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una amenaza par.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: una amenaza par.
    }
}
lost-to-following-up = { $player ->
    [you] Tu jugada { $number } le dio a { $foe } una forma de ganar: solo responder encima.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: solo responder encima.
       *[named] La jugada { $number } de { $player } le dio a { $foe } una forma de ganar: solo responder encima.
    }
}
lost-to-a-forced-win = { $player ->
    [you] Tu jugada { $number } le permitió a { $foe } forzar la victoria.
   *[named] { $foe ->
        [you] La jugada { $number } de { $player } te permitió forzar la victoria.
       *[named] La jugada { $number } de { $player } le permitió a { $foe } forzar la victoria.
    }
}
lost-with-no-way-out = { $player ->
    [you] { $foe } cerró el cerco paso a paso, y en la jugada { $number } ya no tenías salida.
   *[named] { $foe ->
        [you] Cerraste el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
       *[named] { $foe } cerró el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
    }
}
lost-after-a-missed-win = { $player ->
    [you] En la jugada { $number } se te escapó una victoria en { $moves }, y al final ganó { $foe }.
   *[named] { $foe ->
        [you] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }, y al final ganaste tú.
       *[named] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }, y al final ganó { $foe }.
    }
}
missed-a-win-at = { $player ->
    [you] En la jugada { $number } se te escapó una victoria en { $moves }.
   *[named] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }.
}
drawn-after-a-missed-win = { $player ->
    [you] Acabó en empate, aunque podías ganar en la jugada { $number }.
   *[named] Acabó en empate, aunque { $player } podía ganar en la jugada { $number }.
}
drawn-with-no-moment = Un empate bien jugado: a nadie se le escapó una victoria rápida.
no-moment-yet = Por ahora, nadie ha dejado escapar ni ha regalado una victoria rápida.
ended-in-an-agreed-draw = Los jugadores acordaron el empate.
key-moments = Momentos clave
see-key-moments = { $count ->
    [1] Ver el momento clave
   *[other] Ver los { $count } momentos clave
}

idea-missed-block = Faltó un bloqueo
moment-found = { $player ->
    [you] Jugada { $number }: ¡muy bien!
   *[named] Jugada { $number }: { $player } la encontró.
}
moment-played = { $player ->
    [you] Jugada { $number }: jugaste { $cell }.
   *[named] Jugada { $number }: { $player } jugó { $cell }.
}
moment-missed = { $player ->
    [you] Jugada { $number }: podías ganar en { $moves }.
   *[named] Jugada { $number }: { $player } podía ganar en { $moves }.
}
why-side-wins = { $player ->
    [you] Por qué puedes ganar.
   *[named] Por qué { $player } puede ganar.
}
why-it-is-drawn = Por qué no gana nadie.
find-a-better-move = Buscar una jugada mejor
play-it-out = Jugarla
earlier-moment = Antes: jugada { $number }
later-moment = Después: jugada { $number }
finish = Terminar
back-to-the-review = Volver a la revisión
show-me = Muéstramela
lesson-on-this = Ver la lección de este tema
take-it-back = Deshacer

tip-own-four = Antes que nada, busca una casilla con la que hagas cuatro.
tip-block = Antes de jugar, pregúntate qué amenaza la última ficha de tu rival. Si alinea tres, bloquea de inmediato.
tip-diagonal = Las diagonales son lo que más se pasa por alto. Tras cada ficha de tu rival, recorre las dos que pasan por ella.
tip-played-under = Antes de soltar una ficha, mira la casilla de encima. Si ahí tu rival hace cuatro, no toques esa columna.
tip-open-three = Bloquea dos en línea si tienen espacio a ambos lados. Con tres ya es tarde.
tip-double-threat = Vigila las casillas donde se cruzan dos líneas. Ahí, una ficha crea dos amenazas.
tip-stacked-threats = Una amenaza que aún no se puede jugar es letal si la casilla de debajo también es una amenaza. Vigila esa casilla.
tip-forcing-run = Cada amenaza fuerza la respuesta. Sigue cada una hasta el final y mira qué casilla abre el bloqueo justo encima.
tip-odd-threat = Al llenarse el tablero, las filas impares suelen ser para { $side }, que empezó. Por eso, si { $side } alinea tres y la cuarta casilla está en la fila 3 o 5, suele acabar ganando.
tip-even-rows = Quien responde siempre encima se queda con las filas 2, 4 y 6. Eso le conviene a { $other }, así que { $side } necesita una amenaza en fila impar para evitarlo.
tip-waiting = Una amenaza que aún no se puede jugar le cierra su columna al otro bando. Cuenta quién se queda antes sin otras jugadas.
praise-four = Quedó libre y lo aprovechaste.
praise-no-defence = Desde esta jugada, no dejaste defensa posible.
key-to-the-plan = Los aros pequeños marcan las casillas que serán de Rojo, y los rombos, las de Amarillo. La estrella hace cuatro, y la cruz es la casilla de debajo.

back-at-move = De vuelta en la jugada { $number }.
a-better-move = Una jugada mejor
task-find-the-win = Aquí había una victoria rápida. Suelta la ficha que la inicia.
task-keep-the-win = Suelta una ficha que mantenga la victoria.
task-hold-the-draw = Suelta una ficha que mantenga el empate.
task-stop-it = Suelta una ficha que lo impida.
task-avoid-the-trap = Aquí todo pierde ante un juego perfecto. Busca una jugada que al menos evite esta trampa.
try-makes-four = Así haces cuatro.
try-holds = Así mantienes el empate, haga lo que haga tu rival.
try-only-draws = Así solo empatas.
try-wins = Así ganas, con juego perfecto desde aquí.
try-wins-slowly = Así también ganas, pero hay una forma más rápida.
try-avoids-the-trap = Así evitas la trampa, y a tu rival le costará mucho más ganar.
try-avoids-the-trap-only = Así evitas la trampa. Aún pierdes ante un juego perfecto, cosa que no pasaría con { $places }.
try-another-column = Prueba otra columna.

against-the-best-defence = Contra la mejor defensa.
practice-begins = Eres { $side }.
practice-swaps-sides = Cambia de bando y descubre cómo se hace: ahora eres { $side }.
practice-reply = { $side } jugó { $cell }.
practice-waiting = { $side } elige su defensa…
practice-hint = La vía más rápida empieza con { $cell }.
practice-won = Ganaste contra la mejor defensa.
practice-let-go = Así se escapa la victoria. Deshaz la jugada y prueba otra columna.
played-out-and-won = ¡Bien jugado!
