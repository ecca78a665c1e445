### The text of the strategy lessons. The notes at the top of tactics.ftl apply here too.

odd-and-even = Odd and even threats
odd-and-even-about = Why the row of a threat decides the game.
odd-and-even-even = Careful players fill the board, and nobody may pass. Red moves first, so in the last column Red gets the odd rows, 1, 3 and 5, and Yellow the even ones. Yellow’s threat is on row 6, an even row, and wins.
odd-and-even-marks = Here’s the proof. The marks say who will get each empty cell: a small ring for Red, a diamond for Yellow. The star makes four, and the cross is the cell under it, which Red has to play.
odd-and-even-odd = So Red wants a threat on an odd row. This one is on row 5. When the other moves are used up, Yellow has to play right under it.
odd-and-even-red = Make a threat on an odd row: one that will win in the end.
odd-and-even-red-hint = Make a three whose fourth cell is on row 3 or row 5.
odd-and-even-yellow = Make a threat on an even row: one that will win in the end.
odd-and-even-yellow-hint = Make a three whose fourth cell is on row 2, 4 or 6.
odd-and-even-play = Play this game to its end. Make an odd threat, and then wait for Yellow to run out of moves.
odd-and-even-play-hint = Once you have the threat, answer each of Yellow’s discs on top of it. Never play under your own threat: Yellow would block it.

follow-up = Following up
follow-up-about = Play on top, and take every even row.
follow-up-show = To follow up is to play on top of each of their discs. If every column has an even number of empty cells, that gets you all the even rows. Here it gives Yellow a four, and Red none.
follow-up-level = Make the move after which you can win just by following up.
follow-up-level-hint = Count the empty cells in each column. Play where the number is odd.
follow-up-twins = If two columns have an odd number of empty cells, pair up their lowest ones. They are marked with the same letter: when Red takes one, Yellow takes the other. After that, following up works again.
follow-up-pair = Three columns have an odd number of empty cells. Play in one, so that you can pair up the other two and win.
follow-up-pair-hint = Your four will be on the top row. Which of those three columns does it need now?
follow-up-play = Play this game to its end, by following up.
follow-up-play-hint = First leave an even number of empty cells in every column. Then play on top of each of Red’s discs.

zugzwang-first = Zugzwang as first player
zugzwang-first-about = Win with Red, by leaving Yellow no safe move.
zugzwang-first-show = To have to move when every move loses is called zugzwang. Red’s odd threat closes column 6 to Yellow, whose own threat above it comes too late. Red only has to keep a safe move for as long as Yellow does.
zugzwang-first-wait = You have your odd threat. Find the one move that leads to zugzwang.
zugzwang-first-wait-hint = Never play right under your own threat. Look for the move after which you can follow up.
zugzwang-first-build = Start early. Make an odd threat that Yellow can never get rid of.
zugzwang-first-build-hint = Your discs in the middle columns can make a line through row 3 or row 5.
zugzwang-first-play = Play this game to its end, and put Yellow in zugzwang.
zugzwang-first-play-hint = Make an odd threat. Then follow up, and stay out from under it.

zugzwang-second = Zugzwang as second player
zugzwang-second-about = Win with Yellow, by leaving Red no safe move.
zugzwang-second-show = Yellow needs an even threat, and no odd threat of Red’s in the way. Red’s threat in column 2 is even, so by following up Yellow simply gets that cell. In the end Red has to play under the marked one.
zugzwang-second-wait = You have your even threat. Find the one move that leads to zugzwang.
zugzwang-second-wait-hint = Leave an even number of empty cells in every column, so that you can follow up.
zugzwang-second-build = Make an even threat, before Red makes an odd one.
zugzwang-second-build-hint = Look along rows 2 and 4, and at the diagonals that end on them.
zugzwang-second-play = Play this game to its end, and put Red in zugzwang.
zugzwang-second-play-hint = Make an even threat. Then follow up.

opening = The opening
opening-about = The first few moves, for both sides.
opening-show = The first moves are called the opening. A computer has worked out every one of them: over each column is how the game ends if nobody slips again. Only the centre wins, because the most lines run through it.
opening-first = Make the first move of the game, and keep the win.
opening-first-hint = There is one column that every four across, and every diagonal, has to pass through.
opening-second = Yellow has played on top of you. Only one move keeps the win.
opening-second-hint = Row 3 is odd, and its middle cell is free.
opening-as-yellow = As Yellow, hope that Red begins away from the centre. After a start at the edge, it is Yellow who can win.
opening-hold = Red has begun beside the centre. Keep the draw.
opening-hold-hint = When in doubt, stay near the middle.
opening-greedy = Red has left the centre to go for a quick trick. Now you can win, if you deal with it.
opening-greedy-hint = Remember the open three.
opening-beside = Yellow has left the centre. Keep the win.
opening-beside-hint = Go on taking the cells that have the most lines through them.
opening-play = Yellow has opened badly. Play this game to its end.
opening-play-hint = Build in the middle, and look for a run of threats at every move.

perfect = Winning a won game
perfect-about = Finish it off against Perfect.
perfect-show = Perfect is the opponent that never slips, but even it cannot save a lost game. At each move ask: can I make four? Must I block? Has either side a run of threats? If not, play for zugzwang, as Red does here.
perfect-play = This game is won. Win it against Perfect.
perfect-play-hint = Find every threat on the board, and see whose row it is on.
perfect-last = A long one, with room to go wrong. Win it against Perfect.
perfect-last-hint = Build an odd threat, and do not let Yellow put an even one under it.

expert = Beating Expert
expert-about = Plan further ahead than it can see.
expert-show = Expert sees every win and loss within nine moves of its own, so no trick will catch it. Beat it with a plan that takes longer: hold the centre, build a threat on your own kind of row, and wait.
expert-play = This position came from a game against Expert, which has gone wrong. Win it, against the best defence.
expert-play-hint = Work towards a threat on row 3 or row 5, and keep Yellow from making one below it.
expert-ahead = Now play Expert itself, with a head start. No move will be taken back.
expert-ahead-hint = Before each move, look at the cell above it, and at what Expert threatens.
expert-last = Now beat Expert, from the first move. Take as many games as you need.
expert-last-hint = Begin in the centre and hold on to it. Then go for an odd threat.
