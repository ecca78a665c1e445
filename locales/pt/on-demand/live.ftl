friends-damaged = Não foi possível ler sua lista de partidas com amigos. Ela foi posta de lado, e os links ainda funcionam.
invite-a-friend = Convidar alguém
about-rooms = Envie um link e jogue assim que a outra pessoa o abrir: contra o relógio ou uma jogada de cada vez, quando puder.
about-letters = Cada jogada gera um link para você enviar, e a outra pessoa responde com outro. Nada passa por um servidor.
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
state-called-off = Anulada
state-link-to-send = Falta o último link
state-unknown = Sem conexão
making-invitation = Criando seu convite…
invitation-failed = O servidor não responde, por isso não é possível começar uma partida ao vivo.
too-many-rooms = Você ou as pessoas da sua rede têm partidas demais em aberto. Termine ou cancele uma, ou tente mais tarde.
daily-limit-reached = O servidor não pode guardar mais nada hoje. Tente de novo amanhã.
seat-needs-storage = Uma partida ao vivo precisa do armazenamento deste navegador para guardar seu lugar, e ele está indisponível.
play-by-link-instead = Jogar por link

waiting-for-friend = Esperando alguém entrar…
scan-to-join = Envie o link ou mostre este código.
qr-of-the-link = O link, em código QR
share-invitation = Enviar o link
invitation-text = Venha jogar quatro em linha comigo! { $slot }
watch-text = Assista a esta partida de quatro em linha: { $slot }
options = Opções
cancel-invitation = Cancelar
your-name = Seu nome (opcional)
your-color = Sua cor
pick-random = Qualquer uma, por sorteio
pick-red = Vermelho, joga primeiro
pick-yellow = Amarelo, joga depois
clock = Relógio
clock-none = Sem relógio
done = Pronto
clock-in-minutes = { $count ->
    [one] { $count } minuto cada, mais { $increment } s por jogada
   *[other] { $count } minutos cada, mais { $increment } s por jogada
}
clock-in-seconds = { $count ->
    [one] { $count } segundo cada, mais { $increment } s por jogada
   *[other] { $count } segundos cada, mais { $increment } s por jogada
}
invites-you = { $named ->
    [yes] { $name } convida você para jogar.
   *[no] Você tem um convite para jogar.
}
you-will-be = { $side ->
    [red] Você começa, com o Vermelho.
   *[yellow] Você joga depois, com o Amarelo.
}
join = Entrar
friend-has-joined = A outra pessoa entrou.
terms-changed = As cores ou o relógio mudaram no momento em que você entrou. Ainda é possível anular a partida.
seat-is-gone = O lugar já não está livre.
invitation-was-cancelled = Este convite foi cancelado.

