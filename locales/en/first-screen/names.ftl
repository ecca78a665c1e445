### The names of the app, the colours and the opponents.

app-name = Fourfall
color-red = Red
color-yellow = Yellow
seat-human = Two players
seat-classic = Classic
seat-easy = Minimax Easy
seat-hard = Minimax Hard
seat-expert = Expert
seat-perfect = Perfect
seat-level-1 = Pip
seat-level-2 = Stax
seat-level-3 = Dash
seat-level-4 = Brick
seat-level-5 = Echo
seat-level-6 = Ziggy
seat-level-7 = Spark
seat-level-8 = Moss
seat-level-9 = Vector
seat-level-10 = Zenith
seat-with-level = { $opponent } (level { $number })

## How each opponent plays. Keep each description to one line of about 40 letters.
manner-human = Take turns at this screen
manner-classic = Wins, blocks, or plays the centre
manner-easy = Looks three moves ahead
manner-hard = Looks five moves ahead
manner-expert = Sees every trap within eighteen moves
manner-perfect = Never errs, and wins if it goes first
manner-level-1 = Plays beside you, and rarely blocks
manner-level-2 = Builds towers, and misses diagonals
manner-level-3 = Races along rows, and ignores your plans
manner-level-4 = Blocks first, and builds later
manner-level-5 = Likes to play on top of your discs
manner-level-6 = Loves diagonals
manner-level-7 = Makes threat after threat
manner-level-8 = Sets slow traps, and waits
manner-level-9 = Sees far, and fights for the centre
manner-level-10 = Slips only in the opening
