file-open-failed = { $file } ließ sich nicht öffnen.
text-too-large = Der Text ist zu groß. Erlaubt sind { $limit } MB.
file-too-large = { $file } ist zu groß. Erlaubt sind { $limit } MB.
text-no-games = Wir haben im Text weder Züge noch ein Brett gefunden.
file-no-games = Wir haben in { $file } weder Züge noch ein Brett gefunden.
table-no-games = Wir haben in der Tabelle keine Spalte mit Zügen oder Brettern gefunden.
text-game-count = { $count ->
    [0] Der Text ist so nicht lesbar.
    [one] Der Text enthält { $count } Partie.
   *[other] Der Text enthält { $count } Partien.
}
file-game-count = { $count ->
    [0] { $file } ist so nicht lesbar.
    [one] { $file } enthält { $count } Partie.
   *[other] { $file } enthält { $count } Partien.
}
text-game-count-skipped = { $count ->
    [one] Der Text enthält { $count } Partie und dazu { $skipped } nicht lesbare.
   *[other] Der Text enthält { $count } Partien und dazu { $skipped } nicht lesbare.
}
file-game-count-skipped = { $count ->
    [one] { $file } enthält { $count } Partie und dazu { $skipped } nicht lesbare.
   *[other] { $file } enthält { $count } Partien und dazu { $skipped } nicht lesbare.
}
parsed-as-one-based = Gelesen als Spalten, ab 1 gezählt.
parsed-as-zero-based = Gelesen als Spalten, ab 0 gezählt.
parsed-as-letters = Gelesen als Spaltenbuchstaben.
parsed-as-cells = Gelesen als Feldnamen.
parsed-as-board = Gelesen als Brett. Die Züge sind unbekannt und werden darum nicht bewertet.
parsed-as-episode = Gelesen als Episode.
parsed-as-link = Gelesen als Link. Er öffnet sich so, wie er geteilt wurde.
ambiguous-counting = Sie könnten auch ab 0 gezählt sein.
ambiguous-first-player = Es ist nicht zu erkennen, wer am Zug ist.
ambiguous-orientation = Das Brett könnte auch andersherum gemeint sein. Schau es dir kurz an.
legend-mismatch = Die Angabe, wer am Zug ist, passt nicht zu den Steinen. Es gelten die Steine.
parsed-moves = { $count ->
    [one] { $count } Stein: { $digits }
   *[other] { $count } Steine: { $digits }
}
parse-error-unreadable = Zeile { $line }: nicht lesbar.
parse-error-mixed-counting = Zeile { $line }: Es gibt eine 0 und eine 7. Nummeriere die Spalten von 0 bis 6 oder von 1 bis 7.
parse-error-bad-move = Zeile { $line }, Stein { $number }: { $error }.
parse-error-misnumbered = Zeile { $line }: Die Züge sind falsch nummeriert, bei { $number }.
parse-error-row-count = { $count ->
    [one] Zeile { $line }: Ein Brett hat 6 Reihen mit 7 Feldern, dieses hat { $count } solche Reihe.
   *[other] Zeile { $line }: Ein Brett hat 6 Reihen mit 7 Feldern, dieses hat { $count } solche Reihen.
}
parse-error-cell-count = Zeile { $line }: Ein Brett hat 42 Felder, dieses hat { $count }.
parse-error-too-many-colors = Zeile { $line }: Das Brett hat mehr als zwei Arten von Steinen.
parse-error-bad-cell = Zeile { $line }: Ein Feld ist weder ein Stein noch leer: { $value }
parse-error-orientation = Zeile { $line }: Wir erkennen nicht, wie herum das Brett liegt. Zeichne es in sechs Reihen.
parse-error-rounded = Zeile { $line }: Eine Tabellenkalkulation hat die Züge als Zahl gerundet, daher fehlen die letzten. Nimm die Originaldatei.
parse-error-too-many-players = Zeile { $line }: Die Partie hat mehr als zwei Spieler, vielleicht ist ein Name falsch geschrieben: { $value }
parse-error-impossible-board = Zeile { $line }: Dieses Brett ist nicht möglich. { $cause }
parse-error-no-moves = Zeile { $line }: Die Züge der Partie fehlen.
parse-error-field-count = { $count ->
    [one] Zeile { $line }: Sie hat { $count } Datenfeld, die Kopfzeile hat { $number }.
   *[other] Zeile { $line }: Sie hat { $count } Datenfelder, die Kopfzeile hat { $number }.
}
parse-error-invalid-json = Zeile { $line }: Das JSON ist unvollständig oder fehlerhaft.
parse-error-other-game = Zeile { $line }: Das gehört zu einem anderen Spiel oder einer anderen Brettgröße.
parse-error-bad-episode = Zeile { $line }: Die Züge der Episode führen nicht zu ihren Brettern.
count-from-zero = Spalten lieber ab 0 zählen
count-from-one = Spalten lieber ab 1 zählen
load-game-heading = Partie einlesen
load-game-detail = Füg Züge, einen Link oder ein gezeichnetes Brett ein, oder zieh eine Datei auf diese Seite.
load-game-placeholder = 4453 oder 1. d1 d2 2. e1 c1
open-a-file = Datei öffnen
show-more = Mehr zeigen
analyse-game = Analysieren
analyse-with-turn = { $side } am Zug
fix-in-the-editor = Im Editor korrigieren
truncate-and-analyse = Bis dahin analysieren
parsing-games = Wird gelesen …
