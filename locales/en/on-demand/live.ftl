### Playing a friend, either live through the server or by sending a link after each move. $has_name is
### `yes` if the friend gave a name, which is $name.

## The list of games with friends, and creating an invitation.
friend-games-damaged = Your list of games with friends could not be read. It has been set aside, and their links still work.
invite-a-friend = Invite a friend
live-game-intro = Send a link, and play as soon as your friend opens it: against the clock, or a move whenever it suits you.
link-game-intro = Each move makes a link for you to send, and your friend answers with one. No server takes part.
open-games = Your open games
live-games = Games
game-invitation = Invitation
game-with-a-friend = A friend
state-your-turn = Your turn
state-their-turn = Their turn
state-waiting = Not joined yet
state-rematch = Rematch offered
state-draw-offered = Draw offered
state-won = You won
state-lost = You lost
state-drawn = Drawn
state-cancelled = Called off
state-link-to-send = Link to send
state-no-connection = No connection
creating-invitation = Making your invitation…
invitation-failed = The server cannot be reached, so a live game cannot begin.
too-many-rooms = You, or the people on your network, have too many games open. Finish or cancel one, or try again later.
daily-limit-reached = The server can’t store anything more today. Try again tomorrow.
seat-needs-storage = A live game needs this browser’s storage to keep your seat, and it is not available.
play-by-link-instead = Play by link instead

## Sharing an invitation, setting its options, and joining.
waiting-for-friend = Waiting for your friend…
scan-to-join = Send the link, or show this code.
invitation-qr-label = The link, as a QR code
share-invitation = Share the link
share-text-invitation = Play four in a row with me! { $slot }
share-text-spectate = Watch this game of four in a row: { $slot }
options = Options
cancel-invitation = Cancel
your-name = Your name (optional)
your-color = Your colour
color-choice-random = Either, by chance
color-choice-red = Red, and move first
color-choice-yellow = Yellow, and move second
clock = Clock
clock-none = No clock
done = Done
clock-in-minutes = { $count ->
    [one] { $count } minute each, plus { $increment } s a move
   *[other] { $count } minutes each, plus { $increment } s a move
}
clock-in-seconds = { $count ->
    [one] { $count } second each, plus { $increment } s a move
   *[other] { $count } seconds each, plus { $increment } s a move
}
friend-invites-you = { $has_name ->
    [yes] { $name } invites you to play.
   *[no] You are invited to play.
}
your-color-and-order = { $side ->
    [red] You are red, and move first.
   *[yellow] You are yellow, and move second.
}
join = Join
friend-has-joined = Your friend has joined.
room-options-changed = The colours or the clock were changed just as you joined. You can still call the game off.
seat-taken = The seat is no longer free.
invitation-was-cancelled = This invitation has been cancelled.

## During a live game.
you = You
friend = Friend
open-seat = Open seat
is-connected = Connected
is-away = Away
title-your-turn = ● Your turn · Fourfall
friend-turn = { $has_name ->
    [yes] { $name }’s turn.
   *[no] Your friend’s turn.
}
friend-played = { $has_name ->
    [yes] { $name } played column { $column }.
   *[no] Your friend played column { $column }.
}
sending-move = Sending your move…
move-not-sent = Your move has not got through yet. Still trying…
move-too-late = Your move was not made, because the game had moved on.
move-rejected = Your move was not made, because the server refused it.
reconnecting = The connection is lost. Trying again…
reconnecting-with-clock = The connection is lost. The clocks may be out of date.
request-failed = That did not reach the server. Check your connection, and try again.
request-rejected = The server refused that. Reload the page, and try again.
request-too-late = The game has moved on, so that no longer applies.
you-are-watching = You are watching this game.
clocks-start-later = The clocks start once you’ve both moved and are both here.
offer-a-draw = Offer draw
you-offer-a-draw = You have offered a draw.
friend-offers-draw = { $has_name ->
    [yes] { $name } offers a draw.
   *[no] Your friend offers a draw.
}
draw-was-declined = Your offer of a draw was declined.
accept = Accept
decline = Decline
friend-not-back = { $has_name ->
    [yes] { $name } has not come back.
   *[no] Your friend has not come back.
}
friend-inactive = { $has_name ->
    [yes] { $name } has not moved for days.
   *[no] Your friend has not moved for days.
}
friend-is-away = { $has_name ->
    [yes] { $name } is away.
   *[no] Your friend is away.
}
claim-in-minutes = { $count ->
    [one] You can claim the game in { $count } minute.
   *[other] You can claim the game in { $count } minutes.
}
claim-in-hours = { $count ->
    [one] You can claim the game in { $count } hour.
   *[other] You can claim the game in { $count } hours.
}
claim-in-days = { $count ->
    [one] You can claim the game in { $count } day.
   *[other] You can claim the game in { $count } days.
}
claim-game = Claim the game
resign = Resign
resign-question = Give up this game? It will count as a loss.
yes-resign = Yes, resign
cancel-game = Call off
cancel-game-question = Call this game off? It will not count for either of you.
yes-cancel-game = Yes, call it off

