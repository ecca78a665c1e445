diagram-side-cells = { $side } tiene { $cells }.
diagram-win = Rojo gana en la diagonal de a1 a d4.
diagram-centre = Cuántas líneas pasan por cada casilla: 3 en una esquina, 13 en el centro.
diagram-double-threat = Rojo amenaza b1 y f1. Amarillo solo puede bloquear una.
diagram-under-threat = Amarillo espera b2 y f2. Juega Rojo, que debe evitar las columnas 2 y 6.
diagram-odd-threat = Juega Rojo. Rojo ocupa b1, Amarillo b2, y Rojo gana en b3, justo bajo la amenaza de Amarillo.
diagram-even-threat = Juega Rojo. Su amenaza en b2 no vale nada: Amarillo ocupa esa casilla y luego gana en b4.
diagram-empty = Un tablero vacío.