you = Você
friend = Rival
open-seat = Lugar livre
is-connected = Online
is-away = Ausente
title-your-turn = ● Sua vez · Fourfall
friend-s-turn = { $named ->
    [yes] Vez de { $name }.
   *[no] Vez da outra pessoa.
}
friend-played = { $named ->
    [yes] { $name } jogou na coluna { $column }.
   *[no] A outra pessoa jogou na coluna { $column }.
}
sending-move = Enviando sua jogada…
move-not-sent = Sua jogada ainda não chegou. Tentando de novo…
move-taken-back = Sua jogada não valeu, porque a partida já tinha avançado.
move-refused = Sua jogada não valeu, porque o servidor a recusou.
reconnecting = A conexão caiu. Tentando de novo…
reconnecting-on-the-clock = Sem conexão. Os relógios podem estar errados.
request-failed = O pedido não chegou ao servidor. Verifique a conexão e tente de novo.
request-refused = O servidor recusou o pedido. Recarregue a página e tente de novo.
request-too-late = A partida avançou, e isso já não vale.
you-are-watching = Você está assistindo a esta partida.
clocks-start-later = Os relógios começam quando os dois lados já jogaram e estão aqui.
offer-a-draw = Propor empate
you-offer-a-draw = Você propôs empate.
offers-a-draw = { $named ->
    [yes] { $name } propõe empate.
   *[no] A outra pessoa propõe empate.
}
draw-was-declined = Sua proposta de empate foi recusada.
accept = Aceitar
decline = Recusar
has-gone = { $named ->
    [yes] { $name } não voltou.
   *[no] A outra pessoa não voltou.
}
has-not-moved = { $named ->
    [yes] { $name } não joga há dias.
   *[no] A outra pessoa não joga há dias.
}
is-away-now = { $named ->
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
claim = Pedir a vitória
resign = Desistir
resign-question = Desistir desta partida? Vai contar como derrota.
yes-resign = Sim, desistir
call-off = Anular
call-off-question = Anular esta partida? Não vai contar para ninguém.
yes-call-off = Sim, anular

friend-wins = { $named ->
    [yes] { $name } venceu!
   *[no] A outra pessoa venceu!
}
was-called-off = A partida foi anulada.
nothing-was-recorded = Não conta para ninguém.
you-resigned = Você desistiu.
you-ran-out = Seu tempo acabou.
you-left = Você saiu da partida antes do fim.
clock-is-low = Seu tempo está acabando.
friend-resigned = { $named ->
    [yes] { $name } desistiu.
   *[no] A outra pessoa desistiu.
}
friend-ran-out = { $named ->
    [yes] { $name } ficou sem tempo.
   *[no] A outra pessoa ficou sem tempo.
}
friend-left = { $named ->
    [yes] { $name } saiu da partida.
   *[no] A outra pessoa saiu da partida.
}
draw-was-agreed = Por acordo entre os dois lados.
running-score = { $named ->
    [yes] Você { $won } · { $name } { $lost } · Empates { $drawn }
   *[no] Você { $won } · Rival { $lost } · Empates { $drawn }
}
offers-a-rematch = { $named ->
    [yes] { $name } propõe revanche.
   *[no] A outra pessoa propõe revanche.
}
you-offer-a-rematch = { $named ->
    [yes] Esperando { $name } aceitar a revanche…
   *[no] Esperando a outra pessoa aceitar a revanche…
}
accept-rematch = Aceitar revanche
withdraw = Retirar
rematch-is-off = Não haverá revanche.

waits-for-your-move = { $named ->
    [yes] { $name } está esperando sua jogada.
   *[no] Alguém está esperando sua jogada.
}
game-has-ended = { $named ->
    [yes] Sua partida com { $name } terminou.
   *[no] Sua partida entre amigos terminou.
}
see-the-result = Ver o resultado
go-to-game = Ir para a partida

finding-room = Procurando a partida…
no-such-room = Não há nenhuma partida neste link. Ela pode ter expirado, ou o link pode estar incompleto.
room-is-crowded = Esta partida já tem o máximo de espectadores. Você entra assim que houver lugar.
room-needs-a-server = Este link é de uma partida ao vivo, e este site não tem servidor para isso.

letter-damaged = Este link está incompleto. Peça à outra pessoa que o envie de novo.
letter-is-newer = Este link foi criado por uma versão mais recente do Fourfall. Recarregue a página e abra-o de novo.
letter-has-bad-moves = As jogadas deste link não formam uma partida válida: { $cause }.
letter-is-earlier = Esse link é de um momento anterior da partida. Agora ela está assim.
letter-skips = Esse link não continua a sua partida: ele pula algumas jogadas. Nada mudou.
letter-contradicts = Esse link não continua a sua partida: ele conta outra história. Nada mudou.
letter-crossed = Você já tinha desistido quando essa jogada foi feita.
use-the-link = Usar o tabuleiro do link
letter-from-elsewhere = Este navegador não conhece esta partida. Entre para continuá-la aqui.
letter-how-it-works = Cada jogada gera um link para enviar de volta.
letter-how-to-begin = Jogue primeiro e envie o link.
let-friend-begin = Deixar o outro lado começar
letter-how-to-answer = Faça sua jogada e envie o link de volta.
letter-to-send = { $named ->
    [yes] Agora envie o link para { $name }.
   *[no] Agora envie o link para a outra pessoa.
}
letter-ends-game = { $named ->
    [yes] Envie este último link para { $name }.
   *[no] Envie este último link para a outra pessoa.
}
letter-text = Nossa partida de quatro em linha: { $slot }
show-qr-code = Código QR
name = Nome
forget-game = Descartar
forget-question = Descartar esta partida? Não vai contar para ninguém.
yes-forget = Sim, descartar
