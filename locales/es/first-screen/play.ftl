column-is-full = La columna { $column } está llena. Elige otra.
your-turn = Te toca.
side-s-turn = Le toca a { $side }.
opponent-thinks = { $opponent } piensa…
game-drawn = Empate.
you-win = ¡Ganaste!
side-wins = ¡Gana { $side }!
opponent-wins = ¡Gana { $opponent }!
you-played = Jugaste en la columna { $column }.
side-played = { $side } jugó en la columna { $column }.
opponent-played = { $opponent } jugó en la columna { $column }.
side-begins = Empieza { $side }.
you-are = { $side ->
    [red] Juegas con las rojas.
   *[yellow] Juegas con las amarillas.
}
score-of-two-players = Rojo { $won } · Amarillo { $lost } · Empates { $drawn }
score-against = Tú { $won } · { $opponent } { $lost } · Empates { $drawn }
game-left = Dejaste una partida a medias.
bring-it-back = Recuperarla
from-next-game = Se aplicará desde tu próxima partida.
computer-failed = La máquina no pudo hacer su jugada. Comprueba tu conexión.
try-again = Reintentar
engine-failed = No se pudo descargar una parte de Fourfall. Comprueba tu conexión.
no-answer = No hay respuesta porque falló una descarga.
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
order-by-turns = Alternando
opponent = Rival
you-play = Juegas
opponent-from-elsewhere = Ahora juegas contra { $opponent }, tu última elección en cualquiera de tus dispositivos.
game-is-assisted = Esta partida es con ayuda y cuenta aparte.
start-afresh = Empezar de cero
how-to-play = Elige una columna. Gana quien alinee cuatro en horizontal, vertical o diagonal.
review = Revisar
ladder = Rivales
invite = Invitar
roster = Los rivales, de menor a mayor nivel
challenge-on-roster = { $done ->
    [yes] Jugar contra { $name }, a quien ya venciste
   *[no] Jugar contra { $name }
}
score-in-short = { $won } – { $lost }
