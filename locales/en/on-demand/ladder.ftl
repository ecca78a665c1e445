## The rating.
your-rating = Rating { $rating }
rating-rose = Rating { $rating } (+{ $change })
rating-fell = Rating { $rating } (−{ $change })
no-rating-yet = To get your rating, finish a game against the computer with no undo, hint or outcomes shown.

## The list.
play-next = Play next
play-suggested = Play next: { $name }
beaten = You have beaten this one.
about-the-ladder = They are all computer characters, and none is locked. The numbers are their ratings, from games against each other. A tick is a win of yours without help.

## The end of a game.
game-was-assisted = This game was assisted, so it counts apart.
next-level = Next level: { $opponent }
easier-opponent = Try someone easier: { $opponent }
play-chosen = Play { $name }
rematch = Rematch
shared-win = I beat { $opponent } at Fourfall!
shared-loss = { $opponent } beat me at Fourfall.
shared-draw = I drew with { $opponent } at Fourfall.
shared-side-won = { $side } won our game of Fourfall!
shared-two-drew = We drew our game of Fourfall.
