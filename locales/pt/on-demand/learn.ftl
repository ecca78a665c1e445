progress-damaged = Não conseguimos ler seu progresso. Guardamos a cópia danificada.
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
read-the-guide = Ler as regras e o guia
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
lesson-partly-done = Exercícios feitos: { $solved } de { $count }. Faça o resto quando quiser.
next-lesson = A seguir: { $name }
related-puzzles = Desafios deste tema
resume-exercises = Fazer o resto
repeat-lesson = Fazer de novo

done-drill = Esta abertura termina aqui.
done-drill-with-mistake = Esta posição vai voltar mais tarde, em Prática.
exercise-game-won = Você venceu { $name }!
exercise-game-drawn = O tabuleiro encheu: é empate. Tente de novo, a próxima pode ser sua.
exercise-game-lost = Essa você perdeu. Tente de novo e, na dúvida, peça uma dica.

practice-heading = Prática
practise = Praticar
practise-now = Praticar agora
practice-session-size = { $count ->
    [one] Você tem um erro para corrigir.
   *[other] Você tem { $count } erros para corrigir.
}
practice-due-count = { $count ->
    [0] Há { $count } posições para praticar.
    [one] Há uma posição para praticar.
   *[other] Há { $count } posições para praticar.
}
practice-next-due = Tudo em dia! Sua próxima prática é em { $value }.
practice-empty = Nada para praticar agora. Os erros das suas partidas e treinos aparecem aqui até você acertar.
card-from-game = Esta é da sua partida contra { $opponent }, em { $value }.
card-from-friend-game = Esta é de uma partida sua entre amigos, em { $value }.
card-from-drill = Você errou esta no treino.

openings-heading = Aberturas
openings-detail = Treine suas cinco primeiras jogadas ou explore aonde cada jogada leva.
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
model-game-differs = Quem venceu escolheu a coluna { $column }.
model-game-prompt = Agora adivinhe a jogada { $number }.
model-game-done = Fim da partida! Você acertou de primeira { $solved } de { $count } jogadas.

perfect-heading = Vencer o Perfeito
perfect-about = O desafio final: vença desde o início, sem erros nem dicas.
perfect-play = A vitória está na sua mão. Agora derrote o Perfeito.
perfect-subtitle = Vencer o Perfeito · jogada { $number } · recorde { $depth }
perfect-intro = Você começa, então pode vencer. Se errar, o treinador interrompe e explica por quê. Até onde você chega?
perfect-keep-going = Você segue com a vitória na mão, e sem ajuda até aqui. Continue assim.
perfect-helped-run = Continue até a vitória. Esta tentativa teve ajuda, então recomece quando quiser bater seu recorde.
perfect-depth = { $moves ->
    [0] Seu recorde: { $moves } jogadas perfeitas. Vencer leva até { $limit }.
    [one] Seu recorde: { $moves } jogada perfeita. Vencer leva até { $limit }.
   *[other] Seu recorde: { $moves } jogadas perfeitas. Vencer leva até { $limit }.
}
perfect-won-alone = Você venceu o Perfeito sem ajuda nenhuma! É a maior conquista do curso.
perfect-won-with-help = Você venceu o Perfeito, com alguma ajuda. Agora tente por conta própria.
perfect-achieved = Você venceu o Perfeito sem ajuda. Mais difícil que isso não existe!

insights-heading = O que faz você perder
insights-need-more = { $count ->
    [0] Você ainda não tem derrotas com que aprender. São necessárias { $limit } para ver um padrão.
    [one] Você só perdeu uma partida. São necessárias { $limit } para ver um padrão.
   *[other] Você só perdeu { $count } partidas. São necessárias { $limit } para ver um padrão.
}
insights-in-progress = Analisando suas partidas… Na fila: { $count }.
insights-no-pattern = Nenhum tipo de erro se destaca nas suas últimas { $limit } derrotas.
insights-no-trend = Ainda é cedo para saber se isso está melhorando.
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
trend-better = Você está melhorando: nas { $limit } anteriores, o total foi { $number }.
trend-same = Nas { $limit } anteriores, foi igual.
trend-worse = É mais do que nas { $limit } anteriores, quando o total foi { $number }.
insights-see-games = Ver essas partidas
insights-loss = Contra { $opponent }, { $value }
insights-loss-to-friend = Entre amigos, { $value }
