friend-games-damaged = No pudimos leer tu lista de partidas con amigos. Conservamos una copia, y los enlaces siguen funcionando.
invite-a-friend = Invitar a alguien
live-game-intro = Envía un enlace y juega en cuanto lo abran: con reloj o a tu ritmo.
link-game-intro = Tras cada jugada le envías un enlace a tu rival, que te responde con otro. No hace falta servidor.
open-games = Tus partidas abiertas
live-games = Partidas
game-invitation = Invitación
game-with-a-friend = Duelo amistoso
state-your-turn = Te toca
state-their-turn = Le toca a tu rival
state-waiting = Aún no se ha unido
state-rematch = Revancha ofrecida
state-draw-offered = Empate ofrecido
state-won = Ganaste
state-lost = Perdiste
state-drawn = Empate
state-cancelled = Anulada
state-link-to-send = Falta el último enlace
state-no-connection = Sin conexión
creating-invitation = Creando tu invitación…
invitation-failed = No pudimos conectar con el servidor para empezar una partida en vivo.
too-many-rooms = Hay demasiadas partidas abiertas, tuyas o de gente de tu red. Termina o cancela una, o inténtalo más tarde.
daily-limit-reached = Hoy el servidor no puede guardar nada más. Inténtalo mañana.
seat-needs-storage = Una partida en vivo necesita el almacenamiento del navegador para guardar tu lugar, y no está disponible.
play-by-link-instead = Jugar por enlace

waiting-for-friend = Esperando a tu rival…
scan-or-type = Escanea esto o escribe { $slot } en { $value }
invitation-qr-label = El enlace, como código QR
share-invitation = Compartir enlace
share-text-invitation = ¡Juega conmigo al cuatro en línea! { $slot }
share-text-spectate = Mira esta partida de cuatro en línea: { $slot }
options = Opciones
cancel-invitation = Cancelar
your-name = Tu nombre (opcional)
your-color = Tu color
color-choice-random = Al azar
color-choice-red = Rojo (empiezas tú)
color-choice-yellow = Amarillo (vas después)
clock = Reloj
clock-none = Sin reloj
done = Listo
fair-opening = Usar una apertura equilibrada
fair-opening-note = Con juego perfecto, quien empieza siempre gana. Una apertura equilibrada son cuatro fichas que dan las mismas opciones a los dos bandos.
terms-with-fair-opening = { $value } · Apertura equilibrada
opening-was-set-up = Las cuatro primeras fichas son una apertura equilibrada.
clock-in-minutes = { $count ->
    [1] { $count } min + { $increment } s
   *[other] { $count } min + { $increment } s
}
clock-in-seconds = { $count ->
    [1] { $count } s + { $increment } s
   *[other] { $count } s + { $increment } s
}
friend-invites-you = { $has_name ->
    [yes] { $name } te invita a jugar.
   *[no] Te invitan a jugar.
}
your-color-and-order = { $side ->
    [red] Eres Rojo y empiezas tú.
   *[yellow] Eres Amarillo y juegas después.
}
join = Unirse
friend-has-joined = Tu rival ya se unió.
room-options-changed = Las opciones cambiaron justo cuando te unías. Aún puedes anular la partida.
seat-taken = Ese lugar ya está ocupado.
invitation-was-cancelled = Esta invitación se canceló.

you = Tú
friend = Rival
open-seat = Lugar libre
is-connected = En la partida
is-away = Ausente
title-your-turn = ● Te toca · Fourfall
friend-turn = { $has_name ->
    [yes] Le toca a { $name }.
   *[no] Le toca a tu rival.
}
friend-played = { $has_name ->
    [yes] { $name } jugó en la columna { $column }.
   *[no] Tu rival jugó en la columna { $column }.
}
sending-move = Enviando tu jugada…
move-not-sent = Tu jugada aún no ha llegado. Reintentando…
move-too-late = Tu jugada no contó: la partida ya había avanzado.
move-rejected = Tu jugada no contó: el servidor la rechazó.
reconnecting = Se perdió la conexión. Reintentando…
reconnecting-with-clock = Sin conexión. Los relojes pueden ir desfasados.
request-failed = No se pudo enviar al servidor. Comprueba tu conexión y vuelve a intentarlo.
request-rejected = El servidor lo rechazó. Recarga la página y vuelve a intentarlo.
request-too-late = Ya es tarde para eso. La partida avanzó.
you-are-watching = Estás viendo esta partida.
clocks-start-later = Los relojes arrancan cuando ambos bandos hayan jugado y estén aquí.
offer-a-draw = Ofrecer empate
you-offer-a-draw = Ofreciste un empate.
friend-offers-draw = { $has_name ->
    [yes] { $name } ofrece un empate.
   *[no] Tu rival ofrece un empate.
}
draw-was-declined = Tu rival rechazó el empate.
accept = Aceptar
decline = Rechazar
friend-not-back = { $has_name ->
    [yes] { $name } no ha vuelto.
   *[no] Tu rival no ha vuelto.
}
friend-inactive = { $has_name ->
    [yes] { $name } lleva días sin jugar.
   *[no] Tu rival lleva días sin jugar.
}
friend-is-away = { $has_name ->
    [yes] { $name } está ausente.
   *[no] Tu rival está ausente.
}
claim-in-minutes = { $count ->
    [1] Podrás reclamar la victoria en { $count } minuto.
   *[other] Podrás reclamar la victoria en { $count } minutos.
}
claim-in-hours = { $count ->
    [1] Podrás reclamar la victoria en { $count } hora.
   *[other] Podrás reclamar la victoria en { $count } horas.
}
claim-in-days = { $count ->
    [1] Podrás reclamar la victoria en { $count } día.
   *[other] Podrás reclamar la victoria en { $count } días.
}
claim-game = Reclamar victoria
resign = Rendirse
resign-question = ¿Quieres rendirte? Contará como derrota.
yes-resign = Sí, me rindo
cancel-game = Anular
cancel-game-question = ¿Anular esta partida? No contará para nadie.
yes-cancel-game = Sí, anularla

