friend-games-damaged = Não conseguimos ler sua lista de partidas com amigos. Guardamos uma cópia, e os links ainda funcionam.
invite-a-friend = Convidar alguém
live-game-intro = Envie um link e jogue assim que a outra pessoa abrir. Use o relógio ou jogue quando quiser.
link-game-intro = A cada jogada, você envia um link, e a outra pessoa responde com outro. Nada passa por um servidor.
open-games = Suas partidas em aberto
live-games = Partidas
game-invitation = Convite
game-with-a-friend = Entre amigos
state-your-turn = Sua vez
state-their-turn = Vez do outro lado
state-waiting = Ninguém entrou
state-rematch = Revanche proposta
state-draw-offered = Empate proposto
state-won = Vitória
state-lost = Derrota
state-drawn = Empate
state-cancelled = Anulada
state-link-to-send = Falta o último link
state-no-connection = Sem conexão
creating-invitation = Criando seu convite…
invitation-failed = Sem conexão com o servidor para começar uma partida ao vivo.
too-many-rooms = Você ou as pessoas da sua rede têm partidas demais em aberto. Termine ou cancele uma, ou tente mais tarde.
daily-limit-reached = O servidor não pode guardar mais nada hoje. Tente de novo amanhã.
seat-needs-storage = Uma partida ao vivo precisa do armazenamento deste navegador para guardar seu lugar, e ele está indisponível.
play-by-link-instead = Jogar por link

waiting-for-friend = Esperando alguém entrar…
scan-or-type = Escaneie isto ou digite { $slot } em { $value }
invitation-qr-label = O link, em código QR
share-invitation = Enviar o link
share-text-invitation = Venha jogar quatro em linha comigo! { $slot }
share-text-spectate = Assista a esta partida de quatro em linha: { $slot }
options = Opções
cancel-invitation = Cancelar
your-name = Seu nome (opcional)
your-color = Sua cor
color-choice-random = Aleatória
color-choice-red = Vermelho (começa)
color-choice-yellow = Amarelo (joga depois)
clock = Relógio
clock-none = Sem relógio
done = Pronto
fair-opening = Usar uma abertura equilibrada
fair-opening-note = Com jogo perfeito, quem começa sempre vence. Uma abertura equilibrada são quatro peças que dão chances iguais aos dois lados.
terms-with-fair-opening = { $value } · Abertura equilibrada
opening-was-set-up = As quatro primeiras peças são uma abertura equilibrada.
clock-in-minutes = { $count ->
    [one] { $count } min + { $increment } s
   *[other] { $count } min + { $increment } s
}
clock-in-seconds = { $count ->
    [one] { $count } s + { $increment } s
   *[other] { $count } s + { $increment } s
}
friend-invites-you = { $has_name ->
    [yes] { $name } convida você para jogar.
   *[no] Você tem um convite para jogar.
}
your-color-and-order = { $side ->
    [red] Você começa, com o Vermelho.
   *[yellow] Você joga depois, com o Amarelo.
}
join = Entrar
friend-has-joined = A outra pessoa entrou.
room-options-changed = As opções mudaram no momento em que você entrou. Ainda é possível anular a partida.
seat-taken = Alguém já ocupou esse lugar.
invitation-was-cancelled = Este convite foi cancelado.

you = Você
friend = Rival
open-seat = Lugar livre
is-connected = Online
is-away = Ausente
title-your-turn = ● Sua vez · Fourfall
friend-turn = { $has_name ->
    [yes] Vez de { $name }.
   *[no] Vez da outra pessoa.
}
friend-played = { $has_name ->
    [yes] { $name } jogou na coluna { $column }.
   *[no] A outra pessoa jogou na coluna { $column }.
}
sending-move = Enviando sua jogada…
move-not-sent = Sua jogada ainda não chegou. Tentando de novo…
move-too-late = Sua jogada não valeu, porque a partida já tinha avançado.
move-rejected = Sua jogada não valeu, porque o servidor a recusou.
reconnecting = A conexão caiu. Tentando de novo…
reconnecting-with-clock = Sem conexão. Os relógios podem estar errados.
request-failed = O pedido não chegou ao servidor. Verifique a conexão e tente de novo.
request-rejected = O servidor recusou o pedido. Recarregue a página e tente de novo.
request-too-late = Tarde demais: a partida já avançou.
you-are-watching = Você está assistindo a esta partida.
clocks-start-later = Os relógios começam quando os dois lados já jogaram e estão aqui.
offer-a-draw = Propor empate
you-offer-a-draw = Você propôs empate.
friend-offers-draw = { $has_name ->
    [yes] { $name } propõe empate.
   *[no] A outra pessoa propõe empate.
}
draw-was-declined = Sua proposta de empate foi recusada.
accept = Aceitar
decline = Recusar
friend-not-back = { $has_name ->
    [yes] { $name } não voltou.
   *[no] A outra pessoa não voltou.
}
friend-inactive = { $has_name ->
    [yes] { $name } não joga há dias.
   *[no] A outra pessoa não joga há dias.
}
friend-is-away = { $has_name ->
    [yes] { $name } está ausente.
   *[no] A outra pessoa está ausente.
}
claim-in-minutes = { $count ->
    [0] Você poderá pedir a vitória em { $count } minutos.
    [one] Você poderá pedir a vitória em { $count } minuto.
   *[other] Você poderá pedir a vitória em { $count } minutos.
}
claim-in-hours = { $count ->
    [one] Você poderá pedir a vitória em { $count } hora.
   *[other] Você poderá pedir a vitória em { $count } horas.
}
claim-in-days = { $count ->
    [one] Você poderá pedir a vitória em { $count } dia.
   *[other] Você poderá pedir a vitória em { $count } dias.
}
claim-game = Pedir a vitória
resign = Desistir
resign-question = Desistir desta partida? Vai contar como derrota.
yes-resign = Sim, desistir
cancel-game = Anular
cancel-game-question = Anular esta partida? Não vai contar para ninguém.
yes-cancel-game = Sim, anular

