### The lab page, which shows how the minimax algorithm chooses a move. A "ply" is one move by one
### side.

minimax = Minimax
lab-bad-depth = The depth must be a whole number from 1 to { $limit }. This is with { $depth }.
lab-bad-seed = The seed must be a whole number from 0 to { $value }. This is with 0.
lab-plays = { $name } plays column { $column }.
lab-to-move = { $side } to move. Scores are from its side.
lab-legend = Over each column is minimax’s score, and under that the solver’s truth. “Win 3” is a win on the third ply. New to this? { $slot }.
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
minimax-chooses = At depth { $depth }, minimax takes column { $column }, whose score is { $score }.
tie-by-centre = { $count ->
    [one] Of { $count } column with that score, it is nearest the centre.
   *[other] Of { $count } columns with that score, it is nearest the centre.
}
tie-by-seed = { $count ->
    [one] The game’s seed chose it from { $count } column with that score.
   *[other] The game’s seed chose it from { $count } columns with that score.
}
minimax-draw-not-win = It cannot see that this is a draw, where column { $better } is a win.
minimax-loss-not-win = It cannot see that this is a loss, where column { $better } is a win.
minimax-loss-not-draw = It cannot see that this is a loss, where column { $better } is a draw.
every-column-loses = The solver says that every column loses.
solver-agrees-win = The solver agrees that this keeps the win.
solver-agrees-draw = The solver agrees that this keeps the draw.
classic-wins = Classic plays column { $column }, by its first rule: win now.
classic-blocks = Classic plays column { $column }, by its second rule: block a win.
classic-plays-centre = Classic plays column { $column }, by its third rule: with no win to take or block, play nearest the centre.
how-expert-chooses = Expert asks the solver for every win and loss within eighteen plies.
how-perfect-chooses = Perfect goes by the solver alone.
how-level-chooses = { $opponent } looks { $ply } plies ahead, but only along the lines that it has noticed.
how-solver-level-chooses = { $opponent } asks the solver for every win and loss within { $ply } plies, and goes by its own taste between columns that look alike.
level-wins = It saw that column { $column } wins.
level-blocks = It saw a threat, and blocked it in column { $column }.
level-follows-habit = Column { $column } is its kind of move: “{ $name }”.
level-evaluates = It liked what column { $column } leads to best.
overlooked-own-win = It did not notice that it could win in column { $column }.
overlooked-threat = It did not notice the threat in column { $column }.
overlooked-win-above = It did not notice that the other side wins on top of that disc.
solver-quickest-win = { $moves ->
    [one] Column { $column } wins at once.
   *[other] Column { $column } wins in { $moves } moves, and no column wins sooner.
}
solver-slowest-loss = { $moves ->
    [one] Every column loses to the next move, so column { $column } is as good as any.
   *[other] Every column loses. After column { $column } that takes { $moves } moves, and no column lasts longer.
}
solver-draw = Column { $column } draws, and no column does better.
solver-found-nothing = It saw none, so it took column { $column }, which minimax at depth 5 rates as high as any.
solver-found-losses = { $count ->
    [one] It saw no win, and that column { $columns } loses. Of the rest it took column { $column }, which minimax at depth 5 rates as high as any.
   *[other] It saw no win, and that columns { $columns } lose. Of the rest it took column { $column }, which minimax at depth 5 rates as high as any.
}
minimax-comparison = { $same ->
    [yes] The numbers are those of minimax at depth { $depth }, for comparison. It would take column { $column } too.
   *[no] The numbers are those of minimax at depth { $depth }, for comparison. It would take column { $column }.
}

## The search tree. $best is `yes` if the side to move picks the highest score, and `no` if it picks
## the lowest.
tree-expected-line = The search expects the columns { $digits }, which are starred.
tree-played-line = The star is on the column that was played. From there minimax expects the columns { $digits }.
tree-detail = Open a node to see the moves under it. Each top column is searched afresh, so that all have true scores: pruning begins below them.
ply-number = Ply { $ply }
tree-ply-searching = { $best ->
    [yes] { $side } is to move, and takes the highest of these.
   *[no] { $side } is to move, and takes the lowest of these.
}
tree-ply-done = { $best ->
    [yes] { $side } is to move, and takes the highest of these: { $bound }.
   *[no] { $side } is to move, and takes the lowest of these: { $bound }.
}
why-pruned = { $best ->
    [yes] { $side } can get at least { $score } here, and { $other_side } can already hold the score to { $bound } by an earlier choice. { $other_side } gains nothing by coming this way, so the other columns are pruned.
   *[no] { $side } can hold the score to { $score } here, and { $other_side } can already get { $bound } by an earlier choice. { $other_side } gains nothing by coming this way, so the other columns are pruned.
}
node-plays = Plays { $column }
node-won = { $side } has won
node-evaluated = { $side } to move; evaluated
node-max-or-min = { $best ->
    [yes] { $side } takes the highest
   *[no] { $side } takes the lowest
}

## How a position is scored where the search stops.
leaf-won = { $side } has four in a row on ply { $ply }, which outweighs any evaluation. The sooner a win comes, the more it counts.
leaf-weights = An empty cell counts { $three_weight } for each line of three discs that it lies in, and { $two_weight } for each line of two.
leaf-side-total = { $side } has { $sum }: { $cells }.
leaf-side-zero = { $side } has 0: no opportunities.
leaf-score = The score is { $sum } − { $other_sum } = { $score }.

## Stepping through a search, one event at a time.
steps-full-depth = The search at depth { $depth }, one event at a time.
steps-reduced-depth = The same search cut to depth { $depth }, one event at a time.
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
search-step-start = { $side } is to move, and will score each column in turn.
search-step-try = { $side } tries column { $column }.
search-step-game-over = That ends the game: { $score }.
search-step-evaluate = The search goes no deeper, so it evaluates this position: { $score }.
search-step-return = { $best ->
    [yes] { $side } takes the highest of its replies, so column { $column } passes up { $bound }.
   *[no] { $side } takes the lowest of its replies, so column { $column } passes up { $bound }.
}
search-step-end = Every column has its score, and { $side } takes the highest: { $score }.

## Watching two computer opponents play each other.
match-continues = They go on from the board above.
write-a-bot = Write a player of your own, and get its rating
match-first-move = { $side } moves first.
match-played = { $side ->
    [red] { $opponent } (red) played column { $column }.
   *[yellow] { $opponent } (yellow) played column { $column }.
}
match-won = { $side ->
    [red] { $opponent } (red) played column { $column }, and won.
   *[yellow] { $opponent } (yellow) played column { $column }, and won.
}
match-drew = { $side ->
    [red] { $opponent } (red) played column { $column }, and it is a draw.
   *[yellow] { $opponent } (yellow) played column { $column }, and it is a draw.
}

## Other headings, labels and buttons.
example-needs-depth-5 = Three plies fail, five succeed
example-fails-depth-5 = Three and five both fail
example-prunes-most = Pruning saves most
pruning-chart-heading = What pruning saves
pruning-chart-detail = Positions visited at each depth, up to the one chosen above. The scale is logarithmic: each ply multiplies.
depth = Depth
without-pruning = Without pruning
with-pruning = With pruning
resume-counting = Go on counting
stop-counting = Stop counting
choose-one = Choose one…
example-position = Prepared position
alpha-beta = Alpha-beta pruning
centre-first = Try the centre first
lab-undo = Undo
leaf-drawn = The board is full with no line, which scores 0.
evaluation-heading = The evaluation
lab-game-over = The game is over.
stopped = Stopped.
searching = Searching…
lab-game-over-detail = Take a move back to see a search.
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
