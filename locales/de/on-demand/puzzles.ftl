puzzle-win-in = { $moves ->
    [one] Gewinne in einem Zug.
   *[other] Gewinne in { $moves } Zügen.
}
puzzle-your-move = Du spielst { $side } und bist dran.
puzzle-slower-win = { $moves ->
    [one] Es dauert { $moves } Zug. Findest du einen schnelleren Weg?
   *[other] Es dauert { $moves } Züge. Findest du einen schnelleren Weg?
}
puzzle-only-draws = Das reicht nur zum Remis: { $other_side } kann sich retten.
puzzle-loses = { $moves ->
    [one] Das verliert. { $other_side } gewinnt in einem Zug.
   *[other] Das verliert. { $other_side } gewinnt in { $moves } Zügen.
}
solution-first-move = Folge den Zahlen, ab Spalte { $column }.
solution-moves = Die Spalten beider Seiten, der Reihe nach: { $digits }.
puzzle-theme-list = Thema: { $themes }.
daily-puzzle-difficulty = Heutiges Rätsel: { $level } ({ $difficulty })
puzzle-difficulty = Dieses Rätsel: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Deine Wertung: { $rating }
   *[other] Deine Wertung: { $rating } · { $solved } von { $count } gelöst
}
puzzles-not-loaded = Die Rätsel ließen sich nicht laden. Prüf deine Verbindung und lade neu.
no-such-puzzle = Unter diesem Link gibt es kein Rätsel. Hier ist ein anderes.
puzzle-theme-fork = Doppeldrohung
puzzle-theme-stack = Stapeldrohung
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-forcing = Drohungskette
puzzle-theme-four = Vier in einer Reihe
puzzle-theme-block = Blocken
puzzle-theme-diagonal = Diagonale
puzzle-theme-open-three = Offener Dreier
puzzle-theme-under = Nie unter eine Drohung
puzzle-theme-odd = Ungerade Drohung
puzzle-theme-even = Gerade Drohung
puzzle-theme-quiet = Stiller Zug
puzzle-theme-defence = Verteidigung
puzzle-solved = Gelöst!
solution-heading = Die Lösung
puzzle-correct-move = Richtig.
find-the-safe-move = Finde den sicheren Zug.
explanation-pending = Der Grund wird gesucht …
puzzle-others-lose = Jede andere Spalte verliert.
puzzle-goal-hold = Nur eine Spalte rettet dich. Alle anderen verlieren.
puzzle-goal-win = Finde den schnellsten Sieg gegen die beste Verteidigung.
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-fiendish = Sehr schwer
show-solution = Lösung
give-up = Aufgeben
next-puzzle = Nächstes
any-theme = Alle
puzzle-theme = Thema
daily-puzzle = Tages­rätsel
analyse = Analysieren
daily-solved = { $count ->
    [0] Ohne Fehlversuch gelöst!
    [one] Nach { $count } Fehlversuch gelöst.
   *[other] Nach { $count } Fehlversuchen gelöst.
}
daily-streak = { $count ->
    [one] Deine Serie: { $count } Tag.
   *[other] Schon { $count } Tage in Folge.
}
daily-given-up = Diesmal nicht. Morgen gibt es ein neues.
daily-outdated = Das war ein früheres Tagesrätsel. Heute gibt es ein neues.
open-daily-puzzle = Öffnen
share-text-daily = Fourfall-Tagesrätsel, { $value }
puzzle-allows-four = Dann bildet { $other_side } einen Vierer.
puzzle-plays-under = Dann gewinnt { $other_side } direkt über deinem Stein.
puzzle-allows-open-three = Dann bildet { $other_side } einen Dreier mit zwei freien Enden.
puzzle-allows-double-threat = Dann baut { $other_side } zwei Drohungen auf einmal.
puzzle-allows-stacked-threats = Dann baut { $other_side } zwei Drohungen übereinander.
puzzle-allows-forcing-run = Dann gewinnt { $other_side } mit einer Drohung nach der anderen.
puzzle-allows-zugzwang = Das verliert: Dir gehen die sicheren Züge früher aus als { $other_side }.
puzzle-checking = Mal sehen …
puzzle-also-wins = Das gewinnt auch!
puzzle-goal-only-win = Nur eine Spalte gewinnt. Findest du sie?
past-daily-puzzle = Tagesrätsel vom { $value }
past-daily-note = Ein früheres Rätsel, nur zum Spaß. An deiner Serie ändert es nichts.
no-such-daily = Das Rätsel für diesen Tag gibt es noch nicht. Hier ist das von heute.
clue-block = { $other_side } hat gleich einen Vierer. Wo?
clue-double-threat = Such einen Zug, der zwei Drohungen auf einmal baut.
clue-stacked-threats = Droh so, dass du direkt über dem Block gewinnst.
clue-forcing = Bau eine Drohung, die { $other_side } blocken muss.
clue-quiet = Der richtige Zug droht noch nichts. Überleg, was er vorbereitet.
clue-stop-double-threat = { $other_side } plant zwei Drohungen auf einmal. Verhindere das zuerst.
clue-defend = Stell dir vor, { $other_side } wäre dran. Was ist der Plan, und wie durchkreuzt du ihn?
clue-column = Spiel in Spalte { $column }.
daily-used-hint = Ein Tipp hat geholfen.
streak-days = { $count ->
    [0] Starte eine Serie
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}
streak-best = { $count ->
    [one] Rekord: { $count } Tag
   *[other] Rekord: { $count } Tage
}
streak-rules = Lös das Tagesrätsel, damit deine Serie weitergeht. Einen Tag pro Woche darfst du auslassen. Tipp auf einen früheren Tag, um ihn nur zum Spaß zu spielen.
calendar = Kalender
previous-month = Voriger Monat
next-month = Nächster Monat
day-solved = { $value }: gelöst
day-solved-late = { $value }: später gelöst
day-forgiven = { $value }: verpasst, aber deine Serie lief weiter
day-unsolved = { $value }: nicht gelöst
legend-solved = Gelöst
legend-forgiven = Ruhetag
legend-late = Später gelöst
give-up-question = Du siehst die Lösung, aber heute zählt nicht für deine Serie. Ein Tipp schadet ihr nicht.
yes-give-up = Ja, Lösung zeigen
