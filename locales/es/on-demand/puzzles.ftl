puzzle-win-in = { $moves ->
    [1] Gana en { $moves } jugada.
   *[other] Gana en { $moves } jugadas.
}
puzzle-your-move = Eres { $side } y te toca jugar.
puzzle-slower-win = { $moves ->
    [1] Necesitas { $moves } jugada. ¿Ves una forma más rápida?
   *[other] Necesitas { $moves } jugadas. ¿Ves una forma más rápida?
}
puzzle-only-draws = Así solo empatas: { $other_side } puede aguantar.
puzzle-loses = { $moves ->
    [1] Así pierdes. { $other_side } gana en { $moves } jugada.
   *[other] Así pierdes. { $other_side } gana en { $moves } jugadas.
}
solution-first-move = Sigue los números, desde la columna { $column }.
solution-moves = Las columnas de los dos bandos, en orden: { $digits }.
puzzle-theme-list = Tema: { $themes }.
daily-puzzle-difficulty = Reto de hoy: { $level } ({ $difficulty })
puzzle-difficulty = Este reto: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Tu puntuación: { $rating }
   *[other] Tu puntuación: { $rating } · Resueltos: { $solved } de { $count }
}
puzzles-not-loaded = No se pudieron cargar los retos. Comprueba tu conexión y recarga.
no-such-puzzle = No hay ningún reto en ese enlace. Aquí tienes otro.
puzzle-theme-fork = Doble amenaza
puzzle-theme-stack = Amenazas apiladas
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-forcing = Cadena de amenazas
puzzle-theme-four = Cuatro en línea
puzzle-theme-block = Bloqueo
puzzle-theme-diagonal = Diagonal
puzzle-theme-open-three = Tres abierto
puzzle-theme-under = Nunca bajo una amenaza
puzzle-theme-odd = Amenaza impar
puzzle-theme-even = Amenaza par
puzzle-theme-quiet = Jugada tranquila
puzzle-theme-defence = Defensa
puzzle-solved = ¡Resuelto!
solution-heading = La solución
puzzle-correct-move = Eso es.
find-the-safe-move = Solo una jugada te salva.
explanation-pending = Calculando por qué…
puzzle-others-lose = Las demás columnas pierden.
puzzle-goal-hold = Una columna te salva. Las demás pierden.
puzzle-goal-win = Busca la victoria más rápida contra la mejor defensa.
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
difficulty-fiendish = Muy difícil
show-solution = Solución
give-up = Rendirse
next-puzzle = Otro reto
any-theme = Todos
puzzle-theme = Tema
daily-puzzle = Reto diario
analyse = Analizar

daily-solved = { $count ->
    [0] ¡Resuelto sin fallos!
    [1] Resuelto con { $count } fallo.
   *[other] Resuelto con { $count } fallos.
}
daily-streak = { $count ->
    [1] Llevas { $count } día de racha.
   *[other] Llevas { $count } días de racha.
}
daily-given-up = Esta vez no salió. Mañana hay otro.
daily-outdated = Ese era el reto de un día anterior. Ya hay uno nuevo.
open-daily-puzzle = Abrirlo
share-text-daily = Reto diario de Fourfall, { $value }
puzzle-allows-four = Así { $other_side } hace cuatro.
puzzle-plays-under = Así { $other_side } gana justo encima de tu ficha.
puzzle-allows-open-three = Así { $other_side } alinea tres con los dos extremos libres.
puzzle-allows-double-threat = Así { $other_side } crea dos amenazas a la vez.
puzzle-allows-stacked-threats = Así { $other_side } apila una amenaza sobre otra.
puzzle-allows-forcing-run = Así { $other_side } gana con una amenaza tras otra.
puzzle-allows-zugzwang = Así pierdes: te quedarás sin jugadas seguras antes que { $other_side }.
puzzle-checking = A ver…
puzzle-also-wins = ¡Así también ganas!
puzzle-goal-only-win = Solo una columna gana. ¿La encuentras?
past-daily-puzzle = Reto del { $value }
past-daily-note = Un reto pasado, solo por diversión. No cambia tu racha.
no-such-daily = El reto de ese día aún no sale. Aquí tienes el de hoy.
clue-block = { $other_side } está a punto de hacer cuatro. ¿Dónde?
clue-double-threat = Busca una jugada que cree dos amenazas a la vez.
clue-stacked-threats = Crea una amenaza y, cuando la bloqueen, gana justo encima.
clue-forcing = Crea una amenaza que { $other_side } tenga que bloquear.
clue-quiet = La jugada buena aún no amenaza nada. Piensa en lo que prepara.
clue-stop-double-threat = { $other_side } prepara dos amenazas a la vez. Primero, impídelo.
clue-defend = Imagina que le toca a { $other_side }. ¿Qué trama y cómo lo evitas?
clue-column = Juega en la columna { $column }.
daily-used-hint = Usaste una pista.
streak-days = { $count ->
    [0] Empieza una racha
    [1] Racha de { $count } día
   *[other] Racha de { $count } días
}
streak-best = { $count ->
    [1] Récord: { $count } día
   *[other] Récord: { $count } días
}
streak-rules = Resuelve el reto diario para mantener tu racha. Puedes saltarte un día por semana. Toca un día pasado para jugarlo por diversión.
calendar = Calendario
previous-month = Mes anterior
next-month = Mes siguiente
day-solved = { $value }: resuelto
day-solved-late = { $value }: resuelto después
day-forgiven = { $value }: te lo saltaste, pero tu racha siguió
day-unsolved = { $value }: sin resolver
legend-solved = Resuelto
legend-forgiven = Día libre
legend-late = Resuelto después
give-up-question = Verás la solución, pero hoy no contará para tu racha. Una pista no la afecta.
yes-give-up = Sí, ver la solución
