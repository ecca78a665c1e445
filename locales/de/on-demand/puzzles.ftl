puzzle-win-in = { $moves ->
    [one] Gewinne in einem Zug.
   *[other] Gewinne in { $moves } Zügen.
}
puzzle-your-move = Du spielst { $side } und bist dran.
puzzle-slower-win = { $moves ->
    [one] So dauert der Sieg länger: { $moves } Zug. Es gibt einen schnelleren Weg.
   *[other] So dauert der Sieg länger: { $moves } Züge. Es gibt einen schnelleren Weg.
}
puzzle-only-draws = Das verschenkt den Sieg. { $other_side } kann das Remis halten.
puzzle-loses = { $moves ->
    [one] Das verliert. { $other_side } gewinnt in einem Zug.
   *[other] Das verliert. { $other_side } gewinnt in { $moves } Zügen.
}
puzzle-loses-to-idea = Das verliert. Die Idee: { $name }.
solution-first-move = Folge den Zahlen, ab Spalte { $column }.
solution-moves = Die Spalten samt Antworten sind { $digits }.
puzzle-theme-list = Thema: { $themes }.
daily-puzzle-difficulty = Heutiges Rätsel: { $level } ({ $difficulty })
puzzle-difficulty = Dieses Rätsel: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Rätselwertung { $rating } zum Start
   *[other] Rätselwertung { $rating } · { $solved } von { $count } gelöst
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
puzzle-goal-win = Je Zug ist eine Spalte die schnellste. Die Gegenseite wehrt sich nach Kräften.
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-fiendish = Teuflisch
show-solution = Lösung
give-up = Aufgeben
next-puzzle = Nächstes
any-theme = Alle
puzzle-theme = Thema
daily-puzzle = Tages­rätsel
analyse = Analysieren
daily-solved = { $count ->
    [0] Ohne Fehlversuch gelöst.
    [one] Nach { $count } Fehlversuch gelöst.
   *[other] Nach { $count } Fehlversuchen gelöst.
}
daily-streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
daily-given-up = Diesmal nicht gelöst. Jeden Tag gibt es ein neues.
daily-outdated = Das war ein früheres Tagesrätsel. Es gibt ein neues.
open-daily-puzzle = Öffnen
share-text-daily = Fourfall-Tagesrätsel, { $value }
