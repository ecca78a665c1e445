edit-board = Brett ändern
set-up-a-position = Stellung aufbauen
leave-the-editor = Editor verlassen
edits-discarded = Deine aufgebaute Stellung wurde verworfen.
disc-counts = Rot { $count } · Gelb { $number }
brushes-label = Was du setzt
eraser = Radierer
swap-colors = Farben tauschen
mirror = Spiegeln
clear-board = Alles leeren
who-started = Begonnen hat
who-is-to-move = Am Zug ist
analyse-position = Stellung analysieren
editor-keyboard-help = Mit der Tastatur: Die Pfeiltasten wählen ein Feld. R (Rot) und Y (Gelb) setzen einen Stein, Entf leert das Feld.
editor-cell-empty = Reihe { $row }, Spalte { $column }: leer
editor-cell-taken = { $side ->
    [red] Reihe { $row }, Spalte { $column }: rot
   *[yellow] Reihe { $row }, Spalte { $column }: gelb
}
how-to-edit = Tippe oder wische, um Steine zu setzen, egal in welcher Folge. Noch mal tippen entfernt sie.
draft-is-valid = Das kann in einer echten Partie vorkommen. { $side } ist am Zug.
draft-turn-ambiguous = Beide Seiten haben gleich viele Steine. Prüf also, wer am Zug ist. Eingestellt ist { $side }.
draft-is-won = Die Partie ist aus: { $side } hat vier in einer Reihe.
draft-is-full = Die Partie ist aus: Das Brett ist voll.
board-error-floating = { $count ->
    [one] Der markierte Stein hängt in der Luft: { $cells }.
   *[other] Die markierten Steine hängen in der Luft: { $cells }.
}
board-error-disc-count = { $count ->
    [one] { $side } hat { $count } Stein mehr als { $other_side }. Mehr als ein Stein Vorsprung geht nicht.
   *[other] { $side } hat { $count } Steine mehr als { $other_side }. Mehr als ein Stein Vorsprung geht nicht.
}
board-error-first-player = { $side } hat einen Stein mehr, also hat { $side } begonnen und { $other_side } ist am Zug. Ändere das oder die Steine.
board-error-both-won = Beide Seiten haben vier in einer Reihe, aber der erste Vierer beendet die Partie.
board-error-moves-after-win = { $side } hat vier in einer Reihe, aber danach muss noch weitergespielt worden sein.
board-error-unreachable = { $count ->
    [one] Keine Zugfolge führt zum markierten Stein: { $cells }.
   *[other] Keine Zugfolge führt zu den markierten Steinen: { $cells }.
}
