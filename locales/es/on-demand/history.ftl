game-count = { $count ->
    [1] { $count } partida
   *[other] { $count } partidas
}
games-damaged = { $count ->
    [1] No pudimos leer { $count } partida, así que no aparece. No se borró nada.
   *[other] No pudimos leer { $count } partidas, así que no aparecen. No se borró nada.
}
games-unavailable = { $full ->
    [yes] Ahora no podemos mostrar ni exportar tus partidas. El almacenamiento del navegador está lleno.
   *[no] Ahora no podemos mostrar ni exportar tus partidas. El almacenamiento del navegador no está disponible.
}
page-number = Página { $page } de { $count }

won-against = Le ganaste a { $opponent }
drew-with = Empataste con { $opponent }
lost-to = Perdiste contra { $opponent }
won-against-friend = { $has_name ->
    [yes] Le ganaste a { $name }
   *[no] Ganaste un duelo amistoso
}
drew-with-friend = { $has_name ->
    [yes] Empataste con { $name }
   *[no] Empataste un duelo amistoso
}
lost-to-friend = { $has_name ->
    [yes] Perdiste contra { $name }
   *[no] Perdiste un duelo amistoso
}
side-won = Ganó { $side }
drawn = Empate
unfinished-game = Partida sin terminar

played-as = { $side ->
    [red] Con las rojas
   *[yellow] Con las amarillas
}
played-between = { $opponent } contra { $second_opponent }
move-count = { $moves ->
    [1] { $moves } jugada
   *[other] { $moves } jugadas
}
ended-by-resigning = { $side } se rindió
ended-by-leaving = { $side } dejó la partida
ended-by-time = { $side } agotó su tiempo
ended-by-agreement = empate acordado
assisted = con ayuda

replay-move = { $player ->
    [you] Jugada { $number } de { $count }: tú, columna { $column }.
   *[named] Jugada { $number } de { $count }: { $player }, columna { $column }.
}
delete-local-question = ¿Borrar esta partida de este navegador?
delete-everywhere-question = ¿Borrar esta partida aquí y en tus dispositivos vinculados?
delete-unsynced-question = ¿Borrar esta partida de este navegador? Las copias del servidor o de tus otros dispositivos se conservan hasta que este vuelva a sincronizarse.
game-rejected-limit = Guardada solo en este navegador. Llegaste al límite de partidas del servidor.
game-rejected-conflict = Guardada solo en este navegador. El servidor ya tiene otra partida con este ID.
game-rejected-invalid = Guardada solo en este navegador. El servidor no pudo leerla.

your-progress = Tu progreso
rating-chart-description = Tu puntuación pasó de { $number } el { $from } a { $rating } el { $to }.
rating-note = Tu puntuación tras cada partida contra la máquina. Las partidas con ayuda no puntúan.

opponent-friends = Amigos
opponent-two-players = Dos jugadores (como Rojo)
chart-max = Máximo: { $count }
chart-description = Del { $from } al { $to }. Victorias: { $won }. Empates: { $drawn }. Derrotas: { $lost }.
chart-caption-computer = { $weeks ->
    [0] Partidas sin ayuda contra la máquina, día a día.
    [1] Partidas sin ayuda contra la máquina, semana a semana.
   *[other] Partidas sin ayuda contra la máquina, { $weeks } semanas por barra.
}
chart-caption-opponent = { $weeks ->
    [0] Partidas sin ayuda contra { $opponent }, día a día.
    [1] Partidas sin ayuda contra { $opponent }, semana a semana.
   *[other] Partidas sin ayuda contra { $opponent }, { $weeks } semanas por barra.
}
chart-caption-two-players = { $weeks ->
    [0] Resultados de Rojo en partidas de dos jugadores sin ayuda, día a día.
    [1] Resultados de Rojo en partidas de dos jugadores sin ayuda, semana a semana.
   *[other] Resultados de Rojo en partidas de dos jugadores sin ayuda, { $weeks } semanas por barra.
}
chart-caption-friends = { $weeks ->
    [0] Partidas sin ayuda contra amigos, día a día.
    [1] Partidas sin ayuda contra amigos, semana a semana.
   *[other] Partidas sin ayuda contra amigos, { $weeks } semanas por barra.
}
chart-empty-computer = Aún no hay partidas sin ayuda contra la máquina.
chart-empty-opponent = Aún no hay partidas sin ayuda contra { $opponent }.
chart-empty-two-players = Aún no hay partidas de dos jugadores sin ayuda.
chart-empty-friends = Aún no hay partidas sin ayuda contra amigos.

chart-heading = Evolución de resultados
won = Victoria
lost = Derrota
any-opponent = Todos
any-result = Todos
result = Resultado
newer = Recientes
older = Antiguas
link-device-question = ¿Vincular este dispositivo?
link-device-detail = Los dos dispositivos compartirán un historial, sincronizado mediante una copia en el servidor. Continúa solo si el enlace es tuyo.
link-this-device = Vincular este dispositivo
no-games = Aún no hay partidas terminadas
no-games-detail = Termina una partida y podrás volver a verla aquí, con tu puntuación y tus resultados contra cada rival.
play-a-game = Jugar una partida
before-first-move = Antes de la primera jugada.
all-games = Todas las partidas
game-deleted = Partida borrada.
delete = Borrar
results = Resultados
against = Contra
streak = Racha
streaks-note = La racha son tus victorias seguidas: actual / mejor. «Con ayuda» significa que deshiciste una jugada, pediste una pista, cambiaste de rival o preparaste el tablero.
