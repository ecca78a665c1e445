your-rating = Wertung { $rating }
rating-rose = Wertung { $rating } (+{ $change })
rating-fell = Wertung { $rating } (−{ $change })
no-rating-yet = Deine Wertung bekommst du, wenn du eine Partie gegen den Computer zu Ende spielst, ohne „Zurück“, „Tipp“ oder angezeigte Ergebnisse.
play-next-badge = Empfohlen
play-suggested = Als Nächstes: { $name }
ladder-note = Alle sind Computerfiguren, und keine ist gesperrt. Die Zahlen sind ihre Wertungen aus Partien gegeneinander. Ein Haken heißt: Du hast ohne Hilfe gewonnen.
game-was-assisted = Diese Partie lief mit Hilfe und zählt getrennt.
next-level = Nächste Stufe: { $opponent }
easier-opponent = Etwas leichter: { $opponent }
play-chosen = Gegen { $name } spielen
rematch = Revanche
share-text-win = Ich habe { $opponent } bei Fourfall besiegt!
share-text-loss = { $opponent } hat mich bei Fourfall besiegt.
share-text-draw = Ich habe bei Fourfall gegen { $opponent } unentschieden gespielt.
share-text-side-won = { $side } hat unsere Partie Fourfall gewonnen!
share-text-two-player-draw = Unsere Partie Fourfall endete unentschieden.
ended-board-full = Das Brett ist voll, ohne einen Vierer.
won-by-double-threat = { $moves ->
    [one] In { $moves } Zug, mit Doppeldrohung.
   *[other] In { $moves } Zügen, mit Doppeldrohung.
}
won-by-open-three = { $moves ->
    [one] In { $moves } Zug, mit offenem Dreier.
   *[other] In { $moves } Zügen, mit offenem Dreier.
}
won-by-stacked-threats = { $moves ->
    [one] In { $moves } Zug, mit Stapeldrohung.
   *[other] In { $moves } Zügen, mit Stapeldrohung.
}
won-by-forcing-run = { $moves ->
    [one] In { $moves } Zug, mit Drohungskette.
   *[other] In { $moves } Zügen, mit Drohungskette.
}
won-by-odd-threat = { $moves ->
    [one] In { $moves } Zug, mit ungerader Drohung.
   *[other] In { $moves } Zügen, mit ungerader Drohung.
}
won-by-even-threat = { $moves ->
    [one] In { $moves } Zug, mit gerader Drohung.
   *[other] In { $moves } Zügen, mit gerader Drohung.
}
won-horizontally = { $moves ->
    [one] In { $moves } Zug, mit vier nebeneinander.
   *[other] In { $moves } Zügen, mit vier nebeneinander.
}
won-vertically = { $moves ->
    [one] In { $moves } Zug, mit vier übereinander.
   *[other] In { $moves } Zügen, mit vier übereinander.
}
won-diagonally = { $moves ->
    [one] In { $moves } Zug, mit einer Diagonale.
   *[other] In { $moves } Zügen, mit einer Diagonale.
}
won-on-top = { $moves ->
    [one] In { $moves } Zug, auf dem letzten Stein.
   *[other] In { $moves } Zügen, auf dem letzten Stein.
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
