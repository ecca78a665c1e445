puzzle-record-damaged = Não foi possível ler seu registro de desafios. A cópia danificada foi posta de lado, sem ser apagada.
win-in = { $moves ->
    [one] Vença em { $moves } jogada.
   *[other] Vença em { $moves } jogadas.
}
your-move-as = Sua vez, com o { $side }.
slower-win = { $moves ->
    [one] Essa vitória é mais lenta: leva { $moves } jogada. Há uma mais rápida.
   *[other] Essa vitória é mais lenta: leva { $moves } jogadas. Há uma mais rápida.
}
win-let-go = Assim a vitória escapa. O { $other } pode segurar o empate.
that-loses = { $moves ->
    [one] Essa perde. O { $other } vence em { $moves } jogada.
   *[other] Essa perde. O { $other } vence em { $moves } jogadas.
}
that-loses-to = Essa perde. A ideia: { $name }.
answer-is = Siga os números, a partir da coluna { $column }.
answer-in-full = As colunas, com as respostas, são { $digits }.
themes-are = Tema: { $themes }.
todays-puzzle = Desafio de hoje: { $level } ({ $difficulty })
this-puzzle = Este desafio: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Rating inicial nos desafios: { $rating }
   *[other] Rating nos desafios: { $rating } · Resolvidos: { $solved } de { $count }
}
puzzles-not-loaded = Não foi possível carregar os desafios. Verifique a conexão e recarregue.
no-such-puzzle = Não há nenhum desafio nesse link. Aqui está outro.
theme-fork = Ameaça dupla
theme-stack = Ameaças empilhadas
theme-zugzwang = Zugzwang
theme-forcing = Série de ameaças
theme-four = Quatro em linha
theme-block = Bloqueio
theme-diagonal = Diagonal
theme-open-three = Trio aberto
theme-under = Nunca embaixo da ameaça
theme-odd = Ameaça ímpar
theme-even = Ameaça par
theme-quiet = Jogada tranquila
theme-defence = Defesa
puzzle-solved = Resolvido!
the-answer = A resposta
that-is-right = Isso mesmo.
find-the-safe-move = Ache a única defesa.
working-out-why = Calculando o motivo…
others-lose = Todas as outras colunas perdem.
one-column-holds = Uma coluna resiste. Todas as outras perdem.
one-column-is-quickest = A cada jogada, só uma coluna vence mais rápido. A defesa é a melhor possível.
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-fiendish = Dificílimo
answer = Resposta
give-up = Desistir
next-puzzle = Próximo
any-theme = Todos
puzzle-theme = Tema
daily-puzzle = Desafio do dia
analyse = Analisar

daily-solved = { $count ->
    [0] Resolvido sem erros.
    [one] Resolvido após { $count } erro.
   *[other] Resolvido após { $count } erros.
}
daily-streak = { $count ->
    [0] Sequência: { $count } dias.
    [one] Sequência: { $count } dia.
   *[other] Sequência: { $count } dias.
}
daily-given-up = Não foi desta vez. Há um novo a cada dia.
daily-is-past = Esse desafio era de outro dia. Já há um novo.
open-todays = Abrir
daily-shared = Desafio do dia do Fourfall, { $written }
