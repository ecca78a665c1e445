### The puzzles page.

puzzle-win-in = { $moves ->
    [one] Win in { $moves } move.
   *[other] Win in { $moves } moves.
}
puzzle-your-move = You’re { $side }, and it’s your move.
puzzle-slower-win = { $moves ->
    [one] It takes { $moves } move. Can you find a quicker way?
   *[other] It takes { $moves } moves. Can you find a quicker way?
}
puzzle-only-draws = That’s only a draw: { $other_side } can hold on.
puzzle-loses = { $moves ->
    [one] That loses. { $other_side } wins in { $moves } move.
   *[other] That loses. { $other_side } wins in { $moves } moves.
}
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
solution-first-move = Follow the numbers, starting in column { $column }.
solution-moves = Both sides’ columns, in order: { $digits }.
puzzle-theme-list = Theme: { $themes }.
daily-puzzle-difficulty = Daily puzzle: { $level } ({ $difficulty })
puzzle-difficulty = This puzzle: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] Your rating: { $rating }
   *[other] Your rating: { $rating } · Solved { $solved } of { $count }
}
puzzles-not-loaded = The puzzles didn’t load. Check your connection and reload.
no-such-puzzle = That link has no puzzle, so here’s another.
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
puzzle-goal-hold = One column saves you. The rest lose.
puzzle-goal-win = Find the quickest win against the best defence.
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-fiendish = Very hard
show-solution = Answer
give-up = Give up
next-puzzle = Next puzzle
any-theme = Any
puzzle-theme = Theme
daily-puzzle = Daily puzzle
analyse = Analyse

puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.

## A puzzle’s first hint says what to look for, and the second shows the move.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Make a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.

## Shown after the daily puzzle is finished. A "miss" is a wrong move.
daily-solved = { $count ->
    [0] Solved with no misses!
    [one] Solved, with { $count } miss.
   *[other] Solved, with { $count } misses.
}
daily-streak = { $count ->
    [one] That’s a { $count }-day streak.
   *[other] That’s a { $count }-day streak.
}
daily-given-up = Not this time. There’s a new one tomorrow.
daily-outdated = That one’s from an earlier day. There’s a new one today.
open-daily-puzzle = Open it
share-text-daily = Fourfall’s daily puzzle, { $value }
daily-used-hint = You used a hint.

## The streak and its calendar. $value is a date.
streak-days = { $count ->
    [0] Start a streak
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
give-up-question = You’ll see the answer, but today won’t count for your streak. A hint keeps it safe.
yes-give-up = Yes, show the answer
