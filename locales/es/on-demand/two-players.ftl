two-players-intro = Dos personas, una pantalla. Pon los nombres, lleva el marcador y dale una ayuda a quien tenga menos edad.
two-players-start = Jugar en esta pantalla
two-players-heading = En persona
remote-friend-heading = A distancia
named-turn = Le toca a { $name }.
named-wins = ¡Gana { $name }!
named-played = { $name } jugó en la columna { $column }.
named-starts = Empieza { $name }.
two-player-score = { $name } { $won } · { $to } { $lost } · Empates { $drawn }
players = Jugadores
player-name = { $side ->
    [red] Nombre de Rojo (opcional)
   *[yellow] Nombre de Amarillo (opcional)
}
threat-warnings = Avisar de amenazas a
threat-warnings-off = Nadie
reset-score = Reiniciar el marcador
warning-block = ¡Cuidado! { $name } puede hacer cuatro en la columna { $column }.
warning-two-threats = ¡Cuidado! { $name } tiene dos formas de hacer cuatro.
warning-under = ¡Cuidado! Si juegas en la columna { $column }, { $name } gana encima.
warning-under-several = ¡Cuidado! En las columnas { $columns }, { $name } ganaría encima de tu ficha.
