verdict-unblocked-row = { $player ->
    [you] In Zug { $number } hast du den waagerechten Dreier von { $other_player } nicht geblockt.
   *[named] { $other_player ->
        [you] In Zug { $number } hat { $player } deinen waagerechten Dreier nicht geblockt.
       *[named] In Zug { $number } hat { $player } den waagerechten Dreier von { $other_player } nicht geblockt.
    }
}
verdict-unblocked-column = { $player ->
    [you] In Zug { $number } hast du den senkrechten Dreier von { $other_player } nicht geblockt.
   *[named] { $other_player ->
        [you] In Zug { $number } hat { $player } deinen senkrechten Dreier nicht geblockt.
       *[named] In Zug { $number } hat { $player } den senkrechten Dreier von { $other_player } nicht geblockt.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] In Zug { $number } hast du den diagonalen Dreier von { $other_player } nicht geblockt.
   *[named] { $other_player ->
        [you] In Zug { $number } hat { $player } deinen diagonalen Dreier nicht geblockt.
       *[named] In Zug { $number } hat { $player } den diagonalen Dreier von { $other_player } nicht geblockt.
    }
}
verdict-played-under = { $player ->
    [you] In Zug { $number } hast du direkt unter das Gewinnfeld von { $other_player } gespielt.
   *[named] { $other_player ->
        [you] In Zug { $number } hat { $player } direkt unter dein Gewinnfeld gespielt.
       *[named] In Zug { $number } hat { $player } direkt unter das Gewinnfeld von { $other_player } gespielt.
    }
}
verdict-open-three = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einem offenen Dreier.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einem offenen Dreier.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einem offenen Dreier.
    }
}
verdict-double-threat = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einer Doppeldrohung.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einer Doppeldrohung.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einer Doppeldrohung.
    }
}
verdict-stacked-threats = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einer Stapeldrohung.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einer Stapeldrohung.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einer Stapeldrohung.
    }
}
verdict-forcing-run = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einer Drohungskette.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einer Drohungskette.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einer Drohungskette.
    }
}
verdict-odd-threat = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einer ungeraden Drohung.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einer ungeraden Drohung.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einer ungeraden Drohung.
    }
}
verdict-even-threat = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: mit einer geraden Drohung.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: mit einer geraden Drohung.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: mit einer geraden Drohung.
    }
}
verdict-follow-up = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } gewinnen: einfach durch Draufsetzen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du gewinnen: einfach durch Draufsetzen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } gewinnen: einfach durch Draufsetzen.
    }
}
verdict-forced-win = { $player ->
    [you] Nach deinem Zug { $number } konnte { $other_player } den Sieg erzwingen.
   *[named] { $other_player ->
        [you] Nach Zug { $number } von { $player } konntest du den Sieg erzwingen.
       *[named] Nach Zug { $number } von { $player } konnte { $other_player } den Sieg erzwingen.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } hat Schritt für Schritt Druck gemacht, und bei Zug { $number } hattest du keinen Ausweg mehr.
   *[named] { $other_player ->
        [you] Du hast Schritt für Schritt Druck gemacht, und bei Zug { $number } hatte { $player } keinen Ausweg mehr.
       *[named] { $other_player } hat Schritt für Schritt Druck gemacht, und bei Zug { $number } hatte { $player } keinen Ausweg mehr.
    }
}
verdict-missed-win-lost = { $player ->
    [you] { $moves ->
        [one] Du hast bei Zug { $number } einen Sieg in einem Zug verpasst, und am Ende hat { $other_player } gewonnen.
       *[other] Du hast bei Zug { $number } einen Sieg in { $moves } Zügen verpasst, und am Ende hat { $other_player } gewonnen.
    }
   *[named] { $moves ->
        [one] { $other_player ->
            [you] { $player } hat bei Zug { $number } einen Sieg in einem Zug verpasst, und am Ende hast du gewonnen.
           *[named] { $player } hat bei Zug { $number } einen Sieg in einem Zug verpasst, und am Ende hat { $other_player } gewonnen.
        }
       *[other] { $other_player ->
            [you] { $player } hat bei Zug { $number } einen Sieg in { $moves } Zügen verpasst, und am Ende hast du gewonnen.
           *[named] { $player } hat bei Zug { $number } einen Sieg in { $moves } Zügen verpasst, und am Ende hat { $other_player } gewonnen.
        }
    }
}
verdict-missed-win = { $player ->
    [you] { $moves ->
        [one] Du hast bei Zug { $number } einen Sieg in einem Zug verpasst.
       *[other] Du hast bei Zug { $number } einen Sieg in { $moves } Zügen verpasst.
    }
   *[named] { $moves ->
        [one] { $player } hat bei Zug { $number } einen Sieg in einem Zug verpasst.
       *[other] { $player } hat bei Zug { $number } einen Sieg in { $moves } Zügen verpasst.
    }
}
verdict-missed-win-drew = { $player ->
    [you] Es wurde ein Remis, dabei hattest du bei Zug { $number } den Sieg in der Hand.
   *[named] Es wurde ein Remis, dabei hatte { $player } bei Zug { $number } den Sieg in der Hand.
}
verdict-clean-draw = Ein sauberes Remis: Keine Seite hat einen schnellen Sieg verpasst.
verdict-none-yet = Bisher wurde kein schneller Sieg verpasst oder zugelassen.
verdict-agreed-draw = Beide Seiten haben sich auf ein Unentschieden geeinigt.
key-moments = Schlüssel­momente
see-key-moments = { $count ->
    [one] Zum Schlüsselmoment
   *[other] Zu den { $count } Schlüsselmomenten
}
idea-missed-block = Verpasster Block
moment-good-move = { $player ->
    [you] Zug { $number }: Gut gespielt!
   *[named] Zug { $number }: { $player } hat ihn gefunden.
}
moment-played = { $player ->
    [you] Zug { $number }: Du hast { $cell } gespielt.
   *[named] Zug { $number }: { $player } hat { $cell } gespielt.
}
moment-missed-win = { $player ->
    [you] Zug { $number }: Du verpasst den Sieg in { $moves }.
   *[named] Zug { $number }: { $player } verpasst den Sieg in { $moves }.
}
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
take-back-move = Zurück­nehmen
tip-own-four = Such immer zuerst nach einem Feld, das dir einen Vierer bringt.
tip-block = Frag dich vor jedem Zug, womit der letzte Stein der Gegenseite droht. Einen Dreier musst du sofort blocken.
tip-diagonal = Diagonale Dreier übersieht man am leichtesten. Prüf bei jedem Stein der Gegenseite beide Diagonalen, auf denen er liegt.
tip-played-under = Schau vor jedem Zug auf das Feld über deinem Stein. Bringt es der Gegenseite einen Vierer, lass die Spalte in Ruhe.
tip-open-three = Blocke schon bei zwei Steinen mit Platz auf beiden Seiten. Bei drei ist es zu spät.
tip-double-threat = Achte auf Felder, wo sich zwei Linien kreuzen. Ein Stein dort droht gleich doppelt.
tip-stacked-threats = Eine noch nicht spielbare Drohung entscheidet die Partie, sobald auch das Feld darunter eine Drohung ist. Behalte das untere Feld im Auge.
tip-forcing-run = Eine Drohung bestimmt die Antwort. Denk jede zu Ende und schau, welches Feld der Block über sich freigibt.
tip-odd-threat = Füllt sich das Brett, gehen ungerade Reihen meist an { $side }, denn { $side } hat begonnen. Ein Dreier von { $side } mit dem vierten Feld in Reihe 3 oder 5 gewinnt darum am Ende oft.
tip-even-rows = Wer immer draufsetzt, bekommt die Reihen 2, 4 und 6. Das nützt { $other_side }, also braucht { $side } dagegen eine Drohung in einer ungeraden Reihe.
tip-zugzwang = Eine noch nicht spielbare Drohung sperrt ihre Spalte für die Gegenseite. Zähl nach, wem die anderen Züge zuerst ausgehen.
praise-four = Das Feld war frei, und du hast zugegriffen.
praise-no-defence = Ab diesem Zug hast du der Gegenseite keine Chance mehr gelassen.
plan-legend = Rot bekommt die Felder mit kleinem Ring, Gelb die mit Raute. Ein Stern vollendet einen Vierer, ein Kreuz markiert das Feld darunter.
back-at-move = Zurück bei Zug { $number }.
a-better-move = Ein besserer Zug
task-find-the-win = Hier gab es einen schnellen Sieg. Wirf den ersten Stein dafür ein.
task-keep-the-win = Finde einen Zug, der den Sieg nicht verschenkt.
task-hold-the-draw = Finde einen Zug, der das Remis hält.
task-stop-the-threat = Finde einen Zug, der das verhindert.
task-avoid-the-trap = Gegen perfektes Spiel verliert hier jeder Zug. Finde einen, der wenigstens diese Falle umgeht.
attempt-makes-four = Das ist ein Vierer.
attempt-holds-draw = Das hält das Remis, egal was die Gegenseite tut.
attempt-only-draws = Das reicht nur zum Remis.
attempt-wins = Das gewinnt, wenn du fehlerfrei weiterspielst.
attempt-wins-slowly = Das gewinnt auch, aber es gibt einen schnelleren Weg.
attempt-avoids-trap = Das umgeht die Falle und macht der Gegenseite den Sieg viel schwerer.
attempt-avoids-trap-but-loses = Das umgeht die Falle. Gegen perfektes Spiel verliert der Zug trotzdem, anders als { $cell_list }.
try-another-column = Probier eine andere Spalte.
play-out-subtitle = Gegen die beste Verteidigung.
play-out-your-side = Du spielst { $side }.
play-out-swaps-sides = Tausch die Seiten und sieh, wie es geht: Jetzt spielst du { $side }.
play-out-reply = { $side } hat { $cell } gespielt.
play-out-thinking = { $side } sucht eine Verteidigung …
play-out-hint = Der schnellste Weg beginnt mit { $cell }.
play-out-won = Du hast gegen die beste Verteidigung gewonnen.
play-out-win-missed = Das verschenkt den Sieg. Nimm den Zug zurück und probier eine andere Spalte.
play-out-won-heading = Gut gespielt!
