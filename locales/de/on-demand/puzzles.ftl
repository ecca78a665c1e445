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
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [one] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
