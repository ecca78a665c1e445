minimax = Minimax
lab-bad-depth = Die Tiefe muss eine ganze Zahl von 1 bis { $limit } sein. Hier gilt { $depth }.
lab-bad-seed = Der Seed muss eine ganze Zahl von 0 bis { $value } sein. Hier gilt 0.
lab-plays = { $name } spielt Spalte { $column }.
lab-to-move = { $side } ist am Zug und will einen hohen Wert.
lab-legend = Über jeder Spalte steht der Wert von Minimax, darunter das exakte Ergebnis des Solvers. „Sieg 3“ ist ein Sieg im dritten Halbzug, „Verl.“ steht für Verlust. Neu für dich? { $slot }.
lab-guide-link = Lies, wie es funktioniert
positions-visited = { $count ->
    [one] { NUMBER($count) } Stellung
   *[other] { NUMBER($count) } Stellungen
}
grouped-number = { NUMBER($count) }
score-win = Sieg { $ply }
score-loss = Verl. { $ply }
score-at-most = höchstens { $score }
score-at-least = mindestens { $score }
column-score = Spalte { $column }: Wert laut Minimax { $score }
column-score-with-solver = Spalte { $column }: Wert laut Minimax { $score }; der Solver sagt: { $forecast }
minimax-chooses = Bei Tiefe { $depth } wählt Minimax Spalte { $column } mit dem Wert { $score }.
tie-by-centre = { $count ->
    [one] { $count } Spalte hat diesen Wert, und sie liegt der Mitte am nächsten.
   *[other] { $count } Spalten sind gleich gut, und diese liegt der Mitte am nächsten.
}
tie-by-seed = { $count ->
    [one] { $count } Spalte hat diesen Wert, und der Seed der Partie hat sie ausgelost.
   *[other] { $count } Spalten sind gleich gut, und der Seed der Partie hat diese ausgelost.
}
minimax-draw-not-win = Minimax sieht nicht, dass das zum Remis führt, während Spalte { $better } gewinnt.
minimax-loss-not-win = Minimax sieht nicht, dass das verliert, während Spalte { $better } gewinnt.
minimax-loss-not-draw = Minimax sieht nicht, dass das verliert, während Spalte { $better } das Remis hält.
every-column-loses = Laut Solver verliert jede Spalte.
solver-agrees-win = Der Solver bestätigt: Dieser Zug gewinnt.
solver-agrees-draw = Der Solver bestätigt: Das hält das Remis.
classic-wins = Klassik spielt Spalte { $column }, nach der ersten Regel: sofort gewinnen.
classic-blocks = Klassik spielt Spalte { $column }, nach der zweiten Regel: einen Sieg blocken.
classic-plays-centre = Klassik spielt Spalte { $column }, nach der dritten Regel: möglichst mittig spielen, wenn es nichts zu gewinnen oder zu blocken gibt.
how-expert-chooses = Profi fragt den Solver nach allen Siegen und Niederlagen innerhalb von 18 Halbzügen.
how-perfect-chooses = Perfekt folgt einfach dem Solver.
how-level-chooses = { $ply ->
    [one] { $opponent } denkt { $ply } Halbzug voraus, sieht dabei aber nur die schon bemerkten Linien.
   *[other] { $opponent } denkt { $ply } Halbzüge voraus, sieht dabei aber nur die schon bemerkten Linien.
}
how-solver-level-chooses = { $ply ->
    [one] { $opponent } fragt den Solver nach allen Siegen und Niederlagen innerhalb von { $ply } Halbzug und wählt zwischen gleich guten Spalten nach Geschmack.
   *[other] { $opponent } fragt den Solver nach allen Siegen und Niederlagen innerhalb von { $ply } Halbzügen und wählt zwischen gleich guten Spalten nach Geschmack.
}
level-wins = Der Computer hat gesehen, dass Spalte { $column } gewinnt.
level-blocks = Der Computer hat eine Drohung gesehen und sie in Spalte { $column } geblockt.
level-follows-habit = Spalte { $column } passt zum Stil dieses Gegners: „{ $name }“.
level-evaluates = Die Stellung nach Spalte { $column } gefiel dem Computer am besten.
overlooked-own-win = Der Sieg in Spalte { $column } blieb unbemerkt.
overlooked-threat = Die Drohung in Spalte { $column } blieb unbemerkt.
overlooked-win-above = Dass die Gegenseite über diesem Stein gewinnt, blieb unbemerkt.
solver-quickest-win = { $moves ->
    [one] Spalte { $column } gewinnt sofort.
   *[other] Spalte { $column } gewinnt in { $moves } Zügen, und keine gewinnt schneller.
}
solver-slowest-loss = { $moves ->
    [one] Jede Spalte verliert im nächsten Zug, also ist Spalte { $column } so gut wie jede andere.
   *[other] Jede Spalte verliert. Nach Spalte { $column } dauert das { $moves } Züge, und keine hält länger stand.
}
solver-draw = Spalte { $column } führt zum Remis, und keine bringt mehr.
solver-found-nothing = Nichts davon war in Sicht. Die Wahl fiel auf Spalte { $column }, denn Minimax bewertet bei Tiefe 5 keine höher.
solver-found-losses = { $count ->
    [one] Kein Sieg war in Sicht, und Spalte { $columns } verliert. Unter den übrigen fiel die Wahl auf Spalte { $column }, denn Minimax bewertet bei Tiefe 5 keine höher.
   *[other] Kein Sieg war in Sicht, und die Spalten { $columns } verlieren. Unter den übrigen fiel die Wahl auf Spalte { $column }, denn Minimax bewertet bei Tiefe 5 keine höher.
}
minimax-comparison = { $same ->
    [yes] Die Zahlen stammen zum Vergleich von Minimax bei Tiefe { $depth }. Minimax würde auch Spalte { $column } wählen.
   *[no] Die Zahlen stammen zum Vergleich von Minimax bei Tiefe { $depth }. Minimax würde Spalte { $column } wählen.
}
tree-expected-line = Die Sterne zeigen die erwarteten Züge: { $digits }.
tree-played-line = Der Stern steht bei der gespielten Spalte. Von dort an erwartet Minimax die Spalten { $digits }.
tree-detail = Öffne einen Knoten, um die Züge darunter zu sehen. Jede oberste Spalte bekommt ihre eigene Suche, ihr Wert ist also exakt. Das Pruning beginnt erst darunter.
ply-number = Halbzug { $ply }
tree-ply-searching = { $best ->
    [yes] { $side } ist am Zug und nimmt davon den höchsten Wert.
   *[no] { $side } ist am Zug und nimmt davon den niedrigsten Wert.
}
tree-ply-done = { $best ->
    [yes] { $side } ist am Zug und nimmt davon den höchsten Wert: { $bound }.
   *[no] { $side } ist am Zug und nimmt davon den niedrigsten Wert: { $bound }.
}
why-pruned = { $best ->
    [yes] { $side } erreicht hier mindestens { $score }, und { $other_side } kann den Wert durch eine frühere Wahl schon auf { $bound } begrenzen. Dieser Weg bringt { $other_side } nichts, also werden die anderen Spalten abgeschnitten.
   *[no] { $side } kann den Wert hier auf { $score } begrenzen, und { $other_side } erreicht durch eine frühere Wahl schon { $bound }. Dieser Weg bringt { $other_side } nichts, also werden die anderen Spalten abgeschnitten.
}
node-plays = Spielt { $column }
node-won = Sieg für { $side }
node-evaluated = { $side } am Zug; bewertet
node-max-or-min = { $best ->
    [yes] { $side } nimmt das Maxi­mum
   *[no] { $side } nimmt das Mini­mum
}
leaf-won = { $side } hat in Halbzug { $ply } vier in einer Reihe. Das wiegt mehr als jede Bewertung. Je früher ein Sieg kommt, desto mehr zählt er.
leaf-weights = Ein leeres Feld zählt { $three_weight } für jede Linie mit drei Steinen, in der es liegt, und { $two_weight } für jede mit zwei.
leaf-side-total = { $side } hat { $sum }: { $cells }.
leaf-side-zero = { $side } hat 0: keine Chancen.
leaf-score = Der Wert ist { $sum } − { $other_sum } = { $score }.
steps-full-depth = Die Suche bei Tiefe { $depth }, Schritt für Schritt.
steps-reduced-depth = Dieselbe Suche, auf Tiefe { $depth } gekürzt, Schritt für Schritt.
stack-no-score = { $side }: noch kein Wert
stack-trying = { $side } probiert Spalte { $column }: noch kein Wert
stack-scored = { $best ->
    [yes] { $side }: bisher bester Wert { $score }
   *[no] { $side }: bisher schlechtester Wert { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side } probiert Spalte { $column }: bisher bester Wert { $score }
   *[no] { $side } probiert Spalte { $column }: bisher schlechtester Wert { $score }
}
search-step-start = { $side } ist am Zug und bewertet eine Spalte nach der anderen.
search-step-try = { $side } probiert Spalte { $column }.
search-step-game-over = Das beendet die Partie: { $score }.
search-step-evaluate = Tiefer geht die Suche nicht, also bewertet sie diese Stellung: { $score }.
search-step-return = { $best ->
    [yes] { $side } nimmt die Antwort mit dem höchsten Wert. Für Spalte { $column } ergibt das { $bound }.
   *[no] { $side } nimmt die Antwort mit dem niedrigsten Wert. Für Spalte { $column } ergibt das { $bound }.
}
search-step-end = Jede Spalte hat ihren Wert, und { $side } nimmt den höchsten: { $score }.
match-continues = Sie spielen vom Brett oben aus weiter.
write-a-bot = Bau deinen eigenen Bot und erfahre seine Wertung
match-first-move = { $side } beginnt.
match-played = { $side ->
    [red] { $opponent } (Rot) hat Spalte { $column } gespielt.
   *[yellow] { $opponent } (Gelb) hat Spalte { $column } gespielt.
}
match-won = { $side ->
    [red] { $opponent } (Rot) hat Spalte { $column } gespielt und gewonnen.
   *[yellow] { $opponent } (Gelb) hat Spalte { $column } gespielt und gewonnen.
}
match-drew = { $side ->
    [red] { $opponent } (Rot) hat Spalte { $column } gespielt. Unentschieden.
   *[yellow] { $opponent } (Gelb) hat Spalte { $column } gespielt. Unentschieden.
}
example-needs-depth-5 = Drei Halbzüge scheitern, fünf reichen
example-fails-depth-5 = Drei und fünf scheitern beide
example-prunes-most = Pruning spart am meisten
pruning-chart-heading = Was Pruning spart
pruning-chart-detail = Durchsuchte Stellungen je Tiefe, bis zur gewählten. Jeder Halbzug vervielfacht die Arbeit, darum ist die Skala logarithmisch.
depth = Tiefe
without-pruning = Ohne Pruning
with-pruning = Mit Pruning
resume-counting = Weiterzählen
stop-counting = Zählen stoppen
choose-one = Auswählen …
example-position = Beispielstellung
alpha-beta = Alpha-Beta-Pruning
centre-first = Mitte zuerst probieren
lab-undo = Zug zurück
leaf-drawn = Das Brett ist voll, ohne Vierer. Das ergibt 0.
evaluation-heading = Die Bewertung
lab-game-over = Die Partie ist aus.
stopped = Gestoppt.
searching = Suche läuft …
lab-game-over-detail = Nimm einen Zug zurück, um eine Suche zu sehen.
columns-scored = Bewertete Spalten
run = Start
stop = Stopp
step-through-search = Schritt für Schritt
pause-the-search = Suche anhalten
run-the-search = Laufen lassen
tree-heading = Der Baum
node-pruned = abge­schnitten
node-unsearched = nie durch­sucht
node-drawn = Remis
match-heading = Zwei Gegnern zusehen
pause = Pause
match-start = Zusehen
match-step = Schritt
restart = Neustart
