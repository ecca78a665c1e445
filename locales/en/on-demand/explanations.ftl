### What the coach says about a position or a move. Each text goes with a drawing on the board: a four
### has an outline, the cells that it still needs are marked, and a star is a cell that makes four.

## The title of an explanation: the idea that its drawing shows.
idea-four = Four in a row
idea-played-under = Playing under a threat
idea-open-three = An open three
idea-double-threat = A double threat
idea-stacked-threats = Stacked threats
idea-forcing-run = A run of threats
idea-odd-threat = An odd threat
idea-even-threat = An even threat
idea-follow-up = Playing on top
idea-draw = A draw
idea-opening = The opening

## The verdict on a move. The same sentences are used in reviews, practice, lessons and drills.
move-makes-four = Column { $column } makes four.
move-wins = Column { $column } keeps the win.
move-draws = Column { $column } holds the draw.
move-holds-out = Every move here loses to perfect play, but column { $column } is a tough defence.
move-wins-slowly = Column { $column } still wins, but there’s a quicker way.
move-loses-sooner = It was already lost, but column { $column } loses sooner.
move-gives-up-win = Column { $column } turns a win into a draw.
move-turns-win-into-loss = Column { $column } turns a win into a loss.
move-turns-draw-into-loss = Column { $column } turns a draw into a loss.

## What the disc of that move does. These follow the verdict. $player owns the four in question.
effect-makes-threat = That disc makes a threat on row { $row }.
effect-blocks = { $player ->
    [you] That disc blocks the four you were after.
   *[named] That disc blocks the four { $player } was after.
}
effect-takes-key-cell = { $player ->
    [you] That disc takes the cell you wanted.
   *[named] That disc takes the cell { $player } wanted.
}
effect-builds = That disc adds to the winning line.
effect-keeps-closed = { $player ->
    [you] That keeps you away from the marked cell in column { $column }.
   *[named] That keeps { $player } away from the marked cell in column { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] That disc is right under your own threat, so the threat gets blocked.
   *[named] That disc is right under { $player }’s own threat, so the threat gets blocked.
}
effect-opens-cell = { $player ->
    [you] That disc lets you reach the cell above it.
   *[named] That disc lets { $player } reach the cell above it.
}

## Why an opening move is good or bad. The board shows a number in each cell that could be played:
## how many possible fours it is part of. $count is the number in the move's cell, and $number is
## the number in the other move's.
open-lines-more = The numbers show how many fours each cell can be part of. This move has { $count }, and a weaker move has only { $number }.
open-lines-fewer = The numbers show how many fours each cell can be part of. This move has only { $count }, and a better move has { $number }.

## How a four is stopped. $player wants the four, and $other_player stops it. A goal comes first, and
## then one of the three ways.
defence-danger = { $player ->
    [you] You’re after the outlined four.
   *[named] { $player } is after the outlined four.
}
defence-chance = { $player ->
    [you] A better move would have won you the outlined four.
   *[named] A better move would have won { $player } the outlined four.
}
defence-at-once = { $other_player ->
    [you] Now you block it in column { $column }.
   *[named] Now { $other_player } blocks it in column { $column }.
}
defence-by-zugzwang = { $player ->
    [you] Now you run out of safe moves first, and have to let { $other_player } block it.
   *[named] { $other_player ->
        [you] Now { $player } runs out of safe moves first, and has to let you block it.
       *[named] Now { $player } runs out of safe moves first, and has to let { $other_player } block it.
    }
}
defence-in-time = { $other_player ->
    [you] Now you have time to block it.
   *[named] Now { $other_player } has time to block it.
}

## A short win by making threats. $player is the winner.
can-make-four = { $player ->
    [you] You can make four in column { $column }.
   *[named] { $player } can make four in column { $column }.
}
first-winning-move = { $player ->
    [you] You play column { $column }.
   *[named] { $player } plays column { $column }.
}
makes-double-threat = That threatens both stars, and only one can be blocked.
makes-stacked-threats = That threatens both stars, and blocking the lower one opens the upper.
follow-the-run = Follow the numbers: each threat forces a block, until there are two at once.
has-double-threat = { $player ->
    [you] You threaten both stars, and only one can be blocked.
   *[named] { $player } threatens both stars, and only one can be blocked.
}
has-stacked-threats = { $player ->
    [you] You threaten both stars, and blocking the lower one opens the upper.
   *[named] { $player } threatens both stars, and blocking the lower one opens the upper.
}

