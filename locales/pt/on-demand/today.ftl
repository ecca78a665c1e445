today-beat = Beat { $opponent }
today-play-again = Play { $opponent } again
today-level = Level { $number } of { $count }
today-play = Play
today-solve = Solve
today-see = See it
today-daily-solved = Solved. There’s a new one tomorrow.
today-rush-intro = Three minutes, three misses.
today-practice = Practice
today-practice-due = { $count ->
    [one] { $count } position from your own games is ready.
   *[other] { $count } positions from your own games are ready.
}
today-friends-waiting = Friends are waiting
today-last-game = Your last game
today-or-play = Or just play
more-ladder = Pick an opponent, and see what you’ve won.
more-history = Replay, review and export your games.
more-analysis = Set up a position and see who wins.
more-lab = Watch the computer think.
more-guide = The rules, and how to win.
more-bots = Program a player and get its rating.
