file-unopened = { $file } ließ sich nicht öffnen.
text-too-large = Der Text ist nicht lesbar: Er ist größer als die erlaubten { $limit } MB.
file-too-large = { $file } ist nicht lesbar: Die Datei ist größer als die erlaubten { $limit } MB.
text-holds-nothing = Der Text ist nicht lesbar: Er enthält weder Züge noch ein Brett.
file-holds-nothing = { $file } ist nicht lesbar: Die Datei enthält weder Züge noch ein Brett.
table-holds-nothing = Die Tabelle ist nicht lesbar: Keine ihrer Spalten enthält Züge oder Bretter.
text-holds = { $count ->
    [0] Der Text ist so nicht lesbar.
    [one] Der Text enthält { $count } Partie.
   *[other] Der Text enthält { $count } Partien.
}
file-holds = { $count ->
    [0] { $file } ist so nicht lesbar.
    [one] { $file } enthält { $count } Partie.
   *[other] { $file } enthält { $count } Partien.
}
text-holds-some = { $count ->
    [one] Der Text enthält { $count } Partie und dazu { $skipped } nicht lesbare.
   *[other] Der Text enthält { $count } Partien und dazu { $skipped } nicht lesbare.
}
file-holds-some = { $count ->
    [one] { $file } enthält { $count } Partie und dazu { $skipped } nicht lesbare.
   *[other] { $file } enthält { $count } Partien und dazu { $skipped } nicht lesbare.
}
read-from-one = Gelesen als Spalten, ab 1 gezählt.
read-from-zero = Gelesen als Spalten, ab 0 gezählt.
read-as-letters = Gelesen als Spaltenbuchstaben.
read-as-cells = Gelesen als Feldnamen.
read-as-board = Gelesen als Brett. Die Züge sind unbekannt und werden darum nicht bewertet.
read-as-an-episode = Gelesen als Episode.
read-as-a-link = Gelesen als Link. Er öffnet sich so, wie er geteilt wurde.
doubt-counting = Sie könnten auch ab 0 gezählt sein.
doubt-starter = Es ist nicht zu erkennen, wer am Zug ist.
doubt-orientation = Die Felder passen auch zu einer anderen Ausrichtung. Prüfe also das Brett.
doubt-legend = Die Angabe, wer am Zug ist, passt nicht zu den Steinen. Es gelten die Steine.
moves-read = { $moves ->
    [one] { $moves } Zug: { $digits }
   *[other] { $moves } Züge: { $digits }
}
line-unread = Zeile { $line }: nicht lesbar.
line-mixed-counting = Zeile { $line }: Die Spalten passen zu keiner Zählweise, denn es gibt eine 0 und eine 7.
line-bad-move = Zeile { $line }, Zug { $number }: { $fault }.
line-misnumbered = Zeile { $line }: Die Züge sind falsch nummeriert, bei { $number }.
line-rows = { $count ->
    [one] Zeile { $line }: Ein Brett hat 6 Reihen mit 7 Feldern, dieses hat { $count } solche Reihe.
   *[other] Zeile { $line }: Ein Brett hat 6 Reihen mit 7 Feldern, dieses hat { $count } solche Reihen.
}
line-cells = Zeile { $line }: Ein Brett hat 42 Felder, dieses hat { $count }.
line-colors = Zeile { $line }: Das Brett hat mehr als zwei Arten von Steinen.
line-not-a-cell = Zeile { $line }: Ein Feld ist weder ein Stein noch leer: { $written }
line-orientation = Zeile { $line }: Das Brett passt zu mehr als einer Ausrichtung. Zeichne es stattdessen in sechs Reihen.
line-rounded = Zeile { $line }: Eine Tabellenkalkulation hat die Züge als Zahl gerundet, daher fehlen die letzten. Nimm die Originaldatei.
line-players = Zeile { $line }: Die Partie hat mehr als zwei Spieler, vielleicht ist ein Name falsch geschrieben: { $written }
line-impossible = Zeile { $line }: Keine Partie führt zu diesem Brett. { $cause }
line-no-moves = Zeile { $line }: Wo die Partie stehen sollte, gibt es keine Züge.
line-fields = { $count ->
    [one] Zeile { $line }: Sie hat { $count } Datenfeld, die Kopfzeile hat { $number }.
   *[other] Zeile { $line }: Sie hat { $count } Datenfelder, die Kopfzeile hat { $number }.
}
line-broken-data = Zeile { $line }: Das JSON ist unvollständig oder fehlerhaft.
line-other-game = Zeile { $line }: Das gehört zu einem anderen Spiel oder einer anderen Brettgröße.
line-inconsistent = Zeile { $line }: Die Züge der Episode führen nicht zu ihren Brettern.
count-from-zero = Spalten lieber ab 0 zählen
count-from-one = Spalten lieber ab 1 zählen
bring-in = Partie einlesen
bring-in-detail = Füg Züge, einen Link oder ein gezeichnetes Brett ein, oder zieh eine Datei auf diese Seite.
bring-in-example = 4453 oder 1. d1 d2 2. e1 c1
open-a-file = Datei öffnen
show-more = Mehr zeigen
analyse-it = Analysieren
analyse-with-turn = { $side } am Zug
fix-in-the-editor = Im Editor korrigieren
cut-and-analyse = Bis dahin analysieren
reading-games = Wird gelesen …
