progress-damaged = Não foi possível ler seu progresso. A cópia danificada foi posta de lado, sem ser apagada.
no-such-lesson = Não há nenhuma lição nesse link. Aqui está o curso completo.

your-next-step = Seu próximo passo
start-the-lesson = Começar a lição
continue-lesson = Continuar a lição
course-heading = O curso
course-is-done = Você concluiu o curso
course-is-done-detail = Você venceu o Perfeito! Continue jogando: quando você errar em uma partida, a posição aparece aqui para praticar.
course-play-a-game = Jogar uma partida
exercises-done = Exercícios feitos: { $solved } de { $count }.
back-to-the-course = Voltar ao curso
read-the-guide = Regras e muito mais, no guia
take-the-lesson = Fazer a lição

lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = Observe
exercise-your-move = { $side ->
    [red] Sua vez, com o Vermelho
   *[yellow] Sua vez, com o Amarelo
}
exercise-try-again = { $side ->
    [red] De novo, com o Vermelho
   *[yellow] De novo, com o Amarelo
}
exercise-opponent-thinking = { $name } está pensando…
exercise-checking = Vamos ver…
exercise-done = Muito bem!
exercise-holds-out = Perde, mas resiste
exercise-still-wins = Essa ainda vence.
exercise-failed = Não foi desta vez
back = Voltar
next = Avançar
skip = Pular
hint-play-cell = Jogue na coluna { $column }, onde está o ✓.
lesson-is-done = { $count ->
    [one] Lição concluída. Você fez o exercício.
   *[other] Lição concluída. Você fez todos os { $count } exercícios.
}
lesson-partly-done = Exercícios feitos: { $solved } de { $count }. O resto fica à sua espera.
next-lesson = A seguir: { $name }
related-puzzles = Desafios deste tema
resume-exercises = Fazer o resto
repeat-lesson = Fazer de novo

done-drill = Esta abertura termina aqui.
done-drill-with-mistake = Esta posição vai voltar mais tarde, em Prática.
exercise-game-won = Você venceu { $name }!
exercise-game-drawn = O tabuleiro encheu: é empate. Tente de novo, pois cada partida pode ser diferente.
exercise-game-lost = Essa partida está perdida. Tente de novo e, na dúvida, peça uma dica.

practice-heading = Prática
practise = Praticar
practise-now = Praticar agora
practice-session-size = { $count ->
    [0] { $count } posições em que você errou esperam uma nova tentativa.
    [one] Uma posição em que você errou espera uma nova tentativa.
   *[other] { $count } posições em que você errou esperam uma nova tentativa.
}
practice-due-count = { $count ->
    [0] Há { $count } posições das suas partidas e treinos para praticar.
    [one] Há uma posição das suas partidas e treinos para praticar.
   *[other] Há { $count } posições das suas partidas e treinos para praticar.
}
practice-next-due = Nada para praticar agora. A próxima posição volta em { $value }.
practice-empty = Nada para praticar. Quando você erra em uma partida ou treino, a posição vem para cá e volta até você aprender.
card-from-game = Esta é da sua partida contra { $opponent }, em { $value }.
card-from-friend-game = Esta é de uma partida sua entre amigos, em { $value }.
card-from-drill = Você cometeu um deslize aqui em um treino.

openings-heading = Aberturas
openings-detail = Treine as cinco primeiras jogadas de um lado ou explore aonde cada jogada leva.
drill-as = Treinar com o { $side }
drill-heading = Treino de abertura: { $side }
drill-restart = Recomeçar
explore = Explorar
opening-is-won = O { $side } pode vencer
opening-is-drawn = Empate
opening-to-move = Em teoria. Vez do { $side }.
opening-book-ends = A abertura termina aqui.
moves-so-far = As jogadas até aqui
next-moves = A próxima jogada
opening-start = Início
back-to-move = Voltar à jogada { $number }, na coluna { $column }
opening-your-results = Você com o { $side }: venceu { $won }, empatou { $drawn }, perdeu { $lost }.

