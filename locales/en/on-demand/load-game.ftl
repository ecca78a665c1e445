### Loading games into the analysis page from pasted text or a file.

file-open-failed = { $file } could not be opened.
text-too-large = The text cannot be read, because it is over the limit of { $limit } MB.
file-too-large = { $file } cannot be read, because it is over the limit of { $limit } MB.
text-no-games = The text cannot be read, because it holds no moves and no board.
file-no-games = { $file } cannot be read, because it holds no moves and no board.
table-no-games = The table cannot be read, because none of its columns holds moves or boards.
text-game-count = { $count ->
    [0] The text cannot be read as it is.
    [one] The text holds { $count } game.
   *[other] The text holds { $count } games.
}
file-game-count = { $count ->
    [0] { $file } cannot be read as it is.
    [one] { $file } holds { $count } game.
   *[other] { $file } holds { $count } games.
}
text-game-count-skipped = { $count ->
    [one] The text holds { $count } game, and { $skipped } that cannot be read.
   *[other] The text holds { $count } games, and { $skipped } that cannot be read.
}
file-game-count-skipped = { $count ->
    [one] { $file } holds { $count } game, and { $skipped } that cannot be read.
   *[other] { $file } holds { $count } games, and { $skipped } that cannot be read.
}

## The notation that a game was read in, and anything that was ambiguous. An "episode" is a game log
## from Kaggle or OpenSpiel.
parsed-as-one-based = Read as columns counted from 1.
parsed-as-zero-based = Read as columns counted from 0.
parsed-as-letters = Read as column letters.
parsed-as-cells = Read as cell names.
parsed-as-board = Read as a board. Its moves are not known, so they will not be graded.
parsed-as-episode = Read as an episode.
parsed-as-link = Read as a link. It opens as it was shared.
ambiguous-counting = They could also be counted from 0.
ambiguous-first-player = Nothing shows who is to move.
ambiguous-orientation = Its cells also fit another orientation, so check the board.
legend-mismatch = What it says of the turns does not fit its discs, so the discs were believed.
parsed-moves = { $count ->
    [one] { $count } disc: { $digits }
   *[other] { $count } discs: { $digits }
}

## Why a game could not be read. $line is a line number in the text or file.
parse-error-unreadable = Line { $line }: it could not be read.
parse-error-mixed-counting = Line { $line }: the columns fit neither way of counting: there is both a 0 and a 7.
parse-error-bad-move = Line { $line }: disc { $number }: { $error }.
parse-error-misnumbered = Line { $line }: the moves are numbered out of order, at { $number }.
parse-error-row-count = { $count ->
    [one] Line { $line }: a board has 6 rows of 7 cells, and this has { $count } such row.
   *[other] Line { $line }: a board has 6 rows of 7 cells, and this has { $count } such rows.
}
parse-error-cell-count = Line { $line }: a board has 42 cells, and this has { $count }.
parse-error-too-many-colors = Line { $line }: the board has more than two kinds of disc.
parse-error-bad-cell = Line { $line }: a cell is neither a disc nor empty: { $value }
parse-error-orientation = Line { $line }: the board fits more than one orientation. Draw it in six rows instead.
parse-error-rounded = Line { $line }: a spreadsheet rounded the moves as a number, so the last ones are lost. Use the original file.
parse-error-too-many-players = Line { $line }: the game has more than two players, so a name may be misspelled: { $value }
parse-error-impossible-board = Line { $line }: no game reaches this board. { $cause }
parse-error-no-moves = Line { $line }: there are no moves where the game should be.
parse-error-field-count = { $count ->
    [one] Line { $line }: the row has { $count } field, and the header has { $number }.
   *[other] Line { $line }: the row has { $count } fields, and the header has { $number }.
}
parse-error-invalid-json = Line { $line }: the JSON is cut short or malformed.
parse-error-other-game = Line { $line }: this is a record of another game, or of another size of board.
parse-error-bad-episode = Line { $line }: the episode’s moves do not lead to its boards.

## Headings, instructions and buttons.
count-from-zero = Count columns from 0 instead
count-from-one = Count columns from 1 instead
load-game-heading = Paste or open a game
load-game-detail = Paste moves, a link or a drawn board, or drop a file on this page.
load-game-placeholder = 4453, or 1. d1 d2 2. e1 c1
open-a-file = Open a file
show-more = Show more
analyse-game = Analyse it
analyse-with-turn = { $side } to move
fix-in-the-editor = Fix it in the editor
truncate-and-analyse = Cut it there and analyse
parsing-games = Reading…
