two-players-intro = Joguem na mesma tela, uma jogada cada. Dá para pôr nomes, marcar o placar e dar uma mãozinha aos mais novos.
two-players-start = Jogar nesta tela
two-players-heading = Lado a lado
remote-friend-heading = A distância
named-turn = Vez de { $name }.
named-wins = { $name } venceu!
named-played = { $name } jogou na coluna { $column }.
named-starts = { $name } começa.
two-player-score = { $name } { $won } · { $to } { $lost } · Empates { $drawn }
players = Jogadores
player-name = { $side ->
    [red] Nome do Vermelho (opcional)
   *[yellow] Nome do Amarelo (opcional)
}
threat-warnings = Avisar sobre ameaças
threat-warnings-off = Ninguém
reset-score = Zerar o placar
warning-block = Cuidado! { $name } pode fazer quatro na coluna { $column }.
warning-two-threats = Cuidado! { $name } tem dois jeitos de fazer quatro.
warning-under = Cuidado! Se você jogar na coluna { $column }, { $name } vence por cima.
warning-under-several = Cuidado! Nas colunas { $columns }, { $name } venceria por cima.
