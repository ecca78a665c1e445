lesson-record-damaged = Não foi possível ler seu progresso nas lições. A cópia danificada foi posta de lado, sem ser apagada.
no-such-lesson = Não há nenhuma lição nesse link. Aqui está o curso completo.

your-next-step = Seu próximo passo
start-the-lesson = Começar a lição
go-on-with-the-lesson = Continuar a lição
course-heading = O curso
course-is-done = Você concluiu o curso
course-is-done-detail = Continue jogando. Quando você errar em uma partida, a posição aparece aqui para praticar.
go-and-play = Jogar uma partida
exercises-done = Exercícios feitos: { $solved } de { $count }.
back-to-the-course = Voltar ao curso
read-the-guide = Regras e muito mais, no guia
take-the-lesson = Fazer a lição

step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = Observe
you-to-move = { $side ->
    [red] Sua vez, com o Vermelho
   *[yellow] Sua vez, com o Amarelo
}
try-once-more = { $side ->
    [red] De novo, com o Vermelho
   *[yellow] De novo, com o Amarelo
}
foe-to-move = { $name } está pensando…
checking = Vamos ver…
well-done = Muito bem!
not-this-time = Não foi desta vez
go-back = Voltar
go-on = Avançar
skip-it = Pular
hint-is-cell = Jogue em { $cell }, onde está o ✓.
ringed-threat = A ameaça do { $side } em { $cell } está marcada.
lesson-is-done = { $count ->
    [one] Lição concluída. Você fez o exercício.
   *[other] Lição concluída. Você fez todos os { $count } exercícios.
}
lesson-is-part-done = Exercícios feitos: { $solved } de { $count }. O resto fica à sua espera.
next-lesson = A seguir: { $name }
puzzles-on-this = Desafios deste tema
do-the-rest = Fazer o resto
do-it-again = Fazer de novo

slip-misses-four = Uma peça em { $cell } não faz quatro, e há outra que faz.
slip-loses = Uma peça em { $cell } perde.
slip-is-slow = Depois de { $cell }, você ainda poderia vencer, mas há um caminho mais rápido.
slip-is-no-win = Uma peça em { $cell } deixa a chance escapar.
slip-loses-later = Uma peça em { $cell } acaba perdendo.
slip-only-draws = Uma peça em { $cell } deixa a vitória escapar: sobra só o empate.
slip-is-answered = O { $side } responderia em { $cell }.

done-stopped = Isso afasta o perigo.
done-kept = Essa jogada não entrega nada.
done-better = Essa é melhor do que a que você jogou na partida.
done-drill = Você não entregou nada até o fim desta abertura.
done-drill-after-a-slip = É essa a jogada. Esta posição vai voltar mais tarde, em Prática.
you-beat-it = Você venceu { $name }!
game-was-drawn = O tabuleiro encheu: é empate. Tente de novo, pois cada partida pode ser diferente.
game-was-lost = Essa partida está perdida. Tente de novo e, na dúvida, peça uma dica.

practice-heading = Prática
practise = Praticar
practise-now = Praticar agora
practice-sitting = { $count ->
    [0] { $count } posições em que você errou esperam uma nova tentativa.
    [one] Uma posição em que você errou espera uma nova tentativa.
   *[other] { $count } posições em que você errou esperam uma nova tentativa.
}
practice-is-due = { $count ->
    [0] Há { $count } posições das suas partidas e treinos para praticar.
    [one] Há uma posição das suas partidas e treinos para praticar.
   *[other] Há { $count } posições das suas partidas e treinos para praticar.
}
practice-comes-back = Nada para praticar agora. A próxima posição volta em { $written }.
practice-has-nothing = Nada para praticar. Quando você erra em uma partida ou treino, a posição vem para cá e volta até você aprender.
card-of-a-game = Esta é da sua partida contra { $opponent }, em { $written }.
card-of-a-friends-game = Esta é de uma partida sua entre amigos, em { $written }.
card-find-better = Você errou aqui. Ache uma jogada melhor.
card-of-an-opening = Você errou aqui em um treino. Ache uma jogada que não entregue nada.

openings-heading = Aberturas
openings-about = Treine as cinco primeiras jogadas de um lado ou explore aonde cada jogada leva.
drill-as = Treinar com o { $side }
drill-heading = Treino de abertura: { $side }
drill-keep-the-win = Daqui você pode vencer. Ache uma jogada que mantenha a vitória.
drill-keep-the-draw = Com jogo perfeito, dá empate. Ache uma jogada que segure o empate.
drill-wait-for-a-slip = Aqui, nenhuma jogada salva você contra o jogo perfeito. Continue e aproveite qualquer erro.
new-line = Recomeçar
explore = Explorar
opening-is-won = O { $side } pode vencer
opening-is-drawn = Empate
opening-to-move = Em teoria. Vez do { $side }.
book-ends = A abertura termina aqui.
moves-so-far = As jogadas até aqui
next-moves = A próxima jogada
from-the-start = Início
back-to-move = Voltar à jogada { $number }, na coluna { $column }
own-results = Você com o { $side }: venceu { $won }, empatou { $drawn }, perdeu { $lost }.

insights-heading = O que faz você perder
insights-need-more = { $count ->
    [0] Você ainda não tem derrotas com que aprender. São necessárias { $limit } para ver um padrão.
    [one] Você só perdeu uma partida. São necessárias { $limit } para ver um padrão.
   *[other] Você só perdeu { $count } partidas. São necessárias { $limit } para ver um padrão.
}
insights-under-way = Suas partidas estão em revisão. Ainda falta analisar: { $count }.
insights-find-no-habit = Nas revisões das suas últimas { $limit } derrotas, nenhum tipo de erro se repete.
insights-have-no-trend = Você tem poucas derrotas para saber se isso está melhorando.
cost-missed-four = Você não viu que podia fazer quatro em { $count } das suas últimas { $limit } derrotas.
cost-missed-win = Você deixou passar a vitória em { $count } das suas últimas { $limit } derrotas.
cost-missed-block = Você deixou de bloquear, na horizontal ou na vertical, em { $count } das suas últimas { $limit } derrotas.
cost-missed-diagonal = Você não viu uma diagonal em { $count } das suas últimas { $limit } derrotas.
cost-played-under = Você jogou embaixo de uma ameaça em { $count } das suas últimas { $limit } derrotas.
cost-open-three = Você permitiu um trio aberto em { $count } das suas últimas { $limit } derrotas.
cost-double-threat = Você permitiu uma ameaça dupla em { $count } das suas últimas { $limit } derrotas.
cost-stacked-threats = Você permitiu ameaças empilhadas em { $count } das suas últimas { $limit } derrotas.
cost-forcing-run = Você permitiu uma série de ameaças em { $count } das suas últimas { $limit } derrotas.
cost-zugzwang = Você perdeu a disputa das fileiras pares e ímpares em { $count } das suas últimas { $limit } derrotas.
trend-better = Isso está melhorando: nas { $limit } anteriores, o total foi { $number }.
trend-same = Nas { $limit } anteriores, foi igual.
trend-worse = É mais do que nas { $limit } anteriores, quando o total foi { $number }.
see-those-games = Ver essas partidas
loss-to = Contra { $opponent }, { $written }
loss-to-a-friend = Entre amigos, { $written }
