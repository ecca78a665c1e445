### Loading games into the analysis page from pasted text or a file.

file-open-failed = We couldn’t open { $file }.
text-too-large = That text is too big. The limit is { $limit } MB.
file-too-large = { $file } is too big. The limit is { $limit } MB.
text-no-games = We couldn’t find any moves or a board in that text.
file-no-games = We couldn’t find any moves or a board in { $file }.
table-no-games = We couldn’t find a column of moves or boards in that table.
text-game-count = { $count ->
    [0] We can’t read that text as it is.
    [one] The text has { $count } game.
   *[other] The text has { $count } games.
}
file-game-count = { $count ->
    [0] We can’t read { $file } as it is.
    [one] { $file } has { $count } game.
   *[other] { $file } has { $count } games.
}
text-game-count-skipped = { $count ->
    [one] The text has { $count } game, plus { $skipped } we can’t read.
   *[other] The text has { $count } games, plus { $skipped } we can’t read.
}
file-game-count-skipped = { $count ->
    [one] { $file } has { $count } game, plus { $skipped } we can’t read.
   *[other] { $file } has { $count } games, plus { $skipped } we can’t read.
}

## The notation that a game was read in, and anything that was ambiguous. An "episode" is a game log
## from Kaggle or OpenSpiel.
parsed-as-one-based = Read as columns counted from 1.
parsed-as-zero-based = Read as columns counted from 0.
parsed-as-letters = Read as column letters.
parsed-as-cells = Read as cell names.
parsed-as-board = Read as a board. We don’t know its moves, so we can’t grade them.
parsed-as-episode = Read as an episode.
parsed-as-link = Read as a link. It opens as it was shared.
ambiguous-counting = They could also be counted from 0.
ambiguous-first-player = We can’t tell whose turn it is.
ambiguous-orientation = It could also go another way round, so check the board.
legend-mismatch = The turn order it gives doesn’t match its discs, so we went by the discs.
parsed-moves = { $count ->
    [one] { $count } disc: { $digits }
   *[other] { $count } discs: { $digits }
}

## Why a game could not be read. $line is a line number in the text or file.
parse-error-unreadable = Line { $line }: we couldn’t read this.
parse-error-mixed-counting = Line { $line }: there’s both a 0 and a 7. Number the columns 0 to 6, or 1 to 7.
parse-error-bad-move = Line { $line }: disc { $number }: { $error }.
parse-error-misnumbered = Line { $line }: the move numbers go out of order at { $number }.
parse-error-row-count = { $count ->
    [one] Line { $line }: a board needs 6 rows of 7 cells, but we found { $count }.
   *[other] Line { $line }: a board needs 6 rows of 7 cells, but we found { $count }.
}
parse-error-cell-count = Line { $line }: a board has 42 cells, but this has { $count }.
parse-error-too-many-colors = Line { $line }: the board has more than two kinds of disc.
parse-error-bad-cell = Line { $line }: this isn’t a disc or an empty cell: { $value }
parse-error-orientation = Line { $line }: we can’t tell which way round the board goes. Draw it in six rows.
parse-error-rounded = Line { $line }: a spreadsheet rounded the moves like a number and lost the last ones. Use the original file.
parse-error-too-many-players = Line { $line }: the game has more than two players, so a name may be misspelled: { $value }
parse-error-impossible-board = Line { $line }: this board isn’t possible. { $cause }
parse-error-no-moves = Line { $line }: the game’s moves are missing.
parse-error-field-count = { $count ->
    [one] Line { $line }: the row has { $count } field, but the header has { $number }.
   *[other] Line { $line }: the row has { $count } fields, but the header has { $number }.
}
parse-error-invalid-json = Line { $line }: the JSON is incomplete or invalid.
parse-error-other-game = Line { $line }: this is from a different game or board size.
parse-error-bad-episode = Line { $line }: the episode’s moves don’t match its boards.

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
truncate-and-analyse = Analyse up to there
parsing-games = Reading…
