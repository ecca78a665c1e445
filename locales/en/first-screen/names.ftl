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
seat-description-human = Take turns on this screen
seat-description-classic = Wins, blocks, or plays the centre
seat-description-easy = Looks three discs ahead
seat-description-hard = Looks five discs ahead
seat-description-expert = Sees every trap within nine moves
seat-description-perfect = Flawless, and wins if it goes first
seat-description-level-1 = Plays next to you, and rarely blocks
seat-description-level-2 = Builds towers, and misses diagonals
seat-description-level-3 = Races along rows, and ignores your plans
seat-description-level-4 = Blocks first, and builds later
seat-description-level-5 = Likes to play on top of your discs
seat-description-level-6 = Loves diagonals
seat-description-level-7 = Makes threat after threat
seat-description-level-8 = Sets slow traps, and waits
seat-description-level-9 = Sees far, and fights for the centre
seat-description-level-10 = Can only go wrong in the opening
