### Explanations of why a position is won or drawn. Each goes with a picture: a board with numbered
### discs and marked cells.

## The title of an explanation: the tactic that its picture shows.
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

## The moves that lead up to the position in the picture. $player is the winner, except in
## `if-played`, where it is whoever makes the move being explained.
first-disc-is-one-defence = Disc 1 is just one of the longest defences.
discs-are-one-defence = Discs 1 to { $number } show just one of the longest defences.
first-play = { $player ->
    [you] Play { $cell }.
   *[named] { $player } plays { $cell }.
}
if-played = { $player ->
    [you] If you play { $cell }
   *[named] If { $player } plays { $cell }
}

## Wins by making threats.
can-make-four = { $player ->
    [you] You can make four on { $cell }.
   *[named] { $player } can make four on { $cell }.
}
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Play { $places }, which forces a block, and then { $cell }.
       *[other] Play { $places }, forcing a block each time, and then { $cell }.
    }
   *[named] { $places ->
        [1] { $player } plays { $places }, which forces a block, and then { $cell }.
       *[other] { $player } plays { $places }, forcing a block each time, and then { $cell }.
    }
}
that-threatens-both = That threatens both { $cell } and { $second_cell }, and only one can be blocked.
that-stacks-threats = That threatens { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
threatens-both = { $player ->
    [you] You threaten both { $cell } and { $second_cell }, and only one can be blocked.
   *[named] { $player } threatens both { $cell } and { $second_cell }, and only one can be blocked.
}
has-stacked-threats = { $player ->
    [you] You threaten { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
   *[named] { $player } threatens { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
}

## Wins by zugzwang: the loser runs out of safe moves. $twins lists pairs of cells, such as c6–g2.
## Both cells of a pair are marked with the same letter.
answer-on-top = { $player ->
    [you] From there, answer every disc on top of it.
   *[named] From there, { $player } answers every disc on top of it.
}
answer-on-top-or-twin = { $player ->
    [you] From there, answer every disc on top of it, or on the matching letter ({ $twins }).
   *[named] From there, { $player } answers every disc on top of it, or on the matching letter ({ $twins }).
}
play-and-answer = { $player ->
    [you] Play { $cell }, and then answer every disc on top of it.
   *[named] { $player } plays { $cell }, and then answers every disc on top of it.
}
play-and-answer-or-twin = { $player ->
    [you] Play { $cell }, and then answer every disc on top of it, or on the matching letter ({ $twins }).
   *[named] { $player } plays { $cell }, and then answers every disc on top of it, or on the matching letter ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end you have no move left but { $second_cell }.
       *[no] The threat on { $cell } is on an even row, and in the end you have no move left but { $second_cell }.
    }
   *[named] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end { $foe } has no move left but { $second_cell }.
       *[no] The threat on { $cell } is on an even row, and in the end { $foe } has no move left but { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end you have to play under that star or another.
       *[no] The threat on { $cell } is on an even row, and in the end you have to play under that star or another.
    }
   *[named] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end { $foe } has to play under that star or another.
       *[no] The threat on { $cell } is on an even row, and in the end { $foe } has to play under that star or another.
    }
}
filling-makes-four = That takes the even rows as the board fills, and with them the four on { $cells }.
other-fours-come-late = { $foe ->
    [you] Any four of yours would come too late.
   *[named] Any four of { $foe }’s would come too late.
}

## Why a position is a draw. $player is the side that cannot win, and $foe is the other side.
nobody-can-force-a-win = Neither side can force a win.
no-room-for-four = { $player ->
    [you] You have no room left for four.
   *[named] { $player } has no room left for four.
}
shut-out = { $player ->
    [you] { $foe } can spoil every four of yours by playing on top, but never under a cell with its own mark.
   *[named] { $foe ->
        [you] You can spoil every four of { $player }’s by playing on top, but never under a cell with your mark.
       *[named] { $foe } can spoil every four of { $player }’s by playing on top, but never under a cell with its own mark.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Your threats ({ $places }) are on even rows, so running out of moves never makes { $foe } play under one.
       *[yellow] Your threats ({ $places }) are on odd rows of one column, so running out of moves never makes { $foe } play under one.
    }
   *[named] { $foe ->
        [you] { $side ->
            [red] { $player }’s threats ({ $places }) are on even rows, so running out of moves never makes you play under one.
           *[yellow] { $player }’s threats ({ $places }) are on odd rows of one column, so running out of moves never makes you play under one.
        }
       *[named] { $side ->
            [red] { $player }’s threats ({ $places }) are on even rows, so running out of moves never makes { $foe } play under one.
           *[yellow] { $player }’s threats ({ $places }) are on odd rows of one column, so running out of moves never makes { $foe } play under one.
        }
    }
}
threats-can-be-met = { $player ->
    [you] You threaten { $places }, but there is a defence.
   *[named] { $player } threatens { $places }, but there is a defence.
}

## Screen reader descriptions of the picture.
numbered-disc = Disc { $number }: { $side } on { $cell }.
side-gets = { $player ->
    [you] You get { $cells }.
   *[named] { $player } gets { $cells }.
}
a-four-on = A four is marked on { $cells }.

## Playing back an explanation, move by move. $player is the side that has just moved.
watch-it = Watch it
win-is-far-off = This win is a long way off. You can watch one way that it may go.
watch-from-here = Here is one way for it to go.
step-plays = { $player ->
    [you] You play { $cell }.
   *[named] { $player } plays { $cell }.
}
step-threatens = { $player ->
    [you] You play { $cell }, and threaten { $places }.
   *[named] { $player } plays { $cell }, and threatens { $places }.
}
step-sets-the-plan = { $player ->
    [you] You play { $cell }. Now the marks show who gets each cell.
   *[named] { $player } plays { $cell }. Now the marks show who gets each cell.
}
step-answers = { $player ->
    [you] You answer on { $cell }.
   *[named] { $player } answers on { $cell }.
}
step-makes-four = { $player ->
    [you] You make four on { $cell }.
   *[named] { $player } makes four on { $cell }.
}
step-blocks = { $player ->
    [you] You block { $cell }.
   *[named] { $player } blocks { $cell }.
}
step-defends = { $player ->
    [you] You play { $cell }, which holds out as long as any move.
   *[named] { $player } plays { $cell }, which holds out as long as any move.
}
step-waits = { $player ->
    [you] Say that you play { $cell }.
   *[named] Say that { $player } plays { $cell }.
}
step-runs-out = { $player ->
    [you] You play { $cell }, and cannot put it off any longer.
   *[named] { $player } plays { $cell }, and cannot put it off any longer.
}
