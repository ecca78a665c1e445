host-a-tournament = Organizar un torneo
back-to-your-tournament = Volver a tu torneo
join-code-label = Código
join-code-submit = Continuar
join-code-malformed = Un código tiene seis caracteres, entre letras y números, sin vocales, L, Y, 0 ni 1. Revísalo y vuelve a intentarlo.
join-code-unknown = Ese código no funciona. Revísalo o pide otro: un código deja de valer cuando termina su torneo o alguien acepta su invitación.
join-code-too-many = Hubo demasiados códigos incorrectos. Espera un minuto, o usa el enlace o el código QR.
join-code-needs-a-server = Los torneos y los códigos necesitan un servidor, y este sitio no tiene uno.

tournaments-need-a-server = Los torneos necesitan un servidor, y este sitio no tiene uno.
tournament-name = Nombre del torneo
tournament-default-name = Copa Cuatro en Línea
tournament-rounds = Rondas
tournament-length = { $count ->
    [1] Dura como mucho { $count } minuto, más o menos.
   *[other] Dura como mucho unos { $count } minutos.
}
tournament-round-robin = { $count ->
    [1] Con hasta { $count } participante, juegan todos contra todos. Con más, se enfrentan quienes llevan puntos parecidos.
   *[other] Con hasta { $count } participantes, juegan todos contra todos. Con más, se enfrentan quienes llevan puntos parecidos.
}
create-tournament = Crear el torneo
too-many-tournaments = Hay demasiados torneos abiertos, tuyos o de gente de tu red. Termina uno primero.
your-tournaments = Tus torneos
tournament-state-waiting = Sin empezar
tournament-state-playing = En curso
tournament-state-over = Terminado

finding-tournament = Buscando el torneo…
no-such-tournament = No hay ningún torneo en este enlace. Puede que haya expirado o que el enlace esté incompleto.

join-at = Entra en { $slot } y escribe:
share-text-tournament = Únete a nuestro torneo de cuatro en línea: { $slot }
link-is-local = Otros dispositivos no pueden abrir esta dirección. Abre Fourfall con la dirección de red de este equipo y crea el torneo allí.
entrant-name = Tu nombre
entrant-name-needed = Primero escribe un nombre.
tournament-entry-closed = Puedes mirar, pero este torneo no admite más participantes.
tournament-request-too-late = Ya es tarde para eso. El torneo avanzó.

waiting-for-players = Esperando participantes
round-count = Rondas: { $count }
round-of = Ronda { $number } de { $count }
tournament-finished = El torneo terminó
host-needs-two = Podrás empezar cuando se unan dos personas.
host-can-start = Empieza cuando estén todos. Quien llegue tarde aún podrá unirse.
you-have-joined = Ya estás dentro, como { $name }. Deja esta página abierta: tu partida empezará sola.
your-game-is-on = Tu partida te espera.
you-have-a-bye = En esta ronda no tienes rival, así que sumas un punto.
you-play-next-round = Jugarás en la próxima ronda.
games-left = { $count ->
    [1] Queda { $count } partida en juego.
   *[other] Quedan { $count } partidas en juego.
}
next-round-in = La próxima ronda empieza en { $time }.
tournament-paused = La organización pausó el torneo.
you-paused = En pausa. Si cierras esta página, el torneo seguirá a los diez minutos.
pause-after-round = Habrá una pausa después de esta ronda.
waiting-for-second-player = Hacen falta dos personas para la próxima ronda. Si no viene nadie, el torneo termina en { $time }.
you-are-away = Por ahora no juegas, porque saliste o faltaste a una partida.
come-back = Ya volví
you-were-removed = La organización te quitó de este torneo.
your-place = Tu puesto: { $number } de { $count }. Tus puntos: { $score }.
leave-tournament = Salir
leave-tournament-question = ¿Salir de este torneo? Conservas tus puntos y puedes volver.
yes-leave = Sí, salir

players-joined = Participantes: { $count }
standings = Clasificación
standings-rank = Puesto
standings-player = Nombre
standings-points = Puntos
standings-tie-break = Desemp.
tie-break-note = Desempate: con los mismos puntos, va primero la persona cuyos rivales sumaron más.
tie-break-note-more = Después, quien venció a rivales más fuertes y, por último, quien ganó más partidas.
entrant-is-you = tú
entrant-is-away = no juega
former-player = Exparticipante
games-this-round = Partidas de esta ronda
versus = { $name } contra { $other_name }
watch-game = Ver
your-results = Tus partidas
round-number = Ronda { $number }
result-won = Le ganaste a { $name }.
result-lost = Perdiste contra { $name }.
result-drawn = Empataste con { $name }.
result-bye = No tuviste rival y sumaste un punto.
result-forfeit-won = Ganaste por ausencia de tu rival.
result-forfeit-lost = Faltaste a esta partida.
result-cancelled = Esta partida quedó sin terminar.
podium = El podio
podium-points = Puntos: { $score }
download-results = Descargar resultados (CSV)

start-tournament = Empezar el torneo
start-round-now = Empezar ya la ronda
resume-tournament = Reanudar
projector-view = Modo proyector
host-plays-too = Jugar también
entry-open = Admitir más participantes
end-tournament = Terminar el torneo
end-tournament-question = ¿Terminarlo ahora? La clasificación será definitiva, y las partidas sin terminar no contarán.
yes-end-it = Sí, terminarlo
edit-player = Renombrar o quitar a alguien
edit-player-named = Renombrar o quitar a { $name }
rename-player = Renombrar
remove-player = Quitar
remove-player-question = Esta persona saldrá de la clasificación y no podrá volver a unirse. Si está jugando, ganará su rival.
yes-remove-player = Sí, quitar
full-screen = Pantalla completa

first-move-yours = Tienes { $time } para jugar, o pierdes.
first-move-theirs = { $name } tiene { $time } para su primera jugada.
you-did-not-show = No jugaste a tiempo.
opponent-did-not-show = { $name } no se presentó.
nobody-showed = Nadie hizo una jugada.
game-stopped-by-host = La organización detuvo esta partida.
back-to-standings = Volver a la clasificación