friend-wins = { $has_name ->
    [yes] { $name } venceu!
   *[no] A outra pessoa venceu!
}
game-cancelled = A partida foi anulada.
game-not-counted = Não conta para ninguém.
you-resigned = Você desistiu.
you-timed-out = Seu tempo acabou.
you-left = Você saiu da partida.
clock-is-low = Seu tempo está acabando.
friend-resigned = { $has_name ->
    [yes] { $name } desistiu.
   *[no] A outra pessoa desistiu.
}
friend-timed-out = { $has_name ->
    [yes] { $name } ficou sem tempo.
   *[no] A outra pessoa ficou sem tempo.
}
friend-left = { $has_name ->
    [yes] { $name } saiu da partida.
   *[no] A outra pessoa saiu da partida.
}
draw-was-agreed = Por acordo entre os dois lados.
running-score = { $has_name ->
    [yes] Você { $won } · { $name } { $lost } · Empates { $drawn }
   *[no] Você { $won } · Rival { $lost } · Empates { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } propõe revanche.
   *[no] A outra pessoa propõe revanche.
}
you-offer-a-rematch = { $has_name ->
    [yes] Esperando { $name } aceitar a revanche…
   *[no] Esperando a outra pessoa aceitar a revanche…
}
accept-rematch = Aceitar revanche
withdraw-offer = Retirar
rematch-cancelled = Não haverá revanche.

friend-is-waiting = { $has_name ->
    [yes] { $name } está esperando sua jogada.
   *[no] Alguém está esperando sua jogada.
}
game-has-ended = { $has_name ->
    [yes] Sua partida com { $name } terminou.
   *[no] Sua partida entre amigos terminou.
}
see-the-result = Ver o resultado
go-to-game = Ir para a partida

finding-room = Procurando a partida…
no-such-room = Não há nenhuma partida neste link. Ela pode ter expirado, ou o link pode estar incompleto.
room-is-full = Esta partida já tem o máximo de espectadores. Você entra assim que houver lugar.
room-needs-a-server = Este link é de uma partida ao vivo, e este site não tem servidor para isso.

game-link-damaged = Este link está incompleto. Peça à outra pessoa que o envie de novo.
game-link-newer-version = Este link foi criado por uma versão mais recente do Fourfall. Recarregue a página e abra-o de novo.
game-link-bad-moves = As jogadas deste link não formam uma partida válida: { $cause }.
game-link-outdated = Esse link é de um momento anterior da partida. Este é o tabuleiro mais recente.
game-link-skips-moves = Esse link não combina com a sua partida: ele pula algumas jogadas. Nada mudou.
game-link-conflicts = Esse link não combina com a sua partida: as jogadas são outras. Nada mudou.
game-link-after-resigning = Você já tinha desistido quando essa jogada foi feita.
use-link-board = Usar o tabuleiro do link
link-game-unknown = Este navegador não conhece esta partida. Entre para continuá-la aqui.
link-game-how-it-works = Depois de cada jogada, envie um link de volta.
link-game-how-to-start = Jogue primeiro e envie o link.
let-friend-start = Deixar o outro lado começar
link-game-how-to-reply = Faça sua jogada e envie o link de volta.
link-game-send = { $has_name ->
    [yes] Agora envie o link para { $name }.
   *[no] Agora envie o link para a outra pessoa.
}
link-game-send-last = { $has_name ->
    [yes] Envie este último link para { $name }.
   *[no] Envie este último link para a outra pessoa.
}
share-text-link-game = Nossa partida de quatro em linha: { $slot }
show-qr-code = Código QR
name-label = Nome
discard-game = Descartar
discard-game-question = Descartar esta partida? Não vai contar para ninguém.
yes-discard = Sim, descartar
