board-row = Row { $row }
board-column = Column { $column }
board-column-full = Column { $column }, full
cell-empty = empty
cell-taken = { $side ->
    [red] red
   *[yellow] yellow
}
cell-winning = { $side ->
    [red] red, in the winning line
   *[yellow] yellow, in the winning line
}

## Over each column. There is room for about six letters in each of two lines.
outcome-win = Win
outcome-draw = Draw
outcome-loss = Loss
outcome-in = in { $moves }

## What a screen reader says in their place.
column-pending = Column { $column }: being worked out
column-leads-to = { $best ->
    [yes] Column { $column }: { $forecast }, best
   *[no] Column { $column }: { $forecast }
}

## A $forecast.
forecast-draw = a draw
forecast-win = { $moves ->
    [0] { $side } has won
    [one] { $side } wins in { $moves } move
   *[other] { $side } wins in { $moves } moves
}

##
board-caption = The board. Row 1 is at the bottom.
drop-a-disc = Drop a disc
column-outcomes = What each column leads to
