today-beat = Vence a { $opponent }
today-play-again = Otra contra { $opponent }
today-level = Nivel { $number } de { $count }
today-play = Jugar
today-solve = Resolver
today-see = Ver
today-daily-solved = Resuelto. Mañana hay otro.
today-rush-intro = Tres minutos, tres fallos.
today-practice = Práctica
today-practice-due = { $count ->
    [1] Te espera { $count } posición de tus partidas.
   *[other] Te esperan { $count } posiciones de tus partidas.
}
today-friends-waiting = Tus amigos te esperan
today-last-game = Tu última partida
today-or-play = O juega sin más
more-ladder = Elige un rival y mira lo que has ganado.
more-history = Mira, revisa y exporta tus partidas.
more-analysis = Prepara una posición y mira quién gana.
more-lab = Mira cómo piensa la máquina.
more-guide = Las reglas y cómo ganar.
more-bots = Programa un jugador y obtén su puntuación.