model-games-heading = Partidas-modelo
model-games-detail = Adivinhe as jogadas de quem venceu, da primeira à última peça.
model-game-start = Adivinhar jogadas
model-game-finished = Concluída
model-game-intro = { $side ->
    [red] Adivinhe cada jogada do Vermelho. Qualquer boa jogada vale.
   *[yellow] Adivinhe cada jogada do Amarelo. Qualquer boa jogada vale.
}
model-game-differs = Na partida, a jogada foi na coluna { $column }.
model-game-prompt = Agora adivinhe a jogada { $number }.
model-game-done = Fim da partida! Boas jogadas na primeira tentativa: { $solved } de { $count }.

perfect-heading = Vencer o Perfeito
perfect-about = O desafio final: vença a partir do tabuleiro vazio, sem deslizes nem dicas.
perfect-play = Enfrentar o Perfeito
perfect-subtitle = Vencer o Perfeito · jogada { $number } · recorde { $depth }
perfect-intro = Você começa, então pode vencer. A cada deslize, o treinador interrompe e explica por quê. Até onde você chega?
perfect-keep-going = Você segue com a vitória na mão, e sem ajuda até aqui. Continue assim.
perfect-helped-run = Continue até a vitória. Esta tentativa teve ajuda, então recomece quando quiser bater seu recorde.
perfect-depth = { $moves ->
    [0] Seu recorde: { $moves } jogadas sem deslizes. Vencer leva no máximo { $limit }.
    [one] Seu recorde: { $moves } jogada sem deslizes. Vencer leva no máximo { $limit }.
   *[other] Seu recorde: { $moves } jogadas sem deslizes. Vencer leva no máximo { $limit }.
}
perfect-won-alone = Você venceu o Perfeito sem ajuda nenhuma! Essa é a conquista final do curso.
perfect-won-with-help = Você venceu o Perfeito, com alguma ajuda. Agora tente por conta própria.
perfect-achieved = Você venceu o Perfeito sem ajuda. Não há nada mais difícil neste jogo.

insights-heading = O que faz você perder
insights-need-more = { $count ->
    [0] Você ainda não tem derrotas com que aprender. São necessárias { $limit } para ver um padrão.
    [one] Você só perdeu uma partida. São necessárias { $limit } para ver um padrão.
   *[other] Você só perdeu { $count } partidas. São necessárias { $limit } para ver um padrão.
}
insights-in-progress = Suas partidas estão em revisão. Ainda falta analisar: { $count }.
insights-no-pattern = Nas revisões das suas últimas { $limit } derrotas, nenhum tipo de erro se repete.
insights-no-trend = Você tem poucas derrotas para saber se isso está melhorando.
loss-cause-missed-four = Você não viu que podia fazer quatro em { $count } das suas últimas { $limit } derrotas.
loss-cause-missed-win = Você deixou passar a vitória em { $count } das suas últimas { $limit } derrotas.
loss-cause-missed-block = Você deixou de bloquear, na horizontal ou na vertical, em { $count } das suas últimas { $limit } derrotas.
loss-cause-missed-diagonal = Você não viu uma diagonal em { $count } das suas últimas { $limit } derrotas.
loss-cause-played-under = Você jogou embaixo de uma ameaça em { $count } das suas últimas { $limit } derrotas.
loss-cause-open-three = Você permitiu um trio aberto em { $count } das suas últimas { $limit } derrotas.
loss-cause-double-threat = Você permitiu uma ameaça dupla em { $count } das suas últimas { $limit } derrotas.
loss-cause-stacked-threats = Você permitiu ameaças empilhadas em { $count } das suas últimas { $limit } derrotas.
loss-cause-forcing-run = Você permitiu uma série de ameaças em { $count } das suas últimas { $limit } derrotas.
loss-cause-zugzwang = Você perdeu a disputa das fileiras pares e ímpares em { $count } das suas últimas { $limit } derrotas.
trend-better = Isso está melhorando: nas { $limit } anteriores, o total foi { $number }.
trend-same = Nas { $limit } anteriores, foi igual.
trend-worse = É mais do que nas { $limit } anteriores, quando o total foi { $number }.
insights-see-games = Ver essas partidas
insights-loss = Contra { $opponent }, { $value }
insights-loss-to-friend = Entre amigos, { $value }
