your-rating = Deine Wertung: { $rating }
rating-rose = Wertung { $rating } (+{ $change })
rating-fell = Wertung { $rating } (−{ $change })
no-rating-yet = Spiel eine Partie gegen den Computer ohne „Tipp“ und „Zurück“ zu Ende, dann bekommst du deine Wertung.
play-next-badge = Empfohlen
play-suggested = Als Nächstes: { $name }
ladder-note = Spiel, gegen wen du willst: Niemand ist gesperrt. Für einen Sieg ohne „Tipp“ und „Zurück“ gibt es einen Pokal. Die Zahlen sind die Wertungen.
game-was-assisted = Du hattest Hilfe, darum wird die Partie nicht gewertet.
next-level = Nächste Stufe: { $opponent }
easier-opponent = Leichter: { $opponent }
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
classics-note = Die vier Gegner der ersten Stunde, von einfachen Regeln bis zur tiefen Suche.
ladder-level = Stufe { $number }
ladder-top = Das große Finale
trophy-count = Pokale: { $won } von { $count }
trophy-bronze = Bronzepokal!
trophy-silver = Silberpokal!
trophy-gold = Goldpokal!
trophy-diamond = Diamantpokal!
trophy-first-win = Dein erster Sieg gegen { $opponent }.
trophy-beat-perfect = Du hast Perfekt besiegt. Das geht nur fehlerfrei.
trophy-won-on = Pokal gewonnen am { $value }
