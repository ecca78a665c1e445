idea-four = Vier in einer Reihe
idea-played-under = Unter eine Drohung gespielt
idea-open-three = Offener Dreier
idea-double-threat = Doppeldrohung
idea-stacked-threats = Stapeldrohung
idea-forcing-run = Drohungskette
idea-odd-threat = Ungerade Drohung
idea-even-threat = Gerade Drohung
idea-follow-up = Draufsetzen
idea-draw = Remis
idea-opening = Die Eröffnung
move-makes-four = Spalte { $column } bildet einen Vierer.
move-wins = Mit Spalte { $column } bleibt der Sieg sicher.
move-draws = Spalte { $column } hält das Remis.
move-holds-out = Gegen perfektes Spiel verliert hier jeder Zug, aber Spalte { $column } ist eine zähe Verteidigung.
move-wins-slowly = Spalte { $column } gewinnt auch, aber es geht schneller.
move-loses-sooner = Die Partie war schon verloren, aber Spalte { $column } verliert schneller.
move-gives-up-win = Spalte { $column } macht aus einem Sieg ein Remis.
move-turns-win-into-loss = Spalte { $column } macht aus einem Sieg eine Niederlage.
move-turns-draw-into-loss = Spalte { $column } macht aus einem Remis eine Niederlage.
effect-makes-threat = Der Stein baut eine Drohung in Reihe { $row }.
effect-blocks = { $player ->
    [you] Der Stein blockt den Vierer, den du wolltest.
   *[named] Der Stein blockt den Vierer, den { $player } wollte.
}
effect-takes-key-cell = { $player ->
    [you] Der Stein besetzt das Feld, das du wolltest.
   *[named] Der Stein besetzt das Feld, das { $player } wollte.
}
effect-builds = Der Stein baut die Gewinnlinie aus.
effect-keeps-closed = { $player ->
    [you] So kommst du nicht an das markierte Feld in Spalte { $column }.
   *[named] So kommt { $player } nicht an das markierte Feld in Spalte { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] Der Stein liegt direkt unter deiner eigenen Drohung, also wird sie geblockt.
   *[named] Damit spielt { $player } direkt unter die eigene Drohung, also wird sie geblockt.
}
effect-opens-cell = { $player ->
    [you] Durch den Stein kommst du an das Feld darüber.
   *[named] Durch den Stein kommt { $player } an das Feld darüber.
}
open-lines-more = Die Zahlen zeigen, zu wie vielen Vierern jedes Feld gehören kann. Dieser Zug hat { $count }, ein schwächerer nur { $number }.
open-lines-fewer = Die Zahlen zeigen, zu wie vielen Vierern jedes Feld gehören kann. Dieser Zug hat nur { $count }, ein besserer { $number }.
defence-danger = { $player ->
    [you] Du willst den umrandeten Vierer.
   *[named] { $player } will den umrandeten Vierer.
}
defence-chance = { $player ->
    [you] Mit einem besseren Zug hättest du den umrandeten Vierer bekommen.
   *[named] Mit einem besseren Zug hätte { $player } den umrandeten Vierer bekommen.
}
defence-at-once = { $other_player ->
    [you] Jetzt blockst du ihn in Spalte { $column }.
   *[named] Jetzt blockt { $other_player } ihn in Spalte { $column }.
}
defence-by-zugzwang = { $player ->
    [you] Jetzt gehen dir zuerst die sicheren Züge aus, und du musst zulassen, dass { $other_player } ihn blockt.
   *[named] { $other_player ->
        [you] Jetzt gehen { $player } zuerst die sicheren Züge aus, und { $player } muss zulassen, dass du ihn blockst.
       *[named] Jetzt gehen { $player } zuerst die sicheren Züge aus, und { $player } muss zulassen, dass { $other_player } ihn blockt.
    }
}
defence-in-time = { $other_player ->
    [you] Jetzt hast du Zeit, ihn zu blocken.
   *[named] Jetzt hat { $other_player } Zeit, ihn zu blocken.
}
can-make-four = { $player ->
    [you] Du kannst in Spalte { $column } einen Vierer bilden.
   *[named] { $player } kann in Spalte { $column } einen Vierer bilden.
}
first-winning-move = { $player ->
    [you] Du spielst Spalte { $column }.
   *[named] { $player } spielt Spalte { $column }.
}
makes-double-threat = Das droht auf beiden Sternen, und nur einer lässt sich blocken.
makes-stacked-threats = Das droht auf beiden Sternen. Wer unten blockt, gibt oben frei.
follow-the-run = Folge den Zahlen: Jede Drohung erzwingt einen Block, bis zwei zugleich stehen.
has-double-threat = { $player ->
    [you] Du drohst auf beiden Sternen, und nur einer lässt sich blocken.
   *[named] { $player } droht auf beiden Sternen, und nur einer lässt sich blocken.
}
has-stacked-threats = { $player ->
    [you] Du drohst auf beiden Sternen. Wer unten blockt, gibt oben frei.
   *[named] { $player } droht auf beiden Sternen. Wer unten blockt, gibt oben frei.
}
plan-needs-cells = { $player ->
    [you] { $count ->
        [1] Du brauchst nur das markierte Feld.
       *[other] Du brauchst die markierten Felder.
    }
   *[named] { $count ->
        [1] { $player } braucht nur das markierte Feld.
       *[other] { $player } braucht die markierten Felder.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] Darunter kannst du nicht gefahrlos spielen, und dir gehen zuerst die anderen Züge aus.
       *[other] Spielst du unter eins, ist es weg, und dir gehen zuerst die anderen Züge aus.
    }
   *[named] { $count ->
        [1] { $other_player } kann nicht gefahrlos darunter spielen, und die anderen Züge gehen { $other_player } zuerst aus.
       *[other] Die anderen Züge gehen { $other_player } zuerst aus, und dann muss { $other_player } darunter spielen.
    }
}
plan-starts-with = { $player ->
    [you] Du spielst Spalte { $column } und zielst auf den umrandeten Vierer.
   *[named] { $player } spielt Spalte { $column } und zielt auf den umrandeten Vierer.
}
plan-aims-for = { $player ->
    [you] Du zielst auf den umrandeten Vierer.
   *[named] { $player } zielt auf den umrandeten Vierer.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] Bei bestem Spiel steht am Ende eine Drohung in Reihe { $row }, und dir gehen zuerst die sicheren Züge aus.
   *[named] Bei bestem Spiel steht am Ende eine Drohung in Reihe { $row }, und { $other_player } gehen zuerst die sicheren Züge aus.
}
plan-ends-in-follow-up = { $player ->
    [you] Bei bestem Spiel setzt du meist drauf und bekommst so die Felder dafür, wenn sich das Brett füllt.
   *[named] Bei bestem Spiel setzt { $player } meist drauf und bekommt so die Felder dafür, wenn sich das Brett füllt.
}
plan-ends-in-two-threats = { $other_player ->
    [you] Bei bestem Spiel stehen am Ende zwei Drohungen zugleich, und du kannst nur eine blocken.
   *[named] Bei bestem Spiel stehen am Ende zwei Drohungen zugleich, und { $other_player } kann nur eine blocken.
}
try-to-stop-it = Halt dagegen
show-the-proof = Beweis zeigen
proof-sample-line = Zuerst kommen die nummerierten Steine. Sie zeigen einen Weg, möglichst lange durchzuhalten.
proof-numbered-first = Zuerst kommen die nummerierten Steine.
proof-ends-in-two-threats = Der letzte davon droht auf beiden Sternen.
follow-up = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf.
   *[named] Ab da setzt { $player } auf jeden Stein drauf.
}
follow-up-with-pairs = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf oder nimmst das Feld mit gleichem Buchstaben.
   *[named] Ab da setzt { $player } auf jeden Stein drauf oder nimmt das Feld mit gleichem Buchstaben.
}
proof-zugzwang = { $other_player ->
    [you] Am Ende musst du auf ein Kreuz spielen, direkt unter einen Stern.
   *[named] Am Ende muss { $other_player } auf ein Kreuz spielen, direkt unter einen Stern.
}
proof-even-rows = Füllt sich das Brett, bringt das die geraden Reihen und damit den umrandeten Vierer.
opponent-fours-too-late = { $other_player ->
    [you] Jeder Vierer von dir käme zu spät.
   *[named] Jeder Vierer von { $other_player } käme zu spät.
}
plan-legend = Rot bekommt die Felder mit kleinem Ring, Gelb die mit Raute.
nobody-can-force-a-win = Keine Seite kann den Sieg erzwingen.
no-room-for-four = { $player ->
    [you] Du hast keinen Platz mehr für einen Vierer.
   *[named] { $player } hat keinen Platz mehr für einen Vierer.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } kann jeden Vierer von dir durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
   *[named] { $other_player ->
        [you] Du kannst jeden Vierer von { $player } durch Draufsetzen verhindern, darfst aber nie unter ein Feld mit deinem Zeichen spielen.
       *[named] { $other_player } kann jeden Vierer von { $player } durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
    }
}
threats-on-wrong-rows = { $player ->
    [you] Deine markierten Drohungen liegen in den falschen Reihen. Darum muss die Gegenseite nie darunter spielen.
   *[named] Die markierten Drohungen von { $player } liegen in den falschen Reihen. Darum muss die Gegenseite nie darunter spielen.
}
threats-defensible = { $player ->
    [you] Deine markierten Drohungen lassen sich abwehren.
   *[named] Die markierten Drohungen von { $player } lassen sich abwehren.
}
spoken-four = Für { $side } ist ein Vierer umrandet: { $cells }.
spoken-four-needs = Dafür fehlt noch: { $cells }.
spoken-disc = Stein { $number }: { $side } in Spalte { $column }, Reihe { $row }.
spoken-owner = { $side } bekommt: { $cells }.
spoken-twins = Diese Felder haben den gleichen Buchstaben: { $cells }.
spoken-threat = { $side } hat eine Drohung in Spalte { $column }, Reihe { $row }.
playback-start = Ansehen
playback-intro = So könnte es weitergehen.
playback-plays = { $player ->
    [you] Du spielst Spalte { $column }.
   *[named] { $player } spielt Spalte { $column }.
}
playback-on-top = { $player ->
    [you] Du setzt in Spalte { $column } drauf.
   *[named] { $player } setzt in Spalte { $column } drauf.
}
playback-threatens = { $player ->
    [you] Du spielst Spalte { $column } und drohst in Reihe { $row }.
   *[named] { $player } spielt Spalte { $column } und droht in Reihe { $row }.
}
playback-plays-under = { $player ->
    [you] Du spielst Spalte { $column }, direkt unter eine Drohung.
   *[named] { $player } spielt Spalte { $column }, direkt unter eine Drohung.
}
playback-blocks = { $player ->
    [you] Du blockst in Spalte { $column }.
   *[named] { $player } blockt in Spalte { $column }.
}
playback-makes-four = { $player ->
    [you] Du bildest in Spalte { $column } einen Vierer.
   *[named] { $player } bildet in Spalte { $column } einen Vierer.
}
task-find-the-win = Hier gibt es einen schnellen Sieg. Finde ihn.
task-keep-the-win = Von hier aus kannst du gewinnen. Finde einen Zug, der den Sieg nicht verschenkt.
task-hold-the-draw = Bei bestem Spiel ist das ein Remis. Finde einen Zug, der es hält.
task-hold-out = Gegen perfektes Spiel verliert hier jeder Zug. Finde die zäheste Verteidigung.
attempt-misses-four = Spalte { $column } bildet keinen Vierer, eine andere aber schon.
attempt-misses-win = { $moves ->
    [one] Eine andere Spalte gewinnt in einem Zug.
   *[other] Eine andere Spalte gewinnt in { $moves } Zügen.
}
attempt-makes-four = Das ist ein Vierer.
