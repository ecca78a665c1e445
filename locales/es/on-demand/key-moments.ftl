headline-unblocked-row = { $player ->
    [you] En la jugada { $number } no bloqueaste tres fichas en horizontal.
   *[named] En la jugada { $number }, { $player } no bloqueó tres fichas en horizontal.
}
headline-unblocked-column = { $player ->
    [you] En la jugada { $number } no bloqueaste tres fichas en vertical.
   *[named] En la jugada { $number }, { $player } no bloqueó tres fichas en vertical.
}
headline-unblocked-diagonal = { $player ->
    [you] En la jugada { $number } no bloqueaste tres fichas en diagonal.
   *[named] En la jugada { $number }, { $player } no bloqueó tres fichas en diagonal.
}
headline-played-under = { $player ->
    [you] En la jugada { $number } jugaste justo bajo una casilla ganadora.
   *[named] En la jugada { $number }, { $player } jugó justo bajo una casilla ganadora.
}
headline-missed-win = { $player ->
    [you] En la jugada { $number } se te escapó una victoria en { $moves }.
   *[named] En la jugada { $number }, a { $player } se le escapó una victoria en { $moves }.
}
headline-open-three = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } formar un tres abierto.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió formar un tres abierto.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } formar un tres abierto.
    }
}
headline-double-threat = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } crear dos amenazas a la vez.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió crear dos amenazas a la vez.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } crear dos amenazas a la vez.
    }
}
headline-stacked-threats = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } poner una amenaza encima de otra.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió poner una amenaza encima de otra.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } poner una amenaza encima de otra.
    }
}
headline-forcing-run = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } ganar con una amenaza tras otra.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió ganar con una amenaza tras otra.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } ganar con una amenaza tras otra.
    }
}
headline-quick-win = { $player ->
    [you] Tu jugada { $number } le permitió a { $other_player } forzar una victoria rápida.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te permitió forzar una victoria rápida.
       *[named] La jugada { $number } de { $player } le permitió a { $other_player } forzar una victoria rápida.
    }
}
headline-easy-plan = { $player ->
    [you] Tu jugada { $number } le dio a { $other_player } un plan fácil.
   *[named] { $other_player ->
        [you] La jugada { $number } de { $player } te dio un plan fácil.
       *[named] La jugada { $number } de { $player } le dio a { $other_player } un plan fácil.
    }
}
headline-cornered = { $player ->
    [you] { $other_player } cerró el cerco paso a paso, y en la jugada { $number } ya no tenías salida.
   *[named] { $other_player ->
        [you] Cerraste el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
       *[named] { $other_player } cerró el cerco paso a paso, y { $player } ya no tenía salida en la jugada { $number }.
    }
}
headline-weak-defence = { $player ->
    [you] Tu jugada { $number } fue la que más debilitó tu defensa.
   *[named] La jugada { $number } de { $player } fue la que más debilitó su defensa.
}
headline-win-to-draw = { $player ->
    [you] Tu jugada { $number } convirtió una victoria en empate.
   *[named] La jugada { $number } de { $player } convirtió una victoria en empate.
}
headline-win-to-loss = { $player ->
    [you] Tu jugada { $number } convirtió una victoria en derrota.
   *[named] La jugada { $number } de { $player } convirtió una victoria en derrota.
}
headline-draw-to-loss = { $player ->
    [you] Tu jugada { $number } convirtió un empate en derrota.
   *[named] La jugada { $number } de { $player } convirtió un empate en derrota.
}

headline-that-decided-it = Ahí cambió la partida.
headline-lost-since-move = { $player ->
    [you] Para entonces ya ibas perdiendo: la partida cambió en tu jugada { $number }.
   *[named] Para entonces { $player } ya iba perdiendo: la partida cambió en su jugada { $number }.
}
headline-lost-from-the-start = { $player ->
    [you] Para entonces ya ibas perdiendo: con juego perfecto, tu rival podía ganar desde el principio.
   *[named] Para entonces { $player } ya iba perdiendo: con juego perfecto, el otro bando podía ganar desde el principio.
}
headline-already-lost = Para entonces, la partida ya estaba perdida.

