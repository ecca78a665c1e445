puzzle-win-in = { $moves ->
    [1] Gana en { $moves } jugada.
   *[other] Gana en { $moves } jugadas.
}
puzzle-your-move = Eres { $side } y te toca jugar.
puzzle-slower-win = { $moves ->
    [1] Así tardas más en ganar: { $moves } jugada. Hay una forma más rápida.
   *[other] Así tardas más en ganar: { $moves } jugadas. Hay una forma más rápida.
}
puzzle-only-draws = Así se escapa la victoria. { $other_side } puede mantener el empate.
puzzle-loses = { $moves ->
    [1] Así pierdes. { $other_side } gana en { $moves } jugada.
   *[other] Así pierdes. { $other_side } gana en { $moves } jugadas.
}
puzzle-loses-to-idea = Así pierdes. La idea: { $name }.
solution-first-move = Sigue los números, desde la columna { $column }.
solution-moves = Las columnas, con las respuestas, son { $digits }.
puzzle-theme-list = Tema: { $themes }.
daily-puzzle-difficulty = Reto de hoy: { $level } ({ $difficulty })
puzzle-difficulty = Este reto: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Puntuación inicial en retos: { $rating }
   *[other] Puntuación en retos: { $rating } · Resueltos: { $solved } de { $count }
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
puzzle-goal-hold = Encuentra la columna que resiste. Las demás pierden.
puzzle-goal-win = En cada turno, una columna gana antes que las demás. Tu rival se defiende al máximo.
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
difficulty-fiendish = Endiablado
show-solution = Solución
give-up = Rendirse
next-puzzle = Otro reto
any-theme = Todos
puzzle-theme = Tema
daily-puzzle = Reto diario
analyse = Analizar

daily-solved = { $count ->
    [0] Resuelto sin errores.
    [1] Resuelto tras { $count } error.
   *[other] Resuelto tras { $count } errores.
}
daily-streak = { $count ->
    [1] Racha: { $count } día.
   *[other] Racha: { $count } días.
}
daily-given-up = Esta vez no salió. Hay uno nuevo cada día.
daily-outdated = Ese era el reto de un día anterior. Ya hay uno nuevo.
open-daily-puzzle = Abrirlo
share-text-daily = Reto diario de Fourfall, { $value }
