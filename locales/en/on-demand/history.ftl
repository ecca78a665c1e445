### The history page: finished games, replays and statistics.

game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
games-damaged = { $count ->
    [one] { $count } game could not be read, and cannot be shown. Nothing has been deleted.
   *[other] { $count } games could not be read, and cannot be shown. Nothing has been deleted.
}
games-unavailable = { $full ->
    [yes] Your saved games cannot be shown or exported just now, because this browser’s storage is full.
   *[no] Your saved games cannot be shown or exported just now, because this browser’s storage is not available.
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
unfinished-game = An unfinished game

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
assisted = assisted

## Replaying a saved game, deleting it, and why the server rejected it.
replay-move = { $player ->
    [you] Move { $number } of { $count }: you, column { $column }.
   *[named] Move { $number } of { $count }: { $player }, column { $column }.
}
delete-local-question = Delete this game from this browser?
delete-everywhere-question = Delete this game, here and on your linked devices?
delete-unsynced-question = Delete this game from this browser? Any copy on the server or on your other devices stays, until this device syncs again.
game-rejected-limit = In this browser only. The server would not take it: it keeps no more games for one player.
game-rejected-conflict = In this browser only. The server would not take it: a different game already has this id.
game-rejected-invalid = In this browser only. The server would not take it: it could not read this game.

## The player's rating.
your-progress = Your progress
rating-chart-description = Your rating went from { $number } on { $from } to { $rating } on { $to }.
rating-note = Game by game, from your unassisted games against the computer. The scale is that of the opponents here, not a federation’s.

## The results table and the chart of results. $weeks is the number of weeks per bar, or 0 for one
## bar per day.
opponent-friends = Friends
opponent-two-players = Two players, for Red
chart-max = Most: { $count }
chart-description = From { $from } to { $to }: { $won } won, { $drawn } drawn, { $lost } lost.
chart-caption-computer = { $weeks ->
    [0] Unassisted games against the computer, day by day.
    [1] Unassisted games against the computer, week by week.
   *[other] Unassisted games against the computer, { $weeks } weeks to a bar.
}
chart-caption-opponent = { $weeks ->
    [0] Unassisted games against { $opponent }, day by day.
    [1] Unassisted games against { $opponent }, week by week.
   *[other] Unassisted games against { $opponent }, { $weeks } weeks to a bar.
}
chart-caption-two-players = { $weeks ->
    [0] Unassisted games between two players, for Red, day by day.
    [1] Unassisted games between two players, for Red, week by week.
   *[other] Unassisted games between two players, for Red, { $weeks } weeks to a bar.
}
chart-caption-friends = { $weeks ->
    [0] Unassisted games against friends, day by day.
    [1] Unassisted games against friends, week by week.
   *[other] Unassisted games against friends, { $weeks } weeks to a bar.
}
chart-empty-computer = No unassisted games against the computer yet.
chart-empty-opponent = No unassisted games against { $opponent } yet.
chart-empty-two-players = No unassisted games between two players, for Red yet.
chart-empty-friends = No unassisted games against friends yet.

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
link-device-detail = The games here and those on the other device become one history, and stay in step through a copy on the server. Go ahead only if the link is your own.
link-this-device = Link this device
no-games = No finished games yet
no-games-detail = Finish a game and it will be here to replay, with your rating and your results against each opponent.
play-a-game = Play a game
before-first-move = Before the first move.
all-games = All games
game-deleted = Game deleted.
delete = Delete
results = Results
against = Against
streak = Streak
streaks-note = A streak is wins in a row: now, and at best. Games with an undo, a hint, a change of opponent or a set-up position are assisted, and counted apart.
