### Tournaments: a class or an office plays several rounds from one code. The host is the person who
### runs the tournament, such as a teacher. A bye is a round with no opponent, which scores a point.

## The card on the Friends tab, and the page for typing a code.
host-a-tournament = Host a tournament
back-to-your-tournament = Back to your tournament
join-code-label = Code
join-code-submit = Continue
join-code-malformed = A code has six characters, and never a vowel, L, Y, 0 or 1. Check it and try again.
join-code-unknown = That code doesn’t work. Check it, or ask for a new one: a code stops working when its tournament ends or its invitation is accepted.
join-code-too-many = There have been too many wrong codes. Wait a minute, or use the link or QR code.
join-code-needs-a-server = Tournaments and codes need a server, and this site doesn’t have one.

## Creating a tournament.
tournaments-need-a-server = Tournaments need a server, and this site doesn’t have one.
tournament-name = Tournament name
# Used if the host types no name.
tournament-default-name = Four in a row cup
tournament-rounds = Rounds
tournament-length = { $count ->
    [one] Allow about { $count } minute.
   *[other] Allow about { $count } minutes.
}
# $count is always 2 or more.
tournament-round-robin = { $count ->
    [one] With up to { $count } player, everyone plays everyone. In a bigger group, players with similar scores meet.
   *[other] With up to { $count } players, everyone plays everyone. In a bigger group, players with similar scores meet.
}
create-tournament = Create the tournament
too-many-tournaments = You or others on your network have too many tournaments open. End one first.
your-tournaments = Your tournaments
tournament-state-waiting = Not started yet
tournament-state-playing = In progress
tournament-state-over = Finished

## Shown instead of a tournament that is still loading or cannot be opened.
finding-tournament = Finding the tournament…
no-such-tournament = There’s no tournament at this link. It may have expired, or part of the link may be missing.

## Inviting players, and joining.
# $slot is a web address, and the code is shown underneath.
join-at = Go to { $slot } and type:
share-text-tournament = Join our four in a row tournament: { $slot }
link-is-local = Other devices can’t open this address. Open Fourfall at this computer’s network address, and create the tournament there.
entrant-name = Your name
entrant-name-needed = Type a name first.
tournament-entry-closed = You can watch, but this tournament isn’t taking new players.
tournament-request-too-late = That didn’t work, because the tournament has moved on.

## What is happening now. $time is a countdown, such as 0:25.
waiting-for-players = Waiting for players
round-count = Rounds: { $count }
round-of = Round { $number } of { $count }
tournament-finished = The tournament is over
host-needs-two = You can start once two players have joined.
host-can-start = Start when everyone’s in. Latecomers can still join.
you-have-joined = You’re in, as { $name }. Keep this page open: your game starts by itself.
your-game-is-on = Your game is waiting for you.
you-have-a-bye = You have no opponent this round, so you get a point.
you-play-next-round = You’ll play in the next round.
games-left = { $count ->
    [one] { $count } game is still being played.
   *[other] { $count } games are still being played.
}
next-round-in = The next round starts in { $time }.
tournament-paused = The host has paused the tournament.
you-paused = Paused. If you close this page, the tournament resumes after ten minutes.
pause-after-round = Play will pause after this round.
waiting-for-second-player = The next round needs two players. If nobody comes, the tournament ends in { $time }.
you-are-away = You’re sitting out, because you left or missed a game.
come-back = I’m back
you-were-removed = The host has removed you from this tournament.
# $score is a number of points, such as 2½.
your-place = Your place: { $number } of { $count }. Your points: { $score }.
leave-tournament = Leave
leave-tournament-question = Leave this tournament? You keep your points, and you can come back.
yes-leave = Yes, leave

## The standings and the games.
players-joined = Players: { $count }
standings = Standings
# A column heading that only screen readers read.
standings-rank = Place
standings-player = Player
standings-points = Points
# The heading of a narrow column.
standings-tie-break = Tie-break
tie-break-note = If points are level, the player whose opponents scored more comes first.
tie-break-note-more = After that, it’s whoever beat stronger opponents, and then whoever won more games.
# A small label after a name.
entrant-is-you = you
entrant-is-away = sitting out
# In place of the name of someone who was removed, or who deleted their data. It is also used as
# $name in sentences.
former-player = Former player
games-this-round = This round’s games
versus = { $name } vs { $other_name }
watch-game = Watch
your-results = Your games
round-number = Round { $number }
result-won = You beat { $name }.
result-lost = You lost to { $name }.
result-drawn = You drew with { $name }.
result-bye = You had no opponent, and got a point.
result-forfeit-won = You won by forfeit.
result-forfeit-lost = You missed this game.
result-cancelled = This game wasn’t finished.
podium = The winners
podium-points = Points: { $score }
download-results = Download the results (CSV)

## The host's controls.
start-tournament = Start the tournament
start-round-now = Start the next round now
resume-tournament = Resume
projector-view = Projector view
# The button, and the title of its dialog, for the host to join as a player.
host-plays-too = Play too
entry-open = Let new players join
end-tournament = End the tournament
end-tournament-question = End it now? The standings become final, and unfinished games won’t count.
yes-end-it = Yes, end it
edit-player = Rename or remove a player
edit-player-named = Rename or remove { $name }
rename-player = Rename
remove-player = Remove
remove-player-question = They’ll leave the standings and can’t join again. Their opponent wins any game they’re playing.
yes-remove-player = Yes, remove them
full-screen = Full screen

## In a tournament game. $time is a countdown, such as 0:45.
first-move-yours = Move within { $time }, or you forfeit.
first-move-theirs = { $name } has { $time } to make a first move.
you-did-not-show = You didn’t move in time.
opponent-did-not-show = { $name } didn’t turn up.
nobody-showed = Neither player made a move.
# This and the previous message follow game-cancelled.
game-stopped-by-host = The host stopped this game.
back-to-standings = Back to the standings
