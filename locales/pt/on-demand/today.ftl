today-beat = Vença { $opponent }
today-play-again = Enfrente { $opponent } de novo
today-level = Nível { $number } de { $count }
today-play = Jogar
today-solve = Resolver
today-see = Ver
today-daily-solved = Resolvido. Amanhã tem outro.
today-rush-intro = Três minutos, três erros.
today-practice = Prática
today-practice-due = { $count ->
    [one] { $count } posição das suas partidas espera por você.
   *[other] { $count } posições das suas partidas esperam por você.
}
today-friends-waiting = Amigos à sua espera
today-last-game = Sua última partida
today-or-play = Ou é só jogar
more-ladder = Escolha um adversário e veja seus troféus.
more-history = Reveja, analise e exporte suas partidas.
more-analysis = Monte uma posição e veja quem vence.
more-lab = Veja o computador pensar.
more-guide = As regras e como vencer.
more-bots = Programe um jogador e descubra o rating dele.
