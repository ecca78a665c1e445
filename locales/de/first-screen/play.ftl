column-is-full = Spalte { $column } ist voll. Nimm eine andere.
your-turn = Du bist dran.
side-turn = { $side } ist dran.
opponent-thinking = { $opponent } überlegt …
game-drawn = Unentschieden.
you-win = Du gewinnst!
side-wins = { $side } gewinnt!
opponent-wins = { $opponent } gewinnt!
you-played = Du hast Spalte { $column } gespielt.
side-played = { $side } hat Spalte { $column } gespielt.
opponent-played = { $opponent } hat Spalte { $column } gespielt.
side-starts = { $side } beginnt.
you-are-color = { $side ->
    [red] Du spielst Rot.
   *[yellow] Du spielst Gelb.
}
score-two-players = Rot { $won } · Gelb { $lost } · Remis { $drawn }
score-vs-computer = Du { $won } · { $opponent } { $lost } · Remis { $drawn }
game-left-unfinished = Du hast eine Partie nicht beendet.
restore = Zurückholen
applies-next-game = Das gilt ab deiner nächsten Partie.
computer-move-failed = Der Computer konnte nicht ziehen. Prüf deine Verbindung.
try-again = Noch mal
engine-load-failed = Ein Teil von Fourfall ließ sich nicht herunterladen. Prüf deine Verbindung.
solver-unavailable = Es gibt keine Antwort, weil ein Download fehlgeschlagen ist.
game-is-saved = Diese Partie wird nach jedem Zug gespeichert.
game-is-not-saved = Diese Partie bleibt nur, solange die Seite offen ist.
offline-ready = Fourfall läuft jetzt auch offline.
offline-preparing = Offline-Nutzung wird vorbereitet …
offline-interrupted = Ein Download ist fehlgeschlagen, darum läuft die App noch nicht offline. Fourfall versucht es weiter.
offline-unavailable = Fourfall lässt sich hier nicht offline speichern. Dafür braucht es HTTPS und einen Browser, der das erlaubt.
heading-play = Vier in einer Reihe spielen
review-this-game = Rückblick auf die Partie
why-that-move = Warum dieser Zug?
new-game = Neue Partie
undo = Zurück
redo = Vor
hint = Tipp
order-first = als Erstes
order-second = als Zweites
order-alternate = abwechselnd
opponent = Gegner
turn-order-label = Du spielst
opponent-synced = Du spielst jetzt gegen { $opponent }, wie zuletzt auf einem deiner Geräte gewählt.
game-is-assisted = Diese Partie läuft mit Hilfe und zählt getrennt.
start-over = Neu beginnen
how-to-play = Wähl eine Spalte. Ziel: vier in einer Reihe, waagerecht, senkrecht oder diagonal.
review = Rück­blick
ladder = Rang­liste
invite = Einladen
ladder-list-heading = Die Rangliste, von schwach bis stark
ladder-play-opponent = { $done ->
    [yes] Gegen { $name } spielen, schon besiegt
   *[no] Gegen { $name } spielen
}
score-compact = { $won } : { $lost }
