### The analysis page.

side-has-won = { $player ->
    [you] You’ve won.
   *[named] { $player } has won.
}
side-to-move = { $player ->
    [you] Your move.
   *[named] { $player } to move.
}
move-description = { $player ->
    [you] Move { $number }: you, column { $column }.
   *[named] Move { $number }: { $player }, column { $column }.
}
graph-bar-title = Move { $number }: { $forecast }
best-line-explained = With best play, the next moves are in these columns: { $slot }
threats-none = { $player ->
    [you] You have no threats.
   *[named] { $player } has no threats.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] You have an odd threat in column { $column }, row { $row }.
       *[no] You have an even threat in column { $column }, row { $row }.
    }
   *[named] { $odd ->
        [yes] { $player } has an odd threat in column { $column }, row { $row }.
       *[no] { $player } has an even threat in column { $column }, row { $row }.
    }
}
empty-board = Empty board
paste-a-game = Paste a game
game-is-drawn = It’s a draw.
puzzle-wrong-move = Not that one.
graph-description = Who was winning after each move. The move list shows this too.
no-move-was-better = No move was better.
best-but-lost = It was already lost, but no move lasts longer.
wins-more-slowly = It still wins, but more slowly.
viewing-variation = You’re trying other moves. The game is still here.
grading-this-move = Grading this move…
board-was-set-up = This is a set-up position. New moves get graded.
play-either-side = Play either side. Each column shows its result with best play.
best-line = Best line
threats = Threats
no-best-line = none
back-to-the-game = Back to the game
row-parity-note = As the board fills, { $side } tends to get the odd rows and { $other_side } the even ones.
play-from-here = Play from here
replace-game-question = You have an unfinished game on the play page. Replace it with this one?
replace-and-play = Replace it and play
start-the-game = Start the game
set-up-is-assisted = A game from a set-up position isn’t rated.
share-position = Share this position
share-position-detail = The link opens this page as it is now. The digits list the columns played, for use in a solver.
copy-move-digits = Copy digits
copy-emoji = Copy emoji board
game-replaced = That replaced the game on the board.
player-label = { $player ->
    [you] You
   *[named] { $player }
}
make-main-line = Make this the game
end-of-game-note = That was the last move. Step back to go through the game.

## The best move in a position that was set up, rather than reached by playing moves.
best-makes-four = Best for { $side } is column { $column }: it makes four.
best-double-threat = Best for { $side } is column { $column }: it threatens both marked cells.
best-blocks = Best for { $side } is column { $column }: it stops { $other_side } from making four.
best-only-draw = Best for { $side } is column { $column }: every other move loses.
best-only-win = Best for { $side } is column { $column }: it’s the only move that wins.
best-draws = Best for { $side } is column { $column }: nothing wins, but it holds the draw.
best-quickest-win = Best for { $side } is column { $column }: no move wins sooner.
best-slowest-loss = Best for { $side } is column { $column }: every move loses, but none lasts longer.

## The tree of variations: alternative moves that branch off the game.
variations = Variations
variation-description = Variation at level { $depth }, from move { $number }. Columns: { $line_columns }
promote-variation = Promote
delete-from-here = Delete from here
delete-variation = Delete line
moves-deleted = Deleted the line from that move on.
variation-deleted = Deleted the line and its variations.
too-many-variations = The limit is { $limit } variations. Delete one to add another.
variations-omitted = This link has more than the limit of { $limit } variations, so we left out { $count }.
