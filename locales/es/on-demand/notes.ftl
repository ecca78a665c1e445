opponent-chat = Comentarios de los rivales
server-data-summary = El servidor guarda una copia de tus partidas y tu progreso para que los tengas en tus otros dispositivos.
server-data-details = ¿Qué se guarda exactamente?
no-matching-games = No hay partidas con estos filtros.
show-all-games = Ver todas las partidas
is-this-your-game = ¿Es tu partida?
reclaim-seat = Tu lugar está en el navegador con el que te uniste. Vuelve a él o vincula los dos: abre allí Ajustes, luego «Vincular un dispositivo», y escribe aquí su código.
invite-another = Invitar a otra persona
