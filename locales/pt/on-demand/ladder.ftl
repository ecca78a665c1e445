your-rating = Rating { $rating }
rating-rose = Rating { $rating } (+{ $change })
rating-fell = Rating { $rating } (−{ $change })
no-rating-yet = Para ter um rating, termine uma partida contra o computador sem desfazer, pedir dica ou ver o resultado das colunas.

play-next-badge = A seguir
play-suggested = A seguir: { $name }
ladder-note = Todos são personagens do computador e já estão liberados. Os números são os ratings deles, obtidos em partidas entre si. O ✓ marca uma vitória sua sem ajuda.

game-was-assisted = Esta partida teve ajuda e conta à parte.
next-level = Próximo nível: { $opponent }
easier-opponent = Tente alguém mais fácil: { $opponent }
play-chosen = Jogar contra { $name }
rematch = Revanche
share-text-win = Venci { $opponent } no Fourfall!
share-text-loss = Perdi para { $opponent } no Fourfall.
share-text-draw = Empatei com { $opponent } no Fourfall.
share-text-side-won = O { $side } venceu nossa partida de Fourfall!
share-text-two-player-draw = Empatamos nossa partida de Fourfall.

ended-board-full = O tabuleiro encheu, e ninguém fez quatro.
won-by-double-threat = { $moves ->
    [one] Em { $moves } jogada, com uma ameaça dupla.
   *[other] Em { $moves } jogadas, com uma ameaça dupla.
}
won-by-open-three = { $moves ->
    [one] Em { $moves } jogada, com um trio aberto.
   *[other] Em { $moves } jogadas, com um trio aberto.
}
won-by-stacked-threats = { $moves ->
    [one] Em { $moves } jogada, com ameaças empilhadas.
   *[other] Em { $moves } jogadas, com ameaças empilhadas.
}
won-by-forcing-run = { $moves ->
    [one] Em { $moves } jogada, com uma série de ameaças.
   *[other] Em { $moves } jogadas, com uma série de ameaças.
}
won-by-odd-threat = { $moves ->
    [one] Em { $moves } jogada, com uma ameaça ímpar.
   *[other] Em { $moves } jogadas, com uma ameaça ímpar.
}
won-by-even-threat = { $moves ->
    [one] Em { $moves } jogada, com uma ameaça par.
   *[other] Em { $moves } jogadas, com uma ameaça par.
}
won-horizontally = { $moves ->
    [one] Em { $moves } jogada, na horizontal.
   *[other] Em { $moves } jogadas, na horizontal.
}
won-vertically = { $moves ->
    [one] Em { $moves } jogada, na vertical.
   *[other] Em { $moves } jogadas, na vertical.
}
won-diagonally = { $moves ->
    [one] Em { $moves } jogada, na diagonal.
   *[other] Em { $moves } jogadas, na diagonal.
}
won-on-top = { $moves ->
    [one] Em { $moves } jogada, por cima da última peça.
   *[other] Em { $moves } jogadas, por cima da última peça.
}
classics-note = The four original opponents, from simple rules to a deep search.
ladder-level = Level { $number }
ladder-top = The final challenge
trophy-count = Trophies: { $won } of { $count }
trophy-bronze = Bronze trophy!
trophy-silver = Silver trophy!
trophy-gold = Gold trophy!
trophy-diamond = Diamond trophy!
trophy-first-win = Your first win against { $opponent }.
trophy-beat-perfect = You beat Perfect. That took a flawless game.
trophy-won-on = Trophy won on { $value }
