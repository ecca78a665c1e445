edit-board = Brett ändern
set-up-a-position = Stellung aufbauen
leave-the-editor = Editor verlassen
edits-dropped = Deine aufgebaute Stellung wurde verworfen.
disc-counts = Rot { $count } · Gelb { $number }
brushes = Was beim Antippen ins Feld kommt
eraser = Radierer
swap-colors = Farben tauschen
mirror = Spiegeln
clear-board = Alles leeren
who-began = Begonnen hat
who-is-to-move = Am Zug ist
find-the-best-move = Stellung analysieren
editor-keys = Mit der Tastatur: Die Pfeiltasten wählen ein Feld. R (Rot) und Y (Gelb) setzen einen Stein, Entf leert das Feld.
spot-empty = { $cell }, leer
spot-taken = { $side ->
    [red] { $cell }, rot
   *[yellow] { $cell }, gelb
}
how-to-edit = Tippe oder wische, um Steine zu setzen, egal in welcher Folge. Noch mal tippen entfernt sie.
draft-is-possible = Diese Stellung kann in einer Partie vorkommen. { $side } ist am Zug.
draft-is-level = Beide Seiten haben gleich viele Steine. Prüf also, wer am Zug ist. Eingestellt ist { $side }.
draft-is-won = Die Partie ist aus: { $side } hat vier in einer Reihe.
draft-is-full = Die Partie ist aus: Das Brett ist voll.
flaw-floating = { $count ->
    [one] Der Stein auf { $cells } hängt in der Luft.
   *[other] Die Steine auf { $cells } hängen in der Luft.
}
flaw-too-many = { $count ->
    [one] { $side } hat { $count } Stein mehr als { $other }. Zieht man abwechselnd, ist es höchstens einer mehr.
   *[other] { $side } hat { $count } Steine mehr als { $other }. Zieht man abwechselnd, ist es höchstens einer mehr.
}
flaw-did-not-begin = { $side } hat einen Stein mehr, also hat { $side } begonnen und { $other } ist am Zug. Ändere das oder die Steine.
flaw-both-won = Beide Seiten haben vier in einer Reihe, aber der erste Vierer beendet die Partie.
flaw-played-on = { $side } hat vier in einer Reihe, aber danach muss noch weitergespielt worden sein.
flaw-no-order = { $count ->
    [one] Keine Zugfolge führt zu diesem Brett: Der Stein auf { $cells } ist nicht erreichbar.
   *[other] Keine Zugfolge führt zu diesem Brett: Die Steine auf { $cells } sind nicht erreichbar.
}
