### The game board, and the outcome labels above its columns.

board-row = Row { $row }
board-column = Column { $column }
board-column-full = Column { $column }, full
# One cell, as an item in a list with commas between the items.
cell-name = column { $column } row { $row }
cell-empty = empty
cell-taken = { $side ->
    [red] red
   *[yellow] yellow
}
cell-winning = { $side ->
    [red] red, in the winning line
   *[yellow] yellow, in the winning line
}

## The label above each column: the result of playing there. The space fits two lines of about six
## letters each.
outcome-win = Win
outcome-draw = Draw
outcome-loss = Loss
outcome-in-moves = in { $moves }

## What a screen reader says instead of those labels. $best is `yes` for a best move.
column-pending = Column { $column }: calculating
column-forecast = { $best ->
    [yes] Column { $column }: { $forecast }, best
   *[no] Column { $column }: { $forecast }
}

## The result with best play. Other messages insert one of these as $forecast.
forecast-draw = a draw
forecast-win = { $moves ->
    [0] { $side } has won
    [one] { $side } wins in { $moves } move
   *[other] { $side } wins in { $moves } moves
}

## Screen reader labels for the board, the column buttons and the outcome labels.
board-caption = The board. Row 1 is at the bottom.
column-buttons-label = Drop a disc
column-outcomes = What each column leads to
