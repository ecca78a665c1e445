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
sample-defence-one-disc = Disc 1 is just one of the longest defences.
sample-defence-discs = Discs 1 to { $number } show just one of the longest defences.
first-winning-move = { $player ->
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
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Play { $cell_list }, which forces a block, and then { $cell }.
       *[other] Play { $cell_list }, forcing a block each time, and then { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } plays { $cell_list }, which forces a block, and then { $cell }.
       *[other] { $player } plays { $cell_list }, forcing a block each time, and then { $cell }.
    }
}
makes-double-threat = That threatens both { $cell } and { $second_cell }, and only one can be blocked.
makes-stacked-threats = That threatens { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
has-double-threat = { $player ->
    [you] You threaten both { $cell } and { $second_cell }, and only one can be blocked.
   *[named] { $player } threatens both { $cell } and { $second_cell }, and only one can be blocked.
}
has-stacked-threats = { $player ->
    [you] You threaten { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
   *[named] { $player } threatens { $cell } and, right above it, { $second_cell }. Blocking the first opens the second.
}

## Wins by zugzwang: the loser runs out of safe moves. $pairs lists pairs of cells, such as c6–g2.
## Both cells of a pair are marked with the same letter.
follow-up = { $player ->
    [you] From there, answer every disc on top of it.
   *[named] From there, { $player } answers every disc on top of it.
}
follow-up-with-pairs = { $player ->
    [you] From there, answer every disc on top of it, or on the matching letter ({ $pairs }).
   *[named] From there, { $player } answers every disc on top of it, or on the matching letter ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Play { $cell }, and then answer every disc on top of it.
   *[named] { $player } plays { $cell }, and then answers every disc on top of it.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Play { $cell }, and then answer every disc on top of it, or on the matching letter ({ $pairs }).
   *[named] { $player } plays { $cell }, and then answers every disc on top of it, or on the matching letter ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end you have no move left but { $second_cell }.
       *[no] The threat on { $cell } is on an even row, and in the end you have no move left but { $second_cell }.
    }
   *[named] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end { $other_player } has no move left but { $second_cell }.
       *[no] The threat on { $cell } is on an even row, and in the end { $other_player } has no move left but { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end you have to play under that star or another.
       *[no] The threat on { $cell } is on an even row, and in the end you have to play under that star or another.
    }
   *[named] { $odd ->
        [yes] The threat on { $cell } is on an odd row, and in the end { $other_player } has to play under that star or another.
       *[no] The threat on { $cell } is on an even row, and in the end { $other_player } has to play under that star or another.
    }
}
follow-up-makes-four = That takes the even rows as the board fills, and with them the four on { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Any four of yours would come too late.
   *[named] Any four of { $other_player }’s would come too late.
}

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
    [you] { $side ->
        [red] Your threats ({ $cell_list }) are on even rows, so running out of moves never makes { $other_player } play under one.
       *[yellow] Your threats ({ $cell_list }) are on odd rows of one column, so running out of moves never makes { $other_player } play under one.
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] { $player }’s threats ({ $cell_list }) are on even rows, so running out of moves never makes you play under one.
           *[yellow] { $player }’s threats ({ $cell_list }) are on odd rows of one column, so running out of moves never makes you play under one.
        }
       *[named] { $side ->
            [red] { $player }’s threats ({ $cell_list }) are on even rows, so running out of moves never makes { $other_player } play under one.
           *[yellow] { $player }’s threats ({ $cell_list }) are on odd rows of one column, so running out of moves never makes { $other_player } play under one.
        }
    }
}
threats-defensible = { $player ->
    [you] You threaten { $cell_list }, but there is a defence.
   *[named] { $player } threatens { $cell_list }, but there is a defence.
}

## Screen reader descriptions of the picture.
numbered-disc = Disc { $number }: { $side } on { $cell }.
side-gets-cells = { $player ->
    [you] You get { $cells }.
   *[named] { $player } gets { $cells }.
}
marked-four = A four is marked on { $cells }.

## Playing back an explanation, move by move. $player is the side that has just moved.
playback-start = Watch it
playback-long-win = This win is a long way off. You can watch one way that it may go.
playback-intro = Here is one way for it to go.
playback-plays = { $player ->
    [you] You play { $cell }.
   *[named] { $player } plays { $cell }.
}
playback-threatens = { $player ->
    [you] You play { $cell }, and threaten { $cell_list }.
   *[named] { $player } plays { $cell }, and threatens { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] You play { $cell }. Now the marks show who gets each cell.
   *[named] { $player } plays { $cell }. Now the marks show who gets each cell.
}
playback-replies = { $player ->
    [you] You answer on { $cell }.
   *[named] { $player } answers on { $cell }.
}
playback-makes-four = { $player ->
    [you] You make four on { $cell }.
   *[named] { $player } makes four on { $cell }.
}
playback-blocks = { $player ->
    [you] You block { $cell }.
   *[named] { $player } blocks { $cell }.
}
playback-defends = { $player ->
    [you] You play { $cell }, which holds out as long as any move.
   *[named] { $player } plays { $cell }, which holds out as long as any move.
}
playback-waiting-move = { $player ->
    [you] Say that you play { $cell }.
   *[named] Say that { $player } plays { $cell }.
}
playback-zugzwang = { $player ->
    [you] You play { $cell }, and cannot put it off any longer.
   *[named] { $player } plays { $cell }, and cannot put it off any longer.
}
