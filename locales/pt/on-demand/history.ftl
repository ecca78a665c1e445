game-count = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
games-damaged = { $count ->
    [one] Não conseguimos ler { $count } partida, por isso ela não aparece. Nada foi apagado.
   *[other] Não conseguimos ler { $count } partidas, por isso elas não aparecem. Nada foi apagado.
}
games-unavailable = { $full ->
    [yes] Não é possível mostrar nem exportar suas partidas agora: o armazenamento deste navegador está cheio.
   *[no] Não é possível mostrar nem exportar suas partidas agora: o armazenamento deste navegador está indisponível.
}
page-number = Página { $page } de { $count }

won-against = Você venceu { $opponent }
drew-with = Você empatou com { $opponent }
lost-to = Você perdeu para { $opponent }
won-against-friend = { $has_name ->
    [yes] Você venceu { $name }
   *[no] Você venceu uma partida entre amigos
}
drew-with-friend = { $has_name ->
    [yes] Você empatou com { $name }
   *[no] Você empatou uma partida entre amigos
}
lost-to-friend = { $has_name ->
    [yes] Você perdeu para { $name }
   *[no] Você perdeu uma partida entre amigos
}
side-won = O { $side } venceu
drawn = Empate
unfinished-game = Partida inacabada

played-as = { $side ->
    [red] Com o Vermelho
   *[yellow] Com o Amarelo
}
played-between = { $opponent } contra { $second_opponent }
move-count = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
ended-by-resigning = o { $side } desistiu
ended-by-leaving = o { $side } saiu da partida
ended-by-time = o { $side } ficou sem tempo
ended-by-agreement = empate por acordo
assisted = com ajuda

replay-move = { $player ->
    [you] Jogada { $number } de { $count }: você, coluna { $column }.
   *[named] Jogada { $number } de { $count }: { $player }, coluna { $column }.
}
delete-local-question = Apagar esta partida deste navegador?
delete-everywhere-question = Apagar esta partida, aqui e nos dispositivos vinculados?
delete-unsynced-question = Apagar esta partida deste navegador? As cópias no servidor ou nos seus outros dispositivos ficam até este dispositivo sincronizar de novo.
game-rejected-limit = Guardada só neste navegador. Você chegou ao limite de partidas do servidor.
game-rejected-conflict = Guardada só neste navegador. O servidor já tem outra partida com este ID.
game-rejected-invalid = Guardada só neste navegador. O servidor não conseguiu ler esta partida.

your-progress = Seu progresso
rating-chart-description = Seu rating foi de { $number }, em { $from }, para { $rating }, em { $to }.
rating-note = Seu rating após cada partida contra o computador. Partidas com ajuda não valem rating.

opponent-friends = Amigos
opponent-two-players = Dois jogadores (Vermelho)
chart-max = Máximo: { $count }
chart-description = De { $from } a { $to }. Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
chart-caption-computer = { $weeks ->
    [0] Partidas sem ajuda contra o computador, dia a dia.
    [1] Partidas sem ajuda contra o computador, semana a semana.
   *[other] Partidas sem ajuda contra o computador, { $weeks } semanas por barra.
}
chart-caption-opponent = { $weeks ->
    [0] Partidas sem ajuda contra { $opponent }, dia a dia.
    [1] Partidas sem ajuda contra { $opponent }, semana a semana.
   *[other] Partidas sem ajuda contra { $opponent }, { $weeks } semanas por barra.
}
chart-caption-two-players = { $weeks ->
    [0] Resultados do Vermelho nas partidas a dois sem ajuda, dia a dia.
    [1] Resultados do Vermelho nas partidas a dois sem ajuda, semana a semana.
   *[other] Resultados do Vermelho nas partidas a dois sem ajuda, { $weeks } semanas por barra.
}
chart-caption-friends = { $weeks ->
    [0] Partidas sem ajuda contra amigos, dia a dia.
    [1] Partidas sem ajuda contra amigos, semana a semana.
   *[other] Partidas sem ajuda contra amigos, { $weeks } semanas por barra.
}
chart-empty-computer = Ainda não há partidas sem ajuda contra o computador.
chart-empty-opponent = Ainda não há partidas sem ajuda contra { $opponent }.
chart-empty-two-players = Ainda não há partidas sem ajuda entre dois jogadores.
chart-empty-friends = Ainda não há partidas sem ajuda contra amigos.

chart-heading = Resultados ao longo do tempo
won = Vitória
lost = Derrota
any-opponent = Todos
any-result = Todos
result = Resultado
newer = Mais recentes
older = Mais antigas
link-device-question = Vincular este dispositivo?
link-device-detail = Os dois dispositivos vão ter o mesmo histórico, sincronizado por uma cópia no servidor. Só continue se o link for seu.
link-this-device = Vincular este dispositivo
no-games = Nenhuma partida terminada ainda
no-games-detail = Termine uma partida para revê-la aqui. Você também vai ver seu rating e seus resultados contra cada adversário.
play-a-game = Jogar uma partida
before-first-move = Antes da primeira jogada.
all-games = Todas as partidas
game-deleted = Partida apagada.
delete = Apagar
results = Resultados
against = Contra
streak = Seq.
streaks-note = A sequência (Seq.) mostra suas vitórias seguidas: atual / recorde. “Com ajuda” quer dizer que você desfez uma jogada, pediu dica, trocou de adversário ou montou a posição.
