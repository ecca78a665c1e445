friend-games-damaged = Wir konnten deine Liste der Partien mit Freunden nicht lesen. Eine Kopie bleibt erhalten, und die Links funktionieren weiter.
invite-a-friend = Jemanden einladen
live-game-intro = Schick einen Link und spiel los, sobald dein Gegenüber ihn öffnet: mit Uhr oder Zug um Zug, wann immer es euch passt.
link-game-intro = Nach jedem Zug schickst du deinem Gegenüber einen Link und bekommst einen zurück. Ganz ohne Server.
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
state-cancelled = Abgesagt
state-link-to-send = Letzten Link senden
state-no-connection = Keine Verbindung
creating-invitation = Einladung wird erstellt …
invitation-failed = Der Server ist nicht erreichbar. Darum kann keine Live-Partie beginnen.
too-many-rooms = Bei dir oder in deinem Netzwerk sind zu viele Partien offen. Beende eine, sag eine ab oder versuch es später.
daily-limit-reached = Der Server kann heute nichts mehr speichern. Versuch es morgen wieder.
seat-needs-storage = Eine Live-Partie braucht den Browserspeicher, um deinen Platz zu sichern. Er ist aber nicht verfügbar.
play-by-link-instead = Lieber per Link spielen
waiting-for-friend = Warten auf dein Gegenüber …
scan-or-type = Scann den QR-Code oder gib { $slot } hier ein: { $value }
invitation-qr-label = Der Link als QR-Code
share-invitation = Link teilen
share-text-invitation = Spiel Vier in einer Reihe mit mir! { $slot }
share-text-spectate = Schau bei dieser Partie Vier in einer Reihe zu: { $slot }
options = Optionen
cancel-invitation = Absagen
your-name = Dein Name (freiwillig)
your-color = Deine Farbe
color-choice-random = Zufällig
color-choice-red = Rot (beginnt)
color-choice-yellow = Gelb (zieht danach)
clock = Uhr
clock-none = Ohne Uhr
done = Fertig
fair-opening = Mit fairer Eröffnung beginnen
fair-opening-note = Bei bestem Spiel gewinnt immer, wer beginnt. Eine faire Eröffnung besteht aus vier Steinen, nach denen beide Seiten die gleichen Chancen haben.
terms-with-fair-opening = { $value } · Faire Eröffnung
opening-was-set-up = Die ersten vier Steine sind eine faire Eröffnung.
clock-in-minutes = { $count ->
    [one] { $count } min + { $increment } s
   *[other] { $count } min + { $increment } s
}
clock-in-seconds = { $count ->
    [one] { $count } s + { $increment } s
   *[other] { $count } s + { $increment } s
}
friend-invites-you = { $has_name ->
    [yes] { $name } lädt dich zum Spielen ein.
   *[no] Du bist zum Spielen eingeladen.
}
your-color-and-order = { $side ->
    [red] Du spielst Rot und beginnst.
   *[yellow] Du spielst Gelb, und Rot beginnt.
}
join = Mitspielen
friend-has-joined = Dein Gegenüber ist da.
room-options-changed = Die Optionen wurden geändert, als du gerade dazukamst. Du kannst die Partie noch absagen.
seat-taken = Der Platz ist schon vergeben.
invitation-was-cancelled = Diese Einladung wurde abgesagt.
you = Du
friend = Gegenüber
open-seat = Freier Platz
is-connected = Verbunden
is-away = Abwesend
title-your-turn = ● Du bist dran · Fourfall
friend-turn = { $has_name ->
    [yes] { $name } ist dran.
   *[no] Dein Gegenüber ist dran.
}
friend-played = { $has_name ->
    [yes] { $name } hat Spalte { $column } gespielt.
   *[no] Dein Gegenüber hat Spalte { $column } gespielt.
}
sending-move = Dein Zug wird gesendet …
move-not-sent = Dein Zug ist noch nicht angekommen. Neuer Versuch …
move-too-late = Dein Zug zählt nicht: Die Partie war schon weiter.
move-rejected = Dein Zug zählt nicht: Der Server hat ihn abgelehnt.
reconnecting = Die Verbindung ist weg. Neuer Versuch …
reconnecting-with-clock = Keine Verbindung. Uhren evtl. nicht aktuell.
request-failed = Das kam nicht beim Server an. Prüf deine Verbindung und versuch es noch mal.
request-rejected = Der Server hat das abgelehnt. Lade die Seite neu und versuch es noch mal.
request-too-late = Dafür ist es zu spät. Die Partie ist schon weiter.
you-are-watching = Du schaust bei dieser Partie zu.
clocks-start-later = Die Uhren laufen, sobald ihr beide gezogen habt und da seid.
offer-a-draw = Remis anbieten
you-offer-a-draw = Du hast Remis angeboten.
friend-offers-draw = { $has_name ->
    [yes] { $name } bietet Remis an.
   *[no] Dein Gegenüber bietet Remis an.
}
draw-was-declined = Dein Remisangebot wurde abgelehnt.
accept = Annehmen
decline = Ablehnen
friend-not-back = { $has_name ->
    [yes] { $name } ist nicht zurückgekommen.
   *[no] Dein Gegenüber ist nicht zurückgekommen.
}
friend-inactive = { $has_name ->
    [yes] { $name } hat seit Tagen nicht gezogen.
   *[no] Dein Gegenüber hat seit Tagen nicht gezogen.
}
friend-is-away = { $has_name ->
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
claim-game = Sieg einfordern
resign = Aufgeben
resign-question = Diese Partie aufgeben? Sie zählt dann als Niederlage.
yes-resign = Ja, aufgeben
cancel-game = Absagen
cancel-game-question = Diese Partie absagen? Sie zählt dann für euch beide nicht.
yes-cancel-game = Ja, absagen
friend-wins = { $has_name ->
    [yes] { $name } gewinnt!
   *[no] Dein Gegenüber gewinnt!
}
game-cancelled = Die Partie wurde abgesagt.
game-not-counted = Sie zählt nicht.
you-resigned = Du hast aufgegeben.
you-timed-out = Deine Zeit ist abgelaufen.
you-left = Du hast die Partie verlassen.
clock-is-low = Deine Zeit ist fast um.
friend-resigned = { $has_name ->
    [yes] { $name } hat aufgegeben.
   *[no] Dein Gegenüber hat aufgegeben.
}
friend-timed-out = { $has_name ->
    [yes] Die Zeit von { $name } ist abgelaufen.
   *[no] Die Zeit deines Gegenübers ist abgelaufen.
}
friend-left = { $has_name ->
    [yes] { $name } hat die Partie verlassen.
   *[no] Dein Gegenüber hat die Partie verlassen.
}
draw-was-agreed = Beide haben sich darauf geeinigt.
running-score = { $has_name ->
    [yes] Du { $won } · { $name } { $lost } · Remis { $drawn }
   *[no] Du { $won } · Gegenüber { $lost } · Remis { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } bietet eine Revanche an.
   *[no] Dein Gegenüber bietet eine Revanche an.
}
you-offer-a-rematch = { $has_name ->
    [yes] { $name } muss die Revanche noch annehmen …
   *[no] Dein Gegenüber muss die Revanche noch annehmen …
}
accept-rematch = Revanche annehmen
withdraw-offer = Zurück­ziehen
rematch-cancelled = Die Revanche fällt aus.
friend-is-waiting = { $has_name ->
    [yes] { $name } wartet auf deinen Zug.
   *[no] Dein Gegenüber wartet auf deinen Zug.
}
game-has-ended = { $has_name ->
    [yes] Deine Partie mit { $name } ist zu Ende.
   *[no] Eine deiner Partien mit Freunden ist zu Ende.
}
see-the-result = Zum Ergebnis
go-to-game = Zur Partie
finding-room = Partie wird gesucht …
no-such-room = Unter diesem Link gibt es keine Partie. Vielleicht ist sie abgelaufen, oder der Link ist unvollständig.
room-is-full = Gerade schauen zu viele zu. Du kommst rein, sobald Platz ist.
room-needs-a-server = Dieser Link führt zu einer Live-Partie, aber dafür hat diese Website keinen Server.
game-link-damaged = Dieser Link ist unvollständig. Lass ihn dir noch mal schicken.
game-link-newer-version = Dieser Link stammt aus einer neueren Version von Fourfall. Lade die Seite neu und öffne ihn noch mal.
game-link-bad-moves = Die Züge in diesem Link ergeben keine gültige Partie: { $cause }.
game-link-outdated = Der Link zeigt einen früheren Stand der Partie. So steht es jetzt.
game-link-skips-moves = Der Link passt nicht zu deiner Partie: Er überspringt Züge. Nichts wurde geändert.
game-link-conflicts = Der Link passt nicht zu deiner Partie: Er enthält andere Züge. Nichts wurde geändert.
game-link-after-resigning = Du hattest schon aufgegeben, als dieser Zug gemacht wurde.
use-link-board = Brett aus dem Link nehmen
link-game-unknown = Dieser Browser kennt die Partie noch nicht. Mit „Mitspielen“ setzt du sie hier fort.
link-game-how-it-works = Schick nach jedem Zug einen Link zurück.
link-game-how-to-start = Zieh zuerst und schick den Link.
let-friend-start = Mein Gegenüber beginnt
link-game-how-to-reply = Mach deinen Zug und schick den Link zurück.
link-game-send = { $has_name ->
    [yes] Schick jetzt den Link an { $name }.
   *[no] Schick jetzt den Link an dein Gegenüber.
}
link-game-send-last = { $has_name ->
    [yes] Schick diesen letzten Link an { $name }.
   *[no] Schick diesen letzten Link an dein Gegenüber.
}
share-text-link-game = Unsere Partie Vier in einer Reihe: { $slot }
show-qr-code = QR-Code
name-label = Name
discard-game = Ver­werfen
discard-game-question = Diese Partie verwerfen? Sie zählt dann für euch beide nicht.
yes-discard = Ja, verwerfen
