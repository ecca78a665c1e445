progress-damaged = No pudimos leer tu progreso. Conservamos la copia dañada.
no-such-lesson = No hay ninguna lección en ese enlace. Aquí tienes el curso completo.

your-next-step = Tu siguiente paso
start-the-lesson = Empezar la lección
continue-lesson = Seguir con la lección
course-heading = El curso
course-is-done = Terminaste el curso
course-is-done-detail = ¡Le ganaste a Perfecto! Sigue jugando, y tus errores aparecerán aquí para que practiques.
course-play-a-game = Jugar una partida
exercises-done = Ejercicios hechos: { $solved } de { $count }.
back-to-the-course = Volver al curso
read-the-guide = Leer las reglas y la guía
take-the-lesson = Ver la lección

lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = Fíjate
exercise-your-move = { $side ->
    [red] Te toca: eres Rojo
   *[yellow] Te toca: eres Amarillo
}
exercise-try-again = { $side ->
    [red] Otra vez, con Rojo
   *[yellow] Otra vez, con Amarillo
}
exercise-opponent-thinking = { $name } piensa…
exercise-checking = A ver…
exercise-done = ¡Muy bien!
exercise-holds-out = Pierde, pero resiste
exercise-still-wins = Así también ganas.
exercise-failed = Esta vez no
back = Atrás
next = Siguiente
skip = Saltar
hint-play-cell = Juega en la columna { $column }, donde está la marca.
lesson-is-done = { $count ->
    [1] Lección completada. Hiciste su ejercicio.
   *[other] Lección completada. Hiciste los { $count } ejercicios.
}
lesson-partly-done = Ejercicios hechos: { $solved } de { $count }. Haz el resto cuando quieras.
next-lesson = Siguiente: { $name }
related-puzzles = Retos de este tema
resume-exercises = Hacer el resto
repeat-lesson = Repetir

done-drill = Aquí termina esta apertura.
done-drill-with-mistake = Esta posición volverá más adelante, en Práctica.
exercise-game-won = ¡Le ganaste a { $name }!
exercise-game-drawn = El tablero está lleno: es empate. Inténtalo de nuevo, que la próxima puede ser tuya.
exercise-game-lost = Perdiste esa partida. Inténtalo de nuevo y pide una pista cuando dudes.

practice-heading = Práctica
practise = Practicar
practise-now = Practicar ahora
practice-session-size = { $count ->
    [1] Ya puedes reintentar una posición en la que te equivocaste.
   *[other] Ya puedes reintentar { $count } posiciones en las que te equivocaste.
}
practice-due-count = { $count ->
    [1] Tienes una posición para practicar.
   *[other] Tienes { $count } posiciones para practicar.
}
practice-next-due = Estás al día. Tu próxima práctica es el { $value }.
practice-empty = Nada que practicar por ahora. Los errores de tus partidas y entrenamientos aparecen aquí hasta que los superes.
card-from-game = Es de tu partida contra { $opponent } del { $value }.
card-from-friend-game = Es de tu duelo amistoso del { $value }.
card-from-drill = Aquí fallaste al entrenar.

openings-heading = Aperturas
openings-detail = Practica tus cinco primeras jugadas o explora a qué lleva cada una.
drill-as = Entrenar con { $side }
drill-heading = Apertura con { $side }
drill-restart = Reiniciar
explore = Explorar
opening-is-won = { $side } puede ganar
opening-is-drawn = Empate
opening-to-move = Con juego perfecto. Juega { $side }.
opening-book-ends = Aquí termina la apertura.
moves-so-far = Las jugadas hasta ahora
next-moves = La siguiente jugada
opening-start = Inicio
back-to-move = Volver a la jugada { $number }, en la columna { $column }
opening-your-results = Tú con { $side }: victorias { $won }, empates { $drawn }, derrotas { $lost }.

