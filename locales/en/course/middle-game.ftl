### The text of the lessons on the middle of the game. The notes at the top of tactics.ftl apply here too.

build-odd = Building an odd threat
build-odd-about = Red’s plan, from the opening to a win.
build-odd-show = Odd threats take some building. Pick a line along an odd row, or a diagonal that crosses one, and take its cells one at a time. Red has two discs in this line on row 3.
build-odd-second = Add a second disc to a line along row 3.
build-odd-second-hint = Every line along a row needs the centre column.
build-odd-diagonal = Diagonals work too. Red has three discs on this one, and the gap is on row 3. From now on, Yellow can never safely play under it.
build-odd-third = You have two discs on a good diagonal. Make an odd threat.
build-odd-third-hint = Follow your diagonal up to the right. Where does it cross row 5?
build-odd-choose = There’s more than one way to make three. Make an odd threat.
build-odd-choose-hint = Look at each three you could make. Which row is its gap on?
build-odd-guard = You have your odd threat. Now don’t let Yellow get a threat below it.
build-odd-guard-hint = Find Yellow’s diagonal through the cell under your threat, and block it.
build-odd-play = Finish this game. Make an odd threat, guard it, and wait.
build-odd-play-hint = Once you have the threat, don’t play under it. Block any line that ends below it.

take-even = Taking the even rows
take-even-about = Yellow’s plan: even rows, and no odd threat for Red.
take-even-show = As Yellow, you want the even rows. Whenever Red plays on an odd row, you can take the cell on top. Yellow just took row 4 in the centre. Every line along that row needs that cell.
take-even-top = Red just played on row 3. Take the even cell that opens up.
take-even-top-hint = It starts a line along row 4, and spoils one of Red’s diagonals too.
take-even-make = Now use what you’ve built. Make an even threat.
take-even-make-hint = Look for a diagonal with its last cell on row 4.
take-even-danger = Your other job is to spoil Red’s odd threat. Red has two discs on this diagonal. A third would leave the gap on row 3, in mid-air, where you can’t block it. So block while there are only two.
take-even-spoil = Red is one disc away from an odd threat. Spoil it.
take-even-spoil-hint = Find a diagonal with two red discs and none of yours. Take the cell Red could play next.
take-even-below = It’s too late to block Red’s odd threat. But the lower threat in a column comes first. Make an even threat below it.
take-even-below-hint = Look along row 2.
take-even-play = Finish this game. Make an even threat, and don’t let Red make an odd one.
take-even-play-hint = Play on top when you can, and block Red’s lines while they have two discs.
