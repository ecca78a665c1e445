### The text of the lessons on the middle of the game. The notes at the top of tactics.ftl apply here too.

build-odd = Building an odd threat
build-odd-about = Red’s way from the opening to a won game.
build-odd-show = An odd threat has to be built. Pick a line that runs along an odd row, or a diagonal that crosses one, and take its cells one at a time. Red has two of this line on row 3.
build-odd-second = Put a second disc into a line along row 3.
build-odd-second-hint = Every line along a row needs the centre column.
build-odd-diagonal = Diagonals work too. Red has three of this one, and the missing cell is on row 3. From now on, Yellow can never safely play under it.
build-odd-third = You have two discs on a good diagonal. Make an odd threat.
build-odd-third-hint = Follow your diagonal up to the right. Where does it cross row 5?
build-odd-choose = More than one move makes a three here. Make an odd threat.
build-odd-choose-hint = For each three that you could make, see which row its empty cell is on.
build-odd-guard = You have your odd threat. Now don’t let Yellow put a threat below it.
build-odd-guard-hint = Find Yellow’s diagonal through the cell under your threat, and block it.
build-odd-play = Play this game to its end. Make an odd threat, guard it, and wait.
build-odd-play-hint = Once you have the threat, stay out from under it, and block lines that end below it.

take-even = Taking the even rows
take-even-about = Yellow’s plan: even rows, and no odd threat for Red.
take-even-show = As Yellow you want the even rows. Whenever Red plays on an odd row, the cell on top is yours to take. Yellow has just taken row 4 in the centre, which every line along that row needs.
take-even-top = Red has just played on row 3. Take the even cell that it opened.
take-even-top-hint = It starts a line along row 4, and spoils one of Red’s diagonals too.
take-even-make = Now use what you’ve built. Make an even threat.
take-even-make-hint = Look for a diagonal whose last cell is on row 4.
take-even-danger = The other half of your job is to spoil Red’s odd threat. Red has two discs on this diagonal. A third would leave the last cell on row 3, in mid-air, where you can’t block it. So block while there are only two.
take-even-spoil = Red is one disc away from an odd threat. Spoil it.
take-even-spoil-hint = Find a diagonal with two red discs and none of yours. Take the cell that Red can play next.
take-even-below = Too late to block: Red has an odd threat. But the lower threat in a column comes first. Make an even threat below it.
take-even-below-hint = Look along row 2.
take-even-play = Play this game to its end. Make an even threat, and don’t let Red make an odd one.
take-even-play-hint = Answer on top when you can, and block Red’s lines while they have two discs.