## The end of a live game, and rematches.
friend-wins = { $has_name ->
    [yes] { $name } wins!
   *[no] Your friend wins!
}
game-cancelled = The game was called off.
game-not-counted = It counts for nobody.
you-resigned = You resigned.
you-timed-out = You ran out of time.
you-left = You left the game unfinished.
clock-is-low = Your time is nearly up.
friend-resigned = { $has_name ->
    [yes] { $name } resigned.
   *[no] Your friend resigned.
}
friend-timed-out = { $has_name ->
    [yes] { $name } ran out of time.
   *[no] Your friend ran out of time.
}
friend-left = { $has_name ->
    [yes] { $name } left the game.
   *[no] Your friend left the game.
}
draw-was-agreed = It was agreed between the two players.
running-score = { $has_name ->
    [yes] You { $won } · { $name } { $lost } · Drawn { $drawn }
   *[no] You { $won } · Your friend { $lost } · Drawn { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } offers a rematch.
   *[no] Your friend offers a rematch.
}
you-offer-a-rematch = { $has_name ->
    [yes] Waiting for { $name } to accept the rematch…
   *[no] Waiting for your friend to accept the rematch…
}
accept-rematch = Accept rematch
withdraw-offer = Withdraw
rematch-cancelled = The rematch is off.

## Notices about a live game, shown while the player is on another page.
friend-is-waiting = { $has_name ->
    [yes] { $name } is waiting for your move.
   *[no] Your friend is waiting for your move.
}
game-has-ended = { $has_name ->
    [yes] Your game with { $name } has ended.
   *[no] Your game with a friend has ended.
}
see-the-result = See the result
go-to-game = Go to the game

## Shown instead of a live game that is still loading or cannot be opened.
finding-room = Finding the game…
no-such-room = There is no game at this link. It may have expired, or the link may have been cut short.
room-is-full = This game has as many watchers as it can take. You will be let in when there is room.
room-needs-a-server = This link is to a live game, and this site has no server for those.

## A game by link: the players send each other a new link after each move.
game-link-damaged = This link is incomplete. Ask your friend to send it again.
game-link-newer-version = This link was made by a newer version of Fourfall. Reload the page, and open it again.
game-link-bad-moves = The moves in this link are not a legal game: { $cause }.
game-link-outdated = That link is from earlier in the game. This is how it stands now.
game-link-skips-moves = That link does not follow from your game: it skips some moves. Nothing has changed.
game-link-conflicts = That link does not follow from your game: it tells another story. Nothing has changed.
game-link-after-resigning = You had already resigned when that move was made.
use-link-board = Use the link’s board
link-game-unknown = This browser has not seen this game. Join to go on with it here.
link-game-how-it-works = Each move makes a link to send back.
link-game-how-to-start = Move first, and send the link.
let-friend-start = Let my friend begin
link-game-how-to-reply = Make your move, and send its link back.
link-game-send = { $has_name ->
    [yes] Now send the link to { $name }.
   *[no] Now send the link to your friend.
}
link-game-send-last = { $has_name ->
    [yes] Send this last link to { $name }.
   *[no] Send this last link to your friend.
}
share-text-link-game = Our game of four in a row: { $slot }
show-qr-code = QR code
name-label = Name
discard-game = Discard
discard-game-question = Discard this game? It will not count for either of you.
yes-discard = Yes, discard it
