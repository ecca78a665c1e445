game-count = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
games-damaged = { $count ->
    [one] { $count } Partie war nicht lesbar und wird nicht angezeigt. Nichts wurde gelöscht.
   *[other] { $count } Partien waren nicht lesbar und werden nicht angezeigt. Nichts wurde gelöscht.
}
games-unavailable = { $full ->
    [yes] Wir können deine Partien gerade nicht anzeigen oder exportieren. Der Browserspeicher ist voll.
   *[no] Wir können deine Partien gerade nicht anzeigen oder exportieren. Der Browserspeicher ist nicht verfügbar.
}
page-number = Seite { $page } von { $count }
won-against = Sieg gegen { $opponent }
drew-with = Remis gegen { $opponent }
lost-to = Niederlage gegen { $opponent }
won-against-friend = { $has_name ->
    [yes] Sieg gegen { $name }
   *[no] Sieg unter Freunden
}
drew-with-friend = { $has_name ->
    [yes] Remis gegen { $name }
   *[no] Remis unter Freunden
}
lost-to-friend = { $has_name ->
    [yes] Niederlage gegen { $name }
   *[no] Niederlage unter Freunden
}
side-won = { $side } hat gewonnen
drawn = Remis
unfinished-game = Offene Partie
played-as = { $side ->
    [red] Mit Rot
   *[yellow] Mit Gelb
}
played-between = { $opponent } gegen { $second_opponent }
move-count = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
ended-by-resigning = { $side } hat aufgegeben
ended-by-leaving = { $side } hat die Partie verlassen
ended-by-time = Zeit für { $side } abgelaufen
ended-by-agreement = Remis vereinbart
assisted = mit Hilfe
replay-move = { $player ->
    [you] Zug { $number } von { $count }: du, Spalte { $column }.
   *[named] Zug { $number } von { $count }: { $player }, Spalte { $column }.
}
delete-local-question = Diese Partie aus diesem Browser löschen?
delete-everywhere-question = Diese Partie hier und auf deinen verknüpften Geräten löschen?
delete-unsynced-question = Diese Partie aus diesem Browser löschen? Kopien auf dem Server oder deinen anderen Geräten bleiben, bis dieses Gerät wieder synchronisiert.
game-rejected-limit = Nur in diesem Browser gespeichert. Du hast das Limit für Partien auf dem Server erreicht.
game-rejected-conflict = Nur in diesem Browser gespeichert. Auf dem Server hat schon eine andere Partie diese ID.
game-rejected-invalid = Nur in diesem Browser gespeichert. Der Server konnte die Partie nicht lesen.
your-progress = Dein Fortschritt
rating-chart-description = Deine Wertung ging von { $number } am { $from } auf { $rating } am { $to }.
rating-note = Deine Wertung nach jeder Partie gegen den Computer. Partien mit Hilfe werden nicht gewertet.
opponent-friends = Freunde
opponent-two-players = Zu zweit (als Rot)
chart-max = Höchstwert: { $count }
chart-description = Vom { $from } bis { $to }: { $won } gewonnen, { $drawn } remis, { $lost } verloren.
chart-caption-computer = { $weeks ->
    [0] Partien ohne Hilfe gegen den Computer, Tag für Tag.
    [1] Partien ohne Hilfe gegen den Computer, Woche für Woche.
   *[other] Partien ohne Hilfe gegen den Computer, { $weeks } Wochen pro Balken.
}
chart-caption-opponent = { $weeks ->
    [0] Partien ohne Hilfe gegen { $opponent }, Tag für Tag.
    [1] Partien ohne Hilfe gegen { $opponent }, Woche für Woche.
   *[other] Partien ohne Hilfe gegen { $opponent }, { $weeks } Wochen pro Balken.
}
chart-caption-two-players = { $weeks ->
    [0] Partien zu zweit ohne Hilfe, aus Sicht von Rot, Tag für Tag.
    [1] Partien zu zweit ohne Hilfe, aus Sicht von Rot, Woche für Woche.
   *[other] Partien zu zweit ohne Hilfe, aus Sicht von Rot, { $weeks } Wochen pro Balken.
}
chart-caption-friends = { $weeks ->
    [0] Partien ohne Hilfe gegen Freunde, Tag für Tag.
    [1] Partien ohne Hilfe gegen Freunde, Woche für Woche.
   *[other] Partien ohne Hilfe gegen Freunde, { $weeks } Wochen pro Balken.
}
chart-empty-computer = Noch keine Partien ohne Hilfe gegen den Computer.
chart-empty-opponent = Noch keine Partien ohne Hilfe gegen { $opponent }.
chart-empty-two-players = Noch keine Partien zu zweit ohne Hilfe.
chart-empty-friends = Noch keine Partien ohne Hilfe gegen Freunde.
chart-heading = Ergebnisse im Lauf der Zeit
won = Sieg
lost = Verlust
any-opponent = Alle
any-result = Alle
result = Ergebnis
newer = Neuere
older = Ältere
link-device-question = Dieses Gerät verknüpfen?
link-device-detail = Beide Geräte teilen sich dann einen Verlauf, synchronisiert über eine Kopie auf dem Server. Mach nur weiter, wenn der Link von dir ist.
link-this-device = Dieses Gerät verknüpfen
no-games = Noch keine beendeten Partien
no-games-detail = Spiel eine Partie zu Ende, dann kannst du sie hier nachspielen. Dazu siehst du deine Wertung und deine Ergebnisse gegen jeden Gegner.
play-a-game = Partie spielen
before-first-move = Vor dem ersten Zug.
all-games = Alle Partien
game-deleted = Partie gelöscht.
delete = Löschen
results = Ergebnisse
against = Gegen
streak = Serie
streaks-note = „Serie“ zeigt deine Siege in Folge: aktuell / Rekord. „Mit Hilfe“ heißt: Du hast „Zurück“ oder „Tipp“ benutzt, den Gegner gewechselt oder die Stellung aufgebaut.
