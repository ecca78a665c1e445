### Playing a friend, either live through the server or by sending a link after each move. $has_name is
### `yes` if the friend gave a name, which is $name.

## The list of games with friends, and creating an invitation.
friend-games-damaged = We couldn’t read your list of games with friends. We’ve kept a copy, and the links still work.
invite-a-friend = Invite a friend
live-game-intro = Send a link and play as soon as your friend opens it. Use a clock, or move whenever you like.
link-game-intro = After each move, you send your friend a link and they send one back. There’s no server involved.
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
state-drawn = Draw
state-cancelled = Called off
state-link-to-send = Link to send
state-no-connection = No connection
creating-invitation = Creating your invite…
invitation-failed = We can’t reach the server to start a live game.
too-many-rooms = You or others on your network have too many games open. Finish or cancel one, or try again later.
daily-limit-reached = The server can’t store anything more today. Try again tomorrow.
seat-needs-storage = Live games need this browser’s storage to save your seat, but it isn’t available.
play-by-link-instead = Play by link instead

## Sharing an invitation, setting its options, and joining.
waiting-for-friend = Waiting for your friend…
# Under a QR code. $slot is a six-character code, and $value is a web address.
scan-or-type = Scan this, or type { $slot } at { $value }
invitation-qr-label = The link, as a QR code
share-invitation = Share the link
share-text-invitation = Play four in a row with me! { $slot }
share-text-spectate = Watch this game of four in a row: { $slot }
options = Options
cancel-invitation = Cancel
your-name = Your name (optional)
your-color = Your colour
color-choice-random = Random
color-choice-red = Red (go first)
color-choice-yellow = Yellow (go second)
clock = Clock
clock-none = No clock
done = Done
fair-opening = Start from a fair opening
fair-opening-note = With best play, whoever goes first always wins. A fair opening is four discs that give both sides an equal chance.
# $value is the clock, such as “3 min + 2 s”.
terms-with-fair-opening = { $value } · Fair opening
opening-was-set-up = The first four discs are a fair opening.
# Each side's time, plus the seconds added per move. Keep both short: they go in a narrow <select>.
clock-in-minutes = { $count ->
    [one] { $count } min + { $increment } s
   *[other] { $count } min + { $increment } s
}
clock-in-seconds = { $count ->
    [one] { $count } s + { $increment } s
   *[other] { $count } s + { $increment } s
}
friend-invites-you = { $has_name ->
    [yes] { $name } invites you to play.
   *[no] You’re invited to play.
}
your-color-and-order = { $side ->
    [red] You’re red. You go first.
   *[yellow] You’re yellow. You go second.
}
join = Join
friend-has-joined = Your friend has joined.
room-options-changed = The options changed just as you joined. You can still call the game off.
seat-taken = That seat’s been taken.
invitation-was-cancelled = This invitation was cancelled.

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
move-not-sent = Your move hasn’t gone through yet. Still trying…
move-too-late = Your move didn’t count: the game had already moved on.
move-rejected = Your move didn’t count: the server rejected it.
reconnecting = Connection lost. Trying again…
reconnecting-with-clock = Connection lost. The clocks may be out of date.
request-failed = That didn’t reach the server. Check your connection and try again.
request-rejected = The server rejected that. Reload the page and try again.
request-too-late = It’s too late for that. The game has moved on.
you-are-watching = You’re watching this game.
clocks-start-later = The clocks start once you’ve both moved and are both here.
offer-a-draw = Offer draw
you-offer-a-draw = You’ve offered a draw.
friend-offers-draw = { $has_name ->
    [yes] { $name } offers a draw.
   *[no] Your friend offers a draw.
}
draw-was-declined = Your draw offer was declined.
accept = Accept
decline = Decline
friend-not-back = { $has_name ->
    [yes] { $name } hasn’t come back.
   *[no] Your friend hasn’t come back.
}
friend-inactive = { $has_name ->
    [yes] { $name } hasn’t moved for days.
   *[no] Your friend hasn’t moved for days.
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
resign-question = Resign this game? It’ll count as a loss.
yes-resign = Yes, resign
cancel-game = Call off
cancel-game-question = Call this game off? It won’t count for either of you.
yes-cancel-game = Yes, call it off

## The end of a live game, and rematches.
friend-wins = { $has_name ->
    [yes] { $name } wins!
   *[no] Your friend wins!
}
game-cancelled = The game was called off.
game-not-counted = It doesn’t count.
you-resigned = You resigned.
you-timed-out = You ran out of time.
you-left = You left the game.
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
draw-was-agreed = Both players agreed to it.
running-score = { $has_name ->
    [yes] You { $won } · { $name } { $lost } · Draws { $drawn }
   *[no] You { $won } · Your friend { $lost } · Draws { $drawn }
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
no-such-room = There’s no game at this link. It may have expired, or part of the link may be missing.
room-is-full = Too many people are watching this game. We’ll let you in when there’s room.
room-needs-a-server = This link is for a live game, but this site can’t host those.

## A game by link: the players send each other a new link after each move.
game-link-damaged = This link is incomplete. Ask your friend to send it again.
game-link-newer-version = This link is from a newer version of Fourfall. Reload the page and open it again.
game-link-bad-moves = The moves in this link aren’t a legal game: { $cause }.
game-link-outdated = That link is from earlier in the game. Here’s the latest board.
game-link-skips-moves = That link doesn’t match your game: it skips some moves. Nothing has changed.
game-link-conflicts = That link doesn’t match your game: it has different moves. Nothing has changed.
game-link-after-resigning = You’d already resigned when that move was made.
use-link-board = Use the link’s board
link-game-unknown = This game is new to this browser. Join to carry on here.
link-game-how-it-works = After each move, send a link back.
link-game-how-to-start = Move first, then send the link.
let-friend-start = Let my friend start
link-game-how-to-reply = Make your move, then send a link back.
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
discard-game-question = Discard this game? It won’t count for either of you.
yes-discard = Yes, discard it
