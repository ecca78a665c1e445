### The history page: finished games, replays and statistics.

game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
games-damaged = { $count ->
    [one] We couldn’t read { $count } game, so it isn’t shown. Nothing was deleted.
   *[other] We couldn’t read { $count } games, so they aren’t shown. Nothing was deleted.
}
games-unavailable = { $full ->
    [yes] We can’t show or export your saved games right now. This browser’s storage is full.
   *[no] We can’t show or export your saved games right now. This browser’s storage isn’t available.
}
page-number = Page { $page } of { $count }

## The result of a game. $has_name is `yes` if the friend gave a name.
won-against = You beat { $opponent }
drew-with = You drew with { $opponent }
lost-to = You lost to { $opponent }
won-against-friend = { $has_name ->
    [yes] You beat { $name }
   *[no] You beat a friend
}
drew-with-friend = { $has_name ->
    [yes] You drew with { $name }
   *[no] You drew with a friend
}
lost-to-friend = { $has_name ->
    [yes] You lost to { $name }
   *[no] You lost to a friend
}
side-won = { $side } won
drawn = Drawn
unfinished-game = Unfinished game

## Short details of a game, shown side by side.
played-as = { $side ->
    [red] As red
   *[yellow] As yellow
}
played-between = { $opponent } against { $second_opponent }
move-count = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
ended-by-resigning = { $side } resigned
ended-by-leaving = { $side } left the game
ended-by-time = { $side } ran out of time
ended-by-agreement = draw agreed
assisted = with help

## Replaying a saved game, deleting it, and why the server rejected it.
replay-move = { $player ->
    [you] Move { $number } of { $count }: you, column { $column }.
   *[named] Move { $number } of { $count }: { $player }, column { $column }.
}
delete-local-question = Delete this game from this browser?
delete-everywhere-question = Delete this game here and on your linked devices?
delete-unsynced-question = Delete this game from this browser? Any copy on the server or your other devices stays until this device syncs again.
game-rejected-limit = Saved in this browser only. You’ve reached the server’s limit on games.
game-rejected-conflict = Saved in this browser only. The server already has a different game with this ID.
game-rejected-invalid = Saved in this browser only. The server couldn’t read this game.

## The player's rating.
your-progress = Your progress
rating-chart-description = Your rating went from { $number } on { $from } to { $rating } on { $to }.
rating-note = Your rating after each game against the computer. Games with help aren’t rated.

## The results table and the chart of results. $weeks is the number of weeks per bar, or 0 for one
## bar per day.
opponent-friends = Friends
opponent-two-players = Two players (as Red)
chart-max = Most: { $count }
chart-description = From { $from } to { $to }: { $won } won, { $drawn } drawn, { $lost } lost.
chart-caption-computer = { $weeks ->
    [0] Games against the computer without help, by day.
    [1] Games against the computer without help, by week.
   *[other] Games against the computer without help, { $weeks } weeks per bar.
}
chart-caption-opponent = { $weeks ->
    [0] Games against { $opponent } without help, by day.
    [1] Games against { $opponent } without help, by week.
   *[other] Games against { $opponent } without help, { $weeks } weeks per bar.
}
chart-caption-two-players = { $weeks ->
    [0] Red’s results in two-player games without help, by day.
    [1] Red’s results in two-player games without help, by week.
   *[other] Red’s results in two-player games without help, { $weeks } weeks per bar.
}
chart-caption-friends = { $weeks ->
    [0] Games against friends without help, by day.
    [1] Games against friends without help, by week.
   *[other] Games against friends without help, { $weeks } weeks per bar.
}
chart-empty-computer = No games against the computer without help yet.
chart-empty-opponent = No games against { $opponent } without help yet.
chart-empty-two-players = No two-player games without help yet.
chart-empty-friends = No games against friends without help yet.

## Other headings, labels and buttons, and the dialog that links this device to another.
chart-heading = Results over time
won = Won
lost = Lost
any-opponent = Anyone
any-result = Any
result = Result
newer = Newer
older = Older
link-device-question = Link this device?
link-device-detail = Both devices will share one history of games, synced through a copy on the server. Only continue if this is your own link.
link-this-device = Link this device
no-games = No finished games yet
no-games-detail = Finish a game and you can replay it here. You’ll also see your rating and results against each opponent.
play-a-game = Play a game
before-first-move = Before the first move.
all-games = All games
game-deleted = Game deleted.
delete = Delete
results = Results
against = Against
streak = Streak
streaks-note = Streak shows your wins in a row: current / best. “With help” means you used undo or a hint, changed opponent or set up the board.
