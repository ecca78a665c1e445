column-is-full = La columna { $column } está llena. Elige otra.
your-turn = Te toca.
side-turn = Le toca a { $side }.
opponent-thinking = { $opponent } piensa…
game-drawn = Empate.
you-win = ¡Ganaste!
side-wins = ¡Gana { $side }!
opponent-wins = ¡Gana { $opponent }!
you-played = Jugaste en la columna { $column }.
side-played = { $side } jugó en la columna { $column }.
opponent-played = { $opponent } jugó en la columna { $column }.
side-starts = Empieza { $side }.
you-are-color = { $side ->
    [red] Juegas con las rojas.
   *[yellow] Juegas con las amarillas.
}
score-two-players = Rojo { $won } · Amarillo { $lost } · Empates { $drawn }
score-vs-computer = Tú { $won } · { $opponent } { $lost } · Empates { $drawn }
game-left-unfinished = Dejaste una partida a medias.
restore = Recuperarla
applies-next-game = Se aplicará desde tu próxima partida.
computer-move-failed = La máquina no pudo hacer su jugada. Comprueba tu conexión.
try-again = Reintentar
engine-load-failed = No se pudo descargar una parte de Fourfall. Comprueba tu conexión.
solver-unavailable = No hay respuesta porque falló una descarga.
game-is-saved = Esta partida se guarda tras cada jugada.
game-is-not-saved = Esta partida solo dura mientras la página esté abierta.
offline-ready = Ya puedes usar Fourfall sin conexión.
offline-preparing = Preparando el uso sin conexión…
offline-interrupted = Aún no puedes usar Fourfall sin conexión porque falló una descarga. Se seguirá intentando.
offline-unavailable = Aquí no se puede guardar Fourfall para usarlo sin conexión. Hace falta HTTPS y un navegador que lo permita.
heading-play = Juega al cuatro en línea
review-this-game = Revisar esta partida
why-that-move = ¿Por qué esa jugada?
new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
order-first = Primero
order-second = Después
order-alternate = Alternando
opponent = Rival
turn-order-label = Juegas
opponent-synced = Ahora juegas contra { $opponent }, tu última elección en cualquiera de tus dispositivos.
game-is-assisted = Esta partida es con ayuda y cuenta aparte.
start-over = Empezar de cero
how-to-play = Elige una columna. Gana quien alinee cuatro en horizontal, vertical o diagonal.
review = Revisar
ladder = Rivales
invite = Invitar
ladder-list-heading = Los rivales, de menor a mayor nivel
ladder-play-opponent = { $done ->
    [yes] Jugar contra { $name }, a quien ya venciste
   *[no] Jugar contra { $name }
}
score-compact = { $won } – { $lost }
