puzzle-record-damaged = No se pudo leer tu registro de retos. La copia dañada se apartó, pero no se borró.
win-in = { $moves ->
    [1] Gana en { $moves } jugada.
   *[other] Gana en { $moves } jugadas.
}
your-move-as = Eres { $side } y te toca jugar.
slower-win = { $moves ->
    [1] Así tardas más en ganar: { $moves } jugada. Hay una forma más rápida.
   *[other] Así tardas más en ganar: { $moves } jugadas. Hay una forma más rápida.
}
win-let-go = Así se escapa la victoria. { $other } puede mantener el empate.
that-loses = { $moves ->
    [1] Así pierdes. { $other } gana en { $moves } jugada.
   *[other] Así pierdes. { $other } gana en { $moves } jugadas.
}
that-loses-to = Así pierdes. La idea: { $name }.
answer-is = Sigue los números, desde la columna { $column }.
answer-in-full = Las columnas, con las respuestas, son { $digits }.
themes-are = Tema: { $themes }.
todays-puzzle = Reto de hoy: { $level } ({ $difficulty })
this-puzzle = Este reto: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Puntuación inicial en retos: { $rating }
   *[other] Puntuación en retos: { $rating } · Resueltos: { $solved } de { $count }
}
puzzles-not-loaded = No se pudieron cargar los retos. Comprueba tu conexión y recarga.
no-such-puzzle = No hay ningún reto en ese enlace. Aquí tienes otro.
theme-fork = Doble amenaza
theme-stack = Amenazas apiladas
theme-zugzwang = Zugzwang
theme-forcing = Cadena de amenazas
theme-four = Cuatro en línea
theme-block = Bloqueo
theme-diagonal = Diagonal
theme-open-three = Tres abierto
theme-under = Nunca bajo una amenaza
theme-odd = Amenaza impar
theme-even = Amenaza par
theme-quiet = Jugada tranquila
theme-defence = Defensa
puzzle-solved = ¡Resuelto!
the-answer = La solución
that-is-right = Eso es.
find-the-safe-move = Solo una jugada te salva.
working-out-why = Calculando por qué…
others-lose = Las demás columnas pierden.
one-column-holds = Encuentra la columna que resiste. Las demás pierden.
one-column-is-quickest = En cada turno, una columna gana antes que las demás. Tu rival se defiende al máximo.
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-fiendish = Endiablado
answer = Solución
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
daily-is-past = Ese era el reto de un día anterior. Ya hay uno nuevo.
open-todays = Abrirlo
daily-shared = Reto diario de Fourfall, { $written }
