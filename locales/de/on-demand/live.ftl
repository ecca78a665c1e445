friends-damaged = Deine Liste der Partien mit Freunden war nicht lesbar. Sie wurde beiseitegelegt. Die Links funktionieren weiter.
invite-a-friend = Jemanden einladen
about-rooms = Schick einen Link und spiel los, sobald dein Gegenüber ihn öffnet: mit Uhr oder Zug um Zug, wann immer es euch passt.
about-letters = Jeder Zug ergibt einen Link zum Verschicken, und dein Gegenüber antwortet mit einem. Ganz ohne Server.
open-games = Deine offenen Partien
live-games = Partien
game-invitation = Einladung
game-with-a-friend = Dein Gegenüber
state-your-turn = Du bist dran
state-their-turn = Gegenüber ist dran
state-waiting = Noch niemand da
state-rematch = Revanche angeboten
state-draw-offered = Remisangebot
state-won = Gewonnen
state-lost = Verloren
state-drawn = Remis
state-called-off = Abgesagt
state-link-to-send = Letzten Link senden
state-unknown = Keine Verbindung
making-invitation = Einladung wird erstellt …
invitation-failed = Der Server ist nicht erreichbar. Darum kann keine Live-Partie beginnen.
too-many-rooms = Bei dir oder in deinem Netzwerk sind zu viele Partien offen. Beende eine, sag eine ab oder versuch es später.
daily-limit-reached = Der Server kann heute nichts mehr speichern. Versuch es morgen wieder.
seat-needs-storage = Eine Live-Partie braucht den Browserspeicher, um deinen Platz zu sichern. Er ist aber nicht verfügbar.
play-by-link-instead = Lieber per Link spielen
waiting-for-friend = Warten auf dein Gegenüber …
scan-to-join = Schick den Link oder zeig den Code.
qr-of-the-link = Der Link als QR-Code
share-invitation = Link teilen
invitation-text = Spiel Vier in einer Reihe mit mir! { $slot }
watch-text = Schau bei dieser Partie Vier in einer Reihe zu: { $slot }
options = Optionen
cancel-invitation = Absagen
your-name = Dein Name (freiwillig)
your-color = Deine Farbe
pick-random = Zufällig
pick-red = Rot, du beginnst
pick-yellow = Gelb, du ziehst danach
clock = Uhr
clock-none = Ohne Uhr
done = Fertig
clock-in-minutes = { $count ->
    [one] Je { $count } Minute, plus { $increment } s pro Zug
   *[other] Je { $count } Minuten, plus { $increment } s pro Zug
}
clock-in-seconds = { $count ->
    [one] Je { $count } Sekunde, plus { $increment } s pro Zug
   *[other] Je { $count } Sekunden, plus { $increment } s pro Zug
}
invites-you = { $named ->
    [yes] { $name } lädt dich zum Spielen ein.
   *[no] Du bist zum Spielen eingeladen.
}
you-will-be = { $side ->
    [red] Du spielst Rot und beginnst.
   *[yellow] Du spielst Gelb, und Rot beginnt.
}
join = Mitspielen
friend-has-joined = Dein Gegenüber ist da.
terms-changed = Die Farben oder die Uhr wurden geändert, als du gerade dazukamst. Du kannst die Partie noch absagen.
seat-is-gone = Der Platz ist nicht mehr frei.
invitation-was-cancelled = Diese Einladung wurde abgesagt.
you = Du
friend = Gegenüber
open-seat = Freier Platz
is-connected = Verbunden
is-away = Abwesend
title-your-turn = ● Du bist dran · Fourfall
friend-s-turn = { $named ->
    [yes] { $name } ist dran.
   *[no] Dein Gegenüber ist dran.
}
friend-played = { $named ->
    [yes] { $name } hat Spalte { $column } gespielt.
   *[no] Dein Gegenüber hat Spalte { $column } gespielt.
}
sending-move = Dein Zug wird gesendet …
move-not-sent = Dein Zug ist noch nicht angekommen. Neuer Versuch …
move-taken-back = Dein Zug wurde nicht ausgeführt, weil die Partie schon weiter war.
move-refused = Dein Zug wurde nicht ausgeführt, weil der Server ihn abgelehnt hat.
reconnecting = Die Verbindung ist weg. Neuer Versuch …
reconnecting-on-the-clock = Keine Verbindung. Uhren evtl. nicht aktuell.
request-failed = Das kam nicht beim Server an. Prüf deine Verbindung und versuch es noch mal.
request-refused = Der Server hat das abgelehnt. Lade die Seite neu und versuch es noch mal.
request-too-late = Die Partie ist schon weiter, das gilt also nicht mehr.
you-are-watching = Du schaust bei dieser Partie zu.
clocks-start-later = Die Uhren laufen, sobald ihr beide gezogen habt und da seid.
offer-a-draw = Remis anbieten
you-offer-a-draw = Du hast Remis angeboten.
offers-a-draw = { $named ->
    [yes] { $name } bietet Remis an.
   *[no] Dein Gegenüber bietet Remis an.
}
draw-was-declined = Dein Remisangebot wurde abgelehnt.
accept = Annehmen
decline = Ablehnen
has-gone = { $named ->
    [yes] { $name } ist nicht zurückgekommen.
   *[no] Dein Gegenüber ist nicht zurückgekommen.
}
has-not-moved = { $named ->
    [yes] { $name } hat seit Tagen nicht gezogen.
   *[no] Dein Gegenüber hat seit Tagen nicht gezogen.
}
is-away-now = { $named ->
    [yes] { $name } ist abwesend.
   *[no] Dein Gegenüber ist abwesend.
}
claim-in-minutes = { $count ->
    [one] In { $count } Minute kannst du den Sieg einfordern.
   *[other] In { $count } Minuten kannst du den Sieg einfordern.
}
claim-in-hours = { $count ->
    [one] In { $count } Stunde kannst du den Sieg einfordern.
   *[other] In { $count } Stunden kannst du den Sieg einfordern.
}
claim-in-days = { $count ->
    [one] In { $count } Tag kannst du den Sieg einfordern.
   *[other] In { $count } Tagen kannst du den Sieg einfordern.
}
claim = Sieg einfordern
resign = Aufgeben
resign-question = Diese Partie aufgeben? Sie zählt dann als Niederlage.
yes-resign = Ja, aufgeben
call-off = Absagen
call-off-question = Diese Partie absagen? Sie zählt dann für euch beide nicht.
yes-call-off = Ja, absagen
friend-wins = { $named ->
    [yes] { $name } gewinnt!
   *[no] Dein Gegenüber gewinnt!
}
was-called-off = Die Partie wurde abgesagt.
nothing-was-recorded = Sie zählt für niemanden.
you-resigned = Du hast aufgegeben.
you-ran-out = Deine Zeit ist abgelaufen.
you-left = Du hast die Partie vorzeitig verlassen.
clock-is-low = Deine Zeit ist fast um.
friend-resigned = { $named ->
    [yes] { $name } hat aufgegeben.
   *[no] Dein Gegenüber hat aufgegeben.
}
friend-ran-out = { $named ->
    [yes] Die Zeit von { $name } ist abgelaufen.
   *[no] Die Zeit deines Gegenübers ist abgelaufen.
}
friend-left = { $named ->
    [yes] { $name } hat die Partie verlassen.
   *[no] Dein Gegenüber hat die Partie verlassen.
}
draw-was-agreed = Beide haben sich darauf geeinigt.
running-score = { $named ->
    [yes] Du { $won } · { $name } { $lost } · Remis { $drawn }
   *[no] Du { $won } · Gegenüber { $lost } · Remis { $drawn }
}
offers-a-rematch = { $named ->
    [yes] { $name } bietet eine Revanche an.
   *[no] Dein Gegenüber bietet eine Revanche an.
}
you-offer-a-rematch = { $named ->
    [yes] { $name } muss die Revanche noch annehmen …
   *[no] Dein Gegenüber muss die Revanche noch annehmen …
}
accept-rematch = Revanche annehmen
withdraw = Zurück­ziehen
rematch-is-off = Die Revanche fällt aus.
waits-for-your-move = { $named ->
    [yes] { $name } wartet auf deinen Zug.
   *[no] Dein Gegenüber wartet auf deinen Zug.
}
game-has-ended = { $named ->
    [yes] Deine Partie mit { $name } ist zu Ende.
   *[no] Eine deiner Partien mit Freunden ist zu Ende.
}
see-the-result = Zum Ergebnis
go-to-game = Zur Partie
finding-room = Partie wird gesucht …
no-such-room = Unter diesem Link gibt es keine Partie. Vielleicht ist sie abgelaufen, oder der Link ist unvollständig.
room-is-crowded = Bei dieser Partie können nicht noch mehr zuschauen. Du kommst rein, sobald Platz ist.
room-needs-a-server = Dieser Link führt zu einer Live-Partie, aber dafür hat diese Website keinen Server.
letter-damaged = Dieser Link ist unvollständig. Lass ihn dir noch mal schicken.
letter-is-newer = Dieser Link stammt aus einer neueren Version von Fourfall. Lade die Seite neu und öffne ihn noch mal.
letter-has-bad-moves = Die Züge in diesem Link ergeben keine gültige Partie: { $cause }.
letter-is-earlier = Der Link zeigt einen früheren Stand der Partie. So steht es jetzt.
letter-skips = Der Link passt nicht zu deiner Partie: Er überspringt Züge. Nichts wurde geändert.
letter-contradicts = Der Link passt nicht zu deiner Partie: Darin lief sie anders. Nichts wurde geändert.
letter-crossed = Du hattest schon aufgegeben, als dieser Zug gemacht wurde.
use-the-link = Brett aus dem Link nehmen
letter-from-elsewhere = Dieser Browser kennt die Partie noch nicht. Mit „Mitspielen“ setzt du sie hier fort.
letter-how-it-works = Jeder Zug ergibt einen Link zum Zurückschicken.
letter-how-to-begin = Zieh zuerst und schick den Link.
let-friend-begin = Mein Gegenüber beginnt
letter-how-to-answer = Mach deinen Zug und schick den Link zurück.
letter-to-send = { $named ->
    [yes] Schick jetzt den Link an { $name }.
   *[no] Schick jetzt den Link an dein Gegenüber.
}
letter-ends-game = { $named ->
    [yes] Schick diesen letzten Link an { $name }.
   *[no] Schick diesen letzten Link an dein Gegenüber.
}
letter-text = Unsere Partie Vier in einer Reihe: { $slot }
show-qr-code = QR-Code
name = Name
forget-game = Ver­werfen
forget-question = Diese Partie verwerfen? Sie zählt dann für euch beide nicht.
yes-forget = Ja, verwerfen
