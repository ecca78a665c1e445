file-unopened = Não foi possível abrir { $file }.
text-too-large = Não é possível ler o texto, porque ele passa do limite de { $limit } MB.
file-too-large = Não é possível ler { $file }, porque passa do limite de { $limit } MB.
text-holds-nothing = Não é possível ler o texto, porque ele não tem jogadas nem tabuleiro.
file-holds-nothing = Não é possível ler { $file }, porque não tem jogadas nem tabuleiro.
table-holds-nothing = Não é possível ler a tabela, porque nenhuma coluna tem jogadas ou tabuleiros.
text-holds = { $count ->
    [0] Não é possível ler o texto como está.
    [one] O texto tem { $count } partida.
   *[other] O texto tem { $count } partidas.
}
file-holds = { $count ->
    [0] Não é possível ler { $file } como está.
    [one] { $file } tem { $count } partida.
   *[other] { $file } tem { $count } partidas.
}
text-holds-some = { $count ->
    [0] O texto tem { $count } partidas, além de { $skipped } que não é possível ler.
    [one] O texto tem { $count } partida, além de { $skipped } que não é possível ler.
   *[other] O texto tem { $count } partidas, além de { $skipped } que não é possível ler.
}
file-holds-some = { $count ->
    [0] { $file } tem { $count } partidas, além de { $skipped } que não é possível ler.
    [one] { $file } tem { $count } partida, além de { $skipped } que não é possível ler.
   *[other] { $file } tem { $count } partidas, além de { $skipped } que não é possível ler.
}

read-from-one = Lido como colunas contadas a partir de 1.
read-from-zero = Lido como colunas contadas a partir de 0.
read-as-letters = Lido como letras de colunas.
read-as-cells = Lido como nomes de casas.
read-as-board = Lido como tabuleiro. As jogadas não são conhecidas, por isso não recebem nota.
read-as-an-episode = Lido como episódio.
read-as-a-link = Lido como link. Ele abre tal como foi enviado.
doubt-counting = As colunas também poderiam ser contadas a partir de 0.
doubt-starter = Nada indica de quem é a vez.
doubt-orientation = As casas também servem em outra orientação, então confira o tabuleiro.
doubt-legend = O que o texto diz sobre a vez não corresponde às peças, por isso valeram as peças.
moves-read = { $moves ->
    [0] { $moves } jogadas: { $digits }
    [one] { $moves } jogada: { $digits }
   *[other] { $moves } jogadas: { $digits }
}

line-unread = Linha { $line }: não foi possível ler.
line-mixed-counting = Linha { $line }: nenhuma das duas contagens de colunas serve, pois há um 0 e um 7.
line-bad-move = Linha { $line }: jogada { $number }: { $fault }.
line-misnumbered = Linha { $line }: a numeração das jogadas sai da ordem em { $number }.
line-rows = { $count ->
    [0] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileiras assim.
    [one] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileira assim.
   *[other] Linha { $line }: um tabuleiro tem 6 fileiras de 7 casas, e este tem { $count } fileiras assim.
}
line-cells = Linha { $line }: um tabuleiro tem 42 casas, e este tem { $count }.
line-colors = Linha { $line }: o tabuleiro tem mais de dois tipos de peça.
line-not-a-cell = Linha { $line }: uma casa não tem uma peça nem está vazia: { $written }
line-orientation = Linha { $line }: o tabuleiro serve em mais de uma orientação. Desenhe-o em seis linhas.
line-rounded = Linha { $line }: uma planilha arredondou as jogadas como se fossem um número, e as últimas se perderam. Use o arquivo original.
line-players = Linha { $line }: a partida tem mais de dois jogadores, então um nome pode estar escrito errado: { $written }
line-impossible = Linha { $line }: nenhuma partida chega a este tabuleiro. { $cause }
line-no-moves = Linha { $line }: não há jogadas onde a partida deveria estar.
line-fields = { $count ->
    [0] Linha { $line }: há { $count } campos nela, e o cabeçalho tem { $number }.
    [one] Linha { $line }: há { $count } campo nela, e o cabeçalho tem { $number }.
   *[other] Linha { $line }: há { $count } campos nela, e o cabeçalho tem { $number }.
}
line-broken-data = Linha { $line }: o JSON está incompleto ou malformado.
line-other-game = Linha { $line }: este registro é de outro jogo ou de outro tamanho de tabuleiro.
line-inconsistent = Linha { $line }: as jogadas do episódio não levam aos tabuleiros dele.

count-from-zero = Contar colunas a partir de 0
count-from-one = Contar colunas a partir de 1
bring-in = Traga uma partida
bring-in-detail = Cole jogadas, um link ou um tabuleiro desenhado, ou arraste um arquivo para esta página.
bring-in-example = 4453 ou 1. d1 d2 2. e1 c1
open-a-file = Abrir arquivo
show-more = Mostrar mais
analyse-it = Analisar
analyse-with-turn = Vez do { $side }
fix-in-the-editor = Corrigir no editor
cut-and-analyse = Cortar aí e analisar
reading-games = Lendo…
