### Loading games into the analysis page from pasted text or a file.

file-unopened = { $file } could not be opened.
text-too-large = The text cannot be read, because it is over the limit of { $limit } MB.
file-too-large = { $file } cannot be read, because it is over the limit of { $limit } MB.
text-holds-nothing = The text cannot be read, because it holds no moves and no board.
file-holds-nothing = { $file } cannot be read, because it holds no moves and no board.
table-holds-nothing = The table cannot be read, because none of its columns holds moves or boards.
text-holds = { $count ->
    [0] The text cannot be read as it is.
    [one] The text holds { $count } game.
   *[other] The text holds { $count } games.
}
file-holds = { $count ->
    [0] { $file } cannot be read as it is.
    [one] { $file } holds { $count } game.
   *[other] { $file } holds { $count } games.
}
text-holds-some = { $count ->
    [one] The text holds { $count } game, and { $skipped } that cannot be read.
   *[other] The text holds { $count } games, and { $skipped } that cannot be read.
}
file-holds-some = { $count ->
    [one] { $file } holds { $count } game, and { $skipped } that cannot be read.
   *[other] { $file } holds { $count } games, and { $skipped } that cannot be read.
}

## The notation that a game was read in, and anything that was ambiguous. An "episode" is a game log
## from Kaggle or OpenSpiel.
read-from-one = Read as columns counted from 1.
read-from-zero = Read as columns counted from 0.
read-as-letters = Read as column letters.
read-as-cells = Read as cell names.
read-as-board = Read as a board. Its moves are not known, so they will not be graded.
read-as-an-episode = Read as an episode.
read-as-a-link = Read as a link. It opens as it was shared.
doubt-counting = They could also be counted from 0.
doubt-starter = Nothing shows who is to move.
doubt-orientation = Its cells also fit another orientation, so check the board.
doubt-legend = What it says of the turns does not fit its discs, so the discs were believed.
moves-read = { $moves ->
    [one] { $moves } move: { $digits }
   *[other] { $moves } moves: { $digits }
}

## Why a game could not be read. $line is a line number in the text or file.
line-unread = Line { $line }: it could not be read.
line-mixed-counting = Line { $line }: the columns fit neither way of counting: there is both a 0 and a 7.
line-bad-move = Line { $line }: move { $number }: { $fault }.
line-misnumbered = Line { $line }: the moves are numbered out of order, at { $number }.
line-rows = { $count ->
    [one] Line { $line }: a board has 6 rows of 7 cells, and this has { $count } such row.
   *[other] Line { $line }: a board has 6 rows of 7 cells, and this has { $count } such rows.
}
line-cells = Line { $line }: a board has 42 cells, and this has { $count }.
line-colors = Line { $line }: the board has more than two kinds of disc.
line-not-a-cell = Line { $line }: a cell is neither a disc nor empty: { $written }
line-orientation = Line { $line }: the board fits more than one orientation. Draw it in six rows instead.
line-rounded = Line { $line }: a spreadsheet rounded the moves as a number, so the last ones are lost. Use the original file.
line-players = Line { $line }: the game has more than two players, so a name may be misspelled: { $written }
line-impossible = Line { $line }: no game reaches this board. { $cause }
line-no-moves = Line { $line }: there are no moves where the game should be.
line-fields = { $count ->
    [one] Line { $line }: the row has { $count } field, and the header has { $number }.
   *[other] Line { $line }: the row has { $count } fields, and the header has { $number }.
}
line-broken-data = Line { $line }: the JSON is cut short or malformed.
line-other-game = Line { $line }: this is a record of another game, or of another size of board.
line-inconsistent = Line { $line }: the episode’s moves do not lead to its boards.

## Headings, instructions and buttons.
count-from-zero = Count columns from 0 instead
count-from-one = Count columns from 1 instead
bring-in = Paste or open a game
bring-in-detail = Paste moves, a link or a drawn board, or drop a file on this page.
bring-in-example = 4453, or 1. d1 d2 2. e1 c1
open-a-file = Open a file
show-more = Show more
analyse-it = Analyse it
analyse-with-turn = { $side } to move
fix-in-the-editor = Fix it in the editor
cut-and-analyse = Cut it there and analyse
reading-games = Reading…
