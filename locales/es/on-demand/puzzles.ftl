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
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [one] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
