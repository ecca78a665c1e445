### The main page, where games against the computer or on a shared screen are played.

column-is-full = Column { $column } is full. Try another.
your-turn = Your turn.
side-turn = { $side }’s turn.
opponent-thinking = { $opponent } is thinking…
game-drawn = It’s a draw.
you-win = You win!
side-wins = { $side } wins!
opponent-wins = { $opponent } wins!
you-played = You played column { $column }.
side-played = { $side } played column { $column }.
opponent-played = { $opponent } played column { $column }.
side-starts = { $side } goes first.
you-are-color = { $side ->
    [red] You’re red.
   *[yellow] You’re yellow.
}
score-vs-computer = You { $won } · { $opponent } { $lost } · Draws { $drawn }
game-left-unfinished = That game wasn’t finished.
restore = Bring it back
applies-next-game = That starts with your next game.
computer-move-failed = The computer couldn’t move. Check your connection.
try-again = Try again
engine-load-failed = Part of Fourfall didn’t download. Check your connection.
solver-unavailable = No answer yet, because a download failed.
game-is-saved = Your game is saved after every move.
game-is-not-saved = This game will be lost when you close the page.
offline-ready = Fourfall is ready to use offline.
offline-preparing = Getting ready for offline use…
offline-interrupted = Not ready to use offline yet: a download failed. Fourfall will keep trying.
offline-unavailable = Offline play isn’t available here. It needs HTTPS, and a browser that allows it.
heading-play = Play four in a row
review-this-game = Review this game
why-that-move = Why that move?
new-game = New game
undo = Undo
redo = Redo
hint = Hint
order-first = First
order-second = Second
order-alternate = Alternate
opponent = Opponent
turn-order-label = You play
opponent-synced = You’re now playing { $opponent }, your latest choice on any of your devices.
game-is-assisted = This game isn’t rated now.
start-over = Start over
how-to-play = Pick a column. Four in a row wins: across, up or diagonally.
review = Review
ladder = Ladder
invite = Invite
score-compact = { $won } – { $lost }
today = Today

## The two groups of computer players: the ten levels and Perfect, and the four original ones.
ladder-group = The ladder
classics-group = The classics
