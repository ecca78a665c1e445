### Errors in a list of moves, such as one from a link or from pasted text.

link-bad-move = This link goes wrong at disc { $number }: { $error }. Here’s the game up to there.
error-at-move = disc { $number }: { $error }

## What is wrong with a move. Other messages insert one of these clauses after a colon, as $error.
move-error-bad-digit = no such column: { $value } (columns are 1 to 7)
move-error-bad-column = no such column: { $value }
move-error-stray-char = stray character { $value }
move-error-column-full = column { $column } is full
move-error-already-drawn = the game was already drawn
move-error-already-won = the game was already won
move-error-wrong-row = the disc would land on row { $row }
move-error-out-of-turn = the same colour moves twice