## A long-term win, in two sentences: the goal, and then how it ends. $player is the winner, and
## $other_player the loser. $count is the number of marked cells, and "it" is the outlined four,
## or in `plan-runs-out` the marked cell.
plan-needs-cells = { $player ->
    [you] { $count ->
        [1] You only need the marked cell.
       *[other] You need the marked cells.
    }
   *[named] { $count ->
        [1] { $player } only needs the marked cell.
       *[other] { $player } needs the marked cells.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] You can’t safely play under it, and you’ll run out of other moves first.
       *[other] If you play under one, they take it. You’ll run out of other moves first.
    }
   *[named] { $count ->
        [1] { $other_player } can’t safely play under it, and will run out of other moves first.
       *[other] { $other_player } will run out of other moves first, and have to play under them.
    }
}
plan-starts-with = { $player ->
    [you] You play column { $column }, aiming for the outlined four.
   *[named] { $player } plays column { $column }, aiming for the outlined four.
}
plan-aims-for = { $player ->
    [you] You’re aiming for the outlined four.
   *[named] { $player } is aiming for the outlined four.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] With best play it ends in a threat on row { $row }, and you run out of safe moves first.
   *[named] With best play it ends in a threat on row { $row }, and { $other_player } runs out of safe moves first.
}
plan-ends-in-follow-up = { $player ->
    [you] With best play you get its cells as the board fills, mostly by playing on top.
   *[named] With best play { $player } gets its cells as the board fills, mostly by playing on top.
}
plan-ends-in-two-threats = { $other_player ->
    [you] With best play it ends in two threats at once, and you can block only one.
   *[named] With best play it ends in two threats at once, and { $other_player } can block only one.
}
try-to-stop-it = Try to stop it
show-the-proof = Show the proof

## The full proof of a long-term win, which marks every empty cell. Paired cells share a letter.
proof-sample-line = The numbered discs come first. They’re one way to hold out longest.
proof-numbered-first = The numbered discs come first.
proof-ends-in-two-threats = The last one threatens both stars.
follow-up = { $player ->
    [you] From there, you always reply on top.
   *[named] From there, { $player } always replies on top.
}
follow-up-with-pairs = { $player ->
    [you] From there, you always reply on top, or on the matching letter.
   *[named] From there, { $player } always replies on top, or on the matching letter.
}
proof-zugzwang = { $other_player ->
    [you] In the end you have to play on a cross, right under a star.
   *[named] In the end { $other_player } has to play on a cross, right under a star.
}
proof-even-rows = That takes the even rows as the board fills, and with them the outlined four.
opponent-fours-too-late = { $other_player ->
    [you] Any four of yours would come too late.
   *[named] Any four of { $other_player }’s would come too late.
}
plan-legend = Red gets the cells with small rings, and Yellow gets the diamonds.

## Why a position is a draw. $player is the side that cannot win, and $other_player is the other side.
nobody-can-force-a-win = Neither side can force a win.
no-room-for-four = { $player ->
    [you] You have no room left for four.
   *[named] { $player } has no room left for four.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } can spoil every four of yours by playing on top, but never under a cell with its own mark.
   *[named] { $other_player ->
        [you] You can spoil every four of { $player }’s by playing on top, but never under a cell with your mark.
       *[named] { $other_player } can spoil every four of { $player }’s by playing on top, but never under a cell with its own mark.
    }
}
threats-on-wrong-rows = { $player ->
    [you] Your marked threats are on the wrong rows, so the other side never has to play under them.
   *[named] { $player }’s marked threats are on the wrong rows, so the other side never has to play under them.
}
threats-defensible = { $player ->
    [you] Your marked threats can be stopped.
   *[named] { $player }’s marked threats can be stopped.
}

## Screen reader descriptions of a drawing. $cells is a list of `cell-name`s.
spoken-four = A four is outlined for { $side }: { $cells }.
spoken-four-needs = It still needs: { $cells }.
spoken-disc = Disc { $number }: { $side } in column { $column }, row { $row }.
spoken-owner = { $side } gets: { $cells }.
spoken-twins = These have the same letter: { $cells }.
spoken-threat = { $side } has a threat in column { $column }, row { $row }.

## Playing back an explanation, move by move. $player is the side that has just moved.
playback-start = Watch it
playback-intro = Here’s one way it could go.
playback-plays = { $player ->
    [you] You play column { $column }.
   *[named] { $player } plays column { $column }.
}
playback-on-top = { $player ->
    [you] You answer on top, in column { $column }.
   *[named] { $player } answers on top, in column { $column }.
}
playback-threatens = { $player ->
    [you] You play column { $column } and make a threat on row { $row }.
   *[named] { $player } plays column { $column } and makes a threat on row { $row }.
}
playback-plays-under = { $player ->
    [you] You play column { $column }, right under a threat.
   *[named] { $player } plays column { $column }, right under a threat.
}
playback-blocks = { $player ->
    [you] You block in column { $column }.
   *[named] { $player } blocks in column { $column }.
}
playback-makes-four = { $player ->
    [you] You make four in column { $column }.
   *[named] { $player } makes four in column { $column }.
}

## Asking for a good move, and feedback that must not give the answer away.
task-find-the-win = There’s a quick win here. Find it.
task-keep-the-win = You can win from here. Find a move that keeps the win.
task-hold-the-draw = With best play this is a draw. Find a move that holds it.
task-hold-out = Every move here loses to perfect play. Find the toughest defence.
attempt-misses-four = Column { $column } doesn’t make four, but another column does.
attempt-misses-win = { $moves ->
    [one] Another column wins in { $moves } move.
   *[other] Another column wins in { $moves } moves.
}
attempt-makes-four = That makes four.
