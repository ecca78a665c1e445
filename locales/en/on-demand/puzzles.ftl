### The puzzles page.

puzzle-win-in = { $moves ->
    [one] Win in { $moves } move.
   *[other] Win in { $moves } moves.
}
puzzle-your-move = You are { $side }, and it is your move.
puzzle-slower-win = { $moves ->
    [one] That is a slower win: it takes { $moves } move. There is a quicker one.
   *[other] That is a slower win: it takes { $moves } moves. There is a quicker one.
}
puzzle-only-draws = That lets the win go. { $other_side } can hold the draw.
puzzle-loses = { $moves ->
    [one] That loses. { $other_side } wins in { $moves } move.
   *[other] That loses. { $other_side } wins in { $moves } moves.
}
puzzle-loses-to-idea = That loses. The idea: { $name }.
solution-first-move = Follow the numbers, from column { $column }.
solution-moves = The columns, with the replies, are { $digits }.
puzzle-theme-list = Theme: { $themes }.
daily-puzzle-difficulty = Daily puzzle: { $level } ({ $difficulty })
puzzle-difficulty = This puzzle: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Puzzle rating { $rating }, to begin with
   *[other] Puzzle rating { $rating } · Solved { $solved } of { $count }
}
puzzles-not-loaded = The puzzles could not be loaded. Check your connection and reload.
no-such-puzzle = There is no puzzle at that link. Here is another.
puzzle-theme-fork = Double threat
puzzle-theme-stack = Stacked threats
puzzle-theme-zugzwang = Zugzwang
puzzle-theme-forcing = Run of threats
puzzle-theme-four = Four in a row
puzzle-theme-block = Block
puzzle-theme-diagonal = Diagonal
puzzle-theme-open-three = Open three
puzzle-theme-under = Never under a threat
puzzle-theme-odd = Odd threat
puzzle-theme-even = Even threat
puzzle-theme-quiet = Quiet move
puzzle-theme-defence = Defence
puzzle-solved = Solved!
solution-heading = The answer
puzzle-correct-move = That’s right.
find-the-safe-move = Find the only safe move.
explanation-pending = Working out why…
puzzle-others-lose = Every other column loses.
puzzle-goal-hold = One column holds. All the others lose.
puzzle-goal-win = Find the quickest win. The other side defends as well as it can.
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-fiendish = Fiendish
show-solution = Answer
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
daily-outdated = That was an earlier day’s puzzle. There is a new one.
open-daily-puzzle = Open it
share-text-daily = Fourfall’s daily puzzle, { $value }
