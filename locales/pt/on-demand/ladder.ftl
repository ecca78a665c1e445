your-rating = Seu rating: { $rating }
rating-rose = Rating { $rating } (+{ $change })
rating-fell = Rating { $rating } (−{ $change })
no-rating-yet = Para ter um rating, termine uma partida contra o computador sem pedir dica nem desfazer.

play-next-badge = A seguir
play-suggested = A seguir: { $name }
ladder-note = Jogue com quem quiser: está tudo liberado. Vença sem dica nem desfazer para ganhar um troféu. Os números são os ratings.

game-was-assisted = Você teve ajuda, então não valeu rating.
next-level = A seguir: { $opponent }
easier-opponent = Que tal { $opponent }?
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
classics-note = Os quatro adversários originais, das regras simples à busca profunda.
ladder-level = Nível { $number }
ladder-top = O desafio final
trophy-count = Troféus: { $won } de { $count }
trophy-bronze = Troféu de bronze!
trophy-silver = Troféu de prata!
trophy-gold = Troféu de ouro!
trophy-diamond = Troféu de diamante!
trophy-first-win = Sua primeira vitória contra { $opponent }.
trophy-beat-perfect = Você venceu o Perfeito. Que partida impecável!
trophy-won-on = Troféu conquistado em { $value }
