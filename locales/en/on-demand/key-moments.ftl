### The coach's summary of a game, and its key moments: the moves that decided the game.

## The one-sentence summary of a game. $player made the move in question, and $other_player is the other
## side.
verdict-unblocked-row = { $player ->
    [you] At move { $number } you did not block { $other_player }’s three in a row.
   *[named] { $other_player ->
        [you] At move { $number } { $player } did not block your three in a row.
       *[named] At move { $number } { $player } did not block { $other_player }’s three in a row.
    }
}
verdict-unblocked-column = { $player ->
    [you] At move { $number } you did not block { $other_player }’s three in a column.
   *[named] { $other_player ->
        [you] At move { $number } { $player } did not block your three in a column.
       *[named] At move { $number } { $player } did not block { $other_player }’s three in a column.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] At move { $number } you did not block { $other_player }’s three on a diagonal.
   *[named] { $other_player ->
        [you] At move { $number } { $player } did not block your three on a diagonal.
       *[named] At move { $number } { $player } did not block { $other_player }’s three on a diagonal.
    }
}
verdict-played-under = { $player ->
    [you] At move { $number } you played right under { $other_player }’s winning cell.
   *[named] { $other_player ->
        [you] At move { $number } { $player } played right under your winning cell.
       *[named] At move { $number } { $player } played right under { $other_player }’s winning cell.
    }
}
verdict-open-three = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: an open three.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: an open three.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: an open three.
    }
}
verdict-double-threat = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: a double threat.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: a double threat.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: a double threat.
    }
}
verdict-stacked-threats = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: stacked threats.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: stacked threats.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: stacked threats.
    }
}
verdict-forcing-run = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: a run of threats.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: a run of threats.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: a run of threats.
    }
}
verdict-odd-threat = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: an odd threat.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: an odd threat.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: an odd threat.
    }
}
verdict-even-threat = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: an even threat.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: an even threat.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: an even threat.
    }
}
verdict-follow-up = { $player ->
    [you] Your move { $number } gave { $other_player } a way to win: just playing on top.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } gave you a way to win: just playing on top.
       *[named] { $player }’s move { $number } gave { $other_player } a way to win: just playing on top.
    }
}
verdict-forced-win = { $player ->
    [you] Your move { $number } let { $other_player } force a win.
   *[named] { $other_player ->
        [you] { $player }’s move { $number } let you force a win.
       *[named] { $player }’s move { $number } let { $other_player } force a win.
    }
}
verdict-cornered = { $player ->
    [you] { $other_player } closed in step by step, and by move { $number } you had no way out.
   *[named] { $other_player ->
        [you] You closed in step by step, and by move { $number } { $player } had no way out.
       *[named] { $other_player } closed in step by step, and by move { $number } { $player } had no way out.
    }
}
verdict-missed-win-lost = { $player ->
    [you] You missed a win in { $moves } at move { $number }, and { $other_player } went on to win.
   *[named] { $other_player ->
        [you] { $player } missed a win in { $moves } at move { $number }, and you went on to win.
       *[named] { $player } missed a win in { $moves } at move { $number }, and { $other_player } went on to win.
    }
}
verdict-missed-win = { $player ->
    [you] You missed a win in { $moves } at move { $number }.
   *[named] { $player } missed a win in { $moves } at move { $number }.
}
verdict-missed-win-drew = { $player ->
    [you] It ended in a draw, though you had a win at move { $number }.
   *[named] It ended in a draw, though { $player } had a win at move { $number }.
}
verdict-clean-draw = A well-held draw: neither side missed a short win.
verdict-none-yet = So far, no short win has been missed or let in.
verdict-agreed-draw = The players agreed to a draw.
key-moments = Key moments
see-key-moments = { $count ->
    [one] See the key moment
   *[other] See the { $count } key moments
}

## Viewing a key moment.
idea-missed-block = A missed block
moment-good-move = { $player ->
    [you] Move { $number }: well played!
   *[named] Move { $number }: { $player } found it.
}
moment-played = { $player ->
    [you] Move { $number }: you played { $cell }.
   *[named] Move { $number }: { $player } played { $cell }.
}
moment-missed-win = { $player ->
    [you] Move { $number }: you missed a win in { $moves }.
   *[named] Move { $number }: { $player } missed a win in { $moves }.
}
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
take-back-move = Take it back

## Tips for the next game, praise for a good move, and the legend for the marks on the board.
tip-own-four = Before anything else, look for a cell that makes four for you.
tip-block = Before each move, ask what the other side’s last disc threatens. A three needs blocking at once.
tip-diagonal = Diagonals are the easiest threes to overlook. After each of their discs, follow both diagonals through it.
tip-played-under = Before you drop a disc, look at the cell above it. If that makes four for them, leave the column alone.
tip-open-three = Block two in a line while there is room on both sides. Three is too late.
tip-double-threat = Watch for a cell where two lines cross. One disc there makes two threats.
tip-stacked-threats = A threat that cannot be played yet is deadly once the cell below it is a threat too. Watch that lower cell.
tip-forcing-run = A threat chooses the reply. Follow each one through, and see which cell the block opens above it.
tip-odd-threat = As the board fills, odd rows tend to fall to { $side }, who began. So a three of { $side }’s whose fourth cell is on row 3 or 5 often wins in the end.
tip-even-rows = By always playing on top, a side gets rows 2, 4 and 6. That suits { $other_side }, so { $side } needs a threat on an odd row to break it.
tip-zugzwang = A threat that cannot be played yet closes its column to the other side. Count who runs out of other moves first.
praise-four = It was left open, and you took it.
praise-no-defence = From this move on, you left no defence.
plan-legend = Small rings show the cells that Red will get, and diamonds Yellow’s. A star makes four, and a cross is the cell under it.

## An exercise: find a better move than the one played in the game.
back-at-move = Back at move { $number }.
a-better-move = A better move
task-find-the-win = There was a quick win here. Drop the disc that starts it.
task-keep-the-win = Drop a disc that keeps the win.
task-hold-the-draw = Drop a disc that holds the draw.
task-stop-the-threat = Drop a disc that stops it.
task-avoid-the-trap = Every move here loses to perfect play. Find one that at least avoids this trap.
attempt-makes-four = That makes four.
attempt-holds-draw = That holds the draw, whatever the other side does.
attempt-only-draws = That only draws.
attempt-wins = That wins, with best play from here.
attempt-wins-slowly = That still wins, but there is a quicker way.
attempt-avoids-trap = That avoids the trap, and makes the win much harder to find.
attempt-avoids-trap-but-loses = That avoids the trap. Perfect play still beats it, but would not beat { $cell_list }.
try-another-column = Try another column.

## An exercise: play a won position to the end against the computer's best defence.
play-out-subtitle = Against the best defence.
play-out-your-side = You have { $side }.
play-out-swaps-sides = Swap sides, and see how it is done: you have { $side } now.
play-out-reply = { $side } played { $cell }.
play-out-thinking = { $side } is choosing a defence…
play-out-hint = The quickest way begins with { $cell }.
play-out-won = You won it against the best defence.
play-out-win-missed = That lets the win go. Take it back, and try another column.
play-out-won-heading = Well played!
