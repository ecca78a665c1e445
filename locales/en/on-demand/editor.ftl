### The board editor, where the player sets up a position to analyse.

edit-board = Edit board
set-up-a-position = Set up a position
leave-the-editor = Leave the editor
edits-discarded = The position that you set up was not kept.
disc-counts = Red { $count } · Yellow { $number }
brushes-label = What a tap puts in a cell
eraser = Erase
swap-colors = Swap colours
mirror = Mirror
clear-board = Clear
who-started = Who began
who-is-to-move = Who is to move
analyse-position = Analyse this position
editor-keyboard-help = With a keyboard, the arrows choose a cell. R and Y put a disc in it, and Delete empties it.
editor-cell-empty = Row { $row }, column { $column }: empty
editor-cell-taken = { $side ->
    [red] Row { $row }, column { $column }: red
   *[yellow] Row { $row }, column { $column }: yellow
}

## The status of the position being edited.
how-to-edit = Tap or drag to place discs, in any order. Tap a disc again to take it off.
draft-is-valid = This position can come up in a game. { $side } is to move.
draft-turn-ambiguous = The sides have as many discs each, so check who is to move. It is set to { $side }.
draft-is-won = This game is over: { $side } has four in a row.
draft-is-full = This game is over: the board is full.

## Why the position cannot occur in a real game. The offending discs are marked on the board.
board-error-floating = { $count ->
    [one] The marked disc has nothing under it: { $cells }.
   *[other] The marked discs have nothing under them: { $cells }.
}
board-error-disc-count = { $count ->
    [one] { $side } has { $count } disc more than { $other_side }. Taking turns, neither gets more than one ahead.
   *[other] { $side } has { $count } discs more than { $other_side }. Taking turns, neither gets more than one ahead.
}
board-error-first-player = { $side } has one disc more, so { $side } began and { $other_side } is to move. Change that, or the discs.
board-error-both-won = Both sides have four in a row, but the first four ends the game.
board-error-moves-after-win = { $side } has four in a row, but the game must have gone on after it was made.
board-error-unreachable = { $count ->
    [one] No order of turns can reach the marked disc: { $cells }.
   *[other] No order of turns can reach the marked discs: { $cells }.
}
