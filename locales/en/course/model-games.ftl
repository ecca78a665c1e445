### The model games. A game has a name (`NAME`) and a one-line description (`NAME-about`). Each other
### text is a note on a move that has just been played, and the board outlines the lines that it mentions.

game-first-move = Start in the centre. It’s the only first move that wins.
game-row-three = Row 3 is Red’s kind of row, and every line along it needs this cell.

two-threats = Two waiting threats
two-threats-about = Red builds an odd threat, adds a second threat, and waits.
two-threats-diagonals = Playing on top starts two diagonals at once.
two-threats-row-five = Row 5 is odd too. This disc adds to a diagonal down to the left, which crosses row 3.
two-threats-corner = One disc, two jobs: it blocks Yellow’s long diagonal and opens the cell above for Red’s.
two-threats-odd = Here’s the odd threat, on row 3. Yellow can never safely play under it.
two-threats-too-late = Yellow has a threat in the same column, on row 4. It’s above Red’s, so it comes too late. Red just answers on top.
two-threats-second = A second threat keeps Yellow out of column 5 too. Safe moves are running out.
two-threats-zugzwang = Red has taken the last safe cell, so Yellow has to play under a threat. That’s zugzwang.

lower-threat = The lower threat wins
lower-threat-about = Red’s three on row 3 beats Yellow’s three on row 4.
lower-threat-spread = Yellow played next to the centre. Red spreads along the bottom to have something to build on.
lower-threat-take = Yellow has filled row 2, so Red takes row 3 on top of it.
lower-threat-second = A second disc on row 3, and the only move that wins. Now whoever plays in the centre opens the cell between them.
lower-threat-guard = Yellow was one disc away from a threat on the very cell Red needs. Red blocks that diagonal first.
lower-threat-three = Three on row 3, with an odd threat at each end.
lower-threat-above = Yellow’s three on row 4 looks just as good. But its threats sit above Red’s, and the lower threat comes first.
lower-threat-enough = This gives up the threat in column 6, but blocks Yellow’s line on row 2. One odd threat is enough.
lower-threat-zugzwang = Only column 2 is left, and Yellow has to play under the threat.

quick-stack = A quick stack
quick-stack-about = Red turns a harmless threat into a win in eleven moves.
quick-stack-crossing = The only move that wins. Red’s diagonals cross in this cell.
quick-stack-even = A threat on row 2. That’s Yellow’s kind of row, so it won’t win by itself. But a second threat on top would.
quick-stack-block = Yellow had two discs on the long diagonal. Red blocks it before there are three.
quick-stack-force = This threat forces a block, so Red gets a second disc on row 3 for free.
quick-stack-stacked = Now Red has two threats in column 3, one on top of the other.
quick-stack-under = With stacked threats, Red can play underneath. Yellow has to block the lower one, and Red wins on top.

undercut = Getting underneath
undercut-about = Yellow beats an odd threat by making a lower one.
undercut-patience = Yellow can’t force a win after a centre start. Take row 2 and wait for a mistake.
undercut-slip = There’s the mistake: Red went for a quick open three. Yellow blocks it, and now Yellow can win.
undercut-centre = Yellow’s best cell is the centre of row 4. Every line along that row needs it.
undercut-block = The only move that wins. It blocks Red’s diagonal, and the bottom row too.
undercut-race = Yellow has an even threat, on row 4. But Red has an odd one on row 5, and that usually beats an even threat in another column.
undercut-below = The key move: a threat on row 2, below Red’s in column 6. Now Red will never get there.
undercut-wait = From here, Yellow just answers each move and avoids playing under either threat.
undercut-zugzwang = With no safe cell left, Red has to play under a threat.

wrong-row = A threat on the wrong row
wrong-row-about = Yellow ignores Red’s even threat and wins on row 4.
wrong-row-level = Red started beside the centre, so best play draws. Yellow takes row 2.
wrong-row-two = Red has two in a row with room on both sides. Block now, before it’s an open three.
wrong-row-slip = Red’s threat was a mistake. It was easy to block, and now Yellow can win.
wrong-row-spoil = Red had two discs on a diagonal that crosses row 3. Playing on top spoils it and takes row 4.
wrong-row-ignore = Red’s threat is on row 2, so Yellow will get that cell by answering on top. Yellow ignores it and builds along row 4.
wrong-row-even = The block makes an even threat too. Now Yellow just waits.
wrong-row-nothing = Red’s even threat came to nothing. Red had to play under it, and Yellow blocks.

edge-start = Punishing a bad start
edge-start-about = Red opens near the edge, and Yellow follows up to the end.
edge-start-reply = Red started near the edge, and that loses. Only one reply wins: next to Red’s disc, towards the centre.
edge-start-top = Playing on top is the only move that wins. It stops Red taking over this column.
edge-start-wait = Yellow keeps answering on top. That gives nothing away, and quietly builds a line on row 3.
edge-start-block = Playing on top does another job here: it blocks Red’s line along row 2.
edge-start-threats = Both sides threaten row 2 in the centre, so whoever plays in that column first loses. Yellow has counted: Red runs out of moves first.
edge-start-zugzwang = Only the centre is left, and it’s Red’s move.
