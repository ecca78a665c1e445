lesson-record-damaged = Dein Fortschritt in den Lektionen war nicht lesbar. Die beschädigte Kopie wurde beiseitegelegt, nicht gelöscht.
no-such-lesson = Unter diesem Link gibt es keine Lektion. Hier ist der ganze Kurs.
your-next-step = Dein nächster Schritt
start-the-lesson = Lektion starten
go-on-with-the-lesson = Lektion fortsetzen
course-heading = Der Kurs
course-is-done = Du hast den Kurs geschafft
course-is-done-detail = Spiel weiter. Greifst du in einer Partie daneben, kommt die Stellung hier als Training wieder.
go-and-play = Partie spielen
exercises-done = Gelöste Aufgaben: { $solved } von { $count }.
back-to-the-course = Zurück zum Kurs
read-the-guide = Regeln und mehr in der Anleitung
take-the-lesson = Zur Lektion
step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = Schau mal
you-to-move = { $side ->
    [red] Du bist dran, mit Rot
   *[yellow] Du bist dran, mit Gelb
}
try-once-more = { $side ->
    [red] Noch mal, mit Rot
   *[yellow] Noch mal, mit Gelb
}
foe-to-move = { $name } überlegt …
checking = Mal sehen …
well-done = Gut gemacht!
not-this-time = Diesmal nicht
go-back = Zurück
go-on = Weiter
skip-it = Aus­lassen
hint-is-cell = Spiel { $cell }, wo der Haken ist.
ringed-threat = Die Drohung von { $side } auf { $cell } ist markiert.
lesson-is-done = { $count ->
    [one] Lektion geschafft. Du hast die Aufgabe gelöst.
   *[other] Lektion geschafft. Du hast alle { $count } Aufgaben gelöst.
}
lesson-is-part-done = Gelöste Aufgaben: { $solved } von { $count }. Der Rest wartet auf dich.
next-lesson = Weiter: { $name }
puzzles-on-this = Rätsel dazu
do-the-rest = Den Rest lösen
do-it-again = Wieder­holen
slip-misses-four = Auf { $cell } entsteht kein Vierer, auf einem anderen Feld aber schon.
slip-loses = Ein Stein auf { $cell } verliert.
slip-is-slow = Nach { $cell } könntest du noch gewinnen, aber es gibt einen schnelleren Weg.
slip-is-no-win = Ein Stein auf { $cell } verschenkt deine Chance.
slip-loses-later = Ein Stein auf { $cell } verliert am Ende.
slip-only-draws = Ein Stein auf { $cell } verschenkt den Sieg: Dann ist es nur Remis.
slip-is-answered = { $side } würde mit { $cell } antworten.
done-stopped = Das verhindert es.
done-kept = Dieser Zug verschenkt nichts.
done-better = Das ist besser als dein Zug in der Partie.
done-drill = Du hast bis zum Ende dieser Eröffnung nichts verschenkt.
done-drill-after-a-slip = Das ist der Zug. Diese Stellung kommt später unter „Training“ wieder.
you-beat-it = Du hast { $name } besiegt!
game-was-drawn = Das Brett ist voll, also unentschieden. Versuch es noch mal: Jede Partie kann anders laufen.
game-was-lost = Diese Partie ist verloren. Versuch es noch mal und hol dir einen Tipp, wenn du unsicher bist.
practice-heading = Training
practise = Trainieren
practise-now = Jetzt trainieren
practice-sitting = { $count ->
    [one] Eine Stellung, in der du danebenlagst, wartet auf einen neuen Versuch.
   *[other] { $count } Stellungen, in denen du danebenlagst, warten auf einen neuen Versuch.
}
practice-is-due = { $count ->
    [one] Eine Stellung aus deinen Partien und Übungen steht an.
   *[other] { $count } Stellungen aus deinen Partien und Übungen stehen an.
}
practice-comes-back = Gerade steht nichts an. Die nächste Stellung kommt am { $written } wieder.
practice-has-nothing = Es steht nichts an. Greifst du in einer Partie oder Übung daneben, landet die Stellung hier und kommt wieder, bis sie sitzt.
card-of-a-game = Das ist aus deiner Partie gegen { $opponent } vom { $written }.
card-of-a-friends-game = Das ist aus deiner Partie unter Freunden vom { $written }.
card-find-better = Hier lagst du daneben. Finde einen besseren Zug.
card-of-an-opening = Hier lagst du in einer Übung daneben. Finde einen Zug, der nichts verschenkt.
openings-heading = Eröffnungen
openings-about = Übe die ersten fünf Züge einer Seite oder erkunde, wohin jeder Zug führt.
drill-as = Mit { $side } üben
drill-heading = Eröffnung üben, mit { $side }
drill-keep-the-win = Von hier aus kannst du gewinnen. Finde einen Zug, der den Sieg nicht verschenkt.
drill-keep-the-draw = Bei bestem Spiel ist das ein Remis. Finde einen Zug, der es hält.
drill-wait-for-a-slip = Gegen perfektes Spiel verlierst du hier, egal was du tust. Spiel weiter und lauere auf einen Fehler.
new-line = Von vorn
explore = Erkunden
opening-is-won = { $side } kann gewinnen
opening-is-drawn = Remis
opening-to-move = Bei bestem Spiel. { $side } ist am Zug.
book-ends = Hier endet die Eröffnung.
moves-so-far = Die bisherigen Züge
next-moves = Der nächste Zug
from-the-start = Start
back-to-move = Zurück zu Zug { $number }, in Spalte { $column }
own-results = Du mit { $side }: { $won } gewonnen, { $drawn } remis, { $lost } verloren.
insights-heading = Was dich Partien kostet
insights-need-more = { $count ->
    [0] Du hast noch keine Partie verloren, aus der du lernen könntest. Ein Muster zeigt sich ab { $limit } Niederlagen.
    [one] Du hast erst eine Partie verloren. Ein Muster zeigt sich ab { $limit } Niederlagen.
   *[other] Du hast erst { $count } Partien verloren. Ein Muster zeigt sich ab { $limit } Niederlagen.
}
insights-under-way = Deine Partien werden ausgewertet. Noch offen: { $count }.
insights-find-no-habit = In deinen letzten { $limit } Niederlagen war laut Rückblick nie zweimal dieselbe Art von Fehler schuld.
insights-have-no-trend = Ob das besser wird, lässt sich bei so wenigen Niederlagen noch nicht sagen.
cost-missed-four = In { $count } deiner letzten { $limit } Niederlagen hast du einen eigenen Vierer übersehen.
cost-missed-win = In { $count } deiner letzten { $limit } Niederlagen hast du einen Sieg verpasst.
cost-missed-block = In { $count } deiner letzten { $limit } Niederlagen hast du waagerecht oder senkrecht nicht geblockt.
cost-missed-diagonal = In { $count } deiner letzten { $limit } Niederlagen hast du eine Diagonale übersehen.
cost-played-under = In { $count } deiner letzten { $limit } Niederlagen hast du unter eine Drohung gespielt.
cost-open-three = In { $count } deiner letzten { $limit } Niederlagen hast du einen offenen Dreier zugelassen.
cost-double-threat = In { $count } deiner letzten { $limit } Niederlagen hast du eine Doppeldrohung zugelassen.
cost-stacked-threats = In { $count } deiner letzten { $limit } Niederlagen hast du eine Stapeldrohung zugelassen.
cost-forcing-run = In { $count } deiner letzten { $limit } Niederlagen hast du eine Drohungskette zugelassen.
cost-zugzwang = In { $count } deiner letzten { $limit } Niederlagen wurdest du bei geraden und ungeraden Reihen überspielt.
trend-better = Das wird besser: In den { $limit } davor passierte es { $number }-mal.
trend-same = In den { $limit } davor war es genauso.
trend-worse = Das ist öfter als in den { $limit } davor, da passierte es { $number }-mal.
see-those-games = Diese Partien ansehen
loss-to = Gegen { $opponent }, { $written }
loss-to-a-friend = Unter Freunden, { $written }
