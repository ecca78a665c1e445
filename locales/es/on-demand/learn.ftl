lesson-record-damaged = No se pudo leer tu progreso en las lecciones. La copia dañada se apartó, pero no se borró.
no-such-lesson = No hay ninguna lección en ese enlace. Aquí tienes el curso completo.

your-next-step = Tu siguiente paso
start-the-lesson = Empezar la lección
go-on-with-the-lesson = Seguir con la lección
course-heading = El curso
course-is-done = Terminaste el curso
course-is-done-detail = Sigue jugando. Cuando te equivoques en una partida, esa posición volverá aquí para que practiques.
go-and-play = Jugar una partida
exercises-done = Ejercicios hechos: { $solved } de { $count }.
back-to-the-course = Volver al curso
read-the-guide = Las reglas y más, en la guía
take-the-lesson = Ver la lección

step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = Fíjate
you-to-move = { $side ->
    [red] Te toca: eres Rojo
   *[yellow] Te toca: eres Amarillo
}
try-once-more = { $side ->
    [red] Otra vez, con Rojo
   *[yellow] Otra vez, con Amarillo
}
foe-to-move = { $name } piensa…
checking = A ver…
well-done = ¡Muy bien!
not-this-time = Esta vez no
go-back = Atrás
go-on = Siguiente
skip-it = Saltar
hint-is-cell = Juega { $cell }, donde está la marca.
ringed-threat = La amenaza de { $side } en { $cell } está marcada.
lesson-is-done = { $count ->
    [1] Lección completada. Hiciste su ejercicio.
   *[other] Lección completada. Hiciste los { $count } ejercicios.
}
lesson-is-part-done = Ejercicios hechos: { $solved } de { $count }. El resto te estará esperando.
next-lesson = Siguiente: { $name }
puzzles-on-this = Retos de este tema
do-the-rest = Hacer el resto
do-it-again = Repetir

slip-misses-four = Con { $cell } no haces cuatro, y hay una casilla donde sí.
slip-loses = Si juegas { $cell }, pierdes.
slip-is-slow = Tras { $cell } aún podrías ganar, pero hay una forma más rápida.
slip-is-no-win = Si juegas { $cell }, se te escapa la oportunidad.
slip-loses-later = Si juegas { $cell }, acabas perdiendo.
slip-only-draws = Si juegas { $cell }, se te escapa la victoria: solo empatas.
slip-is-answered = { $side } respondería en { $cell }.

done-stopped = Así lo impides.
done-kept = Esa jugada no regala nada.
done-better = Eso es mejor que lo que jugaste en la partida.
done-drill = No cediste nada hasta el final de esta apertura.
done-drill-after-a-slip = Esa es la jugada. Esta posición volverá más adelante, en Práctica.
you-beat-it = ¡Le ganaste a { $name }!
game-was-drawn = El tablero está lleno: es empate. Inténtalo de nuevo: cada partida puede ser distinta.
game-was-lost = Perdiste esa partida. Inténtalo de nuevo y pide una pista cuando dudes.

practice-heading = Práctica
practise = Practicar
practise-now = Practicar ahora
practice-sitting = { $count ->
    [1] Ya puedes reintentar una posición en la que te equivocaste.
   *[other] Ya puedes reintentar { $count } posiciones en las que te equivocaste.
}
practice-is-due = { $count ->
    [1] Toca repasar una posición de tus partidas y entrenamientos.
   *[other] Toca repasar { $count } posiciones de tus partidas y entrenamientos.
}
practice-comes-back = Nada pendiente por ahora. La próxima posición vuelve el { $written }.
practice-has-nothing = Nada pendiente. Cuando te equivoques en una partida o un entrenamiento, esa posición vendrá aquí, y volverá hasta que la domines.
card-of-a-game = Es de tu partida contra { $opponent } del { $written }.
card-of-a-friends-game = Es de tu duelo amistoso del { $written }.
card-find-better = Aquí te equivocaste. Busca una jugada mejor.
card-of-an-opening = Aquí fallaste al entrenar. Busca una jugada que no regale nada.

openings-heading = Aperturas
openings-about = Entrena las cinco primeras jugadas de un bando o explora a qué lleva cada jugada.
drill-as = Entrenar con { $side }
drill-heading = Apertura con { $side }
drill-keep-the-win = Desde aquí puedes ganar. Busca una jugada que mantenga la victoria.
drill-keep-the-draw = Con juego perfecto, esto es empate. Busca una jugada que lo mantenga.
drill-wait-for-a-slip = Aquí pierdes ante un juego perfecto, hagas lo que hagas. Sigue jugando, por si tu rival se equivoca.
new-line = Reiniciar
explore = Explorar
opening-is-won = { $side } puede ganar
opening-is-drawn = Empate
opening-to-move = Con juego perfecto. Juega { $side }.
book-ends = Aquí termina la apertura.
moves-so-far = Las jugadas hasta ahora
next-moves = La siguiente jugada
from-the-start = Inicio
back-to-move = Volver a la jugada { $number }, en la columna { $column }
own-results = Tú con { $side }: victorias { $won }, empates { $drawn }, derrotas { $lost }.

insights-heading = Qué te hace perder
insights-need-more = { $count ->
    [0] Aún no tienes derrotas de las que aprender. Hacen falta { $limit } para ver un patrón.
    [1] Solo has perdido una partida. Hacen falta { $limit } para ver un patrón.
   *[other] Solo has perdido { $count } partidas. Hacen falta { $limit } para ver un patrón.
}
insights-under-way = Se están revisando tus partidas. Pendientes: { $count }.
insights-find-no-habit = En las revisiones de tus últimas { $limit } derrotas no se repite ningún tipo de error.
insights-have-no-trend = Tienes muy pocas derrotas para saber si eso mejora.
cost-missed-four = No viste que podías hacer cuatro en { $count } de tus últimas { $limit } derrotas.
cost-missed-win = Se te escapó una victoria en { $count } de tus últimas { $limit } derrotas.
cost-missed-block = Te faltó un bloqueo, horizontal o vertical, en { $count } de tus últimas { $limit } derrotas.
cost-missed-diagonal = No viste una diagonal en { $count } de tus últimas { $limit } derrotas.
cost-played-under = Jugaste bajo una amenaza en { $count } de tus últimas { $limit } derrotas.
cost-open-three = Permitiste un tres abierto en { $count } de tus últimas { $limit } derrotas.
cost-double-threat = Permitiste una doble amenaza en { $count } de tus últimas { $limit } derrotas.
cost-stacked-threats = Permitiste amenazas apiladas en { $count } de tus últimas { $limit } derrotas.
cost-forcing-run = Permitiste una cadena de amenazas en { $count } de tus últimas { $limit } derrotas.
cost-zugzwang = Te superaron con las filas pares e impares en { $count } de tus últimas { $limit } derrotas.
trend-better = Vas mejorando: en las { $limit } anteriores, te pasó en { $number }.
trend-same = Pasó lo mismo en las { $limit } anteriores.
trend-worse = Ahora te pasa más: en las { $limit } anteriores, te pasó en { $number }.
see-those-games = Ver esas partidas
loss-to = Contra { $opponent }, { $written }
loss-to-a-friend = Duelo amistoso, { $written }
