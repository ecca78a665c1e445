puzzle-win-in = { $moves ->
    [one] Vença em { $moves } jogada.
   *[other] Vença em { $moves } jogadas.
}
puzzle-your-move = Sua vez, com o { $side }.
puzzle-slower-win = { $moves ->
    [one] Essa vitória é mais lenta: leva { $moves } jogada. Há uma mais rápida.
   *[other] Essa vitória é mais lenta: leva { $moves } jogadas. Há uma mais rápida.
}
puzzle-only-draws = Assim a vitória escapa. O { $other_side } pode segurar o empate.
puzzle-loses = { $moves ->
    [one] Essa perde. O { $other_side } vence em { $moves } jogada.
   *[other] Essa perde. O { $other_side } vence em { $moves } jogadas.
}
puzzle-loses-to-idea = Essa perde. A ideia: { $name }.
solution-first-move = Siga os números, a partir da coluna { $column }.
solution-moves = As colunas, com as respostas, são { $digits }.
puzzle-theme-list = Tema: { $themes }.
daily-puzzle-difficulty = Desafio de hoje: { $level } ({ $difficulty })
puzzle-difficulty = Este desafio: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Rating inicial nos desafios: { $rating }
   *[other] Rating nos desafios: { $rating } · Resolvidos: { $solved } de { $count }
}
puzzles-not-loaded = Não foi possível carregar os desafios. Verifique a conexão e recarregue.
no-such-puzzle = Não há nenhum desafio nesse link. Aqui está outro.
puzzle-theme-fork = Ameaça dupla
puzzle-theme-stack = Ameaças empilhadas
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-forcing = Série de ameaças
puzzle-theme-four = Quatro em linha
puzzle-theme-block = Bloqueio
puzzle-theme-diagonal = Diagonal
puzzle-theme-open-three = Trio aberto
puzzle-theme-under = Nunca embaixo da ameaça
puzzle-theme-odd = Ameaça ímpar
puzzle-theme-even = Ameaça par
puzzle-theme-quiet = Jogada tranquila
puzzle-theme-defence = Defesa
puzzle-solved = Resolvido!
solution-heading = A resposta
puzzle-correct-move = Isso mesmo.
find-the-safe-move = Ache a única defesa.
explanation-pending = Calculando o motivo…
puzzle-others-lose = Todas as outras colunas perdem.
puzzle-goal-hold = Uma coluna resiste. Todas as outras perdem.
puzzle-goal-win = A cada jogada, só uma coluna vence mais rápido. A defesa é a melhor possível.
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
difficulty-fiendish = Dificílimo
show-solution = Resposta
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
daily-outdated = Esse desafio era de outro dia. Já há um novo.
open-daily-puzzle = Abrir
share-text-daily = Desafio do dia do Fourfall, { $value }
