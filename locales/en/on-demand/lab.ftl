### The lab page, which shows how the minimax algorithm chooses a move. A "ply" is one move by one
### side.

minimax = Minimax
lab-bad-depth = The depth must be a whole number from 1 to { $limit }. Using { $depth } instead.
lab-bad-seed = The seed must be a whole number from 0 to { $value }. Using 0 instead.
lab-plays = { $name } plays column { $column }.
lab-to-move = { $side } to move, aiming for a high score.
lab-legend = Each column shows minimax’s score, then the solver’s exact result. “Win 3” means a win on the third ply. New to this? { $slot }.
lab-guide-link = Read how it works
positions-visited = { $count ->
    [one] { NUMBER($count) } position
   *[other] { NUMBER($count) } positions
}
grouped-number = { NUMBER($count) }

## Scores that are not plain numbers. Other messages insert a win or loss as $score, and an upper or
## lower limit on a score as $bound.
score-win = Win { $ply }
score-loss = Loss { $ply }
score-at-most = at most { $score }
score-at-least = at least { $score }

## What a screen reader says for a column.
column-score = Column { $column }: minimax scores { $score }
column-score-with-solver = Column { $column }: minimax scores { $score }; the solver says { $forecast }

## Why the computer chose its move.
minimax-chooses = At depth { $depth }, minimax picks column { $column }, with a score of { $score }.
tie-by-centre = { $count ->
    [one] { $count } column has that score, and it’s nearest the centre.
   *[other] { $count } columns tie, and this one’s nearest the centre.
}
tie-by-seed = { $count ->
    [one] { $count } column has that score, and the game’s seed picked it.
   *[other] { $count } columns tie, and the game’s random seed picked this one.
}
minimax-draw-not-win = It can’t see that this only draws, while column { $better } wins.
minimax-loss-not-win = It can’t see that this loses, while column { $better } wins.
minimax-loss-not-draw = It can’t see that this loses, while column { $better } draws.
every-column-loses = The solver says every column loses.
solver-agrees-win = The solver agrees: this still wins.
solver-agrees-draw = The solver agrees: this holds the draw.
classic-wins = Classic plays column { $column }, using its first rule: win now.
classic-blocks = Classic plays column { $column }, using its second rule: block a win.
classic-plays-centre = Classic plays column { $column }, using its third rule: with nothing to win or block, play nearest the centre.
how-expert-chooses = Expert asks the solver for every win and loss up to 18 plies ahead.
how-perfect-chooses = Perfect just follows the solver.
how-level-chooses = { $opponent } looks { $ply } plies ahead, but only along lines it has noticed.
how-solver-level-chooses = { $opponent } asks the solver for every win and loss up to { $ply } plies ahead. If columns look equal, it plays in its own style.
level-wins = It saw that column { $column } wins.
level-blocks = It saw a threat and blocked it in column { $column }.
level-follows-habit = Column { $column } is its kind of move: “{ $name }”.
level-evaluates = It thought column { $column } looked best.
overlooked-own-win = It didn’t notice it could win in column { $column }.
overlooked-threat = It didn’t notice the threat in column { $column }.
overlooked-win-above = It didn’t notice that its opponent can win on top of that disc.
solver-quickest-win = { $moves ->
    [one] Column { $column } wins right away.
   *[other] Column { $column } wins in { $moves } moves, and nothing wins faster.
}
solver-slowest-loss = { $moves ->
    [one] Every column loses next move, so column { $column } is as good as any.
   *[other] Every column loses. Column { $column } loses in { $moves } moves, and nothing holds out longer.
}
solver-draw = Column { $column } draws, and nothing does better.
solver-found-nothing = It found none, so it picked column { $column }, a top choice for minimax at depth 5.
solver-found-losses = { $count ->
    [one] It found no win, but saw that column { $columns } loses. From the rest, it picked column { $column }, a top choice for minimax at depth 5.
   *[other] It found no win, but saw that columns { $columns } lose. From the rest, it picked column { $column }, a top choice for minimax at depth 5.
}
minimax-comparison = { $same ->
    [yes] For comparison, the numbers show minimax at depth { $depth }. It would pick column { $column } too.
   *[no] For comparison, the numbers show minimax at depth { $depth }. It would pick column { $column }.
}

