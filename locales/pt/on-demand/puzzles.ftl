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
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [one] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
