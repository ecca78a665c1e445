### The ladder (the computer opponents, in order of strength), and the card shown when a game ends.

## The player's rating.
your-rating = Your rating: { $rating }
rating-rose = Rating { $rating } (+{ $change })
rating-fell = Rating { $rating } (−{ $change })
no-rating-yet = Finish a game against the computer without hints or undo to get your rating.

## The list of opponents.
play-next-badge = Play next
play-suggested = Play next: { $name }
ladder-note = Play anyone you like: nothing’s locked. Win without hints or undo to earn a trophy. The numbers are their ratings.

classics-note = The four original opponents, from simple rules to a deep search.
ladder-level = Level { $number }
ladder-top = The final challenge

## Trophies. The first win against each opponent earns one.
trophy-count = Trophies: { $won } of { $count }
trophy-bronze = Bronze trophy!
trophy-silver = Silver trophy!
trophy-gold = Gold trophy!
trophy-diamond = Diamond trophy!
trophy-first-win = Your first win against { $opponent }.
trophy-beat-perfect = You beat Perfect. That took a flawless game.
trophy-won-on = Trophy won on { $value }

## The result card at the end of a game, and the text for sharing the result.
game-was-assisted = You had some help, so this game isn’t rated.
next-level = Next level: { $opponent }
easier-opponent = Try { $opponent } instead
play-chosen = Play { $name }
rematch = Rematch
share-text-win = I beat { $opponent } at Fourfall!
share-text-loss = { $opponent } beat me at Fourfall.
share-text-draw = I drew with { $opponent } at Fourfall.
share-text-side-won = { $side } won our game of Fourfall!
share-text-two-player-draw = We drew our game of Fourfall.

## How the game ended. Each of these follows a sentence that says who won. $moves counts the
## winner's moves.
ended-board-full = The board is full, and nobody has four.
won-by-double-threat = { $moves ->
    [one] In { $moves } move, with a double threat.
   *[other] In { $moves } moves, with a double threat.
}
won-by-open-three = { $moves ->
    [one] In { $moves } move, with an open three.
   *[other] In { $moves } moves, with an open three.
}
won-by-stacked-threats = { $moves ->
    [one] In { $moves } move, with stacked threats.
   *[other] In { $moves } moves, with stacked threats.
}
won-by-forcing-run = { $moves ->
    [one] In { $moves } move, with a run of threats.
   *[other] In { $moves } moves, with a run of threats.
}
won-by-odd-threat = { $moves ->
    [one] In { $moves } move, with an odd threat.
   *[other] In { $moves } moves, with an odd threat.
}
won-by-even-threat = { $moves ->
    [one] In { $moves } move, with an even threat.
   *[other] In { $moves } moves, with an even threat.
}
won-horizontally = { $moves ->
    [one] In { $moves } move, with four across.
   *[other] In { $moves } moves, with four across.
}
won-vertically = { $moves ->
    [one] In { $moves } move, with four in a column.
   *[other] In { $moves } moves, with four in a column.
}
won-diagonally = { $moves ->
    [one] In { $moves } move, along a diagonal.
   *[other] In { $moves } moves, along a diagonal.
}
won-on-top = { $moves ->
    [one] In { $moves } move, on top of the last disc.
   *[other] In { $moves } moves, on top of the last disc.
}
