### The coach's headline for a game, and its key moments: the moves that decided the game. Each side
### counts its own moves, so "your move 5" is your fifth disc.

## The headline's first sentence. $player made the move in question, and $other_player is the other side.
headline-unblocked-row = { $player ->
    [you] On move { $number } you didn’t block three in a row.
   *[named] On move { $number } { $player } didn’t block three in a row.
}
headline-unblocked-column = { $player ->
    [you] On move { $number } you didn’t block three in a column.
   *[named] On move { $number } { $player } didn’t block three in a column.
}
headline-unblocked-diagonal = { $player ->
    [you] On move { $number } you didn’t block three on a diagonal.
   *[named] On move { $number } { $player } didn’t block three on a diagonal.
}
headline-played-under = { $player ->
    [you] On move { $number } you played right under a winning cell.
   *[named] On move { $number } { $player } played right under a winning cell.
}
headline-missed-win = { $player ->
    [you] On move { $number } you missed a win in { $moves }.
   *[named] On move { $number } { $player } missed a win in { $moves }.
}
headline-open-three = { $player ->
    [you] Your move { $number } let { $other_player } make three with both ends open.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you make three with both ends open.
       *[named] { $player }’s move { $number } let { $other_player } make three with both ends open.
    }
}
headline-double-threat = { $player ->
    [you] Your move { $number } let { $other_player } make two threats at once.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you make two threats at once.
       *[named] { $player }’s move { $number } let { $other_player } make two threats at once.
    }
}
headline-stacked-threats = { $player ->
    [you] Your move { $number } let { $other_player } put one threat on top of another.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you put one threat on top of another.
       *[named] { $player }’s move { $number } let { $other_player } put one threat on top of another.
    }
}
headline-forcing-run = { $player ->
    [you] Your move { $number } let { $other_player } win with one threat after another.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you win with one threat after another.
       *[named] { $player }’s move { $number } let { $other_player } win with one threat after another.
    }
}
headline-quick-win = { $player ->
    [you] Your move { $number } let { $other_player } force a quick win.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you force a quick win.
       *[named] { $player }’s move { $number } let { $other_player } force a quick win.
    }
}
headline-easy-plan = { $player ->
    [you] Your move { $number } gave { $other_player } an easy plan.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you an easy plan.
       *[named] { $player }’s move { $number } gave { $other_player } an easy plan.
    }
}
headline-cornered = { $player ->
    [you] { $other_player } closed in step by step, and by move { $number } you had no way out.
   *[named] { $other_player ->
        [you] You closed in step by step, and by move { $number } { $player } had no way out.
       *[named] { $other_player } closed in step by step, and by move { $number } { $player } had no way out.
    }
}
headline-weak-defence = { $player ->
    [you] Your move { $number } weakened your defence the most.
   *[named] { $player }’s move { $number } weakened the defence the most.
}
headline-win-to-draw = { $player ->
    [you] Your move { $number } turned a win into a draw.
   *[named] { $player }’s move { $number } turned a win into a draw.
}
headline-win-to-loss = { $player ->
    [you] Your move { $number } turned a win into a loss.
   *[named] { $player }’s move { $number } turned a win into a loss.
}
headline-draw-to-loss = { $player ->
    [you] Your move { $number } turned a draw into a loss.
   *[named] { $player }’s move { $number } turned a draw into a loss.
}

## Sentences that follow it.
headline-that-decided-it = That’s where the game turned.
headline-lost-since-move = { $player ->
    [you] You were already losing by then: the game turned on your move { $number }.
   *[named] { $player } was already losing by then: the game turned on their move { $number }.
}
headline-lost-from-the-start = { $player ->
    [you] You were already losing by then: with perfect play, the other side could win from the start.
   *[named] { $player } was already losing by then: with perfect play, the other side could win from the start.
}
headline-already-lost = By then it was already lost.

## A game with no errors, and a game that ended early.
headline-clean-draw = A solid draw: neither side ever had a win.
headline-no-slips = No mistakes so far.
headline-agreed-draw = The players agreed to a draw.
headline-could-still-win = { $player ->
    [you] With best play, you could still have won.
   *[named] With best play, { $player } could still have won.
}
headline-still-a-draw = With best play, it was still a draw.
key-moments = Key moments
see-key-moments = { $count ->
    [one] See the key moment
   *[other] See the { $count } key moments
}

## Viewing a key moment. `moment-label` is followed by a verdict, or by one of the next two.
idea-missed-block = A missed block
idea-missed-win = A missed win
moment-label = { $player ->
    [you] Your move { $number }.
   *[named] { $player }’s move { $number }.
}
moment-finish = The win started here.
moment-no-escape = There was no way out.
why-side-wins = { $player ->
    [you] Why you can win.
   *[named] Why { $player } can win.
}
why-it-is-drawn = Why nobody wins.
find-a-better-move = Find a better move
play-it-out = Play it out
earlier-moment = Earlier: move { $number }
later-moment = Later: move { $number }
finish = Finish
back-to-the-review = Back to the review
show-me = Show me
related-lesson = Take the lesson on this
train-the-opening = Drill the opening
take-back-move = Take it back

## Tips for the next game, and praise for a good move. "Going first" is the side that began the game.
tip-own-four = Before anything else, look for a cell that makes four for you.
tip-own-threats = Before each move, look at the threats you could make. Does one lead to two at once?
tip-block = Before each move, ask what the other side’s last disc threatens. Block a three straight away.
tip-diagonal = Diagonals are the easiest threes to overlook. After each of their discs, follow both diagonals through it.
tip-played-under = Before you drop a disc, look at the cell above it. If that makes four for them, leave the column alone.
tip-open-three = Block two in a line when there’s room on both sides. Three is too late.
tip-double-threat = Watch for a cell where two lines cross. One disc there makes two threats.
tip-stacked-threats = When they have a threat in mid-air, guard the cells just above and below it. A second threat there wins.
tip-forcing-run = Before each move, look at the threats they could make. What could they do after your block?
tip-opening = In the opening, keep to the middle columns and take the cells with the most fours through them.
tip-own-threat = Don’t play under your own threat. Leave that column alone until they have to play there.
tip-cell-above = Before you drop a disc, ask whether they want the cell above it.
tip-build-odd = Going first, build towards a threat on row 3 or 5, and keep those lines from being blocked.
tip-build-even = Going second, build towards a threat on row 2 or 4, and keep those lines from being blocked.
tip-spoil-odd = Going second, block lines that end on row 3 or 5 while they have only two discs.
tip-spoil-even = Going first, block lines that end on an even row early, and build your own threat on row 3 or 5.
tip-block-early = Block a line while it has only two discs. Once its last cell is in mid-air, it’s too late.
tip-no-escape = You defended well, but they made no mistakes. To have a forced win yourself, go first and start in the centre.
praise-four = It was left open, and you took it.
praise-no-defence = From here on, they couldn’t stop you.

## An exercise: find a better move than the one played in the game.
a-better-move = A better move
a-tougher-defence = A tougher defence
try-another-column = Try another column.

## An exercise: play a won position to the end against the computer, as either side.
play-out-subtitle = Against best play.
play-out-your-side = You’re { $side }.
play-out-hint = The quickest win starts in column { $column }.
play-out-won = You won it against the best defence.
play-out-win-missed = Take it back and try another column.
play-out-won-heading = Well played!
stop-failed = There’s no stopping it now: every move here loses. Your chance was earlier.
swap-sides = Swap sides
