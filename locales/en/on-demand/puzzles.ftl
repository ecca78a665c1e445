### The puzzles page.

puzzle-record-damaged = Your puzzle record could not be read. The damaged copy has been set aside, not deleted.
win-in = { $moves ->
    [one] Win in { $moves } move.
   *[other] Win in { $moves } moves.
}
your-move-as = You are { $side }, and it is your move.
slower-win = { $moves ->
    [one] That is a slower win: it takes { $moves } move. There is a quicker one.
   *[other] That is a slower win: it takes { $moves } moves. There is a quicker one.
}
win-let-go = That lets the win go. { $other } can hold the draw.
that-loses = { $moves ->
    [one] That loses. { $other } wins in { $moves } move.
   *[other] That loses. { $other } wins in { $moves } moves.
}
that-loses-to = That loses. The idea: { $name }.
answer-is = Follow the numbers, from column { $column }.
answer-in-full = The columns, with the replies, are { $digits }.
themes-are = Theme: { $themes }.
todays-puzzle = Daily puzzle: { $level } ({ $difficulty })
this-puzzle = This puzzle: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] Puzzle rating { $rating }, to begin with
   *[other] Puzzle rating { $rating } · Solved { $solved } of { $count }
}
puzzles-not-loaded = The puzzles could not be loaded. Check your connection and reload.
no-such-puzzle = There is no puzzle at that link. Here is another.
theme-fork = Double threat
theme-stack = Stacked threats
theme-zugzwang = Zugzwang
theme-forcing = Run of threats
theme-four = Four in a row
theme-block = Block
theme-diagonal = Diagonal
theme-open-three = Open three
theme-under = Never under a threat
theme-odd = Odd threat
theme-even = Even threat
theme-quiet = Quiet move
theme-defence = Defence
puzzle-solved = Solved!
the-answer = The answer
that-is-right = That’s right.
find-the-safe-move = Find the only safe move.
working-out-why = Working out why…
others-lose = Every other column loses.
one-column-holds = One column holds. All the others lose.
one-column-is-quickest = Find the quickest win. The other side defends as well as it can.
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-fiendish = Fiendish
answer = Answer
give-up = Give up
next-puzzle = Next puzzle
any-theme = Any
puzzle-theme = Theme
daily-puzzle = Daily puzzle
analyse = Analyse

## Shown after the daily puzzle is finished. A "miss" is a wrong move.
daily-solved = { $count ->
    [0] Solved without a miss.
    [one] Solved, after { $count } miss.
   *[other] Solved, after { $count } misses.
}
daily-streak = { $count ->
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
daily-given-up = Not solved this time. There is a new one every day.
daily-is-past = That was an earlier day’s puzzle. There is a new one.
open-todays = Open it
daily-shared = Fourfall’s daily puzzle, { $written }
