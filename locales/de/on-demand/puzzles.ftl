puzzle-record-damaged = Dein Stand bei den Rätseln war nicht lesbar. Die beschädigte Kopie wurde beiseitegelegt, nicht gelöscht.
win-in = { $moves ->
    [one] Gewinne in einem Zug.
   *[other] Gewinne in { $moves } Zügen.
}
your-move-as = Du spielst { $side } und bist dran.
slower-win = { $moves ->
    [one] So dauert der Sieg länger: { $moves } Zug. Es gibt einen schnelleren Weg.
   *[other] So dauert der Sieg länger: { $moves } Züge. Es gibt einen schnelleren Weg.
}
win-let-go = Das verschenkt den Sieg. { $other } kann das Remis halten.
that-loses = { $moves ->
    [one] Das verliert. { $other } gewinnt in einem Zug.
   *[other] Das verliert. { $other } gewinnt in { $moves } Zügen.
}
that-loses-to = Das verliert. Die Idee: { $name }.
answer-is = Folge den Zahlen, ab Spalte { $column }.
answer-in-full = Die Spalten samt Antworten sind { $digits }.
themes-are = Thema: { $themes }.
todays-puzzle = Heutiges Rätsel: { $level } ({ $difficulty })
this-puzzle = Dieses Rätsel: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Rätselwertung { $rating } zum Start
   *[other] Rätselwertung { $rating } · { $solved } von { $count } gelöst
}
puzzles-not-loaded = Die Rätsel ließen sich nicht laden. Prüf deine Verbindung und lade neu.
no-such-puzzle = Unter diesem Link gibt es kein Rätsel. Hier ist ein anderes.
theme-fork = Doppeldrohung
theme-stack = Stapeldrohung
theme-zugzwang = Zugzwang
theme-forcing = Drohungskette
theme-four = Vier in einer Reihe
theme-block = Blocken
theme-diagonal = Diagonale
theme-open-three = Offener Dreier
theme-under = Nie unter eine Drohung
theme-odd = Ungerade Drohung
theme-even = Gerade Drohung
theme-quiet = Stiller Zug
theme-defence = Verteidigung
puzzle-solved = Gelöst!
the-answer = Die Lösung
that-is-right = Richtig.
find-the-safe-move = Finde den sicheren Zug.
working-out-why = Der Grund wird gesucht …
others-lose = Jede andere Spalte verliert.
one-column-holds = Nur eine Spalte rettet dich. Alle anderen verlieren.
one-column-is-quickest = Je Zug ist eine Spalte die schnellste. Die Gegenseite wehrt sich nach Kräften.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-fiendish = Teuflisch
answer = Lösung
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
daily-is-past = Das war ein früheres Tagesrätsel. Es gibt ein neues.
open-todays = Öffnen
daily-shared = Fourfall-Tagesrätsel, { $written }