model-games-heading = Partidas modelo
model-games-detail = Adivina las jugadas de quien gana, de la primera ficha a la última.
model-game-start = Adivinar las jugadas
model-game-finished = Hecha
model-game-intro = { $side ->
    [red] Adivina cada jugada de Rojo. Vale cualquier jugada buena.
   *[yellow] Adivina cada jugada de Amarillo. Vale cualquier jugada buena.
}
model-game-differs = Quien ganó eligió la columna { $column }.
model-game-prompt = Ahora adivina la jugada { $number }.
model-game-done = ¡Fin de la partida! Jugadas buenas al primer intento: { $solved } de { $count }.

perfect-heading = Vencer a Perfecto
perfect-about = El desafío final: gana desde el tablero vacío, sin fallos ni pistas.
perfect-play = Vas ganando. Ahora remata contra Perfecto.
perfect-subtitle = Vencer a Perfecto · jugada { $number } · récord { $depth }
perfect-intro = Empiezas tú, así que puedes ganar. Si fallas, el entrenador te detiene y te dice por qué. ¿Hasta dónde llegarás?
perfect-keep-going = Sigues ganando, y por ahora sin ayuda. ¡Sigue así!
perfect-helped-run = Sigue hasta ganar. Esta vez tuviste ayuda, así que empieza de nuevo si quieres batir tu récord.
perfect-depth = { $moves ->
    [1] Tu récord: { $moves } jugada sin fallos. Para ganar hacen falta { $limit } como mucho.
   *[other] Tu récord: { $moves } jugadas sin fallos. Para ganar hacen falta { $limit } como mucho.
}
perfect-won-alone = ¡Le ganaste a Perfecto sin ninguna ayuda! Es el logro final del curso.
perfect-won-with-help = Le ganaste a Perfecto con algo de ayuda. Ahora inténtalo por tu cuenta.
perfect-achieved = Le ganaste a Perfecto sin ayuda. ¡No hay nada más difícil!

insights-heading = Qué te hace perder
insights-need-more = { $count ->
    [0] Aún no tienes derrotas de las que aprender. Hacen falta { $limit } para ver un patrón.
    [1] Solo has perdido una partida. Hacen falta { $limit } para ver un patrón.
   *[other] Solo has perdido { $count } partidas. Hacen falta { $limit } para ver un patrón.
}
insights-in-progress = Revisando tus partidas… Pendientes: { $count }.
insights-no-pattern = Ningún tipo de error destaca en tus últimas { $limit } derrotas.
insights-no-trend = Aún es pronto para saber si eso mejora.
loss-cause-missed-four = No viste que podías hacer cuatro en { $count } de tus últimas { $limit } derrotas.
loss-cause-missed-win = Se te escapó una victoria en { $count } de tus últimas { $limit } derrotas.
loss-cause-missed-block = Te faltó un bloqueo, horizontal o vertical, en { $count } de tus últimas { $limit } derrotas.
loss-cause-missed-diagonal = No viste una diagonal en { $count } de tus últimas { $limit } derrotas.
loss-cause-played-under = Jugaste bajo una amenaza en { $count } de tus últimas { $limit } derrotas.
loss-cause-open-three = Permitiste un tres abierto en { $count } de tus últimas { $limit } derrotas.
loss-cause-double-threat = Permitiste una doble amenaza en { $count } de tus últimas { $limit } derrotas.
loss-cause-stacked-threats = Permitiste amenazas apiladas en { $count } de tus últimas { $limit } derrotas.
loss-cause-forcing-run = Permitiste una cadena de amenazas en { $count } de tus últimas { $limit } derrotas.
loss-cause-zugzwang = Te superaron con las filas pares e impares en { $count } de tus últimas { $limit } derrotas.
trend-better = Vas mejorando: en las { $limit } anteriores, te pasó en { $number }.
trend-same = Pasó lo mismo en las { $limit } anteriores.
trend-worse = Ahora te pasa más: en las { $limit } anteriores, te pasó en { $number }.
insights-see-games = Ver esas partidas
insights-loss = Contra { $opponent }, { $value }
insights-loss-to-friend = Duelo amistoso, { $value }