friend-wins = { $has_name ->
    [yes] ¡Gana { $name }!
   *[no] ¡Gana tu rival!
}
game-cancelled = La partida se anuló.
game-not-counted = No cuenta para nadie.
you-resigned = Te rendiste.
you-timed-out = Se te acabó el tiempo.
you-left = Dejaste la partida.
clock-is-low = Se te acaba el tiempo.
friend-resigned = { $has_name ->
    [yes] { $name } se rindió.
   *[no] Tu rival se rindió.
}
friend-timed-out = { $has_name ->
    [yes] { $name } agotó su tiempo.
   *[no] Tu rival agotó su tiempo.
}
friend-left = { $has_name ->
    [yes] { $name } dejó la partida.
   *[no] Tu rival dejó la partida.
}
draw-was-agreed = Fue de común acuerdo.
running-score = { $has_name ->
    [yes] Tú { $won } · { $name } { $lost } · Empates { $drawn }
   *[no] Tú { $won } · Tu rival { $lost } · Empates { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } ofrece la revancha.
   *[no] Tu rival ofrece la revancha.
}
you-offer-a-rematch = { $has_name ->
    [yes] Esperando a que { $name } acepte la revancha…
   *[no] Esperando a que tu rival acepte la revancha…
}
accept-rematch = Aceptar revancha
withdraw-offer = Retirar oferta
rematch-cancelled = No habrá revancha.

friend-is-waiting = { $has_name ->
    [yes] { $name } espera tu jugada.
   *[no] Tu rival espera tu jugada.
}
game-has-ended = { $has_name ->
    [yes] Tu partida con { $name } terminó.
   *[no] Tu duelo amistoso terminó.
}
see-the-result = Ver el resultado
go-to-game = Ir a la partida

finding-room = Buscando la partida…
no-such-room = No hay ninguna partida en este enlace. Puede que haya expirado o que el enlace esté incompleto.
room-is-full = Hay demasiada gente viendo esta partida. Entrarás cuando haya espacio.
room-needs-a-server = Este enlace es de una partida en vivo, y este sitio no tiene servidor para ellas.

game-link-damaged = Este enlace está incompleto. Pide a tu rival que lo envíe otra vez.
game-link-newer-version = Este enlace se creó con una versión más reciente de Fourfall. Recarga la página y vuelve a abrirlo.
game-link-bad-moves = Las jugadas de este enlace no forman una partida válida: { $cause }.
game-link-outdated = Ese enlace es de un momento anterior de la partida. Así está ahora.
game-link-skips-moves = Ese enlace no encaja con tu partida: se salta jugadas. No se cambió nada.
game-link-conflicts = Ese enlace no encaja con tu partida: tiene otras jugadas. No se cambió nada.
game-link-after-resigning = Ya te habías rendido cuando se hizo esa jugada.
use-link-board = Usar el tablero del enlace
link-game-unknown = Este navegador no conoce esta partida. Únete para seguirla aquí.
link-game-how-it-works = Tras cada jugada, envía un enlace.
link-game-how-to-start = Juega primero y envía el enlace.
let-friend-start = Que empiece mi rival
link-game-how-to-reply = Haz tu jugada y responde con el enlace.
link-game-send = { $has_name ->
    [yes] Ahora envía el enlace a { $name }.
   *[no] Ahora envía el enlace a tu rival.
}
link-game-send-last = { $has_name ->
    [yes] Envía este último enlace a { $name }.
   *[no] Envía este último enlace a tu rival.
}
share-text-link-game = Nuestra partida de cuatro en línea: { $slot }
show-qr-code = Código QR
name-label = Nombre
discard-game = Descartar
discard-game-question = ¿Descartar esta partida? No contará para nadie.
yes-discard = Sí, descartarla
