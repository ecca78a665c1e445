### The main page, where games against the computer or on a shared screen are played.

column-is-full = Column { $column } is full. Choose another.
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
side-starts = { $side } begins.
you-are-color = { $side ->
    [red] You are red.
   *[yellow] You are yellow.
}
score-two-players = Red { $won } · Yellow { $lost } · Drawn { $drawn }
score-vs-computer = You { $won } · { $opponent } { $lost } · Drawn { $drawn }
game-left-unfinished = You left a game unfinished.
restore = Bring it back
applies-next-game = That applies from your next game.
computer-move-failed = The computer could not make its move. Check your connection.
try-again = Try again
engine-load-failed = Part of Fourfall could not be downloaded. Check your connection.
solver-unavailable = There is no answer, because a download failed.
game-is-saved = This game is saved after every move.
game-is-not-saved = This game lasts only while the page is open.
offline-ready = Fourfall is ready to use offline.
offline-preparing = Getting ready for offline use…
offline-interrupted = Fourfall is not ready to use offline yet, because a download failed. It will keep trying.
offline-unavailable = Fourfall cannot be kept for offline use here. That needs HTTPS, and a browser that allows it.
heading-play = Play four in a row
review-this-game = Review this game
why-that-move = Why that move?
new-game = New game
undo = Undo
redo = Redo
hint = Hint
order-first = First
order-second = Second
order-alternate = By turns
opponent = Opponent
turn-order-label = You play
opponent-synced = You’re now playing { $opponent }, your latest choice on any of your devices.
game-is-assisted = This game is assisted, so it counts apart.
start-over = Start afresh
how-to-play = Choose a column. Four in a row wins: across, up or diagonally.
review = Review
ladder = Ladder
invite = Invite
ladder-list-heading = The ladder, from the weakest up
ladder-play-opponent = { $done ->
    [yes] Play { $name }, whom you have beaten
   *[no] Play { $name }
}
score-compact = { $won } – { $lost }
