puzzle-win-in = { $moves ->
    [one] Vença em { $moves } jogada.
   *[other] Vença em { $moves } jogadas.
}
puzzle-your-move = Sua vez, com o { $side }.
puzzle-slower-win = { $moves ->
    [one] Assim leva { $moves } jogada. Consegue vencer mais rápido?
   *[other] Assim leva { $moves } jogadas. Consegue vencer mais rápido?
}
puzzle-only-draws = Essa só empata: o { $other_side } consegue se defender.
puzzle-loses = { $moves ->
    [one] Essa perde. O { $other_side } vence em { $moves } jogada.
   *[other] Essa perde. O { $other_side } vence em { $moves } jogadas.
}
solution-first-move = Siga os números, a partir da coluna { $column }.
solution-moves = As colunas dos dois lados, em ordem: { $digits }.
puzzle-theme-list = Tema: { $themes }.
daily-puzzle-difficulty = Desafio do dia: { $level } ({ $difficulty })
puzzle-difficulty = Este desafio: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Seu rating: { $rating }
   *[other] Seu rating: { $rating } · Resolveu { $solved } de { $count }
}
puzzles-not-loaded = Os desafios não carregaram. Verifique a conexão e recarregue.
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
puzzle-goal-hold = Só uma coluna salva você. As outras perdem.
puzzle-goal-win = Ache a vitória mais rápida contra a melhor defesa.
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
difficulty-fiendish = Muito difícil
show-solution = Resposta
give-up = Desistir
next-puzzle = Próximo
any-theme = Todos
puzzle-theme = Tema
daily-puzzle = Desafio do dia
analyse = Analisar

daily-solved = { $count ->
    [0] Resolvido sem erros!
    [one] Resolvido, com { $count } erro.
   *[other] Resolvido, com { $count } erros.
}
daily-streak = { $count ->
    [0] Sequência: { $count } dias.
    [one] Sequência: { $count } dia.
   *[other] Sequência: { $count } dias.
}
daily-given-up = Não foi desta vez. Amanhã tem outro.
daily-outdated = Esse desafio era de outro dia. Já há um novo.
open-daily-puzzle = Abrir
share-text-daily = Desafio do dia do Fourfall, { $value }
puzzle-allows-four = Assim o { $other_side } faz quatro.
puzzle-plays-under = Assim o { $other_side } vence bem em cima da sua peça.
puzzle-allows-open-three = Assim o { $other_side } faz um trio com as duas pontas livres.
puzzle-allows-double-threat = Assim o { $other_side } cria duas ameaças de uma vez.
puzzle-allows-stacked-threats = Assim o { $other_side } põe uma ameaça em cima de outra.
puzzle-allows-forcing-run = Assim o { $other_side } vence com uma ameaça atrás da outra.
puzzle-allows-zugzwang = Essa perde: suas jogadas seguras acabam antes das do { $other_side }.
puzzle-checking = Vamos ver…
puzzle-also-wins = Essa também vence!
puzzle-goal-only-win = Só uma coluna vence. Qual será?
past-daily-puzzle = Desafio de { $value }
past-daily-note = Um desafio antigo, só por diversão. Não muda sua sequência.
no-such-daily = O desafio desse dia ainda não saiu. Aqui está o de hoje.
clue-block = O { $other_side } está prestes a fazer quatro. Onde?
clue-double-threat = Procure uma jogada que crie duas ameaças de uma vez.
clue-stacked-threats = Crie uma ameaça para vencer bem em cima do bloqueio.
clue-forcing = Crie uma ameaça que obrigue o { $other_side } a bloquear.
clue-quiet = A jogada certa ainda não ameaça nada. Pense no que ela prepara.
clue-stop-double-threat = O { $other_side } prepara duas ameaças de uma vez. Impeça isso primeiro.
clue-defend = Imagine que é a vez do { $other_side }. Qual é o plano dele, e como estragá-lo?
clue-column = Jogue na coluna { $column }.
daily-used-hint = Uma dica ajudou.
streak-days = { $count ->
    [0] Comece uma sequência
    [one] Sequência de { $count } dia
   *[other] Sequência de { $count } dias
}
streak-best = { $count ->
    [0] Recorde: { $count } dias
    [one] Recorde: { $count } dia
   *[other] Recorde: { $count } dias
}
streak-rules = Resolva o desafio do dia para manter sua sequência. Você tem uma folga por semana. Toque em um dia que já passou para jogar só por diversão.
calendar = Calendário
previous-month = Mês anterior
next-month = Próximo mês
day-solved = { $value }: resolvido
day-solved-late = { $value }: resolvido depois
day-forgiven = { $value }: folga, e sua sequência continuou
day-unsolved = { $value }: não resolvido
legend-solved = Resolvido
legend-forgiven = Folga
legend-late = Resolvido depois
give-up-question = Você verá a resposta, mas hoje não contará para sua sequência. Uma dica não a afeta.
yes-give-up = Sim, ver a resposta