## The search tree. $best is `yes` if the side to move picks the highest score, and `no` if it picks
## the lowest.
tree-expected-line = The stars mark the moves it expects: { $digits }.
tree-played-line = The star marks the column that was played. From there, minimax expects { $digits }.
tree-detail = Open a node to see the moves under it. Each top column gets its own search, so its score is exact. Pruning starts below that.
ply-number = Ply { $ply }
tree-ply-searching = { $best ->
    [yes] { $side } moves next and picks the highest of these.
   *[no] { $side } moves next and picks the lowest of these.
}
tree-ply-done = { $best ->
    [yes] { $side } moves next and picks the highest of these: { $bound }.
   *[no] { $side } moves next and picks the lowest of these: { $bound }.
}
why-pruned = { $best ->
    [yes] { $side } can get at least { $score } here, but an earlier option lets { $other_side } hold the score to { $bound }. { $other_side } gains nothing by coming this way, so the other columns are pruned.
   *[no] { $side } can hold the score to { $score } here, but { $other_side } can already get { $bound } with an earlier option. { $other_side } gains nothing by coming this way, so the other columns are pruned.
}
node-plays = Plays { $column }
node-won = { $side } has won
node-evaluated = { $side } to move; evaluated
node-max-or-min = { $best ->
    [yes] { $side } picks the highest
   *[no] { $side } picks the lowest
}

## How a position is scored where the search stops.
leaf-won = { $side } gets four in a row on ply { $ply }. That beats any evaluation, and a sooner win counts for more.
leaf-weights = An empty cell scores { $three_weight } for each line through it with three discs, and { $two_weight } for each with two.
leaf-side-total = { $side } has { $sum }: { $cells }.
leaf-side-zero = { $side } has 0: no opportunities.
leaf-score = The score is { $sum } − { $other_sum } = { $score }.

## Stepping through a search, one event at a time.
steps-full-depth = The search at depth { $depth }, one step at a time.
steps-reduced-depth = The same search cut to depth { $depth }, one step at a time.
stack-no-score = { $side }: no score yet
stack-trying = { $side }, trying column { $column }: no score yet
stack-scored = { $best ->
    [yes] { $side }: best so far { $score }
   *[no] { $side }: worst so far { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side }, trying column { $column }: best so far { $score }
   *[no] { $side }, trying column { $column }: worst so far { $score }
}
search-step-start = { $side } moves next, and will score each column in turn.
search-step-try = { $side } tries column { $column }.
search-step-game-over = That ends the game: { $score }.
search-step-evaluate = The search stops here and evaluates this position: { $score }.
search-step-return = { $best ->
    [yes] { $side } picks its highest reply, so column { $column } scores { $bound }.
   *[no] { $side } picks its lowest reply, so column { $column } scores { $bound }.
}
search-step-end = Every column has its score, and { $side } picks the highest: { $score }.

## Watching two computer opponents play each other.
match-continues = They start from the board above.
write-a-bot = Write your own bot and get its rating
match-first-move = { $side } moves first.
match-played = { $side ->
    [red] { $opponent } (red) played column { $column }.
   *[yellow] { $opponent } (yellow) played column { $column }.
}
match-won = { $side ->
    [red] { $opponent } (red) played column { $column } and won.
   *[yellow] { $opponent } (yellow) played column { $column } and won.
}
match-drew = { $side ->
    [red] { $opponent } (red) played column { $column }. It’s a draw.
   *[yellow] { $opponent } (yellow) played column { $column }. It’s a draw.
}

## Other headings, labels and buttons.
example-needs-depth-5 = Three plies fail, five succeed
example-fails-depth-5 = Three and five both fail
example-prunes-most = Pruning saves most
pruning-chart-heading = What pruning saves
pruning-chart-detail = Positions searched at each depth, up to the one you chose. Each ply multiplies the work, so it’s a log scale.
depth = Depth
without-pruning = Without pruning
with-pruning = With pruning
resume-counting = Keep counting
stop-counting = Stop counting
choose-one = Choose one…
example-position = Example position
alpha-beta = Alpha-beta pruning
centre-first = Try the centre first
lab-undo = Undo
leaf-drawn = The board’s full with no four, so it scores 0.
evaluation-heading = The evaluation
lab-game-over = The game is over.
stopped = Stopped.
searching = Searching…
lab-game-over-detail = Undo a move to see a search.
columns-scored = Columns scored
run = Run
stop = Stop
step-through-search = Step through it
pause-the-search = Pause the search
run-the-search = Let it run
tree-heading = The tree
node-pruned = pruned
node-unsearched = never searched
node-drawn = a draw
match-heading = Watch two opponents
pause = Pause
match-start = Watch
match-step = Step
restart = Restart
