progress-damaged = Wir konnten deinen Fortschritt nicht lesen. Die beschädigte Kopie bleibt erhalten.
no-such-lesson = Unter diesem Link gibt es keine Lektion. Hier ist der ganze Kurs.
your-next-step = Dein nächster Schritt
start-the-lesson = Lektion starten
continue-lesson = Lektion fortsetzen
course-heading = Der Kurs
course-is-done = Du hast den Kurs geschafft
course-is-done-detail = Du hast Perfekt besiegt! Spiel weiter: Deine Fehler landen hier, damit du sie trainieren kannst.
course-play-a-game = Partie spielen
exercises-done = { $solved } von { $count } Aufgaben gelöst.
back-to-the-course = Zurück zum Kurs
read-the-guide = Regeln und Anleitung lesen
take-the-lesson = Zur Lektion
lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = Schau mal
exercise-your-move = { $side ->
    [red] Du bist dran, mit Rot
   *[yellow] Du bist dran, mit Gelb
}
exercise-try-again = { $side ->
    [red] Noch mal, mit Rot
   *[yellow] Noch mal, mit Gelb
}
exercise-opponent-thinking = { $name } überlegt …
exercise-checking = Mal sehen …
exercise-done = Gut gemacht!
exercise-holds-out = Verliert, aber zäh
exercise-still-wins = Das gewinnt auch.
exercise-failed = Diesmal nicht
back = Zurück
next = Weiter
skip = Aus­lassen
hint-play-cell = Spiel Spalte { $column }, wo der Haken ist.
lesson-is-done = { $count ->
    [one] Lektion geschafft. Du hast die Aufgabe gelöst.
   *[other] Lektion geschafft. Du hast alle { $count } Aufgaben gelöst.
}
lesson-partly-done = { $solved } von { $count } Aufgaben gelöst. Den Rest kannst du jederzeit machen.
next-lesson = Weiter: { $name }
related-puzzles = Rätsel dazu
resume-exercises = Den Rest lösen
repeat-lesson = Wieder­holen
done-drill = Hier endet diese Eröffnung.
done-drill-with-mistake = Diese Stellung kommt später unter „Training“ wieder.
exercise-game-won = Du hast { $name } besiegt!
exercise-game-drawn = Das Brett ist voll, also unentschieden. Versuch es noch mal: Vielleicht klappt es ja jetzt.
exercise-game-lost = Diesmal hast du verloren. Versuch es noch mal und hol dir einen Tipp, wenn du nicht weiterweißt.
practice-heading = Training
practise = Üben
practise-now = Jetzt üben
practice-session-size = { $count ->
    [one] Einen Fehler kannst du jetzt ausbügeln.
   *[other] { $count } Fehler kannst du jetzt ausbügeln.
}
practice-due-count = { $count ->
    [one] Du hast eine Stellung zum Üben.
   *[other] Du hast { $count } Stellungen zum Üben.
}
practice-next-due = Alles erledigt. Dein nächstes Training ist am { $value }.
practice-empty = Gerade gibt es nichts zu üben. Fehler aus deinen Partien und Übungen landen hier, bis der richtige Zug sitzt.
card-from-game = Das ist aus deiner Partie gegen { $opponent } vom { $value }.
card-from-friend-game = Das ist aus deiner Partie unter Freunden vom { $value }.
card-from-drill = Hier lagst du beim Üben daneben.
openings-heading = Eröffnungen
openings-detail = Übe deine ersten fünf Züge oder erkunde, wohin jeder Zug führt.
drill-as = Mit { $side } üben
drill-heading = Eröffnung üben, mit { $side }
drill-restart = Von vorn
explore = Erkunden
opening-is-won = { $side } kann gewinnen
opening-is-drawn = Remis
opening-to-move = Bei bestem Spiel. { $side } ist am Zug.
opening-book-ends = Hier endet die Eröffnung.
moves-so-far = Die bisherigen Züge
next-moves = Der nächste Zug
opening-start = Start
back-to-move = Zurück zu Zug { $number }, in Spalte { $column }
opening-your-results = Du mit { $side }: { $won } gewonnen, { $drawn } remis, { $lost } verloren.
model-games-heading = Musterpartien
model-games-detail = Errate die Züge der siegreichen Seite, vom ersten Stein bis zum letzten.
model-game-start = Züge erraten
model-game-finished = Geschafft
model-game-intro = { $side ->
    [red] Errate jeden Zug von Rot. Jeder gute Zug zählt.
   *[yellow] Errate jeden Zug von Gelb. Jeder gute Zug zählt.
}
model-game-differs = In der Partie kam Spalte { $column }.
model-game-prompt = Errate jetzt Zug { $number }.
model-game-done = Das war die Partie! Du hattest { $solved } von { $count } Zügen auf Anhieb richtig.
perfect-heading = Perfekt besiegen
perfect-about = Die letzte Herausforderung: Gewinne vom ersten Zug an, ohne Fehler und ohne Tipp.
perfect-play = Gegen Perfekt spielen
perfect-subtitle = Perfekt besiegen · Zug { $number } · Rekord { $depth }
perfect-intro = Du beginnst, also kannst du gewinnen. Machst du einen Fehler, stoppt dich der Coach und sagt dir, warum. Wie weit kommst du?
perfect-keep-going = Du stehst noch auf Gewinn, bisher ohne Hilfe. Weiter so!
perfect-helped-run = Spiel weiter bis zum Sieg. Du hattest diesmal Hilfe: Für einen neuen Rekord fang von vorn an.
perfect-depth = { $moves ->
    [one] Dein Rekord: { $moves } perfekter Zug. Ein Sieg braucht bis zu { $limit }.
   *[other] Dein Rekord: { $moves } perfekte Züge. Ein Sieg braucht bis zu { $limit }.
}
perfect-won-alone = Du hast Perfekt besiegt, ganz ohne Hilfe! Das ist die Krönung des Kurses.
perfect-won-with-help = Du hast Perfekt besiegt, mit etwas Hilfe. Versuch es jetzt allein.
perfect-achieved = Du hast Perfekt ohne Hilfe besiegt. Schwerer wird’s nicht!
insights-heading = Was dich Partien kostet
insights-need-more = { $count ->
    [0] Du hast noch keine Partie verloren, aus der du lernen könntest. Ein Muster zeigt sich ab { $limit } Niederlagen.
    [one] Du hast erst eine Partie verloren. Ein Muster zeigt sich ab { $limit } Niederlagen.
   *[other] Du hast erst { $count } Partien verloren. Ein Muster zeigt sich ab { $limit } Niederlagen.
}
insights-in-progress = Deine Partien werden ausgewertet. Noch offen: { $count }.
insights-no-pattern = In deinen letzten { $limit } Niederlagen sticht keine Art von Fehler heraus.
insights-no-trend = Ob das besser wird, lässt sich noch nicht sagen.
loss-cause-missed-four = In { $count } deiner letzten { $limit } Niederlagen hast du einen eigenen Vierer übersehen.
loss-cause-missed-win = In { $count } deiner letzten { $limit } Niederlagen hast du einen Sieg verpasst.
loss-cause-missed-block = In { $count } deiner letzten { $limit } Niederlagen hast du waagerecht oder senkrecht nicht geblockt.
loss-cause-missed-diagonal = In { $count } deiner letzten { $limit } Niederlagen hast du eine Diagonale übersehen.
loss-cause-played-under = In { $count } deiner letzten { $limit } Niederlagen hast du unter eine Drohung gespielt.
loss-cause-open-three = In { $count } deiner letzten { $limit } Niederlagen hast du einen offenen Dreier zugelassen.
loss-cause-double-threat = In { $count } deiner letzten { $limit } Niederlagen hast du eine Doppeldrohung zugelassen.
loss-cause-stacked-threats = In { $count } deiner letzten { $limit } Niederlagen hast du eine Stapeldrohung zugelassen.
loss-cause-forcing-run = In { $count } deiner letzten { $limit } Niederlagen hast du eine Drohungskette zugelassen.
loss-cause-zugzwang = In { $count } deiner letzten { $limit } Niederlagen wurdest du bei geraden und ungeraden Reihen überspielt.
trend-better = Du wirst besser: In den { $limit } davor passierte es { $number }-mal.
trend-same = In den { $limit } davor war es genauso.
trend-worse = Das ist öfter als in den { $limit } davor, da passierte es { $number }-mal.
insights-see-games = Diese Partien ansehen
insights-loss = Gegen { $opponent }, { $value }
insights-loss-to-friend = Unter Freunden, { $value }
