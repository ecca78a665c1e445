games = { $count ->
    [1] { $count } partida
   *[other] { $count } partidas
}
games-damaged = { $count ->
    [1] No se pudo leer { $count } partida, y no se puede mostrar. No se borró nada.
   *[other] No se pudieron leer { $count } partidas, y no se pueden mostrar. No se borró nada.
}
games-unavailable = { $full ->
    [yes] Ahora no se pueden mostrar ni exportar tus partidas guardadas porque el almacenamiento del navegador está lleno.
   *[no] Ahora no se pueden mostrar ni exportar tus partidas guardadas porque el almacenamiento del navegador no está disponible.
}
page-of = Página { $page } de { $count }

won-against = Le ganaste a { $opponent }
drew-with = Empataste con { $opponent }
lost-to = Perdiste contra { $opponent }
won-by-link = { $named ->
    [yes] Le ganaste a { $name }
   *[no] Ganaste un duelo amistoso
}
drew-by-link = { $named ->
    [yes] Empataste con { $name }
   *[no] Empataste un duelo amistoso
}
lost-by-link = { $named ->
    [yes] Perdiste contra { $name }
   *[no] Perdiste un duelo amistoso
}
side-won = Ganó { $side }
drawn = Empate
unfinished-game = Una partida sin terminar

played-as = { $side ->
    [red] Con las rojas
   *[yellow] Con las amarillas
}
played-between = { $opponent } contra { $rival }
moves = { $moves ->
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
delete-here-question = ¿Borrar esta partida de este navegador?
delete-everywhere-question = ¿Borrar esta partida aquí y en tus dispositivos vinculados?
delete-not-copy-question = ¿Borrar esta partida de este navegador? Las copias del servidor o de tus otros dispositivos se conservan hasta que este vuelva a sincronizarse.
refused-as-too-many = Solo en este navegador. El servidor no la aceptó: no guarda más partidas por persona.
refused-as-a-clash = Solo en este navegador. El servidor no la aceptó: ya hay otra partida con este id.
refused-as-unreadable = Solo en este navegador. El servidor no la aceptó: no pudo leerla.

your-progress = Tu progreso
rating-chart-described = Tu puntuación pasó de { $number } el { $from } a { $rating } el { $to }.
about-the-rating = Cambia con cada partida que juegas sin ayuda contra la máquina. La escala es la de los rivales de aquí, no la de una federación.

rival-by-link = Amigos
rival-at-one-screen = Dos jugadores, para Rojo
chart-tallest = Máximo: { $count }
chart-described = Del { $from } al { $to }. Victorias: { $won }. Empates: { $drawn }. Derrotas: { $lost }.
chart-of-computer = { $weeks ->
    [0] Partidas sin ayuda contra la máquina, día a día.
    [1] Partidas sin ayuda contra la máquina, semana a semana.
   *[other] Partidas sin ayuda contra la máquina, { $weeks } semanas por barra.
}
chart-of-opponent = { $weeks ->
    [0] Partidas sin ayuda contra { $opponent }, día a día.
    [1] Partidas sin ayuda contra { $opponent }, semana a semana.
   *[other] Partidas sin ayuda contra { $opponent }, { $weeks } semanas por barra.
}
chart-of-two-players = { $weeks ->
    [0] Partidas sin ayuda entre dos jugadores, para Rojo, día a día.
    [1] Partidas sin ayuda entre dos jugadores, para Rojo, semana a semana.
   *[other] Partidas sin ayuda entre dos jugadores, para Rojo, { $weeks } semanas por barra.
}
chart-of-friends = { $weeks ->
    [0] Partidas sin ayuda contra amigos, día a día.
    [1] Partidas sin ayuda contra amigos, semana a semana.
   *[other] Partidas sin ayuda contra amigos, { $weeks } semanas por barra.
}
no-games-of-computer = Aún no hay partidas sin ayuda contra la máquina.
no-games-of-opponent = Aún no hay partidas sin ayuda contra { $opponent }.
no-games-of-two-players = Aún no hay partidas sin ayuda entre dos jugadores, para Rojo.
no-games-of-friends = Aún no hay partidas sin ayuda contra amigos.

over-time = Evolución de resultados
won = Victoria
lost = Derrota
any-opponent = Todos
any-result = Todos
result = Resultado
newer = Recientes
older = Antiguas
invitation-question = ¿Vincular este dispositivo?
invitation-detail = Las partidas de aquí y las del otro dispositivo formarán un solo historial, sincronizado mediante una copia en el servidor. Continúa solo si el enlace es tuyo.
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
about-streaks = La racha son tus victorias seguidas: la actual y la mejor. Si deshaces, pides una pista, cambias de rival o empiezas desde una posición preparada, la partida es con ayuda y cuenta aparte.
