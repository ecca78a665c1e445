### The board editor, where the player sets up a position to analyse.

edit-board = Edit board
set-up-a-position = Set up a position
leave-the-editor = Leave the editor
edits-discarded = The position you set up wasn’t saved.
disc-counts = Red { $count } · Yellow { $number }
brushes-label = What to place
eraser = Erase
swap-colors = Swap colours
mirror = Mirror
clear-board = Clear
who-started = Who started
who-is-to-move = Whose turn
analyse-position = Analyse this position
editor-keyboard-help = Use the arrow keys to pick a cell. Press R or Y to add a disc, or Delete to remove it.
editor-cell-empty = Row { $row }, column { $column }: empty
editor-cell-taken = { $side ->
    [red] Row { $row }, column { $column }: red
   *[yellow] Row { $row }, column { $column }: yellow
}

## The status of the position being edited.
how-to-edit = Tap or drag to place discs, in any order. Tap a disc again to remove it.
draft-is-valid = This could happen in a real game. It’s { $side }’s turn.
draft-turn-ambiguous = The disc counts are equal, so check whose turn it is. It’s set to { $side }.
draft-is-won = This game is over: { $side } has four in a row.
draft-is-full = This game is over: the board is full.

## Why the position cannot occur in a real game. The offending discs are marked on the board.
board-error-floating = { $count ->
    [one] The marked disc has nothing under it: { $cells }.
   *[other] The marked discs have nothing under them: { $cells }.
}
board-error-disc-count = { $count ->
    [one] { $side } has { $count } more disc than { $other_side }. A side can only be one disc ahead.
   *[other] { $side } has { $count } more discs than { $other_side }. A side can only be one disc ahead.
}
board-error-first-player = { $side } has one more disc, so { $side } started and { $other_side } is next. Change that, or the discs.
board-error-both-won = Both sides have four in a row, but the first four ends the game.
board-error-moves-after-win = { $side } has four in a row, but some discs must have been played after that.
board-error-unreachable = { $count ->
    [one] No order of moves can place the marked disc: { $cells }.
   *[other] No order of moves can place the marked discs: { $cells }.
}
