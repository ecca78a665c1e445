file-open-failed = Não foi possível abrir { $file }.
text-too-large = Esse texto é grande demais. O limite é { $limit } MB.
file-too-large = { $file } é grande demais. O limite é { $limit } MB.
text-no-games = Não achamos jogadas nem tabuleiro nesse texto.
file-no-games = Não achamos jogadas nem tabuleiro em { $file }.
table-no-games = Não achamos uma coluna de jogadas ou de tabuleiros nessa tabela.
text-game-count = { $count ->
    [0] Não é possível ler o texto como está.
    [one] O texto tem { $count } partida.
   *[other] O texto tem { $count } partidas.
}
file-game-count = { $count ->
    [0] Não é possível ler { $file } como está.
    [one] { $file } tem { $count } partida.
   *[other] { $file } tem { $count } partidas.
}
text-game-count-skipped = { $count ->
    [0] O texto tem { $count } partidas, além de { $skipped } que não é possível ler.
    [one] O texto tem { $count } partida, além de { $skipped } que não é possível ler.
   *[other] O texto tem { $count } partidas, além de { $skipped } que não é possível ler.
}
file-game-count-skipped = { $count ->
    [0] { $file } tem { $count } partidas, além de { $skipped } que não é possível ler.
    [one] { $file } tem { $count } partida, além de { $skipped } que não é possível ler.
   *[other] { $file } tem { $count } partidas, além de { $skipped } que não é possível ler.
}

parsed-as-one-based = Lido como colunas contadas a partir de 1.
parsed-as-zero-based = Lido como colunas contadas a partir de 0.
parsed-as-letters = Lido como letras de colunas.
parsed-as-cells = Lido como nomes de casas.
parsed-as-board = Lido como tabuleiro. Não sabemos as jogadas, por isso elas ficam sem nota.
parsed-as-episode = Lido como episódio.
parsed-as-link = Lido como link. Ele abre tal como foi enviado.
ambiguous-counting = As colunas também poderiam ser contadas a partir de 0.
ambiguous-first-player = Não dá para saber de quem é a vez.
ambiguous-orientation = O tabuleiro também pode estar virado de outro jeito. Confira.
legend-mismatch = A vez indicada não combina com as peças, então seguimos as peças.
parsed-moves = { $count ->
    [0] { $count } peças: { $digits }
    [one] { $count } peça: { $digits }
   *[other] { $count } peças: { $digits }
}

parse-error-unreadable = Linha { $line }: não foi possível ler.
parse-error-mixed-counting = Linha { $line }: há um 0 e um 7. Numere as colunas de 0 a 6 ou de 1 a 7.
parse-error-bad-move = Linha { $line }: peça { $number }: { $error }.
parse-error-misnumbered = Linha { $line }: a numeração das jogadas sai da ordem em { $number }.
parse-error-row-count = { $count ->
    [0] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileiras assim.
    [one] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileira assim.
   *[other] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileiras assim.
}
parse-error-cell-count = Linha { $line }: um tabuleiro tem 42 casas, e este tem { $count }.
parse-error-too-many-colors = Linha { $line }: o tabuleiro tem mais de dois tipos de peça.
parse-error-bad-cell = Linha { $line }: isto não é uma peça nem uma casa vazia: { $value }
parse-error-orientation = Linha { $line }: não dá para saber a orientação do tabuleiro. Desenhe-o em seis fileiras.
parse-error-rounded = Linha { $line }: uma planilha arredondou as jogadas como se fossem um número, e as últimas se perderam. Use o arquivo original.
parse-error-too-many-players = Linha { $line }: a partida tem mais de dois jogadores, então um nome pode estar escrito errado: { $value }
parse-error-impossible-board = Linha { $line }: este tabuleiro é impossível. { $cause }
parse-error-no-moves = Linha { $line }: faltam as jogadas da partida.
parse-error-field-count = { $count ->
    [0] Linha { $line }: há { $count } campos nela, e o cabeçalho tem { $number }.
    [one] Linha { $line }: há { $count } campo nela, e o cabeçalho tem { $number }.
   *[other] Linha { $line }: há { $count } campos nela, e o cabeçalho tem { $number }.
}
parse-error-invalid-json = Linha { $line }: o JSON está incompleto ou é inválido.
parse-error-other-game = Linha { $line }: este registro é de outro jogo ou de outro tamanho de tabuleiro.
parse-error-bad-episode = Linha { $line }: as jogadas do episódio não levam aos tabuleiros dele.

count-from-zero = Contar colunas a partir de 0
count-from-one = Contar colunas a partir de 1
load-game-heading = Traga uma partida
load-game-detail = Cole jogadas, um link ou um tabuleiro desenhado, ou arraste um arquivo para esta página.
load-game-placeholder = 4453 ou 1. d1 d2 2. e1 c1
open-a-file = Abrir arquivo
show-more = Mostrar mais
analyse-game = Analisar
analyse-with-turn = Vez do { $side }
fix-in-the-editor = Corrigir no editor
truncate-and-analyse = Analisar até aí
parsing-games = Lendo…
