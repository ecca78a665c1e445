diagram-side-cells = { $side } tiene: { $cells }.
diagram-win = Rojo gana en la diagonal que sale de la esquina inferior izquierda.
diagram-centre = Cuántas líneas pasan por cada casilla: 3 en una esquina, 13 en el centro.
diagram-double-threat = Rojo amenaza las dos casillas marcadas. Amarillo solo puede bloquear una.
diagram-under-threat = Amarillo espera las casillas marcadas. Juega Rojo, que debe evitar las columnas 2 y 6.
diagram-odd-threat = Juega Rojo, en la columna 2. Rojo ocupa la fila 1, Amarillo la 2, y Rojo gana en la 3, justo bajo la amenaza de Amarillo.
diagram-even-threat = Juega Rojo, en la columna 2. Su amenaza en la fila 2 no vale nada: Amarillo ocupa esa casilla y luego gana en la fila 4.
diagram-empty = Un tablero vacío.