headline-clean-draw = Un empate bien jugado: nadie tuvo nunca la partida ganada.
headline-no-slips = Sin errores hasta ahora.
headline-agreed-draw = Los jugadores acordaron el empate.
headline-could-still-win = { $player ->
    [you] Con juego perfecto, aún podías ganar.
   *[named] Con juego perfecto, { $player } aún podía ganar.
}
headline-still-a-draw = Con juego perfecto, aún era empate.
key-moments = Momentos clave
see-key-moments = { $count ->
    [1] Ver el momento clave
   *[other] Ver los { $count } momentos clave
}

idea-missed-block = Faltó un bloqueo
idea-missed-win = Se escapó una victoria
moment-label = { $player ->
    [you] Tu jugada { $number }.
   *[named] Jugada { $number } de { $player }.
}
moment-finish = Aquí empezó el remate.
moment-no-escape = No había salida.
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
train-the-opening = Entrenar la apertura
take-back-move = Deshacer

tip-own-four = Antes que nada, busca una casilla con la que hagas cuatro.
tip-own-threats = Antes de jugar, repasa las amenazas que podrías crear. ¿Alguna lleva a dos a la vez?
tip-block = Antes de jugar, pregúntate qué amenaza la última ficha de tu rival. Si alinea tres, bloquea de inmediato.
tip-diagonal = Las diagonales son lo que más se pasa por alto. Tras cada ficha de tu rival, recorre las dos que pasan por ella.
tip-played-under = Antes de soltar una ficha, mira la casilla de encima. Si ahí tu rival hace cuatro, no toques esa columna.
tip-open-three = Bloquea dos en línea si tienen espacio a ambos lados. Con tres ya es tarde.
tip-double-threat = Vigila las casillas donde se cruzan dos líneas. Ahí, una ficha crea dos amenazas.
tip-stacked-threats = Si tu rival tiene una amenaza en el aire, vigila las casillas justo encima y debajo. Una segunda amenaza ahí gana.
tip-forcing-run = Antes de jugar, repasa las amenazas que podría crear tu rival. ¿Qué podría hacer tras tu bloqueo?
tip-opening = En la apertura, quédate en las columnas centrales y ocupa las casillas por las que pasan más líneas de cuatro.
tip-own-threat = No juegues bajo tu propia amenaza. No toques esa columna hasta que tu rival tenga que jugar ahí.
tip-cell-above = Antes de soltar una ficha, pregúntate si tu rival quiere la casilla de encima.
tip-build-odd = Si empiezas tú, prepara una amenaza en la fila 3 o 5 y no dejes que te bloqueen esas líneas.
tip-build-even = Si empieza tu rival, prepara una amenaza en la fila 2 o 4 y no dejes que te bloquee esas líneas.
tip-spoil-odd = Si empieza tu rival, bloquea las líneas que terminan en la fila 3 o 5 mientras solo tengan dos fichas.
tip-spoil-even = Si empiezas tú, bloquea pronto las líneas que terminan en fila par y crea tu propia amenaza en la fila 3 o 5.
tip-block-early = Bloquea una línea mientras solo tenga dos fichas. Cuando su última casilla queda en el aire, ya es tarde.
tip-no-escape = Defendiste bien, y tu rival no falló. Para ser tú quien pueda forzar la victoria, juega primero y empieza en el centro.
praise-four = Quedó libre y lo aprovechaste.
praise-no-defence = Desde aquí, ya no podían pararte.

a-better-move = Una jugada mejor
a-tougher-defence = Una defensa más firme
try-another-column = Prueba otra columna.

play-out-subtitle = Contra un juego perfecto.
play-out-your-side = Eres { $side }.
play-out-hint = La victoria más rápida empieza en la columna { $column }.
play-out-won = Ganaste contra la mejor defensa.
play-out-win-missed = Deshaz la jugada y prueba otra columna.
play-out-won-heading = ¡Bien jugado!
stop-failed = Ya no hay forma de evitarlo: aquí todas las jugadas pierden. Tu oportunidad estaba antes.
swap-sides = Cambiar de bando
