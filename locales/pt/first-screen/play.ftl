column-is-full = A coluna { $column } está cheia. Escolha outra.
your-turn = Sua vez.
side-turn = Vez do { $side }.
opponent-thinking = { $opponent } está pensando…
game-drawn = Empate.
you-win = Você venceu!
side-wins = O { $side } venceu!
opponent-wins = { $opponent } venceu!
you-played = Você jogou na coluna { $column }.
side-played = O { $side } jogou na coluna { $column }.
opponent-played = { $opponent } jogou na coluna { $column }.
side-starts = O { $side } começa.
you-are-color = { $side ->
    [red] Você joga com o Vermelho.
   *[yellow] Você joga com o Amarelo.
}
score-two-players = Vermelho { $won } · Amarelo { $lost } · Empates { $drawn }
score-vs-computer = Você { $won } · { $opponent } { $lost } · Empates { $drawn }
game-left-unfinished = Você deixou uma partida pela metade.
restore = Retomar
applies-next-game = Isso vale a partir da próxima partida.
computer-move-failed = O computador não conseguiu jogar. Verifique a conexão.
try-again = Repetir
engine-load-failed = Não foi possível carregar parte do Fourfall. Verifique a conexão.
solver-unavailable = Não há resposta, porque um download falhou.
game-is-saved = Esta partida é guardada a cada jogada.
game-is-not-saved = Esta partida só dura enquanto a página estiver aberta.
offline-ready = O Fourfall está pronto para uso offline.
offline-preparing = Preparando para uso offline…
offline-interrupted = O Fourfall ainda não está pronto para uso offline, porque um download falhou. Ele vai continuar tentando.
offline-unavailable = Aqui não é possível guardar o Fourfall para uso offline. É preciso HTTPS e um navegador que permita isso.
heading-play = Jogue quatro em linha
review-this-game = Revisão desta partida
why-that-move = Por que essa jogada?
new-game = Novo jogo
undo = Desfazer
redo = Refazer
hint = Dica
order-first = Primeiro
order-second = Depois
order-alternate = Alternando
opponent = Adversário
turn-order-label = Você joga
opponent-synced = Agora você joga contra { $opponent }, sua última escolha em qualquer um dos seus dispositivos.
game-is-assisted = Esta partida teve ajuda e conta à parte.
start-over = Começar do zero
how-to-play = Escolha uma coluna. Vence quem alinhar quatro: na horizontal, vertical ou diagonal.
review = Revisão
ladder = Níveis
invite = Convidar
ladder-list-heading = Os níveis, do mais fraco ao mais forte
ladder-play-opponent = { $done ->
    [yes] Jogar contra { $name }, que você já venceu
   *[no] Jogar contra { $name }
}
score-compact = { $won } – { $lost }
