headline-unblocked-row = { $player ->
    [you] In Zug { $number } hast du einen waagerechten Dreier nicht geblockt.
   *[named] In Zug { $number } hat { $player } einen waagerechten Dreier nicht geblockt.
}
headline-unblocked-column = { $player ->
    [you] In Zug { $number } hast du einen senkrechten Dreier nicht geblockt.
   *[named] In Zug { $number } hat { $player } einen senkrechten Dreier nicht geblockt.
}
headline-unblocked-diagonal = { $player ->
    [you] In Zug { $number } hast du einen diagonalen Dreier nicht geblockt.
   *[named] In Zug { $number } hat { $player } einen diagonalen Dreier nicht geblockt.
}
headline-played-under = { $player ->
    [you] In Zug { $number } hast du direkt unter ein Gewinnfeld gespielt.
   *[named] In Zug { $number } hat { $player } direkt unter ein Gewinnfeld gespielt.
}
headline-missed-win = { $player ->
    [you] { $moves ->
        [one] Du hast bei Zug { $number } einen Sieg in einem Zug verpasst.
       *[other] Du hast bei Zug { $number } einen Sieg in { $moves } Zügen verpasst.
    }
   *[named] { $moves ->
        [one] { $player } hat bei Zug { $number } einen Sieg in einem Zug verpasst.
       *[other] { $player } hat bei Zug { $number } einen Sieg in { $moves } Zügen verpasst.
    }
}
headline-open-three = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } einen offenen Dreier bilden.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du einen offenen Dreier bilden.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } einen offenen Dreier bilden.
    }
}
headline-double-threat = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } zwei Drohungen zugleich bauen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du zwei Drohungen zugleich bauen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } zwei Drohungen zugleich bauen.
    }
}
headline-stacked-threats = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } zwei Drohungen übereinander bauen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du zwei Drohungen übereinander bauen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } zwei Drohungen übereinander bauen.
    }
}
headline-forcing-run = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } mit einer Drohung nach der anderen gewinnen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du mit einer Drohung nach der anderen gewinnen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } mit einer Drohung nach der anderen gewinnen.
    }
}
headline-quick-win = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } einen schnellen Sieg erzwingen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du einen schnellen Sieg erzwingen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } einen schnellen Sieg erzwingen.
    }
}
headline-easy-plan = { $player ->
    [you] Nach deinem Zug { $number } hatte { $other_player } einen einfachen Plan.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } hattest du einen einfachen Plan.
       *[named] Nach Zug { $number } von { $player } hatte { $other_player } einen einfachen Plan.
    }
}
headline-cornered = { $player ->
    [you] { $other_player } hat Schritt für Schritt Druck gemacht, und bei Zug { $number } hattest du keinen Ausweg mehr.
   *[named] { $other_player ->
        [you] Du hast Schritt für Schritt Druck gemacht, und bei Zug { $number } hatte { $player } keinen Ausweg mehr.
       *[named] { $other_player } hat Schritt für Schritt Druck gemacht, und bei Zug { $number } hatte { $player } keinen Ausweg mehr.
    }
}
headline-weak-defence = { $player ->
    [you] Dein Zug { $number } hat deine Verteidigung am meisten geschwächt.
   *[named] Zug { $number } von { $player } hat die Verteidigung am meisten geschwächt.
}
headline-win-to-draw = { $player ->
    [you] Dein Zug { $number } hat aus einem Sieg ein Remis gemacht.
   *[named] Zug { $number } von { $player } hat aus einem Sieg ein Remis gemacht.
}
headline-win-to-loss = { $player ->
    [you] Dein Zug { $number } hat aus einem Sieg eine Niederlage gemacht.
   *[named] Zug { $number } von { $player } hat aus einem Sieg eine Niederlage gemacht.
}
headline-draw-to-loss = { $player ->
    [you] Dein Zug { $number } hat aus einem Remis eine Niederlage gemacht.
   *[named] Zug { $number } von { $player } hat aus einem Remis eine Niederlage gemacht.
}
headline-that-decided-it = Da ist die Partie gekippt.
headline-lost-since-move = { $player ->
    [you] Da standest du schon auf Verlust: Gekippt ist die Partie mit deinem Zug { $number }.
   *[named] Da stand { $player } schon auf Verlust: Gekippt ist die Partie mit Zug { $number } von { $player }.
}
headline-lost-from-the-start = { $player ->
    [you] Da standest du schon auf Verlust: Bei perfektem Spiel konnte die Gegenseite von Anfang an gewinnen.
   *[named] Da stand { $player } schon auf Verlust: Bei perfektem Spiel konnte die Gegenseite von Anfang an gewinnen.
}
headline-already-lost = Da war die Partie schon verloren.
headline-clean-draw = Ein sauberes Remis: Keine Seite stand je auf Gewinn.
headline-no-slips = Bisher keine Fehler.
headline-agreed-draw = Beide Seiten haben sich auf ein Unentschieden geeinigt.
headline-could-still-win = { $player ->
    [you] Bei bestem Spiel hättest du noch gewinnen können.
   *[named] Bei bestem Spiel hätte { $player } noch gewinnen können.
}
headline-still-a-draw = Bei bestem Spiel war es noch remis.
key-moments = Schlüssel­momente
see-key-moments = { $count ->
    [one] Zum Schlüsselmoment
   *[other] Zu den { $count } Schlüsselmomenten
}
idea-missed-block = Verpasster Block
idea-missed-win = Verpasster Sieg
moment-label = { $player ->
    [you] Dein Zug { $number }.
   *[named] Zug { $number } von { $player }.
}
moment-finish = Hier begann der Weg zum Sieg.
moment-no-escape = Es gab keinen Ausweg.
why-side-wins = { $player ->
    [you] Warum du gewinnen kannst.
   *[named] Warum { $player } gewinnen kann.
}
why-it-is-drawn = Warum niemand gewinnt.
find-a-better-move = Besseren Zug finden
play-it-out = Aus­spielen
earlier-moment = Früher: Zug { $number }
later-moment = Später: Zug { $number }
finish = Fertig
back-to-the-review = Zum Rückblick
show-me = Zeig’s mir
related-lesson = Zur passenden Lektion
train-the-opening = Eröffnung üben
take-back-move = Zurück­nehmen
tip-own-four = Such immer zuerst nach einem Feld, das dir einen Vierer bringt.
tip-own-threats = Geh vor jedem Zug deine möglichen Drohungen durch. Führt eine davon zu zweien zugleich?
tip-block = Frag dich vor jedem Zug, womit der letzte Stein der Gegenseite droht. Einen Dreier musst du sofort blocken.
tip-diagonal = Diagonale Dreier übersieht man am leichtesten. Prüf bei jedem Stein der Gegenseite beide Diagonalen, auf denen er liegt.
tip-played-under = Schau vor jedem Zug auf das Feld über deinem Stein. Bringt es der Gegenseite einen Vierer, lass die Spalte in Ruhe.
tip-open-three = Blocke schon bei zwei Steinen mit Platz auf beiden Seiten. Bei drei ist es zu spät.
tip-double-threat = Achte auf Felder, wo sich zwei Linien kreuzen. Ein Stein dort droht gleich doppelt.
tip-stacked-threats = Hängt eine Drohung der Gegenseite in der Luft, bewache die Felder direkt darüber und darunter. Eine zweite Drohung dort gewinnt.
tip-forcing-run = Geh vor jedem Zug die möglichen Drohungen der Gegenseite durch. Was könnte sie nach deinem Block tun?
tip-opening = Bleib in der Eröffnung in den mittleren Spalten und nimm die Felder, durch die die meisten Vierer laufen.
tip-own-threat = Spiel nicht unter deine eigene Drohung. Lass die Spalte in Ruhe, bis die Gegenseite dort spielen muss.
tip-cell-above = Frag dich vor jedem Zug, ob die Gegenseite das Feld über deinem Stein will.
tip-build-odd = Beginnst du, arbeite auf eine Drohung in Reihe 3 oder 5 hin und lass dir diese Linien nicht blocken.
tip-build-even = Beginnt die Gegenseite, arbeite auf eine Drohung in Reihe 2 oder 4 hin und lass dir diese Linien nicht blocken.
tip-spoil-odd = Beginnt die Gegenseite, blocke Linien, die in Reihe 3 oder 5 enden, solange sie erst zwei Steine haben.
tip-spoil-even = Beginnst du, blocke früh die Linien, die in einer geraden Reihe enden, und bau selbst eine Drohung in Reihe 3 oder 5.
tip-block-early = Blocke eine Linie, solange sie erst zwei Steine hat. Hängt ihr letztes Feld in der Luft, ist es zu spät.
tip-no-escape = Du hast gut verteidigt, aber die Gegenseite hat keinen Fehler gemacht. Willst du selbst den Sieg erzwingen, mach den ersten Zug, und zwar in der Mitte.
praise-four = Das Feld war frei, und du hast zugegriffen.
praise-no-defence = Ab hier warst du nicht mehr zu stoppen.
a-better-move = Ein besserer Zug
a-tougher-defence = Eine zähere Verteidigung
try-another-column = Probier eine andere Spalte.
play-out-subtitle = Gegen perfektes Spiel.
play-out-your-side = Du spielst { $side }.
play-out-hint = Der schnellste Sieg beginnt in Spalte { $column }.
play-out-won = Du hast gegen die beste Verteidigung gewonnen.
play-out-win-missed = Nimm den Zug zurück und probier eine andere Spalte.
play-out-won-heading = Gut gespielt!
stop-failed = Das ist nicht mehr aufzuhalten: Hier verliert jeder Zug. Deine Chance war früher.
swap-sides = Seiten tauschen
