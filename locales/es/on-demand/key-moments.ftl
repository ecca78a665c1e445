verdict-unblocked-row = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $other_player } en horizontal.
   *[named] { $other_player ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en horizontal.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $other_player } en horizontal.
    }
}
verdict-unblocked-column = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $other_player } en vertical.
   *[named] { $other_player ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en vertical.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $other_player } en vertical.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] En la jugada { $number } no bloqueaste las tres fichas de { $other_player } en diagonal.
   *[named] { $other_player ->
        [you] En la jugada { $number }, { $player } no bloqueó tus tres fichas en diagonal.
       *[named] En la jugada { $number }, { $player } no bloqueó las tres fichas de { $other_player } en diagonal.
    }
}
verdict-played-under = { $player ->
    [you] En la jugada { $number } jugaste justo bajo la casilla ganadora de { $other_player }.
   *[named] { $other_player ->
        [you] En la jugada { $number }, { $player } jugó justo bajo tu casilla ganadora.
       *[named] En la jugada { $number }, { $player } jugó justo bajo la casilla ganadora de { $other_player }.
    }
}
verdict-open-three = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: un tres abierto.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: un tres abierto.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: un tres abierto.
    }
}
verdict-double-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: una doble amenaza.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una doble amenaza.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: una doble amenaza.
    }
}
verdict-stacked-threats = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: amenazas apiladas.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: amenazas apiladas.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: amenazas apiladas.
    }
}
verdict-forcing-run = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: una cadena de amenazas.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una cadena de amenazas.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: una cadena de amenazas.
    }
}
verdict-odd-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: una amenaza impar.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una amenaza impar.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: una amenaza impar.
    }
}
verdict-even-threat = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: una amenaza par.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: una amenaza par.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: una amenaza par.
    }
}
verdict-follow-up = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } una forma de ganar: solo responder encima.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio una forma de ganar: solo responder encima.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } una forma de ganar: solo responder encima.
    }
}
verdict-forced-win = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } forzar la victoria.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió forzar la victoria.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } forzar la victoria.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } cerró el cerco paso a paso, y en la jugada { $number } ya no tenías salida.
   *[named] { $other_player ->
        [you] Cerraste el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
       *[named] { $other_player } cerró el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
    }
}
verdict-missed-win-lost = { $player ->
    [you] En la jugada { $number } se te escapó una victoria en { $moves }, y al final ganó { $other_player }.
   *[named] { $other_player ->
        [you] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }, y al final ganaste tú.
       *[named] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }, y al final ganó { $other_player }.
    }
}
verdict-missed-win = { $player ->
    [you] En la jugada { $number } se te escapó una victoria en { $moves }.
   *[named] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }.
}
verdict-missed-win-drew = { $player ->
    [you] Acabó en empate, aunque podías ganar en la jugada { $number }.
   *[named] Acabó en empate, aunque { $player } podía ganar en la jugada { $number }.
}
verdict-clean-draw = Un empate bien jugado: a nadie se le escapó una victoria rápida.
verdict-none-yet = Por ahora, nadie ha dejado escapar ni ha regalado una victoria rápida.
verdict-agreed-draw = Los jugadores acordaron el empate.
key-moments = Momentos clave
see-key-moments = { $count ->
    [1] Ver el momento clave
   *[other] Ver los { $count } momentos clave
}

idea-missed-block = Faltó un bloqueo
moment-good-move = { $player ->
    [you] Jugada { $number }: ¡muy bien!
   *[named] Jugada { $number }: { $player } la encontró.
}
moment-played = { $player ->
    [you] Jugada { $number }: jugaste { $cell }.
   *[named] Jugada { $number }: { $player } jugó { $cell }.
}
moment-missed-win = { $player ->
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
related-lesson = Ver la lección de este tema
take-back-move = Deshacer

tip-own-four = Antes que nada, busca una casilla con la que hagas cuatro.
tip-block = Antes de jugar, pregúntate qué amenaza la última ficha de tu rival. Si alinea tres, bloquea de inmediato.
tip-diagonal = Las diagonales son lo que más se pasa por alto. Tras cada ficha de tu rival, recorre las dos que pasan por ella.
tip-played-under = Antes de soltar una ficha, mira la casilla de encima. Si ahí tu rival hace cuatro, no toques esa columna.
tip-open-three = Bloquea dos en línea si tienen espacio a ambos lados. Con tres ya es tarde.
tip-double-threat = Vigila las casillas donde se cruzan dos líneas. Ahí, una ficha crea dos amenazas.
tip-stacked-threats = Una amenaza que aún no se puede jugar es letal si la casilla de debajo también es una amenaza. Vigila esa casilla.
tip-forcing-run = Cada amenaza fuerza la respuesta. Sigue cada una hasta el final y mira qué casilla abre el bloqueo justo encima.
tip-odd-threat = Al llenarse el tablero, las filas impares suelen ser para { $side }, que empezó. Por eso, si { $side } alinea tres y la cuarta casilla está en la fila 3 o 5, suele acabar ganando.
tip-even-rows = Quien responde siempre encima se queda con las filas 2, 4 y 6. Eso le conviene a { $other_side }, así que { $side } necesita una amenaza en fila impar para evitarlo.
tip-zugzwang = Una amenaza que aún no se puede jugar le cierra su columna al otro bando. Cuenta quién se queda antes sin otras jugadas.
praise-four = Quedó libre y lo aprovechaste.
praise-no-defence = Desde esta jugada, no dejaste defensa posible.
plan-legend = Los aros pequeños marcan las casillas que serán de Rojo, y los rombos, las de Amarillo. La estrella hace cuatro, y la cruz es la casilla de debajo.

back-at-move = De vuelta en la jugada { $number }.
a-better-move = Una jugada mejor
task-find-the-win = Aquí había una victoria rápida. Suelta la ficha que la inicia.
task-keep-the-win = Suelta una ficha que mantenga la victoria.
task-hold-the-draw = Suelta una ficha que mantenga el empate.
task-stop-the-threat = Suelta una ficha que lo impida.
task-avoid-the-trap = Aquí todo pierde ante un juego perfecto. Busca una jugada que al menos evite esta trampa.
attempt-makes-four = Así haces cuatro.
attempt-holds-draw = Así mantienes el empate, haga lo que haga tu rival.
attempt-only-draws = Así solo empatas.
attempt-wins = Así ganas, con juego perfecto desde aquí.
attempt-wins-slowly = Así también ganas, pero hay una forma más rápida.
attempt-avoids-trap = Así evitas la trampa, y a tu rival le costará mucho más ganar.
attempt-avoids-trap-but-loses = Así evitas la trampa. Aún pierdes ante un juego perfecto, cosa que no pasaría con { $cell_list }.
try-another-column = Prueba otra columna.

play-out-subtitle = Contra la mejor defensa.
play-out-your-side = Eres { $side }.
play-out-swaps-sides = Cambia de bando y descubre cómo se hace: ahora eres { $side }.
play-out-reply = { $side } jugó { $cell }.
play-out-thinking = { $side } elige su defensa…
play-out-hint = La vía más rápida empieza con { $cell }.
play-out-won = Ganaste contra la mejor defensa.
play-out-win-missed = Así se escapa la victoria. Deshaz la jugada y prueba otra columna.
play-out-won-heading = ¡Bien jugado!
