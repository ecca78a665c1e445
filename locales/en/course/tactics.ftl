### The text of the tactics lessons.

## A lesson has a name (`NAME`) and a one-line description (`NAME-about`). Each exercise has a hint
## (`KEY-hint`). Use only the game terms that this lesson or an earlier one has introduced.
four = Four in a row
four-about = Make four, and block your opponent.
four-show = Get four in a line and you win. You take turns dropping a disc into a column, and it falls to the lowest empty cell. Here, Red would win on the star.
four-across = Make four in a row. Pick a column to drop your disc.
four-across-hint = You have three side by side. Which end is free?
four-up = Four straight up counts too. Make four.
four-up-hint = Look for three of yours in one column.
four-threat = A threat is an empty cell that would complete a four. Red has one here, marked with a ring. Yellow has to block it by playing there first.
four-block = Red has a threat. Block it.
four-block-hint = The gap can be in the middle of a line.
four-block-again = Now Yellow has a threat. Find it and block it.
four-block-again-hint = Look up and down as well as across.
four-first = You both have a threat, and it’s your move. Can you do better than blocking?
four-first-hint = Before you block, always check if you can make four.
four-play = Finish this game. Block when you have to, and make four as soon as you can.
four-play-hint = Before each move, ask: can I make four? If not, can they?

diagonals = Diagonals
diagonals-about = Spot the lines most people miss.
diagonals-show = A four can also climb left or right, like a staircase. Red’s starts in the corner and just needs the star.
diagonals-make = Make four on a diagonal.
diagonals-make-hint = From each cell you can play, look down to the left and down to the right.
diagonals-gap = This time the gap is inside the diagonal. Make four.
diagonals-gap-hint = Find three of yours on one diagonal, with a gap between them.
diagonals-block = Your opponent has a threat on a diagonal. Block it.
diagonals-block-hint = Check each cell you can play. Follow both diagonals from it and count their discs.
diagonals-play = Finish this game. Watch the diagonals, theirs and yours.
diagonals-play-hint = Block their diagonal first. Then see where your own discs line up.

open-three = The open three
open-three-about = Three in a row that can’t be blocked.
open-three-show = An open three is three in a row with both ends free. Red threatens both stars. Yellow can only block one, so Red wins on the other.
open-three-make = Make an open three, then make four.
open-three-make-hint = Add a third disc to your two, and keep both ends free.
open-three-higher = It works higher up too, if both ends have a disc under them. Make an open three and win.
open-three-higher-hint = Look along the second row.
open-three-anywhere = An open three can be diagonal too. Find one and win.
open-three-anywhere-hint = You need to be able to play at both ends right away.
open-three-warning = Once there’s an open three, it’s too late to block. Step in a move earlier, when you see two with room on both sides. Yellow didn’t, and disc 1 makes the three.
open-three-stop = Red has two in a row, with room around them. Stop the open three.
open-three-stop-hint = Play in the same row, close to Red’s two.
open-three-stop-gap = Red’s two have a gap between them, but it’s the same danger. Stop it.
open-three-stop-gap-hint = Look along the second row. Where would Red like to play next?
open-three-play = Finish this game. Only one move wins.
open-three-play-hint = Look for two of yours in a line, with room for three more.

double-threat = The double threat
double-threat-about = One disc, two ways to win.
double-threat-show = A double threat is two threats you could play next. An open three is one kind, but they can be on different lines too. Red’s last disc made a threat on each star.
double-threat-gap = Make two threats with one disc, then make four.
double-threat-gap-hint = Both threats can be on the bottom row.
double-threat-make = Make a double threat and win.
double-threat-make-hint = Look for a cell where two of your lines cross. Each needs two discs in it already.
double-threat-stop = Your opponent is one move from a double threat. Stop it.
double-threat-stop-hint = Find the cell where two of their lines cross. Take it, or spoil one of the lines.
double-threat-play = Finish this game. Only one move wins.
double-threat-play-hint = Try each column in your head. How many threats would it make?

stacked-threats = Stacked threats and the 7
stacked-threats-about = One threat on top of another.
stacked-threats-show = Stacked threats sit one right on top of the other. Red has to block the lower star, and that lets Yellow win on the upper one.
stacked-threats-make = One disc can make two stacked threats. Find it and win.
stacked-threats-make-hint = Add to your two on the second row. Pick the end that also makes three on a diagonal.
stacked-threats-seven = See the 7? It’s three across, with a diagonal down from one end. Disc 1 finishes it, and its two lines end on the stars. It works mirrored and upside down too.
stacked-threats-make-seven = Finish the 7 and win.
stacked-threats-make-seven-hint = One disc makes three across and three on the diagonal.
stacked-threats-stop = Red is one move from stacked threats. Stop it.
stacked-threats-stop-hint = Find the move that would give Red two threes at once, and spoil it.
stacked-threats-play = Finish this game. Only one move wins.
stacked-threats-play-hint = Look for a cell that makes three across and three on a diagonal.

under = Never under a threat
under-about = Know which columns to leave alone.
under-show = The ring marks Red’s threat. Red can’t play there until the cell under it is filled. It’s Yellow’s move.
under-punished = Yellow played under the threat, and now Red wins on top. So before you drop a disc, look at the cell above it.
under-take = Yellow just played under your threat. Take the win.
under-take-hint = Look at the cell above Yellow’s last disc.
under-avoid = One column loses right away. Play any other.
under-avoid-hint = Find three of theirs in a line, and the empty cell that would make four.
under-avoid-two = Now two columns lose right away. Play it safe.
under-avoid-two-hint = Their three has an empty cell at each end. Don’t play under either.
under-play = Finish this game. One column is a trap, and another wins.
under-play-hint = First rule out the column under their threat. Then look for a double threat.

forcing-runs = Runs of threats
forcing-runs-about = Choose your opponent’s moves for them.
forcing-runs-show = A threat forces a block, so you know their next move. In a run, you keep making threats until you get two at once. Follow the numbers: 1 threatens, 2 has to block, and 3 threatens both stars.
forcing-runs-one = Force one block, then make two threats.
forcing-runs-one-hint = Try each threat you can make. Which cell does their block let you reach?
forcing-runs-two = This run is longer. Force two blocks, then make two threats.
forcing-runs-two-hint = Make a threat with every move. Their block often gives you something to build on.
forcing-runs-stop = Yellow has a run of threats ready. Break it up.
forcing-runs-stop-hint = See where Yellow could make a threat next, and spoil that line.
forcing-runs-play = Finish this game. Keep making threats, so Red never gets a free move.
forcing-runs-play-hint = Start with a threat where the block helps you. Look again after each reply.
