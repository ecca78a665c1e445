### The main page, where games against the computer or on a shared screen are played.

column-is-full = Column { $column } is full. Choose another.
your-turn = Your turn.
side-s-turn = { $side }’s turn.
opponent-thinks = { $opponent } is thinking…
game-drawn = It’s a draw.
you-win = You win!
side-wins = { $side } wins!
opponent-wins = { $opponent } wins!
you-played = You played column { $column }.
side-played = { $side } played column { $column }.
opponent-played = { $opponent } played column { $column }.
side-begins = { $side } begins.
you-are = { $side ->
    [red] You are red.
   *[yellow] You are yellow.
}
score-of-two-players = Red { $won } · Yellow { $lost } · Drawn { $drawn }
score-against = You { $won } · { $opponent } { $lost } · Drawn { $drawn }
game-left = You left a game unfinished.
bring-it-back = Bring it back
from-next-game = That applies from your next game.
computer-failed = The computer could not make its move. Check your connection.
try-again = Try again
engine-failed = Part of Fourfall could not be downloaded. Check your connection.
no-answer = There is no answer, because a download failed.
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
order-by-turns = By turns
opponent = Opponent
you-play = You play
opponent-from-elsewhere = You’re now playing { $opponent }, your latest choice on any of your devices.
game-is-assisted = This game is assisted, so it counts apart.
start-afresh = Start afresh
how-to-play = Choose a column. Four in a row wins: across, up or diagonally.
review = Review
ladder = Ladder
invite = Invite
roster = The ladder, from the weakest up
challenge-on-roster = { $done ->
    [yes] Play { $name }, whom you have beaten
   *[no] Play { $name }
}
score-in-short = { $won } – { $lost }
