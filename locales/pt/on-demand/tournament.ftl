host-a-tournament = Organizar um torneio
back-to-your-tournament = Voltar ao seu torneio
join-code-label = Código
join-code-submit = Continuar
join-code-malformed = Um código tem seis caracteres, entre letras e números, sem vogais, L, Y, 0 nem 1. Verifique e tente de novo.
join-code-unknown = Esse código não funciona. Verifique ou peça outro: um código deixa de valer quando o torneio termina ou alguém aceita o convite.
join-code-too-many = Houve muitas tentativas com código errado. Espere um minuto, ou use o link ou o código QR.
join-code-needs-a-server = Torneios e códigos precisam de um servidor, e este site não tem um.

tournaments-need-a-server = Torneios precisam de um servidor, e este site não tem um.
tournament-name = Nome do torneio
tournament-default-name = Copa Quatro em Linha
tournament-rounds = Rodadas
tournament-length = { $count ->
    [one] Dura no máximo cerca de { $count } minuto.
   *[other] Dura no máximo cerca de { $count } minutos.
}
tournament-round-robin = { $count ->
    [one] Com até { $count } participante, todos jogam contra todos. Com mais, cada um enfrenta alguém com pontuação parecida.
   *[other] Com até { $count } participantes, todos jogam contra todos. Com mais, cada um enfrenta alguém com pontuação parecida.
}
create-tournament = Criar o torneio
too-many-tournaments = Você ou as pessoas da sua rede têm torneios demais em aberto. Encerre um primeiro.
your-tournaments = Seus torneios
tournament-state-waiting = Ainda não começou
tournament-state-playing = Em andamento
tournament-state-over = Encerrado

finding-tournament = Procurando o torneio…
no-such-tournament = Não há nenhum torneio neste link. Ele pode ter expirado, ou o link pode estar incompleto.

join-at = Abra { $slot } e digite:
share-text-tournament = Entre no nosso torneio de quatro em linha: { $slot }
link-is-local = Outros dispositivos não conseguem abrir este endereço. Abra o Fourfall pelo endereço de rede deste computador e crie o torneio lá.
entrant-name = Seu nome
entrant-name-needed = Digite um nome primeiro.
tournament-entry-closed = Você pode assistir, mas este torneio não aceita novos participantes.
tournament-request-too-late = Tarde demais: o torneio já avançou.

waiting-for-players = Esperando participantes
round-count = Rodadas: { $count }
round-of = Rodada { $number } de { $count }
tournament-finished = O torneio terminou
host-needs-two = Você pode começar assim que duas pessoas entrarem.
host-can-start = Comece quando todos tiverem entrado. Quem chegar depois ainda pode entrar.
you-have-joined = Você entrou como { $name }. Deixe esta página aberta: sua partida começa sozinha.
your-game-is-on = Sua partida está esperando por você.
you-have-a-bye = Você não tem rival nesta rodada, então ganha um ponto.
you-play-next-round = Você joga na próxima rodada.
games-left = { $count ->
    [0] Ainda há { $count } partidas em andamento.
    [one] Ainda há { $count } partida em andamento.
   *[other] Ainda há { $count } partidas em andamento.
}
next-round-in = A próxima rodada começa em { $time }.
tournament-paused = A organização pausou o torneio.
you-paused = Em pausa. Se você fechar esta página, o torneio continua depois de dez minutos.
pause-after-round = Haverá uma pausa depois desta rodada.
waiting-for-second-player = A próxima rodada precisa de duas pessoas. Se ninguém aparecer, o torneio termina em { $time }.
you-are-away = Você está de fora por enquanto, porque saiu ou faltou a uma partida.
come-back = Voltei
you-were-removed = A organização removeu você deste torneio.
your-place = Sua posição: { $number } de { $count }. Seus pontos: { $score }.
leave-tournament = Sair
leave-tournament-question = Sair deste torneio? Você mantém seus pontos e pode voltar.
yes-leave = Sim, sair

players-joined = Participantes: { $count }
standings = Classificação
standings-rank = Posição
standings-player = Nome
standings-points = Pontos
standings-tie-break = Desemp.
tie-break-note = Desempate: com os mesmos pontos, fica na frente a pessoa cujos rivais pontuaram mais.
tie-break-note-more = Depois, quem venceu rivais mais fortes e, por fim, quem venceu mais partidas.
entrant-is-you = você
entrant-is-away = de fora
former-player = Ex-participante
games-this-round = Partidas desta rodada
versus = { $name } contra { $other_name }
watch-game = Assistir
your-results = Suas partidas
round-number = Rodada { $number }
result-won = Você venceu { $name }.
result-lost = Você perdeu para { $name }.
result-drawn = Você empatou com { $name }.
result-bye = Você não teve rival e ganhou um ponto.
result-forfeit-won = Você venceu por W.O.
result-forfeit-lost = Você faltou a esta partida.
result-cancelled = Esta partida não foi concluída.
podium = O pódio
podium-points = Pontos: { $score }
download-results = Baixar os resultados (CSV)

start-tournament = Começar o torneio
start-round-now = Começar já a rodada
resume-tournament = Retomar
projector-view = Modo projetor
host-plays-too = Jogar também
entry-open = Aceitar novos participantes
end-tournament = Encerrar o torneio
end-tournament-question = Encerrar agora? A classificação passa a ser final, e as partidas em andamento não vão contar.
yes-end-it = Sim, encerrar
edit-player = Renomear ou remover alguém
edit-player-named = Renomear ou remover { $name }
rename-player = Renomear
remove-player = Remover
remove-player-question = Essa pessoa sai da classificação e não pode entrar de novo. Se estiver jogando, a vitória fica com o outro lado.
yes-remove-player = Sim, remover
full-screen = Tela cheia

first-move-yours = Jogue em até { $time }, ou perde por W.O.
first-move-theirs = { $name } tem { $time } para a primeira jogada.
you-did-not-show = Você não jogou a tempo.
opponent-did-not-show = { $name } não apareceu.
nobody-showed = Ninguém fez uma jogada.
game-stopped-by-host = A organização interrompeu esta partida.
back-to-standings = Voltar à classificação
