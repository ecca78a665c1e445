### The text of the strategy lessons. The notes at the top of tactics.ftl apply here too.

odd-and-even = Odd and even threats
odd-and-even-about = Why a threat’s row decides the game.
odd-and-even-even = Yellow’s threat wins because it’s on row 6, an even row. Careful games fill the board, and you can’t pass. Red goes first, so in the last column Red gets the odd rows (1, 3, 5) and Yellow the even ones.
odd-and-even-marks = Here’s why. The marks show who’ll get each empty cell: small rings for Red, diamonds for Yellow. Red ends up having to play on the cross, and Yellow makes four on the star above.
odd-and-even-odd = So Red wants a threat on an odd row. This one’s on row 5. When the other moves run out, Yellow has to play right under it.
odd-and-even-red = Make a threat on an odd row that’ll win in the end.
odd-and-even-red-hint = Make three in a line, with the gap on row 3 or row 5.
odd-and-even-yellow = Make a threat on an even row that’ll win in the end.
odd-and-even-yellow-hint = Make three in a line, with the gap on row 2, 4 or 6.
odd-and-even-play = Finish this game. Make an odd threat, then wait for Yellow to run out of safe moves.
odd-and-even-play-hint = Once you have the threat, play on top of each of Yellow’s discs. Don’t play under your own threat, or Yellow will block it.

follow-up = Following up
follow-up-about = Play on top and take every even row.
follow-up-show = Following up means always playing on top of their disc. If every column has an even number of empty cells, you get all the even rows. Here that gives Yellow a four, and Red nothing.
follow-up-level = Find the move that lets you win just by following up.
follow-up-level-hint = Count the empty cells in each column. Play where the number is odd.
follow-up-twins = What if two columns have an odd number of empty cells? Pair up the lowest cell in each, marked here with the same letter. When Red takes one, Yellow takes the other. Then following up works again.
follow-up-pair = Three columns have an odd number of empty cells. Play in one, so you can pair up the other two and win.
follow-up-pair-hint = Your four will be on the top row. Which of those three columns does it need now?
follow-up-play = Finish this game by following up.
follow-up-play-hint = First leave an even number of empty cells in every column. Then play on top of each of Red’s discs.

zugzwang-first = Zugzwang as first player
zugzwang-first-about = Win as Red by leaving Yellow no safe move.
zugzwang-first-show = Zugzwang is when you have to move, but every move loses. Red’s odd threat keeps Yellow out of column 6, and Yellow’s threat above it comes too late. Red just needs Yellow to run out of safe moves first.
zugzwang-first-wait = You have your odd threat. Find the one move that leads to zugzwang.
zugzwang-first-wait-hint = Don’t play right under your own threat. Look for the move that lets you follow up.
zugzwang-first-build = Start early. Make an odd threat that Yellow can never get rid of.
zugzwang-first-build-hint = Your discs in the middle columns can make a line through row 3 or row 5.
zugzwang-first-play = Finish this game by putting Yellow in zugzwang.
zugzwang-first-play-hint = Make an odd threat. Then follow up, and don’t play under it.

zugzwang-second = Zugzwang as second player
zugzwang-second-about = Win as Yellow by leaving Red no safe move.
zugzwang-second-show = Yellow needs an even threat, with no odd threat from Red in the way. Red’s threat in column 2 is even, so Yellow gets that cell just by following up. In the end, Red has to play under the marked one.
zugzwang-second-wait = You have your even threat. Find the one move that leads to zugzwang.
zugzwang-second-wait-hint = Leave an even number of empty cells in every column, so you can follow up.
zugzwang-second-build = Make an even threat before Red makes an odd one.
zugzwang-second-build-hint = Look along rows 2 and 4, and at the diagonals that end on them.
zugzwang-second-play = Finish this game by putting Red in zugzwang.
zugzwang-second-play-hint = Make an even threat. Then follow up.

opening = The opening
opening-about = The first few moves, for both sides.
opening-show = Start in the centre! It’s the only first move that wins, because the most lines run through it. The first few moves are called the opening. Above each column is how the game ends with perfect play.
opening-first = You go first. Which move leads to a win?
opening-first-hint = Every four across and every diagonal has to pass through one column. Which one?
opening-second = Yellow played on top of you. Only one move keeps the win.
opening-second-hint = Row 3 is odd, and its middle cell is free.
opening-as-yellow = As Yellow, hope Red starts away from the centre. If Red starts at the edge, you can win.
opening-hold = Red started next to the centre. Hold the draw.
opening-hold-hint = When in doubt, stay near the middle.
opening-greedy = Red left the centre to try a quick trick. Deal with it and you can win.
opening-greedy-hint = Remember the open three.
opening-beside = Yellow left the centre. Keep your win.
opening-beside-hint = Keep taking the cells with the most lines through them.
opening-play = Yellow got off to a bad start. Finish this game.
opening-play-hint = Build in the middle, and keep an eye out for a run of threats.

perfect = Winning a won game
perfect-about = Finish it off against Perfect.
perfect-show = Perfect never makes a mistake, but even it can’t save a lost game. On each move, ask: can I make four? Do I need to block? Does anyone have a run of threats? If not, play for zugzwang, like Red here.
perfect-play = You’re winning. Now finish off Perfect.
perfect-play-hint = Find every threat on the board. Is its row odd or even?
perfect-last = This one’s long, with room to go wrong. Beat Perfect.
perfect-last-hint = Build an odd threat, and don’t let Yellow get an even one under it.

expert = Beating Expert
expert-about = Plan further ahead than it can see.
expert-show = Tricks won’t fool Expert: it sees every win and loss up to nine of its moves ahead. You need a longer plan. Hold the centre, build a threat on your kind of row, and wait.
expert-play = Expert made a mistake in this game. Now win it against the best defence.
expert-play-hint = Aim for a threat on row 3 or row 5, and don’t let Yellow make one below it.
expert-ahead = Now take on Expert, with a head start. No take-backs this time.
expert-ahead-hint = Before each move, check the cell above it and look for Expert’s threats.
expert-last = Now beat Expert from the first move. Take as many tries as you need.
expert-last-hint = Start in the centre and hold on to it. Then go for an odd threat.
