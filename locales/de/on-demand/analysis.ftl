side-has-won = { $player ->
    [you] Du hast gewonnen.
   *[named] { $player } hat gewonnen.
}
side-to-move = { $player ->
    [you] Du bist am Zug.
   *[named] { $player } ist am Zug.
}
move-description = { $player ->
    [you] Zug { $number }: du, Spalte { $column }.
   *[named] Zug { $number }: { $player }, Spalte { $column }.
}
graph-bar-title = Zug { $number }: { $forecast }
best-line-explained = Bei bestem Spiel geht es in diesen Spalten weiter: { $slot }
threats-none = { $player ->
    [you] Du hast keine Drohungen.
   *[named] { $player } hat keine Drohungen.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] Du hast eine ungerade Drohung in Spalte { $column }, Reihe { $row }.
       *[no] Du hast eine gerade Drohung in Spalte { $column }, Reihe { $row }.
    }
   *[named] { $odd ->
        [yes] { $player } hat eine ungerade Drohung in Spalte { $column }, Reihe { $row }.
       *[no] { $player } hat eine gerade Drohung in Spalte { $column }, Reihe { $row }.
    }
}
empty-board = Leeres Brett
paste-a-game = Partie einfügen
game-is-drawn = Unentschieden.
puzzle-wrong-move = Der ist es nicht.
graph-description = Wer nach jedem Zug auf Gewinn stand. Die Zugliste zeigt dasselbe.
no-move-was-better = Kein Zug war besser.
best-but-lost = Die Partie war schon verloren, aber kein Zug hält länger stand.
wins-more-slowly = Das gewinnt immer noch, nur langsamer.
viewing-variation = Du probierst andere Züge aus. Die Partie ist noch da.
grading-this-move = Zug wird bewertet …
board-was-set-up = Diese Stellung wurde aufgebaut. Neue Züge werden bewertet.
play-either-side = Zieh für beide Seiten. Über jeder Spalte steht, wozu sie bei bestem Spiel führt.
best-line = Beste Züge
threats = Dro­hungen
no-best-line = keine
back-to-the-game = Zurück zur Partie
row-parity-note = Füllt sich das Brett, gehen ungerade Reihen meist an { $side } und gerade an { $other_side }.
play-from-here = Ab hier spielen
replace-game-question = Unter „Spielen“ hast du noch eine offene Partie. Durch diese ersetzen?
replace-and-play = Ersetzen und spielen
start-the-game = Partie starten
set-up-is-assisted = Eine Partie aus einer aufgebauten Stellung wird nicht gewertet.
share-position = Stellung teilen
share-position-detail = Der Link öffnet diese Seite so, wie sie jetzt ist. Die Ziffern sind die gespielten Spalten, zum Einfügen in einen Solver.
copy-move-digits = Ziffern kopieren
copy-emoji = Emoji-Brett kopieren
game-replaced = Die Partie auf dem Brett wurde ersetzt.
player-label = { $player ->
    [you] Du
   *[named] { $player }
}
make-main-line = Als Partie übernehmen
end-of-game-note = Das war der letzte Zug. Geh zurück, um die Partie durchzugehen.
best-makes-four = Am besten für { $side } ist Spalte { $column }: Sie bildet einen Vierer.
best-double-threat = Am besten für { $side } ist Spalte { $column }: Sie droht auf beiden markierten Feldern.
best-blocks = Am besten für { $side } ist Spalte { $column }: Sie verhindert den Vierer von { $other_side }.
best-only-draw = Am besten für { $side } ist Spalte { $column }: Jeder andere Zug verliert.
best-only-win = Am besten für { $side } ist Spalte { $column }: Nur dieser Zug gewinnt.
best-draws = Am besten für { $side } ist Spalte { $column }: Kein Zug gewinnt, aber dieser hält das Remis.
best-quickest-win = Am besten für { $side } ist Spalte { $column }: Kein Zug gewinnt schneller.
best-slowest-loss = Am besten für { $side } ist Spalte { $column }: Jeder Zug verliert, aber keiner hält länger stand.
variations = Varianten
variation-description = Variante auf Ebene { $depth }, ab Zug { $number }. Spalten: { $line_columns }
promote-variation = Hoch­stufen
delete-from-here = Ab hier löschen
delete-variation = Variante löschen
moves-deleted = Die Variante endet jetzt vor diesem Zug.
variation-deleted = Die Variante wurde samt Untervarianten gelöscht.
too-many-variations = Mehr als { $limit } Varianten gehen nicht. Lösch eine, um Platz zu schaffen.
variations-omitted = Dieser Link hat mehr als die erlaubten { $limit } Varianten. Wir haben { $count } weggelassen.
