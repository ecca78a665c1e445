### The text of the tactics lessons.

## A lesson has a name (`NAME`) and a one-line description (`NAME-about`). Each exercise has a hint
## (`KEY-hint`). Use only the game terms that this lesson or an earlier one has introduced.
four = Four in a row
four-about = Make four, and block the other side.
four-show = Two sides take turns to drop a disc into a column, where it falls to the lowest empty cell. The first to get four in a line wins. Here Red would win on the star.
four-across = Make four in a row. Choose a column to drop your disc.
four-across-hint = You have three side by side. Which end is free?
four-up = Four on top of each other count too. Make four.
four-up-hint = Look for three of yours in one column.
four-threat = An empty cell that would give a side four is called a threat. Red has one, with a ring on it. Yellow has to block it, by playing there first.
four-block = Red has a threat. Block it.
four-block-hint = A line can have its gap in the middle.
four-block-again = Now Yellow has a threat. Find it, and block it.
four-block-again-hint = Look up the columns as well as across.
four-first = Both sides have a threat, and it is your move. Is there anything better than blocking?
four-first-hint = Always look for a four of your own before you block.
four-play = Play this game to its end. Block what you must, and make four as soon as you can.
four-play-hint = Before each move, ask: can I make four? If not, can they?

diagonals = Diagonals
diagonals-about = See the lines that most people miss.
diagonals-show = A four can also climb like a staircase, to the left or to the right. Red’s starts in the corner, and needs only the star.
diagonals-make = Make four on a diagonal.
diagonals-make-hint = From each cell that you can play, look down to the left, and down to the right.
diagonals-gap = This time the gap is inside the diagonal. Make four.
diagonals-gap-hint = Find three of yours on one slope, with an empty cell between them.
diagonals-block = The other side has a threat on a diagonal. Block it.
diagonals-block-hint = Go through the cells that can be played. From each, follow both diagonals and count their discs.
diagonals-play = Play this game to its end. Watch the diagonals, theirs and yours.
diagonals-play-hint = Block their diagonal first. After that, see where your own discs line up.

open-three = The open three
open-three-about = Three in a row that cannot be blocked.
open-three-show = Three in a row with both ends free is an open three. Red threatens both stars. Yellow can block only one, so Red wins on the other.
open-three-make = Make an open three, and then make four.
open-three-make-hint = Add a third disc to your two, so that both ends stay free.
open-three-higher = It works on higher rows too, if both ends have something to rest on. Make an open three, and win.
open-three-higher-hint = Look along the second row.
open-three-anywhere = A diagonal can be an open three as well. Find one, and win.
open-three-anywhere-hint = Both ends must be cells that can be played at once.
open-three-warning = Against an open three, it is too late to block. The time to act is a move earlier, when there are two with room on both sides. Here Yellow did not, and disc 1 makes the three.
open-three-stop = Red has two in a row, with room around them. Stop the open three.
open-three-stop-hint = Play in the same row, close to the two.
open-three-stop-gap = Red’s two have a gap between them, but the danger is the same. Stop it.
open-three-stop-gap-hint = Look along the second row. Where would Red like to play next?
open-three-play = Play this game to its end. Only one move wins.
open-three-play-hint = Look for two of yours in a line, with room for three more.

double-threat = The double threat
double-threat-about = One disc, two ways to win.
double-threat-show = Two threats that can both be played next are a double threat. The open three is one kind, but the lines can be different ones. Red’s last disc made a threat on each star.
double-threat-gap = Make two threats with one disc, and then make four.
double-threat-gap-hint = Both threats can lie in the bottom row.
double-threat-make = Make a double threat, and win.
double-threat-make-hint = Look for a cell where two of your lines cross, each with two discs in it already.
double-threat-stop = The other side is one move from a double threat. Stop it.
double-threat-stop-hint = Find the cell where two of their lines cross. Take it, or spoil one of the lines.
double-threat-play = Play this game to its end. Only one move wins.
double-threat-play-hint = Try each column in your head, and count the threats that it would make.

stacked-threats = Stacked threats and the 7
stacked-threats-about = One threat on top of another.
stacked-threats-show = Two threats in one column, one right above the other, are stacked. Red has to block the lower star, and that lets Yellow play on the upper one.
stacked-threats-make = One disc can make both threats of a stack. Find it, and win.
stacked-threats-make-hint = Add to your two on the second row, at the end where it makes a diagonal three as well.
stacked-threats-seven = Three across, and a diagonal down from one end, look like the figure 7. Here disc 1 finishes it, and its two lines end on the stars. It works mirrored and upside down too.
stacked-threats-make-seven = Finish the 7, and win.
stacked-threats-make-seven-hint = One disc makes both the three across and the three on the diagonal.
stacked-threats-stop = Red is one move from stacked threats. Stop it.
stacked-threats-stop-hint = Find the move that would give Red two threes at once, and get in its way.
stacked-threats-play = Play this game to its end. Only one move wins.
stacked-threats-play-hint = Look for a cell that makes a three across and a three on a diagonal.

under = Never under a threat
under-about = Know which columns to leave alone.
under-show = Red has a threat, with a ring on it, but can’t play there while the cell under it is empty. It’s Yellow’s move.
under-punished = Yellow played under the threat, and now Red wins on top. So before you drop a disc, look at the cell above it.
under-take = Yellow has just played under a threat of yours. Win.
under-take-hint = Look at the cell above Yellow’s last disc.
under-avoid = One column loses at once. Play in any other.
under-avoid-hint = Find three of theirs in one line, and the empty cell that would make it four.
under-avoid-two = Now two columns lose at once. Play a safe move.
under-avoid-two-hint = Their three has a free cell at each end. Keep out from under both.
under-play = Play this game to its end. One column is a trap, and another wins.
under-play-hint = First rule out the column under their threat. Then look for a double threat.

forcing-runs = Runs of threats
forcing-runs-about = Choose the other side’s moves for them.
forcing-runs-show = A threat forces a block, so you know their next move. In a run, you make threat after threat until two stand together. Follow the numbers: 1 threatens, 2 has to block, and 3 threatens both stars.
forcing-runs-one = Force one block, and then make two threats.
forcing-runs-one-hint = Try each threat that you can make. Which cell does the block let you reach?
forcing-runs-two = This run is longer. Force two blocks, and then make two threats.
forcing-runs-two-hint = Every move has to threaten four. A block is often the step that you need to stand on.
forcing-runs-stop = Yellow has a run of threats ready. Break it up.
forcing-runs-stop-hint = See where Yellow could make a threat next, and spoil that line.
forcing-runs-play = Play this game to its end. Keep threatening, and Red never gets a free move.
forcing-runs-play-hint = Begin with a threat whose block helps you, and look again after each reply.
