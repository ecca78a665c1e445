column-is-full = Spalte { $column } ist voll. Nimm eine andere.
your-turn = Du bist dran.
side-s-turn = { $side } ist dran.
opponent-thinks = { $opponent } überlegt …
game-drawn = Unentschieden.
you-win = Du gewinnst!
side-wins = { $side } gewinnt!
opponent-wins = { $opponent } gewinnt!
you-played = Du hast Spalte { $column } gespielt.
side-played = { $side } hat Spalte { $column } gespielt.
opponent-played = { $opponent } hat Spalte { $column } gespielt.
side-begins = { $side } beginnt.
you-are = { $side ->
    [red] Du spielst Rot.
   *[yellow] Du spielst Gelb.
}
score-of-two-players = Rot { $won } · Gelb { $lost } · Remis { $drawn }
score-against = Du { $won } · { $opponent } { $lost } · Remis { $drawn }
game-left = Du hast eine Partie nicht beendet.
bring-it-back = Zurückholen
from-next-game = Das gilt ab deiner nächsten Partie.
computer-failed = Der Computer konnte nicht ziehen. Prüf deine Verbindung.
try-again = Noch mal
engine-failed = Ein Teil von Fourfall ließ sich nicht herunterladen. Prüf deine Verbindung.
no-answer = Es gibt keine Antwort, weil ein Download fehlgeschlagen ist.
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
order-by-turns = abwechselnd
opponent = Gegner
you-play = Du spielst
opponent-from-elsewhere = Du spielst jetzt gegen { $opponent }, wie zuletzt auf einem deiner Geräte gewählt.
game-is-assisted = Diese Partie läuft mit Hilfe und zählt getrennt.
start-afresh = Neu beginnen
how-to-play = Wähl eine Spalte. Ziel: vier in einer Reihe, waagerecht, senkrecht oder diagonal.
review = Rück­blick
ladder = Rang­liste
invite = Einladen
roster = Die Rangliste, von schwach bis stark
challenge-on-roster = { $done ->
    [yes] Gegen { $name } spielen, schon besiegt
   *[no] Gegen { $name } spielen
}
score-in-short = { $won } : { $lost }
