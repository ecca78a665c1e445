diagram-side-cells = { $side } tiene: { $cells }.
diagram-win = Rojo gana en la diagonal que sale de la esquina inferior izquierda.
diagram-centre = Cuántas líneas pasan por cada casilla: 3 en una esquina, 13 en el centro.
diagram-double-threat = Rojo amenaza las dos casillas marcadas. Amarillo solo puede bloquear una.
diagram-under-threat = Amarillo espera las casillas marcadas. Le toca a Rojo: no debe jugar en la columna 2 ni en la 6.
diagram-odd-threat = Rojo tiene que jugar en la columna 2. Ocupa la fila 1, Amarillo la 2, y Rojo gana en la 3, justo bajo la amenaza de Amarillo.
diagram-even-threat = Rojo tiene que jugar en la columna 2. Su amenaza en la fila 2 no sirve: Amarillo ocupa esa casilla y luego gana en la fila 4.
diagram-empty = Un tablero vacío.
