side-has-won = { $player ->
    [you] Você venceu.
   *[named] { $player } venceu.
}
side-to-move = { $player ->
    [you] Sua vez.
   *[named] { $player } joga.
}
move-description = { $player ->
    [you] Jogada { $number }: você, coluna { $column }.
   *[named] Jogada { $number }: { $player }, coluna { $column }.
}
graph-bar-title = Jogada { $number }: { $forecast }
best-line-explained = Com jogo perfeito, as próximas jogadas são nestas colunas: { $slot }
threats-none = { $player ->
    [you] Você não tem ameaças.
   *[named] { $player } não tem ameaças.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] Você tem uma ameaça ímpar na coluna { $column }, fileira { $row }.
       *[no] Você tem uma ameaça par na coluna { $column }, fileira { $row }.
    }
   *[named] { $odd ->
        [yes] { $player } tem uma ameaça ímpar na coluna { $column }, fileira { $row }.
       *[no] { $player } tem uma ameaça par na coluna { $column }, fileira { $row }.
    }
}
empty-board = Tabuleiro vazio
paste-a-game = Colar partida
game-is-drawn = Deu empate.
puzzle-wrong-move = Essa não.
graph-description = Quem estava vencendo após cada jogada. A lista de jogadas também mostra isso.
no-move-was-better = Não havia jogada melhor.
best-but-lost = A partida já estava perdida, e nenhuma jogada resiste mais tempo.
wins-more-slowly = Ainda vence, mas demora mais.
viewing-variation = Você está testando outras jogadas. A partida continua aqui.
grading-this-move = Avaliando esta jogada…
board-was-set-up = Esta posição foi montada. As jogadas daqui em diante recebem nota.
play-either-side = Jogue pelos dois lados. Cada coluna mostra o resultado com jogo perfeito.
best-line = Melhor linha
threats = Ameaças
no-best-line = nenhuma
back-to-the-game = Voltar à partida
row-parity-note = Conforme o tabuleiro enche, as fileiras ímpares tendem a ficar com o { $side }, e as pares com o { $other_side }.
play-from-here = Jogar daqui
replace-game-question = Você tem uma partida em andamento na página Jogar. Substituir por esta?
replace-and-play = Substituir e jogar
start-the-game = Começar a partida
set-up-is-assisted = Partidas com posição montada não valem rating.
share-position = Enviar esta posição
share-position-detail = O link abre esta página como está agora. Os dígitos são as colunas jogadas, para usar em um solucionador.
copy-move-digits = Copiar dígitos
copy-emoji = Copiar em emojis
game-replaced = Isso substituiu a partida que estava no tabuleiro.
player-label = { $player ->
    [you] Você
   *[named] { $player }
}
make-main-line = Usar como partida
end-of-game-note = Essa foi a última jogada. Volte as jogadas para rever a partida.

best-makes-four = O melhor para o { $side } é a coluna { $column }: faz quatro.
best-double-threat = O melhor para o { $side } é a coluna { $column }: ameaça as duas casas marcadas.
best-blocks = O melhor para o { $side } é a coluna { $column }: impede o { $other_side } de fazer quatro.
best-only-draw = O melhor para o { $side } é a coluna { $column }: todas as outras perdem.
best-only-win = O melhor para o { $side } é a coluna { $column }: é a única que vence.
best-draws = O melhor para o { $side } é a coluna { $column }: segura o empate, e nenhuma vence.
best-quickest-win = O melhor para o { $side } é a coluna { $column }: nenhuma vence mais cedo.
best-slowest-loss = O melhor para o { $side } é a coluna { $column }: todas perdem, e nenhuma resiste mais tempo.

variations = Variantes
variation-description = Variante de nível { $depth }, a partir da jogada { $number }. Colunas: { $line_columns }
promote-variation = Promover
delete-from-here = Cortar aqui
delete-variation = Apagar linha
moves-deleted = Linha apagada dessa jogada em diante.
variation-deleted = A linha foi apagada, com as suas variantes.
too-many-variations = O limite é de { $limit } variantes. Apague uma para criar outra.
variations-omitted = Este link passa do limite de { $limit } variantes, então deixamos { $count } de fora.
