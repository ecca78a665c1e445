game-first-move = Empieza en el centro. Es la única primera jugada que gana.
game-row-three = La fila 3 es de las que le convienen a Rojo, y todas sus líneas horizontales necesitan esta casilla.

two-threats = Dos amenazas al acecho
two-threats-about = Rojo crea una amenaza impar, añade otra amenaza y espera.
two-threats-diagonals = Responder encima inicia dos diagonales a la vez.
two-threats-row-five = La fila 5 también es impar. Esta ficha alarga una diagonal que baja hacia la izquierda y cruza la fila 3.
two-threats-corner = Una ficha, dos tareas: bloquea la diagonal larga de Amarillo y abre la casilla de encima para la de Rojo.
two-threats-odd = Aquí está la amenaza impar, en la fila 3. Amarillo nunca podrá jugar debajo sin peligro.
two-threats-too-late = Amarillo tiene una amenaza en la misma columna, en la fila 4. Está encima de la de Rojo, así que llega tarde. Rojo se limita a responder encima.
two-threats-second = Una segunda amenaza cierra también la columna 5. Amarillo se va quedando sin sitio donde jugar.
two-threats-zugzwang = Rojo ocupó la última casilla segura, así que Amarillo tiene que jugar bajo una amenaza. Eso es zugzwang.

lower-threat = Gana la amenaza más baja
lower-threat-about = El tres de Rojo en la fila 3 vence al de Amarillo en la fila 4.
lower-threat-spread = Amarillo jugó al lado del centro. Rojo se extiende por abajo, para tener sobre qué construir.
lower-threat-take = Amarillo jugó en la fila 2, así que Rojo ocupa la 3, justo encima.
lower-threat-second = Una segunda ficha en la fila 3, y la única jugada que gana. Ahora, quien juegue en el centro abre la casilla entre las dos.
lower-threat-guard = Amarillo estaba a una ficha de amenazar justo la casilla que necesita Rojo. Rojo bloquea primero esa diagonal.
lower-threat-three = Tres en la fila 3, con una amenaza impar en cada extremo.
lower-threat-above = El tres de Amarillo en la fila 4 parece igual de bueno. Pero sus amenazas están encima de las de Rojo, y la más baja llega antes.
lower-threat-enough = Esta jugada cede la amenaza de la columna 6, pero bloquea la línea de Amarillo en la fila 2. Basta con una amenaza impar.
lower-threat-zugzwang = Solo queda la columna 2, y Amarillo tiene que jugar bajo la amenaza.

quick-stack = Apilar y ganar rápido
quick-stack-about = Rojo convierte una amenaza inofensiva en una victoria en once jugadas.
quick-stack-crossing = La única jugada que gana. Las diagonales de Rojo se cruzan en esta casilla.
quick-stack-even = Una amenaza en la fila 2. Esa fila le conviene a Amarillo, así que la amenaza sola no gana. Pero con otra justo encima, sí.
quick-stack-block = Amarillo tenía dos fichas en la diagonal larga. Rojo la bloquea antes de que sean tres.
quick-stack-force = Esta amenaza obliga a bloquear, así que Rojo consigue gratis una segunda ficha en la fila 3.
quick-stack-stacked = Ahora Rojo tiene dos amenazas en la columna 3, una encima de la otra.
quick-stack-under = Con amenazas apiladas, Rojo sí puede jugar debajo. Amarillo tiene que bloquear la de abajo, y Rojo gana encima.

undercut = Colarse por debajo
undercut-about = Amarillo vence a una amenaza impar creando otra más baja.
undercut-patience = Si Rojo abre en el centro, Amarillo no puede forzar la victoria. Ocupa la fila 2 y espera un error.
undercut-slip = Ahí está el error: Rojo buscó un tres abierto rápido. Amarillo lo bloquea y ya puede ganar.
undercut-centre = La casilla central de la fila 4 es la mejor para Amarillo. Todas las líneas horizontales de esa fila la necesitan.
undercut-block = La única jugada que gana. Bloquea la diagonal de Rojo, y también la fila de abajo.
undercut-race = Amarillo tiene una amenaza par, en la fila 4. Pero Rojo tiene una impar en la fila 5, y eso suele vencer a una par en otra columna.
undercut-below = La jugada clave: una amenaza en la fila 2, por debajo de la de Rojo en la columna 6. Rojo ya no llegará a la suya.
undercut-wait = Desde aquí, a Amarillo le basta con responder a cada jugada y no jugar bajo ninguna de las dos amenazas.
undercut-zugzwang = No quedan casillas seguras, así que Rojo tiene que jugar bajo una amenaza.

wrong-row = Amenaza en la fila equivocada
wrong-row-about = Amarillo ignora la amenaza par de Rojo y gana en la fila 4.
wrong-row-level = Rojo empezó al lado del centro, así que con juego perfecto es empate. Amarillo ocupa la fila 2.
wrong-row-two = Rojo tiene dos en línea, con espacio a ambos lados. Bloquea ya, antes de que sea un tres abierto.
wrong-row-slip = La amenaza de Rojo fue un error. Era fácil de bloquear, y ahora Amarillo puede ganar.
wrong-row-spoil = Rojo tenía dos fichas en una diagonal que cruza la fila 3. Responder encima la corta y ocupa la fila 4.
wrong-row-ignore = La amenaza de Rojo está en la fila 2, así que Amarillo conseguirá esa casilla respondiendo encima. Amarillo la ignora y construye en la fila 4.
wrong-row-even = El bloqueo crea además una amenaza par. Ahora Amarillo solo tiene que esperar.
wrong-row-nothing = La amenaza par de Rojo quedó en nada. Rojo tuvo que jugar debajo, y Amarillo bloquea.

edge-start = Castigar un mal comienzo
edge-start-about = Rojo abre cerca del borde, y Amarillo responde encima hasta el final.
edge-start-reply = Rojo empezó cerca del borde, y eso pierde. Solo gana una respuesta: junto a la ficha de Rojo, del lado del centro.
edge-start-top = Ahora solo gana responder encima. Así Rojo no se adueña de esta columna.
edge-start-wait = Amarillo sigue respondiendo encima. Así no regala nada y, de paso, alarga una línea en la fila 3.
edge-start-block = Aquí responder encima sirve para algo más: bloquea la línea de Rojo en la fila 2.
edge-start-threats = Ahora los dos bandos amenazan la fila 2 en el centro, así que pierde quien juegue primero en esa columna. Amarillo ya contó: Rojo se quedará antes sin jugadas.
edge-start-zugzwang = Solo queda el centro, y le toca a Rojo.
